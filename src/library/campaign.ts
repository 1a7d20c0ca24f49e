import {
  type Backup,
  type Campaign as Engine,
  firstCommit,
  memoryShelf,
  type Outcome,
  openCampaign as openEngine,
  restoreBackup,
  type Shelf,
  shelve,
} from "../campaign/index.ts";
import type { Exported, ExportFormat } from "../formats/index.ts";
import { DEFAULT_GAME } from "../games/index.ts";
import { GM, gameNamed, type System, withSystems } from "../kernel/index.ts";
import type { Reply } from "../requests/index.ts";
import {
  type ImportOptions,
  type ImportPreview,
  importCommand,
  type TableSummary,
  type TableView,
} from "../requests/index.ts";
import type { Imported } from "../rules/index.ts";
import { SYSTEMS } from "../systems/index.ts";
import type { Additions } from "./names.ts";
import { Viewpoint, type ViewpointWith } from "./viewpoint.ts";

/** An open campaign, as its GM sees and runs it. */
export class Campaign extends Viewpoint {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    super(engine, GM);
    this.#engine = engine;
  }

  /** The campaign for the player of these heroes, by name or id. */
  player(...heroes: readonly string[]): Viewpoint {
    const { world } = this.#engine;
    return new Viewpoint(this.#engine, { role: "player", heroes: heroes.map((hero) => world.hero(hero).id) });
  }

  /** The campaign for a screen or channel that everyone sees. It can run nothing. */
  screen(): Viewpoint {
    return new Viewpoint(this.#engine, { role: "screen" });
  }

  /** Takes back the latest thing. Given a view's `gm.undo.target`, it is refused if something newer has arrived. */
  undo(target?: string): Promise<Outcome> {
    return this.act({ do: "undo", target });
  }

  redo(): Promise<Outcome> {
    return this.act({ do: "redo" });
  }

  /** Drops a waiting command, by one of its questions' ids. By default, the oldest. */
  cancel(question?: string): Promise<Outcome> {
    return this.act({ do: "cancel", question });
  }

  /** What `import` would store, and what it could not read. It changes nothing. */
  previewImport(text: string, options: ImportOptions = {}): Promise<ImportPreview> {
    return this.ask("preview-import", { ...options, text });
  }

  /** Stores the heroes and tables, or the pastime, in a file's text, as one entry that one undo takes back. */
  async import(
    text: string,
    options: ImportOptions = {},
  ): Promise<Imported & Pick<ImportPreview, "readings" | "offers">> {
    const found = await this.previewImport(text, options);
    const { result } = await this.act({ do: "run", ...importCommand(found, options) });
    return { ...(result as Imported), notes: found.notes, readings: found.readings, offers: found.offers };
  }

  /** All of them, oldest first. A view has only the latest. */
  todos(): Promise<Reply<"todos">> {
    return this.ask("todos", {});
  }

  tables(): Promise<TableSummary[]> {
    return this.ask("tables", {});
  }

  /** One table with its rows, and the chance of each. */
  table(name: string): Promise<TableView> {
    return this.ask("table", { table: name });
  }

  exportTable(name: string, format: ExportFormat): Promise<Exported> {
    return this.ask("export", { table: name, format });
  }

  /** One YAML file, with its tables and credit, that `import` reads. */
  exportPastime(name: string): Promise<Exported> {
    return this.ask("export-pastime", { pastime: name });
  }

  /** The whole campaign as the text of a file, secrets included. */
  backup(): Promise<Backup> {
    return this.ask("backup", {});
  }

  /** Catches up with another writer, such as a second tab, after a `stale` refusal. */
  reload(): Promise<void> {
    return this.#engine.reload();
  }

  /** Lets go of the campaign, so that another program can open it. */
  close(): Promise<void> {
    return this.#engine.close();
  }
}

export type CampaignWith<Added extends System> = Additions<Added> & {
  player(...heroes: readonly string[]): ViewpointWith<Added>;
  screen(): ViewpointWith<Added>;
} & Campaign;

type Opened<Added extends System> = [Added] extends [never] ? Campaign : CampaignWith<Added>;

export interface OpenOptions<Added extends System = never> {
  readonly shelf: Shelf;
  /** In any letter case. By default, the campaign last made or chosen. */
  readonly name?: string;
  /** House rules to play with besides the built-in systems. */
  readonly systems?: readonly Added[];
}

export interface CreateOptions<Added extends System = never> extends Partial<OpenOptions<Added>> {
  /** The id of a built-in game or of one that a system adds. By default, `5e`. */
  readonly game?: string;
}

export async function openCampaign<Added extends System = never>({
  shelf,
  name,
  systems = [],
}: OpenOptions<Added>): Promise<Opened<Added>> {
  return new Campaign(await openEngine(shelf, withSystems(SYSTEMS, systems), name)) as Opened<Added>;
}

/** With no shelf, the campaign lasts as long as the program. */
export async function createCampaign<Added extends System = never>({
  shelf = memoryShelf(),
  name = "Campaign",
  game = DEFAULT_GAME,
  systems = [],
}: CreateOptions<Added> = {}): Promise<Opened<Added>> {
  const all = withSystems(SYSTEMS, systems);
  const first = firstCommit(name, gameNamed(all, game).id);
  return new Campaign(await openEngine(shelf, all, await shelve(shelf, first))) as Opened<Added>;
}

/** Makes a new campaign from a backup's text, under a name that is free. Nothing is overwritten. */
export async function restoreCampaign<Added extends System = never>(
  backup: string,
  { shelf = memoryShelf(), systems = [] }: Partial<Omit<OpenOptions<Added>, "name">> = {},
): Promise<Opened<Added>> {
  const all = withSystems(SYSTEMS, systems);
  return new Campaign(await openEngine(shelf, all, await restoreBackup(shelf, backup))) as Opened<Added>;
}
