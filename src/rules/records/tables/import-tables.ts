// Storing the tables that were read from a file, beside or in place of those that are there.
import * as z from "zod/mini";
import { Refusal } from "../../../dice/index.ts";
import {
  counted,
  Field,
  folded,
  type Play,
  TABLE_LIMITS,
  type Table,
  unusedName,
  type World,
} from "../../../kernel/index.ts";
import { type FoundTable, listIn } from "../../found.ts";
import { ownNamed, store, vacate } from "./storing.ts";
import { readTable } from "./table-input.ts";

export interface Incoming {
  readonly table: FoundTable;
  /** Its name in the file, by which the others roll it. */
  readonly was: string;
  readonly keepBoth: boolean;
}

const WISHES = z.partial(z.object({ name: z.unknown(), rename: z.string(), keepBoth: z.boolean() }));

function readIncoming(raw: unknown, world: World): Incoming {
  const { name, rename, keepBoth = false } = WISHES.safeParse(raw).data ?? {};
  const table = readTable(rename ? { ...(raw as object), name: rename } : raw, world);
  return { table, was: typeof name === "string" ? name : table.name, keepBoth };
}

export const INCOMING: Field<readonly FoundTable[], Incoming[]> = new Field(
  { kind: "data", label: "Tables", required: true },
  (raw, world) => listIn(raw, "tables", TABLE_LIMITS.tables).map((table) => readIncoming(table, world)),
);

function sameRows(one: FoundTable, other: FoundTable): boolean {
  const text = ({ dice, rows }: FoundTable): string =>
    JSON.stringify([dice, rows.map((row) => [row.min, row.max, row.text])]);
  return text(one) === text(other);
}

/** Gives each its last name. One that came under a secret table's name is secret, whatever it is then called. */
function named(world: World, incoming: readonly Incoming[], target: string | undefined): FoundTable[] {
  const taken = new Set<string>();
  for (const { table } of incoming.filter(({ keepBoth }) => !keepBoth)) {
    if (taken.has(folded(table.name)))
      throw new Refusal("name-taken", `Two of those tables are called ${table.name}. Rename one.`);
    taken.add(folded(table.name));
  }
  return incoming.map(({ table, was, keepBoth }) => {
    const twin = ownNamed(world, table.name);
    const itself = target ?? (twin && sameRows(twin, table) ? twin.id : undefined);
    const others = [...world.rules.tables, ...world.tables()].filter(({ id }) => id !== itself);
    const name = keepBoth ? unusedName(table.name, [...others.map((other) => other.name), ...taken]) : table.name;
    taken.add(folded(name));
    const secret = table.secret || [was, table.name].some((each) => world.findTable(each)?.secret);
    return { ...table, name, ...(secret && { secret }) };
  });
}

/** Tables that came together go on rolling each other, under whatever names they now have. */
function relinked(tables: readonly FoundTable[], incoming: readonly Incoming[]): readonly FoundTable[] {
  const names = new Map(incoming.map(({ was }, index) => [folded(was), tables[index]?.name] as const).reverse());
  if (incoming.every(({ was }, index) => was === tables[index]?.name)) return tables;
  const follow = (text: string): string =>
    text.replace(/\[\[([^[\]]{1,200})\]\]/g, (_, name: string) => `[[${names.get(folded(name)) ?? name}]]`);
  return tables.map((table) => ({ ...table, rows: table.rows.map((row) => ({ ...row, text: follow(row.text) })) }));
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
  play.confide(
    `${table.name} (${table.dice}, ${counted(table.rows.length, "row")}${table.secret ? ", secret" : ""}) ${fate}.`,
    { tone: "note" },
  );
  if (namesake)
    play.confide(`The rules go on using the built-in ${namesake.name}, until you put yours in its place.`, {
      tone: "note",
    });
  return table;
}

/** `target` is the id of the table whose place the one table takes. */
export function importTables(play: Play, incoming: readonly Incoming[], target: string | undefined): Table[] {
  return relinked(named(play, incoming, target), incoming).map((table) => importTable(play, table, target));
}
