// Tables that can only go on rolling each other.
import { boundsOf, parseDice, Refusal } from "../../../dice/index.ts";
import {
  type Part,
  parseRowText,
  type Range,
  someOf,
  type Table,
  type World,
  withOpenEnds,
} from "../../../kernel/index.ts";

const MOST_NAMED = 8;

/** Something that ends once so many of its parts do: all the parts of a row, or any one row of a table. */
interface Step {
  needs: number;
  readonly neededBy: Step[];
}

/** Those that a roll with no modifier can meet, which is how one table rolls another. */
function inReach<R extends Range>(dice: string, ranges: readonly R[]): R[] {
  const { min, max } = boundsOf(parseDice(dice));
  return withOpenEnds(ranges).filter((range) => (range.min ?? min) <= max && (range.max ?? max) >= min);
}

function endlessTables(world: World): Table[] {
  const steps = new Map(world.tables().map((table): [Table, Step] => [table, { needs: 1, neededBy: [] }]));
  const ended: Step[] = [];
  // Gives how many of its parts may roll a table.
  const addRow = (parts: readonly Part[], whole: Step): number => {
    const row: Step = { needs: 0, neededBy: [whole] };
    for (const part of parts) {
      const table = part.kind === "table" ? world.findTable(part.name) : undefined;
      const step = part.kind === "choice" ? { needs: 1, neededBy: [] } : table && steps.get(table);
      if (!step) continue;
      row.needs++;
      step.neededBy.push(row);
      if (part.kind === "choice") for (const branch of inReach(part.dice, part.branches)) addRow(branch.parts, step);
    }
    if (row.needs === 0) ended.push(row);
    return row.needs;
  };
  for (const [{ dice, rows }, step] of steps) {
    for (const { text } of inReach(dice, rows)) {
      if (addRow(parseRowText(text), step) === 0) break;
    }
  }
  for (const { neededBy } of ended) for (const step of neededBy) if (--step.needs === 0) ended.push(step);
  return [...steps].flatMap(([table, { needs }]) => (needs > 0 ? table : []));
}

export function checkForLoops(world: World): void {
  const names = endlessTables(world).map(({ name }) => name);
  if (names.length === 0) return;
  const named = someOf(names, MOST_NAMED);
  const fault = names.length === 1 ? "rolls itself again" : "rolls one of those tables again";
  throw new Refusal("bad-input", `Every row of ${named} ${fault}, so a roll would never end. Add a row that does.`);
}
