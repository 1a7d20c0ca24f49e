// A party from a spreadsheet: a hero to a row, or to a column.
import { quote } from "../../dice/index.ts";
import { ABILITIES, listOf } from "../../kernel/index.ts";
import type { FoundHero } from "../../rules/index.ts";
import { type Found, type Located, unreadable } from "../found.ts";
import type { Readings } from "../readings.ts";
import { filled, type GridRow } from "../tables/cells.ts";
import { legible } from "../text/plain-text.ts";
import { classTags } from "./class-tags.ts";
import { type Layout, layoutOf } from "./party-layout.ts";
import {
  bare,
  decimalMarkIn,
  hitDieIn,
  hitPointsIn,
  levelIn,
  numberIn,
  poisonIn,
  scoreIn,
  THREE_DIGITS,
} from "./sheet-cells.ts";

/** One hero's cells that are not empty, by their fields. */
interface Entry extends Located {
  readonly name: string;
  readonly cells: Readonly<Record<string, string>>;
}

/** How the whole sheet writes its numbers. */
interface Style {
  readonly decimal: "." | ",";
  readonly modifiers: boolean;
}

const HIGHEST_MODIFIER = 10;
const PLAIN = ["level", "tempHp", "luck", "fortitude", "save", "gambling"];

function decimalFor(entries: readonly Entry[], readings: Readings, delimiter?: string): Style["decimal"] {
  const golds = entries.map(({ cells }) => bare(cells.gold ?? ""));
  const unclear = golds.filter((gold) => THREE_DIGITS.test(gold));
  if (unclear.length === 0) return ".";
  // No spreadsheet ends a third decimal with a 0, so the mark in "1,250" is for thousands.
  const grouping = unclear.find((gold) => gold.endsWith("0"))?.at(-4);
  const usual = delimiter === "," ? "." : grouping ? (grouping === "." ? "," : ".") : delimiter === ";" ? "," : ".";
  const guess = golds.map(decimalMarkIn).find(Boolean) ?? usual;
  return readings.settle("decimals", guess === "." ? "decimal-point" : "decimal-comma") === "decimal-point" ? "." : ",";
}

/** A sign, a 0, or nothing over 5 in the whole party may be a modifier, and that is not guessed at. */
function areModifiers(entries: readonly Entry[], readings: Readings): boolean {
  const all = entries.flatMap(({ cells, line, name }) =>
    ABILITIES.flatMap((ability) => (cells[ability] ? { line, name, text: scoreIn(cells[ability]) } : [])),
  );
  const low = all.filter(({ text }) => Number(text) <= (/^\+/.test(text) ? HIGHEST_MODIFIER : 5));
  const odd = low.find(({ text }) => /^[-+0]/.test(text)) ?? (low.length === all.length ? low[0] : undefined);
  if (low.length === 0) return false;
  const as = readings.settle("abilities", odd ? undefined : "scores");
  if (as || !odd) return as === "modifiers";
  throw unreadable(
    `${odd.name}'s ${quote(odd.text)} looks like a modifier, and not a score. Give the scores, or read the file as modifiers or as scores.`,
    odd.line,
  );
}

function heroOf({ name, line, cells }: Entry, style: Style): FoundHero {
  const scores: Record<string, string> = {};
  const modifiers: Record<string, string> = {};
  for (const ability of ABILITIES) {
    const [cell, modifier] = [cells[ability], cells[`${ability}-mod`]];
    const score = cell && scoreIn(cell);
    if (score)
      (style.modifiers && Number(score) <= (score[0] === "+" ? HIGHEST_MODIFIER : 5) ? modifiers : scores)[ability] =
        score;
    else if (modifier) modifiers[ability] = numberIn(modifier);
  }
  const parts = (field: string): string[] | undefined => {
    const own = Object.entries(cells).filter(([key]) => key.startsWith(`${field}:`));
    return own.length > 0
      ? own.map(([key, cell]) => `${key.slice(field.length + 1)}=${numberIn(cell).replace(/\+$/, "")}`)
      : undefined;
  };
  const { class: classes = "", tag, hp, hpMax, hitDie, hitDice, poison, gold, xp } = cells;
  const plain = Object.fromEntries(PLAIN.flatMap((field) => (cells[field] ? [[field, numberIn(cells[field])]] : [])));
  const level = plain.level ?? levelIn(classes);
  const die = hitDie ?? hitDice;
  const tags = [...classTags(classes), ...(tag?.split(/[,;]/) ?? [])];
  const sheet = {
    ...plain,
    ...scores,
    ...hitPointsIn(hp, hpMax),
    level,
    xp: xp && numberIn(xp.replace(/ ?\/.*/, "")),
    gold: gold && numberIn(gold, style.decimal),
    hitDie: die && hitDieIn(die, !hitDie, level),
    poison: poison && poisonIn(poison),
    bonus: parts("bonus"),
    saves: parts("saves"),
    tag: tags.length > 0 ? tags : undefined,
  };
  return { name, line, sheet, ...(Object.keys(modifiers).length > 0 && { modifiers }) };
}

function readParty({ header, fields, body }: Layout, readings: Readings, delimiter?: string): Found {
  const twice = fields.findIndex((field, column) => field && field !== "player" && fields.indexOf(field) !== column);
  if (twice >= 0) throw unreadable(`Two columns give the ${header.cells[twice]}. Take one out.`, header.line);
  const notes: string[] = [];
  const entries = body.flatMap(({ cells: row, line }): Entry[] => {
    const given = fields.flatMap((field, column) =>
      field && !/^([-–—]|n\/a)?$/i.test(row[column] ?? "") ? [[field, row[column] ?? ""] as const] : [],
    );
    const cells = Object.fromEntries(given);
    const { name } = cells;
    if (row.join() === header.cells.join() || given.length === 0) return [];
    if (row.slice(header.cells.length).some(Boolean))
      throw unreadable(
        "This row has more cells than the header. Put a name or number that holds a comma in quotes.",
        line,
      );
    if (!name) throw unreadable("This row has no name. Give the hero one, or take the row out.", line);
    if (!/^(totals?|sum|average):?$/i.test(name)) return [{ name: legible(name, line), line, cells }];
    notes.push(`Line ${line}, ${name}, is not a hero, and was left out.`);
    return [];
  });
  if (entries.length === 0) throw unreadable("This is a party's header, but no heroes stand under it.", header.line);
  const style = { decimal: decimalFor(entries, readings, delimiter), modifiers: areModifiers(entries, readings) };
  const heroes = entries.map((entry) => heroOf(entry, style));
  const isUsed = (field: string | undefined): boolean =>
    field === "hitDice" ? heroes.some(({ sheet }) => sheet.hitDie) : field !== undefined;
  const unused = header.cells.filter((cell, column) => cell && !isUsed(fields[column]));
  return {
    heroes,
    tables: [],
    notes: [...notes, ...(unused.length > 0 ? [`Columns not used: ${listOf([...new Set(unused)])}.`] : [])],
  };
}

/** A grid that the GM says is a party, though no column is headed "Name": the first that is spare has the names. */
function withNames(grid: readonly GridRow[], layout: Layout | undefined): Layout {
  const [first = { line: 0, cells: [] }] = grid;
  const headed = filled(first).length > 1;
  const { header, fields, body } = layout ?? {
    header: headed ? first : { line: 0, cells: [""] },
    fields: [],
    body: grid.slice(Number(headed)),
  };
  const column = header.cells.findIndex((_, at) => (fields[at] ?? "player") === "player" && body[0]?.cells[at]);
  return { header, body, fields: header.cells.map((_, at) => (at === column ? "name" : fields[at])), likely: true };
}

/** The grid as a party, if that is what it is. Names alone are one only where the header, the file or the GM says so. */
export function partyIn(
  grid: readonly GridRow[],
  fileStem: string,
  readings: Readings,
  delimiter?: string,
): Found | undefined {
  const layout = layoutOf(grid, fileStem);
  if (!layout && readings.told("content") !== "heroes") return undefined;
  const named = layout?.fields.includes("name");
  const sure = named && !readings.told("content") && ABILITIES.some((ability) => layout?.fields.includes(ability));
  const as = sure ? "heroes" : readings.settle("content", !layout?.likely ? "table" : named ? "heroes" : undefined);
  if (as === "table") return undefined;
  if (as === "heroes") return readParty(layout && named ? layout : withNames(grid, layout), readings, delimiter);
  throw unreadable(
    'This looks like a party, but no column is headed "Name" or "Character". Head one so, or read the file as heroes or as a table.',
    layout?.header.line,
  );
}
