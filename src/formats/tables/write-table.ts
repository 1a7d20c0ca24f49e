import { fileStem, type Table } from "../../kernel/index.ts";
import { EXPORT_FORMATS, type ExportFormat } from "../export-formats.ts";
import { writeCsv } from "./csv.ts";
import type { TableText } from "./export-losses.ts";
import { writeFoundryTable } from "./foundry-table.ts";
import { writeMarkdown } from "./markdown.ts";
import { writeRoll20 } from "./roll20.ts";

export interface Exported extends TableText {
  readonly fileName: string;
}

const WRITERS = { markdown: writeMarkdown, csv: writeCsv, foundry: writeFoundryTable, roll20: writeRoll20 };

export function writeTable(table: Table, format: ExportFormat): Exported {
  return { fileName: `${fileStem(table.name)}.${EXPORT_FORMATS[format].ending}`, ...WRITERS[format](table) };
}
