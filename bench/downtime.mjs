// A year of downtime for eight heroes, with every day of it planned.
import { createCampaign, restoreCampaign } from "../dist/library/index.js";
import { median, timed } from "./support/measure.mjs";

const NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"];
const DAYS = 365;
const SEEDS = 5;
/** Each with the days that it takes. */
const THINGS = [
  ["work", "days=30,skill=athletics", 30],
  ["gamble", "stake=20", 5],
  ["mingle", "among=commoners", 5],
  ["revel", "duration=1w", 7],
  ["pit-fight", undefined, 5],
  ["train", "subject=Elvish,days=30", 30],
  ["research", "topic=the old well,books=0", 5],
  ["feast", "tier=0", 1],
];
const YEARS = [
  ["A year of downtime for eight heroes, of eight kinds in turn", THINGS],
  ["The same with five-day pastimes alone", THINGS.filter(([, , days]) => days === 5)],
];
const method = `Through the library, in memory, from the tap to the stored result; the median of ${SEEDS} seeds, after one to warm up.`;

export async function plannedYear(things = THINGS) {
  const campaign = await createCampaign({ game: "5e" });
  for (const name of NAMES) await campaign.run("add", { name, level: 5, gold: 5000 });
  await campaign.run("downtime", { duration: `${DAYS}d` });
  for (const [first, hero] of NAMES.entries()) {
    for (let left = DAYS, turn = first; left >= 5; turn++) {
      const [pastime, wishes, days] = things[turn % things.length];
      if (days > left) continue;
      await campaign.run("plan", { hero, pastime, with: wishes });
      left -= days;
    }
  }
  return campaign;
}

/** Any question gets its last answer, which turns a reroll down. */
export async function letPass(campaign, seed) {
  let { waiting } = await campaign.run("pass-time", {}, { seed });
  for (let step = 1; waiting.length > 0; step++)
    ({ waiting } = await campaign.answer(waiting[0].options.at(-1), { seed: seed + 1000 * step }));
}

export default async () => {
  const rows = [];
  for (const [work, things] of YEARS) {
    const { text } = await (await plannedYear(things)).backup();
    const runs = [];
    for (let seed = 0; seed <= SEEDS; seed++) {
      const campaign = await restoreCampaign(text);
      runs.push(await timed(() => letPass(campaign, seed)));
    }
    const ours = median(runs.slice(1));
    rows.push({ work, ours, unit: "ms", reach: "under 1 s", met: ours < 1000, method });
  }
  return rows;
};
