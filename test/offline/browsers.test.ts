import { describe, expect, test } from "vitest";
import { expectAccessible, openPage, PHONE, press, sees } from "../support/browser.ts";
import { downloaded, hostFolder, startCampaign } from "../support/offline.ts";
import { serve } from "../support/server.ts";

const IPHONE = {
  ...PHONE,
  userAgent:
    "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1",
};

const offerOn = (page) => page.getByRole("region", { name: "Backing up" });

async function visit(device, { promised = false, standalone = false } = {}) {
  const { url } = await hostFolder("dist/site");
  return openPage(url, { ...device, serviceWorkers: "block" }, async (page) => {
    await page.clock.install();
    await page.addInitScript(
      (as) => {
        Object.assign(navigator.storage, { persist: async () => as.promised, persisted: async () => as.promised });
        navigator.standalone = as.standalone;
      },
      { promised, standalone },
    );
  });
}

describe("a browser that may erase the campaign", () => {
  test("Safari is led to installing before play, and to a backup at each pause in it", async () => {
    const page = await visit(IPHONE);
    await offerOn(page).getByText("Install Small Hours before you start").waitFor();
    await press(page, "Install");
    await sees(page, "Add to Home Screen");
    await expectAccessible(page);
    await press(page, "Close");
    await press(page, "Not now");
    await startCampaign(page);
    await page.getByRole("button", { name: "Needs a backup" }).waitFor();
    expect(await offerOn(page).count()).toBe(0);

    await page.clock.fastForward("06:00");
    await downloaded(page, "Back up now");
    await offerOn(page).waitFor({ state: "detached" });
    await page.clock.fastForward("06:00");
    expect(await offerOn(page).count()).toBe(0);
  });

  test("another that will not promise to keep it is mentioned once", async () => {
    const page = await visit(PHONE);
    await startCampaign(page);
    await offerOn(page).getByText("short of room").waitFor();
    await press(page, "Not now");
    await page.reload();
    await sees(page, "limp into town");
    expect(await offerOn(page).count()).toBe(0);
  });

  test.each([{ standalone: true }, { promised: true }])("nothing is said where the risk is gone: %o", async (as) => {
    const page = await visit(IPHONE, as);
    await startCampaign(page);
    await page.getByRole("button", { name: "Not backed up" }).waitFor();
    expect(await offerOn(page).count()).toBe(0);
  });
});

test("a browser that is too old is told so, on the site and at the server", async () => {
  const [site, server] = [await hostFolder("dist/site"), await serve()];
  const lacksMethods = (page) => page.addInitScript(() => delete Array.prototype.findLast);
  const cannotRead = (page) =>
    page.route(/assets\/player-.*js/, (route) => route.fulfill({ contentType: "text/javascript", body: "@@" }));
  for (const [url, age] of [
    [site.url, lacksMethods],
    [server.joinUrl, lacksMethods],
    [server.joinUrl, cannotRead],
  ]) {
    // A second tab, since the first would fail the test for what the app's own script throws.
    const page = await (await openPage("about:blank")).context().newPage();
    await age(page);
    await page.goto(url);
    expect(await page.getByRole("alert").textContent()).toMatch(/too old.*Safari 15\.4/);
  }
});
