import { expect, test } from "vitest";
import { expectAccessible, openPage, PHONE, press, sees } from "../support/browser.ts";
import { connect } from "../support/page.ts";
import { serve } from "../support/server.ts";

test("a first campaign starts from an import, whose doubts the GM settles, and no table is lost", async () => {
  const server = await serve();
  const page = await openPage(server.gmUrl, PHONE);
  const paste = async (text) => {
    await page.evaluate(() => location.assign("#import"));
    await page.getByLabel(/^Or paste/).fill(text);
  };
  await press(page, "Start from an import");
  await page.getByLabel(/^Or paste/).fill("Name,Str,Dex\nBo,+3,+1");
  await sees(page, /looks like a modifier/);
  await press(page, "modifiers");
  await sees(page, "Str 16");
  await press(page, "Import 1 hero");
  const gm = await connect(server, "gm", server.gmUrl);
  await gm.until(({ view }) => view?.characters.length === 1);

  await paste("d2 Sky\n1 Sun\n2 Fog");
  await press(page, "Import 1 table");
  await page.waitForURL(/#tables/);
  await paste("3 goblins\n2 wolves\nAn ogre\n4 bandits");
  await page.getByLabel("Its name").fill("sky");
  await sees(page, "You already have a table called Sky");
  await expectAccessible(page);
  await press(page, "Import 1 table");
  await page.waitForURL(/#tables/);
  const own = (await gm.ask("tables")).filter(({ origin }) => origin === "own");
  expect(own.map(({ name, dice }) => `${name} ${dice}`)).toEqual(["Sky 1d2", "sky 2 1d4"]);
});
