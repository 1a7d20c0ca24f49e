// A table behind a transport of its own: lines of text over TCP, on this computer. Run it with `node`.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";
import { createClient } from "smallhours/client";
import { createHub } from "smallhours/host";

/**
 * The same at both ends. A message never has a line break in it.
 * @param {import("node:net").Socket} socket
 * @param {import("smallhours/host").Receiver} receiver
 * @returns {import("smallhours/host").Transport}
 */
function transportOver(socket, receiver) {
  createInterface(socket)
    .on("line", (line) => receiver.receive(line))
    .on("error", () => socket.destroy());
  socket.on("close", () => receiver.closed());
  return { send: (text) => socket.write(`${text}\n`), close: () => socket.end() };
}

const hub = createHub();
const server = createServer((socket) => {
  /** @type {import("smallhours/host").Receiver | undefined} */
  let line;
  /** The first line is the hello, which the hub checks. @param {string} text */
  const greet = (text) => {
    line = hub.connect(transport, Object.fromEntries(new URLSearchParams(text)));
  };
  const transport = transportOver(socket, {
    receive: (text) => (line ? line.receive(text) : greet(text)),
    closed: () => line?.closed(),
  });
}).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());

/** @type {import("smallhours/client").ClientOptions["dial"]} */
function dial(hello, receiver) {
  const transport = transportOver(connect(port, "127.0.0.1"), receiver);
  transport.send(String(new URLSearchParams(Object.entries(hello).filter(([, value]) => value !== undefined))));
  return transport;
}

const keys = await hub.keys();
const gm = createClient({ role: "gm", key: keys.gm, dial });
await gm.host({ do: "new-campaign", name: "Tuesdays", game: "5e" });
await gm.ask("act", { act: { do: "run", command: "add", input: { name: "Ada" } } });

const phone = createClient({ role: "player", key: keys.player, dial });
await phone.host({ do: "take-hero", hero: "Ada" });
const roll = { command: "roll", input: { notation: "2d6", hero: "Ada" } };
await phone.ask("act", { act: { do: "run", ...roll }, options: { dice: [9] } });
console.log(phone.state.view?.story.at(-1)?.lines[0]?.text);

const stranger = createClient({ role: "gm", key: keys.player, dial });
await stranger.ask("backup", {}).catch((error) => console.log(error.code));

for (const client of [gm, phone]) client.close();
server.close();
await hub.close();
