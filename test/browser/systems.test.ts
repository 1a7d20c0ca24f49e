// A GM and two phones play each system to its end.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openPage, press, script, sees, TV } from "../support/browser.ts";
import { scratchFolder } from "../support/command-line.ts";
import { breathe, dock, gather, rollReal, seenBy, sheetOf, tap } from "./gathering.ts";

test("a carousing night, through a reload, an undo and a restart of the server", async () => {
  const { server, behind, gm, ada, bo, hero } = await gather("Carouse");
  const screen = await openPage(behind.state.invite.screenUrl, TV);
  expect(await ada.evaluate(() => isSecureContext)).toBe(false);
  await press(gm, "Start the night");
  await rollReal(ada, "Roll 2d6", 8);
  await seenBy([gm, ada, bo, screen], "8 becomes a hazard");

  await ada.reload();
  await rollReal(ada, /roll 1d20/, 17);
  await rollReal(ada, "Roll 2d6", 5);
  await seenBy([gm, bo, screen], "5 becomes a hazard");
  await press(gm, /^Undo/);
  await seenBy([gm, ada, bo, screen], "0 safe luck, 1 at risk");
  await rollReal(ada, "Roll 2d6", 7);
  await rollReal(ada, /roll 1d20/, 17);
  await sees(bo, "Waiting for Ada");

  await server.stop("SIGKILL");
  await seenBy([gm, ada], "Out of touch");
  await server.start();
  await tap(ada, "Stop, and keep 1 more luck");

  await sees(bo, "Bo has the dice");
  await script(bo, { dice: [6, 17] });
  await tap(bo, "Roll for Bo");
  await sees(bo, "6 becomes a hazard");
  await script(bo, { dice: [6] });
  await tap(bo, "Roll for Bo");
  await sees(gm, "Bo busts");
  await script(gm, { dice: [16] });
  await press(gm, "Morning");
  await seenBy([gm, ada, bo, screen], "Ada wakes in");
  await sees(bo, "−3 to ability checks");
  expect(await sheetOf(ada)).toMatch(/Luck 0\s+to\s+2/);
  expect(await sheetOf(ada)).not.toContain("Bo");
  expect(await hero("Ada")).toMatchObject({ luck: 2, gold: 2 });
  expect(await screen.locator("button, a, input, summary").count()).toBe(0);
});

test("a revel, and a boon spent from the phone", async () => {
  const { gm, ada, bo, hero } = await gather("Revel");
  await press(gm, /^1 week/);
  await press(gm, "Revel for 1 week");
  await dock(ada).getByRole("textbox").pressSequentially("1x01");
  expect(await dock(ada).getByRole("textbox").inputValue()).toBe("10");
  expect(await dock(ada).getByRole("button", { name: "1", exact: true }).isDisabled()).toBe(true);
  await tap(ada, "Enter");
  await seenBy([gm, ada, bo], /^Ada .* 2 boons, good for 1 week/);
  await sees(gm, "For your sheets");
  expect(await sheetOf(gm)).toMatch(/Boons 0\s+to\s+2/);

  await tap(ada, "Spend a boon");
  await tap(ada, "Buy a reroll");
  await rollReal(ada, /Reroll/, 15);
  await seenBy([ada, bo], "rerolls 1d20: 15");
  expect((await hero("Ada")).boons).toBe(1);
});

test("5e drinking: a drink from the phone, a round, and a contest", async () => {
  const { behind, gm, ada, bo, hero } = await gather("Bar", { heroes: { Ada: { hp: "60/60" }, Bo: { hp: "60/60" } } });
  await tap(bo, "Bar");
  await press(bo, /^whiskey/);
  await script(bo, { dice: [10] });
  await press(bo, /^Serve whiskey to Bo/);
  await seenBy([gm, bo], "Bo has a whiskey");

  await press(gm, /^whiskey/);
  await press(gm, "A round of whiskey");
  await rollReal(ada, /roll 1d20/, 20);
  await seenBy([gm, ada, bo], "Ada has a whiskey, and is still sober");

  await behind.run("set-drunk", { hero: "Bo", to: "5" });
  await press(gm, "Contest");
  await seenBy([gm, ada, bo], "A contest over whiskey");
  await script(gm, { dice: [20, 1, 1, 1, 6] });
  await press(gm, "Round 1");
  await seenBy([gm, ada, bo], "Ada is the last one drinking");
  expect(await hero("Bo")).toMatchObject({ conscious: false, drinking: { level: 6 } });
});

test("4e drinking: a race, which one racer gives up", async () => {
  const { gm, ada, bo, hero } = await gather("Bar", { game: "4e" });
  await press(gm, "Race");
  await press(gm, "Drinking race");
  await tap(bo, "Bo concedes");
  await sees(gm, "Bo turns the mug upside down");
  for (const round of [1, 2, 3, 4]) {
    await breathe();
    await press(gm, `Round ${round}`);
    await rollReal(ada, /Endurance/, 20);
    await rollReal(ada, /attack/i, 1);
    await sees(gm, `Ada empties mug ${round} of 4`);
  }
  await seenBy([gm, ada, bo], "wins the race");
  expect((await hero("Bo")).drinking.stage).toBe("sober");
  await press(gm, "Back to the bar");
  await press(gm, "Bar fight");
  await sees(gm, "On average the party is");
});

test("a dungeon night: HP corrected on the phone, a secret told, the map's count, and the morning", async () => {
  const { behind, gm, ada, bo, hero } = await gather("Sleep");
  await behind.host({ do: "real-dice", who: ["gm"], on: true });
  await ada.getByLabel("HP now of Ada, a default").fill("3");
  await ada.keyboard.press("Enter");
  await sees(gm, "Sleep-Factor 30");
  await press(gm, "Put out the light");
  await ada.getByLabel("HP now").waitFor({ state: "detached" });
  await rollReal(ada, /Sleep/, 90);
  await press(gm, "Ada's night");
  await rollReal(gm, /roll 1d20/, 19);
  await rollReal(gm, /Seconds with the map/, 9);
  await sees(gm, "whole map for 10 seconds");
  await press(gm, "Start the count");
  await sees(gm, /^9 s$/);
  await seenBy([ada, bo], "The party sleeps");

  await press(gm, "Morning");
  await seenBy([gm, ada, bo], "Ada regains nothing");
  expect(await ada.locator("body").innerText()).not.toContain("Out of the body");
  await press(gm, "Reveal Out of the body");
  await seenBy([ada, bo], "The truth comes out. Out of the body");
  expect((await hero("Ada")).hp).toBe(3);
});

test("a system with no browser code is played from its form, its question and its panel", async () => {
  const file = join(scratchFolder(), "darts.mjs");
  const source = readFileSync("test/support/toy-system.ts", "utf8").replace("../../src/system.ts", "smallhours/system");
  writeFileSync(file, `${source}\nexport default darts;`);
  const { gm, ada, bo, hero } = await gather("Settings", { args: ["--system", file] });
  await gm.getByLabel("Bullseye").fill("12");
  await press(gm, "Table");

  await tap(ada, "Sheet");
  await tap(ada, "Throw a dart");
  await ada.getByLabel("Stake").fill("4");
  await tap(ada.getByRole("dialog"), "Throw a dart");
  await rollReal(ada, /The throw/, 12);
  await tap(ada, "Take the stake");
  await seenBy([gm, ada, bo], "Ada: 12");
  await sees(ada, "+1 to attacks");
  await press(gm, "Throw for Ada");
  await rollReal(ada, /The throw/, 3);
  await seenBy([gm, bo], "Ada: 15");
  expect(await hero("Ada")).toMatchObject({ gold: 4, darts: 15 });
});
