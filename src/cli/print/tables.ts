import type { EffectOffer } from "../../formats/index.ts";
import {
  ABILITIES,
  capitalised,
  counted,
  formatRange,
  type PastimeStep,
  percent,
  type Row,
  signed,
} from "../../kernel/index.ts";
import type { TableSummary, TableView } from "../../requests/index.ts";
import { type Character, describeRowEffect, type Imported, type Pastime } from "../../rules/index.ts";
import { columns, heading, item, paint, paragraph } from "./terminal.ts";

const GLIMPSE = 3;

const warning = (text: string): string => paragraph(text, "yellow", "  ");

function originOf({ origin, original, name }: TableSummary): string {
  if (origin === "own") return "yours";
  if (origin === "built-in") return "built in";
  return original === name ? "changed" : `in place of ${original}`;
}

export function tableListLines(tables: readonly TableSummary[]): string[] {
  const rows = tables.map((table) => {
    const notes = [originOf(table), table.secret && "secret", table.problems.length > 0 && "has problems"];
    return [table.name, table.dice, String(table.rowCount), notes.filter(Boolean).join(", ")];
  });
  return columns([["Table", "Dice", "Rows", ""], ...rows]);
}

/** As a pastime's file has it, without the lists inside. */
function stepInBrief(step: PastimeStep): string {
  return Object.entries(step)
    .flatMap(([key, term]) => (term === undefined ? [] : `${key}: ${Array.isArray(term) ? "…" : term}`))
    .join(", ");
}

function rowLines(rows: readonly Row[], coin: string, chances?: readonly number[]): string[] {
  const width = rows.reduce((most, row) => Math.max(most, formatRange(row).length), 0);
  return rows.flatMap((row, index) => {
    const chance = chances ? `${(chances[index] ? percent(chances[index]) : "—").padStart(6)}  ` : "";
    const lead = `  ${formatRange(row).padStart(width)}  ${chance}`;
    const indent = " ".repeat(lead.length);
    const does = [
      ...(row.effects ?? []).map((effect) => describeRowEffect(effect, coin)),
      ...(row.steps ?? []).map(stepInBrief),
    ];
    return [item(lead, row.text), ...(does.length > 0 ? [paragraph(does.join("; "), "dim", indent)] : [])];
  });
}

function howRolled({ addition, plain }: TableView, modifier?: number): string[] {
  const [usual] = plain ? [] : (addition?.cases ?? []);
  const rule =
    addition &&
    (plain ? `It is rolled plain: the rules do not add ${addition.what}.` : `The rules add ${addition.what}.`);
  const shown = modifier === undefined ? usual && `${usual.label} (${signed(usual.modifier)})` : signed(modifier);
  const text = [rule, shown && `These chances are for ${shown}.`].filter(Boolean).join(" ");
  return text ? [paragraph(text, "dim", "  ")] : [];
}

/** `modifier` is the one that its chances were worked out for, where that is not the usual one. */
export function tableLines(table: TableView, coin: string, modifier?: number): string[] {
  return [
    heading(`${table.name} (${table.dice}, ${originOf(table)}${table.secret ? ", secret" : ""})`),
    ...howRolled(table, modifier),
    ...rowLines(table.rows, coin, table.chances),
    ...table.problems.map(warning),
    ...(table.credit ? [paragraph(table.credit, "dim", "  ")] : []),
  ];
}

function sheetLine(hero: Character, coin: string): string {
  return paragraph(
    `${hero.name}: ${ABILITIES.map((ability) => `${capitalised(ability)} ${hero.values[ability]}`).join(" ")}, Con save ${signed(hero.conSave)}, ${hero.gold} ${coin}`,
    "dim",
    "  ",
  );
}

/** A preview shows every row, and an import only the first few. */
export function importLines(
  { tables, characters }: Imported,
  said: readonly string[],
  notes: readonly string[],
  whole: boolean,
  coin: string,
): string[] {
  return [
    ...said.map((text) => paragraph(text)),
    ...characters.map((hero) => sheetLine(hero, coin)),
    ...tables.flatMap(({ name, rows, problems }) => [
      heading(name),
      ...rowLines(whole ? rows : rows.slice(0, GLIMPSE), coin),
      ...(!whole && rows.length > GLIMPSE ? [paint("dim", `  and ${rows.length - GLIMPSE} more`)] : []),
      ...problems.map(warning),
    ]),
    "",
    ...notes.map((note) => paragraph(note, "yellow")),
  ];
}

export function pastimeLines({ about, credit, tables = [] }: Pastime): string[] {
  const held = tables.map(({ name, dice, rows }) => `${name} (${dice}, ${counted(rows.length, "row")})`);
  return [about, held.length > 0 && `Its tables: ${held.join(", ")}.`, credit].flatMap((text) =>
    text ? paragraph(text, "dim", "  ") : [],
  );
}

export function offerLines(
  offers: readonly EffectOffer[],
  tables: Imported["tables"],
  accepted: "all" | readonly number[] = [],
): string[] {
  if (offers.length === 0) return [];
  const isTaken = ({ number }: EffectOffer): boolean => accepted === "all" || accepted.includes(number);
  const rows = offers.map((offer) => [
    `${offer.number}.`,
    `${tables.length > 1 ? `${tables[offer.table]?.name}, row` : "Row"} ${offer.range}`,
    `${offer.label}${isTaken(offer) ? " (accepted)" : ""}`,
  ]);
  const how =
    "None is applied unless you accept it: import with --effects all, or with their numbers, as --effects 1,3-5.";
  return [
    heading("Effects that the rows name"),
    ...columns([["", "Where", "Effect"], ...rows]),
    ...(offers.every(isTaken) ? [] : [paragraph(how, "yellow")]),
  ];
}
