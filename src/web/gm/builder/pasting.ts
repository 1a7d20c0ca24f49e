// Where pasted tables go in a pastime.
import { unusedName } from "../../../kernel/index.ts";
import type { PastimeTable, Path } from "../../../rules/index.ts";
import { followTable, type Written } from "./names.ts";
import { withValueAt } from "./paths.ts";

export interface Destination {
  /** The name of the table whose place the first takes. */
  readonly over?: string;
  /** The blank that is to name the first. */
  readonly rolledAt?: Path;
}

/** One whose name is taken gets a number, and those that came with it go on rolling it. */
export function withPasted(
  written: Written,
  pasted: readonly PastimeTable[],
  { over, rolledAt }: Destination,
): Written {
  const old = written.tables ?? [];
  const place = old.findIndex(({ name }) => name === over);
  const taken = old.flatMap(({ name }, index) => (index === place ? [] : name));
  const { tables = [] } = pasted.reduce(
    (brought: Written, { name }, index) => {
      const others = brought.tables?.flatMap((table, at) => (at === index ? [] : table.name)) ?? [];
      const free = unusedName(name, [...taken, ...others]);
      return followTable(withValueAt(brought, ["tables", index, "name"], free), name, free);
    },
    { steps: [], tables: JSON.parse(JSON.stringify(pasted)) },
  );
  const [first] = tables;
  if (!first) return written;
  const all = { ...written, tables: place < 0 ? [...old, ...tables] : old.toSpliced(place, 1, ...tables) };
  if (over !== undefined) return followTable(all, over, first.name);
  return rolledAt ? withValueAt(all, rolledAt, first.name) : all;
}
