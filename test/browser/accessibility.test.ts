// Every main screen, in both themes, with eight heroes and long names.
import { expect, test } from "vitest";
import { expectAccessible, LAPTOP, openPage, press, SMALL_PHONE, script, sees, TV } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { GM_PAGES, goTo, setTable, tap } from "./gathering.ts";

const LONG = "Ser Maximilian Featherstonehaugh-Cholmondeley the Third";
const NAMES = [LONG, "Bartholomewthebrewerofthewestmarchesandbeyond", "Ögedei", "Ada", "Bo", "Cy", "Di", "Ed"];
const heroes = Object.fromEntries(NAMES.map((name) => [name, { hp: "5/20" }]));

/** Also that every control is big enough for a thumb. */
async function check(page, words) {
  await sees(page, words);
  await expectAccessible(page);
  const small = await page
    .locator("button, select, a.button, nav a, input:not([type=checkbox])")
    .evaluateAll((controls) =>
      controls
        .filter(({ offsetWidth, offsetHeight }) => offsetWidth > 0 && Math.min(offsetWidth, offsetHeight) < 44)
        .map(({ outerHTML }) => outerHTML),
    );
  expect(small).toEqual([]);
}

test("the first run", async () => {
  await check(await openPage((await serve()).gmUrl, SMALL_PHONE), "Who comes in");
});

test("the GM's pages, on a 360 px phone", async () => {
  const { server, behind } = await setTable({ heroes });
  const gm = await openPage(server.gmUrl, SMALL_PHONE);
  for (const [hash, words] of Object.entries(GM_PAGES)) {
    await goTo(gm, hash);
    await check(gm, words);
  }
  await goTo(gm, "sleep");
  await behind.run("sleep", {}, { dice: [90, 1, 1, 1, 1, 1, 1, 1] });
  await script(gm, { dice: [19, 9] });
  await press(gm, /night$/);
  await check(gm, "Start the count");
  await press(gm, "Morning");
  await check(gm, "For your sheets");
  for (const [hash, words] of Object.entries({ notes: "Reveal", story: "regains", table: "What now?" })) {
    await goTo(gm, hash);
    await check(gm, words);
  }
  await press(gm, /^Ser Maximilian.* HP/);
  await check(gm, "Rolls real dice");
  await gm.keyboard.press("Escape");
  await press(gm, "Invite");
  await check(gm, "Point a phone");
});

test("a phone, the shared screen and a laptop, through a night out and a contest", async () => {
  const { server, behind } = await setTable({ heroes });
  const [gm, phone, screen] = await Promise.all([
    openPage(server.gmUrl, LAPTOP),
    openPage(server.joinUrl, SMALL_PHONE),
    openPage(behind.state.invite.screenUrl, TV),
  ]);
  await check(phone, "Who are you?");
  await tap(phone, LONG);
  await tap(phone, "Real dice");
  await check(phone, "Roll a check");
  await tap(phone, "Sheet");
  await check(phone, "Correct a sheet");

  await goTo(gm, "carouse");
  await behind.run("carouse");
  await behind.run("carouse-roll", { hero: LONG }, { dice: [8, 17] });
  for (const page of [gm, phone, screen]) await check(page, "8 becomes a hazard");
  await behind.run("last-orders");

  await goTo(gm, "bar");
  await behind.run("contest", { drink: "firewater" });
  for (const page of [gm, phone]) await check(page, "A contest over firewater");
});
