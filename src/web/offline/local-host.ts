// The hub inside the offline page, over the browser's own storage, and how safe that keeps the campaign.
import { type Backup, memoryShelf, restoreBackup, type Shelf } from "../../campaign/index.ts";
import { answersOf } from "../../host/host-requests.ts";
import { Hub } from "../../host/hub.ts";
import { type Note, openNote } from "../../host/note.ts";
import type { Lease } from "../../host/open-campaigns.ts";
import type { Hello, Receiver, Role, Transport } from "../../host/protocol.ts";
import { GM, type Viewer } from "../../kernel/index.ts";
import { SYSTEMS } from "../../systems/index.ts";

/** When a campaign was last backed up, and the revision that the backup holds. */
interface BackedUp {
  readonly at: number;
  readonly revision: number;
}

/** How safe the campaign is. */
export interface Keeping {
  /** False once the GM has chosen to play without the browser's storage. */
  readonly stored: boolean;
  /** Why the last thing could not be stored. */
  readonly failure?: string;
  readonly backedUpAt?: number;
  /** Whether anything has happened that no backup holds. */
  readonly changed: boolean;
}

interface Watched extends Lease {
  readonly backedUp: Note<BackedUp | null>;
}

/** One page has the thread to itself, and needs no keys. */
function hubOver(shelf: Shelf): Hub {
  return new Hub({ shelf, systems: SYSTEMS, turn: async () => {} }, answersOf);
}

async function watch(hub: Hub, name: string): Promise<Watched> {
  const lease = await hub.campaigns.lease(name);
  return { ...lease, backedUp: await openNote<BackedUp | null>(lease.hosted.campaign.store, "backed-up", null) };
}

export class LocalHost {
  readonly role: Role;
  /** The campaign to show first, if the shelf has it. */
  readonly first: string | undefined;
  #hub: Hub;
  #watched: Watched | undefined;
  #stored = true;
  failure: string | undefined;

  constructor(shelf: Shelf, { role }: Viewer, first: string | undefined) {
    this.#hub = hubOver(shelf);
    this.role = role;
    this.first = first;
  }

  get keeping(): Keeping {
    const { at, revision = 0 } = this.#watched?.backedUp.value ?? {};
    return { stored: this.#stored, failure: this.failure, backedUpAt: at, changed: this.revision > revision };
  }

  get revision(): number {
    return this.#watched?.hosted.campaign.head.revision ?? 0;
  }

  /** The transport: each end calls the other. */
  dial(hello: Hello, page: Receiver): Transport {
    const hub = this.#hub.connectTrusted({ send: page.receive, close: page.closed }, hello);
    return { send: (text) => hub.receive(text), close: () => hub.closed() };
  }

  /** Makes `keeping` speak of the campaign that the page shows. */
  async watch(name: string | undefined, afresh: boolean = false): Promise<void> {
    const old = this.#watched;
    if (name === old?.hosted.name && !afresh) return;
    this.#watched = name === undefined ? name : await watch(this.#hub, name);
    old?.release();
  }

  /** Reads the shelf afresh, after another tab has written to it. */
  async catchUp(): Promise<void> {
    await this.#hub.catchUp();
    await this.watch(this.#watched?.hosted.name, true);
  }

  /** Storage that is too full to note the time must not cost the backup itself. */
  async noteBackup(revision: number): Promise<void> {
    await this.#watched?.backedUp.change(() => ({ at: Date.now(), revision })).catch(() => {});
  }

  /** Moves the open campaign, if there is one, to memory, and hangs up. What the browser holds is left as it is. */
  async playUnstored(backUp: () => Promise<Backup>, realDice: readonly string[]): Promise<void> {
    const [old, shelf] = [this.#hub, memoryShelf()];
    const hub = hubOver(shelf);
    if (this.#watched) {
      const backedUp = this.#watched.backedUp.value;
      this.#watched = await watch(hub, await restoreBackup(shelf, (await backUp()).text));
      const { hosted } = this.#watched;
      const here = [GM.role, ...hosted.campaign.world.state.heroes.map(({ id }) => id)];
      await hosted.chooseDice(
        GM,
        realDice.filter((who) => here.includes(who)),
        true,
      );
      await this.#watched.backedUp.change(() => backedUp);
    }
    this.#hub = hub;
    this.#stored = false;
    this.failure = undefined;
    await old.close();
  }
}
