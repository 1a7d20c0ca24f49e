// Spreadsheets, with commas, semicolons, tabs or pipes between their cells.
import Papa from "papaparse";
import { formatRange, isDice, slugOf, type Table } from "../../kernel/index.ts";
import { layoutOf } from "../characters/party-layout.ts";
import { partyIn } from "../characters/party-sheet.ts";
import { type Found, unreadable } from "../found.ts";
import type { Readings } from "../readings.ts";
import { htmlToText } from "../text/html.ts";
import { tidy } from "../text/plain-text.ts";
import { type GridRow, rangeIn } from "./cells.ts";
import { droppedFrom, type TableText } from "./export-losses.ts";
import { headerFor, rejoined, tablesInGrid } from "./grid.ts";
import { finished, follows, nameFrom } from "./rough-table.ts";
import { labelled } from "./row-label.ts";
import { namesRoll } from "./table-dice.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE = { rows: 60, characters: 100_000 };
/** What a spreadsheet would take for a formula. It is written after an apostrophe, which reading takes off. */
const FORMULA = /^'*[=+\-@]/;
/** What Foundry's Roll Table Importer puts between a result and its description. */
const DESCRIPTION = /\s###\s/;
const BOLD = /\*\*([^\s*][^*]*)\*\*/g;

function cellText(raw: string): string {
  const cell = /^ +".*"$/s.test(raw) ? raw.trim().slice(1, -1) : raw;
  const unguarded = cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
  return tidy(htmlToText(unguarded.replace(DESCRIPTION, ": ").replace(BOLD, "$1")));
}

/** Where a delimiter in the last cell was not quoted, that cell is put together again. */
function mended(rows: readonly string[][], delimiter: string): readonly string[][] {
  if (delimiter === "\t" || delimiter === "|") return rows;
  const width = rows.find((cells) => cells.length > 1 && cells.some(Boolean))?.length ?? 1;
  const least = rows.reduce(
    (fewest, cells) => (cells.length > 1 && rangeIn(cells[0]) ? Math.min(fewest, cells.length) : fewest),
    width,
  );
  return rows.map((cells) => {
    const spilt = cells.length > least && least === 2 && cells.slice(2).every((cell) => /^ |^\d{3}\b/.test(cell));
    return spilt ? [cells[0] ?? "", cells.slice(1).join(delimiter)] : cells;
  });
}

function gridOf(text: string, delimiter: string, preview?: number): GridRow[] {
  const config = { delimiter, newline: "\n", preview } as const;
  const quoted = Papa.parse(text, config);
  const fault = preview ? undefined : quoted.errors[0];
  // Text pasted with tabs or pipes has no quoting: its quotation marks are somebody's speech.
  const loose = fault && (delimiter === "\t" || delimiter === "|");
  const rows = loose ? Papa.parse(text, { ...config, fastMode: true }).data : quoted.data;
  let next = 1;
  const grid = mended(rows, delimiter).map((cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells: cells.map(cellText) };
  });
  if (fault && !loose) {
    throw unreadable(
      'A quotation mark opens a cell and does not close it. Inside a cell, write one as "".',
      grid[fault.row ?? 0]?.line,
    );
  }
  return grid.filter(({ cells }) => cells.some(Boolean));
}

/** Whether the commas are those of "1, 2 Rain" and "3, 4 Fog". */
function listsRolls(sample: string): boolean {
  const rows = sample.split("\n", SAMPLE.rows).flatMap((line) => labelled(tidy(line)) ?? []);
  const steps = rows.filter((row, index) => follows(rows[index - 1], row)).length;
  return rows.some(({ label, text }) => label.includes(",") && text) && steps > 0 && steps * 2 >= rows.length - 1;
}

/** The delimiter that makes the text a party or a table, if one does. In a spreadsheet's own file, any cells will do. */
export function delimiterOf(text: string, fileStem: string, isSpreadsheet: boolean): string | undefined {
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (declared) return declared;
  const sample = text.replace(/^\s*\n/, "").slice(0, SAMPLE.characters);
  const scored = DELIMITERS.filter((delimiter) => delimiter !== "," || !listsRolls(sample)).map((delimiter) => {
    const grid = gridOf(sample, delimiter, SAMPLE.rows);
    const split = grid.map(({ cells }) => cells.filter(Boolean)).filter((cells) => cells.length > 1);
    const rolled = split.filter(([first = ""]) => rangeIn(first)).length;
    const layout = split.length > 0 ? layoutOf(grid, fileStem) : undefined;
    const party = !!layout && (layout.likely || (layout.fields.includes("name") && split.length === grid.length));
    const width = grid.at(-1)?.cells.length ?? 0;
    const alike = split.filter((cells) => cells.length === split.at(-1)?.length).length;
    const square = width > 1 && grid.every(({ cells }) => cells.length === width);
    const even = delimiter === "\t" || isSpreadsheet ? (square && isSpreadsheet ? grid.length : alike) : 0;
    const headed = split.some(([first = ""]) => isDice(first)) && rolled > 0;
    const numbered = grid.filter(({ cells }) => cells.length > 1 && rangeIn(cells[0])).length;
    const unfilled = isSpreadsheet && numbered * 3 > grid.length;
    const fits =
      party || unfilled || (headed && isSpreadsheet) || rolled * 3 > grid.length || even * 3 > grid.length * 2;
    return { delimiter, score: fits ? Number(headed) * 2000 + Number(party) * 1000 + rolled * 3 + even : 0 };
  });
  const [best] = scored.sort((a, b) => b.score - a.score);
  return best?.score ? best.delimiter : undefined;
}

/** Splits a sheet where another header, with any title above it, begins another table. */
function sectionsOf(grid: readonly GridRow[]): GridRow[][] {
  const sections: GridRow[][] = [[]];
  let rolled = false;
  for (const row of grid) {
    const [first = "", second] = row.cells.filter(Boolean);
    const section = sections.at(-1) ?? [];
    if (
      rolled &&
      second &&
      first.length < 20 &&
      namesRoll(first) &&
      !row.cells.some(rangeIn) &&
      row.cells[0] === first
    ) {
      const titled = section.at(-1)?.cells.filter(Boolean).length === 1 && !rangeIn(section.at(-1)?.cells[0]);
      sections.push([...(titled ? section.splice(-1) : []), row]);
      rolled = false;
    } else {
      section.push(row);
      rolled ||= rangeIn(row.cells[0]) !== undefined;
    }
  }
  return sections;
}

/** With no delimiter, each line is one cell. */
export function readSpreadsheet(
  text: string,
  delimiter: string | undefined,
  fileStem: string,
  readings: Readings,
): Found {
  const grid = gridOf(text.replace(/^"?sep=."?(?=\n)/i, ""), delimiter ?? "\t");
  const party = partyIn(grid, fileStem, readings, delimiter);
  if (party) return party;
  const found = rejoined(sectionsOf(grid).flatMap((section) => tablesInGrid(section, false, readings)));
  const named = found.map((rough) => {
    const { title = "", column = "" } = rough;
    const stem = slugOf(column) === slugOf(fileStem) ? column : fileStem;
    return { ...rough, ...nameFrom([title, found.length > 1 ? column : "", stem], column), nearby: [title, fileStem] };
  });
  return finished(named, readings);
}

/** Text that would otherwise be read back as markup. */
function literal(text: string): string {
  const readsBack = htmlToText(text) === text && !DESCRIPTION.test(text) && !text.includes("**");
  return readsBack ? text : text.replace(/[&<#*]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** For Excel: a byte-order mark so that it reads UTF-8, and true dashes so that 1–2 does not become a date. */
export function writeCsv(table: Table): TableText {
  const rows = table.rows.map((row) => [
    formatRange(row).replace(/(\d)-/, "$1–").replaceAll("-", "−"),
    literal(row.text),
  ]);
  const text = Papa.unparse([[table.dice, headerFor(table, literal(table.name))], ...rows], {
    escapeFormulae: FORMULA,
  });
  return { text: `\ufeff${text}\r\n`, dropped: droppedFrom(table) };
}
