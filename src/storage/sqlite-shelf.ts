import { existsSync, mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type FirstCommit, nameTaken, type Shelf, type Store } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import { discard, draftIn, placeAsNew } from "./drafts.ts";
import { readIfThere, writePrivate } from "./private-file.ts";
import { sqliteDriver } from "./sqlite-driver.ts";
import { damaged, explain } from "./sqlite-errors.ts";
import { type DiskWatcher, SqliteStore } from "./sqlite-store.ts";

const ENDING = ".sqlite";

/** Whatever a file system could take for a path, a device or a hidden file is written as %XX. */
function fileNameOf(name: string): string {
  const unsafe = /[%/\\:*?"<>|.]|^(?=(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]|conin\$|conout\$)$)./gi;
  return name.replace(unsafe, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`) + ENDING;
}

/** On a stick, macOS keeps a hidden `._NAME` beside each file. */
function isCampaign(fileName: string): boolean {
  return fileName.endsWith(ENDING) && !fileName.startsWith(".");
}

function nameOf(fileName: string): string {
  return fileName
    .slice(0, -ENDING.length)
    .replace(/%([2-7][0-9A-F])/g, (_, hex: string) => String.fromCharCode(Number.parseInt(hex, 16)));
}

export interface ShelfOptions {
  /** How many milliseconds to wait for a campaign that another process has open. By default, 15 seconds. */
  readonly patience?: number;
  /** For a server, which keeps its campaigns open and acts on them often. */
  readonly longLived?: boolean;
}

/** The campaigns in a folder, one SQLite file each. */
export class SqliteShelf implements Shelf {
  readonly folder: string;
  readonly #options: ShelfOptions;
  readonly #watcher: DiskWatcher | undefined;

  constructor(folder: string, options: ShelfOptions = {}, watcher?: DiskWatcher) {
    this.#watcher = watcher;
    this.folder = folder;
    this.#options = options;
  }

  async names(): Promise<string[]> {
    return [...this.#files().keys()].sort();
  }

  async create(first: FirstCommit): Promise<void> {
    sqliteDriver();
    const { name } = first.head;
    const file = join(this.folder, fileNameOf(name));
    const draft = draftIn(this.folder);
    try {
      mkdirSync(this.folder, { recursive: true, mode: 0o700 });
      const store = new SqliteStore(draft, false, this.#watcher);
      try {
        await store.begin(first);
      } finally {
        await store.close();
      }
      // The journal of a campaign that was deleted by hand would be played into this one.
      if (!existsSync(file)) for (const ending of ["-wal", "-journal"]) rmSync(file + ending, { force: true });
      placeAsNew(draft, file);
    } catch (error) {
      throw existsSync(file) ? nameTaken(name) : explain((error as Error).cause ?? error, file);
    } finally {
      for (const ending of ["", "-journal"]) discard(draft + ending);
    }
  }

  async open(name: string): Promise<Store> {
    const file = this.#files().get(name);
    if (!file) throw new Refusal("not-found", `There is no campaign called ${name} in ${this.folder}.`);
    if (statSync(file).size === 0) throw damaged(file, "it is empty");
    const { patience = 15_000, longLived } = this.#options;
    for (const start = Date.now(); ; ) {
      try {
        return new SqliteStore(file, longLived, this.#watcher);
      } catch (error) {
        if ((error as Refusal).code !== "busy" || Date.now() - start >= patience) throw error;
        await new Promise((resume) => setTimeout(resume, 2 + Math.random() * 25));
      }
    }
  }

  /** Deletes a campaign that nobody has open. */
  async remove(name: string): Promise<void> {
    const file = this.#files().get(name);
    for (const ending of file ? ["", "-wal", "-journal"] : []) {
      await rm(file + ending, { force: true, maxRetries: 5 }).catch((error) => {
        throw explain(error, file + ending);
      });
    }
  }

  /** The size of the campaigns' own files. */
  bytes(): number {
    return [...this.#files().values()].reduce(
      (sum, file) => sum + (statSync(file, { throwIfNoEntry: false })?.size ?? 0),
      0,
    );
  }

  async current(): Promise<string | undefined> {
    return readIfThere(join(this.folder, "current"));
  }

  async use(name: string): Promise<void> {
    writePrivate(join(this.folder, "current"), name);
  }

  #files(): Map<string, string> {
    try {
      const files = existsSync(this.folder) ? readdirSync(this.folder).filter(isCampaign) : [];
      return new Map(files.map((file) => [nameOf(file).normalize("NFC"), join(this.folder, file)]));
    } catch (error) {
      throw explain(error, this.folder);
    }
  }
}
