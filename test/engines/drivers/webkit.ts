// Safari's engine, as WebKitGTK on a display of its own, over plain WebDriver.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { freePort } from "../../support/https-proxy.ts";
import { reportFaults } from "../in-page.ts";
import type { Engine } from "./engine.ts";

const WINDOW = fileURLToPath(new URL("webkit-window.js", import.meta.url));
const ENTER = "\uE007";

async function ask(url: string, method: string, body?: object) {
  const response = await fetch(url, { method, body: JSON.stringify(body), signal: AbortSignal.timeout(45_000) });
  const { value } = await response.json();
  if (value?.error) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function startDisplay(): Promise<{ xvfb: ChildProcess; display: string }> {
  const flags = "-displayfd 1 -nolisten tcp -screen 0 1920x1080x24".split(" ");
  const xvfb = spawn("Xvfb", flags, { stdio: ["ignore", "pipe", "ignore"] });
  for await (const number of createInterface(xvfb.stdout)) return { xvfb, display: `:${number}` };
  throw new Error("Xvfb did not start.");
}

export const webkit: Engine = {
  name: "WebKit",
  needs: ["WebKitWebDriver", "Xvfb", "gjs"],
  async launch({ profile, proxyPort, onFault }) {
    const [{ xvfb, display }, port] = await Promise.all([startDisplay(), freePort()]);
    const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
      // None of the user's desktop comes along.
      env: { PATH: process.env.PATH, HOME: profile, DISPLAY: display, LANG: "C.UTF-8", NO_AT_BRIDGE: "1" },
    });
    let complaints = "";
    driver.stderr.on("data", (text) => {
      complaints += text;
    });
    createInterface(driver.stdout).on("line", onFault);
    // WebKit's processes share the driver's output, so that closes when the last of them has gone.
    const gone = Promise.all([once(driver, "close"), once(xvfb, "exit")]);
    const stop = () => {
      driver.kill();
      xvfb.kill();
      return gone;
    };

    const root = `http://127.0.0.1:${port}`;
    const options = { binary: WINDOW, args: [profile, `socks5://127.0.0.1:${proxyPort}`, String(reportFaults)] };
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": options } };
    const { sessionId } = await vi
      .waitFor(() => ask(`${root}/status`, "GET"), 30_000)
      .then(() => ask(`${root}/session`, "POST", { capabilities }))
      .catch(async (cause) => {
        await stop();
        throw new Error(`WebKit did not start:\n${complaints}`, { cause });
      });
    const session = `${root}/session/${sessionId}`;
    const post = (path: string, body: object) => ask(`${session}/${path}`, "POST", body);
    const evaluate = (expression: string) => post("execute/sync", { script: `return ${expression}`, args: [] });
    const perform = (type: string, actions: object[]) => post("actions", { actions: [{ type, id: type, actions }] });
    return {
      resize: (size) => post("window/rect", size),
      goTo: (url) => post("url", { url }),
      evaluate,
      click: (point) =>
        perform("pointer", [
          { type: "pointerMove", duration: 0, ...point },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      type: (text) =>
        perform(
          "key",
          [...text.replaceAll("\n", ENTER)].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
        ),
      async screenshot() {
        // The driver waits for the next frame, and a page at rest may never draw one.
        await evaluate(`void (window.stir = document.body.animate({ backgroundColor: ["#0000", "#00000002"] }, 5000))`);
        const picture = await ask(`${session}/screenshot`, "GET");
        await evaluate("stir.cancel()");
        return Buffer.from(picture, "base64");
      },
      close: () => ask(session, "DELETE").finally(stop),
    };
  },
};
