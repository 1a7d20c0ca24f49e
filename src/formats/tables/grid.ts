// Tables from rows of cells.
import { isDice, type Table } from "../../kernel/index.ts";
import { FILE_LIMITS } from "../file-text.ts";
import { unreadable } from "../found.ts";
import type { Reading, Readings } from "../readings.ts";
import { DATE, DESCRIPTIVE, filled, type GridRow, rangeIn, transposed, widthOf } from "./cells.ts";
import { columnTable, listTable, rollColumns } from "./columns.ts";
import { headsColumns, headsOthers, isLabel, isStamp, numbersIn } from "./guesses.ts";
import { follows, type RoughRow, type RoughTable } from "./rough-table.ts";
import { labelled } from "./row-label.ts";
import { namesRoll } from "./table-dice.ts";

const SECRET = / ?\(secret\)$/i;

/** A header's cell, with the mark by which a secret table is known when it is read again. */
export function headerFor({ secret }: Table, name: string): string {
  return secret ? `${name} (secret)` : name;
}

/** Whether the first two cells are the ends of ranges that follow each other: "1,2,Sun", "3,4,Rain". */
function startsWithEnds(rows: readonly GridRow[]): boolean {
  const ends = ({ cells: [min = "", max = "", text] }: GridRow): boolean =>
    !!text && /^\d+$/.test(min) && Number(max) >= Number(min);
  const goesOn = ({ cells }: GridRow, index: number): boolean =>
    index === 0 || Number(cells[0]) === Number(rows[index - 1]?.cells[1]) + 1;
  return rows.length > 1 && rows.every(ends) && rows.every(goesOn) && rows.some(({ cells }) => cells[0] !== cells[1]);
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
  const named = /^(min|low|from|start)\w*( roll)?,(max|high|to|end)\w*( roll)?,/i.test(rows[top]?.cells.join() ?? "");
  if (!named && !startsWithEnds(rows.slice(Math.max(0, top)))) return rows;
  return rows.map(({ line, cells: [min = "", max = "", ...rest] }, index) => {
    const label = min && max ? `${min} to ${max}` : min || max;
    return { line, cells: [named && index === top ? "Roll" : label, ...rest] };
  });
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
  const unlike = (cell: string, column: number): boolean =>
    headsOthers(
      cell,
      below.map((row) => row.cells[column] ?? ""),
    );
  if (headsColumns([cells, ...below.map((row) => row.cells)])) return true;
  if (cells.some(unlike) && cells.every(isLabel)) return true;
  return !narrow && !DATE.test(corner) && !cells.some(rangeIn) && below.some((row) => row.cells.some(rangeIn));
}

function rolledTables(header: readonly string[], body: readonly GridRow[], columns: readonly number[]): RoughTable[] {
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
  return rejoined(tables);
}

/** A title above the header, as against a line that says when and how the file was made. */
function titleIn(above: readonly GridRow[]): string | undefined {
  return above.map((row) => filled(row)[0]?.replace(/^(#+|\/\/) ?/, "")).find((line) => line && !isStamp(line));
}

/** The tables in one grid. `headed` says that its first row is a header, whatever that holds. */
export function tablesInGrid(grid: readonly GridRow[], headed: boolean, readings: Readings): RoughTable[] {
  const wide = grid.find(({ cells }) => cells.length > FILE_LIMITS.columns);
  if (wide) throw unreadable("This row is over the limit of 200 columns.", wide.line);
  const rows = straightened(grid);
  const narrow = rows.every((row) => filled(row).length === 1);
  const top = narrow
    ? 0
    : rows.findIndex(
        (row) => filled(row).length > 1 || rangeIn(row.cells[0]) || labelled(row.cells[0] ?? "")?.min === 1,
      );
  const first = rows[top]?.cells ?? [];
  const names = first.map((cell) => cell.replace(SECRET, ""));
  const split = (isHeader: boolean): [string[], GridRow[]] => [
    isHeader ? names : [],
    rows.slice(top + Number(isHeader)),
  ];
  const likely = startsWithHeader(rows.slice(top, top + 9), headed, narrow);
  let [header, body] = split(likely);
  let columns = rollColumns(header, body);
  const raised: Reading[] = [];
  const guess =
    columns.join() === "0"
      ? numbersIn(
          body.flatMap(({ cells }) => rangeIn(cells[0]) ?? []),
          header[0],
        )
      : undefined;
  const numbers = guess && (readings.told("numbers") ?? guess);
  if (numbers) raised.push({ doubt: "numbers", as: numbers });
  if (numbers === "quantities") columns = [];
  if (columns.length === 0 && !headed) {
    const as = readings.told("top") ?? (likely ? "header" : "row");
    raised.push({ doubt: "top", as });
    [header, body] = split(as === "header");
  }
  const found =
    columns.length > 0 ? rolledTables(header, body, columns) : [listTable(header, body, numbers === "quantities")];
  const secret = header.length > 0 && first.some((cell) => SECRET.test(cell));
  const title = titleIn(rows.slice(0, Math.max(0, top)));
  return found
    .filter(({ rows, unnumbered }) => rows.length > (unnumbered && !headed ? 1 : 0))
    .map((table) => ({ ...table, title, secret, readings: raised }));
}
