import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export function p99Of(values) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * 0.99) - 1];
}

/** Microseconds of the processor, between two of `process.resourceUsage()`. */
export function cpuBetween(before, after) {
  return after.userCPUTime + after.systemCPUTime - before.userCPUTime - before.systemCPUTime;
}

/** Milliseconds that `work` takes. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Runs `work` with a folder that goes when it is done. */
export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), "smallhours-bench-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
