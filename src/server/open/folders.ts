// Each GM is one folder, named by the id that begins their keys. It is laid out as any home is.
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { newOwner, ownerOf } from "../../host/access/keys.ts";
import { explain } from "../../storage/sqlite-errors.ts";
import { SqliteShelf } from "../../storage/sqlite-shelf.ts";
import { keyFileIn, keysIn } from "../key-file.ts";

/** What an operator is told of a GM. */
export interface GmSummary {
  readonly id: string;
  readonly campaigns: readonly string[];
  readonly bytes: number;
  /** When anything was last saved, in ISO 8601. */
  readonly changed: string;
}

export class GmFolders {
  readonly root: string;

  constructor(home: string) {
    this.root = join(home, "gms");
  }

  of(id: string): string {
    return join(this.root, id);
  }

  /** Whether any key can open it. */
  has(id: string): boolean {
    return id !== "" && existsSync(keyFileIn(this.of(id)));
  }

  async ids(): Promise<string[]> {
    const names = existsSync(this.root) ? await readdir(this.root) : [];
    return names.filter((name) => ownerOf(`${name}-`) === name);
  }

  /** Gives the new GM's key. */
  create(): string {
    const id = newOwner();
    return existsSync(this.of(id)) ? this.create() : keysIn(this.of(id), id).of(undefined).gm;
  }

  /** From here on no key opens it, even if the rest of the removal is cut short. */
  lock(id: string): void {
    try {
      rmSync(keyFileIn(this.of(id)), { force: true });
    } catch (error) {
      throw explain(error, this.of(id));
    }
  }

  /** Nobody may have its campaigns open. */
  async remove(id: string): Promise<void> {
    this.lock(id);
    await rm(this.of(id), { recursive: true, force: true, maxRetries: 5 }).catch((error) => {
      throw explain(error, this.of(id));
    });
  }

  /** It opens no campaign, so it can be asked while a server has them. */
  async summaryOf(id: string): Promise<GmSummary> {
    const folder = this.of(id);
    const files = readdirSync(folder).flatMap((name) => statSync(join(folder, name), { throwIfNoEntry: false }) ?? []);
    return {
      id,
      campaigns: await new SqliteShelf(folder).names(),
      bytes: files.reduce((sum, { size }) => sum + size, 0),
      changed: new Date(Math.max(0, ...files.map(({ mtimeMs }) => mtimeMs))).toISOString(),
    };
  }
}
