// A file is made aside and then moved into place, so that nobody meets half of one.
import { linkSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Windows will not move or replace a file while a virus scanner or another reader has it open, which is seldom long. */
const PAUSES_MS = process.platform === "win32" ? [5, 10, 20, 40, 80, 160, 320, 640] : [];

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";

/** A name for a file that is being made, beside where it will go. */
export function draftIn(folder: string): string {
  return join(folder, `.draft-${process.pid}-${Math.random().toString(36).slice(2)}`);
}

/** Replaces whatever is there. */
export function moveOver(draft: string, file: string, pauses: readonly number[] = PAUSES_MS): void {
  try {
    renameSync(draft, file);
  } catch (error) {
    const [pause, ...longer] = pauses;
    if (pause === undefined || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error))) throw error;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    moveOver(draft, file, longer);
  }
}

/** Fails with EEXIST rather than replace anything. The draft may remain. */
export function placeAsNew(draft: string, file: string): void {
  try {
    linkSync(draft, file);
  } catch {
    // FAT and exFAT have no links. There the name is claimed first, and holds an empty file for an instant.
    writeFileSync(file, "", { flag: "wx" });
    try {
      moveOver(draft, file);
    } catch (error) {
      rmSync(file);
      throw error;
    }
  }
}

/** A draft that will not go is only litter, and must not turn what has succeeded into a failure. */
export function discard(draft: string): void {
  try {
    rmSync(draft, { force: true, recursive: true, maxRetries: 3 });
  } catch {
    // It is hidden, and nothing reads it.
  }
}
