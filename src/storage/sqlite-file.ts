// A SQLite file, owned by one process at a time.
import type Database from "libsql";
import { Refusal } from "../dice/index.ts";
import { sqliteDriver } from "./sqlite-driver.ts";
import { explain, leavesDoubt, unconfirmed } from "./sqlite-errors.ts";
import { WriteAheadLog } from "./write-ahead-log.ts";

type Value = string | number;

/** In exclusive mode SQLite keeps the operating system's lock between transactions, until we let go or die. */
const KEEP_LOCKS = "PRAGMA locking_mode = EXCLUSIVE";
/** The database in memory holds nothing, but SQLite sets twenty of its pages aside. */
const SMALL_MAIN = "PRAGMA main.page_size = 512";
/** An action rewrites two or three pages, and the disk has a quarter as much to sync. It applies only to a new file. */
const SMALL_PAGES = "PRAGMA file.page_size = 1024";
/** A server has many files open, and an action touches a few pages of one. */
const FRUGAL = "PRAGMA file.cache_size = -64; PRAGMA shrink_memory";
const TAKE = "PRAGMA file.synchronous = FULL; BEGIN EXCLUSIVE; COMMIT";
/** Leaves just the one file, which can then be read even where it cannot be written. */
const TIDY = "PRAGMA file.synchronous = FULL; PRAGMA file.journal_mode = DELETE";

/**
 * The driver's `close()` keeps a file open until its statements are collected, and Windows will not move or delete an
 * open file. `DETACH` closes it at once, so the file is attached, as the schema `file`, to a database in memory.
 */
export class SqliteFile {
  readonly path: string;
  readonly #db: Database.Database;
  readonly #statements = new Map<string, Database.Statement>();
  #wantsLog: boolean;
  #log: WriteAheadLog | undefined;
  #inDoubt = false;
  #open = true;

  /**
   * Takes the file's lock, or refuses as `busy`.
   * `longLived` uses a write-ahead log: one sync an action instead of three, for a few more on opening and closing.
   */
  constructor(path: string, longLived: boolean) {
    this.path = path;
    this.#wantsLog = longLived;
    this.#db = new (sqliteDriver())(":memory:");
    try {
      this.#db.exec(`${SMALL_MAIN}; ${KEEP_LOCKS}`);
      this.run("ATTACH ? AS file", path);
      this.#db.exec(`${SMALL_PAGES}; ${TAKE}`);
    } catch (error) {
      this.#letGo();
      throw explain(error, path);
    }
  }

  rows(sql: string, ...values: Value[]): unknown[][] {
    return this.#guard(() => this.#prepared(sql).raw(true).all(values) as unknown[][]);
  }

  /** Gives the number of rows changed. It is for the work of `save`. */
  run(sql: string, ...values: Value[]): number {
    return this.#prepared(sql).run(values).changes;
  }

  /** All of `work` or none of it, and on the disk before it resolves. */
  async save(work: () => void): Promise<void> {
    if (this.#inDoubt) {
      const text = `The disk failed earlier, so nothing more is saved to ${this.path}.\nCheck the disk, and start Small Hours again.`;
      throw new Refusal("storage", text);
    }
    this.#guard(() => {
      // The log is begun only now, so that a file which will not open, or is only read, is never written to.
      if (this.#wantsLog) this.#beginLog();
      this.#undoneOnFailure(() => {
        this.run("BEGIN");
        work();
      });
    });
    try {
      this.#undoneOnFailure(() => this.run("COMMIT"));
    } catch (error) {
      throw leavesDoubt(error) ? this.#doubt(error) : explain(error, this.path);
    }
    try {
      await this.#log?.sync();
    } catch (error) {
      throw this.#doubt(error);
    }
  }

  async close(): Promise<void> {
    if (!this.#open) return;
    this.#open = false;
    if (this.#log) await this.#log.close();
    this.#ifItCan(TIDY);
    this.#letGo();
  }

  /** Nobody can now say what the disk holds, so nothing more is written. */
  #doubt(cause: unknown): Error {
    this.#inDoubt = true;
    return unconfirmed(this.path, cause);
  }

  #beginLog(): void {
    this.#db.exec("PRAGMA file.journal_mode = WAL");
    this.#wantsLog = false;
    if (this.rows("PRAGMA file.journal_mode")[0]?.[0] !== "wal") return;
    this.#log = new WriteAheadLog(this.path, () => this.#ifItCan("PRAGMA file.wal_checkpoint(TRUNCATE)"));
    // On macOS only a full sync empties the drive's cache, which must happen before a folded log is dropped.
    this.#db.exec("PRAGMA file.synchronous = NORMAL; PRAGMA checkpoint_fullfsync = ON");
    this.#db.exec(FRUGAL);
    // Most of those that opened the file are never run again.
    this.#statements.clear();
  }

  #letGo(): void {
    this.#ifItCan("DETACH file");
    this.#statements.clear();
    this.#db.close();
  }

  #ifItCan(housekeeping: string): void {
    try {
      this.#db.exec(housekeeping);
    } catch {
      // All that was committed is safe in the file or its journal, and the lock goes with the process.
    }
  }

  #prepared(sql: string): Database.Statement {
    const statement = this.#statements.get(sql) ?? this.#db.prepare(sql);
    this.#statements.set(sql, statement);
    return statement;
  }

  #undoneOnFailure(work: () => void): void {
    try {
      work();
    } catch (error) {
      if (this.#db.inTransaction) this.#db.exec("ROLLBACK");
      throw error;
    }
  }

  #guard<T>(work: () => T): T {
    // The driver aborts the process if it is used once closed.
    if (!this.#open) throw new Refusal("not-now", "That campaign has been closed. Open it again.");
    try {
      return work();
    } catch (error) {
      throw explain(error, this.path);
    }
  }
}
