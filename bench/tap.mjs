// From a thumb on a phone's page to the frame that shows the result, beside release 0.1.0. BENCH_TAPS takes more.
import { PHONE, script } from "../scripts/chromium.mjs";
import { withTable } from "../scripts/demo-table.mjs";
import { withBarePage } from "./support/bare-page.mjs";
import { median } from "./support/measure.mjs";
import { buildRelease } from "./support/peers.mjs";

const RELEASE = { name: "0.1.0", commit: "cc61ec3" };
const TAPS = Number(process.env.BENCH_TAPS ?? 15);
/** From one of a phone's taps to its next, so that its dice have settled and it is no double tap. */
const REST_MS = 800;
const SET_UP = [["new", "Bench", "--sample"], ...["Ada", "Bo", "Cy", "Di"].map((name) => ["add", name])];
const METHOD = `Median of ${TAPS} taps, taken in turn with ${RELEASE.name}'s, in headless Chromium with its CPU slowed 4 times, for a party of eight, over loopback: from the finger lifting to the end of the frame that shows the stored result.`;

/** In the page: resolves with the time from the next lifted finger to the end of the frame that tells its result. */
function watch() {
  window.measured = new Promise((resolve) => {
    const told = () => document.querySelector('[aria-label="Just now"]')?.innerHTML;
    const before = told();
    let lifted;
    addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { once: true, capture: true });
    const watcher = new MutationObserver(() => {
      if (told() === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - lifted)));
    });
    watcher.observe(document.body, { childList: true, subtree: true, characterData: true });
  });
}

/** Only for as long as it is tapped, since a slowed page keeps a core busy. */
async function slowed(phone, work) {
  const session = await phone.context().newCDPSession(phone);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const result = await work();
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  await session.detach();
  return result;
}

/** Gives each phone's median. */
async function timeTaps(phones, name, diceFor) {
  const times = phones.map(() => []);
  for (let tap = 0; tap < TAPS; tap++) {
    for (const [index, phone] of phones.entries()) {
      await phone.waitForTimeout(REST_MS / phones.length);
      await script(phone, { dice: diceFor(tap) });
      const { x, y, width, height } = await phone.getByRole("button", { name }).boundingBox();
      const time = await slowed(phone, async () => {
        await phone.evaluate(watch);
        await phone.touchscreen.tap(x + width / 2, y + height / 2);
        return phone.evaluate(() => window.measured);
      });
      times[index].push(time);
    }
  }
  return times.map(median);
}

async function phoneAtTheBar({ joinUrl, open }) {
  const phone = await open(joinUrl, PHONE);
  for (const name of ["Brannoch", /^Bar$/, /^firewater/]) await phone.getByRole("button", { name }).press("Enter");
  return phone;
}

async function startTheNight({ gmUrl, open }) {
  const gm = await open(gmUrl, PHONE);
  await gm.getByRole("link", { name: "Carouse", exact: true }).press("Enter");
  await gm.getByRole("button", { name: "Start the night" }).press("Enter");
  await gm.getByText("has the dice").waitFor();
  await gm.close();
}

async function compare(tables, barePage) {
  const phones = await Promise.all(tables.map(phoneAtTheBar));
  const [drink, oldDrink, bare] = await timeTaps([...phones, barePage], /^Serve/, (tap) => [20, 10 + (tap % 2)]);
  await Promise.all(tables.map(startTheNight));
  const [roll, oldRoll] = await timeTaps(phones, "Roll for Brannoch", (tap) => [7, 16 + (tap % 2)]);
  const row = (work, ours, peer) => ({ work, ours, peer, peerName: RELEASE.name, unit: "ms", method: METHOD });
  const goal = (what, ours, peer) => ({
    ...row(`Tap to result on a phone: ${what}`, ours, peer),
    reach: "half",
    met: ours <= peer / 2,
  });
  return [
    goal("a drink", drink, oldDrink),
    goal("a carousing roll", roll, oldRoll),
    row("A page of one button, whose server only stores a number, against that drink", bare, oldDrink),
  ];
}

export default function measure() {
  const released = buildRelease(RELEASE.commit);
  return withTable(SET_UP, (ours) =>
    withTable(SET_UP, (theirs) => withBarePage((barePage) => compare([ours, theirs], barePage)), released),
  );
}
