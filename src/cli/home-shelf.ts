import type { Commit } from "../campaign/index.ts";
import { readServerFile } from "../storage/server-file.ts";
import { SqliteShelf } from "../storage/sqlite-shelf.ts";
import type { forward } from "./forward.ts";

/** The campaigns as the command line finds them: a server may be running on the same folder. */
export class HomeShelf extends SqliteShelf {
  /** It waits for a lock only briefly, so that its caller can look again for a server. */
  constructor(folder: string) {
    super(folder, { patience: 300 });
  }

  get served(): boolean {
    return readServerFile(this.folder) !== undefined;
  }

  /** Gives nothing if no server answers. */
  async tellServer(path: Parameters<typeof forward>[1], body?: unknown): ReturnType<typeof forward> {
    const server = readServerFile(this.folder);
    return server && (await import("./forward.ts")).forward(server, path, body);
  }

  override async create(first: Commit): Promise<void> {
    await super.create(first);
    await this.tellServer("made", { campaign: first.head.name });
  }

  /** Making, restoring and choosing a campaign all end here, so the GM's page hears of each. */
  override async use(name: string): Promise<void> {
    await super.use(name);
    await this.tellServer("follow");
  }
}
