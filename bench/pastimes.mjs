import { execFileSync } from "node:child_process";
import { median } from "./support/measure.mjs";

const ROUNDS = 3;
const MOST = 50;
const METHOD = `The first question that a new process asks, loading the odds' code included; the median of ${ROUNDS} processes.`;

const ASKED = {
  spree: "size=city",
  feast: "tier=3",
  mingle: "among=nobles",
  gamble: "stake=100",
  "pit-fight": {},
  work: "days=360",
  research: "topic=wells,books=6",
  recuperate: {},
  train: "subject=Elvish,days=360",
};

const ONCE = `
  import { createCampaign } from ${JSON.stringify(new URL("../dist/library/index.js", import.meta.url).href)};
  const campaign = await createCampaign();
  await campaign.run("add", { name: "Ada", gold: 1500, level: 5, hp: "38", hitDie: 12, luck: 2 });
  for (const name of ["Bo", "Cy", "Di"]) await campaign.run("add", { name });
  const start = performance.now();
  await campaign.odds("play", { ...JSON.parse(process.argv[1]), heroes: ["Ada"] });
  console.log(performance.now() - start);`;

function cold(input) {
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", ONCE, JSON.stringify(input)]));
}

export default async () =>
  Object.entries(ASKED).map(([pastime, wishes]) => {
    const ours = median(Array.from({ length: ROUNDS }, () => cold({ pastime, with: wishes })));
    return {
      work: `The odds of ${pastime}`,
      ours,
      unit: "ms",
      reach: `at most ${MOST} ms`,
      met: ours <= MOST,
      method: METHOD,
    };
  });
