// Tables in a note, a brew or a paste, and a table as Markdown.
import { Refusal } from "../../dice/index.ts";
import { folded, formatRange, someOf, type Table } from "../../kernel/index.ts";
import { partyIn } from "../characters/party-sheet.ts";
import type { Found } from "../found.ts";
import type { Readings } from "../readings.ts";
import { htmlToMarkdown } from "../text/html-page.ts";
import { type Block, blocksOf, cellsOf } from "../text/markdown-blocks.ts";
import { markdownToText, textToMarkdown } from "../text/markdown-text.ts";
import { blockKey, LinkTargets } from "../text/obsidian-links.ts";
import { tidy } from "../text/plain-text.ts";
import type { GridRow } from "./cells.ts";
import { droppedFrom, type TableText } from "./export-losses.ts";
import { headerFor, rejoined, tablesInGrid } from "./grid.ts";
import { tablesInText } from "./pasted-text.ts";
import { finished, type NamedTable, nameFrom, type RoughTable, tableName, toldApart } from "./rough-table.ts";
import { diceFit, diceIn, namesRoll } from "./table-dice.ts";

interface Placed extends NamedTable {
  /** How the note's links know it. */
  readonly key?: string;
}

type Plain = (markdown: string) => string;

function plainWith(links: LinkTargets): Plain {
  return (markdown) => tidy(markdownToText(markdown, links));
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

function pipeTables(grid: readonly GridRow[], headed: boolean, readings: Readings): RoughTable[] {
  try {
    return tablesInGrid(grid, headed, readings);
  } catch (error) {
    // A note may hold tables of every sort. Only one that is meant for rolling has to make sense.
    if (!(error instanceof Refusal) || grid[0]?.cells.some(namesRoll)) throw error;
    return [{ line: grid[0]?.line ?? 0, dice: [], rows: [], sure: false, notes: [error.message] }];
  }
}

/** Each column that a link rolls by itself, beside the roll if there is one. */
function pickedColumns(grid: readonly GridRow[], id: string, picked: ReadonlySet<string>): [string, GridRow[]][] {
  const header = grid[0]?.cells ?? [];
  const rolls = Number(namesRoll(header[0] ?? ""));
  return header.flatMap((name, column) => {
    const key = blockKey(id, name);
    if (!name || column < rolls || !picked.has(key)) return [];
    return [[key, grid.map(({ line, cells }) => ({ line, cells: [...cells.slice(0, rolls), cells[column] ?? ""] }))]];
  });
}

/** `linked` has the blocks and columns that rows roll on, which are tables whatever they look like. */
function tablesIn(
  blocks: readonly Block[],
  plain: Plain,
  linked: ReadonlySet<string>,
  fileStem: string,
  readings: Readings,
): Placed[] {
  const tables: Placed[] = [];
  let [heading, prose, caption] = ["", "", ""];
  let used = false;
  const place = (table: RoughTable, title: string | undefined, lead: string, key?: string): void => {
    const nearby = [title ?? "", heading, lead];
    const fits = table.rows.length > 1 && nearby.flatMap(diceIn).some((dice) => diceFit(dice, table.rows));
    const sure = table.sure || fits || (table.rows.length > 0 && linked.has(key ?? ""));
    tables.push({
      ...table,
      ...nameFrom([title, heading, fileStem], table.column),
      sure,
      nearby: [...nearby, fileStem],
      key,
    });
    used = true;
  };
  for (const block of blocks) {
    if (block.kind === "heading") [heading, prose, caption, used] = [plain(block.text), "", "", false];
    else if (block.kind === "table") {
      const { id, headed } = block;
      const grid = gridOf(block, plain);
      const columns = id ? pickedColumns(grid, id, linked) : [];
      const lone = (grid[0]?.cells.filter((name) => name && !namesRoll(name)).length ?? 0) < 2;
      for (const [key, part] of [[id && blockKey(id), grid] as const, ...(lone ? [] : columns)]) {
        for (const table of pipeTables(part, headed, readings)) place(table, table.title ?? caption, prose, key);
      }
      caption = "";
    } else {
      const lines = block.lines.map((line) => ({
        ...line,
        text: plain(line.text),
        indented: /^\s{2}|^\t/.test(line.text),
      }));
      const captions = new Set(block.lines.flatMap(({ text }) => captionIn(text) ?? []).map(plain));
      const lists = tablesInText(
        lines.filter(({ text }) => text),
        readings,
      );
      for (const table of lists) {
        const own = !heading || used || table.dice.length > 0 || captions.has(table.title ?? "");
        place(
          { ...table, sure: table.sure || (!heading && !table.unnumbered && !!table.title) },
          own ? table.title : undefined,
          table.lead,
          block.id && table === lists.at(-1) ? blockKey(block.id) : undefined,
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
  const names = tables.map((table) => {
    const shared = counts.get(folded(table.name)) !== 1 && table.column && table.column !== table.name;
    return { ...table, name: tableName(shared ? `${table.name}: ${table.column}` : table.name, table.line) };
  });
  return toldApart(names);
}

/** A note's tables for rolling on. Its other tables and lists are taken only if it has none of those. */
export function readMarkdown(text: string, fileStem: string, readings: Readings): Found {
  const blocks = blocksOf(htmlToMarkdown(text));
  const read = (links: LinkTargets, linked: ReadonlySet<string>): { kept: Placed[]; passed: Placed[] } => {
    const all = rejoined(tablesIn(blocks, plainWith(links), linked, fileStem, readings));
    const anySure = all.some(({ sure }) => sure);
    const wanted = ({ sure, rows }: Placed): boolean => sure || (!anySure && rows.length > 0);
    return { kept: named(all.filter(wanted)), passed: all.filter((table) => !wanted(table)) };
  };
  let links = new LinkTargets();
  let { kept, passed } = read(links, new Set());
  // What the links name decides which tables there are, and so what each is called. Only then can they be followed.
  const { linked } = links;
  if (linked.size > 0) {
    links = new LinkTargets(new Map(read(links, linked).kept.flatMap(({ key, name }) => (key ? [[key, name]] : []))));
    ({ kept, passed } = read(links, linked));
  }
  const [only, another] = blocks.filter((block) => block.kind === "table");
  const mayBeParty = only && !another && (!kept.some(({ sure }) => sure) || readings.told("content") === "heroes");
  const party = mayBeParty && partyIn(gridOf(only, plainWith(new LinkTargets())), "", readings);
  if (party) return party;
  const fault = kept.length === 0 ? passed[0]?.notes[0] : undefined;
  if (fault) throw new Refusal("bad-input", fault);
  const places = someOf(
    passed.map(({ line }) => String(line)),
    12,
  );
  const found = finished(kept, readings);
  const left = passed.length > 0 ? [`Left out, as naming no dice: the table or list at line ${places}.`] : [];
  return { ...found, notes: [...left, ...links.notes, ...found.notes] };
}

/** Two columns, with a header that Obsidian's Dice Roller takes for a lookup table. */
export function writeMarkdown(table: Table): TableText {
  const lines = [
    `## ${textToMarkdown(table.name)}`,
    "",
    `| dice: ${table.dice.replaceAll("*", "\\*")} | ${headerFor(table, "Result")} |`,
    "| --- | --- |",
    ...table.rows.map((row) => `| ${formatRange(row)} | ${textToMarkdown(row.text)} |`),
    ...(table.credit ? ["", `Source: ${textToMarkdown(table.credit)}`] : []),
  ];
  return { text: `${lines.join("\n")}\n`, dropped: droppedFrom(table, ["credit"]) };
}
