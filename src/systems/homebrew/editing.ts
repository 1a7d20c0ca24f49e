// The commands that change the tables.
import {
  defineCommand,
  type Field,
  field,
  findNamed,
  OwnTables,
  Refusal,
  type RowEffect,
  readModifier,
} from "../../system.ts";

const anyTable = field.table({ label: "Table", positional: true });

const builtInTable = field.table({
  label: "Built-in table",
  positional: true,
  among: (world) => world.rules.tables,
  find: (world, name) =>
    world.rules.tables.find(({ id }) => id === world.findTable(name)?.id) ??
    findNamed("built-in table", name, world.rules.tables, (each) => each.name),
});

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
    table: OwnTables.fields.table,
  },
  run: (play, { id, revision, table }) => ({ table: new OwnTables(play).save(table, id, revision) }),
});

export const copyTable = defineCommand({
  id: "copy-table",
  title: "Copy a table",
  help: "Make a table of your own from any other, with its rows' effects and rules.",
  examples: ['copy-table "Carousing Events" "Dockside Events"'],
  ...forGm,
  input: {
    table: anyTable,
    name: field.text({ label: "Name of the copy", positional: true, max: OwnTables.longestName }),
  },
  run: (play, { table, name }) => ({ table: new OwnTables(play).copy(table, name) }),
});

export const replaceTable = defineCommand({
  id: "replace-table",
  title: "Replace a built-in table",
  help: "Have the rules roll a table of yours in place of a built-in one. If that one is secret, so is yours.",
  examples: ['replace-table "Carousing Events" "Dockside Events"'],
  ...forGm,
  input: {
    table: builtInTable,
    yours: OwnTables.fields.yours,
    plain: field.toggle({ label: "Roll it plain", help: "without what the rules add to the built-in one" }).optional(),
  },
  run(play, { table, yours, plain }) {
    new OwnTables(play).replace(table, yours, plain);
    return { table };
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
    new OwnTables(play).reset(table);
    return { table };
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
    new OwnTables(play).remove(table);
    return {};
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
    new OwnTables(play).mark(table, "secret", secret === "on");
    return { table };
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
    new OwnTables(play).mark(table, "plain", plain === "on");
    return { table };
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
    condition: field.text({ label: "Condition", max: OwnTables.longestName }).optional(),
    for: field.duration({ label: "For", help: "how long the condition lasts; with none, until you end it" }).optional(),
    modifier: field
      .list({ label: "Modifiers", help: "the condition's, as check=-2,attack=disadvantage" })
      .map((items) => items.map(readModifier))
      .optional(),
    todo: field.text({ label: "To-do" }).optional(),
  },
  run(play, { table, roll, condition, for: minutes, modifier: modifiers, todo, ...amounts }) {
    if (!condition && (minutes || modifiers))
      throw new Refusal("bad-input", "A time or a modifier needs a condition. Name one.");
    const effects: RowEffect[] = (["gold", "luck", "hp"] as const).flatMap((kind) =>
      amounts[kind] ? { kind, amount: amounts[kind] } : [],
    );
    if (condition) effects.push({ kind: "condition", name: condition, minutes: minutes ?? null, modifiers });
    if (todo) effects.push({ kind: "todo", text: todo });
    new OwnTables(play).setEffects(table, roll, effects);
    return { table };
  },
});
