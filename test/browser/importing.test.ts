import { expect, test } from "vitest";
import { expectAccessible, openPage, PHONE, press, sees } from "../support/browser.ts";
import { connect } from "../support/page.ts";
import { serve } from "../support/server.ts";

async function paste(page, text) {
  await page.evaluate(() => location.assign("#import"));
  await page.getByLabel(/^Or paste/).fill(text);
}

test("a first campaign starts from an import, whose doubts the GM settles, and no table is lost", async () => {
  const server = await serve();
  const page = await openPage(server.gmUrl, PHONE);
  await press(page, "Start from an import");
  await page.getByLabel(/^Or paste/).fill("Name,Str,Dex\nBo,+3,+1");
  await sees(page, /looks like a modifier/);
  await press(page, "modifiers");
  await sees(page, "Str 16");
  await press(page, "Import 1 hero");
  const gm = await connect(server, "gm", server.gmUrl);
  await gm.until(({ view }) => view?.characters.length === 1);

  await paste(page, "d2 Sky\n1 Sun\n2 Fog");
  await press(page, "Import 1 table");
  await page.waitForURL(/#tables/);
  await paste(page, "3 goblins\n2 wolves\nAn ogre\n4 bandits");
  await page.getByLabel("Its name").fill("sky");
  await sees(page, "You already have a table called Sky");
  await expectAccessible(page);
  await press(page, "Import 1 table");
  await page.waitForURL(/#tables/);
  const own = (await gm.ask("tables")).filter(({ origin }) => origin === "own");
  expect(own.map(({ name, dice }) => `${name} ${dice}`)).toEqual(["Sky 1d2", "sky 2 1d4"]);
});

test("the GM accepts a table's effects row by row, and says what becomes of a pastime that they already have", async () => {
  const server = await serve();
  const page = await openPage(server.gmUrl, PHONE);
  await press(page, "Start from an import");
  await paste(
    page,
    "d4 Mishaps\n1 Lose 2d6 × 25 gp at skittles.\n2 Save or lose 5 gp.\n3 Gain 3 XP.\n4 1d6 days in jail.",
  );
  await sees(page, "3 rows name an effect");
  await page.getByLabel("Row 3: Gain 3 XP").check();
  await expectAccessible(page);
  await press(page, "Import 1 table");
  await page.waitForURL(/#tables/);
  const gm = await connect(server, "gm", server.gmUrl);
  const { rows } = await gm.ask("table", { table: "Mishaps" });
  expect(rows.map(({ steps }) => steps)).toEqual([undefined, undefined, [{ xp: 3 }], undefined]);

  const { text } = await gm.ask("export-pastime", { pastime: "gamble" });
  await paste(page, text.replace("@gambling", "@gamling"));
  await sees(page, /Line \d+: In step 1: .*Did you mean @gambling/);
  for (const [name, notice] of [
    ["Cards", "Gambling is already here"],
    ["Dice", "Your Cards has the same id"],
  ]) {
    await paste(page, text.replace("name: Gambling", `name: ${name}`));
    await sees(page, notice);
    await expectAccessible(page);
    await press(page, "Import 1 pastime");
    await page.waitForURL(/#table$/);
  }
  expect((await gm.ask("export-pastime", { pastime: "gamble" })).text).toContain("name: Cards\n");
  expect((await gm.ask("export-pastime", { pastime: "gamble-2" })).text).toContain("name: Dice 2\n");
});
