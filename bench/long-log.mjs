import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createCampaign, openCampaign, restoreCampaign } from "../dist/library/index.js";
import { sqliteShelf } from "../dist/library/sqlite.js";
import { inScratchFolder, median, timed } from "./support/measure.mjs";

const ENTRIES = 50_000;
const ROUNDS = 101;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

async function heapUsed() {
  await new Promise(setImmediate);
  collectGarbage();
  return process.memoryUsage().heapUsed / 1000;
}

const WEEK = [
  ["carouse"],
  ["check", { hero: "Pip", what: "stealth" }],
  ["edit", { hero: "Wren", hp: "3" }],
  ["sleep"],
  ["revel", { duration: "1w" }],
];

/** Plays week after week. The GM keeps up with the notebook, so that the log is all that grows. */
async function backupAfter(entries) {
  const campaign = await createCampaign({ name: `${entries} entries` });
  await campaign.run("sample-party");
  let seed = 0;
  while (campaign.view().story.at(-1).number < entries) {
    for (const [command, input] of WEEK) {
      let { waiting } = await campaign.run(command, input, { seed: seed++ });
      while (waiting[0]) ({ waiting } = await campaign.answer(waiting[0].options[0], { seed: seed++ }));
    }
    const { todos, secrets } = campaign.view().gm;
    for (const { id } of todos) await campaign.run("done", { todo: id });
    for (const { id } of (await campaign.town()).debts) await campaign.run("debt", { debt: id, gp: 0 });
    for (const { id } of (await campaign.people()).people) await campaign.run("forget", { name: String(id) });
    if (secrets.length > 0) await campaign.run("reveal", { all: true });
  }
  return (await campaign.backup()).text;
}

async function sitting(shelf, name) {
  let campaign = null;
  const times = {
    open: await timed(async () => {
      campaign = await openCampaign({ shelf, name });
    }),
    act: await timed(() => campaign.run("wait", { duration: "1m" })),
    undo: await timed(() => campaign.undo()),
  };
  await campaign.close();
  return { ...times, all: times.open + times.act + times.undo };
}

async function footprint(shelf, name) {
  const heaps = [];
  let view = 0;
  for (let round = 0; round < 9; round++) {
    let campaign = await openCampaign({ shelf, name });
    view = JSON.stringify(campaign.view()).length / 1000;
    const whileOpen = await heapUsed();
    await campaign.close();
    campaign = null;
    heaps.push(whileOpen - (await heapUsed()));
  }
  return { heap: median(heaps), view };
}

export default () =>
  inScratchFolder(async (folder) => {
    const shelf = sqliteShelf(folder);
    const names = [];
    for (const entries of [ENTRIES, 100, 1]) {
      const campaign = await restoreCampaign(await backupAfter(entries), { shelf });
      names.push(campaign.view().name);
      await campaign.close();
    }
    const [long, short, fresh] = names;
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push([await sitting(shelf, long), await sitting(shelf, fresh)]);
    const sizes = [await footprint(shelf, long), await footprint(shelf, short)];
    const row = (work, ours, peer, peerName, unit, method) => ({
      work,
      ours,
      peer,
      peerName,
      unit,
      method,
      reach: "at most 2×",
      met: ours <= 2 * peer,
    });
    const timing = `Through the library over SQLite, each action synced; the median of ${ROUNDS} alternating rounds. The log is weeks of carousing, sleep and revels.`;
    const sizing = "Against a campaign of 100 entries, whose view is already full.";
    return [
      ...Object.entries({ all: "Open, act and undo", open: "Open", act: "Act", undo: "Undo" }).map(([part, work]) => {
        const [ours, peer] = [0, 1].map((side) => median(rounds.map((round) => round[side][part])));
        const measured = row(`${work} at 50,000 entries`, ours, peer, "a new campaign", "ms", timing);
        return part === "all" ? measured : { ...measured, reach: undefined };
      }),
      row("Heap held while open", sizes[0].heap, sizes[1].heap, "100 entries", "kB", sizing),
      row("The GM's whole view", sizes[0].view, sizes[1].view, "100 entries", "kB", sizing),
    ];
  });
