// Which of a grid's columns are rolls, and the table that each makes.
import { quote } from "../../dice/index.ts";
import { unreadable } from "../found.ts";
import { DATE, DESCRIPTIVE, filled, type GridRow, rangeIn, widthOf } from "./cells.ts";
import { follows, leftOut, numbered, type RoughRow, type RoughTable } from "./rough-table.ts";
import { labelled, unwrapped } from "./row-label.ts";
import { diceIn, namesRoll } from "./table-dice.ts";

/** In the first column these head the roll, and in any other how many appear. */
const COUNT = /^(no|nr|number|#)/i;
const WEIGHT = /^weight(ing)?$/i;
const NOTHING = /^[-–—]*$/;

/** The cells of one result as one text. A column is named where its header says more than "Description". */
function resultOf(cells: readonly string[], header: readonly string[]): string {
  const named = header.slice(1).some((name) => !DESCRIPTIVE.test(name));
  const parts = cells.flatMap((cell, column) => {
    if (cell === "" || (column > 0 && NOTHING.test(cell))) return [];
    return named && !DESCRIPTIVE.test(header[column] ?? "") ? `${header[column]}: ${cell}` : cell;
  });
  const joint = (part: string, index: number): string =>
    /[.!?:]$/.test(part) ? " " : index === 0 && !named ? ": " : "; ";
  return parts.map((part, index) => (index < parts.length - 1 ? part + joint(part, index) : part)).join("");
}

/** Whether a column holds what the dice show. The further right it is, the more it has to look the part. */
function isRollColumn(name: string, body: readonly GridRow[], column: number, isLast: boolean): boolean {
  if (WEIGHT.test(name)) return false;
  const whole = body.filter((row) => filled(row).length > 1);
  const cells = (whole.length > 0 || !name ? whole : body)
    .map((row) => row.cells[column] ?? "")
    .filter((cell) => !NOTHING.test(cell));
  const ranges = cells.flatMap((cell) => rangeIn(cell) ?? []);
  if (column === 0) {
    const mangled = cells.some((cell) => DATE.test(cell));
    return namesRoll(name)
      ? ranges.length > 0 || mangled
      : ranges.length * 2 > cells.length || (mangled && ranges.length > 0);
  }
  if (isLast && rangeIn(whole[0]?.cells[0])) return false;
  const steps = ranges.filter((range, index) => follows(ranges[index - 1], range)).length + 1;
  if (namesRoll(name) && !COUNT.test(name)) return ranges.length * 2 > cells.length && steps * 2 > ranges.length;
  return steps === cells.length && ranges.some(({ min, max }) => min !== max);
}

/** There are several where tables stand side by side, or share their results. */
export function rollColumns(header: readonly string[], body: readonly GridRow[]): number[] {
  const width = widthOf(body);
  return Array.from({ length: width }, (_, column) => column).filter((column) =>
    isRollColumn(header[column] ?? "", body, column, column === width - 1),
  );
}

function badRoll(cell: string, line: number): Error {
  const remedy = DATE.test(cell)
    ? "A spreadsheet has probably turned a range into a date: format that column as text, and type it again."
    : "Write it as 7, 3-5, 10+ or 2 or less.";
  return unreadable(`${quote(cell)} is not a roll or a range. ${remedy}`, line);
}

/** A row that has lost its roll looks just like the rest of a long one. */
function joinedOn([first, ...others]: readonly number[]): string {
  const more = others.length > 0 ? ` So ${others.length > 1 ? "were" : "was"} ${others.length} more.` : "";
  return `Line ${first} has no roll, and was taken for the rest of the row above.${more}`;
}

/** Reads one roll column with the results from `from` up to `to`. */
export function columnTable(
  header: readonly string[],
  body: readonly GridRow[],
  roll: number,
  from: number,
  to?: number,
): RoughTable {
  const names = header.slice(from, to);
  const rows: (Omit<RoughRow, "text"> & { lines: string[] })[] = [];
  const notes: string[] = [];
  const joined: number[] = [];
  const sure = namesRoll(header[roll] ?? "");
  const last = body.findLastIndex(({ cells }) => rangeIn(cells[roll]) ?? labelled(cells[roll] ?? ""));
  const shared = from > roll + 1 || (roll > 0 && from === roll + 1 && rangeIn(body[0]?.cells[roll - 1]) !== undefined);
  for (const [index, { cells, line }] of body.entries()) {
    const label = cells[roll] ?? "";
    const text = resultOf(cells.slice(from, to), names);
    const above = rows.at(-1);
    const range = rangeIn(label);
    const runOn = range || (text && (DATE.test(label) || /^[\d ]+$/.test(label))) ? undefined : labelled(label);
    const wrapped = above && (index < last || line === (body[index - 1]?.line ?? 0) + 1);
    if (range) rows.push({ ...range, label, line, lines: [text] });
    else if (runOn && (!above || follows(above, runOn))) rows.push({ ...runOn, line, lines: [runOn.text, text] });
    else if (label + text === "" || (shared && NOTHING.test(label)) || (label === header[roll] && label !== ""))
      continue;
    else if (text && !NOTHING.test(label) && (index < last || DATE.test(label) || sure)) throw badRoll(label, line);
    else if (wrapped && !(label && text)) {
      above.lines.push(label || text);
      joined.push(line);
    } else notes.push(leftOut(`${label} ${text}`.trim(), line));
  }
  if (joined.length > 0) notes.push(joinedOn(joined));
  return {
    line: body[0]?.line ?? 0,
    column: shared ? header[roll] : names[0],
    dice: /^%/.test(header[roll] ?? "") ? ["1d100"] : diceIn(header[roll] ?? ""),
    rows: rows.map(({ lines, ...row }) => ({ ...row, text: unwrapped(lines) })),
    sure: sure || !header[roll] || shared,
    notes,
  };
}

/** A table with no roll column. Its rows are equally likely, unless the first column, or the only other, is their weight. */
export function listTable(header: readonly string[], body: readonly GridRow[], counted: boolean): RoughTable {
  const textOf = ([first = "", ...rest]: readonly string[]): string =>
    counted ? `${first} ${resultOf(rest, header.slice(1))}` : resultOf([first, ...rest], header);
  const at = header.findIndex((name, column) => WEIGHT.test(name) && (column === 0 || header.length === 2));
  const others = (cells: readonly string[]): string[] => cells.filter((_, column) => column !== at);
  const weighted = at >= 0 && body.every(({ cells }) => /^[1-9]\d{0,3}$/.test(cells[at] ?? ""));
  const items = body.map(({ cells, line }) =>
    weighted
      ? { line, text: resultOf(others(cells), others(header)), weight: Number(cells[at]) }
      : { line, text: textOf(cells) },
  );
  const line = body[0]?.line ?? 0;
  const notes = weighted ? [`Line ${line}: the ${header[at]} column was taken for how likely each row is.`] : [];
  const column = header[at === 0 || counted ? 1 : 0];
  return { line, column, dice: [], rows: numbered(items), unnumbered: true, sure: header.length === 1, notes };
}
