// The GM's tables in a campaign: storing them, and putting one in a built-in table's place.
import { Refusal } from "../../../dice/index.ts";
import {
  folded,
  type Play,
  type Setting,
  TABLE_LIMITS,
  type Table,
  unusedName,
  type World,
} from "../../../kernel/index.ts";
import type { FoundTable } from "../../found.ts";
import { checkForLoops } from "./loops.ts";
import { carryLinks, carrySettings, settingsNaming } from "./references.ts";
import { readTable, tooManyRows } from "./table-input.ts";

/** The table that the rules have under this id. */
export function builtIn(world: World, id: string): Table | undefined {
  return world.rules.tables.find((table) => table.id === id);
}

/** Whether it is the GM's under a name of their own, as against a built-in table, changed or not. */
function isOwn(world: World, { id, name }: Table): boolean {
  return folded(builtIn(world, id)?.name ?? "") !== folded(name);
}

export function ownNamed(world: World, name: string): Table | undefined {
  return world.state.tables.find((table) => folded(table.name) === folded(name) && isOwn(world, table));
}

export function checkNameIsFree(world: World, name: string, id?: string): void {
  const namesakes = [...world.rules.tables, ...world.state.tables].filter(
    (table) => folded(table.name) === folded(name),
  );
  const holder = namesakes.find((table) => table.id !== id);
  if (holder) throw new Refusal("name-taken", `There is already a table called ${holder.name}. Choose another name.`);
}

/** Stores a new table, or changes the one with this id. Whatever named that one follows it to its new name. */
export function store(play: Play, found: FoundTable, id: string = `table-${play.count("table")}`): Table {
  const old = play.findTable(id)?.id === id ? play.table(id) : undefined;
  const settings = old ? settingsNaming(play, old) : [];
  const linked = old && isOwn(play, old) && play.findTable(old.name) === old;
  const table = { ...(old?.plain && { plain: true }), ...found, id };
  play.record({ type: "table-saved", table });
  if (linked && folded(old.name) !== folded(table.name)) carryLinks(play, old.name, table.name);
  carrySettings(play, settings, table);
  return play.table(id);
}

/** Takes away a table of the GM's, and gives the settings that had picked it. */
export function takeOut(play: Play, table: Table): Setting[] {
  const settings = settingsNaming(play, table);
  play.record({ type: "table-removed", id: table.id });
  return settings;
}

/** Whether it has other dice or rows than the built-in table in whose place it stands. */
function isRewritten(world: World, table: Table): boolean {
  const work = ({ dice, rows }: FoundTable): string => JSON.stringify([dice, rows]);
  return work(readTable(table, world)) !== work(readTable(builtIn(world, table.id), world));
}

/** Frees a built-in table's place. The GM's work that stood there is kept, and given a name if it had none of its own. */
export function vacate(play: Play, id: string): Table | undefined {
  const standing = play.state.tables.find((table) => table.id === id);
  if (!standing) return undefined;
  const [own, settings] = [isOwn(play, standing), takeOut(play, standing)];
  if (!own && !isRewritten(play, standing)) return undefined;
  const name = own
    ? standing.name
    : unusedName(
        `My ${standing.name}`,
        play.tables().map((table) => table.name),
      );
  const kept = store(play, { ...standing, name });
  if (own) carrySettings(play, settings, kept);
  else play.confide(`Your version of ${standing.name} is kept, as ${name}.`, { tone: "note" });
  return kept;
}

/** What has to hold after any change to the tables. */
export function checkTables(world: World): void {
  const { tables } = world.state;
  if (tables.length > TABLE_LIMITS.tables) {
    throw new Refusal("too-large", "A campaign holds up to 1,000 tables of your own. Remove one first.");
  }
  if (tables.reduce((count, { rows }) => count + rows.length, 0) > TABLE_LIMITS.rows) throw tooManyRows();
  checkForLoops(world);
}
