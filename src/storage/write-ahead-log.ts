import { closeSync, fdatasync, fdatasyncSync, fstatSync, openSync, realpathSync, writeSync } from "node:fs";

const IDLE_MS = 1000;
/** Folding waits for the disk on the main thread. This keeps a server of any size under 40 folds a second. */
const MORE_FOR_EACH_LOG_MS = 25;
/** About where SQLite folds the log by itself, and then writes over it from the start. */
const MOST_ROOM = 1 << 20;

/** So many syncs of one log in a row mean that no other table is playing. */
const ALONE_AFTER = 3;

let openLogs = 0;
const latest = { file: "", inARow: 0 };

/**
 * Syncs a database's write-ahead log after a commit, as `synchronous = FULL` would. While other tables are playing it
 * does so off the main thread, so that its wait for the disk holds up none of them. A table that plays alone is spared
 * the two changes of thread. SQLite still syncs around its own checkpoints.
 */
export class WriteAheadLog {
  readonly #file: string;
  readonly #fold: () => void;
  #descriptor: number | undefined;
  #idle: NodeJS.Timeout | undefined;
  /** Since the last fold. */
  #commits = 0;
  #syncing = 0;
  #drained: (() => void) | undefined;

  /** `fold` moves the log into the database. It is called whenever commits pause, so that a copy of that alone is whole. */
  constructor(database: string, fold: () => void) {
    this.#file = `${realpathSync(database)}-wal`;
    this.#fold = fold;
    openLogs++;
  }

  async sync(): Promise<void> {
    this.#descriptor ??= openSync(this.#file, "r+");
    const descriptor = this.#descriptor;
    const commits = ++this.#commits;
    if (Number.isInteger(Math.log2(commits))) this.#prepareFor(commits, descriptor);
    else this.#idle?.refresh();
    latest.inARow = latest.file === this.#file ? latest.inARow + 1 : 1;
    latest.file = this.#file;
    if (latest.inARow > ALONE_AFTER) return fdatasyncSync(descriptor);
    this.#syncing++;
    return new Promise((resolve, reject) =>
      fdatasync(descriptor, (error) => {
        if (--this.#syncing === 0) this.#drained?.();
        if (error) reject(error);
        else resolve();
      }),
    );
  }

  async close(): Promise<void> {
    openLogs--;
    clearTimeout(this.#idle);
    if (this.#syncing > 0) await new Promise<void>((resume) => (this.#drained = resume));
    try {
      if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    } catch {
      // Every commit has been synced, or has been told that it was not.
    }
  }

  #prepareFor(commits: number, descriptor: number): void {
    clearTimeout(this.#idle);
    const fold = (): void => {
      this.#commits = 0;
      this.#fold();
    };
    this.#idle = setTimeout(fold, IDLE_MS + openLogs * MORE_FOR_EACH_LOG_MS).unref();
    if (commits > 1) makeRoom(descriptor);
  }
}

/** A sync that lengthens a file must write its metadata too, which takes as long again. SQLite ignores the zeros. */
function makeRoom(descriptor: number): void {
  try {
    const { size } = fstatSync(descriptor);
    const room = Math.min(size, MOST_ROOM - size);
    if (room > 0) writeSync(descriptor, Buffer.alloc(room), 0, room, size);
  } catch {
    // If the disk is full, the commit that needs the room is refused.
  }
}
