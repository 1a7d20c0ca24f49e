// A party from a spreadsheet: a hero to a row, or to a column.
import { ABILITIES, listOf, slugOf } from "../../kernel/index.ts";
import { ABILITY_NAMES, type FoundHero, ROLL_KINDS } from "../../rules/index.ts";
import { type Found, unreadable } from "../found.ts";
import { type GridRow, MOST_COLUMNS, transposed } from "../tables/grid.ts";
import { diceIn } from "../tables/table-dice.ts";
import { legible } from "../text/plain-text.ts";
import { classTags } from "./class-tags.ts";

/** The headers that people write, by the field that they fill. */
const HEADERS: Readonly<Record<string, readonly string[]>> = {
  name: ["character-name", "character", "hero", "hero-name", "pc", "pc-name", "name"],
  class: ["class", "classes", "class-level", "class-and-level"],
  level: ["level", "lvl", "lv", "character-level"],
  ...Object.fromEntries(
    ABILITIES.flatMap((ability) => {
      const names = [ability, slugOf(ABILITY_NAMES[ability])];
      return [
        [ability, [...names, ...names.map((name) => `${name}-score`)]],
        [`${ability}-save`, names.flatMap((name) => [`${name}-save`, `${name}-saving-throw`, `${name}-save-bonus`])],
      ];
    }),
  ),
  hp: ["hp", "hit-points", "current-hp", "hp-current", "current-hit-points", "health"],
  hpMax: ["max-hp", "hp-max", "maximum-hp", "max-hit-points", "hit-point-maximum"],
  tempHp: ["temp-hp", "temporary-hp"],
  hitDie: ["hit-die", "hit-dice", "hd"],
  gold: ["gold", "gp", "gold-gp", "gold-pieces"],
  luck: ["luck"],
  poison: ["poison", "poison-resistance", "poison-resistant"],
  fortitude: ["fortitude", "fort"],
  save: ["save", "saving-throw"],
  gambling: ["gambling"],
  tag: ["tags", "tag"],
  player: ["player", "player-name"],
};
const ROLLS = ROLL_KINDS.map(({ id }) => id).filter((id) => !(id in HEADERS));
const squeezed = (header: string): string => slugOf(header).replaceAll("-", "");
const FIELDS: ReadonlyMap<string, string> = new Map([
  ...ROLLS.map((id) => [squeezed(id), id] as const),
  ...Object.entries(HEADERS).flatMap(([field, names]) => names.map((name) => [squeezed(name), field] as const)),
]);

/** "16 (+3)", "Level 4", "4th", "1,250 gp" and "12,5" as plain numbers. Anything else is left to be refused. */
function numberIn(cell: string): string {
  const bare = cell
    .normalize("NFKC")
    .replace(/^(?:level|lvl|lv)\.? ?(?=\d)|(?<=\S) ?\([^()]*\)$|(?<=\d) ?(?:st|nd|rd|th|gp|hp)$/gi, "");
  const grouped = /^\d{1,3}(?:([,.' ])\d{3})(?:\1\d{3})*(?:[.,]\d\d?)?$/.exec(bare)?.[1];
  return (grouped && bare[0] !== "0" ? bare.replaceAll(grouped, "") : bare).replace(/^(\d+),(\d+)$/, "$1.$2");
}

function poisonIn(cell: string): string {
  if (/^(resist|yes$|y$|true$|x$)/i.test(cell)) return "resistant";
  return /^immun/i.test(cell) ? "immune" : /^(no|n|false|normal)$/i.test(cell) ? "none" : cell;
}

function sheetOf(cells: ReadonlyMap<string, string>): FoundHero["sheet"] {
  const {
    name: _name,
    player: _player,
    class: classes = "",
    tag,
    hp,
    hpMax,
    hitDie,
    poison,
    ...rest
  } = Object.fromEntries(cells);
  const numbers = Object.entries(rest).map(([field, cell]) => [field, numberIn(cell)] as const);
  const isBonus = ([field]: readonly [string, string]): boolean => field.endsWith("-save") || ROLLS.includes(field);
  const bonus = numbers.filter(isBonus).map(([field, value]) => `${field}=${value}`);
  const levels = (classes.match(/\d+/g) ?? []).reduce((sum, level) => sum + Number(level), 0);
  const [now, ...after] = (hp ?? hpMax)?.split(/\/| of /) ?? [];
  const most = after.join("/") || (hpMax ?? now);
  const tags = [...classTags(classes), ...(tag?.split(/[,;]/) ?? [])];
  return {
    ...(levels > 0 && { level: levels }),
    ...Object.fromEntries(numbers.filter((entry) => !isBonus(entry))),
    ...(now !== undefined && { hp: `${numberIn(now.trim())}/${numberIn(most?.trim() ?? "")}` }),
    ...(hitDie && { hitDie: hitDie.replace(/^\d*d/i, "") }),
    ...(poison && { poison: poisonIn(poison) }),
    ...(bonus.length > 0 && { bonus }),
    ...(tags.length > 0 && { tag: tags }),
  };
}

function fieldsOf({ cells }: GridRow): (string | undefined)[] {
  const fields = cells.map((cell) => (cell.length < 40 ? FIELDS.get(squeezed(cell)) : undefined));
  // Beside "Character", a column called "Name" is the player's.
  const plain = cells.findIndex((cell) => /^name$/i.test(cell));
  return fields.filter((field) => field === "name").length > 1 && plain >= 0 ? fields.with(plain, "player") : fields;
}

function readParty(header: GridRow, body: readonly GridRow[]): Found {
  const fields = fieldsOf(header);
  const twice = fields.findIndex((field, column) => field && field !== "player" && fields.indexOf(field) !== column);
  if (twice >= 0) throw unreadable(`Two columns give the ${header.cells[twice]}. Take one out.`, header.line);
  const notes: string[] = [];
  const heroes = body.flatMap(({ cells, line }): FoundHero[] => {
    const given = new Map(
      fields.flatMap((field, column) =>
        field && !/^([-–—]|n\/a)?$/i.test(cells[column] ?? "") ? [[field, cells[column] ?? ""]] : [],
      ),
    );
    const name = given.get("name");
    if (cells.join() === header.cells.join() || given.size === 0) return [];
    if (cells.slice(header.cells.length).some(Boolean))
      throw unreadable(
        "This row has more cells than the header. Put a name or number that holds a comma in quotes.",
        line,
      );
    if (!name) throw unreadable("This row has no name. Give the hero one, or take the row out.", line);
    if (!/^(totals?|sum|average):?$/i.test(name)) return [{ name: legible(name, line), line, sheet: sheetOf(given) }];
    notes.push(`Line ${line}, ${name}, is not a hero, and was left out.`);
    return [];
  });
  const unused = header.cells.filter((cell, column) => cell && !fields[column]);
  if (heroes.length === 0) throw unreadable("This is a party's header, but no heroes stand under it.", header.line);
  return {
    heroes,
    tables: [],
    notes: [...notes, ...(unused.length > 0 ? [`Columns not used: ${listOf(unused)}.`] : [])],
  };
}

/** If the grid is a party, the function that reads it. Names alone are one only where the header or file says so. */
export function partyIn(grid: readonly GridRow[], fileStem: string): (() => Found) | undefined {
  const isHeader = (row: GridRow): boolean => {
    const fields = row.cells.length > MOST_COLUMNS ? [] : fieldsOf(row).filter(Boolean);
    if (row.cells.some((cell) => /^(roll|dice|die)$/i.test(cell) || (cell.length < 12 && diceIn(cell).length > 0)))
      return false;
    const says = /party|hero|character/i.test(`${fileStem} ${row.cells.length === 1 ? row.cells[0] : ""}`);
    return fields.includes("name") ? fields.length > 1 || says : fields.length > 2;
  };
  const top = grid.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const turned =
    top >= 0 && grid.length <= MOST_COLUMNS && (grid[top]?.cells.length ?? 0) <= MOST_COLUMNS
      ? transposed(grid.slice(top))
      : [];
  const known = (row: GridRow | undefined): number => (row && isHeader(row) ? fieldsOf(row).filter(Boolean).length : 0);
  const at = grid.slice(0, 20).findIndex((row, index) => index >= top && isHeader(row));
  const rows = known(turned[0]) > Math.max(1, known(grid[at])) ? turned : at < 0 ? [] : grid.slice(at);
  const [header] = rows;
  return (
    header &&
    (() => {
      if (fieldsOf(header).includes("name")) return readParty(header, rows.slice(1));
      throw unreadable('This looks like a party, but no column is headed "Name" or "Character".', header.line);
    })
  );
}
