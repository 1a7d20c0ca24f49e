import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openPage, PHONE, press, sees } from "../support/browser.ts";
import { commandLine } from "../support/command-line.ts";
import { anotherTab, downloaded, hostFolder, startCampaign } from "../support/offline.ts";

/** The site in a folder of its host, with a campaign begun and the dialog open that says it is ready. */
async function visit() {
  const cli = commandLine();
  await cli.json("site", "games/night");
  const host = await hostFolder(cli.folder);
  const page = await openPage(`${host.url}games/night/`, PHONE);
  await startCampaign(page);
  await press(page, "Not backed up");
  await sees(page, "Ready to play offline");
  return { page, host, folder: join(cli.folder, "games/night") };
}

const versionOf = (page) => page.locator("meta[name=version]").getAttribute("content");

function publish(folder, file, from, to) {
  writeFileSync(join(folder, file), readFileSync(join(folder, file), "utf8").replace(from, to));
}

describe("the hosted site", () => {
  test("can be installed, and then works with its host gone", async () => {
    const { page, host } = await visit();
    const devTools = await page.context().newCDPSession(page);
    const { errors, data } = await devTools.send("Page.getAppManifest");
    expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    const { name, text } = await downloaded(page, "Download the offline file");
    expect([name, text]).toEqual(["smallhours.html", readFileSync("dist/smallhours.html", "utf8")]);

    host.stop();
    for (const address of ["", "index.html", "?screen=Our+campaign"]) {
      await page.goto(`${host.url}games/night/${address}`);
      await sees(page, "limp into town");
    }
  });

  test("updates only when asked, never by half, and keeps its campaigns", async () => {
    const { page, folder } = await visit();
    const tab = await anotherTab(page);
    const old = await versionOf(page);
    const lookForUpdate = () =>
      page.evaluate(async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing.state === "installing")
          await new Promise((go) => installing.addEventListener("statechange", go));
        return installing.state;
      });
    publish(folder, "service-worker.js", old, "next-version");
    expect(await lookForUpdate()).toBe("redundant");
    publish(folder, "index.html", old, "next-version");
    expect(await lookForUpdate()).toBe("installed");
    await sees(page, "A new version is ready");

    await page.reload();
    expect(await versionOf(page)).toBe(old);
    await press(page, "Update ready");
    await Promise.all([page.waitForEvent("load"), tab.waitForEvent("load"), press(page, "Update now")]);
    expect([await versionOf(page), await versionOf(tab)]).toEqual(["next-version", "next-version"]);
    await sees(page, "limp into town");
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringMatching(/ next-version$/)]);
  });

  test("says so at the browser's own quota, and saves again once there is room", async () => {
    const { url } = await hostFolder("dist/site");
    const page = await openPage(url, { ...PHONE, serviceWorkers: "block" });
    await sees(page, "Start with the sample party");
    const devTools = await page.context().newCDPSession(page);
    const { origin } = new URL(url);
    await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await press(page, "Start with the sample party");
    await page.getByRole("region", { name: "Saving" }).getByText("storage is full").waitFor();
    await devTools.send("Storage.overrideQuotaForOrigin", { origin });
    await startCampaign(page);
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
