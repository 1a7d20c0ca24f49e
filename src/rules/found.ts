// What is read from a file, as the `import` command takes it.

import { Refusal } from "../dice/index.ts";
import type { Json, Table } from "../kernel/index.ts";
import type { Character } from "./character.ts";

export interface FoundHero {
  readonly name: string;
  /** The line of the file, for a refusal to name. */
  readonly line?: number;
  /** The id of the game that the file says it is for. */
  readonly game?: string;
  /** Any of the sheet's fields, as they would be typed. */
  readonly sheet: { readonly [field: string]: Json | undefined };
  /** For the abilities of which the file has no score. */
  readonly modifiers?: { readonly [ability: string]: string };
}

export interface FoundTable extends Omit<Table, "id"> {
  /** If its name is taken, it gets a number and the other table stays. Otherwise it takes the place of the GM's. */
  readonly keepBoth?: boolean;
  /** What to call it instead. The tables that come with it go on rolling it. */
  readonly rename?: string;
}

/** What an import stored. */
export interface Imported {
  /** One that `replaces` has taken the place of a table that was there. */
  readonly tables: readonly (Table & { readonly replaces: boolean; readonly problems: readonly string[] })[];
  readonly characters: readonly Character[];
  readonly pastime?: {
    readonly id: string;
    readonly name: string;
    readonly replaces: boolean;
    /** The one that had its id. If that is the GM's `own` work, it is replaced only on their word. */
    readonly rival?: { readonly id: string; readonly name: string; readonly own: boolean };
  };
  /** What was guessed or left out, for the GM to check. */
  readonly notes: readonly string[];
}

export function listIn(raw: unknown, noun: string, most: number): unknown[] {
  if (!Array.isArray(raw)) throw new Refusal("bad-input", `The ${noun} must be a list.`);
  if (raw.length <= most) return raw;
  throw new Refusal("too-large", `That has ${raw.length} ${noun}, and a campaign holds up to ${most}. Import fewer.`);
}
