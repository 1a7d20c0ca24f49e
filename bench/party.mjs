// How a night's cost grows with the party, and a revel's with its length.
import { createCampaign, restoreCampaign } from "../dist/library/index.js";
import { median } from "./support/measure.mjs";

const PARTIES = [8, 50, 200];
const SEEDS = 15;
const NIGHTS = [
  ["A long rest", "rest", { length: "long" }],
  ["Sleep in a dungeon", "sleep", {}],
];
const method = `Through the library, in memory, with every hero at 14 of 30 HP; the median of ${SEEDS} seeds, after as many to warm up. In a dungeon, one event in twenty has every other sleeper save, so the lines told grow faster than the party.`;

async function backupOf(heroes, game) {
  const campaign = await createCampaign({ game });
  for (let number = 1; number <= heroes; number++)
    await campaign.run("add", { name: `Hero ${number}`, level: 3, hp: "14/30" });
  return (await campaign.backup()).text;
}

async function measure(backup, command, input) {
  const runs = [];
  for (let seed = 0; seed < 2 * SEEDS; seed++) {
    const campaign = await restoreCampaign(backup);
    const start = performance.now();
    const { lines } = await campaign.run(command, input, { seed, choices: Array(100).fill("spare") });
    runs.push({ ms: performance.now() - start, lines: lines.length });
  }
  const warm = runs.slice(SEEDS);
  return { ms: median(warm.map(({ ms }) => ms)), perLine: median(warm.map(({ ms, lines }) => (1000 * ms) / lines)) };
}

export default async () => {
  const rows = [];
  for (const heroes of PARTIES) {
    const backup = await backupOf(heroes, "5e");
    for (const [name, command, input] of NIGHTS) {
      const { ms, perLine } = await measure(backup, command, input);
      rows.push({ work: `${name}, ${heroes} heroes`, ours: ms, unit: "ms", method });
      rows.push({ work: "The same, for each line told", ours: perLine, unit: "µs", method });
    }
  }
  const backup = await backupOf(8, "osr");
  for (const duration of ["1mo", "100y"]) {
    const { ms } = await measure(backup, "revel", { duration });
    rows.push({ work: `An old-school revel of ${duration}, 8 heroes`, ours: ms, unit: "ms", method });
  }
  return rows;
};
