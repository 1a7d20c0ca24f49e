// What the GM has changed in an import's preview, and what is then to be stored.

import { withOffers } from "../../../formats/effects/offers.ts";
import { folded } from "../../../kernel/index.ts";
import type { ImportPreview, TableSummary } from "../../../requests/index.ts";
import type { FoundHero, FoundTable, Pastime } from "../../../rules/index.ts";

interface Picked {
  readonly left?: boolean;
  readonly name?: string;
  readonly keepBoth?: boolean;
  /** The numbers of the offers that are accepted. */
  readonly effects?: readonly number[];
}

/** By each hero's, table's or pastime's id in the preview. */
export type Picks = Readonly<Record<string, Picked>>;

interface ToStore {
  readonly heroes: readonly FoundHero[];
  readonly tables: readonly FoundTable[];
  /** As `import-pastime` takes each, with the name of its file. */
  readonly pastimes: readonly {
    readonly source: string;
    readonly input: { readonly pastime: Pastime; readonly replace?: string; readonly keepBoth: boolean };
  }[];
}

/** One that ships gives way, and the GM's own stays, until the GM says otherwise. */
export function keepsBoth({ id, rival }: NonNullable<ImportPreview["result"]["pastime"]>, picks: Picks): boolean {
  return picks[id]?.keepBoth ?? rival?.own ?? false;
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

/** Of two tables with one name, or pastimes with one id, in different files, the later gets a number. */
export function wantedFrom(
  sources: readonly { readonly name: string; readonly reply?: ImportPreview; readonly picks: Picks }[],
  present: readonly TableSummary[],
): ToStore {
  const names = new Set<string>();
  const heroes = sources.flatMap(({ reply, picks }) =>
    (reply?.heroes ?? []).filter((_, index) => !picks[reply?.result.characters[index]?.id ?? ""]?.left),
  );
  const tables = sources.flatMap(({ reply, picks }) =>
    (reply?.result.tables ?? []).flatMap((read, index) => {
      const table = reply && withOffers(reply.tables, reply.offers, picks[read.id]?.effects ?? [])[index];
      if (!table || picks[read.id]?.left) return [];
      const { name, keepBoth } = fateOf(read, picks[read.id], present);
      const again = names.has(folded(name));
      names.add(folded(name));
      return { ...table, rename: name, keepBoth: keepBoth || again };
    }),
  );
  const ids = new Set<string>();
  const pastimes = sources.flatMap(({ name, reply, picks }) => {
    const [pastime, read] = [reply?.pastime, reply?.result.pastime];
    if (!pastime || !read || picks[read.id]?.left) return [];
    const keepBoth = keepsBoth(read, picks) || ids.has(pastime.id);
    ids.add(pastime.id);
    return { source: name, input: { pastime, keepBoth, replace: keepBoth ? undefined : read.rival?.id } };
  });
  return { heroes, tables, pastimes };
}
