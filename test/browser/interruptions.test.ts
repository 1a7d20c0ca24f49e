// Play goes on through corrections, slips and late taps, and what has been told stays told.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openPage, PHONE, press, script, sees } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { dock, gmAt, goTo, joinAs, playOn, rollReal, seenBy, setTable, shown, tap } from "./gathering.ts";

async function correct(page, label, value) {
  await page.getByLabel(label).fill(value);
  await page.keyboard.press("Enter");
}

test("a dungeon night stands as told through corrections, a fight, Reveal and Done", async () => {
  const { server, behind, hero } = await setTable({ heroes: { Ada: { hp: "7/22" }, Bo: { hp: "14/22" } } });
  await behind.run("sleep", {}, { dice: [50, 50] });
  await playOn(behind, [20]);
  const [gm, ada] = await Promise.all([gmAt(server, "sleep"), joinAs(server.joinUrl, "Ada")]);
  const screen = await openPage(behind.state.invite.screenUrl);
  await tap(ada, "Sheet");
  await correct(ada, /^HP now of Ada/, "20");
  await behind.run("edit", { hero: "Bo", hp: "1" });
  await sees(gm, "20/22");
  expect(await shown(gm)).toContain("Roll for initiative");
  expect(await dock(gm).innerText()).toBe("Morning");

  await tap(ada, "Roll a check");
  await ada.getByLabel("What", { exact: true }).fill("initiative");
  await tap(ada.getByRole("dialog"), "Roll a check");
  await seenBy([gm, ada], /Ada: Initiative \d+/);
  await behind.run("damage", { hero: "Ada", amount: 4 });
  await sees(gm, "Ada takes 4 damage");
  await press(gm, /^Done: Stage the spider/);
  await press(gm, /^Notes/);
  await press(gm, "Reveal The double nightmare");
  await sees(screen, "None of it was real");
  expect(await shown(screen)).not.toMatch(/Rattle|hit dice/);
  await press(gm, "Sleep");
  await press(gm, "Morning");
  await sees(gm, "For your sheets");
  expect(await hero("Ada")).toMatchObject({ hp: 17 });
});

test("a throw that a phone sends late, after the GM has entered it, is not played again", async () => {
  const { server, behind } = await setTable();
  await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
  await behind.run("carouse");
  let late: (() => void) | undefined;
  const ada = await joinAs(server.joinUrl, "Ada", PHONE, (page) =>
    page.routeWebSocket(/socket/, (socket) => {
      const upstream = socket.connectToServer();
      socket.onMessage((text) => {
        if (JSON.parse(String(text)).name === "act") late = () => upstream.send(text);
        else upstream.send(text);
      });
    }),
  );
  await rollReal(ada, "Roll 2d6", 5);
  await expect.poll(() => late).toBeDefined();
  await playOn(behind, [5, 17]);
  late?.();
  await sees(ada, "played already");
  await behind.settle();
  expect(behind.state.view.panels[0].data).toMatchObject({ hazards: [5], endings: {} });
});

test("a mis-tapped Stop is undone alone, and a player fixes their own die after a correction", async () => {
  const { server, behind } = await setTable();
  await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
  await behind.run("carouse");
  await playOn(behind, [8, 17]);
  const [gm, ada] = await Promise.all([gmAt(server, "carouse"), joinAs(server.joinUrl, "Ada")]);
  await rollReal(ada, "Roll 2d6", 7);
  await rollReal(ada, /roll 1d20/, 17);
  await tap(ada, /^Stop/);
  await sees(gm, "Bo has the dice");
  await press(gm, /^Undo/);
  await dock(ada).getByRole("button", { name: "Roll again" }).waitFor();
  await sees(ada, "Seven!");

  await tap(ada, /^Stop/);
  await sees(gm, "Bo has the dice");
  await behind.run("edit", { hero: "Ada", xp: 5 });
  await tap(ada, "Fix a die");
  await tap(ada, "Ada · Hazard dice: 7");
  await tap(ada.getByRole("dialog"), "9");
  await seenBy([gm, ada], "9 becomes a hazard");
  await sees(gm, "Ada has the dice");
  expect(behind.hero("Ada").xp).toBe(5);
});

test("a contest keeps its serving and its drinkers, and a concession is undone whole", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: {}, Bo: {}, Cy: {} } });
  const [gm, ada] = await Promise.all([gmAt(server, "bar"), joinAs(server.joinUrl, "Ada")]);
  const roster = gm.locator(".roster");
  for (const _ of ["out", "in again"]) await press(roster, /Cy$/);
  await behind.run("set-drunk", { hero: "Cy", to: "6" });
  await behind.run("add-effect", { hero: "Cy", effect: "unconscious" });
  await script(gm, { dice: [20, 20] });
  await press(gm, "A round of ale");
  await sees(gm, "Bo has an ale");

  await gm.getByLabel("Serving").selectOption("tankard");
  await press(gm, "Contest");
  await seenBy([gm, ada], "A contest over ale, a tankard at a time");
  await tap(ada, "Bar");
  expect(await ada.getByRole("button", { name: /^Serve/ }).isDisabled()).toBe(true);
  await behind.run("concede", { hero: "Bo" });
  await sees(gm, "Ada is the last one drinking");
  await press(gm, /^Undo/);
  await gm.getByRole("button", { name: "Bo concedes" }).waitFor();
  await gm.getByRole("button", { name: "Ada concedes" }).waitFor();
});

test("those in jail or in the long sleep are left out, and a night begun at dawn waits for the evening", async () => {
  const { server, behind, hero } = await setTable({ heroes: { Ada: { hp: "7/22" }, Bo: {}, Cy: {} } });
  await behind.run("sleep", { all: true, heroes: ["Ada"] }, { dice: [50, 13, 4] });
  await behind.run("wait", { duration: "morning" });
  await behind.run("add-effect", { hero: "Bo", effect: "jailed", for: "3d" });
  const gm = await gmAt(server, "carouse");
  await sees(gm, "Who is out?");
  expect(await gm.locator(".roster-hero:enabled strong").allInnerTexts()).toEqual(["Cy"]);
  await press(gm, "Start the night");
  await sees(gm, "Day 2, 18:00");
  expect(await dock(gm).locator(":focus").innerText()).toContain("Roll for Cy");
  await press(gm, "Last orders");
  await press(gm, "Morning");
  await press(gm, "Sleep");
  await press(gm, /^Put out the light/);
  await sees(gm, "For your sheet");
  expect(await shown(gm)).not.toMatch(/Ada (sleeps|regains|is snoring)/);
  expect(await hero("Ada")).toMatchObject({ hp: 9, conscious: false });
});

test("ending the poisoning ends the dying, and a 4e hero who is out cold can always sleep it off", async () => {
  const { server, behind, hero } = await setTable();
  await behind.run("set-drunk", { hero: "Ada", to: "7" });
  const gm = await gmAt(server, "bar");
  await press(gm.locator("aside"), /^Ada/);
  await press(gm, /^End Alcohol poisoning/);
  await gm.getByRole("button", { name: "End Dying", exact: true }).waitFor({ state: "detached" });
  expect(await hero("Ada")).toMatchObject({ hp: 1, dead: false });

  await behind.host({ do: "new-campaign", name: "Fourth", game: "4e" });
  await behind.run("add", { name: "Zed" });
  await gm.goto(behind.state.invite.gmUrl);
  await goTo(gm, "bar");
  await gm.getByLabel("Serving").selectOption("tankard");
  await script(gm, { dice: [20, 20, 20] });
  await press(gm, /^Serve ale by the tankard to Zed/);
  await sees(gm, /Zed has .*, and is tipsy/);
  await behind.run("set-drunk", { hero: "Zed", to: "falling-down" });
  await behind.run("drink", { hero: "Zed" }, { dice: [20, 1] });
  await behind.run("set-drunk", { hero: "Zed", to: "sober" });
  expect(behind.hero("Zed")).toMatchObject({ conscious: false, drinking: { stage: "sober" } });
  await press(gm, "Sleep it off");
  await behind.until(() => behind.hero("Zed").conscious);
});

test("a dungeon night that format 1 saved before its morning is finished on the page", async () => {
  const gm = await openPage((await serve()).gmUrl);
  const buffer = readFileSync("test/saves/format-1/mid-night/dungeon.smallhours");
  await gm.locator("input[type=file]").setInputFiles({ name: "old.smallhours", mimeType: "text/plain", buffer });
  await sees(gm, "Restored as dungeon");
  await press(gm, "Sleep");
  await sees(gm, "Insomnia: Ada never really slept");
  await press(gm, "Morning");
  await sees(gm, /HP 7\s+to\s+9/);
});
