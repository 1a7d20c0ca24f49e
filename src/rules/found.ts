// What is read from a file, as the `import` command takes it.

import type { Json, Table } from "../kernel/index.ts";
import type { Character } from "./character.ts";

export interface FoundHero {
  readonly name: string;
  /** The line of the file, for a refusal to name. */
  readonly line?: number;
  /** Any of the sheet's fields, as they would be typed. */
  readonly sheet: { readonly [field: string]: Json | undefined };
}

export type FoundTable = Omit<Table, "id">;

/** What an import stored. */
export interface Imported {
  /** One that `replaces` has taken the place of a table that was there. */
  readonly tables: readonly (Table & { readonly replaces: boolean; readonly problems: readonly string[] })[];
  readonly characters: readonly Character[];
}
