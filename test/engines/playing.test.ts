// An evening in the engines that are not Chromium's. Each browser on an iPhone is WebKit.
import { describe, expect, test } from "vitest";
import { playOn, setTable } from "../browser/gathering.ts";
import { LAPTOP, SMALL_PHONE } from "../support/browser.ts";
import { offlineFile } from "../support/offline.ts";
import { firefox } from "./drivers/firefox.ts";
import { webkit } from "./drivers/webkit.ts";
import { userOf } from "./user.ts";

/** Any room under a dialog's choices would close at the first touch, and move them from under the finger. */
const SLACK_UNDER_CHOICES = `["dialog fieldset", "dialog fieldset > :last-child"]
  .map((selector) => document.querySelector(selector).getBoundingClientRect().bottom)
  .reduce((outer, inner) => outer - inner)`;

describe.each([webkit, firefox])("$name", (engine) => {
  const user = userOf(engine);

  async function joinAsAda() {
    const table = await setTable({ heroes: { Ada: { hp: "7/22", gold: 100 }, Bo: {} } });
    await user.open(table.server.joinUrl, SMALL_PHONE);
    await user.sees("Who are you?");
    await user.looksAt("phone-join");
    await user.tap("Ada");
    await user.sees("7/22");
    return table;
  }

  test("a phone joins over plain http, and is remembered without the link's key", async () => {
    const { behind } = await joinAsAda();
    expect(await user.evaluate("isSecureContext")).toBe(false);
    await user.looksAt("phone-now");
    const address = await user.evaluate<string>("location.href");
    expect(address).not.toContain("key=");
    await user.open(address, SMALL_PHONE);
    await user.sees("7/22");
    await behind.settle();
    expect(behind.state.devices).toMatchObject([{ heroes: [behind.hero("Ada").id], online: true }]);
  });

  test("a night is played on real dice, from the first throw to the morning", async () => {
    const { behind, hero } = await joinAsAda();
    await user.tap("Real dice");
    await behind.until(({ realDice }) => realDice.length === 1);
    await behind.run("carouse", { heroes: ["Ada"] });
    await user.sees("Roll 2d6");
    await user.looksAt("phone-pad");
    await user.tap("8");
    await user.sees(/roll 1d20/i);
    await user.tap("17");
    await user.sees(/8 becomes a hazard.*Roll 2d6/);
    await user.tap("Fix a die");
    await user.sees("Which die");
    expect(await user.evaluate(SLACK_UNDER_CHOICES)).toBeCloseTo(0);
    await user.tap("Ada · Hazard dice: 8");
    await user.looksAt("phone-fix-a-die");
    await user.tap("9");
    await user.sees("9 becomes a hazard");
    await user.seesNo("Which die");
    await user.tap("7");
    await user.sees(/roll 1d20/i);
    await user.tap("17");
    await user.sees("Roll again");
    await user.looksAt("phone-night");
    await behind.settle();
    expect(behind.state.view.panels[0].data.hazards).toEqual([9]);
    await user.tap(/^Stop/);
    await behind.until(({ view }) => Object.keys(view.panels[0].data.endings).length === 1);
    await playOn(behind);
    await user.sees(/HP 7 ?to ?22/);
    await user.looksAt("phone-morning");
    expect(await hero("Ada")).toMatchObject({ hp: 22 });
  });

  test("a sheet is edited by Enter or by leaving the box, and a wrong score is refused", async () => {
    const { behind, hero } = await joinAsAda();
    await user.tap("Sheet");
    await user.fill(/^HP now of Ada/, "19\n");
    await user.sees("19/22");
    await user.fill(/^Con of Ada/, "140\n");
    await user.sees("from 1 to 30");
    await user.looksAt("phone-sheet");
    await user.fill(/^Con of Ada/, "14");
    await user.tap("bard");
    await behind.until(() => behind.hero("Ada").tags.length === 1);
    expect(await hero("Ada")).toMatchObject({ hp: 19, abilities: { con: 14 }, tags: ["bard"] });
  });

  test("a phone comes back by itself after the server is killed, and catches up", async () => {
    const { server, hero } = await joinAsAda();
    await server.stop("SIGKILL");
    await user.sees("Out of touch");
    await user.looksAt("phone-reconnecting");
    await server.cli.json("edit", "Ada", "--hp", "12");
    await server.start();
    await user.sees("12/22");
    await user.seesNo("Out of touch");
    await user.tap("Sheet");
    await user.fill(/^HP now of Ada/, "15\n");
    await user.sees("15/22");
    expect(await hero("Ada")).toMatchObject({ hp: 15 });
  });

  test("the offline file unpacks itself under its policy, and keeps the campaign when the browser restarts", async () => {
    const { url } = await offlineFile();
    await user.open(url, LAPTOP);
    await user.sees("Start with the sample party");
    await user.looksAt("offline-welcome");
    await user.tap("Start with the sample party");
    await user.tap("+1 hour");
    await user.sees("Day 1, 19:00");
    await user.looksAt("offline-table");

    await user.restartBrowser();
    await user.open(url, LAPTOP);
    await user.sees("Day 1, 19:00");
    await user.tap(/^Undo/);
    await user.sees("Day 1, 18:00");
  });

  test("the offline file's policy lets no other script run, and the tests would hear of one, or of a throw", async () => {
    await user.open((await offlineFile()).url, LAPTOP);
    await user.sees("Small Hours");
    await user.evaluate(`document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }))`);
    await user.expectsFault(/script-src/);
    expect(await user.evaluate(`"ran" in window`)).toBe(false);
    await user.evaluate(`void setTimeout(() => document.querySelector("??"))`);
    await user.expectsFault(/valid selector|Script error/);
  });

  test("a pastime is built from a blank page, with its odds, and saved", async () => {
    const { server, behind } = await setTable();
    await user.open(server.gmUrl, LAPTOP);
    await user.tap("Make a pastime");
    await user.looksAt("builder-start");
    await user.tap(/^A blank page/);
    await user.fill("Name", "Busking");
    await user.tap("Add a step");
    await user.looksAt("builder-add-a-step");
    await user.tap(/^Gold/);
    await user.fill("Gold", "2d6");
    await user.sees("+7 gp on average");
    await user.looksAt("builder");
    await user.tap("Save the pastime");
    await user.sees("Offer it to the players");
    const { result } = await behind.run("show-pastime", { pastime: "Busking" });
    expect(result.pastime).toMatchObject({ name: "Busking", steps: [{ gold: "2d6" }] });
  });
});
