// One `serve --open` with 1,000 GMs playing, against boardgame.io on the same load. BENCH_SECONDS lengthens the play.
import { fork } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { boardgameIo, smallHours } from "./support/dart-tables.mjs";
import { cpuBetween, inScratchFolder, median, p99Of } from "./support/measure.mjs";
import { installBoardgameIo } from "./support/peers.mjs";

const [TABLES, DEVICES, EVERY_MS] = [1000, 5, 2000];
const SECONDS = Number(process.env.BENCH_SECONDS ?? 8);
const SEATED_AT_ONCE = 8;
const WARM_UP_MS = 2 * EVERY_MS;

const METHOD = `${TABLES.toLocaleString("en")} tables of ${DEVICES} devices play the darts of the server benchmark, over loopback. Each of ours is a GM of its own, who came in by Start, and each device pings every 4 s as a page does. A table throws every ${EVERY_MS / 1000} s, at a moment of its own, and a throw is timed until all its devices have heard. ${SECONDS} s are measured, after ${WARM_UP_MS / 1000} s of the same. Memory is the server's peak resident set. Play then goes on while one more GM imports 100,000 rows and backs them up, and another restores that backup; those two are moved to side processes, as any GM would be.`;

async function seatAll(server) {
  const tables = [];
  const seatSome = async () => {
    for (let each = 0; each < TABLES / SEATED_AT_ONCE; each++) tables.push(await server.seat(DEVICES));
  };
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, seatSome));
  return tables;
}

/** Keeps every table playing. `during` gives the times of the throws that were begun while its work lasted. */
function keepPlaying(tables) {
  const start = performance.now();
  let [begun, playing] = [[], true];
  const played = Promise.all(
    tables.map(async (table) => {
      const first = start + Math.random() * EVERY_MS;
      for (let turn = 0; playing; turn++) {
        // A table that is kept waiting past its next moment has that counted too.
        const late = Math.max(0, performance.now() - first - turn * EVERY_MS);
        await pause(Math.max(0, first + turn * EVERY_MS - performance.now()));
        const sent = performance.now() - late;
        const heard = table.play(turn).then(() => performance.now() - sent);
        begun.push(heard);
        await heard;
      }
    }),
  );
  return {
    async during(work) {
      begun = [];
      await Promise.race([work(), played]);
      return Promise.all(begun.splice(0));
    },
    stop() {
      playing = false;
      return played;
    },
  };
}

async function heavyJobs(server, play) {
  const gm = fork(new URL("support/heavy-gm.mjs", import.meta.url));
  setPriority(gm.pid, constants.priority.PRIORITY_LOW);
  const answer = async () => {
    const [sent] = await Promise.race([once(gm, "message"), once(gm, "exit").then(() => [])]);
    if (sent === undefined) throw new Error("The heavy GM failed.");
    return sent;
  };
  try {
    await answer();
    const jobs = {};
    for (const job of ["import", "restore"]) {
      const link = await server.newGm();
      const done = answer();
      gm.send({ job, link });
      jobs[job] = { times: await play.during(() => done), characters: await done };
    }
    return jobs;
  } finally {
    gm.kill();
  }
}

async function measure(server) {
  try {
    const play = keepPlaying(await seatAll(server));
    await pause(WARM_UP_MS);
    const before = await server.usage();
    const times = await play.during(() => pause(SECONDS * 1000));
    const after = await server.usage();
    const jobs = server.newGm && (await heavyJobs(server, play));
    await play.stop();
    const megabytes = (await server.usage()).maxRSS / 1024;
    const cpu = cpuBetween(before, after) / times.length;
    return { p99: p99Of(times), p50: median(times), megabytes, cpu, jobs };
  } finally {
    await server.stop();
  }
}

export default async function serverMany() {
  const installed = installBoardgameIo();
  const ours = await inScratchFolder(async (folder) => measure(await smallHours(folder, true)));
  const peer = await inScratchFolder(async (folder) => measure(await boardgameIo(installed, folder)));
  const row = (work, figure, unit, reach, met) => {
    return { work, ours: ours[figure], peer: peer[figure], peerName: "boardgame.io with FlatFile", unit, reach, met };
  };
  const meanwhile = (work, { times, characters }) => ({
    work: `The others' p99 while one GM ${work} (${Math.round(characters / 2 ** 20)} MB, ${times.length} throws)`,
    ours: p99Of(times),
    peer: ours.p99,
    peerName: "before",
    unit: "ms",
    reach: "less than 50 ms more",
    met: p99Of(times) - ours.p99 < 50,
  });
  return [
    row("Memory", "megabytes", "MB", "under 1 GB", ours.megabytes < 1000),
    row("p99", "p99", "ms", "half the p99", ours.p99 <= peer.p99 / 2),
    row("Median", "p50", "ms"),
    row("Processor time for a throw", "cpu", "µs"),
    meanwhile("imports 100,000 rows", ours.jobs.import),
    meanwhile("restores a backup", ours.jobs.restore),
  ].map((each) => ({ ...each, method: METHOD }));
}
