// A pastime as a GM writes it. It is data, and part of the save format.

import {
  type Formula,
  formatRange,
  type PastimeStep,
  parseRange,
  type Row,
  slugOf,
  type Table,
  type Wordings,
} from "../../kernel/index.ts";
import type { Values } from "../steps/reckon.ts";
import { stepsOfRow } from "../tables/row-effects.ts";

export const PASTIME_VERSION = 1;

export const PASTIME_LIMITS = {
  pastimes: 100,
  characters: 200_000,
  name: 60,
  asks: 8,
  tables: 12,
  rows: 200,
  options: 12,
  text: 2000,
  days: 3600,
} as const;

export type Tier = { readonly id: string; readonly label?: string; readonly values?: Values };

/** Something that is asked for before play. Formulas read it as `@name`. A `default` that starts with @ is a value's name. */
export type PastimeAsk = { readonly name: string; readonly label?: string; readonly default?: string | number } & (
  | { readonly kind: "tier"; readonly tiers: readonly Tier[] }
  | { readonly kind: "number"; readonly min: Formula; readonly max: Formula }
  /** By default, any skill or ability. */
  | { readonly kind: "skill"; readonly from?: readonly string[] }
  | { readonly kind: "words" }
  /** Another hero, or the bonus of somebody else. */
  | { readonly kind: "rival" }
);

export type PastimeRow = {
  /** `7`, `1-3`, `10+`, `2 or less`. */
  readonly range: string | number;
  readonly text: Wordings;
  readonly title?: string;
  /** In a secret table, what the players are told instead. */
  readonly cover?: Wordings;
  readonly steps?: readonly PastimeStep[];
};

export type PastimeTable = {
  readonly name: string;
  readonly dice: string;
  readonly secret?: boolean;
  readonly credit?: string;
  readonly rows: readonly PastimeRow[];
};

export type Pastime = {
  /** The version of this form. */
  readonly pastime: typeof PASTIME_VERSION;
  readonly id: string;
  readonly name: string;
  /** A few words for its tile. */
  readonly tagline?: string;
  readonly about?: string;
  readonly credit?: string;
  /** One of the app's pictures, by name. */
  readonly picture?: string;
  /** The games in which players are offered it until the GM says otherwise. By default, all. */
  readonly offeredIn?: readonly string[];
  readonly asks?: readonly PastimeAsk[];
  /** `a night`, or days, as `5 days` or `@days days`. By default, no time. */
  readonly takes?: string;
  /** They add up. It is paid first, and a hero who cannot pay is refused. */
  readonly cost?: { readonly each?: Formula; readonly daily?: Formula; readonly shared?: Formula };
  /** Taken once, by the first hero, before anyone's `steps`. The values that they set are everyone's. */
  readonly party?: readonly PastimeStep[];
  readonly steps: readonly PastimeStep[];
  /** What `outcome` steps can name, in the order of the odds' chart. */
  readonly outcomes?: readonly { readonly id: string | number; readonly label?: string }[];
  /** What best play makes the most of, at the end. By default, `@gold - @owed`. */
  readonly best?: Formula;
  readonly tables?: readonly PastimeTable[];
};

export const A_NIGHT = "a night";

/** Finishes "It takes". */
export function describeTakes({ takes = "no time" }: Pick<Pastime, "takes">): string {
  return takes.includes("@") ? "as long as you choose" : takes;
}

function rowOf({ range, text, title, cover, steps }: PastimeRow): Row {
  const [first = "", ...wordings] = [text].flat();
  const { min = null, max = null } = parseRange(String(range)) ?? {};
  return { min, max, text: first, wordings, title, covers: cover === undefined ? cover : [cover].flat(), steps };
}

const made = new WeakMap<Pastime, readonly Table[]>();

/** Its tables as they are rolled. */
export function tablesOf(pastime: Pastime): readonly Table[] {
  const tables =
    made.get(pastime) ??
    (pastime.tables ?? []).map(({ rows, ...table }) => ({
      ...table,
      id: `${pastime.id}-${slugOf(table.name)}`,
      rows: rows.map(rowOf),
    }));
  made.set(pastime, tables);
  return tables;
}

/** A campaign's table as a pastime holds one. A row's `rule` is code, and is left behind. */
export function asPastimeTable({
  name,
  dice,
  secret,
  credit,
  rows,
}: Pick<Table, "name" | "dice" | "secret" | "credit" | "rows">): PastimeTable {
  const written = rows.map((row): PastimeRow => {
    const steps = stepsOfRow(row);
    const text = row.wordings?.length ? [row.text, ...row.wordings] : row.text;
    return {
      range: formatRange(row),
      text,
      title: row.title,
      cover: row.covers,
      steps: steps.length > 0 ? steps : undefined,
    };
  });
  return { name, dice, secret, credit, rows: written };
}
