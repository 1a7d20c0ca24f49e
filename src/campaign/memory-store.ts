import { unknownName } from "../kernel/index.ts";
import type { Head, LogRecord, Snapshot } from "./format.ts";
import { type Commit, type FirstCommit, nameTaken, overtaken, type Shelf, type Store } from "./store.ts";

/** A campaign that lasts as long as the program. */
export function memoryStore(first: FirstCommit): Store {
  let head: Head = first.head;
  const log: LogRecord[] = [];
  const snapshots = new Map<number, Snapshot>();
  const notes = new Map(Object.entries(first.notes ?? {}));
  const write = (commit: Commit): void => {
    head = commit.head;
    for (const record of commit.records) log.push(record);
    for (const snapshot of commit.snapshots) snapshots.set(snapshot.depth, snapshot);
    for (const depth of commit.spent) snapshots.delete(depth);
  };
  write(first);
  return {
    head: async () => head,
    records: async (from, to) => log.slice(from - 1, to),
    snapshot: async (depth) => snapshots.get(depth),
    commit: async (commit) => {
      if (commit.head.revision !== head.revision + 1) throw overtaken();
      write(commit);
    },
    note: async (key) => notes.get(key),
    setNote: async (key, value) => void notes.set(key, value),
    close: async () => {},
  };
}

export function memoryShelf(): Shelf {
  const stores = new Map<string, Store>();
  let current: string | undefined;
  return {
    names: async () => [...stores.keys()],
    create: async (first) => {
      if (stores.has(first.head.name)) throw nameTaken(first.head.name);
      stores.set(first.head.name, memoryStore(first));
    },
    open: async (name) => {
      const store = stores.get(name);
      if (store) return store;
      throw unknownName("campaign", name, [...stores.keys()]);
    },
    current: async () => current,
    use: async (name) => {
      current = name;
    },
  };
}
