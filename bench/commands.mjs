// Every command that can be typed, through each interface, with an ordinary and an absurd party.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { createCampaign, restoreCampaign } from "../dist/library/index.js";
import { sqliteShelf } from "../dist/library/sqlite.js";
import { CASES } from "./support/command-cases.mjs";
import { smallHours } from "./support/dart-tables.mjs";
import { inScratchFolder, median, timed } from "./support/measure.mjs";

const PARTIES = [4, 80];
const seed = 1;

/** A backup in which the command is ready to run, and its command line. */
async function prepare({ game, command, input, before }, heroes) {
  const campaign = await createCampaign({ game });
  for (let number = 1; number <= heroes; number++)
    await campaign.run("add", { name: `Hero ${number}`, level: 3, hp: "14/30" });
  for (const [id, given, options] of before) await campaign.run(id, given, { seed, ...options });
  const { fields } = (await campaign.guide()).flatMap(({ commands }) => commands).find(({ id }) => id === command);
  const words = fields.flatMap(({ name, positional, kind }) => {
    if (input[name] === undefined) return [];
    return [...(positional ? [] : [`--${name}`]), ...(kind === "switch" ? [] : [input[name]].flat().map(String))];
  });
  return { backup: (await campaign.backup()).text, command, input, words };
}

function interfaces(folder, gm) {
  const shelf = sqliteShelf(join(folder, "files"));
  const env = { ...process.env, SMALLHOURS_HOME: join(folder, "files") };
  return {
    async Library({ backup, command, input }) {
      const campaign = await restoreCampaign(backup, { shelf });
      return timed(() => campaign.run(command, input, { seed })).finally(() => campaign.close());
    },
    async "Command line"({ backup, command, words }) {
      await (await restoreCampaign(backup, { shelf })).close();
      const args = ["dist/cli/smallhours.cjs", command, ...words, "--seed", String(seed)];
      return timed(() => promisify(execFile)(process.execPath, args, { env, maxBuffer: 1 << 28 }));
    },
    async Server({ backup, command, input }) {
      await gm.ask("host", { do: "restore", backup });
      return timed(() => gm.ask("act", { act: { do: "run", command, input }, options: { seed, paced: false } }));
    },
  };
}

export default () =>
  inScratchFolder(async (folder) => {
    const server = await smallHours(join(folder, "server"));
    const method = `${CASES.length} commands, each run once on a campaign made ready for it and played on to its end or first question. Every action is synced to disk. The command line is timed from spawn to exit, and the server from a GM's socket to its reply.`;
    const rows = [];
    try {
      const ways = interfaces(folder, await server.gm());
      for (const heroes of PARTIES) {
        const ready = [];
        for (const each of CASES) ready.push({ ...(await prepare(each, heroes)), game: each.game });
        for (const [way, time] of Object.entries(ways)) {
          const times = [];
          for (const each of ready) times.push({ ...each, ms: await time(each) });
          const [slowest] = times.toSorted((a, b) => b.ms - a.ms);
          const work = `${way}, ${heroes} in the party`;
          rows.push({ work: `${work}, the median`, ours: median(times.map(({ ms }) => ms)), unit: "ms", method });
          rows.push({
            work: `${work}, the slowest (${slowest.game} ${slowest.command})`,
            ours: slowest.ms,
            unit: "ms",
            method,
          });
        }
      }
    } finally {
      await server.stop();
    }
    return rows;
  });
