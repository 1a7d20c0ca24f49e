// Tables from rows of cells, whether a spreadsheet or Markdown held them.
import { quote } from "../../dice/index.ts";
import { isDice, parseRange, type Range } from "../../kernel/index.ts";
import { type Located, unreadable } from "../found.ts";
import { follows, leftOut, numbered, type RoughRow, type RoughTable } from "./rough-table.ts";
import { labelled, unwrapped } from "./row-label.ts";
import { diceIn, namesRoll } from "./table-dice.ts";

/** Its cells are tidied, and at least one is not empty. */
export interface GridRow extends Located {
  readonly cells: readonly string[];
}

export const MOST_COLUMNS = 200;

const DESCRIPTIVE = /^(|results?|descriptions?|details?|effects?|notes?|text|outcomes?|entry|names?|items?)$/i;
/** In the first column these head the roll, and in any other how many appear. */
const COUNT = /^(no|nr|number|#)/i;
const NOTHING = /^[-–—]*$/;
const DATE = /^(\d{1,2}[-. ]+\p{L}{3,4}\.?|\p{L}{3,4}[-. ]\d{1,4}|\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4})$/u;

export function rangeIn(cell: string = ""): Range | undefined {
  return parseRange(cell.replace(/^\(|[.):*†]$/g, ""));
}

function filled({ cells }: GridRow): string[] {
  return cells.filter(Boolean);
}

function widthOf(rows: readonly GridRow[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

export function transposed(rows: readonly GridRow[]): GridRow[] {
  const [first] = rows;
  return (first?.cells ?? []).map((_, column) => ({
    line: first?.line ?? 0,
    cells: rows.map(({ cells }) => cells[column] ?? ""),
  }));
}

/** Turns a table whose numbers run along the top, drops empty columns, and joins columns such as Min and Max. */
function straightened(grid: readonly GridRow[]): readonly GridRow[] {
  const used = new Set(grid.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell ? column : []))));
  const rows = grid.map(({ line, cells }) => ({ line, cells: cells.filter((_, column) => used.has(column)) }));
  const top = rows.findIndex((row) => filled(row).length > 1);
  const [, ...along] = rows[top]?.cells ?? [];
  const below = rows.slice(top + 1);
  if (along.length > 1 && along.every(rangeIn) && below.length > 0 && !below.some(({ cells }) => rangeIn(cells[0]))) {
    return [...rows.slice(0, top), ...transposed(rows.slice(top))];
  }
  if (!/^(min|low|from|start)\w*( roll)?,(max|high|to|end)\w*( roll)?,/i.test(rows[top]?.cells.join() ?? ""))
    return rows;
  return rows.map(({ line, cells: [min = "", max = "", ...rest] }, index) => {
    const label = min && max ? `${min} to ${max}` : min || max;
    return { line, cells: [index === top ? "Roll" : label, ...rest] };
  });
}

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
function rollColumns(header: readonly string[], body: readonly GridRow[]): number[] {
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

/** Reads one roll column with the results from `from` up to `to`. */
function columnTable(
  header: readonly string[],
  body: readonly GridRow[],
  roll: number,
  from: number,
  to?: number,
): RoughTable {
  const names = header.slice(from, to);
  const rows: (Omit<RoughRow, "text"> & { lines: string[] })[] = [];
  const notes: string[] = [];
  const sure = namesRoll(header[roll] ?? "");
  const last = body.findLastIndex(({ cells }) => rangeIn(cells[roll]) ?? labelled(cells[roll] ?? ""));
  const shared = from > roll + 1 || (roll > 0 && from === roll + 1 && rangeIn(body[0]?.cells[roll - 1]) !== undefined);
  for (const [index, { cells, line }] of body.entries()) {
    const label = cells[roll] ?? "";
    const text = resultOf(cells.slice(from, to), names);
    const above = rows.at(-1);
    const range = rangeIn(label);
    const runOn = range || (text && DATE.test(label)) ? undefined : labelled(label);
    const wrapped = above && (index < last || line === (body[index - 1]?.line ?? 0) + 1);
    if (range) rows.push({ ...range, label, line, lines: [text] });
    else if (runOn && (!above || follows(above, runOn))) rows.push({ ...runOn, line, lines: [runOn.text, text] });
    else if (label + text === "" || (shared && NOTHING.test(label)) || (label === header[roll] && label !== ""))
      continue;
    else if (text && !NOTHING.test(label) && (index < last || DATE.test(label) || sure)) throw badRoll(label, line);
    else if (wrapped && !(label && text)) above.lines.push(label || text);
    else notes.push(leftOut(`${label} ${text}`.trim(), line));
  }
  return {
    line: body[0]?.line ?? 0,
    column: shared ? header[roll] : names[0],
    dice: /^%/.test(header[roll] ?? "") ? ["1d100"] : diceIn(header[roll] ?? ""),
    rows: rows.map(({ lines, ...row }) => ({ ...row, text: unwrapped(lines) })),
    sure: sure || !header[roll] || shared,
    notes,
  };
}

/** A table with no roll column. Its rows are equally likely, unless the one other column is their weight. */
function listTable(header: readonly string[], body: readonly GridRow[]): RoughTable {
  const at = header.length === 2 ? header.findIndex((name) => /^weight(ing)?$/i.test(name)) : -1;
  const weighted = at >= 0 && body.every(({ cells }) => /^[1-9]\d{0,3}$/.test(cells[at] ?? ""));
  const items = body.map(({ cells, line }) =>
    weighted ? { line, text: cells[1 - at] ?? "", weight: Number(cells[at]) } : { line, text: resultOf(cells, header) },
  );
  const line = body[0]?.line ?? 0;
  const notes = weighted ? [`Line ${line}: the ${header[at]} column was taken for how likely each row is.`] : [];
  const column = header[at === 0 ? 1 : 0];
  return { line, column, dice: [], rows: numbered(items), unnumbered: true, sure: header.length === 1, notes };
}

/** Puts the halves of a split table together again. */
export function rejoined<T extends RoughTable>(tables: readonly T[]): T[] {
  const whole: (T & { rows: RoughRow[]; notes: string[] })[] = [];
  for (const table of tables) {
    const above = whole.at(-1);
    const sameHeader = above?.column === table.column && above?.dice.join() === table.dice.join();
    const goesOn =
      above && !table.unnumbered && (table.rows[0]?.min ?? 0) > 1 && follows(above.rows.at(-1), table.rows[0]);
    if (goesOn && (sameHeader || table.dice.length === 0)) {
      for (const row of table.rows) above.rows.push(row);
      for (const note of table.notes) above.notes.push(note);
    } else whole.push({ ...table, rows: [...table.rows], notes: [...table.notes] });
  }
  return whole;
}

/** `narrow` is for a single column, in which a number is a result like any other. */
function startsWithHeader([first, ...below]: readonly GridRow[], headed: boolean, narrow: boolean): boolean {
  const cells = first?.cells ?? [];
  const [corner = ""] = cells;
  if (!narrow && (rangeIn(corner) ?? labelled(corner))) return false;
  if (
    headed ||
    cells.some((cell) => cell && (DESCRIPTIVE.test(cell) || isDice(cell) || (namesRoll(cell) && cell.length < 12)))
  )
    return true;
  return !narrow && !DATE.test(corner) && !cells.some(rangeIn) && below.some((row) => row.cells.some(rangeIn));
}

/** The tables in one grid. `headed` says that its first row is a header, whatever that holds. */
export function tablesInGrid(grid: readonly GridRow[], headed: boolean): RoughTable[] {
  const wide = grid.find(({ cells }) => cells.length > MOST_COLUMNS);
  if (wide) throw unreadable("This row is over the limit of 200 columns.", wide.line);
  const rows = straightened(grid);
  const narrow = rows.every((row) => filled(row).length === 1);
  const top = narrow
    ? 0
    : rows.findIndex(
        (row) => filled(row).length > 1 || rangeIn(row.cells[0]) || labelled(row.cells[0] ?? "")?.min === 1,
      );
  const isHeader = startsWithHeader(rows.slice(top, top + 9), headed, narrow);
  const header = (isHeader && rows[top]?.cells) || [];
  const body = rows.slice(isHeader ? top + 1 : top);
  const title = top > 0 ? filled(rows[0] as GridRow)[0] : undefined;
  const columns = rollColumns(header, body);
  const tables = columns.map((roll, index) => {
    if (roll > 0 && roll === widthOf(body) - 1)
      return columnTable(header, body, roll, (columns[index - 1] ?? -1) + 1, roll);
    let from = roll + 1;
    while (columns.includes(from)) from++;
    return columnTable(
      header,
      body,
      roll,
      from,
      columns.find((column) => column > from),
    );
  });
  const found = tables.length > 0 ? rejoined(tables) : [listTable(header, body)];
  return found.filter(({ rows }) => rows.length > 0).map((table) => ({ ...table, title }));
}
