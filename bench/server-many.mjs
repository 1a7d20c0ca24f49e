// One `serve --open` with 1,000 GMs playing, against boardgame.io on the same load. BENCH_SECONDS lengthens the play.
import { fork } from "node:child_process";
import { once } from "node:events";
import { p99Of } from "./support/measure.mjs";
import { installBoardgameIo } from "./support/peers.mjs";

const [TABLES, DEVICES, EVERY_MS] = [1000, 5, 2000];
const SECONDS = Number(process.env.BENCH_SECONDS ?? 8);
/** The p99 turns on full collections, and a shorter run holds one or none of each server's, by chance. */
const SECONDS_FOR_P99 = 60;
const WARM_UP_MS = 2 * EVERY_MS;

const METHOD = `${TABLES.toLocaleString("en")} tables of ${DEVICES} devices play the darts of the server benchmark, over loopback. Each of ours is a GM of its own, who came in by Start, and a device pings after 4 s without news, as a page does. A table throws every ${EVERY_MS / 1000} s, at a moment of its own, and a throw is timed until all its devices have heard. ${SECONDS} s are measured, after ${WARM_UP_MS / 1000} s of the same. Memory is the server's peak resident set. Play then goes on while one more GM imports 100,000 rows and backs them up, and another restores that backup; those two are moved to side processes, as any GM would be.`;

/**
 * For the process that plays the devices, and never for a server. Its own full collections would delay over one throw
 * in a hundred, and so be the p99 of whichever server it timed.
 */
const NO_FULL_COLLECTIONS = ["--initial-old-space-size=1500", "--no-memory-reducer"];

/** Against ours, or against the peer that is installed there. */
async function measure(peer) {
  const load = JSON.stringify({ TABLES, DEVICES, EVERY_MS, WARM_UP_MS, SECONDS, peer });
  const devices = fork(new URL("support/many-tables.mjs", import.meta.url), [load], { execArgv: NO_FULL_COLLECTIONS });
  const [figures] = await Promise.race([once(devices, "message"), once(devices, "exit").then(() => [])]);
  if (!figures) throw new Error("The tables could not be played.");
  return figures;
}

export default async function serverMany() {
  const installed = installBoardgameIo();
  const ours = await measure();
  const peer = await measure(installed);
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
    SECONDS < SECONDS_FOR_P99
      ? row(`p99, which is judged only with BENCH_SECONDS=${SECONDS_FOR_P99} or more`, "p99", "ms")
      : row("p99", "p99", "ms", "half the p99", ours.p99 <= peer.p99 / 2),
    row("Median", "p50", "ms"),
    row("Processor time for a throw", "cpu", "µs"),
    meanwhile("imports 100,000 rows", ours.jobs.import),
    meanwhile("restores a backup", ours.jobs.restore),
  ].map((each) => ({ ...each, method: METHOD }));
}
