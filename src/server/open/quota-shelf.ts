import type { FirstCommit } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import { counted } from "../../kernel/index.ts";
import { SqliteShelf } from "../../storage/sqlite-shelf.ts";
import type { Quotas } from "./quotas.ts";

/** Between two looks at the files themselves, what is written is only added up. */
const WRITES_BETWEEN_LOOKS = 256;

const MAKE_ROOM = "The GM can back up a campaign and then delete it, under Campaigns.";

/** One GM's campaigns, held to their number and their size. Whatever is there can always be read and deleted. */
export class QuotaShelf extends SqliteShelf {
  readonly #quotas: Quotas;
  #used: number;
  #writes = 0;

  /** `reading` is told the size of each reading of a campaign, and may refuse it. */
  constructor(folder: string, quotas: Quotas, reading: (bytes: number) => void) {
    super(folder, { longLived: true, patience: 5000 }, { reading, writing: (bytes) => this.#take(bytes) });
    this.#quotas = quotas;
    this.#used = this.bytes();
  }

  /** Rounded up. */
  get megabytes(): number {
    return Math.ceil(this.#used / 2 ** 20);
  }

  override async create(first: FirstCommit): Promise<void> {
    const most = this.#quotas.campaigns;
    if ((await this.names()).length >= most)
      throw new Refusal("too-large", `This server keeps ${counted(most, "campaign")} for each GM. ${MAKE_ROOM}`);
    await super.create(first);
  }

  override async remove(name: string): Promise<void> {
    await super.remove(name);
    this.#used = this.bytes();
  }

  #take(bytes: number): void {
    const most = this.#quotas.megabytes;
    if (++this.#writes % WRITES_BETWEEN_LOOKS === 0) this.#used = Math.max(this.#used, this.bytes());
    if (this.#used + bytes > most * 2 ** 20)
      throw new Refusal("too-large", `That would pass the ${most} MB that this server keeps for each GM. ${MAKE_ROOM}`);
    this.#used += bytes;
  }
}
