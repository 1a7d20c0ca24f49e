// The only way to the terminal. Users' text is made harmless before any colour goes on.
import { styleText } from "node:util";
import { UNPRINTABLE } from "../../kernel/index.ts";

type Format = Parameters<typeof styleText>[0];

const coloured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";

const HARMFUL = new RegExp(`(?!\\n)(?:${UNPRINTABLE.source})`, "gu");

/** Whatever is unprintable, other than a line end, becomes a space. */
function harmless(text: string): string {
  return text.replace(HARMFUL, " ");
}

export function paint(format: Format | undefined, text: string): string {
  return coloured && format && text ? styleText(format, harmless(text)) : harmless(text);
}

/** The longest line to print. In a pipe, lines are left whole. */
function lineWidth(): number {
  return process.stdout.isTTY ? Math.min(process.stdout.columns || 100, 100) - 1 : Number.POSITIVE_INFINITY;
}

function fold(text: string, indent: string): string[] {
  const width = Math.max(20, lineWidth() - indent.length);
  if (text.length <= width) return text.split("\n");
  return text.replace(new RegExp(`(?=.{${width + 1}})(.{1,${width}}) `, "g"), "$1\n").split("\n");
}

/** Text folded to a terminal's width, and indented. */
export function paragraph(text: string, format?: Format, indent: string = ""): string {
  return fold(text, indent)
    .map((line) => indent + paint(format, line))
    .join("\n");
}

/** A paragraph with a remark in another colour: at the end of its last line, or else beneath. */
export function remarked(text: string, format: Format | undefined, indent: string, remark: string): string {
  const fits = `${indent}${fold(text, indent).at(-1)}  ${remark}`.length <= lineWidth();
  const after = fits ? `  ${paint("cyan", remark)}` : `\n${paragraph(remark, "cyan", indent)}`;
  return paragraph(text, format, indent) + after;
}

/** A paragraph that hangs from its lead, such as a number. */
export function item(lead: string, text: string): string {
  return paint("cyan", lead) + paragraph(text, undefined, " ".repeat(lead.length)).slice(lead.length);
}

export function heading(text: string): string {
  return `\n${paragraph(text, ["bold", "yellow"])}`;
}

/** Rows in aligned columns, under a dim first row. */
export function columns(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  return rows.map((row, index) => {
    const line = row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ");
    return paint(index === 0 ? "dim" : undefined, line.trimEnd());
  });
}

/** Prints lines made by the functions above. */
export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

/** JSON leaves some control characters bare, so those are escaped too. */
export function printJson(value: unknown): void {
  const escaped = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;
  process.stdout.write(`${JSON.stringify(value).replace(/[\u007f-\u009f]/g, escaped)}\n`);
}
