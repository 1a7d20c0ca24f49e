import { readFile } from "../../src/formats/index.ts";
import { formatRange } from "../../src/kernel/index.ts";

/** Each table read as one line: "Weather 1d6: 1-3 Sun / 4-6 Rain". */
export function tablesIn(text, fileName, ...readAs) {
  return readFile(text, fileName, readAs).tables.map(
    ({ name, dice, rows }) => `${name} ${dice}: ${rows.map((row) => `${formatRange(row)} ${row.text}`).join(" / ")}`,
  );
}

/** Imports a file into a table's campaign, and gives the command's outcome. */
export function bring(table, text, fileName, replace, readAs) {
  const { heroes, tables } = readFile(text, fileName, readAs);
  return table.run("import", { heroes, tables, replace });
}

/** A Markdown table, from its dice and its rows by range. */
export function markdown(name, dice, ...rows) {
  return `## ${name}\n\n| ${dice} | Result |\n|---|---|\n${rows.map((row) => `| ${row.replace(" ", " | ")} |\n`).join("")}\n`;
}
