// A campaign that uses the builder's saves, pastimes, the town and downtime, to be played again at a server.
import { onTestFinished, vi } from "vitest";
import { standInDiscord, webhook } from "./discord.ts";
import { serveOpenBy } from "./open-server.ts";
import { connect, openTable } from "./page.ts";
import { draft } from "./pastimes.ts";
import { attempt } from "./random-play.ts";
import { serve } from "./server.ts";
import { sit } from "./table.ts";

const HEROES = { Ada: { gold: 90, luck: 2 }, Bo: { gold: 30 } };

/** `hidden` is in every part of it that players are not to see. */
export function heist(hidden) {
  return draft({
    id: "heist",
    name: "A heist",
    takes: "2 days",
    steps: [
      { meet: "fence", tie: "friend" },
      { check: "stealth", dc: 12, pass: [{ gold: "2d6" }], fail: [{ owe: "3d6" }] },
      { table: "Loot" },
      { secret: `The prize is ${hidden}.` },
      { todo: `Think about ${hidden}.` },
      { later: "3 days", label: `Word gets out about ${hidden}`, steps: [{ say: "{person} leaves town." }] },
    ],
    tables: [{ name: "Loot", dice: "1d2", secret: true, rows: [{ range: "1-2", text: hidden, cover: "A box." }] }],
  });
}

/** Commands with their input. The third item names a player who could give that one. */
export function season(number, hidden = "a forgery") {
  return [
    ["save-pastime", { pastime: heist(hidden) }],
    ["town", { name: number % 2 ? "Highgate" : "Oxby" }],
    ["edit", { hero: "Ada", gold: 90 }, "Ada"],
    ["play", { pastime: "heist", heroes: ["Ada", "Bo"] }],
    ["carouse", {}],
    ["wait", { duration: "2w" }],
    ["set", { key: "downtime.upkeep", value: "3" }],
    ["downtime", { duration: "12d" }],
    ["plan", { hero: "Ada", pastime: "mingle" }, "Ada"],
    ["plan", { hero: "Ada", pastime: "heist" }, "Ada"],
    ["plan", { hero: "Ada", pastime: "gamble", with: "stake=40" }, "Ada"],
    ["plan", { hero: "Bo", pastime: "revel", with: "duration=1w" }],
    ["plan-for", { heroes: ["Bo"] }],
    ["pass-time", { step: true }],
    ["pass-time", {}],
    ["owe", { hero: "Ada", gp: 5 }],
    ["edit", { hero: "Ada", gold: 20 }, "Ada"],
    ["pay", { hero: "Ada" }, "Ada"],
  ];
}

/** Plays seasons in memory. Each step is an act with its options, and the view that it left. */
export async function rehearse(seasons) {
  const table = await sit({ heroes: HEROES });
  const steps = [];
  const take = async (act) => {
    const options = { seed: steps.length, paced: false };
    if (await attempt(table, act, options)) steps.push({ act, options, left: gistOf(table.view()) });
  };
  for (const [command, input] of Array.from({ length: seasons }, (_, number) => season(number)).flat()) {
    await take({ do: "run", command, input });
    for (let [asked] = table.view().waiting; asked; [asked] = table.view().waiting)
      await take({ do: "answer", value: asked.options[0] });
  }
  return { table, steps };
}

export function gistOf({ clock, characters, panels, waiting, timeline, gm: { todos, npcs, secrets } }) {
  const asked = waiting.map(({ prompt }) => prompt);
  return JSON.parse(JSON.stringify({ clock, characters, panels, asked, timeline, todos, npcs, secrets }));
}

/** Each gives a server and its GM's link. `command` is what starts the program, and is read at each start. */
const SERVERS = {
  serve: async (command) => {
    const server = await serve({ command });
    return { server, gmUrl: server.gmUrl };
  },
  "serve --open": async (command) => {
    const server = await serveOpenBy(command);
    return { server, gmUrl: `${server.url}#key=${(await server.tapStart()).key}` };
  },
};

export const WAYS_TO_SERVE = Object.keys(SERVERS);

/** The table that `rehearse` begins with, at a server that posts to a stand-in for Discord. */
export async function servedTable(way, command = undefined) {
  const discord = await standInDiscord();
  vi.stubEnv("SMALLHOURS_DISCORD_API", discord.api);
  onTestFinished(() => void vi.unstubAllEnvs());
  const { server, gmUrl } = await SERVERS[way](command);
  const { gm } = await openTable({ port: server.port, gmUrl }, { name: "Test", heroes: HEROES });
  await gm.host({ do: "use-discord", webhook: webhook() });
  const comeBack = () => connect(server, "gm", gmUrl);
  return { server, gmUrl, discord, comeBack };
}
