// The worst that players and screens can ask of a server, and the longest that each holds its event loop.
import { fork } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocket } from "ws";
import { createCampaign, restoreCampaign } from "../dist/library/index.js";
import { sqliteShelf } from "../dist/library/sqlite.js";
import { inScratchFolder, timed } from "./support/measure.mjs";

const ENTRIES = 18_000;
const HEROES = Array.from({ length: 8 }, (_, index) => `Hero ${index}`);
const MOST_MS = 50;

const METHOD = `The server as shipped, in a process of its own, over loopback, with ${HEROES.length} heroes of level 20 and ${ENTRIES.toLocaleString("en")} entries. Each row's requests are sent all at once, while the GM rolls every 20 ms. A timer in the server notes the longest gap between its ticks, less any time that other programs had the processor.`;

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const run = (command, input) => ["act", { act: { do: "run", command, input } }];
const odds = (question, input) => ["odds", { question, input }];
const reroll = (notation) => run("reroll", { hero: HEROES[0], notation, boon: true });
const both = (notation) => [odds("dice", { notation }), odds("dice", { notation, boosted: true })];
const HOLES = [`d10000*100+d100${"+1".repeat(90)}`, `d10000*100${"+1".repeat(90)}`, "d1000*d1000", "d223*d223"];

/** What each of so many pages sends. A player holds the first hero, and each stranger is a new device. */
const WORST = [
  ["Boosted rerolls of multiplied dice", "player", 1, () => HOLES.map(reroll)],
  ["Boosted rerolls that never land", "player", 1, () => times(20, () => reroll("1000d10000kl1"))],
  ["The same, in many pools", "player", 1, () => times(20, () => reroll(times(18, () => "9d9999kl1").join("+")))],
  ["Odds of multiplied dice", "screen", 1, () => [...HOLES, "d10000*10+d10", "d440*d440*9999"].flatMap(both)],
  ["Odds of 200,000 totals", "screen", 1, () => ["20d10000", "0-1000d200", "d10000*9999+d19"].flatMap(both)],
  ["Odds that pass the limit of work", "screen", 1, () => ["10d10000+10d10000", "1000d400kh400"].flatMap(both)],
  [
    "Odds of each pastime",
    "player",
    1,
    () => [
      odds("contest", { heroes: HEROES }),
      odds("carouse", { hero: HEROES[0] }),
      odds("drink", { hero: HEROES[0], drink: "whiskey", serving: "flask" }),
      odds("round", {}),
      odds("sleep", {}),
      odds("revel", { duration: "100y" }),
    ],
  ],
  [
    "205 odds from each of 5 pages",
    "screen",
    5,
    (page) => times(205, (each) => odds("dice", { notation: `50d${20 + page}+${each}` })),
  ],
  ["The oldest entries", "screen", 1, () => times(20, (each) => ["log", { before: 1 + each }])],
  ["The whole log", "screen", 1, () => times(20, () => ["log", { count: 1e9 }])],
  ["The whole recap", "screen", 1, () => times(20, () => ["recap", { evenings: 1e9 }])],
  ["Rolls from 90 pages", "player", 90, () => times(2, () => run("roll", { notation: "d20" }))],
  ["400 rolls of 1000d10000", "player", 1, () => times(400, () => run("roll", { notation: "1000d10000" }))],
  ["The log of those", "screen", 1, () => times(20, () => ["log", { count: 1e9 }])],
  ["Views and guides from 90 pages", "screen", 90, () => times(20, (each) => [each % 2 ? "view" : "guide", {}])],
  [
    "90 devices asking for one hero",
    "stranger",
    90,
    () => times(4, (each) => ["host", { do: each % 2 ? "leave-hero" : "take-hero", hero: HEROES[0] }]),
  ],
  ["Nested 16 kB messages from 20 pages", "player", 20, () => times(100, () => ["view", { NESTED }])],
];
const NESTED = times(15, () => JSON.parse("[".repeat(500) + "]".repeat(500)));

async function prepare(folder) {
  const campaign = await createCampaign();
  for (const name of HEROES) await campaign.run("add", { name, level: 20, con: 20, hp: "200/200", gold: 1e6 });
  for (let entry = 0; entry < ENTRIES; entry++)
    await campaign.run("roll", { notation: "2d6", hero: HEROES[entry % 8] });
  await campaign.run("grant-boons", { hero: HEROES[0], count: 10 });
  await (await restoreCampaign((await campaign.backup()).text, { shelf: sqliteShelf(folder) })).close();
}

/** `ask` gives the message that answers, whether it is a reply or a refusal, or nothing if the page is cut off. */
async function page(port, role, url, device = randomBytes(8).toString("hex")) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket/${role}`, [
    "smallhours.2",
    url.split("#key=")[1],
    device,
  ]);
  const waiting = new Map();
  let count = 0;
  socket.on("message", (data) => {
    const id = /^\{"id":(\d+)/.exec(data.subarray(0, 20))?.[1];
    waiting.get(Number(id))?.(String(data.subarray(0, 300)));
  });
  const closed = once(socket, "close");
  const ask = ([name, args]) => {
    socket.send(JSON.stringify({ id: ++count, name, args }));
    return Promise.race([new Promise((answered) => waiting.set(count, answered)), closed.then(() => "")]);
  };
  const [first] = await once(socket, "message");
  return { ask, first: String(first), close: () => [socket.close(), closed][1] };
}

/** A row whose requests are merely wrong would measure nothing. */
function checkAsked(work, answers) {
  const wrong = answers.find((text) => /"code":"(bad-|not-found|not-allowed|fault)|has no boon/.test(text));
  if (wrong) throw new Error(`${work}: ${wrong}`);
}

async function measure(server) {
  const [line] = await once(createInterface(server.stdout), "line");
  const { gmUrl, joinUrl } = JSON.parse(line);
  const { port } = new URL(gmUrl);
  const gm = await page(port, "gm", gmUrl);
  const joins = {
    player: () => page(port, "player", joinUrl, "the-first-player"),
    stranger: () => page(port, "player", joinUrl),
    screen: () => page(port, "screen", /"screenUrl":"([^"]*)"/.exec(gm.first)[1]),
  };
  const holder = await joins.player();
  await holder.ask(["host", { do: "take-hero", hero: HEROES[0] }]);
  const longest = async () => {
    server.send("");
    return (await once(server, "message"))[0];
  };
  const rows = [];
  for (const [work, role, count, requestsOf] of WORST) {
    await longest();
    const pages = await Promise.all(times(count, joins[role]));
    let answers = null;
    let slowest = 0;
    Promise.all(pages.flatMap(({ ask }, index) => requestsOf(index).map(ask))).then((all) => (answers = all));
    while (!answers) {
      slowest = Math.max(slowest, await timed(() => gm.ask(run("roll", { notation: "d20" }))));
      await pause(20);
    }
    checkAsked(work, answers);
    await Promise.all(pages.map(({ close }) => close()));
    const held = await longest();
    const beside = { peer: slowest, peerName: "the GM's slowest roll meanwhile" };
    rows.push({
      work,
      ours: held,
      ...beside,
      unit: "ms",
      reach: `${MOST_MS} ms`,
      met: held <= MOST_MS,
      method: METHOD,
    });
  }
  return rows;
}

export default function stalls() {
  return inScratchFolder(async (folder) => {
    await prepare(folder);
    const server = fork("dist/cli/smallhours.cjs", ["serve", "--json", "--port", "0"], {
      execArgv: ["--import", new URL("support/stall-probe.mjs", import.meta.url).href],
      env: { ...process.env, SMALLHOURS_HOME: folder },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    });
    try {
      return await measure(server);
    } finally {
      server.kill();
      await once(server, "exit");
    }
  });
}
