// Plays a few evenings in a real browser, and saves the pictures for the README and the guide. Build first.
// Scripted dice decide what happens. Seeds only pick the words, so a change of wording cannot stop it.
import { mkdirSync, writeFileSync } from "node:fs";
import { LAPTOP, PHONE, script, TV } from "./chromium.mjs";
import { withTable } from "./demo-table.mjs";

const FOLDER = "docs/images";
/** Long enough for dice to land, and for the next press not to count as a double tap. */
const SETTLE_MS = 600;
/** The saves of each round of whiskey. Brannoch has two dice, and the others a d2 after a bad failure. */
const ROUNDS = [
  [18, 18, 3, 1, 2, 2, 19],
  [4, 3, 19, 20, 2, 2],
  [19, 19, 18, 2, 1, 20],
];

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

async function pictureOfEachPage(gm) {
  await save(gm, "table", 1.25);
  await press(gm, "Make a pastime");
  await press(gm, "Several checks Count the successes");
  await save(gm, "builder", 1.25);
  await press(gm, "Table");
  await press(gm, /^Gambling/);
  await save(gm, "pastime", 1.25);
}

async function dungeonNight(gm) {
  await press(gm, "Sleep");
  await press(gm, "Put out the light", { dice: [34, 52, 81, 18], seed: 1 });
  await press(gm, "Pip's night", { dice: [5], seed: 1 });
  await save(gm, "sleep", 1.25);
  await press(gm, "Morning");
}

async function nightOut({ gm, phone, screen }) {
  await press(gm, "Carouse");
  await press(gm, "Start the night", { seed: 1 });
  await press(gm, "Roll for Brannoch", { dice: [8, 17], seed: 1 });
  await press(gm, "Roll for Brannoch", { dice: [9, 15], seed: 1 });
  await save(gm, "carouse", 1.25);
  await save(screen, "shared-screen", 0.8);
  await save(phone, "phone-turn", 1.5);
  await press(phone, "Real dice");
  await save(phone, "phone-real-dice", 1.5);
  await press(phone, "Real dice");
  await press(gm, "Last orders");
  await press(gm, "Morning", { dice: [9], seed: 1 });
}

async function downtimeAndTown(gm, cli) {
  await cli("downtime", "10d");
  await cli("plan", "Brannoch", "pit-fight", "--times", "2");
  await cli("plan", "Isolde", "mingle");
  await cli("plan", "Isolde", "work", "--with", "days=5,skill=performance");
  await cli("plan", "Pip", "gamble", "--with", "stake=50");
  await cli("plan", "Pip", "recuperate");
  await press(gm, "Downtime");
  await save(gm, "downtime", 1.25);
  await cli("end-downtime");

  await cli("play", "spree", "Wren", "--dice", "1,3,7", "--seed", "2");
  await cli("carouse", "Isolde", "--dice", "8,20,1,7,17", "--choose", "stop", "--seed", "3");
  await press(gm, "Town");
  await save(gm, "town", 1.25);
}

async function roundsAtTheBar(gm) {
  await press(gm, "Settings");
  await gm.getByLabel("Parchment").check();
  await press(gm, "Bar");
  await press(gm, /^whiskey/);
  for (const dice of ROUNDS) await press(gm, "A round of whiskey", { dice });
  await save(gm, "bar", 1.25);
}

mkdirSync(FOLDER, { recursive: true });
await withTable([["new", "The Drowned Lantern", "--sample"]], async ({ gmUrl, joinUrl, open, cli }) => {
  const gm = await open(gmUrl, LAPTOP);
  await press(gm, "Invite");
  const screen = await open(await gm.getByRole("link", { name: /shared screen/ }).getAttribute("href"), TV);
  await press(gm, "Close");
  const phone = await open(joinUrl, PHONE);
  await save(phone, "phone-join", 1.5);
  await press(phone, "Brannoch");

  await pictureOfEachPage(gm);
  await dungeonNight(gm);
  await cli("wait", "evening");
  await nightOut({ gm, phone, screen });
  await downtimeAndTown(gm, cli);
  await roundsAtTheBar(gm);
});
