import { fold, type State, type Table } from "../kernel/index.ts";
import { type Entry, FORMAT, type Snapshot } from "./format.ts";
import { packThings, unpackThings } from "./packed-things.ts";
import type { Store } from "./store.ts";

/** A snapshot is taken at every multiple of this depth. */
export const SNAPSHOT_EVERY = 16;
/** Those at multiples of this stay for good, to keep a deep undo and an early page of the log quick. */
export const KEPT_EVERY: number = 64 * SNAPSHOT_EVERY;

/** The older snapshot that a new one at this depth makes needless. */
export function spentBy(depth: number): number[] {
  const older = depth - 8 * SNAPSHOT_EVERY;
  return older > 0 && older % KEPT_EVERY !== 0 ? [older] : [];
}

/** The entry that saved each table. */
const origins = new WeakMap<Table, number>();

function tablesSavedBy({ facts }: Entry): Table[] {
  return facts.flatMap((fact) => (fact.type === "table-saved" ? fact.table : []));
}

/** The state after an entry. Every entry is folded through here, so that a snapshot can name its tables. */
export function stateAfter(entry: Entry, before: State): State {
  noteTables(entry);
  return fold(before, entry.facts);
}

export function noteTables(entry: Entry): void {
  for (const table of tablesSavedBy(entry)) origins.set(table, entry.seq);
}

export function snapshotOf({ depth, seq }: Entry, { tables, things, ...state }: State): Snapshot {
  const named = tables.map((table) => ({ id: table.id, entry: origins.get(table) ?? 0 }));
  return {
    format: FORMAT,
    depth,
    seq,
    state,
    tables: named,
    things: packThings(things, depth, depth % KEPT_EVERY === 0),
  };
}

/** Gives nothing if a snapshot that it leans on has gone, since the log can still be folded. */
export async function stateIn(
  { state, tables, things: packed, depth }: Snapshot,
  store: Store,
  read: (seq: number) => Promise<Entry>,
): Promise<State | undefined> {
  const own = { depth, lasts: depth % KEPT_EVERY === 0 };
  const things = await unpackThings(packed, own, async (at) => (await store.snapshot(at))?.things.held);
  if (!things) return undefined;
  const saved = new Map<string, Table>();
  for (const seq of new Set(tables.map(({ entry }) => entry))) {
    const entry = await read(seq);
    noteTables(entry);
    for (const table of tablesSavedBy(entry)) saved.set(`${seq} ${table.id}`, table);
  }
  return { ...state, things, tables: tables.flatMap(({ id, entry }) => saved.get(`${entry} ${id}`) ?? []) };
}
