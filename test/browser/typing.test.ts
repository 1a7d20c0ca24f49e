// Forms keep what was typed, and show what is stored.
import { expect, test, vi } from "vitest";
import { markdown } from "../formats/reading.ts";
import { expectAccessible, LAPTOP, openPage, PHONE, press, sees } from "../support/browser.ts";
import { openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

async function gmAt(hash, device = LAPTOP) {
  const server = await serve();
  const { gm } = await openTable(server);
  const { tables } = await gm.ask("preview-import", {
    text: markdown("Sky", "d4", "1 Sun", "2 Rain", "3 Fog", "4 Hail"),
  });
  await gm.run("import", { heroes: [], tables });
  const page = await openPage(server.gmUrl, device);
  await sees(page, "What now?");
  await page.evaluate((to) => location.assign(`#${to}`), hash);
  return { gm, page };
}

const shows = (box, text) => vi.waitFor(async () => expect(await box.inputValue()).toBe(text), 15_000);
const firstRow = async (gm, table) => (await gm.ask("table", { table })).rows[0].text;

test("a value with the focus is never rewritten, by its neighbour or by another device", async () => {
  const { gm, page } = await gmAt("sleep");
  const [now, max] = [page.getByLabel(/^HP now of Ada/), page.getByLabel(/^HP max of Ada/)];
  await now.focus();
  await page.keyboard.type("24");
  await page.keyboard.press("Tab");
  await sees(page, /24\s*\/\s*24/);
  await page.keyboard.type("24");
  await page.keyboard.press("Tab");
  await now.focus();
  await gm.until(() => gm.hero("Ada").given.includes("hpMax"));
  expect(gm.hero("Ada")).toMatchObject({ hp: 24, hpMax: 24 });

  await gm.run("edit", { hero: "Ada", hp: "5/30" });
  await shows(max, "30");
  expect(await now.inputValue()).toBe("24");
  await page.keyboard.type("24");
  await page.keyboard.press("Enter");
  await gm.until(() => gm.hero("Ada").hp === 24);
});

test("a setting shows what is in force after an undo, and after a refusal", async () => {
  const { page } = await gmAt("settings");
  const chance = page.getByLabel("Wandering monsters");
  await chance.fill("3");
  await chance.press("Enter");
  await press(page, "Undo: Change a setting");
  await shows(chance, "1");
  await chance.fill("9");
  await chance.press("Tab");
  await sees(page, /from 0 to 6/);
  await shows(chance, "1");
});

test("notes take a second line, clear a field, and keep a person from a namesake", async () => {
  const { gm, page } = await gmAt("people", PHONE);
  const note = async (role, story) => {
    await press(page, "Add a person");
    await page.getByLabel("Name", { exact: true }).fill("Marl");
    await page.getByLabel("Role").fill(role);
    await page.getByLabel("Story").fill(story);
    await press(page.getByRole("dialog"), "Note an NPC");
  };
  await note("ferryman", "Owes a boat.\nLimps.");
  await press(page, "Edit Marl");
  await page.getByLabel("Role").fill("");
  await press(page.getByRole("dialog"), "Change a person");
  await gm.until(({ view }) => view.gm.npcs[0]?.role === "");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await note("spy", "New in town.");
  await sees(page, /already in your notes/);
  expect(await page.getByLabel("Story").inputValue()).toBe("New in town.");
  expect(await page.locator("main").getByText("Owes a boat.").innerText()).toBe("Owes a boat.\nLimps.");
});

test("a table in the morning's place shows its chances as they will be rolled, and can be rolled plain", async () => {
  const { gm, page } = await gmAt("tables");
  const chances = () => page.locator(".chance").allInnerTexts();
  await press(page, /^Sky/);
  await press(page, "Use in the rules");
  await press(page.getByRole("dialog"), "The Morning After");
  await sees(page, "Never rolled for 2 carousers");
  expect(await chances()).toEqual(["—", "25.0%", "25.0%", "50.0%"]);
  await page.getByRole("checkbox", { name: /^Roll it plain/ }).check();
  await press(page, "Save the table");
  await sees(page, "Sky is saved.");
  expect((await gm.ask("table", { table: "Sky" })).plain).toBe(true);
  await vi.waitFor(async () => expect(await chances()).toEqual(Array(4).fill("25.0%")), 15_000);
});

test("a draft outlasts Back and another campaign's draft, and is kept beside another tab's save", async () => {
  const { gm, page } = await gmAt("tables");
  await press(page, /^Sky/);
  await page.getByLabel("Text of row 1").fill("Mine");
  await page.goBack();
  await sees(page, "Not saved yet");

  await press(page, "Campaigns");
  await page.getByLabel("Your heroes").fill("Bo; Salt and Pepper, bo");
  await press(page, "Start with these heroes");
  await sees(page, /"bo" is there twice/);
  await page.getByLabel("Your heroes").fill("Bo; Salt and Pepper");
  await press(page, "Start with these heroes");
  await sees(page, /^Salt and Pepper$/);
  await press(page, "Roll tables");
  await press(page, "Write a table");
  await page.getByLabel("Text of row 1").fill("Elsewhere");
  await press(page, "Campaigns");
  await press(page, "Open Tuesdays");
  await sees(page, "What now?");
  await press(page, "Roll tables");
  await press(page, "Go on with Sky");
  await shows(page.getByLabel("Text of row 1"), "Mine");

  await gm.run("save-table", {
    id: "Sky",
    table: { name: "Sky", dice: "d4", rows: [{ min: 1, max: 4, text: "Theirs" }] },
  });
  await sees(page, /changed since you began/);
  await expectAccessible(page);
  await press(page, "Keep both");
  await sees(page, "Sky 2 is saved.");
  expect([await firstRow(gm, "Sky"), await firstRow(gm, "Sky 2")]).toEqual(["Theirs", "Mine"]);
  await page.goBack();
  await sees(page, "Those that the rules roll");
  expect(await page.getByText("Not saved yet").count()).toBe(0);
});
