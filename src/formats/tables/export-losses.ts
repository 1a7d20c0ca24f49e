// What a table has that other programs have no place for.
import { counted, fillIn, parseRowText, type Row, type Table } from "../../kernel/index.ts";

export interface TableText {
  readonly text: string;
  /** What the file does not hold, each as a phrase. */
  readonly dropped: readonly string[];
}

const EXTRAS: readonly (readonly [string, (row: Row) => unknown])[] = [
  ["the effects", ({ effects, steps }) => effects?.length || steps?.length],
  ["the rules that Small Hours plays", ({ rule }) => rule],
  ["what players are told instead", ({ covers }) => covers?.length],
  ["the other wordings", ({ wordings }) => wordings?.length],
  ["the titles", ({ title }) => title],
];

/** "the effects (3 rows)", or nothing where no row has any. */
export function lossIn(rows: readonly Row[], what: string, has: (row: Row, index: number) => unknown): string[] {
  const count = rows.filter(has).length;
  return count > 0 ? [`${what} (${counted(count, "row")})`] : [];
}

export function droppedFrom(table: Table, kept: readonly "credit"[] = []): string[] {
  return [
    ...(table.credit && !kept.includes("credit") ? ["the credit"] : []),
    ...EXTRAS.flatMap(([what, has]) => lossIn(table.rows, what, has)),
  ];
}

/** The markup that no other tabletop plays. */
export function wordsOnly(rows: readonly Row[]): string[] {
  const chooses = ({ text }: Row): boolean => parseRowText(text).some(({ kind }) => kind === "choice");
  return [
    ...lossIn(rows, "the rolling of inline choices, which stay as words", chooses),
    ...lossIn(rows, "the filling in of {hero}", ({ text }) => fillIn(text, "", false) !== text),
  ];
}
