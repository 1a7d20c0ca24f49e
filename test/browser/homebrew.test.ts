import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { markdown } from "../formats/reading.ts";
import { expectAccessible, LAPTOP, openPage, PHONE, press, sees } from "../support/browser.ts";
import { openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

async function gmAt(hash, device = LAPTOP) {
  const server = await serve();
  const { gm } = await openTable(server);
  const page = await openPage(server.gmUrl, device);
  await sees(page, "What now?");
  await page.evaluate((to) => location.assign(`#${to}`), hash);
  return { gm, page };
}

const ownTables = async (gm) => (await gm.ask("tables")).filter(({ origin }) => origin !== "built-in");

async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: file.suggestedFilename(), buffer: readFileSync(await file.path()), mimeType: "text/plain" };
}

/** What pasting would give. */
async function clipboardOf(page) {
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+V");
  return page.evaluate(() => document.activeElement.value);
}

test("files are dropped and text is pasted, looked over, accepted, and taken back by one undo", async () => {
  const { gm, page } = await gmAt("import", PHONE);
  await page.getByLabel(/^Or paste/).fill("d6 Sky\n1-2 Sun <img src=x onerror=alert(1)>\n4-6 Rain");
  await sees(page, /no row has 3/);
  await page.getByLabel("Its name").fill("Weather");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Name;Level\nZoë;4\nAda;2\nCy;1"], "party.csv"));
    dataTransfer.items.add(new File(["%PDF-1.7"], "book.pdf"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  await sees(page, /That is a PDF/);
  await sees(page, /Updates the sheet/);
  await page.getByRole("checkbox", { name: /^Cy/ }).uncheck();
  await expectAccessible(page);
  expect(await ownTables(gm)).toEqual([]);

  await press(page, "Import 2 heroes and 1 table");
  await gm.until(({ view }) => view.characters.length === 3);
  expect((await gm.ask("table", { table: "Weather" })).rows[0].text).toBe("Sun");
  await press(page, "Undo: Import");
  await gm.until(({ view }) => view.characters.length === 2);
  expect(await ownTables(gm)).toEqual([]);
});

test("the editor shows chances, gaps and overlaps as the GM types, and saves a row's effects", async () => {
  const { gm, page } = await gmAt("tables");
  await press(page, "Write a table");
  await page.getByLabel("Name", { exact: true }).fill("Sky");
  await page.getByLabel("Dice", { exact: true }).fill("2d6");
  for (const row of [6, 5, 4, 3]) await press(page, `Remove row ${row}`);
  for (const [index, [range, text]] of [
    ["2–7", "Sun"],
    ["9+", "Rain"],
  ].entries()) {
    await page.getByLabel(`Roll for row ${index + 1}`).fill(range);
    await page.getByLabel(`Text of row ${index + 1}`).fill(text);
  }
  await sees(page, /no row has 8/);
  await page.getByLabel("Roll for row 2").fill("7+");
  await sees(page, /more than one row has 7/);
  await page.getByLabel("Roll for row 2").fill("eight");
  await sees(page, /"eight" is not a roll/);
  await expectAccessible(page);
  await page.getByLabel("Roll for row 2").fill("8+");
  await sees(page, "41.7%");

  await press(page, "Steps of row 2");
  await press(page, "Add a step");
  await press(page, /^Effect /);
  await sees(page, "Fill in the blank.");
  await page.getByRole("textbox", { name: "Effect" }).fill("Soaked");
  await page.getByRole("textbox", { name: "It lasts" }).fill("2 hours");
  await expectAccessible(page);
  await press(page, "Notes");
  await page.reload();
  await press(page, "Roll tables");
  await press(page, "Go on with Sky");
  await press(page, "Save the table");
  await sees(page, "Roll on it");
  await gm.run("roll", { table: "Sky", hero: "Ada" }, { dice: [8] });
  expect(gm.hero("Ada").effects).toMatchObject([{ name: "Soaked", left: "2 hours" }]);
});

test("a built-in table is copied, put in place, exported and brought back", async () => {
  const { gm, page } = await gmAt("tables", PHONE);
  await sees(page, "Compliments");
  await expectAccessible(page);
  await press(page, /^Compliments/);
  await press(page, "Make a copy");
  await press(page, "Make the copy");
  await press(page, "Use in the rules");
  await press(page.getByRole("dialog"), "Compliments");
  await sees(page, /Bring back the built-in/);
  expect(await ownTables(gm)).toMatchObject([{ name: "My Compliments", origin: "changed" }]);

  await press(page, "Export");
  await press(page, "Foundry");
  await sees(page, /Open ends|filling in/);
  await expectAccessible(page);
  const { name, buffer } = await downloaded(page, "Download");
  expect([name, JSON.parse(buffer).name]).toEqual(["my-compliments.json", "My Compliments"]);
  await press(page, "Close");
  await press(page, /Bring back the built-in/);
  await sees(page, /is as it was/);
  expect(await ownTables(gm)).toMatchObject([{ origin: "own" }]);
});

test("the recap has no secrets until they are asked for, prints alone, and is copied over plain http", async () => {
  const { gm, page } = await gmAt("recap");
  const text = markdown("Inn", "d1", "1 Ada wins at darts.") + markdown("Omen", "d1", "1 The well is poisoned.");
  await gm.run("import", { heroes: [], tables: (await gm.ask("preview-import", { text })).tables });
  await gm.run("roll", { table: "Inn" });
  await gm.run("roll", { table: "Omen", secret: true });
  await sees(page, "Ada wins at darts.");
  expect(await page.getByRole("article").innerText()).not.toContain("poisoned");
  await page.getByRole("checkbox", { name: /With your secrets/ }).check();
  await sees(page, /The well is poisoned/);
  await expectAccessible(page);
  expect(String((await downloaded(page, "Markdown")).buffer)).toContain("**GM only:** Omen");

  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".shell").innerText()).toMatch(/^Tuesdays\s+DAY 1.*poisoned\.$/s);
  await page.emulateMedia({ media: "screen" });
  expect(await page.evaluate(() => navigator.clipboard)).toBeUndefined();
  await press(page, "Copy it all for chat");
  expect(await clipboardOf(page)).toBe("The evening (Day 1, 18:00)\n\nAda wins at darts.");
});

test("a backup is downloaded, and restored beside its campaign", async () => {
  const { page } = await gmAt("backup", PHONE);
  const backup = await downloaded(page, "Download a backup");
  await expectAccessible(page);
  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles({ ...backup, buffer: backup.buffer.subarray(0, -30) });
  await sees(page, /That backup is damaged/);
  await chooser.setInputFiles(backup);
  await sees(page, /Restored as Tuesdays 2/);
});

test("a backup that an editor has saved as UTF-16 is restored", async () => {
  const { page } = await gmAt("backup", PHONE);
  const backup = await downloaded(page, "Download a backup");
  const buffer = Buffer.from(`\ufeff${backup.buffer}`, "utf16le");
  await page.locator("input[type=file]").setInputFiles({ ...backup, buffer });
  await sees(page, /Restored as Tuesdays 2/);
});
