import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { expectAccessible, LAPTOP, press, SMALL_PHONE, sees } from "../support/browser.ts";
import { anotherTab, backedUpView, downloaded, openFile, startCampaign } from "../support/offline.ts";

const alarmOf = (page) => page.getByRole("region", { name: "Saving" });

async function waitAnHour(page, until) {
  await press(page, "+1 hour");
  await sees(page, until);
}

describe("the offline file", () => {
  test("shows each tab what the other does", async () => {
    const { page } = await openFile();
    await startCampaign(page);
    const tab = await anotherTab(page);
    await waitAnHour(tab, "Day 1, 19:00");
    await sees(page, "Day 1, 19:00");
    await waitAnHour(page, "Day 1, 20:00");
    await sees(tab, "Day 1, 20:00");
  });

  test("offers a backup to a GM who comes back days later, if there is play that none holds", async () => {
    const { page } = await openFile(SMALL_PHONE);
    await startCampaign(page);
    const offerOn = (tab) => tab.getByRole("region", { name: "Backing up" });
    const comeBack = async (days) => {
      const tab = await anotherTab(page, (fresh) =>
        fresh.addInitScript((later) => {
          const { now } = Date;
          Date.now = () => now() + later;
        }, days * 86_400_000),
      );
      await sees(tab, "limp into town");
      return tab;
    };
    expect(await offerOn(await comeBack(0)).count()).toBe(0);

    const nextWeek = await comeBack(7);
    await offerOn(nextWeek).waitFor();
    await expectAccessible(nextWeek);
    await downloaded(nextWeek, "Back up now");
    await offerOn(nextWeek).waitFor({ state: "detached" });

    const weekAfter = await comeBack(14);
    await waitAnHour(weekAfter, "Day 1, 19:00");
    expect(await offerOn(weekAfter).count()).toBe(0);
  });

  test("gives a backup while a question is open", async () => {
    const { page, cli } = await openFile();
    await cli.json("new", "Tuesdays", "--sample");
    await cli.run("check", "Pip", "str", "--ask-dice", "--json");
    const { file } = await cli.json("backup");
    await page.locator(".card:has-text('Restore a backup') input").setInputFiles(join(cli.folder, file));
    await sees(page, "Restored as Tuesdays");
    await press(page, "Campaigns");
    await press(page, "Backup");
    expect((await backedUpView(page, "Download a backup")).waiting).toHaveLength(1);
  });

  test("refuses a tab that has fallen behind, and brings it up to date", async () => {
    const { page } = await openFile();
    await startCampaign(page);
    const deaf = await anotherTab(page, (tab) =>
      tab.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} })),
    );
    await sees(deaf, "Day 1, 18:00");
    await waitAnHour(page, "Day 1, 19:00");
    await press(deaf, /^Undo/);
    await sees(deaf, "changed somewhere else");
    await sees(deaf, "Day 1, 19:00");
    await page.reload();
    await sees(page, "Day 1, 19:00");
  });

  test("opens a shared screen that follows play, with no controls and no secrets", async () => {
    const { page } = await openFile();
    await startCampaign(page);
    const [screen] = await Promise.all([page.context().waitForEvent("page"), press(page, /^Open the shared screen/)]);
    await sees(screen, "limp into town");
    await press(page, /^Notes/);
    await press(page, "Add a to-do");
    await page.getByRole("dialog").getByRole("textbox").first().fill("The innkeeper is a spy");
    await press(page.getByRole("dialog"), "Add a to-do");
    await sees(page, "The innkeeper is a spy");
    await screen.reload();
    await sees(screen, "limp into town");
    expect(await screen.locator("#app").innerHTML()).not.toContain("spy");
    await waitAnHour(page, "Day 1, 19:00");
    await sees(screen, "Day 1, 19:00");
    expect(await screen.getByRole("button").count()).toBe(0);
  });

  test("says when it was last backed up, and the command line restores that backup", async () => {
    const { page, cli } = await openFile(SMALL_PHONE, (page) => page.clock.setFixedTime("2030-03-05T20:00"));
    await startCampaign(page);
    await press(page, "Not backed up");
    const { path, name } = await downloaded(page, "Back up now");
    await sees(page, "Nothing has changed since");
    await expectAccessible(page);
    await page.clock.setFixedTime("2030-03-08T09:00");
    await page.reload();
    await waitAnHour(page, "Day 1, 19:00");
    await press(page, "Backed up 3 days ago");
    await sees(page, /2030.*There has been play since/);

    expect([name, await cli.json("restore", path)]).toEqual([
      expect.stringMatching(/\.smallhours$/),
      { name: "Our campaign" },
    ]);
    expect((await cli.json("status")).characters).toHaveLength(4);
  });

  test("names a damaged campaign, and lets the GM start another", async () => {
    const { page } = await openFile();
    await startCampaign(page);
    await page.evaluate(async () => {
      const opening = indexedDB.open("smallhours");
      await new Promise((done) => opening.addEventListener("success", done));
      const writing = opening.result.transaction("log", "readwrite");
      writing.objectStore("log").clear();
      await new Promise((done) => writing.addEventListener("complete", done));
    });
    await page.reload();
    await sees(page, "The campaign is damaged");
    await startCampaign(page);
  });

  test("stops when storage is full, offers the backup, and plays on only when told to", async () => {
    const { page } = await openFile(SMALL_PHONE);
    await startCampaign(page);
    await press(page, "Carouse");
    await press(page, "Real dice");
    await page.getByRole("button", { name: "Real dice", pressed: true }).waitFor();
    await press(page, "Table");
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await press(page, "+1 hour");
    await alarmOf(page).getByText("storage is full").waitFor();
    await expectAccessible(page);
    expect(await backedUpView(page)).toMatchObject({ time: "Day 1, 18:00", characters: { length: 4 } });

    await press(page, "Play without saving");
    await waitAnHour(page, "Day 1, 19:00");
    await alarmOf(page).getByText("Nothing is being saved. Back up before").waitFor();
    expect(await backedUpView(page)).toMatchObject({ time: "Day 1, 19:00" });
    await press(page, "Carouse");
    await page.getByRole("button", { name: "Real dice", pressed: true }).waitFor();
    await sees(await anotherTab(page), "Day 1, 18:00");
  });

  test("says so where the browser will not store, and warns before unsaved play is closed", async () => {
    const { page } = await openFile(LAPTOP, (page) =>
      page.addInitScript(() => {
        const get = () => {
          throw new DOMException("", "SecurityError");
        };
        for (const name of ["indexedDB", "localStorage", "sessionStorage"])
          Object.defineProperty(window, name, { get });
      }),
    );
    await alarmOf(page).getByText("will not store").waitFor();
    expect(await page.getByRole("button").allInnerTexts()).toEqual(["Play without saving"]);
    await press(page, "Play without saving");
    await startCampaign(page);
    await sees(page, "Not saving");
    const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(warning.type()).toBe("beforeunload");
    // Chromium can crash if a context is closed just after one of its pages has declined to close.
    await Promise.all([page.waitForEvent("close"), warning.accept()]);
  });
});
