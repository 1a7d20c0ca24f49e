// Every screen tells what happened, where it was asked for, with figures that agree with the sheet.
import { expect, test } from "vitest";
import { press, script, sees } from "../support/browser.ts";
import {
  copied,
  dock,
  gmAt,
  goTo,
  joinAs,
  playOn,
  rollReal,
  seenBy,
  setTable,
  sheetOf,
  shown,
  tap,
} from "./gathering.ts";

const justNow = (page) => page.getByRole("region", { name: "Just now" });

test("a hero who is drunk to the floor has a tally, and then figures that outlast many drinks and a reload", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "6/6" }, Bo: { poison: "immune" } } });
  await behind.run("set-drunk", { hero: "Ada", to: "6" });
  await behind.run("drink", { hero: "Ada", drink: "whiskey" }, { dice: [8] });
  await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
  const [gm, ada] = await Promise.all([gmAt(server, "bar"), joinAs(server.joinUrl, "Ada")]);
  await tap(ada, "Death save");
  await rollReal(ada, /Death save/i, 4);
  for (const page of [gm, ada]) {
    await justNow(page).getByText("Ada slips further").waitFor();
    await dock(page).getByRole("img", { name: "1 of 3 failures" }).waitFor();
  }
  await press(dock(gm), "Stabilize");
  await rollReal(ada, /Hours unconscious/, 6);
  await rollReal(ada, /Con returns/, 2);
  await justNow(gm).getByText("Ada will live").waitFor();
  expect(await justNow(gm).innerText()).not.toContain("collapses");
  const figures = /HP 6\s+to\s+1\s*Constitution 10\s+to\s+8/;
  for (const page of [gm, ada]) await expect.poll(() => sheetOf(page)).toMatch(figures);

  for (let drinks = 0; drinks < 25; drinks++) await behind.run("drink", { hero: "Bo" });
  await gm.reload();
  expect(await sheetOf(gm)).toMatch(figures);
});

test("a check, a boon's reroll and a blackout's morning are told where they were asked for", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "40/40" }, Bo: {} } });
  await behind.run("grant-boons", { hero: "Ada", count: 2 });
  await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
  const [gm, ada] = await Promise.all([gmAt(server, "settings"), joinAs(server.joinUrl, "Ada")]);
  await tap(ada, "Sheet");
  await tap(ada, "Roll a check");
  await ada.getByLabel("What", { exact: true }).fill("stealth");
  await tap(ada.getByRole("dialog"), "Roll a check");
  await rollReal(ada, /Stealth/, 13);
  await justNow(ada).getByText("Ada: Stealth check 13").waitFor();

  await press(gm.locator("aside"), /^Ada/);
  await press(gm, /^Spend a boon/);
  await rollReal(ada, /Reroll/, 4);
  await rollReal(ada, "again, as 4 is not in the better half", 15);
  await seenBy([gm, ada], "rerolls 1d20: 15");

  await goTo(gm, "bar");
  await behind.run("set-drunk", { hero: "Ada", to: "5" });
  await behind.run("add-effect", { hero: "Ada", effect: "blackout", for: "1h" });
  await behind.run("wait", { duration: "1h" }, { dice: [3] });
  await behind.run("drink", { hero: "Bo" }, { dice: [20] });
  await press(gm, "Sleep it off");
  await rollReal(ada, /hangover/, 6);
  await rollReal(ada, /Morning After/, 11);
  for (const page of [gm, ada]) await justNow(page).getByText("Ada has a hole where some hours used to be").waitFor();
  await gm.reload();
  await sees(gm, "Ada has a hole");
  await sees(gm, "For your sheet");
});

test("a correction moves a night's starting figure, and the recap keeps each night's own result", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "7/22" } } });
  await behind.run("carouse");
  await playOn(behind, [8, 17]);
  const [gm, ada] = await Promise.all([gmAt(server, "carouse"), joinAs(server.joinUrl, "Ada")]);
  await tap(ada, "Sheet");
  await ada.getByLabel(/^Gold of Ada/).fill("41");
  await ada.keyboard.press("Enter");
  await behind.until(() => behind.hero("Ada").gold === 41);
  await press(gm, "Last orders");
  await press(gm, "Morning");
  expect(await sheetOf(gm)).toMatch(/Gold 40\s+to\s+41/);
  await behind.run("edit", { hero: "Ada", hp: "3" });
  await behind.run("sleep", { dungeon: "the Barrow" }, { dice: [1] });

  await goTo(gm, "recap");
  await sees(gm, "HP from 7 to 22");
  const first = await copied(
    gm,
    gm.locator(".recap section", { hasText: "A night out" }),
    "Copy this chapter for chat",
  );
  expect(first).toMatch(/A night out.*HP from 7 to 22/s);
  expect(first).not.toContain("Barrow");
  await press(gm, "The last evening");
  await sees(gm, "Earlier evenings are left out");
  expect(await gm.locator(".recap h3").allInnerTexts()).toEqual(["A night in the Barrow"]);
});

test("the GM's morning holds all that the players' does: the night's saves, and a death", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "3/20" }, Bo: {}, Cy: { hp: "3/20" } } });
  await behind.run("add-effect", { hero: "Ada", effect: "terror" });
  await behind.run("add-effect", { hero: "Bo", effect: "illness" });
  await behind.run("wait", { duration: "44h" }, { dice: Array(45).fill(1) });
  await behind.run("sleep", {}, { dice: [1, 1, 90] });
  const [gm, bo] = await Promise.all([gmAt(server, "sleep"), joinAs(server.joinUrl, "Bo")]);
  await script(gm, { dice: [9] });
  await press(gm, "Cy's night");
  await dock(gm).getByText("Cy is about to die").waitFor();
  await behind.act({ do: "answer", value: "die" });
  await gm.getByRole("heading", { name: "Cy's night" }).waitFor();
  expect(await justNow(gm).innerText()).toMatch(/Cy does not get up/);
  await script(gm, { dice: Array(9).fill(1) });
  await press(gm, "Morning");
  await press(gm, "Bo dies");
  await press(gm.getByRole("dialog"), "Bo dies");
  await seenBy([gm, bo], "Bo does not see another morning");
  const morning = await justNow(bo).locator(".line-text").allInnerTexts();
  expect(morning.join()).toMatch(/Cy does not get up.*will not go near the door.*has a bad day/);
  const gms = await shown(gm);
  expect(morning.filter((line) => !gms.includes(line))).toEqual([]);
});

test("each sleeper's event is told under their own name, and a reload or Notes keeps the place", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "3/20" }, Bo: { hp: "3/20" } } });
  await behind.run("sleep", {}, { dice: [90, 90] });
  await playOn(behind, [12]);
  await playOn(behind, [9]);
  const gm = await gmAt(server, "sleep");
  for (const leave of [() => gm.reload(), () => press(gm, /^Notes/).then(() => press(gm, "Sleep"))]) {
    await leave();
    await justNow(gm).getByRole("heading", { name: "Bo's night" }).waitFor();
    expect(await justNow(gm).innerText()).toMatch(/Something comes for Bo/);
    expect(await justNow(gm).innerText()).not.toContain("Ada");
  }
  await press(gm, "Back a scene");
  await justNow(gm).getByRole("heading", { name: "Ada's night" }).waitFor();
});

test("a month's revel heals a month's worth", async () => {
  const { server } = await setTable({ game: "osr", heroes: { Ada: { level: 1, hp: "1/90" } } });
  const gm = await gmAt(server, "revel");
  await press(gm, /^1 month/);
  await press(gm, "Revel for 1 month");
  expect(await sheetOf(gm)).toMatch(/HP 1\s+to\s+61/);
});

test("words that name nobody are told of their hero, and a die within them says what it is for", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "40/40" } } });
  const rows = [{ min: null, max: null, text: "A goat has eaten [[1d6]] of the curtains." }];
  await behind.run("save-table", { table: { name: "Goats", dice: "d20", rows } });
  await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
  const ada = await joinAs(server.joinUrl, "Ada");
  await behind.run("roll", { table: "Goats", hero: "Ada" }, { dice: [3] });
  await rollReal(ada, "A goat has eaten ___ of the curtains", 4);
  await sees(ada, "Ada: A goat has eaten 4 of the curtains.");

  await behind.run("set", { key: "drinking.addiction", value: "on" });
  await behind.run("drink", { hero: "Ada", drink: "whiskey" }, { dice: [20] });
  await rollReal(ada, /Addiction/, 2);
  await sees(ada, "The drink gets no hold on Ada this time");
});
