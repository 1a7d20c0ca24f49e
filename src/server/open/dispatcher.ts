// Which process serves each GM. All share this one until they do something heavy, and are then moved to a side process
// until their last page leaves. A move is a short restart for that GM alone: pages come back, and send again what was
// not answered.

import { ownerOf } from "../../host/access/keys.ts";
import { reportFault } from "../../host/platform.ts";
import { Allowance } from "../../host/quotas/allowance.ts";
import { type Handshake, turnAway } from "../sockets.ts";
import { SideProcess } from "./side-process.ts";
import type { TenantConfig } from "./tenant.ts";
import { type Host, Tenants, type Wish } from "./tenants.ts";

/** Past this, heavy GMs share with each other. */
const MOST_SIDE_PROCESSES = 4;

const FULL = "The server has all the connections that it allows. This page will join as soon as there is room.";

/** A page sends its request again, so one that kills a side process would do so for ever. After two, its GM must wait. */
const CRASHES = { burst: 2, perSecond: 1 / 30 };

const CRASHED =
  "The server could not manage something heavy at this table. The GM can reload to give it up, or tell whoever runs the server.";

export class Dispatcher {
  readonly #config: TenantConfig;
  readonly #shared: Tenants;
  readonly #aside = new Map<string, SideProcess>();
  readonly #sides = new Set<SideProcess>();
  /** Whatever else concerns a GM waits for their move. */
  readonly #moves = new Map<string, Promise<unknown>>();
  readonly #events = { wish: (id: string, wish: Wish) => this.#grant(id, wish) };
  readonly #crashes = new Map<string, Allowance>();
  #closed = false;

  constructor(config: TenantConfig) {
    this.#config = config;
    this.#shared = new Tenants(config, this.#events, true);
  }

  admit(handshake: Handshake): void {
    const id = ownerOf(handshake.hello.key);
    const move = this.#moves.get(id);
    const pages = [...this.#sides].reduce((sum, side) => sum + side.pages, this.#shared.pages);
    if (this.#closed || handshake.stream.destroyed) handshake.stream.destroy();
    else if (move) void move.then(() => this.admit(handshake));
    else if (pages >= this.#config.quotas.connections) turnAway(handshake, { final: false, reason: FULL });
    else if ((this.#crashes.get(id)?.left ?? 1) < 0.5) turnAway(handshake, { final: false, reason: CRASHED });
    else this.#hostOf(id).admit(id, handshake);
  }

  /** Serves a GM for whom no page has come yet. */
  load(id: string): void {
    if (!this.#closed && !this.#moves.has(id) && !this.#aside.has(id)) this.#shared.load(id);
  }

  remove(id: string): Promise<void> {
    return this.#move(id, async () => {
      await this.#hostOf(id).remove(id);
      this.#bringBack(id);
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([this.#shared.close(), ...this.#moves.values(), ...[...this.#sides].map((side) => side.close())]);
  }

  #hostOf(id: string): Host {
    return this.#aside.get(id) ?? this.#shared;
  }

  /** A wish to move that comes during a move is out of date. */
  #grant(id: string, wish: Wish): void {
    if (wish === "remove") return void this.remove(id).catch(reportFault);
    if (this.#moves.has(id)) return;
    const move = async (): Promise<void> => {
      await this.#hostOf(id).release(id);
      if (wish === "release") this.#bringBack(id);
      else if (!this.#closed) this.#putAside(id);
    };
    this.#move(id, move).catch(reportFault);
  }

  #move(id: string, work: () => Promise<void>): Promise<void> {
    const done = Promise.resolve(this.#moves.get(id)).then(work);
    const move = done
      .catch(() => {})
      .then(() => this.#moves.get(id) === move && this.#moves.delete(id)) as Promise<unknown>;
    this.#moves.set(id, move);
    return done;
  }

  #putAside(id: string): void {
    const inUse = [...new Set(this.#aside.values())].sort((a, b) => this.#gmsIn(a).length - this.#gmsIn(b).length);
    const side = (inUse.length >= MOST_SIDE_PROCESSES && inUse[0]) || this.#newSide();
    this.#aside.set(id, side);
    side.load(id);
  }

  /** A side process ends with its last GM, and gives back its memory. */
  #bringBack(id: string): void {
    const side = this.#aside.get(id);
    this.#aside.delete(id);
    if (side && this.#gmsIn(side).length === 0) void side.close();
  }

  #gmsIn(side: SideProcess): string[] {
    return [...this.#aside].flatMap(([id, each]) => (each === side ? [id] : []));
  }

  #newSide(): SideProcess {
    const side = new SideProcess(this.#config.origin, this.#events);
    this.#sides.add(side);
    void side.ended.then(() => {
      this.#sides.delete(side);
      for (const id of this.#gmsIn(side)) {
        const crashes = this.#crashes.get(id) ?? new Allowance(CRASHES);
        this.#crashes.set(id, crashes);
        crashes.spend(1);
        this.#aside.delete(id);
      }
    });
    return side;
  }
}
