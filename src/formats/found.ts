// What every reader gives, and how it says no.
import { Refusal } from "../dice/index.ts";
import type { FoundHero, FoundTable, Pastime } from "../rules/index.ts";

export interface Found {
  readonly heroes: readonly FoundHero[];
  readonly tables: readonly FoundTable[];
  /** A file that holds a pastime holds nothing else. */
  readonly pastime?: Pastime;
  /** What was guessed or left out, for the GM to check. */
  readonly notes: readonly string[];
}

/** Something read from a file, with the line on which it starts. */
export interface Located {
  readonly line: number;
}

export function unreadable(cause: string, line?: number): Refusal {
  return new Refusal("bad-input", `${line === undefined ? "" : `Line ${line}: `}${cause}\nNothing was imported.`);
}

/** The number of the line that holds this place in the text. */
export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < index; at = text.indexOf("\n", at + 1)) line++;
  return line;
}
