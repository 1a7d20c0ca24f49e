// Storing what was read from a file, as one entry.
import { defineCommand, field, type Imported, OwnTables, Refusal, Roster } from "../../system.ts";

export const importFound = defineCommand({
  id: "import",
  title: "Import",
  help: "Store the heroes and tables that were read from a file. One undo takes them all back.",
  examples: [],
  who: "gm",
  edits: true,
  input: {
    heroes: Roster.arrivals,
    tables: OwnTables.fields.incoming,
    replace: field.table({ label: "In place of", options: undefined }).optional(),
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
    const characters = new Roster(play).import(heroes);
    const incoming = keepBoth ? tables.map((each) => ({ ...each, keepBoth })) : tables;
    return {
      tables: new OwnTables(play).import(incoming, replace),
      characters,
      notes: heroes.flatMap(({ notes }) => notes),
    };
  },
});
