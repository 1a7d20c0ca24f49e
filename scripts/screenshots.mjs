// Plays an evening in a real browser, and saves the pictures for the README and the guide. Build first.
import { mkdirSync, writeFileSync } from "node:fs";
import { LAPTOP, PHONE, script, TV } from "./chromium.mjs";
import { withTable } from "./demo-table.mjs";

const FOLDER = "docs/images";
/** Long enough for dice to land, and for the next press not to count as a double tap. */
const SETTLE_MS = 600;

async function press(page, name, options) {
  if (options) await script(page, options);
  const named = { name, exact: true };
  await page.getByRole("button", named).or(page.getByRole("link", named)).first().press("Enter");
  await page.waitForTimeout(SETTLE_MS);
}

async function save(page, name, scale) {
  await page.evaluate(() => {
    document.activeElement.blur();
    scrollTo(0, 0);
  });
  await page.waitForTimeout(SETTLE_MS);
  const session = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale };
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80, clip });
  writeFileSync(`${FOLDER}/${name}.webp`, Buffer.from(data, "base64"));
}

mkdirSync(FOLDER, { recursive: true });
await withTable([["new", "The Drowned Lantern", "--sample"]], async ({ gmUrl, joinUrl, open }) => {
  const gm = await open(gmUrl, LAPTOP);
  await press(gm, "Invite");
  const screen = await open(await gm.getByRole("link", { name: /shared screen/ }).getAttribute("href"), TV);
  await press(gm, "Close");
  await save(gm, "table", 1.25);

  await press(gm, "Make a pastime");
  await press(gm, "Several checks Count the successes");
  await save(gm, "builder", 1.25);
  await press(gm, "Table");

  const phone = await open(joinUrl, PHONE);
  await save(phone, "phone-join", 1.5);
  await press(phone, "Brannoch");

  await press(gm, /^Gambling/);
  await save(gm, "pastime", 1.25);

  await press(gm, "Sleep");
  await press(gm, "Put out the light", { dice: [34, 52, 81, 18, 5] });
  await press(gm, "Pip's night");
  await save(gm, "sleep", 1.25);
  await press(gm, /^Undo/);
  await press(gm, "Dismiss");

  await press(gm, "Carouse");
  await press(gm, "Start the night");
  for (const seed of [19, 46]) await press(gm, "Roll for Brannoch", { seed });
  await save(gm, "carouse", 1.25);
  await save(screen, "shared-screen", 0.8);
  await save(phone, "phone-turn", 1.5);
  await press(phone, "Real dice");
  await save(phone, "phone-real-dice", 1.5);
  await press(phone, "Real dice");
  await press(gm, "Last orders");
  await press(gm, "Morning", { seed: 1 });

  await press(gm, "Settings");
  await gm.getByLabel("Parchment").check();
  await press(gm, "Bar");
  await press(gm, /^whiskey/);
  for (const seed of [11, 12, 13]) await press(gm, "A round of whiskey", { seed });
  await save(gm, "bar", 1.25);
});
