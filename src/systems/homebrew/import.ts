// Storing what was read from a file, as one entry.
import {
  defineCommand,
  Field,
  type FoundHero,
  type FoundTable,
  field,
  type Imported,
  Refusal,
  sheetKit,
  tableKit,
} from "../../system.ts";
import { type Arrival, importHero, readArrivals } from "./import-heroes.ts";
import { type Incoming, importTables, readIncoming } from "./import-tables.ts";
import { checkTables } from "./own-tables.ts";

function listIn(raw: unknown, noun: string, most: number): unknown[] {
  if (!Array.isArray(raw)) throw new Refusal("bad-input", `The ${noun} must be a list.`);
  if (raw.length <= most) return raw;
  throw new Refusal("too-large", `That has ${raw.length} ${noun}, and a campaign holds up to ${most}. Import fewer.`);
}

export const importFound = defineCommand({
  id: "import",
  title: "Import",
  help: "Store the heroes and tables that were read from a file. One undo takes them all back.",
  examples: [],
  who: "gm",
  edits: true,
  input: {
    heroes: new Field<readonly FoundHero[], Arrival[]>(
      { kind: "data", label: "Heroes", required: true },
      (raw, world) => readArrivals(listIn(raw, "heroes", sheetKit.HERO_LIMITS.heroes), world),
    ),
    tables: new Field<readonly FoundTable[], Incoming[]>(
      { kind: "data", label: "Tables", required: true },
      (raw, world) => listIn(raw, "tables", tableKit.TABLE_LIMITS.tables).map((table) => readIncoming(table, world)),
    ),
    replace: field
      .text({ label: "In place of" })
      .map((name, world) => world.table(name).id)
      .optional(),
    keepBoth: field.toggle({ label: "Keep both", help: "where a table's name is taken" }).optional(),
  },
  run(play, { heroes, tables, replace, keepBoth }): Imported {
    if (heroes.length + tables.length === 0) throw new Refusal("bad-input", "There is nothing to import.");
    if (replace !== undefined && tables.length !== 1) {
      throw new Refusal(
        "bad-input",
        `One table can take another's place, but this has ${tables.length}. Import them first.`,
      );
    }
    const before = new Set(play.tables().map(({ id }) => id));
    const ids = heroes.map((hero) => importHero(play, hero));
    const stored = importTables(play, keepBoth ? tables.map((each) => ({ ...each, keepBoth })) : tables, replace);
    checkTables(play);
    return {
      tables: stored.map((table) => ({
        ...table,
        replaces: before.has(table.id),
        problems: tableKit.problemsOf(play, table),
      })),
      characters: ids.map((id) => sheetKit.viewCharacter(play, play.hero(id), true)),
      notes: heroes.flatMap(({ notes }) => notes),
    };
  },
});
