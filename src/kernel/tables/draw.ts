// Which rows a roll on a table gives. Nothing is told or recorded here, so the odds draw in the same way.
import { boundsOf, parseDice, Refusal } from "../../dice/index.ts";
import type { Consequence } from "../contract/system.ts";
import type { Chance, RollAsk } from "../run/chance.ts";
import type { HeroId, Row, Table } from "../state/state.ts";
import { covers, type Range, rangesFor } from "./ranges.ts";

export const TABLE_LIMITS = {
  // What a campaign stores: the GM's tables, the rows in all of them, and the length of a name and of a row.
  tables: 1000,
  rows: 200_000,
  name: 120,
  text: 10_000,
  // What one result may take.
  depth: 50,
  rolls: 1000,
  tries: 1000,
  characters: 100_000,
} as const;

export interface Drawn<R extends Range = Row> {
  readonly total: number;
  /** What was added to the dice to make the total. */
  readonly modifier: number;
  readonly rows: readonly R[];
  /** Says so where the total ran off the table, fell in a gap or hit an overlap. */
  readonly remarks: readonly string[];
}

/** Rolls for one or more of these ranges. A total in a gap is rolled again. */
export function drawRows<R extends Range>(
  chance: Pick<Chance, "roll">,
  ranges: readonly R[],
  ask: Omit<RollAsk, "again">,
  modifier: number = 0,
): Drawn<R> {
  const remarks: string[] = [];
  const again = (rolled: number): boolean => rangesFor(ranges, rolled + modifier).length === 0;
  for (let tries = 0; tries < TABLE_LIMITS.tries; tries++) {
    const total = chance.roll({ again, ...ask }) + modifier;
    const rows = rangesFor(ranges, total);
    if (!rows[0]) {
      if (tries === 0) remarks.push(`${total} falls between rows, so it was rolled again.`);
      continue;
    }
    if (!covers(rows[0], total)) remarks.push(`${total} is off the table, so the nearest row stands.`);
    if (rows.length > 1) remarks.push(`${total} is on ${rows.length} rows, so all of them stand.`);
    return { total, modifier, rows, remarks };
  }
  const { min, max } = boundsOf(typeof ask.dice === "string" ? parseDice(ask.dice) : ask.dice);
  throw new Refusal(
    "bad-input",
    `${ask.label}: rolls from ${min + modifier} to ${max + modifier} keep landing between its rows. Fill the gap.`,
  );
}

export interface TableRoll {
  /** Those that it happens to. The first one rolls. */
  readonly heroes?: readonly HeroId[];
  /** What the rules add, which a plain table does without. `addsToTable` declares it, for the chances shown. */
  readonly modifier?: number;
  /** What the GM adds by hand, to any table. */
  readonly extra?: number;
  /** Keeps a table that is not secret itself from the players. */
  readonly secret?: boolean;
  /** Puts off the row's consequences, as until morning. Their dice are still rolled now. */
  later?(consequence: Consequence): void;
}

export function drawFrom(
  chance: Pick<Chance, "roll">,
  table: Table,
  { heroes = [], modifier = 0, extra = 0, secret }: TableRoll = {},
): Drawn {
  const ask = { key: table.id, label: table.name, dice: table.dice, hero: heroes[0], secret: secret || table.secret };
  return drawRows(chance, table.rows, ask, (table.plain ? 0 : modifier) + extra);
}
