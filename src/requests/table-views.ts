// The tables as the GM sees them, and what an import would do. None of it is for players.
import { fairRandom } from "../dice/index.ts";
import type { FileRead, ReadAs } from "../formats/index.ts";
import {
  type Addition,
  additionTo,
  type Input,
  problemsOf,
  readInput,
  revisionOf,
  rowChances,
  runCommand,
  type Table,
  type World,
} from "../kernel/index.ts";
import type { Imported } from "../rules/index.ts";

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

export interface ImportOptions {
  /** It hints at the format, and names a table that has no name of its own. */
  readonly fileName?: string;
  /** The table whose place the text's one table takes. */
  readonly replace?: string;
  /** A table whose name is taken gets a number, and the older one stays. */
  readonly keepBoth?: boolean;
  /** Settles what the text leaves open. */
  readonly readAs?: readonly ReadAs[];
}

export interface ImportPreview extends FileRead {
  /** What accepting it would give, and say. */
  readonly result: Imported;
  readonly lines: readonly string[];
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

/** Reads the text and runs the import on a state that is then thrown away, so that what is shown is what is stored. */
export async function previewImport(
  world: World,
  text: string,
  { fileName, replace, keepBoth, readAs }: ImportOptions,
): Promise<ImportPreview> {
  const found = (await import("../formats/index.ts")).readFile(text, fileName, readAs);
  const { command } = world.rules.command("import");
  const input = readInput(
    command.input,
    { heroes: found.heroes, tables: found.tables, replace, keepBoth },
    world,
  ) as Input;
  const supply = { random: fairRandom, dice: [], choices: [], speaksFor: () => true, rollsReal: () => false };
  const { result, lines } = runCommand(world, command, input, supply, { answers: [], replies: new Map() }, false);
  const imported = result as Imported;
  return {
    ...found,
    notes: [...found.notes, ...imported.notes],
    result: imported,
    lines: lines.map((line) => line.text),
  };
}
