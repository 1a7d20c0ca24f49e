// The least that a tap can do: a page of one button and one line, whose server stores a number and sends it back.
import { once } from "node:events";
import { closeSync, fdatasyncSync, openSync, writeSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import { launchChromium, PHONE } from "../../scripts/chromium.mjs";
import { inScratchFolder } from "./measure.mjs";

const PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<button style="width: 200px; height: 60px">Serve</button>
<p aria-label="Just now">0</p>
<script>
  const socket = new WebSocket("ws://" + location.host);
  socket.onmessage = ({ data }) => (document.querySelector("p").textContent = data);
  document.querySelector("button").addEventListener("touchend", (lift) => {
    lift.preventDefault();
    socket.send("tap");
  });
</script>`;

/** Gives `visit` a phone that shows it. */
export function withBarePage(visit) {
  return inScratchFolder(async (folder) => {
    const file = openSync(join(folder, "taps"), "w");
    const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(PAGE));
    let taps = 0;
    new WebSocketServer({ server }).on("connection", (socket) =>
      socket.on("message", () => {
        writeSync(file, String(++taps), 0);
        fdatasyncSync(file);
        socket.send(String(taps));
      }),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    const browser = await launchChromium();
    try {
      const phone = await browser.newPage(PHONE);
      await phone.goto(`http://127.0.0.1:${server.address().port}`);
      return await visit(phone);
    } finally {
      await browser.close();
      server.close();
      closeSync(file);
    }
  });
}
