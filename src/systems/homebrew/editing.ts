// Changing the tables. What is said of it is for the GM alone, since a table's name can give a secret away.
import {
  defineCommand,
  type Field,
  field,
  findNamed,
  folded,
  type Play,
  Refusal,
  type RowEffect,
  sheetKit,
  type Table,
  tableKit,
  type World,
} from "../../system.ts";
import { builtIn, checkNameIsFree, checkTables, ownNamed, store, takeOut, vacate } from "./own-tables.ts";
import { carrySettings, namesOf, tablesLinking } from "./references.ts";
import { readTable } from "./table-input.ts";

function tableField(
  label: string,
  among: (world: World) => readonly Table[],
  find: (world: World, name: string) => Table,
): Field<string, string> {
  return field
    .text({ label, positional: true, options: (world) => tableKit.tableOptions(among(world)) })
    .map((name, world) => find(world, name).id);
}

const anyTable = tableField(
  "Table",
  (world) => world.tables(),
  (world, name) => world.table(name),
);

const builtInTable = tableField(
  "Built-in table",
  (world) => world.rules.tables,
  (world, name) =>
    builtIn(world, world.findTable(name)?.id ?? "") ??
    findNamed("built-in table", name, world.rules.tables, (each) => each.name),
);

function settle(play: Play, said: string, table?: Table): { table?: string } {
  checkTables(play);
  play.confide(said, { tone: "note" });
  for (const problem of table ? tableKit.problemsOf(play, table) : []) play.confide(problem, { tone: "note" });
  return { table: table?.id };
}

const forGm = { who: "gm", edits: true } as const;

export const saveTable = defineCommand({
  id: "save-table",
  title: "Save a table",
  help: "Store a table: a new one or, with an id, a change to any table, built-in ones included.",
  examples: [],
  ...forGm,
  input: {
    id: anyTable.optional(),
    revision: field.text({ label: "Revision", help: "of the table that the change was made from" }).optional(),
    table: field.data({ label: "Table" }, readTable),
  },
  run(play, { id, revision, table }) {
    if (id !== undefined && revision !== undefined && revision !== tableKit.revisionOf(play.table(id))) {
      throw new Refusal(
        "stale",
        `${play.table(id).name} has been changed since you began. Look at it again, or save yours as a new table.`,
      );
    }
    if (id === undefined || folded(play.table(id).name) !== folded(table.name)) checkNameIsFree(play, table.name, id);
    return settle(play, `${table.name} is saved.`, store(play, table, id));
  },
});

export const copyTable = defineCommand({
  id: "copy-table",
  title: "Copy a table",
  help: "Make a table of your own from any other, with its rows' effects and rules.",
  examples: ['copy-table "Carousing Events" "Dockside Events"'],
  ...forGm,
  input: {
    table: anyTable,
    name: field.text({ label: "Name of the copy", positional: true, max: tableKit.TABLE_LIMITS.name }),
  },
  run(play, { table, name }) {
    checkNameIsFree(play, name);
    const source = play.table(table);
    return settle(play, `${name} is a copy of ${source.name}.`, store(play, readTable({ ...source, name }, play)));
  },
});

export const replaceTable = defineCommand({
  id: "replace-table",
  title: "Replace a built-in table",
  help: "Have the rules roll a table of yours in place of a built-in one. If that one is secret, so is yours.",
  examples: ['replace-table "Carousing Events" "Dockside Events"'],
  ...forGm,
  input: {
    table: builtInTable,
    yours: tableField(
      "Your table",
      (world) => world.state.tables,
      (world, name) => ownNamed(world, name) ?? world.table(name),
    ),
    plain: field.toggle({ label: "Roll it plain", help: "without what the rules add to the built-in one" }).optional(),
  },
  run(play, { table, yours, plain }) {
    const [old, own] = [play.table(table), play.table(yours)];
    if (builtIn(play, yours)) {
      throw new Refusal("bad-input", `The rules already roll ${own.name}. Copy it, and put the copy in place.`);
    }
    vacate(play, table);
    const settings = takeOut(play, own);
    const placed = store(play, { ...own, secret: own.secret || old.secret, plain: plain ?? own.plain }, table);
    carrySettings(play, settings, placed);
    return settle(play, `The rules now roll your ${own.name} in place of ${old.name}.`, placed);
  },
});

export const resetTable = defineCommand({
  id: "reset-table",
  title: "Reset a built-in table",
  help: "Bring a built-in table back as it was. What stood in its place is kept among your tables.",
  examples: ['reset-table "Carousing Events"'],
  ...forGm,
  input: { table: builtInTable },
  run(play, { table }) {
    if (play.table(table) === builtIn(play, table))
      throw new Refusal("not-now", `${play.table(table).name} has not been changed.`);
    const { name } = play.table(table);
    const stays = vacate(play, table)?.name === name;
    return settle(
      play,
      `${play.table(table).name} is as it was.${stays ? ` ${name} stays among your tables.` : ""}`,
      play.table(table),
    );
  },
});

export const removeTable = defineCommand({
  id: "remove-table",
  title: "Remove a table",
  help: "Remove a table of your own. If it stood in for a built-in one, that comes back.",
  examples: ["remove-table Weather"],
  ...forGm,
  input: { table: anyTable },
  run(play, { table }) {
    const gone = play.table(table);
    const { name } = gone;
    if (gone === builtIn(play, table)) {
      throw new Refusal("not-allowed", `${name} is built in. Put a table of yours in its place instead.`);
    }
    const settings = takeOut(play, gone);
    if (!builtIn(play, table)) carrySettings(play, settings);
    const telling = gone.secret && !play.findTable(name) ? tablesLinking(play, name) : [];
    if (telling.length > 0) {
      throw new Refusal(
        "not-now",
        `${name} is secret, and without it the links in ${namesOf(telling)} would be read out as its name. Take them out first.`,
      );
    }
    return settle(play, `Your ${name} is removed.`);
  },
});

function onOrOff(label: string): Field<"on" | "off" | undefined, "on" | "off"> {
  return field.choice({ label, positional: true, options: ["on", "off"] }).or("on");
}

export const secretTable = defineCommand({
  id: "secret-table",
  title: "Make a table secret",
  help: "Keep a table's rolls, and all that they roll in turn, from the players until you reveal them.",
  examples: ["secret-table Omens", "secret-table Omens off"],
  ...forGm,
  input: {
    table: anyTable,
    secret: onOrOff("Secret"),
  },
  run(play, { table, secret }) {
    const { name } = store(play, { ...play.table(table), secret: secret === "on" }, table);
    return { ...settle(play, `${name} is rolled ${secret === "on" ? "in secret" : "in the open"}.`), table };
  },
});

export const plainTable = defineCommand({
  id: "plain-table",
  title: "Roll a table plain",
  help: "Have the rules, and their odds, roll a table with nothing added to its dice.",
  examples: ['plain-table "The Morning After"', 'plain-table "The Morning After" off'],
  ...forGm,
  input: { table: anyTable, plain: onOrOff("Plain") },
  run(play, { table, plain }) {
    const stored = store(play, { ...play.table(table), plain: plain === "on" }, table);
    return settle(play, `${stored.name} is rolled ${stored.plain ? "plain" : "with whatever the rules add"}.`, stored);
  },
});

const amount = (label: string): Field<string | undefined, string | undefined> =>
  field.dice({ label, help: "a number or dice; a loss as -2d6" }).optional();

export const rowEffect = defineCommand({
  id: "row-effect",
  title: "Give a row effects",
  help: "Say what a row does to the hero who rolls it. This replaces its effects, and giving none clears its steps too.",
  examples: ["row-effect Weather 6 --hp=-1d4 --condition Soaked --for 2h", "row-effect Weather 6"],
  ...forGm,
  input: {
    table: anyTable,
    roll: field.number({ label: "Roll", help: "any number on the row", positional: true, min: -1e12, max: 1e12 }),
    gold: amount("Gold"),
    luck: amount("Luck"),
    hp: amount("HP"),
    condition: field.text({ label: "Condition", max: tableKit.TABLE_LIMITS.name }).optional(),
    for: field.duration({ label: "For", help: "how long the condition lasts; with none, until you end it" }).optional(),
    modifier: field
      .list({ label: "Modifiers", help: "the condition's, as check=-2,attack=disadvantage" })
      .map((items) => items.map(sheetKit.readModifier))
      .optional(),
    todo: field.text({ label: "To-do" }).optional(),
  },
  run(play, { table: id, roll, condition, for: minutes, modifier: modifiers, todo, ...amounts }) {
    const table = play.table(id);
    if (!table.rows.some((row) => tableKit.covers(row, roll)))
      throw new Refusal("not-found", `No row of ${table.name} has ${roll}.`);
    if (!condition && (minutes || modifiers))
      throw new Refusal("bad-input", "A time or a modifier needs a condition. Name one.");
    const effects: RowEffect[] = (["gold", "luck", "hp"] as const).flatMap((kind) =>
      amounts[kind] ? { kind, amount: amounts[kind] } : [],
    );
    if (condition) effects.push({ kind: "condition", name: condition, minutes: minutes ?? null, modifiers });
    if (todo) effects.push({ kind: "todo", text: todo });
    const rows = table.rows.map((row) =>
      tableKit.covers(row, roll) ? { ...row, effects, steps: effects.length > 0 ? row.steps : undefined } : row,
    );
    store(play, readTable({ ...table, rows }, play), id);
    return {
      ...settle(
        play,
        `${table.name}, on ${roll}: ${effects.map((effect) => tableKit.describeRowEffect(effect, play.game.coin)).join("; ") || "no effects"}.`,
      ),
      table: id,
    };
  },
});
