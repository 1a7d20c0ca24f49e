// A table as it was laid out in some text, and the last steps that make it one to store.

import { quote } from "../../dice/index.ts";
import { copyName, folded, type Range, TABLE_LIMITS } from "../../kernel/index.ts";
import type { FoundTable } from "../../rules/index.ts";
import { type Found, type Located, unreadable } from "../found.ts";
import type { Reading, Readings } from "../readings.ts";
import { legible, tidy } from "../text/plain-text.ts";
import { diceFor, diceIn, diceOfLength } from "./table-dice.ts";

export interface RoughRow extends Range, Located {
  /** The range as it was written. */
  readonly label: string;
  readonly text: string;
}

export interface RoughTable extends Located {
  readonly title?: string;
  /** The header over its results. */
  readonly column?: string;
  /** The dice that its header names. */
  readonly dice: readonly string[];
  readonly rows: readonly RoughRow[];
  /** Its rows had no numbers, and were given them. */
  readonly unnumbered?: boolean;
  /** Whether it says of itself that it is to be rolled on. */
  readonly sure: boolean;
  readonly secret?: boolean;
  readonly notes: readonly string[];
  /** The doubts that its layout raised. */
  readonly readings?: readonly Reading[];
}

/** A table with its name, and the titles and prose around it, which may speak of its dice. */
export interface NamedTable extends RoughTable {
  readonly name: string;
  /** Nobody gave it that name, so another table of the name is not an older self. */
  readonly untitled: boolean;
  readonly nearby: readonly string[];
}

/** What programs call a file, and people a table, for want of a name. */
const NO_NAME =
  /^(?:(?:untitled|new|text|document|spreadsheet|sheet|book|roll|random|tables?|data|export|download|paste|results?)|[^\p{L}])*$/iu;

/** The first of the `titles` that there is. Failing those, the table is called after its column. */
export function nameFrom(
  titles: readonly (string | undefined)[],
  column?: string,
): Pick<NamedTable, "name" | "untitled"> {
  const title = titles.find(Boolean);
  return {
    name: title || column || "Pasted table",
    untitled: !title || (/\p{L}/u.test(title) && NO_NAME.test(title.slice(0, 200))),
  };
}

/** Rows that have no numbers of their own, each as likely as its weight. */
export function numbered(
  items: readonly (Located & { readonly text: string; readonly weight?: number })[],
): RoughRow[] {
  let top = 0;
  return items.map(({ text, line, weight = 1 }) => {
    top += weight;
    return { min: top - weight + 1, max: top, label: "", text, line };
  });
}

/** Whether the second range starts where the first ends, going up or down. */
export function follows(first: Range | undefined, second: Range | undefined): boolean {
  if (!first || !second) return false;
  return (first.max !== null && second.min === first.max + 1) || (first.min !== null && second.max === first.min - 1);
}

/** A d10's `0` and a d100's `00` are its top face, wherever the table puts them. */
function withZeroesOnTop(rows: readonly RoughRow[], dice: readonly string[]): readonly RoughRow[] {
  const zero = rows.find(({ min, label }) => min === 0 && label.startsWith("0"));
  if (!zero || zero.max === null) return rows;
  const { max, label } = zero;
  const others = rows.filter((row) => row !== zero);
  const top = others.reduce((most, row) => Math.max(most, row.max ?? Number.POSITIVE_INFINITY), 0);
  const instead = (...ranges: Range[]): RoughRow[] =>
    rows.flatMap((row) => (row === zero ? ranges.map((range) => ({ ...row, ...range })) : row));
  if (label.startsWith("00") && top === max - 1) return instead({ min: max, max: 100 });
  if (label.startsWith("00") && top === 99) return instead({ min: 1, max }, { min: 100, max: 100 });
  const last = max === 0 && zero === rows.at(-1) && zero.line >= (rows[0]?.line ?? 0) && rows[0]?.min === 1;
  const face = (top === 9 || top === 99) && dice.every((each) => each === `1d${top + 1}`);
  return last && face ? instead({ min: top + 1, max: top + 1 }) : rows;
}

export function rowText(raw: string, line?: number): string {
  const text = legible(tidy(raw), line) || "—";
  if (text.length <= TABLE_LIMITS.text) return text;
  throw unreadable(`The row ${quote(text)} is over the limit of 10,000 characters. Shorten it.`, line);
}

/** A heading that is too long for a name is cut at a word. */
export function tableName(raw: string, line?: number): string {
  const name = legible(tidy(raw), line);
  const room = TABLE_LIMITS.name - 1;
  if (name.length <= TABLE_LIMITS.name) return name || "Table";
  return `${name.slice(0, room).replace(/ \S*$|\p{Cs}$/u, "")}…`;
}

function finishTable(rough: NamedTable): FoundTable {
  if (!rough.rows.some(({ text }) => text.trim()))
    throw unreadable("This table has rolls, but no results beside them.", rough.line);
  const { unnumbered, nearby, secret, untitled } = rough;
  // Eleven plain lines under "2d6" run from 2 to 12.
  const plain = unnumbered && rough.rows.at(-1)?.max === rough.rows.length;
  const own = plain ? diceOfLength([rough.column ?? "", ...nearby].flatMap(diceIn), rough.rows.length) : undefined;
  const rows = own
    ? rough.rows.map((row, index) => ({ ...row, min: own.min + index, max: own.min + index }))
    : withZeroesOnTop(rough.rows, rough.dice);
  return {
    name: tableName(rough.name, rough.line),
    dice: own?.dice ?? diceFor(rows, rough.dice, unnumbered ? [] : nearby),
    rows: rows.map(({ min, max, text, line }) => ({ min, max, text: rowText(text, line) })),
    ...(secret && { secret }),
    ...(untitled && { keepBoth: true }),
  };
}

export function finished(roughs: readonly NamedTable[], readings: Readings): Found {
  for (const reading of roughs.flatMap((rough) => rough.readings ?? [])) readings.raise(reading);
  const tables = roughs.map(finishTable);
  const notes = roughs.flatMap(({ notes, unnumbered }, index) =>
    unnumbered ? [...notes, `${tables[index]?.name} had no numbers, so its rows were numbered in order.`] : notes,
  );
  return { heroes: [], tables, notes };
}

/** "Weather", then "Weather 2". */
export function toldApart<T extends { readonly name: string }>(tables: readonly T[]): T[] {
  const taken = new Set(tables.map(({ name }) => folded(name)));
  const seen = new Map<string, number>();
  return tables.map((table) => {
    let copy = (seen.get(folded(table.name)) ?? 0) + 1;
    while (copy > 1 && taken.has(folded(copyName(table.name, copy)))) copy++;
    seen.set(folded(table.name), copy);
    return copy === 1 ? table : { ...table, name: copyName(table.name, copy) };
  });
}

export function leftOut(text: string, line: number): string {
  return `Line ${line} is not a row, and was left out: ${quote(text)}.`;
}
