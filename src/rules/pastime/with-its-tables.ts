import { folded, type PastimeStep, stepsWithin, tablesRolledBy, type World } from "../../kernel/index.ts";
import { asPastimeTable, type Pastime, type PastimeTable } from "./document.ts";

export function withItsTables(world: World, pastime: Pastime): Pastime {
  const tables = [...(pastime.tables ?? [])];
  const wanted = (steps: readonly PastimeStep[] = []): string[] =>
    stepsWithin(steps).flatMap((step) => ("table" in step ? step.table : []));
  const rolledBy = ({ rows }: PastimeTable): string[] =>
    rows.flatMap(({ text, steps }) => [
      ...[text].flat().flatMap((each) => tablesRolledBy({ text: each })),
      ...wanted(steps),
    ]);
  const names = [...wanted(pastime.party), ...wanted(pastime.steps), ...tables.flatMap(rolledBy)];
  for (const name of names) {
    const table = world.findTable(name);
    if (!table || world.rules.tables.includes(table) || tables.some((own) => folded(own.name) === folded(name)))
      continue;
    tables.push({ ...asPastimeTable(table), name });
    names.push(...rolledBy(tables.at(-1) as PastimeTable));
  }
  return tables.length > 0 ? { ...pastime, tables } : pastime;
}
