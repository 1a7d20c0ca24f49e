// A stock Firefox, which Playwright cannot drive and Puppeteer can.
import puppeteer from "puppeteer-core";
import { onPath } from "../../../scripts/on-path.mjs";
import { reportFaults } from "../in-page.ts";
import type { Engine } from "./engine.ts";

/** Puppeteer turns off updates and most reports itself. These are the rest. */
const TURNED_OFF = [
  "app.normandy.enabled",
  "browser.region.update.enabled",
  "browser.topsites.contile.enabled",
  "datareporting.usage.uploadEnabled",
  "dom.push.connection.enabled",
  "extensions.systemAddon.update.enabled",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "network.proxy.allow_bypass",
  "network.proxy.failover_direct",
  "toolkit.telemetry.unified",
];

export const firefox: Engine = {
  name: "Firefox",
  needs: ["firefox-esr"],
  async launch({ profile, proxyPort, onFault }) {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: onPath("firefox-esr"),
      userDataDir: profile,
      env: { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      timeout: 0,
      extraPrefsFirefox: {
        ...Object.fromEntries(TURNED_OFF.map((name) => [name, false])),
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "network.dns.disabled": true,
        "network.proxy.type": 1,
        "network.proxy.socks": "127.0.0.1",
        "network.proxy.socks_port": proxyPort,
        "network.proxy.socks5_remote_dns": true,
        // Puppeteer would let a local file do more than a user's Firefox does.
        "security.fileuri.strict_origin_policy": true,
        "ui.prefersReducedMotion": 1,
      },
    });
    // The first tab leaves the focus in the address bar, so its page would hear of no box being left.
    const page = await browser.newPage();
    await page.bringToFront();
    // Firefox's own list of a page's errors will not do, since it counts a socket that could not connect.
    await page.evaluateOnNewDocument(`(${reportFaults})(console.error)`);
    page.on("console", (message) => message.type() === "error" && onFault(message.text()));
    return {
      resize: (size) => page.setViewport(size),
      goTo: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression) as Promise<never>,
      click: ({ x, y }) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      screenshot: () => page.screenshot(),
      close: () => browser.close(),
    };
  },
};
