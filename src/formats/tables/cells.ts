// Rows of cells, whether a spreadsheet, Markdown or JSON held them.
import { parseRange, type Range } from "../../kernel/index.ts";
import type { Located } from "../found.ts";

/** Its cells are tidied, and at least one is not empty. */
export interface GridRow extends Located {
  readonly cells: readonly string[];
}

export const DESCRIPTIVE: RegExp =
  /^(|results?|descriptions?|details?|effects?|notes?|text|outcomes?|entry|names?|items?)$/i;
export const DATE: RegExp = /^(\d{1,2}[-. ]+\p{L}{3,4}\.?|\p{L}{3,4}[-. ]\d{1,4}|\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4})$/u;

export function rangeIn(cell: string = ""): Range | undefined {
  return parseRange(cell.replace(/^\(|[.):*†]$/g, ""));
}

export function filled({ cells }: GridRow): string[] {
  return cells.filter(Boolean);
}

export function widthOf(rows: readonly GridRow[]): number {
  return rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
}

export function transposed(rows: readonly GridRow[]): GridRow[] {
  const [first] = rows;
  return (first?.cells ?? []).map((_, column) => ({
    line: first?.line ?? 0,
    cells: rows.map(({ cells }) => cells[column] ?? ""),
  }));
}
