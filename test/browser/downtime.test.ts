import { expect, test } from "vitest";
import { expectAccessible, LAPTOP, openPage, press, SMALL_PHONE, script, sees, TV } from "../support/browser.ts";
import { breathe, dock, joinAs, rollReal, setTable, tap } from "./gathering.ts";

const heroes = { Ada: { gold: 100 }, Bo: { gold: 100 }, Cy: { bonus: "stealth=5" } };
const lane = (page, name) => page.getByRole("listitem").filter({ has: page.getByText(name, { exact: true }) });

async function downtime(device = LAPTOP) {
  const table = await setTable({ heroes });
  const { gmUrl, joinUrl } = table.server;
  const [gm, ada] = await Promise.all([openPage(gmUrl, device), joinAs(joinUrl, "Ada", SMALL_PHONE)]);
  await gm.getByRole("navigation", { name: "Pages" }).waitFor();
  await gm.evaluate(() => location.assign("#downtime"));
  await press(gm, "Open 10 days of downtime");
  await sees(gm, "No plan yet");
  return { ...table, gm, ada };
}

test("a player plans with costs and odds in view, the GM plans for the absent, and one tap passes the time", async () => {
  const { gm, ada, behind, hero } = await downtime();
  const screen = await openPage(behind.state.invite.screenUrl, TV);
  expect(await ada.getByRole("button", { name: "Plan for Bo" }).count()).toBe(0);
  await tap(ada, "Plan Ada's downtime");
  await ada.getByRole("button", { name: /^Research Five days of dust.* 5 days, 50 gp .*on average/ }).waitFor();
  await expectAccessible(ada);
  await press(ada, /^Honest work/);
  await ada.getByRole("textbox", { name: "Days" }).fill("11");
  await ada.getByRole("button", { name: "Too long: 10 days left", disabled: true }).waitFor();
  await ada.getByRole("textbox", { name: "Days" }).fill("4");
  await sees(ada, "4 days");
  await ada.getByLabel("2 times in a row").check();
  await expectAccessible(ada);
  await press(ada, "Add to the plan");
  await sees(ada, "Honest work ×2");
  await press(ada, /^A revel/);
  await press(ada, "Add to the plan");
  await sees(ada, "1 of 10");
  await press(ada, "Drop A revel");
  await press(ada, "Done: rest for 2 days");

  await press(gm, "Put Cy to work");
  await lane(gm, "Cy").getByText("Honest work").first().waitFor();
  for (const page of [gm, ada, screen]) {
    await sees(page, "Honest work ×2, 2 days of rest");
    await expectAccessible(page);
  }
  await script(gm, { dice: [10, 15, 16] });
  await press(gm, "Let the time pass");
  await sees(gm, "For your sheets");
  await sees(gm, "Honest work: Ada, by day 5");
  await expectAccessible(gm);
  await sees(ada, "Honest work: Ada, by day 9");
  expect(await ada.getByRole("main").innerText()).not.toMatch(/Honest work: Cy/i);
  const gold = async (name) => (await hero(name)).gold;
  expect([await gold("Ada"), await gold("Bo"), await gold("Cy")]).toEqual([112, 100, 40]);
  await sees(gm, "Day 11, 18:00");

  await press(gm, "Undo: Let the time pass");
  await sees(ada, "Honest work ×2, 2 days of rest");
});

test("a refusal caused by an absent player's die offers to roll all of theirs in a tap", async () => {
  const { gm, ada, behind } = await downtime(SMALL_PHONE);
  await tap(ada, "Real dice");
  await behind.until(({ realDice }) => realDice.length === 1);
  await behind.run("plan", { hero: "Ada", pastime: "work", with: "days=2", times: 4 });
  await expectAccessible(gm);
  await press(gm, "Let the time pass");
  await rollReal(ada, /Strength check/, 12);
  await sees(gm, "4 days gone");
  await dock(ada)
    .getByRole("heading", { name: /Strength check/ })
    .waitFor();
  await press(gm, /^Day 5/);
  await press(gm, "An hour");
  const refusal = gm.getByRole("alert");
  await refusal.getByText("Ada is to roll").waitFor();
  await expectAccessible(gm);
  await press(refusal, "Roll for Ada");
  await behind.until(({ view }) => view.sitting.ended);
  expect([behind.state.view.time, behind.state.realDice.length]).toEqual(["Day 11, 18:00", 1]);
});

test("after a player's last die, their phone shows their own scenes, with nobody else's over them", async () => {
  const { gm, ada, behind } = await downtime();
  await tap(ada, "Real dice");
  await behind.until(({ realDice }) => realDice.length === 1);
  await behind.run("plan-for");
  await press(gm, "Let the time pass");
  await sees(gm, "Is Ada's player away?");
  await rollReal(ada, /Strength check/, 12);
  await sees(ada, "For your sheet");
  await breathe();
  expect(await ada.locator(".notice").count()).toBe(0);
  expect(await ada.getByRole("region", { name: "Just now" }).innerText()).toMatch(/^(?!.*work: Bo).*work: Ada/is);
});

test("a scene at a time, and other play goes on while plans wait", async () => {
  const { gm, ada, behind } = await downtime();
  await press(gm, "Put the 3 with no plan to work");
  await sees(ada, "Honest work");
  await press(gm, "Table");
  await press(gm, "10 days of downtime: 3 of 3 planned");
  await behind.run("carouse");
  await ada.getByRole("region", { name: "10 days of downtime" }).waitFor({ state: "detached" });
  await behind.act({ do: "undo" });
  await press(gm, "A scene at a time");
  await sees(gm, "Honest work: Ada");
  await press(gm, "What next?");
  await sees(gm, "Honest work: Bo");
  await press(gm, "Let the rest pass");
  await press(gm, "More downtime");
  await sees(gm, "How long have they got?");
  await expectAccessible(gm);
});

test("the result of each real die is in sight above the dock, however long the scene has grown", async () => {
  const { gm, ada, behind } = await downtime({ viewport: { width: 1280, height: 640 } });
  await tap(ada, "Real dice");
  await behind.until(({ realDice }) => realDice.length === 1);
  await behind.run("plan", { hero: "Ada", pastime: "gamble", with: "stake=10" });
  await behind.run("plan", { hero: "Bo", pastime: "work", with: "days=1", times: 4 });
  await press(gm, "Let the time pass");
  await sees(gm, "Ada pays 10 gp for Gambling");
  await rollReal(ada, /Insight check/, 12);
  const result = gm.getByRole("region", { name: "Just now" }).getByText(/Ada: Insight check 12/);
  const room = async () => (await dock(gm).boundingBox()).y - (await result.boundingBox()).y;
  await expect.poll(room).toBeGreaterThan(20);
  expect((await result.boundingBox()).y).toBeGreaterThan(60);
});
