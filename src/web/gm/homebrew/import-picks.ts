// What the GM has changed in an import's preview, and what is then to be stored.

import { folded } from "../../../kernel/index.ts";
import type { ImportPreview, TableSummary } from "../../../requests/index.ts";
import type { FoundHero, FoundTable } from "../../../rules/index.ts";

interface Picked {
  readonly left?: boolean;
  readonly name?: string;
  readonly keepBoth?: boolean;
}

/** By each hero's or table's id in the preview. */
export type Picks = Readonly<Record<string, Picked>>;

export interface Wanted {
  readonly heroes: readonly FoundHero[];
  readonly tables: readonly FoundTable[];
}

/** Only a table that came under the name of one of the GM's replaces it unasked. One renamed onto it does not. */
export function fateOf(
  read: ImportPreview["result"]["tables"][number],
  pick: Picked | undefined,
  present: readonly TableSummary[],
): { readonly name: string; readonly rival?: TableSummary; readonly keepBoth: boolean } {
  const name = pick?.name?.trim() || read.name;
  const renamed = folded(name) !== folded(read.name);
  const rival = present.find((each) => folded(each.name) === folded(name) && each.name !== each.original);
  return { name, rival, keepBoth: rival ? (pick?.keepBoth ?? renamed) : renamed };
}

/** Of two tables with one name in different files, the later gets a number. */
export function wantedFrom(
  sources: readonly { readonly reply?: ImportPreview; readonly picks: Picks }[],
  present: readonly TableSummary[],
): Wanted {
  const names = new Set<string>();
  const heroes = sources.flatMap(({ reply, picks }) =>
    (reply?.heroes ?? []).filter((_, index) => !picks[reply?.result.characters[index]?.id ?? ""]?.left),
  );
  const tables = sources.flatMap(({ reply, picks }) =>
    (reply?.result.tables ?? []).flatMap((read, index) => {
      const table = reply?.tables[index];
      if (!table || picks[read.id]?.left) return [];
      const { name, keepBoth } = fateOf(read, picks[read.id], present);
      const again = names.has(folded(name));
      names.add(folded(name));
      return { ...table, rename: name, keepBoth: keepBoth || again };
    }),
  );
  return { heroes, tables };
}
