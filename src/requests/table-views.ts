// The tables as the GM sees them. None of it is for players.
import {
  type Addition,
  additionTo,
  problemsOf,
  revisionOf,
  rowChances,
  type Table,
  type World,
} from "../kernel/index.ts";

export interface TableSummary {
  readonly id: string;
  readonly name: string;
  readonly dice: string;
  readonly rowCount: number;
  readonly secret: boolean;
  /** `changed` is a table of the GM's in a built-in one's place. */
  readonly origin: "built-in" | "changed" | "own";
  /** The name of the built-in table whose place it has. */
  readonly original?: string;
  readonly problems: readonly string[];
}

export interface TableView extends TableSummary, Pick<Table, "rows" | "credit"> {
  /** Give it to `save-table`, which then refuses to write over a later change. */
  readonly revision: string;
  readonly plain: boolean;
  /** What the rules add to a roll on it, or would if it were not plain. */
  readonly addition?: Addition;
  /** Each row's chance as the rules usually roll it, unless the dice are too many to weigh. */
  readonly chances?: readonly number[];
}

function summarise(world: World, table: Table): TableSummary {
  const { id, name, dice, rows, secret = false } = table;
  const original = world.rules.tables.find((each) => each.id === id);
  const origin = original === table ? "built-in" : original ? "changed" : "own";
  const problems = problemsOf(world, table);
  return { id, name, dice, rowCount: rows.length, secret, origin, original: original?.name, problems };
}

export function listTables(world: World): TableSummary[] {
  return world.tables().map((table) => summarise(world, table));
}

export function viewTable(world: World, name: string): TableView {
  const table = world.table(name);
  const { dice, rows, credit, plain = false } = table;
  const addition = additionTo(world, table.id);
  const chances = rowChances(dice, rows, plain ? 0 : addition?.cases[0]?.modifier);
  return { ...summarise(world, table), rows, credit, revision: revisionOf(table), plain, addition, chances };
}
