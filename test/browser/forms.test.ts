// Forms change only what they were asked to, and a sheet offers only what makes sense.
import { expect, test } from "vitest";
import { press, sees } from "../support/browser.ts";
import { dock, gmAt, goTo, joinAs, setTable, tap } from "./gathering.ts";

const commandsOn = (within) =>
  within
    .locator(".commands button:visible")
    .evaluateAll((buttons) => buttons.map(({ firstChild }) => firstChild.textContent));

async function openSheet(gm, name) {
  await press(gm.locator("aside"), new RegExp(`^${name}`));
  await gm.getByText("Checks, damage, effects and more").press("Enter");
  await gm.getByRole("button", { name: "Add an effect", exact: true }).waitFor();
}

test("an effect that is added again keeps its terms, and the GM's own Asleep outlasts a rest", async () => {
  const { server, behind } = await setTable();
  await behind.run("add-effect", { hero: "Ada", effect: "Asleep", for: "3d", modifier: "check=-1", note: "A spindle" });
  const gm = await gmAt(server, "table");
  await openSheet(gm, "Ada");
  await press(gm, "Add an effect");
  await gm.getByLabel("Effect", { exact: true }).fill("Asleep");
  await gm.getByLabel("For", { exact: true }).fill("1h");
  await gm.keyboard.press("Enter");
  await sees(gm, "Ada already has Asleep. It still lasts for 3 days.");
  await press(gm, "Wait or rest…");
  await press(gm, "Long rest");
  await sees(gm, "Day 2, 02:00");
  await press(gm.locator("aside"), /^Ada/);
  await sees(gm, "A spindle");
  await sees(gm, "−1 to ability checks");
});

test("a variant forgets nothing while it is off, the shelf follows the list of drinks, and gold takes a comma", async () => {
  const { server, behind } = await setTable();
  for (const key of ["drinking.addiction", "drinking.liver"]) await behind.run("set", { key, value: "on" });
  await behind.run("set-addiction", { hero: "Ada", to: "severe" });
  await behind.run("set-liver", { hero: "Ada", severity: "minor" });
  const { drinking, effects } = behind.hero("Ada");
  const gm = await gmAt(server, "settings");
  for (const [key, name] of [
    ["drinking.addiction", /^Addiction/],
    ["drinking.liver", /^Liver damage/],
  ]) {
    for (const on of [false, true]) {
      await gm.getByRole("checkbox", { name, checked: !on }).click();
      await behind.until(({ view }) => view.gm.settings[key] === on);
    }
  }
  expect(behind.hero("Ada").drinking).toEqual(drinking);
  expect(behind.hero("Ada").effects).toEqual(expect.arrayContaining(effects));

  const ada = await joinAs(server.joinUrl, "Ada");
  await ada.getByLabel(/^Gold of Ada/).fill("1,200");
  await ada.keyboard.press("Enter");
  await behind.until(() => behind.hero("Ada").gold === 1200);
  await Promise.all([goTo(gm, "bar"), tap(ada, "Bar")]);
  const bottles = [gm, ada].map((page) => page.getByRole("button", { name: /^Grog/ }));
  await behind.run("add-drink", { name: "Grog", abv: 30 });
  for (const bottle of bottles) await bottle.waitFor();
  await behind.run("remove-drink", { drink: "Grog" });
  for (const bottle of bottles) await bottle.waitFor({ state: "detached" });
});

test("a sober, healthy hero is offered little, and nobody a death save while the GM decides", async () => {
  const { server, behind } = await setTable();
  const [gm, ada] = await Promise.all([gmAt(server, "table"), joinAs(server.joinUrl, "Ada")]);
  await openSheet(gm, "Ada");
  await tap(ada, "Sheet");
  await ada.getByRole("button", { name: "Roll a check" }).waitFor();
  for (const page of [gm.getByRole("dialog"), ada]) {
    const offered = await commandsOn(page);
    expect(offered.join()).not.toMatch(/Death save|Stabilize|Revive|Concede|reroll|named boon|Courage/i);
    expect(offered.length).toBeLessThan(10);
  }

  await behind.run("add-effect", { hero: "Ada", effect: "dying" });
  await dock(ada).getByRole("button", { name: "Death save" }).waitFor();
  await tap(ada, "Sheet");
  await expect.poll(() => commandsOn(ada)).toContain("Death save");
  for (const _ of [1, 2]) await behind.run("death-save", { hero: "Ada" }, { dice: [1] });
  await dock(ada).getByRole("button", { name: "Death save" }).waitFor({ state: "detached" });
  expect(await commandsOn(ada)).not.toContain("Death save");
  await tap(ada, "Now");
  await sees(ada, "0 successes, 3 failures");
});

test("a challenge shows the risk of dying, a race its order, and a row its loss", async () => {
  const { server, behind } = await setTable();
  await behind.run("barfly", { name: "Borin", level: 9 });
  const rows = [{ min: 1, max: 4, text: "Robbed.", effects: [{ kind: "gold", amount: "-2d6*25" }] }];
  await behind.run("save-table", { table: { name: "Alleys", dice: "d4", rows } });
  const gm = await gmAt(server, "bar");
  await press(gm, /^whiskey/);
  await press(gm, "Take on Borin");
  await gm
    .getByRole("dialog")
    .getByRole("button", { name: "Ada" })
    .filter({ hasText: /ends up dying/ })
    .waitFor();
  await goTo(gm, "tables");
  await press(gm, /^Alleys/);
  await sees(gm, "Lose 2d6*25 gp");

  await behind.host({ do: "new-campaign", name: "Fourth", game: "4e" });
  for (const name of ["Yan", "Zed"]) await behind.run("add", { name });
  await behind.run("race", { heroes: ["Zed", "Yan"] });
  await gm.goto(behind.state.invite.gmUrl);
  await goTo(gm, "bar");
  await sees(gm, "Turns go Zed, then Yan.");
});
