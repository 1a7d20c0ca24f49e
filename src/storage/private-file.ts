import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { discard, draftIn, moveOver } from "./drafts.ts";
import { explain } from "./sqlite-errors.ts";

/** Replaces a small file, whole or not at all. Only its owner can read it. */
export function writePrivate(file: string, text: string): void {
  const draft = draftIn(dirname(file));
  try {
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, text, { mode: 0o600, flush: true });
    moveOver(draft, file);
  } catch (error) {
    discard(draft);
    throw explain(error, file);
  }
}

export function readIfThere(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch (error) {
    if (/ENOENT|ENOTDIR/.test(String(error))) return undefined;
    throw explain(error, file);
  }
}
