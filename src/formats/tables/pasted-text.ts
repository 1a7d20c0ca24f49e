// Numbered rows in running text, as a PDF or a blog gives them: wrapped over lines, among titles and page numbers.
import { covers } from "../../kernel/index.ts";
import type { Located } from "../found.ts";
import type { Readings } from "../readings.ts";
import { numbersInText } from "./guesses.ts";
import { plainLists } from "./plain-lists.ts";
import { follows, leftOut, numbered, type RoughRow } from "./rough-table.ts";
import { type Labelled, labelled, unglued, unwrapped } from "./row-label.ts";
import { diceIn } from "./table-dice.ts";
import { BULLET, isHeader, type ListTable, type TextLine, titleOf } from "./text-lines.ts";

/** A row's first line, and the lines up to the next row. */
interface Piece extends Labelled, Located {
  readonly after: TextLine[];
}

const GENERIC = /^(results?|effects?|outcomes?|events?|descriptions?)$/i;

/** Whether a line that starts with a number, as "10 feet away" does, is only the rest of the row above. */
function isWrapped(row: Labelled, next: Labelled | undefined, above: Piece, previous: string): boolean {
  const unfinished = !/[.!?]$/.test(previous) && !isHeader(previous);
  const interrupts = follows(above, next) && !follows(row, next);
  const capital = /^\p{Lu}/u.test(row.text);
  if (row.mark !== "")
    return unfinished && follows(above, next) && (row.min ?? 0) > Math.max(above.max ?? 0, next?.max ?? 0);
  const midSentence = unfinished && !capital && !/^\p{Ll}/u.test(above.text);
  if (follows(above, row)) return midSentence && interrupts;
  if (above.mark !== "" || (row.text === "" && above.text !== "")) return true;
  if (follows(above, next)) return !capital || (row.min === row.max && !covers(above, row.min ?? 0));
  return midSentence && /^\p{Ll}/u.test(row.text) && !follows(row, next);
}

/** Splits the lines at those that start a row. */
function piecesOf(lines: readonly TextLine[]): { lead: TextLine[]; pieces: Piece[] } {
  const starts = lines.flatMap((line) => {
    const row = labelled(line.text.replace(BULLET, ""));
    return row ? [{ line, row }] : [];
  });
  const lead: TextLine[] = [];
  const pieces: Piece[] = [];
  let at = 0;
  let [previous, rowIndented, nested] = ["", false, false];
  for (const line of lines) {
    const row = starts[at]?.line === line ? starts[at++]?.row : undefined;
    const above = pieces.at(-1);
    // An indented or bulleted list that starts from 1 inside a row belongs to that row.
    const inset = (line.indented && !rowIndented) || (BULLET.test(line.text) && /[.)]/.test(above?.mark ?? ""));
    if (row) nested = !!above && inset && (nested || row.min === 1 || !follows(above, row));
    if (row && !nested && !(above && isWrapped(row, starts[at]?.row, above, previous))) {
      pieces.push({ ...row, line: line.line, after: [] });
      rowIndented = line.indented;
    } else (above?.after ?? lead).push(line);
    previous = line.text;
  }
  return { lead, pieces };
}

/** Where a row's own lines end, when no further row of its table follows. */
function endOfRow({ after, text }: Piece, tableFollows: boolean): number {
  const end = after.findIndex(
    (line, index) =>
      (line.afterBlank && !line.indented && (index > 0 || text !== "")) ||
      (tableFollows && index === after.length - 1 && (isHeader(line.text) || line.text.endsWith(":"))),
  );
  return end < 0 ? after.length : end;
}

/** Two columns of a page, read across: "1 Fog 4 Rain", "2 Sun 5 Hail", "3 Wind 6 Snow". */
function uncrossed(rows: readonly RoughRow[]): readonly RoughRow[] {
  const left: RoughRow[] = [];
  const right: RoughRow[] = [];
  for (const [index, row] of rows.entries()) {
    const number = rows.length + index + 1;
    const found = row.max === index + 1 && rows.length > 1 && new RegExp(` ${number}[.):]? `).exec(row.text);
    if (!found) return rows;
    left.push({ ...row, text: row.text.slice(0, found.index) });
    right.push({ ...row, min: number, max: number, text: row.text.slice(found.index + found[0].length) });
  }
  return [...left, ...right];
}

/** Rows that lost their line ends: "1. Sun 2. Rain 3. Fog". It stops at `next`, where a row has its own line again. */
function runTogether(row: RoughRow, mark: string, next: number): RoughRow[] {
  const rows = [];
  let rest = row;
  while (/^[.)]$/.test(mark) && rest.max !== null && rest.max + 1 < next) {
    const label = String(rest.max + 1);
    const at = rest.text.indexOf(` ${label}${mark} `);
    if (at < 0) break;
    rows.push({ ...rest, text: rest.text.slice(0, at) });
    rest = { ...rest, min: rest.max + 1, max: rest.max + 1, label, text: rest.text.slice(at + label.length + 3) };
  }
  return [...rows, rest];
}

function tableOf(lead: readonly TextLine[], pieces: readonly Piece[]): ListTable {
  const near = lead.slice(-3).map(({ text }) => text);
  const header = near.findLast(isHeader);
  const column = header && titleOf(header);
  const title = [column, ...near.reverse().filter((text) => text !== header && /^.{0,60}[^.]$/.test(text))];
  const notes: string[] = [];
  const lazy = pieces.length > 1 && pieces.every(({ label }) => label === "1");
  const rows = pieces.flatMap(({ after, text, mark, ...row }, place) => {
    const own = after.filter((line, index) => {
      const pageNumber = /^\d{1,3}$/.test(line.text) && (index > 0 || text !== "");
      if (pageNumber) notes.push(leftOut(line.text, line.line));
      return !pageNumber && line.text !== header;
    });
    const whole = { ...row, text: unwrapped([text, ...own.map((line) => line.text.replace(BULLET, ""))]) };
    return lazy ? whole : runTogether(whole, mark, pieces[place + 1]?.min ?? Number.POSITIVE_INFINITY);
  });
  const dice = header ? diceIn(header) : [];
  return {
    line: pieces[0]?.line ?? 0,
    title: title.find((text) => text && !GENERIC.test(text))?.replace(/:$/, ""),
    column,
    dice,
    rows: uncrossed(lazy ? numbered(rows) : rows),
    sure: dice.length > 0 || rows.length >= 6 || rows.some(({ min, max }) => min !== max),
    lead: lead.at(-1)?.text ?? "",
    marked: pieces.filter(({ mark }) => mark !== "").length * 2 > pieces.length,
    notes,
  };
}

/** Whether the numbers start again, as they do where another table begins. */
function restarts(run: readonly Piece[], piece: Piece, next: Piece | undefined): boolean {
  const [first, above] = [run[0], run.at(-1)];
  if (!first || !above || (follows(above, piece) && piece.min !== first.min)) return false;
  const between = above.after.at(-1);
  if (between && isHeader(between.text) && (between.afterBlank || /^[\p{Lu}dD]/u.test(between.text))) return true;
  if (piece.label === "1" && above.label === "1") return !!between?.afterBlank && !between.indented;
  const fromOne = run.length > 1 ? piece.min === first.min : piece.min === 1 && follows(piece, next);
  return fromOne && (run.length !== 2 || follows(first, above)) && next?.min !== (above.max ?? 0) + 1;
}

function numberedTables(lines: readonly TextLine[]): ListTable[] {
  const { pieces, lead: opening } = piecesOf(lines);
  const tables: ListTable[] = [];
  let lead = opening;
  let run: Piece[] = [];
  const close = (tableFollows: boolean): void => {
    const last = run.at(-1);
    const rest = last?.after.splice(endOfRow(last, tableFollows)) ?? [];
    const table = tableOf(lead, run);
    if (table.rows.length > 1 || (last && table.dice.length > 0)) tables.push(table);
    [lead, run] = [rest, []];
  };
  for (const [index, piece] of pieces.entries()) {
    if (restarts(run, piece, pieces[index + 1])) close(true);
    run.push(piece);
  }
  close(false);
  return tables;
}

export function tablesInText(written: readonly TextLine[], readings: Readings): ListTable[] {
  const texts = unglued(written.map(({ text }) => text));
  const lines = written.map((line, index) => ({ ...line, text: texts[index] ?? "" }));
  const tables = numberedTables(lines);
  const guesses = numbersInText(tables, lines);
  const lists = guesses.some(Boolean) || tables.length === 0 ? plainLists(written, readings) : [];
  if (tables.length === 0) return lists;
  if (!guesses.some(Boolean)) return tables;
  const rolled = tables.filter((_, index) => guesses[index] !== "quantities");
  const as = readings.told("numbers") ?? (rolled.length > 0 ? "rolls" : "quantities");
  const taken = as === "quantities" ? lists : readings.told("numbers") ? tables : rolled;
  return taken.map((table) => ({ ...table, readings: [{ doubt: "numbers", as }, ...(table.readings ?? [])] }));
}
