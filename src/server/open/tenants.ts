// The GMs whom one process serves. Each is loaded when a page with a good key comes, and let go when all have left.
import { UNKNOWN_LINK } from "../../host/access/admission.ts";
import type { Keys } from "../../host/access/keys.ts";
import { reportFault } from "../../host/platform.ts";
import type { Farewell, Hello } from "../../host/protocol.ts";
import { turns } from "../../host/quotas/fairness.ts";
import { keysIn } from "../key-file.ts";
import { type Handshake, turnAway } from "../sockets.ts";
import { Tenant, type TenantConfig } from "./tenant.ts";

const SWEEP_MS = 5000;

const DELETED = "This GM's campaigns have been deleted from the server, and the link opens nothing now.";
const CROWDED =
  "This GM has as many pages open as the server allows. Close one that is not in use, and this one joins.";
const UNREADABLE = "The server cannot read this table's files. Tell whoever runs it.";

/** Somewhere that GMs are served: this process, or another. */
export interface Host {
  /** How many pages are connected. */
  readonly pages: number;
  admit(id: string, handshake: Handshake): void;
  /** Answers what is under way, hangs up, and closes the GM's campaigns. */
  release(id: string): Promise<void>;
  /** Tells the GM's pages, and deletes the GM's folder. */
  remove(id: string): Promise<void>;
}

/** A host decides none of these itself, so that only one process ever says where a GM is. */
export type Wish = "aside" | "release" | "remove";

export interface HostEvents {
  wish(id: string, wish: Wish): void;
  /** `pages` has changed. */
  counted?(): void;
}

export class Tenants implements Host {
  readonly #config: TenantConfig;
  readonly #events: HostEvents;
  readonly #shared: boolean;
  readonly #turn = turns(setImmediate);
  readonly #tenants = new Map<string, Tenant>();
  readonly #sweeping = setInterval(() => this.#sweep(), SWEEP_MS);
  readonly #pageLeft = (): void => this.#count(-1);
  #idle = new Set<string>();
  pages = 0;

  /** In a `shared` process, a GM who takes too much of it is wished aside. */
  constructor(config: TenantConfig, events: HostEvents, shared: boolean) {
    this.#config = config;
    this.#events = events;
    this.#shared = shared;
  }

  admit(id: string, handshake: Handshake): void {
    const tenant = this.#tenantFor(id, handshake.hello);
    if (!(tenant instanceof Tenant)) return void turnAway(handshake, tenant);
    tenant.admit(handshake);
    this.#count(1);
    handshake.stream.on("close", this.#pageLeft);
  }

  /** Serves a GM for whom no page has come yet. */
  load(id: string): void {
    try {
      const keys = this.#keysOf(id);
      if (keys) this.#tenantOf(id, keys);
    } catch (error) {
      reportFault(error);
    }
  }

  async release(id: string, last?: string): Promise<void> {
    const hub = this.#tenants.get(id)?.hub;
    this.#tenants.delete(id);
    await Promise.all(hub?.connections.map((connection) => connection.finish(last)) ?? []);
    await hub?.close();
  }

  async remove(id: string): Promise<void> {
    this.#config.folders.lock(id);
    await this.release(id, DELETED);
    await this.#config.folders.remove(id);
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeping);
    await Promise.all([...this.#tenants.keys()].map((id) => this.release(id)));
  }

  /** Or else why the page cannot come in. */
  #tenantFor(id: string, { role, key }: Hello): Tenant | Farewell {
    try {
      const keys = this.#keysOf(id);
      if (!keys?.find(role, key)) return { final: true, reason: UNKNOWN_LINK[role] };
      const tenant = this.#tenantOf(id, keys);
      const alike = tenant.hub.connections.filter((each) => (each.role === "gm") === (role === "gm"));
      return alike.length < this.#config.quotas.pages ? tenant : { final: false, reason: CROWDED };
    } catch (error) {
      reportFault(error);
      return { final: false, reason: UNREADABLE };
    }
  }

  #keysOf(id: string): Keys | undefined {
    const { folders } = this.#config;
    return this.#tenants.get(id)?.hub.keys ?? (folders.has(id) ? keysIn(folders.of(id), id) : undefined);
  }

  #tenantOf(id: string, keys: Keys): Tenant {
    const wishing = (wish: Wish) => (): void => {
      if (this.#tenants.get(id) === tenant) this.#events.wish(id, wish);
    };
    const events = {
      heavy: this.#shared ? wishing("aside") : undefined,
      leaving: () => this.#events.wish(id, "remove"),
    };
    const tenant: Tenant = this.#tenants.get(id) ?? new Tenant(id, keys, this.#config, this.#turn, events);
    this.#tenants.set(id, tenant);
    this.#idle.delete(id);
    return tenant;
  }

  #count(change: number): void {
    this.pages += change;
    this.#events.counted?.();
  }

  /** A GM is let go who has had no page and no open campaign for a whole sweep. */
  #sweep(): void {
    const idle = [...this.#tenants].filter(([, { hub }]) => hub.connections.length + hub.campaigns.count === 0);
    const before = this.#idle;
    this.#idle = new Set(idle.map(([id]) => id));
    for (const id of this.#idle) if (before.has(id)) this.#events.wish(id, "release");
  }
}
