// A table while it is being edited.
import { formatDice, parseDice, quote } from "../../../dice/index.ts";
import {
  type Addition,
  folded,
  formatRange,
  parseRange,
  type Range,
  type Row,
  rowChances,
  tableProblems,
} from "../../../kernel/index.ts";
import type { FoundTable } from "../../../rules/index.ts";

export interface DraftRow extends Omit<Row, "min" | "max"> {
  readonly key: number;
  /** The range as typed, and as read if it makes sense. */
  readonly label: string;
  readonly range: Range | undefined;
}

export interface TableDraft extends Omit<FoundTable, "rows"> {
  readonly rows: readonly DraftRow[];
  /** Of the saved table that it began from. */
  readonly revision?: string;
}

function draftRow({ min, max, ...row }: Row, key: number): DraftRow {
  return { ...row, key, label: formatRange({ min, max }), range: { min, max } };
}

export function draftOf(table: FoundTable & Pick<TableDraft, "revision">): TableDraft {
  const { name, dice, secret, plain, credit, revision, rows } = table;
  return { name, dice, secret, plain, credit, revision, rows: rows.map(draftRow) };
}

export const BLANK_TABLE: TableDraft = draftOf({
  name: "",
  dice: "1d6",
  secret: false,
  rows: [1, 2, 3, 4, 5, 6].map((face) => ({ min: face, max: face, text: "" })),
});

/** With one more row, on the number after the last row's. */
export function withNewRow(draft: TableDraft): TableDraft {
  const next = (draft.rows.at(-1)?.range?.max ?? draft.rows.length) + 1;
  const key = draft.rows.reduce((most, row) => Math.max(most, row.key), 0) + 1;
  return { ...draft, rows: [...draft.rows, draftRow({ min: next, max: next, text: "" }, key)] };
}

export function withRow(draft: TableDraft, key: number, change: Partial<DraftRow>): TableDraft {
  const range = change.label === undefined ? {} : { range: parseRange(change.label) };
  return { ...draft, rows: draft.rows.map((row) => (row.key === key ? { ...row, ...change, ...range } : row)) };
}

export interface Survey {
  /** By the rows' keys. */
  readonly chances: ReadonlyMap<number, number>;
  readonly problems: readonly string[];
  /** What has to be mended before it can be saved. */
  readonly faults: readonly string[];
}

/** `names` are those of the tables that a row could roll, and `modifier` is the one to give the chances for. */
export function surveyOf(
  { name, dice, rows, plain }: TableDraft,
  names: readonly string[],
  modifier: number,
  addition?: Addition,
): Survey {
  const faults = rows.flatMap(({ range, label }, index) =>
    range ? [] : `Row ${index + 1}: ${quote(label)} is not a roll or a range. Try 7, 3-5 or 10+.`,
  );
  const ranged = rows.flatMap(({ range, key, text }) => (range ? { ...range, key, text } : []));
  const known = new Set([name, ...names].map(folded));
  try {
    const table = { dice: formatDice(parseDice(dice)), rows: ranged, plain };
    const chances = rowChances(table.dice, ranged, modifier) ?? [];
    return {
      chances: new Map(chances.map((chance, index) => [ranged[index]?.key ?? -1, chance])),
      problems:
        ranged.length > 0 ? tableProblems(table, { findTable: (each) => known.has(folded(each)) }, addition) : [],
      faults,
    };
  } catch (refusal) {
    return { chances: new Map(), problems: [], faults: [(refusal as Error).message, ...faults] };
  }
}

export function tableOf({ rows, revision: _revision, ...table }: TableDraft): unknown {
  return { ...table, rows: rows.map(({ key: _key, label: _label, range, ...row }) => ({ ...range, ...row })) };
}
