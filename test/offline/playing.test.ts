// The file, opened from disk with the network off, as a GM with no terminal plays it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { breathe, dock, rollReal } from "../browser/gathering.ts";
import { openPage, press, sees } from "../support/browser.ts";
import { backedUpView, downloaded, openFile, startCampaign } from "../support/offline.ts";
import { serve } from "../support/server.ts";

/** A campaign of one hero, who rolls real dice. */
async function withAda(game, pastime) {
  const { page } = await openFile();
  await press(page, game);
  await page.getByLabel("Your heroes").fill("Ada");
  await press(page, "Start with these heroes");
  await sees(page, "Ada joins the party");
  await press(page, pastime);
  await press(page, "Real dice");
  await page.getByRole("button", { name: "Real dice", pressed: true }).waitFor();
  return page;
}

async function adaOf(page) {
  await press(page, "Campaigns");
  await press(page, "Backup");
  return (await backedUpView(page, "Download a backup")).characters[0];
}

function choose(page, buffer) {
  return page.locator("input[type=file]").setInputFiles({ name: "backup.smallhours", mimeType: "text/plain", buffer });
}

test("carousing with its odds, through a reload in mid-question; then a revel, a drink and the recap", async () => {
  const page = await withAda("5th edition", "Carouse");
  await press(page, "Start the night");
  await rollReal(page, "Roll 2d6", 8);
  await sees(page, "8 becomes a hazard");
  await page.reload();
  await sees(page, "8 becomes a hazard");
  await rollReal(page, /roll 1d20/, 17);
  await rollReal(page, "Roll 2d6", 7);
  await breathe();
  await rollReal(page, /roll 1d20/, 17);
  await dock(page)
    .getByText(/to bust/)
    .first()
    .waitFor();
  await press(page, "Stop, and keep 1 more luck");
  await press(page, "Morning");
  await sees(page, "For your sheet");

  await press(page, "Revel");
  await press(page, /^1 week/);
  await press(page, "Revel for 1 week");
  await rollReal(page, /roll 1d100/i, 10);
  await sees(page, /2 boons, good for 1 week/);

  await press(page, "Bar");
  await press(page, /^whiskey/);
  await press(page, "A round of whiskey");
  await rollReal(page, /roll 1d20/, 20);
  await sees(page, "Ada has a whiskey, and is still sober");

  await press(page, "Story");
  await press(page, "Recap");
  await sees(page, "A revel of 1 week");
  expect((await downloaded(page, "Markdown")).text).toContain("A night out");
  expect(await adaOf(page)).toMatchObject({ luck: 2, boons: 2 });
});

test("4e drinking, an import, and a dungeon night", async () => {
  const page = await withAda("4th edition", "Bar");
  await press(page, /^A round of/);
  await rollReal(page, /roll 1d20/, 20);
  await sees(page, /Ada has .*, and is tipsy/);

  await press(page, "Campaigns");
  await press(page, "Import");
  await page.getByLabel(/^Or paste/).fill("Name,HP\nAda,9/10");
  await press(page, "Import 1 hero");
  await press(page, "Sleep");
  await sees(page, "Sleep-Factor 90");
  await press(page, "Put out the light");
  await rollReal(page, /Sleep/, 12);
  await sees(page, "For your sheet");
  expect(await adaOf(page)).toMatchObject({ hp: 10 });
});

test("a backup made by the command line is restored in mid-question, and bad ones change nothing", async () => {
  const { page, cli } = await openFile();
  await cli.json("new", "Tuesdays", "--sample");
  await cli.json("carouse", "Pip", "--dice", "8,17,7,17");
  await cli.json("backup", "made.smallhours");
  const backup = readFileSync(join(cli.folder, "made.smallhours"));
  await choose(page, backup);
  await sees(page, "Restored as Tuesdays");
  await press(page, "Stop, and keep 1 more luck");

  await press(page, "Campaigns");
  await press(page, "Backup");
  const before = await backedUpView(page, "Download a backup");
  expect(before.characters[2]).toMatchObject({ name: "Pip", luck: 2 });
  await choose(page, backup.subarray(0, -30));
  await sees(page, "That backup is damaged");
  await choose(page, Buffer.from(String(backup).replace(/"format":\d+/, '"format":999')));
  await sees(page, "saved by a newer Small Hours");
  await page.reload();
  expect(await backedUpView(page, "Download a backup")).toEqual(before);
  await press(page, "Campaigns");
  await sees(page, "Open now");
  expect(await page.getByRole("button", { name: /^Open Tuesdays/ }).count()).toBe(0);
});

test("the server's page offers the file, and takes the file's backup", async () => {
  const { page } = await openFile();
  await startCampaign(page);
  await press(page, "Campaigns");
  await press(page, "Backup");
  const { text } = await downloaded(page, "Download a backup");

  const served = await openPage((await serve()).gmUrl);
  await choose(served, Buffer.from(text));
  await sees(served, "limp into town");
  await press(served, "Campaigns");
  expect((await downloaded(served, "Download the offline file")).text).toBe(
    readFileSync("dist/smallhours.html", "utf8"),
  );
});

test("a pastime of one's own goes from the builder to play, with no word of offering it to players", async () => {
  const page = await withAda("5th edition", "Carouse");
  for (const name of ["Table", "Make a pastime", /^A wager/, "Save the pastime", "Play it"]) await press(page, name);
  await sees(page, "Shown on the Table page");
  await press(page, "Table");
  await sees(page, "A wager");
  await press(page, "What is shown");
  await sees(page, "These have a tile");
  expect(await page.locator("#app").innerText()).not.toMatch(/offered|players/i);
});
