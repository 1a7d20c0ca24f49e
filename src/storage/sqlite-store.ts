// One campaign in one SQLite file.
import { crc32 } from "node:zlib";
import {
  type Commit,
  checkFormat,
  type FirstCommit,
  FORMAT,
  type Head,
  type LogRecord,
  overtaken,
  type Snapshot,
  type Store,
} from "../campaign/index.ts";
import { damaged } from "./sqlite-errors.ts";
import { SqliteFile } from "./sqlite-file.ts";

/** Each table holds JSON by number, with a checksum. `head` has one row, numbered by its revision. */
type Shelved = "head" | "log" | "snapshots";

const TABLES = [
  "head (id INTEGER PRIMARY KEY, json TEXT NOT NULL, crc INTEGER NOT NULL)",
  "log (id INTEGER PRIMARY KEY, json TEXT NOT NULL, crc INTEGER NOT NULL)",
  "snapshots (id INTEGER PRIMARY KEY, json TEXT NOT NULL, crc INTEGER NOT NULL)",
  "notes (key TEXT PRIMARY KEY, json TEXT NOT NULL)",
];

type Row = [id: number, json: string, crc: number];

function rowOf(id: number, value: unknown): Row {
  const json = JSON.stringify(value);
  return [id, json, crc32(json)];
}

function bytesOf(blob: unknown): Buffer {
  return Buffer.from((blob ?? []) as Uint8Array);
}

/** Told how many bytes of the log or its snapshots are about to be handled. It may refuse. */
export interface DiskWatcher {
  reading(bytes: number): void;
  /** Of the log alone, since snapshots come and go. */
  writing(bytes: number): void;
}

export class SqliteStore implements Store {
  readonly #file: SqliteFile;
  readonly #watcher: DiskWatcher | undefined;

  /** Takes the file's lock, or refuses as `busy`. `longLived` is for one that will be acted on often. */
  constructor(path: string, longLived: boolean = false, watcher?: DiskWatcher) {
    this.#watcher = watcher;
    this.#file = new SqliteFile(path, longLived);
  }

  /** Makes an empty file a campaign. */
  begin(first: FirstCommit): Promise<void> {
    return this.#file.save(() => {
      for (const table of TABLES) this.#file.run(`CREATE TABLE file.${table}`);
      this.#file.run(`PRAGMA file.user_version = ${FORMAT}`);
      this.#put("head", rowOf(first.head.revision, first.head));
      this.#write(first);
      for (const [key, value] of Object.entries(first.notes ?? {})) this.#putNote(key, value);
    });
  }

  async head(): Promise<Head> {
    const { path } = this.#file;
    checkFormat(Number(this.#file.rows("PRAGMA file.user_version")[0]?.[0]), path);
    // The driver aborts the process if a column's name or type is not UTF-8.
    const found = this.#file.rows("SELECT CAST(sql AS BLOB) FROM file.sqlite_master WHERE sql NOT NULL");
    if (!found.every(([sql]) => TABLES.some((table) => `CREATE TABLE ${table}` === bytesOf(sql).toString())))
      throw damaged(path, "its tables are not as they were made");
    const [head] = this.#read<Head>("head", 0, Number.MAX_SAFE_INTEGER);
    if (head) return head;
    throw damaged(path, "it holds no campaign");
  }

  async records(from: number, to: number): Promise<LogRecord[]> {
    return this.#read("log", from, to);
  }

  /** A damaged snapshot is only a lost cache. */
  async snapshot(depth: number): Promise<Snapshot | undefined> {
    return this.#read<Snapshot>("snapshots", depth, depth, true)[0];
  }

  commit(commit: Commit): Promise<void> {
    return this.#file.save(() => {
      const { head } = commit;
      const replace = "UPDATE head SET id = ?, json = ?, crc = ? WHERE id = ?";
      if (this.#file.run(replace, ...rowOf(head.revision, head), head.revision - 1) !== 1) throw overtaken();
      this.#write(commit);
    });
  }

  /** A damaged note is only forgotten: players pick their heroes again. */
  async note(key: string): Promise<string | undefined> {
    const [[blob] = []] = this.#file.rows("SELECT CAST(json AS BLOB) FROM notes WHERE key = ?", key);
    const [, crc, json = ""] = /^\[(\d+),(.*)\]$/s.exec(bytesOf(blob).toString()) ?? [];
    return crc32(json) === Number(crc) ? JSON.parse(json) : undefined;
  }

  setNote(key: string, value: string): Promise<void> {
    return this.#file.save(() => this.#putNote(key, value));
  }

  close(): Promise<void> {
    return this.#file.close();
  }

  #put(table: Shelved, row: Row): void {
    this.#file.run(`INSERT OR REPLACE INTO ${table} VALUES (?, ?, ?)`, ...row);
  }

  #putNote(key: string, value: string): void {
    const json = JSON.stringify(value);
    this.#file.run("INSERT OR REPLACE INTO notes VALUES (?, ?)", key, `[${crc32(json)},${json}]`);
  }

  #write({ records, snapshots, spent }: Commit): void {
    const rows = records.map((record) => rowOf(record.seq, record));
    this.#watcher?.writing(rows.reduce((sum, [, json]) => sum + json.length, 0));
    for (const row of rows) this.#put("log", row);
    for (const snapshot of snapshots) this.#put("snapshots", rowOf(snapshot.depth, snapshot));
    for (const depth of spent) this.#file.run("DELETE FROM snapshots WHERE id = ?", depth);
  }

  /** Read as bytes, because the driver aborts the process on text that is not UTF-8. */
  #read<T>(table: Shelved, from: number, to: number, dispensable: boolean = false): T[] {
    const range = `FROM ${table} WHERE id BETWEEN ? AND ?`;
    this.#watcher?.reading(Number(this.#file.rows(`SELECT total(octet_length(json)) ${range}`, from, to)[0]?.[0]));
    const select = `SELECT id, CAST(json AS BLOB), crc ${range} ORDER BY id`;
    return this.#file.rows(select, from, to).flatMap(([id, blob, crc]) => {
      const bytes = bytesOf(blob);
      if (crc32(bytes) === crc) return [JSON.parse(bytes.toString()) as T];
      if (dispensable) return [];
      throw damaged(this.#file.path, `record ${id} of its ${table} is not as it was written`);
    });
  }
}
