import { statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { createCampaign } from "../dist/library/index.js";
import { LAPTOP, launchChromium } from "../scripts/chromium.mjs";
import { median, timed } from "./support/measure.mjs";

const FILE = "dist/smallhours.html";
const ROUNDS = 11;

async function backupAfter(entries) {
  const campaign = await createCampaign();
  await campaign.run("sample-party");
  for (let seed = 1; seed < entries; seed++) await campaign.run("check", { hero: "Pip", what: "stealth" }, { seed });
  return Buffer.from((await campaign.backup()).text);
}

/** In the page: the milliseconds from a tap until the clock shows its result. */
function tapToShown() {
  return new Promise((done) => {
    const start = performance.now();
    const changes = { subtree: true, characterData: true, childList: true };
    new MutationObserver(() => done(performance.now() - start)).observe(document.querySelector(".clock"), changes);
    [...document.querySelectorAll("button")].findLast(({ textContent }) => textContent === "+1 hour").click();
  });
}

/** In the page: the milliseconds from the start of loading until the campaign is on show. */
function noteOpening() {
  window.opened = new Promise((done) => {
    const look = () => document.querySelector(".clock") && done(performance.now());
    new MutationObserver(look).observe(document, { subtree: true, childList: true });
  });
}

async function sitting(browser, entries) {
  const buffer = await backupAfter(entries);
  const page = await browser.newPage({ ...LAPTOP, offline: true, reducedMotion: "reduce" });
  await page.addInitScript(noteOpening);
  await page.goto(pathToFileURL(FILE).href);
  const restore = await timed(async () => {
    await page.locator("input[type=file]").setInputFiles({ name: "backup", mimeType: "text/plain", buffer });
    await page.evaluate(() => window.opened);
  });
  const [opens, taps] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    opens.push(await page.evaluate(() => window.opened));
    await page.waitForTimeout(200);
    taps.push(await page.evaluate(tapToShown));
  }
  await page.close();
  const method = `Chromium, from file:// with the network off; medians of ${ROUNDS}, and one restore`;
  const of = `${entries.toLocaleString("en")} entries`;
  return [
    { work: `Open the file on a campaign of ${of}`, ours: median(opens), unit: "ms", method },
    { work: `A tap, stored and shown, at ${of}`, ours: median(taps), unit: "ms", method },
    { work: `Restore a backup of ${of}`, ours: restore, unit: "ms", method },
  ];
}

export default async function offline() {
  const kilobytes = statSync(FILE).size / 1000;
  const size = {
    work: "The offline file",
    ours: kilobytes,
    unit: "kB",
    reach: "within 1.2 MB",
    met: kilobytes <= 1200,
  };
  const browser = await launchChromium();
  try {
    return [
      { ...size, method: "Its size on disk" },
      ...(await sitting(browser, 100)),
      ...(await sitting(browser, 20_000)),
    ];
  } finally {
    await browser.close();
  }
}
