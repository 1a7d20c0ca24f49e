import { pathToFileURL } from "node:url";
import { LAPTOP, launchChromium } from "../scripts/chromium.mjs";
import { withTable } from "../scripts/demo-table.mjs";
import { median } from "./support/measure.mjs";

const ROUNDS = 9;
const GOAL_MS = 100;
/** The first has the most checks to weigh, and the second the most steps to draw. */
const COPIES = ["Gambling", "A spree"];

/** In the page: the milliseconds from typing a cost until odds that count it are on show. */
function typedToOdds(cost) {
  return new Promise((done) => {
    const box = document.querySelector("[aria-label='Cost for each hero']");
    const shown = () => document.querySelector(".prospects:not(.stale)")?.textContent.includes(`cost of ${cost} `);
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      if (!shown()) return;
      watcher.disconnect();
      done(performance.now() - start);
    });
    watcher.observe(document.body, { subtree: true, characterData: true, childList: true, attributes: true });
    box.value = cost;
    box.dispatchEvent(new Event("input"));
  });
}

async function edits(page, where) {
  const press = (name) => page.getByRole("button", { name, exact: true }).first().press("Enter");
  const figures = [];
  await page.locator(".clock").waitFor();
  for (const name of COPIES) {
    await page.evaluate(() => location.assign("#build"));
    await press(`Copy ${name}`);
    await page.locator(".prospects").waitFor();
    for (const folded of await page.getByRole("button", { name: /^Show its/ }).elementHandles())
      await folded.press("Enter");
    const times = [];
    for (let cost = 1; cost <= ROUNDS; cost++) {
      await page.waitForTimeout(100);
      times.push(await page.evaluate(typedToOdds, cost));
    }
    const ours = median(times);
    figures.push({
      work: `An edit to new odds, in a copy of ${name}, ${where}`,
      ...{ ours, unit: "ms", reach: `under ${GOAL_MS} ms`, met: ours < GOAL_MS },
      method: `Chromium, with every row on show; from a key to the new odds in the page, median of ${ROUNDS}`,
    });
  }
  return figures;
}

export default async function builder() {
  const figures = [];
  await withTable([["new", "Bench", "--sample"]], async ({ gmUrl, open }) => {
    figures.push(...(await edits(await open(gmUrl, LAPTOP), "served")));
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ ...LAPTOP, offline: true });
    await page.goto(pathToFileURL("dist/smallhours.html").href);
    await page.getByRole("button", { name: "Start with the sample party" }).press("Enter");
    return [...figures, ...(await edits(page, "in the offline file"))];
  } finally {
    await browser.close();
  }
}
