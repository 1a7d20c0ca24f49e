// Plays the load of server-many.mjs against one server, as a process of its own. It answers with the figures.
import { fork } from "node:child_process";
import { once } from "node:events";
import { constants, setPriority } from "node:os";
import { setTimeout as pause } from "node:timers/promises";
import { boardgameIo, smallHours } from "./dart-tables.mjs";
import { cpuBetween, inScratchFolder, median, p99Of } from "./measure.mjs";

const { TABLES, DEVICES, EVERY_MS, WARM_UP_MS, SECONDS, peer } = JSON.parse(process.argv[2]);
const SEATED_AT_ONCE = 8;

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
  const gm = fork(new URL("heavy-gm.mjs", import.meta.url), { execArgv: [] });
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

const start = (folder) => (peer ? boardgameIo(peer, folder) : smallHours(folder, true));
process.send(await inScratchFolder(async (folder) => measure(await start(folder))), () => process.exit());
