// The GM's tables in a campaign: storing them, and putting one in a built-in table's place.
import { type FoundTable, folded, type Play, Refusal, TABLE_LIMITS, type Table, type World } from "../../system.ts";
import { checkForLoops } from "./loops.ts";
import { tooManyRows } from "./table-input.ts";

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
  const holder = world.tables().find((table) => folded(table.name) === folded(name) && table.id !== id);
  if (holder) throw new Refusal("name-taken", `There is already a table called ${holder.name}. Choose another name.`);
}

export function store(play: Play, found: FoundTable, id: string = `table-${play.count("table")}`): Table {
  const table = { ...found, id };
  play.record({ type: "table-saved", table });
  return table;
}

/** Frees a built-in table's place. A table of the GM's own that stood there is kept. */
export function vacate(play: Play, id: string): Table | undefined {
  const standing = play.state.tables.find((table) => table.id === id);
  if (standing) play.record({ type: "table-removed", id });
  return standing && isOwn(play, standing) ? store(play, standing) : undefined;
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
