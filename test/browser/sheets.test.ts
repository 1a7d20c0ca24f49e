// Correcting what the app knows of a hero, and reading back what it has done to them.
import { expect, test } from "vitest";
import { openPage, press, sees } from "../support/browser.ts";
import { joinAs, setTable, tap } from "./gathering.ts";

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

test("HP now and HP max can be corrected in either order", async () => {
  const { server, hero } = await setTable({ heroes: { Ada: {}, Bo: {}, Cyr: { hp: "12/12" } } });
  const gm = await openPage(server.gmUrl);
  await press(gm, "Sleep");
  await type(gm, "HP now of Ada", "3");
  await sees(gm, "Sleep-Factor 30");
  expect(await gm.getByLabel("HP max of Ada").getAttribute("aria-label")).toContain("a default");
  await type(gm, "HP now of Ada", "22");
  await gm.getByLabel("HP max of Ada", { exact: true }).waitFor();
  await type(gm, "HP max of Ada", "44");
  await sees(gm, "Sleep-Factor 50");

  await type(gm, "HP max of Bo", "30");
  await gm.getByLabel("HP max of Bo", { exact: true }).waitFor();
  expect(await hero("Bo")).toMatchObject({ hp: 30, hpMax: 30 });

  await type(gm, "HP now of Cyr", "15");
  await gm.locator("[aria-invalid=true]").waitFor();
  await type(gm, "HP max of Cyr", "20");
  await sees(gm, "Sleep-Factor 75");
  await gm.locator("[aria-invalid=true]").waitFor({ state: "detached" });
});

test("a player says that their hero is a bard, and takes it back", async () => {
  const { server, hero } = await setTable({ heroes: { Ada: { tag: "noble" } } });
  const ada = await joinAs(server.joinUrl, "Ada");
  await tap(ada, "Sheet");
  for (const [name, pressed, tags] of [
    ["bard", true, ["noble", "bard"]],
    ["bard", false, ["noble"]],
  ]) {
    await tap(ada, name);
    await ada.getByRole("button", { name, pressed }).waitFor();
    expect((await hero("Ada")).tags).toEqual(tags);
  }
});

test("the timeline says whose boon ends, even if he is called Bo", async () => {
  const { server, behind } = await setTable({ heroes: { Bo: {} } });
  await behind.run("revel", { duration: "1 day" }, { dice: [1] });
  await sees(await openPage(server.gmUrl), "Bo: Boon ends");
});

test("an old-school night asks for saves, and the dungeon keeps its name for the next", async () => {
  const { server } = await setTable({ game: "osr" });
  const gm = await openPage(server.gmUrl);
  await press(gm, "Sleep");
  expect(await gm.getByLabel("Death of Ada").inputValue()).toBe("14");
  await gm.getByLabel("Dungeon", { exact: true }).fill("the Barrow");
  await press(gm, /^Put out the light/);
  await press(gm, "Another night");
  await gm.reload();
  await press(gm, /^Put out the light in the Barrow/);
  await sees(gm, "For your sheets");
  expect((await server.cli.run("log")).stdout.match(/A night in the Barrow/gi)).toHaveLength(2);
});

test("the blackout table is chosen by its name", async () => {
  const { server, behind } = await setTable();
  const gm = await openPage(server.gmUrl);
  await press(gm, "Settings");
  const tables = gm.getByRole("group", { name: "Blackout table" });
  await tables.getByRole("button", { name: "The Morning After", pressed: true }).waitFor();
  await press(tables, "Tavern Brawl");
  await tables.getByRole("button", { name: "Tavern Brawl", pressed: true }).waitFor();
  await behind.settle();
  expect(behind.state.view.gm.settings["drinking.blackoutTable"]).toMatch(/brawl/);
});

test("a lesser restoration, from a hero's sheet, cures a casual addiction and no deeper one", async () => {
  const { server, behind, hero } = await setTable();
  await behind.run("set", { key: "drinking.addiction", value: "on" });
  await behind.run("set-addiction", { hero: "Ada", to: "casual" });
  await behind.run("set-addiction", { hero: "Bo", to: "moderate" });
  const [gm, ada] = await Promise.all([openPage(server.gmUrl), joinAs(server.joinUrl, "Ada")]);
  const addicted = ada.locator(".effect-tags", { hasText: /casual/i });
  await addicted.waitFor();
  for (const [name, words, left] of [
    ["Bo", "a moderate addiction takes the greater", "moderate"],
    ["Ada", "A lesser restoration is cast on Ada.", "recovering"],
  ]) {
    await press(gm, new RegExp(`^${name} .* HP`));
    await gm.getByText("Checks, damage, effects and more").click();
    await press(gm, "Record a restoration");
    await press(gm, /^lesser$/i);
    await press(gm, "Record a restoration");
    await sees(gm, words);
    expect((await hero(name)).drinking.addiction).toBe(left);
  }
  await addicted.waitFor({ state: "detached" });
});
