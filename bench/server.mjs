// The server against boardgame.io, on the same toy game: each device in turn throws a d20 and adds it to its score.
import { boardgameIo, smallHours } from "./support/dart-tables.mjs";
import { cpuBetween, inScratchFolder, median, p99Of, timed } from "./support/measure.mjs";
import { installBoardgameIo } from "./support/peers.mjs";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 1);
const ONE_TABLE = { devices: 10, actions: 500, warmUps: 2 };
const CLUB = { tables: 50, warmUpTables: 35, devices: 5, actions: 100 };

const METHOD = `Each server is a process of its own, driven over loopback by the same bare WebSocket client. A table makes its next throw once every device has heard of the last. ${ROUNDS > 1 ? `The median of ${ROUNDS} rounds, taken in turn, each on a fresh server` : "One round; BENCH_ROUNDS=5 gives the median of five"}. One table is measured early, while Node is still compiling. Then a club plays to warm up, another club is measured, and one table is measured again. Ours runs as shipped: it checks keys and heroes, builds each device's own view, and syncs SQLite's write-ahead log to disk before any device hears. boardgame.io 0.50 checks its lobby's credentials; FlatFile rewrites the match's state and its whole log as two files, tells the devices first, and never syncs.`;

async function play(table, actions) {
  const times = [];
  for (let turn = 0; turn < actions; turn++) times.push(await timed(() => table.play(turn)));
  return times;
}

async function playClub(server, size) {
  const tables = [];
  while (tables.length < size) tables.push(await server.seat(CLUB.devices));
  const before = await server.usage();
  const elapsed = await timed(() => Promise.all(tables.map((each) => play(each, CLUB.actions))));
  const actions = size * CLUB.actions;
  return { rate: (actions * 1000) / elapsed, cpu: cpuBetween(before, await server.usage()) / actions };
}

async function measure(server) {
  const { devices, actions, warmUps } = ONE_TABLE;
  try {
    for (let each = 0; each < warmUps; each++) await play(await server.seat(devices), actions);
    const table = await server.seat(devices);
    const times = await play(table, actions);
    await playClub(server, CLUB.warmUpTables);
    const club = await playClub(server, CLUB.tables);
    const later = await play(await server.seat(devices), actions);
    const bytes = table.bytes / actions / devices;
    return { p50: median(times), p99: p99Of(times), laterP99: p99Of(later), bytes, ...club };
  } finally {
    await server.stop();
  }
}

export default async function server() {
  const peer = installBoardgameIo();
  const starts = { ours: smallHours, flatFile: (folder) => boardgameIo(peer, folder), memory: () => boardgameIo(peer) };
  const runs = { ours: [], flatFile: [], memory: [] };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, start] of Object.entries(starts))
      runs[side].push(await inScratchFolder(async (folder) => measure(await start(folder))));
  }

  const row = (work, figure, unit, side, reach, meets) => {
    const [ours, theirs] = [runs.ours, runs[side]].map((each) => median(each.map((run) => run[figure])));
    const peerName = side === "memory" ? "boardgame.io in memory" : "boardgame.io with FlatFile";
    return { work, ours, peer: theirs, peerName, unit, reach, met: meets?.(ours / theirs), method: METHOD };
  };
  const one = `One table of ${ONE_TABLE.devices} devices, ${ONE_TABLE.actions} throws`;
  const club = `${CLUB.tables} tables of ${CLUB.devices} devices, ${CLUB.actions} throws each`;
  return [
    row(`${one}, p99 after 1,000 throws`, "p99", "ms", "flatFile", "half the p99", (ratio) => ratio <= 0.5),
    row(`${one}, p99 after 10,000 throws`, "laterP99", "ms", "flatFile", "half the p99", (ratio) => ratio <= 0.5),
    row(`${one}, median`, "p50", "ms", "flatFile"),
    row("Sent to each device for a throw", "bytes", "bytes", "flatFile"),
    row(club, "rate", "actions/s", "flatFile", "2× the actions a second", (ratio) => ratio >= 2),
    row(`${club}, the peer storing nothing`, "rate", "actions/s", "memory", "as many", (ratio) => ratio >= 1),
    row("Processor time for one of those", "cpu", "µs", "memory"),
  ];
}
