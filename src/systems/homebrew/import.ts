// Storing what was read from a file, as one entry.
import * as z from "zod/mini";
import {
  checkSheet,
  counted,
  defineCommand,
  editHero,
  Field,
  type FoundHero,
  type FoundTable,
  field,
  findHero,
  folded,
  HERO_LIMITS,
  type HeroId,
  type Imported,
  newHero,
  type Play,
  Refusal,
  readInput,
  type Sheet,
  TABLE_LIMITS,
  type Table,
  tableProblems,
  viewCharacter,
  type World,
} from "../../system.ts";
import { checkTables, ownNamed, store, vacate } from "./own-tables.ts";
import { readTable } from "./table-input.ts";

const FOUND_HERO = z.object({ name: z.string(), line: z.optional(z.int()), sheet: z.record(z.string(), z.unknown()) });
const NAME = field.text({ label: "The name", max: HERO_LIMITS.name });

function listIn(raw: unknown, noun: string, most: number): unknown[] {
  if (!Array.isArray(raw)) throw new Refusal("bad-input", `The ${noun} must be a list.`);
  if (raw.length <= most) return raw;
  throw new Refusal("too-large", `That has ${raw.length} ${noun}, and a campaign holds up to ${most}. Import fewer.`);
}

function readHeroes(raw: unknown, world: World): { name: string; sheet: Sheet }[] {
  const names = new Set<string>();
  return listIn(raw, "heroes", HERO_LIMITS.heroes).map((item) => {
    const found = FOUND_HERO.safeParse(item).data;
    if (!found) throw new Refusal("bad-input", "Each hero needs a name and a sheet.");
    try {
      const hero = {
        name: NAME.read(found.name, world),
        sheet: readInput(world.rules.command("add").command.input, { ...found.sheet, name: found.name }, world),
      };
      checkSheet(world.game, hero.sheet);
      if (names.has(folded(hero.name))) throw new Refusal("name-taken", "An earlier hero has that name too.");
      names.add(folded(hero.name));
      return hero;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const whose = `${found.line ? `Line ${found.line}, ` : ""}${found.name.slice(0, HERO_LIMITS.name)}`;
      throw new Refusal(error.code, `${whose}: ${error.message}\nNothing was imported.`);
    }
  });
}

/** A hero who is already here keeps their luck, their effects and any tags that the GM gave them. */
function importHero(play: Play, name: string, sheet: Sheet): HeroId {
  const known = findHero(play, name);
  const hero = known?.id ?? newHero(play, name, sheet);
  if (known) {
    const kept = { ...sheet, luck: undefined, tag: sheet.tag && [...known.tags, ...sheet.tag] };
    editHero(play, hero, kept);
  }
  const { level, hp, hpMax } = play.hero(hero);
  const what = known ? `${known.name}'s sheet is brought up to date` : `${name} joins the party`;
  play.note(`${what}: level ${level}, ${hp}/${hpMax} HP.`, { hero });
  return hero;
}

/** No file holds a row's effects, rule or cover, so a row whose text has not changed keeps those that it had. */
function updated(old: Table, found: FoundTable): FoundTable {
  const before = new Map(old.rows.map((row) => [row.text, row]));
  const same = new Map(old.rows.map((row) => [`${row.min} ${row.text}`, row]));
  const rows = found.rows.map((row) => ({ ...(same.get(`${row.min} ${row.text}`) ?? before.get(row.text)), ...row }));
  return { ...found, rows, secret: found.secret || old.secret };
}

function importTable(play: Play, found: FoundTable, target: string | undefined): Table {
  const old = target === undefined ? ownNamed(play, found.name) : play.table(target);
  const twin = ownNamed(play, found.name);
  if (twin && twin !== old) {
    throw new Refusal(
      "name-taken",
      `You already have a table called ${twin.name}. Remove it first, or have the rules roll that one instead.`,
    );
  }
  if (old && old !== twin && play.rules.tables.some(({ id }) => id === old.id)) vacate(play, old.id);
  const namesake = !old && play.findTable(found.name);
  const table = store(play, old ? updated(old, found) : found, old?.id);
  const fate = old
    ? `takes the place of ${old === twin ? "your older table of that name" : old.name}`
    : "is ready to roll";
  play.confide(`${table.name} (${table.dice}, ${counted(table.rows.length, "row")}) ${fate}.`, { tone: "note" });
  if (namesake)
    play.confide(`The rules go on using the built-in ${namesake.name}, until you put yours in its place.`, {
      tone: "note",
    });
  return table;
}

export const importFound = defineCommand({
  id: "import",
  title: "Import",
  help: "Store the heroes and tables that were read from a file. One undo takes them all back.",
  examples: [],
  who: "gm",
  edits: true,
  input: {
    heroes: new Field<readonly FoundHero[], { name: string; sheet: Sheet }[]>(
      { kind: "data", label: "Heroes", required: true },
      readHeroes,
    ),
    tables: field.data<readonly FoundTable[]>({ label: "Tables" }, (raw) =>
      listIn(raw, "tables", TABLE_LIMITS.tables).map(readTable),
    ),
    replace: field
      .text({ label: "In place of" })
      .map((name, world) => world.table(name).id)
      .optional(),
  },
  run(play, { heroes, tables, replace }): Imported {
    if (heroes.length + tables.length === 0) throw new Refusal("bad-input", "There is nothing to import.");
    if (replace !== undefined && tables.length !== 1) {
      throw new Refusal(
        "bad-input",
        `One table can take another's place, but this has ${tables.length}. Import them first.`,
      );
    }
    const twice = tables.find(
      ({ name }, index) => tables.findIndex((other) => folded(other.name) === folded(name)) < index,
    );
    if (twice) throw new Refusal("name-taken", `Two of those tables are called ${twice.name}. Rename one.`);
    const before = new Set(play.tables().map(({ id }) => id));
    const ids = heroes.map(({ name, sheet }) => importHero(play, name, sheet));
    const stored = tables.map((found) => importTable(play, found, replace));
    checkTables(play);
    return {
      tables: stored.map((table) => ({
        ...table,
        replaces: before.has(table.id),
        problems: tableProblems(table, play),
      })),
      characters: ids.map((id) => viewCharacter(play, play.hero(id), true)),
    };
  },
});
