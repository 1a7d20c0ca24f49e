import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { onTestFinished } from "vitest";
import { restoreCampaign } from "../../src/index.ts";
import { LAPTOP, openPage, press, sees } from "./browser.ts";
import { commandLine } from "./command-line.ts";

/** The file as the command line writes it. */
export async function offlineFile() {
  const cli = commandLine();
  await cli.json("offline", "Small Hours.html");
  return { cli, url: pathToFileURL(join(cli.folder, "Small Hours.html")).href };
}

/** The file, opened from disk with the network off. */
export async function openFile(device = LAPTOP, before = undefined) {
  const { cli, url } = await offlineFile();
  return { cli, url, page: await openPage(url, { ...device, offline: true }, before) };
}

export async function startCampaign(page) {
  await press(page, "Start with the sample party");
  await sees(page, "limp into town");
}

export async function anotherTab(page, before = async (_tab) => {}) {
  const tab = await page.context().newPage();
  await before(tab);
  await tab.goto(page.url());
  return tab;
}

/** The file that pressing this button saves. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  const path = await download.path();
  return { path, name: download.suggestedFilename(), text: readFileSync(path, "utf8") };
}

/** What the backup that this button gives holds. */
export async function backedUpView(page, button = "Back up now") {
  return (await restoreCampaign((await downloaded(page, button)).text)).view();
}

/** A plain static host on loopback, until the test ends. */
export async function hostFolder(root) {
  const server = serve({ fetch: new Hono().use(serveStatic({ root })).fetch, hostname: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${server.address().port}/`, stop };
}
