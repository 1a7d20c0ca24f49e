// A note's headings, pipe tables and other lines. It takes the tables that people write, and not only valid ones.
import type { Located } from "../found.ts";

export type Block =
  | { readonly kind: "heading"; readonly text: string }
  | { readonly kind: "table"; readonly rows: (Located & { text: string })[]; id?: string; headed: boolean }
  | {
      readonly kind: "lines";
      readonly lines: (Located & { readonly text: string; readonly afterBlank: boolean })[];
      id?: string;
    };

/** Rules, fences, and Homebrewery's pages, columns, blocks and spacers. */
const FURNITURE = /^(?:[-*_=]{3,}|:+|```\w*|\\(?:page|column)\w*|\{\{[^\s}]*(?:\}\})?|\}\}|<\/?div[^<>]*>)$/;

function isDivider(line: string = ""): boolean {
  return /^[\s|:>-]+$/.test(line) && line.includes("-") && line.includes("|");
}

/** Splits at pipes, other than escaped ones and those in an Obsidian link. */
export function cellsOf(row: string): string[] {
  const cells = [""];
  for (const [part] of row.matchAll(/\\.?|\[\[[^[\]\\]{1,200}\]\]|\||[^\\[|]+|\[/g)) {
    if (part === "|") cells.push("");
    else cells[cells.length - 1] += part;
  }
  return row.startsWith("|") ? cells.slice(1) : cells;
}

function afterFrontMatter(lines: readonly string[]): number {
  const opens = lines[0]?.trim() === "---" && /^[\w-]+:/.test(lines[1] ?? "");
  return opens ? lines.findIndex((line, index) => index > 0 && line.trim() === "---") + 1 : 0;
}

export function blocksOf(markdown: string): Block[] {
  const lines = markdown.split("\n");
  const blocks: Block[] = [];
  let afterBlank = true;
  for (let at = afterFrontMatter(lines); at < lines.length; at++) {
    const raw = (lines[at] ?? "").replace(/^ {0,3}(?:> ?(?![\d=])){1,9}/, "");
    const [text, line, open] = [raw.trim(), at + 1, blocks.at(-1)];
    const heading = /^(?:#{1,6}(?:\s|(?=\p{L}))|\[![\w-]+\][+-]?\s)(.*)/u.exec(text)?.[1];
    const underlined = afterBlank && /^(={3,}|-{3,})\s*$/.test(lines[at + 1] ?? "") && !text.includes("|");
    const row = open?.kind === "table" && !afterBlank ? open.rows.at(-1) : undefined;
    if (text === "" || FURNITURE.test(text)) {
      afterBlank = true;
      continue;
    }
    if (heading !== undefined || underlined)
      blocks.push({ kind: "heading", text: heading?.replace(/\s#{1,6}$/, "") ?? text });
    else if (/^\^[\w-]+$/.test(text)) {
      if (open && open.kind !== "heading") open.id = text.slice(1);
    } else if (open?.kind === "table" && isDivider(text)) open.headed = true;
    else if (open?.kind === "table" && row && text.includes("|") && !isDivider(lines[at + 1])) {
      const unfinished =
        row.text[0] === "|" &&
        text[0] !== "|" &&
        /^\|.*\|$/.test(open.rows[0]?.text ?? "") &&
        !/^\W{0,3}\d+\S{0,9} *\|./.test(text);
      if (unfinished) row.text = `${row.text} ${text}`;
      else open.rows.push({ line, text });
    } else if (text.includes("|") && (text[0] === "|" || isDivider(lines[at + 1]))) {
      blocks.push({ kind: "table", rows: [{ line, text }], headed: false });
    } else if (open?.kind === "table" && row && lines[at + 1]?.includes("|") && !isDivider(lines[at + 2]))
      open.rows.push({ line, text });
    else if (open?.kind === "lines" && !open.id) open.lines.push({ line, text: raw, afterBlank });
    else blocks.push({ kind: "lines", lines: [{ line, text: raw, afterBlank }] });
    afterBlank = false;
  }
  return blocks;
}
