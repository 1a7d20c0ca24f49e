import { realpathSync } from "node:fs";
import { type FileHandle, open } from "node:fs/promises";

const IDLE_MS = 1000;
/** Folding waits for the disk on the main thread. This keeps a server of any size under 40 folds a second. */
const MORE_FOR_EACH_LOG_MS = 25;

const logs = new Set<WriteAheadLog>();

/**
 * Syncs a database's write-ahead log after a commit, as `synchronous = FULL` would, but off the main thread: one
 * table's wait for the disk then holds up no other. SQLite still syncs around its own checkpoints.
 */
export class WriteAheadLog {
  readonly #file: string;
  readonly #fold: () => void;
  #handle: Promise<FileHandle> | undefined;
  #idle: NodeJS.Timeout | undefined;

  /** `fold` moves the log into the database. It is called whenever commits pause, so that a copy of that alone is whole. */
  constructor(database: string, fold: () => void) {
    this.#file = `${realpathSync(database)}-wal`;
    this.#fold = fold;
    logs.add(this);
  }

  async sync(): Promise<void> {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(this.#fold, IDLE_MS + logs.size * MORE_FOR_EACH_LOG_MS).unref();
    this.#handle ??= open(this.#file, "r+");
    await (await this.#handle).datasync();
  }

  async close(): Promise<void> {
    logs.delete(this);
    clearTimeout(this.#idle);
    await this.#handle?.then((handle) => handle.close()).catch(() => {});
  }
}
