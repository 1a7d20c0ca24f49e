import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createCampaign, openCampaign, restoreCampaign } from "../dist/library/index.js";
import { sqliteShelf } from "../dist/library/sqlite.js";
import { inScratchFolder, median, timed } from "./support/measure.mjs";

const PEOPLE = 5000;
const YEARS = 10;
/** Enough to take in one of the snapshots that are kept for good. */
const ACTIONS = 1024;
const OPENINGS = 21;
const TOWNS = ["Oxby", "Highgate", "Saltmouth", "Underwell"];

let seed = 0;

async function play(campaign, command, input = {}) {
  let { waiting } = await campaign.run(command, input, { seed: seed++ });
  while (waiting[0]) ({ waiting } = await campaign.answer(waiting[0].options[0], { seed: seed++ }));
}

const entriesOf = (campaign) => campaign.view().story.at(-1).number;

/** A night out and the fortnight after it. No to-do is ever ticked off, no debt paid and nobody forgotten. */
async function fortnight(campaign) {
  await play(campaign, "carouse");
  await play(campaign, "wait", { duration: "13d" });
}

async function backupAfter(name, years, people) {
  const campaign = await createCampaign({ name });
  await campaign.run("sample-party");
  for (let night = 0; night === 0 || night < years * 26; night++) {
    if (night % 13 === 0) await play(campaign, "town", { name: TOWNS[(night / 13) % TOWNS.length] });
    await fortnight(campaign);
  }
  for (let count = (await campaign.people()).total; count < people; count++)
    await campaign.run("npc", { name: `Citizen ${count}`, role: "cooper", story: "Owes a boat, and wants it back." });
  return (await campaign.backup()).text;
}

const kilobytesIn = (folder) =>
  readdirSync(folder).reduce((sum, file) => sum + statSync(join(folder, file)).size, 0) / 1000;

async function firstView({ shelf, name }) {
  let campaign = null;
  let kilobytes = 0;
  const opening = await timed(async () => {
    campaign = await openCampaign({ shelf, name });
  });
  const viewing = await timed(() => {
    kilobytes = JSON.stringify(campaign.view()).length / 1000;
  });
  const search = await timed(() => Promise.all([campaign.town(), campaign.people({ search: "cooper" })]));
  await campaign.close();
  return { opening, viewing, kilobytes, search };
}

/** Plays on in both campaigns by turns, so that a busy machine slows them alike. */
async function playOn(sides) {
  const runs = [];
  for (const side of sides) {
    const before = kilobytesIn(side.folder);
    const campaign = await openCampaign(side);
    runs.push({ side, before, campaign, first: entriesOf(campaign), actions: 0, times: [] });
  }
  while (runs.some(({ actions }) => actions < ACTIONS)) {
    for (const run of runs.filter(({ actions }) => actions < ACTIONS)) {
      const time = await timed(() => fortnight(run.campaign));
      const actions = entriesOf(run.campaign) - run.first;
      run.times.push(time / (actions - run.actions));
      run.actions = actions;
    }
  }
  for (const { campaign } of runs) await campaign.close();
  return runs.map(({ side, before, actions, times }) => ({
    action: median(times),
    growth: (kilobytesIn(side.folder) - before) / actions,
  }));
}

export default () =>
  inScratchFolder(async (scratch) => {
    const sides = [];
    for (const [name, years, people] of [
      ["Old", YEARS, PEOPLE],
      ["New", 0, 0],
    ]) {
      const folder = join(scratch, name);
      const shelf = sqliteShelf(folder);
      await (await restoreCampaign(await backupAfter(name, years, people), { shelf })).close();
      sides.push({ folder, shelf, name });
    }
    const rounds = [];
    for (let round = 0; round < OPENINGS; round++) rounds.push([await firstView(sides[0]), await firstView(sides[1])]);
    const played = await playOn(sides);
    const viewed = (part) => [0, 1].map((side) => median(rounds.map((round) => round[side][part])));
    const method = `${YEARS} years of a night out each fortnight in four towns, made up to ${PEOPLE.toLocaleString("en")} people by the GM's notes, against a campaign of one night. Through the library over SQLite; medians of alternating rounds.`;
    const row = (work, [ours, peer], unit, bounded = true) => ({
      work,
      ours,
      peer,
      peerName: "a new campaign",
      unit,
      method,
      ...(bounded && { reach: "at most 2×", met: ours <= 2 * peer }),
    });
    return [
      row("An action", [played[0].action, played[1].action], "ms"),
      row("The GM's first view", viewed("kilobytes"), "kB"),
      row("Making that view", viewed("viewing"), "ms"),
      row("The file's growth per action", [played[0].growth, played[1].growth], "kB"),
      row("Opening the file, which reads everybody", viewed("opening"), "ms", false),
      row("The town, and a search of its people", viewed("search"), "ms", false),
    ];
  });
