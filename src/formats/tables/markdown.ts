// Tables in a note, a brew or a paste, and a table as Markdown.
import { Refusal } from "../../dice/index.ts";
import { folded, formatRange, someOf, type Table } from "../../kernel/index.ts";
import { partyIn } from "../characters/party-sheet.ts";
import type { Found } from "../found.ts";
import { htmlToMarkdown } from "../text/html.ts";
import { type Block, blocksOf, cellsOf } from "../text/markdown-blocks.ts";
import { markdownToText, textToMarkdown } from "../text/markdown-text.ts";
import { tidy } from "../text/plain-text.ts";
import { droppedFrom, type Written } from "./export-losses.ts";
import { type GridRow, rejoined, tablesInGrid } from "./grid.ts";
import { tablesInText } from "./pasted-text.ts";
import { finishTable, notesOn, type RoughTable } from "./rough-table.ts";
import { diceFit, diceIn, namesRoll } from "./table-dice.ts";

interface Placed extends RoughTable {
  readonly name: string;
  /** The dice that its heading and the prose before it speak of. */
  readonly mentioned: readonly string[];
  readonly id?: string;
}

type Plain = (markdown: string) => string;

function plainWith(ids: ReadonlyMap<string, string>): Plain {
  return (markdown) => tidy(markdownToText(markdown, ids));
}

/** A line such as "**Weather**" or "Table: Weather". */
function captionIn(line: string): string | undefined {
  const [, bold, labelled] = /^(?:\*\*([^*]{1,100})\*\*:?|Table: (.{1,100}))$/.exec(line.trim()) ?? [];
  return (bold ?? labelled)?.replace(/:$/, "");
}

function gridOf({ rows }: Block & { kind: "table" }, plain: Plain): GridRow[] {
  return rows
    .map(({ line, text }) => ({ line, cells: cellsOf(text).map(plain) }))
    .filter(({ cells }) => cells.some(Boolean));
}

function pipeTables(block: Block & { kind: "table" }, plain: Plain): RoughTable[] {
  const grid = gridOf(block, plain);
  try {
    return tablesInGrid(grid, block.headed);
  } catch (error) {
    // A note may hold tables of every sort. Only one that is meant for rolling has to make sense.
    if (!(error instanceof Refusal) || grid[0]?.cells.some(namesRoll)) throw error;
    return [{ line: grid[0]?.line ?? 0, dice: [], rows: [], sure: false, notes: [error.message] }];
  }
}

function tablesIn(blocks: readonly Block[], plain: Plain, fileStem: string): Placed[] {
  const tables: Placed[] = [];
  let [heading, prose, caption] = ["", "", ""];
  let used = false;
  const place = (table: RoughTable, title: string | undefined, lead: string, id?: string): void => {
    const mentioned = [...diceIn(heading), ...diceIn(lead)];
    const sure = table.sure || (table.rows.length > 1 && mentioned.some((dice) => diceFit(dice, table.rows)));
    const name = title || heading || fileStem || table.column || "Pasted table";
    const dice = table.dice.length > 0 || table.unnumbered ? table.dice : diceIn(heading);
    tables.push({ ...table, dice, sure, name, mentioned, id });
    used = true;
  };
  for (const block of blocks) {
    if (block.kind === "heading") [heading, prose, caption, used] = [plain(block.text), "", "", false];
    else if (block.kind === "table") {
      for (const table of pipeTables(block, plain)) place(table, table.title ?? caption, prose, block.id);
      caption = "";
    } else {
      const lines = block.lines.map((line) => ({
        ...line,
        text: plain(line.text),
        indented: /^\s{2}|^\t/.test(line.text),
      }));
      const captions = new Set(block.lines.flatMap(({ text }) => captionIn(text) ?? []).map(plain));
      for (const table of tablesInText(lines.filter(({ text }) => text))) {
        const own = !heading || used || table.dice.length > 0 || captions.has(table.title ?? "");
        place(
          { ...table, sure: table.sure || (!heading && !table.unnumbered && !!table.title) },
          own ? table.title : undefined,
          table.lead,
        );
      }
      const last = lines.at(-1)?.text ?? "";
      const isTitle = captions.has(last.replace(/^Table: |:$/, "")) || (!heading && /^.{0,60}[^.:]$/.test(last));
      caption = isTitle ? last.replace(/^Table: |:$/, "") : "";
      prose = `${lines.at(-2)?.text.slice(-190) ?? ""} ${last.slice(-190)}`;
    }
  }
  return tables;
}

/** Tables under one heading are told apart by their columns. */
function named(tables: readonly Placed[]): Placed[] {
  const counts = new Map<string, number>();
  for (const { name } of tables) counts.set(folded(name), (counts.get(folded(name)) ?? 0) + 1);
  return tables.map((table) =>
    counts.get(folded(table.name)) !== 1 && table.column && table.column !== table.name
      ? { ...table, name: `${table.name}: ${table.column}` }
      : table,
  );
}

/** A note's tables for rolling on. Its other tables and lists are taken only if it has none of those. */
export function readMarkdown(text: string, fileStem: string): Found {
  const blocks = blocksOf(htmlToMarkdown(text));
  const read = (ids: ReadonlyMap<string, string>): { kept: Placed[]; passed: Placed[] } => {
    const all = rejoined(tablesIn(blocks, plainWith(ids), fileStem));
    const anySure = all.some(({ sure }) => sure);
    const wanted = ({ sure, rows }: Placed): boolean => sure || (!anySure && rows.length > 0);
    return { kept: named(all.filter(wanted)), passed: all.filter((table) => !wanted(table)) };
  };
  const first = read(new Map());
  const ids = new Map(first.kept.flatMap(({ id, name }) => (id ? [[id, name] as const] : [])));
  const { kept, passed } = ids.size > 0 && /\^[\w-]{1,200}\]\]/.test(text) ? read(ids) : first;
  const [only, another] = blocks.filter((block) => block.kind === "table");
  const mayBeParty = only && !another && !kept.some(({ sure }) => sure);
  const party = mayBeParty && partyIn(gridOf(only, plainWith(new Map())), "");
  if (party) return party();
  const fault = kept.length === 0 ? passed[0]?.notes[0] : undefined;
  if (fault) throw new Refusal("bad-input", fault);
  const tables = kept.map((rough) => ({ rough, table: finishTable(rough, rough.name, rough.mentioned) }));
  const lines = passed.map(({ line }) => String(line));
  const places = someOf(lines, 12);
  return {
    heroes: [],
    tables: tables.map(({ table }) => table),
    notes: [
      ...(passed.length > 0 ? [`Left out, as naming no dice: the table or list at line ${places}.`] : []),
      ...tables.flatMap(({ rough, table }) => notesOn(rough, table)),
    ],
  };
}

/** Two columns, with a header that Obsidian's Dice Roller takes for a lookup table. */
export function writeMarkdown(table: Table): Written {
  const lines = [
    `## ${textToMarkdown(table.name)}`,
    "",
    `| dice: ${table.dice.replaceAll("*", "\\*")} | Result |`,
    "| --- | --- |",
    ...table.rows.map((row) => `| ${formatRange(row)} | ${textToMarkdown(row.text)} |`),
    ...(table.credit ? ["", `Source: ${textToMarkdown(table.credit)}`] : []),
  ];
  return { text: `${lines.join("\n")}\n`, dropped: droppedFrom(table, ["credit"]) };
}
