// One GM's shelf of campaigns, every page that is connected to it, and which campaign each is at.
import { type Shelf, Viewing } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import type { System } from "../kernel/index.ts";
import { issueKeys, OUTDATED, readHello, STALE_LINK, UNKNOWN_LINK } from "./access/admission.ts";
import { type KeySet, Keys } from "./access/keys.ts";
import type { Account } from "./account.ts";
import { campaignToShow } from "./campaigns.ts";
import { Connection, type Handler, refusedOf } from "./connection.ts";
import { HostedCampaign } from "./hosted-campaign.ts";
import { type Lease, OpenCampaigns } from "./open-campaigns.ts";
import type { Invite } from "./page-state.ts";
import { reportFault } from "./platform.ts";
import type { OpenPoster } from "./poster.ts";
import { type Hello, PROTOCOL, type Receiver, type Transport } from "./protocol.ts";
import type { ThreadTurn } from "./quotas/fairness.ts";
import { LIMITS } from "./quotas/limits.ts";
import type { Known, StateToSend } from "./shown.ts";

/** How other devices reach the hub, where the GM has a say in that. */
export interface Network {
  invite(keys: KeySet, campaign: string | undefined): Invite;
  setOpen(open: boolean): Promise<void>;
  choose(host: string): void;
  setOnline(on: boolean): Promise<void>;
}

interface HubParts {
  readonly shelf: Shelf;
  readonly systems: readonly System[];
  /** With none, only lines that their transport vouches for are let in. */
  readonly keys?: Keys;
  /** Hubs that share a thread share this. */
  readonly turn: ThreadTurn;
  readonly network?: Network;
  readonly account?: Account;
  readonly posters?: OpenPoster;
}

/** A GM may be at no campaign, and `trouble` says why if one would not open. */
interface Whereabouts {
  readonly lease?: Lease;
  readonly trouble?: string;
}

export class Hub {
  readonly parts: HubParts;
  readonly keys: Keys;
  readonly campaigns = new OpenCampaigns((name) => this.#open(name));
  readonly #handler: Handler;
  readonly #connections = new Map<Connection, Whereabouts | undefined>();
  #names: readonly string[] = [];

  /** `answer` takes what pages ask. */
  constructor(parts: HubParts, answer: (hub: Hub) => Handler["answer"]) {
    this.parts = parts;
    this.keys = parts.keys ?? new Keys();
    this.#handler = {
      answer: answer(this),
      refused: (error, role) => parts.account?.reworded(refusedOf(error, role)) ?? refusedOf(error, role),
      gone: (connection) => this.#gone(connection),
    };
  }

  get connections(): Connection[] {
    return [...this.#connections.keys()];
  }

  get gms(): Connection[] {
    return this.connections.filter(({ role }) => role === "gm");
  }

  /** Takes a line from anyone. Nothing but a farewell is sent on it unless the hello has a good key. */
  connect(transport: Transport, sent: unknown): Receiver {
    const hello = readHello(sent);
    const { role = "screen", key = "", device = "", label = "Device" } = hello ?? {};
    const connection = new Connection(transport, this.#handler, role, { id: device, label });
    const grant = this.keys.find(role, key);
    connection.key = key;
    if (!hello || !grant) connection.dismiss(STALE_LINK[role], true);
    else if (hello.protocol !== PROTOCOL) connection.dismiss(OUTDATED);
    else this.#admit(connection, role === "gm" ? hello.campaign : grant.campaign);
    return connection;
  }

  /** Takes a line whose transport vouches for it, such as one from the page that the hub runs in. */
  connectTrusted(transport: Transport, { role, device, label = "Device", campaign }: Hello): Receiver {
    const connection = new Connection(transport, this.#handler, role, { id: device, label });
    this.#admit(connection, campaign);
    return connection;
  }

  hostedAt(connection: Connection): HostedCampaign {
    const hosted = this.#connections.get(connection)?.lease?.hosted;
    if (hosted) return hosted;
    throw new Refusal("not-found", "There is no campaign yet. Start one first.");
  }

  /** The campaign is opened first, since only its store says whether it is the one that had these keys before. */
  async keysOf(campaign: string | undefined): Promise<KeySet> {
    if (campaign !== undefined) {
      await this.campaigns.lease(campaign).then(
        ({ release }) => release(),
        () => this.keys.reserve(campaign),
      );
    }
    return this.keys.of(campaign);
  }

  async moveGm(connection: Connection, campaign: string | undefined): Promise<void> {
    await this.#relist();
    this.#place(connection, { lease: campaign === undefined ? campaign : await this.campaigns.lease(campaign) });
  }

  /** A campaign has just been made, or is being deleted. One of its name that is still open is over, as are its pages. */
  async made(campaign: string): Promise<void> {
    const deleted = await this.campaigns.close(campaign);
    for (const connection of [...(deleted?.connections ?? [])]) {
      if (connection.role === "gm") this.#place(connection, {});
      else connection.dismiss(STALE_LINK[connection.role], true);
    }
  }

  /** Another program has chosen a campaign. The GM's pages follow, unless they are running several tables. */
  async follow(): Promise<void> {
    const { gms } = this;
    const campaign = await campaignToShow(this.parts.shelf);
    await this.#relist();
    await this.keysOf(campaign);
    if (new Set(gms.map((gm) => this.#connections.get(gm)?.lease?.hosted)).size > 1) return;
    await Promise.all(gms.map((gm) => gm.inTurn(() => this.#admitGm(gm, campaign))));
  }

  /** Gives a campaign to each of the GM's pages that is at none, if there is one to give. */
  async rehouse(): Promise<void> {
    await this.#relist();
    const idle = this.gms.filter((gm) => this.#connections.get(gm) && !this.#hasCampaign(gm));
    await Promise.all(idle.map((gm) => gm.inTurn(async () => this.#hasCampaign(gm) || this.#admitGm(gm, undefined))));
  }

  /** Reads afresh a shelf that another writer shares. */
  async catchUp(): Promise<void> {
    await this.rehouse();
    for (const hosted of await this.campaigns.inUse()) {
      await hosted.reload();
      this.refresh(hosted.connections);
    }
  }

  /** Dismisses those whose key no longer opens anything. */
  checkKeys(connections: Iterable<Connection>): void {
    const reasons = this.parts.account ? UNKNOWN_LINK : STALE_LINK;
    for (const connection of [...connections]) {
      const { role, key } = connection;
      if (key !== undefined && !this.keys.find(role, key)) connection.dismiss(reasons[role], true);
    }
  }

  /** Sends each page whatever has changed for it. One page's fault is no other's, nor the action's. */
  refresh(connections: Iterable<Connection>): void {
    const known: Known = new Map();
    const viewing = new Viewing();
    this.parts.account?.working();
    for (const connection of connections) {
      try {
        const whereabouts = this.#connections.get(connection);
        if (whereabouts) connection.show(this.#stateFor(connection, whereabouts, viewing), known);
      } catch (error) {
        reportFault(error);
        connection.dismiss("Small Hours could not show this campaign. The server's log says why.");
      }
    }
  }

  /** Pages are told nothing but that the line has closed, and try again. */
  async close(): Promise<void> {
    for (const connection of this.connections) connection.hangUp();
    await this.campaigns.closeAll();
  }

  async #open(name: string): Promise<HostedCampaign> {
    const { shelf, systems, keys, turn, posters } = this.parts;
    const hosted = await HostedCampaign.open(shelf, systems, name, turn);
    const { campaign } = hosted;
    try {
      if (keys) await issueKeys(keys, name, campaign.store);
      hosted.poster = await posters?.(name, campaign, {
        lease: () => this.campaigns.lease(name),
        statusChanged: () => this.#refreshGms(hosted),
      });
    } catch (error) {
      await campaign.close();
      throw error;
    }
    campaign.subscribe(() => {
      this.refresh(hosted.connections);
      campaign.pack();
    });
    return hosted;
  }

  #hasCampaign(connection: Connection): boolean {
    return this.#connections.get(connection)?.lease !== undefined;
  }

  #admit(connection: Connection, campaign: string | undefined): void {
    this.#connections.set(connection, undefined);
    void connection.inTurn(() =>
      connection.role === "gm" ? this.#admitGm(connection, campaign) : this.#admitGuest(connection, campaign),
    );
  }

  /** A GM whose campaign will not open is still let in, to choose another or restore a backup. */
  async #admitGm(connection: Connection, last: string | undefined): Promise<void> {
    try {
      await this.moveGm(connection, await campaignToShow(this.parts.shelf, last));
    } catch (error) {
      this.#place(connection, { trouble: this.#handler.refused(error, "gm").message });
    }
  }

  async #admitGuest(connection: Connection, campaign: string | undefined): Promise<void> {
    if (campaign === undefined) return connection.dismiss("The GM has not started a campaign yet.");
    const lease = await this.campaigns.lease(campaign).catch(() => undefined);
    if (!lease) return connection.dismiss("The campaign will not open. The GM's page says why.");
    await lease.hosted.work.run(connection.role, async () => {
      if ([...lease.hosted.connections].filter(({ role }) => role !== "gm").length >= LIMITS.guests)
        connection.dismiss("This table is full. Close a page that is not in use, or ask the GM to remove a device.");
      this.#place(connection, { lease });
    });
  }

  async #relist(): Promise<void> {
    const names = await this.parts.shelf.names();
    if (names.join("\n") === this.#names.join("\n")) return;
    this.#names = names;
    this.refresh(this.gms);
  }

  #place(connection: Connection, whereabouts: Whereabouts): void {
    const { lease } = whereabouts;
    this.checkKeys([connection]);
    if (!connection.open) return void lease?.release();
    const left = this.#connections.get(connection)?.lease;
    this.#connections.set(connection, whereabouts);
    this.#leave(connection, left);
    lease?.hosted.join(connection);
    this.refresh([connection]);
    if (lease) this.#refreshGms(lease.hosted);
  }

  #gone(connection: Connection): void {
    const lease = this.#connections.get(connection)?.lease;
    this.#connections.delete(connection);
    this.#leave(connection, lease);
  }

  #leave(connection: Connection, lease: Lease | undefined): void {
    if (!lease) return;
    lease.hosted.leave(connection);
    lease.release();
    this.#refreshGms(lease.hosted);
  }

  #refreshGms({ connections }: HostedCampaign): void {
    this.refresh([...connections].filter(({ role }) => role === "gm"));
  }

  #stateFor(connection: Connection, { lease, trouble }: Whereabouts, viewing: Viewing): StateToSend {
    const hosted = lease?.hosted;
    const seat = hosted?.seatOf(connection);
    const gm = connection.role === "gm";
    const { network, account } = this.parts;
    return {
      trouble,
      view: hosted?.campaign.viewToSend(hosted.viewerOf(connection), viewing),
      realDice: hosted?.realDiceOf(connection) ?? [],
      taken: seat?.taken,
      wanted: seat?.wanted,
      news: seat?.news,
      campaigns: gm ? this.#names : undefined,
      devices: gm ? (hosted?.devices() ?? []) : undefined,
      heroKeys: gm ? hosted?.heroKeys : undefined,
      invite: gm ? (network ?? account)?.invite(this.keys.of(hosted?.name), hosted?.name) : undefined,
      account: gm ? account?.status : undefined,
      discord: gm ? hosted?.poster?.status : undefined,
    };
  }
}
