// The tables in a 5etools file: its own, those of its groups, and those inside items, spells and other entries.

import { Refusal } from "../../dice/index.ts";
import { someOf } from "../../kernel/index.ts";
import type { Found } from "../found.ts";
import { at, listAt, textAt } from "../loose-json.ts";
import type { Readings } from "../readings.ts";
import { entryText, rollOf } from "../text/5etools-text.ts";
import { tidy } from "../text/plain-text.ts";
import type { GridRow } from "./cells.ts";
import { tablesInGrid } from "./grid.ts";
import { finished, type NamedTable, nameFrom, tableName, toldApart } from "./rough-table.ts";
import { namesRoll } from "./table-dice.ts";

interface Source {
  readonly json: unknown;
  /** Its own, or else that of the nearest thing around it that has one. */
  readonly name: string;
}

const plain = (entry: unknown): string => tidy(entryText(entry, () => ""));

function isTable(json: unknown): boolean {
  const marks = ["colLabels", "colLabelRows", "colLabelGroups", "source"];
  return Array.isArray(at(json, "rows")) && (at(json, "type") === "table" || marks.some((key) => at(json, key)));
}

export function fiveToolsTablesIn(json: unknown, around: string = "", found: Source[] = []): Source[] {
  if (typeof json !== "object" || json === null) return found;
  const name = plain(textAt(json, "name") || textAt(json, "caption")) || around;
  if (isTable(json)) found.push({ json, name });
  for (const part of Object.values(json)) fiveToolsTablesIn(part, name, found);
  return found;
}

function cellsIn(row: unknown): unknown[] {
  return Array.isArray(row) ? row : listAt(row, "row");
}

/** Its lines are its rows' places, since JSON has none of its own. */
function gridOf(json: unknown, names: ReadonlyMap<unknown, string>): { grid: GridRow[]; headed: boolean } {
  const labels =
    at(json, "colLabels") ??
    listAt(json, "colLabelRows").at(-1) ??
    at(listAt(json, "colLabelGroups").at(-1), "colLabels");
  const header = cellsIn(labels).map((label) => plain(label).replace(/\[\[|\]\]/g, ""));
  const text = (cell: unknown): string =>
    tidy(entryText(cell, (table) => (names.has(table) ? `[[${names.get(table)}]]` : "")));
  const rows = listAt(json, "rows").map((row) =>
    cellsIn(row).map((cell, column) => (column === 0 && rollOf(cell)) || text(cell)),
  );
  const grid = [header, ...rows].map((cells, line) => ({ line, cells })).filter(({ cells }) => cells.some(Boolean));
  return { grid, headed: header.some(Boolean) };
}

/** A file's tables for rolling on. Its other tables are taken only if it has none of those. */
export function readFiveToolsTables(sources: readonly Source[], fileStem: string, readings: Readings): Found {
  const all = toldApart(
    sources.map(({ json, name }) => {
      const title = nameFrom([name, fileStem]);
      return { json, ...title, name: tableName(title.name) };
    }),
  );
  const names = new Map(all.map(({ json, name }) => [json, name]));
  const grids = all.map(({ json, ...title }) => ({ title, ...gridOf(json, names) }));
  const rolled = grids.filter(({ grid, headed }) => !headed || grid[0]?.cells.some(namesRoll));
  const kept = new Set(rolled.length > 0 ? rolled : grids);
  const found = [...kept].map(({ title, grid, headed }) => {
    const placed = (text: string): string => text.replace(/^Line (\d+)/, (_, row) => `${title.name}, row ${row}`);
    try {
      const tables = tablesInGrid(grid, headed, readings).map((table, index): NamedTable => {
        const name = index > 0 ? `${title.name}: ${table.column}` : title.name;
        return { ...table, ...title, name, nearby: [title.name], notes: table.notes.map(placed) };
      });
      return finished(tables, readings);
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(error.code, placed(error.message)) : error;
    }
  });
  const left = grids.filter((each) => !kept.has(each)).map(({ title }) => title.name);
  return {
    heroes: [],
    tables: found.flatMap(({ tables }) => tables),
    notes: [
      ...(left.length > 0 ? [`Left out, as naming no dice: ${someOf(left, 12)}.`] : []),
      ...found.flatMap(({ notes }) => notes),
    ],
  };
}
