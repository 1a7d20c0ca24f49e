import { createCampaign } from "../dist/library/index.js";
import { median, timed } from "./support/measure.mjs";

const ROUNDS = 9;
const METHOD = `Through the library, with code loaded and no result kept; the median of ${ROUNDS} runs.`;
const BASELINE = `${METHOD} icepool's figure is a stated baseline, from an earlier run on a machine of this kind, and was not measured here.`;

/** Eight heroes, no two alike. The last four are far tougher than most tables have. */
const EIGHT = Array.from({ length: 8 }, (_, index) => ({
  name: `Hero ${index + 1}`,
  level: 2 + 2 * index,
  con: 10 + index,
  hp: `${16 + 17 * index}`,
  hitDie: [6, 8, 10, 12][index % 4],
  conSave: index,
  luck: index % 3,
  poison: index % 4 === 3 ? "resistant" : "none",
}));
const VARIANTS = ["drinking.risingDc", "drinking.liver"];

async function partyOf(game, heroes, variants = []) {
  const campaign = await createCampaign({ game });
  for (const { conSave, poison, ...hero } of heroes)
    await campaign.run("add", game === "4e" ? hero : { ...hero, conSave, poison });
  for (const key of variants) await campaign.run("set", { key, value: "on" });
  return campaign;
}

/** Any action empties the kept results. The first run, which loads and compiles the code, is not counted. */
async function milliseconds(campaign, work) {
  const times = [];
  for (let round = 0; round <= ROUNDS; round++) {
    await campaign.run("roll", { notation: "d2" });
    times.push(await timed(work));
  }
  return median(times.slice(1));
}

export default async () => {
  const one = await partyOf("5e", [{ name: "Ada", con: 14, hp: "30" }]);
  const [fifth, varied, fourth] = [
    await partyOf("5e", EIGHT),
    await partyOf("5e", EIGHT, VARIANTS),
    await partyOf("4e", EIGHT),
  ];
  const rows = [];
  const time = (campaign, question, input) => milliseconds(campaign, () => campaign.odds(question, input));

  for (const [work, question, input, baseline, share] of [
    ["100d6", "dice", { notation: "100d6" }, 104, 10],
    ["20d20kh10", "dice", { notation: "20d20kh10" }, 51, 10],
    ["A carousing turn, stopping first", "carouse", { hero: "Ada", policy: "first" }, 23, 2],
  ]) {
    const ours = await time(one, question, input);
    const reach = `1/${share} of icepool 2.2's ${baseline} ms`;
    rows.push({ work, ours, unit: "ms", reach, met: ours <= baseline / share, method: BASELINE });
  }

  const stopFirst = () => time(one, "carouse", { hero: "Ada", policy: "first" });
  for (let warming = 0; warming < 3; warming++) await stopFirst();
  const warm = await stopFirst();
  const work = "The same turn after 40 runs, when it has been optimised";
  rows.push({ ...rows.at(-1), work, ours: warm, met: warm <= 23 / 2 });

  for (const [work, campaign, question, input, most] of [
    ["The best carousing play", one, "carouse", { hero: "Ada" }, 250],
    ["5e contest of eight, ale", fifth, "contest", { drink: "ale" }, 250],
    ["5e contest of eight, whiskey", fifth, "contest", { drink: "whiskey" }, 250],
    ["5e contest of eight, ale, rising DC and liver damage", varied, "contest", { drink: "ale" }, 250],
    ["4e contest of eight, ale", fourth, "contest", { drink: "ale" }, 250],
    ["4e contest of eight, firewater", fourth, "contest", { drink: "firewater" }, 250],
    ["Race of eight, 12 mugs of firewater", fourth, "race", { drink: "firewater", complexity: 5 }, 250],
    ["A tankard of ale", one, "drink", { hero: "Ada", drink: "ale", serving: "tankard" }, 50],
    ["A jug of firewater", one, "drink", { hero: "Ada", drink: "firewater", serving: "jug" }, 50],
    ["A barrel of ale, for the toughest", fifth, "drink", { hero: "Hero 8", drink: "ale", serving: "barrel" }, 50],
    ["The same with both variants", varied, "drink", { hero: "Hero 8", drink: "ale", serving: "barrel" }, 50],
    ["A 4e jug of firewater", fourth, "drink", { hero: "Hero 8", drink: "firewater", serving: "jug" }, 50],
    ["A tankard of whiskey each for eight", fifth, "round", { drink: "whiskey", serving: "tankard" }, 50],
    ["A night's sleep for eight", fifth, "sleep", {}, 50],
    ["A revel of a year", one, "revel", { duration: "1y" }, 50],
  ]) {
    const ours = await time(campaign, question, input);
    rows.push({ work, ours, unit: "ms", reach: `at most ${most} ms`, met: ours <= most, method: METHOD });
  }

  for (const notation of ["10d10000+10d10000", "1000d100kh500"]) {
    const refusal = () =>
      one.odds("dice", { notation }).then(
        () => Promise.reject(new Error(`${notation} was answered.`)),
        () => {},
      );
    const ours = await milliseconds(one, refusal);
    rows.push({
      work: `Refusing ${notation}`,
      ours,
      unit: "ms",
      reach: "within a second",
      met: ours <= 1000,
      method: METHOD,
    });
  }
  return rows;
};
