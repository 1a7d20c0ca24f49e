// The browser for tests, screenshots and the benchmark.
import { chromium } from "playwright-core";
import { onPath } from "./on-path.mjs";

const QUIET = "gpu quic background-networking component-update sync".split(" ").map((what) => `--disable-${what}`);

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };
export const LAPTOP = { viewport: { width: 1366, height: 800 } };
export const TV = { viewport: { width: 1920, height: 1080 } };

/** `table.test` is loopback under a plain-http name, so that pages lack what they lack on a phone. */
export function launchChromium() {
  const executablePath = onPath("chromium", "chromium-browser", "google-chrome");
  // On macOS and Windows no browser is on the PATH, and Playwright knows where Chrome is installed.
  const browser = executablePath ? { executablePath } : { channel: "chrome" };
  const names = "--host-resolver-rules=MAP table.test 127.0.0.1, MAP *.table.test 127.0.0.1";
  return chromium.launch({ ...browser, args: [...QUIET, names] });
}

/**
 * Lets `script` load the dice of this page's acts. Call it before the page loads.
 * `script(page, { dice })` serves the next act, and `script(page, { seed })` every act of a GM from then on.
 */
export function allowScripting(page) {
  return page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      const message = JSON.parse(text);
      const { scripted } = window;
      if (message.name === "act" && scripted) {
        const { options } = message.args;
        Object.assign(options, scripted, scripted.dice && { dice: [...(options.dice ?? []), ...scripted.dice] });
        window.scripted = scripted.seed === undefined ? undefined : { seed: scripted.seed + 1 };
      }
      send.call(this, JSON.stringify(message));
    };
  });
}

export function script(page, options) {
  return page.evaluate((scripted) => Object.assign(window, { scripted }) && undefined, options);
}
