// Where a spreadsheet keeps a party: which row or column is the header, and the field that each header fills.
import { ABILITIES, slugOf } from "../../kernel/index.ts";
import { ABILITY_NAMES, ROLL_KINDS } from "../../rules/index.ts";
import { FILE_LIMITS } from "../file-text.ts";
import { filled, type GridRow, transposed } from "../tables/cells.ts";
import { diceIn } from "../tables/table-dice.ts";

/** The headers that people write, by the field that they fill. */
const HEADERS: Readonly<Record<string, readonly string[]>> = {
  name: ["name", "names", "heroes", "characters", "pcs", "party"].concat(
    ["character", "char", "hero", "pc", "player-character", "party-member", "member", "adventurer"].flatMap((noun) => [
      noun,
      `${noun}-name`,
    ]),
  ),
  class: ["class", "classes", "class-level", "class-and-level"],
  level: ["level", "lvl", "lv", "character-level"],
  xp: ["xp", "exp", "experience", "experience-points", "current-xp", "total-xp"],
  ...Object.fromEntries(
    ABILITIES.flatMap((ability) => {
      const names = [ability, slugOf(ABILITY_NAMES[ability])];
      const ending = (...endings: string[]): string[] => names.flatMap((name) => endings.map((end) => name + end));
      return [
        [ability, ending("", "-score")],
        [`${ability}-mod`, ending("-mod", "-modifier", "-bonus")],
        [`${ability}-save`, ending("-save", "-saving-throw", "-save-bonus")],
      ];
    }),
  ),
  hp: ["hp", "hit-points", "current-hp", "cur-hp", "hp-current", "hp-now", "current-hit-points", "health"],
  hpMax: ["max-hp", "hp-max", "maximum-hp", "hp-maximum", "max-hit-points", "maximum-hit-points", "hit-point-maximum"],
  tempHp: ["temp-hp", "temporary-hp"],
  hitDie: ["hit-die"],
  hitDice: ["hit-dice", "hd"],
  gold: ["gold", "gp", "gold-gp", "gold-pieces"],
  luck: ["luck"],
  poison: ["poison", "poison-resistance", "poison-resistant"],
  fortitude: ["fortitude", "fort"],
  save: ["save", "saving-throw"],
  gambling: ["gambling"],
  tag: ["tags", "tag"],
  player: ["player", "player-name"],
};

/** Old school's five saves. Alone, "Spells" or "Poison" heads something else. */
const SAVES: readonly (readonly [string, RegExp])[] = [
  ["death", /^(d|death(ray)?(or)?(poison)?|poison(or)?(death)?)$/],
  ["wands", /^(w|(magic)?wands?)$/],
  ["paralysis", /^(p|paraly[sz]\w*|petrif\w*)$/],
  ["breath", /^(b|(dragon)?breath\w*)$/],
  ["spells", /^(s|spells?(rods\w*)?|rods\w*)$/],
];

const squeezed = (header: string): string => (header.length < 40 ? slugOf(header).replaceAll("-", "") : "");
const FIELDS: ReadonlyMap<string, string> = new Map([
  ...ROLL_KINDS.map(({ id }) => [squeezed(id), `bonus:${id}`] as const),
  ...Object.entries(HEADERS).flatMap(([field, names]) =>
    names.map((name) => [squeezed(name), field.endsWith("-save") ? `bonus:${field}` : field] as const),
  ),
]);

export interface Layout {
  readonly header: GridRow;
  /** For each column: a field of the sheet, or a part of one as in `bonus:stealth` and `saves:wands`. */
  readonly fields: readonly (string | undefined)[];
  readonly body: readonly GridRow[];
  /** Whether it looks more like a party than a roll table. */
  readonly likely: boolean;
}

function fieldsOf({ cells }: GridRow): (string | undefined)[] {
  if (cells.length > FILE_LIMITS.columns) return [];
  if (cells.some((cell) => /^(roll|dice|die)$/i.test(cell) || (cell.length < 12 && diceIn(cell).length > 0))) return [];
  const saves = cells.map((cell) => {
    const threat = squeezed(cell).replace(/^(saves?)?(vs)?|saves?$/g, "");
    return SAVES.find(([, pattern]) => pattern.test(threat))?.[0];
  });
  const hasSaves =
    new Set(saves.filter(Boolean)).size > 2 ||
    cells.some((cell, column) => saves[column] && /save\b/i.test(cell) && !/death/i.test(cell));
  const fields = cells.map((cell, column) =>
    hasSaves && saves[column] ? `saves:${saves[column]}` : FIELDS.get(squeezed(cell)),
  );
  // Beside "Character", a column called "Name" is the player's.
  const plain = cells.findIndex((cell) => /^name$/i.test(cell));
  return fields.filter((field) => field === "name").length > 1 && plain >= 0 ? fields.with(plain, "player") : fields;
}

function layoutAt(rows: readonly GridRow[], at: number, fileStem: string): Layout & { readonly known: number } {
  const header = rows[at] ?? { line: 0, cells: [] };
  const given = fieldsOf(header);
  const corner = given.findIndex(Boolean) - 1;
  const named = (rows[at + 1]?.cells[corner] ?? "").match(/\p{L}/u) && header.cells[corner] === "";
  const fields = named && !given.includes("name") ? given.with(corner, "name") : given;
  const known = fields.filter(Boolean).length;
  const says = /party|hero|character/i.test(`${fileStem} ${header.cells.length === 1 ? header.cells[0] : ""}`);
  const likely = fields.includes("name") ? known > 1 || says : known > 2 || (known > 1 && says);
  return { header, fields, body: rows.slice(at + 1), likely, known };
}

/** The party that a grid would be, a hero to a row or to a column, if any of its headers is a sheet's. */
export function layoutOf(grid: readonly GridRow[], fileStem: string): Layout | undefined {
  const top = Math.max(
    0,
    grid.findIndex((row) => filled(row).length > 1 || (row.cells[0] === "" && fieldsOf(row).some(Boolean))),
  );
  const across = grid.slice(top, top + 20).map((_, index) => layoutAt(grid, top + index, fileStem));
  const rows = across.find(({ likely }) => likely) ?? across[0];
  const fits = grid.length <= FILE_LIMITS.columns && (grid[top]?.cells.length ?? 0) <= FILE_LIMITS.columns;
  const turned = layoutAt(fits ? transposed(grid.slice(top)).filter((row) => filled(row).length > 0) : [], 0, fileStem);
  const best = turned.likely && turned.known > Math.max(1, rows?.likely ? rows.known : 0) ? turned : rows;
  return best?.known ? best : undefined;
}
