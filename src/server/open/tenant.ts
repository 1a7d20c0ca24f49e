// One GM among many: their hub, and all that keeps it within bounds.
import { createHash } from "node:crypto";
import { join, sep } from "node:path";
import { Refusal } from "../../dice/index.ts";
import type { KeySet, Keys } from "../../host/access/keys.ts";
import type { Account } from "../../host/account.ts";
import type { Handler } from "../../host/connection.ts";
import { answersOf } from "../../host/host-requests.ts";
import { Hub } from "../../host/hub.ts";
import type { AccountStatus, Invite } from "../../host/page-state.ts";
import { reportFault } from "../../host/platform.ts";
import { type Hello, LARGEST_MESSAGE, type Receiver, type Refused, type Transport } from "../../host/protocol.ts";
import type { ThreadTurn } from "../../host/quotas/fairness.ts";
import type { System } from "../../kernel/index.ts";
import { readIfThere, writePrivate } from "../../storage/private-file.ts";
import { linksAt } from "../addresses.ts";
import { postersIn, resumePosting } from "../discord/index.ts";
import { accept, type Handshake } from "../sockets.ts";
import type { GmFolders } from "./folders.ts";
import { Meter } from "./meter.ts";
import { QuotaShelf } from "./quota-shelf.ts";
import type { Quotas } from "./quotas.ts";

/** The most that the shared process takes in one piece, in bytes. Either is a few milliseconds' work. */
const LIGHT = { message: 64 << 10, reading: 512 << 10 };

/** What every GM in one process has alike. */
export interface TenantConfig {
  readonly folders: GmFolders;
  readonly systems: readonly System[];
  readonly quotas: Quotas;
  /** Where links point. */
  readonly origin: string;
}

interface TenantEvents {
  /** The GM is too much for a shared process. Absent where they have been moved out of it already. */
  heavy?(): void;
  /** The GM has asked for everything to be deleted. */
  leaving(): void;
}

function digestOf(key: string): string {
  return createHash("sha256").update(key).digest("base64url");
}

export class Tenant implements Account {
  readonly hub: Hub;
  readonly #config: TenantConfig;
  readonly #events: TenantEvents;
  readonly #shelf: QuotaShelf;
  readonly #meter: Meter | undefined;
  /** Holds the digest of the key that the GM has kept, so that a new key must be kept anew. */
  readonly #keptFile: string;
  #known: { readonly key: string; readonly status: AccountStatus } | undefined;

  constructor(id: string, keys: Keys, config: TenantConfig, turn: ThreadTurn, events: TenantEvents) {
    const { folders, quotas, systems } = config;
    const folder = folders.of(id);
    this.#config = config;
    this.#events = events;
    this.#meter = events.heavy && new Meter(events.heavy);
    this.#keptFile = join(folder, "kept");
    this.#shelf = new QuotaShelf(folder, quotas, (bytes) => this.#reading(bytes));
    const metered: ThreadTurn = () => turn().then(() => this.working());
    const parts = { shelf: this.#shelf, systems, keys, turn: metered, account: this, posters: postersIn(folder) };
    this.hub = new Hub(parts, (hub) => this.#answers(hub));
    resumePosting(this.hub, folder).catch(reportFault);
  }

  get status(): AccountStatus {
    const { quotas, origin } = this.#config;
    const keys = this.hub.keys.of(undefined);
    const { megabytes } = this.#shelf;
    if (this.#known?.key !== keys.gm || this.#known.status.megabytes !== megabytes) {
      const status = {
        link: linksAt(origin, keys, undefined).gmUrl,
        kept: readIfThere(this.#keptFile) === digestOf(keys.gm),
        megabytes,
        mostMegabytes: quotas.megabytes,
        mostCampaigns: quotas.campaigns,
      };
      this.#known = { key: keys.gm, status };
    }
    return this.#known.status;
  }

  /** Its key must be good. */
  admit(handshake: Handshake): void {
    const { role } = handshake.hello;
    const { heavy } = this.#events;
    const light = role === "gm" && heavy ? { largest: LIGHT.message, overflowed: heavy } : {};
    accept(handshake, { largest: LARGEST_MESSAGE[role], connect: this.#connect.bind(this), ...light });
  }

  invite(keys: KeySet, campaign: string | undefined): Invite {
    return { open: true, addresses: [], address: "", ...linksAt(this.#config.origin, keys, campaign) };
  }

  keepLink(): void {
    writePrivate(this.#keptFile, digestOf(this.hub.keys.of(undefined).gm));
    this.#known = undefined;
  }

  deleteCampaign(name: string): Promise<void> {
    return this.#shelf.remove(name);
  }

  deleteEverything(): void {
    this.#events.leaving();
  }

  reworded({ code, message }: Refused): Refused {
    const { folder } = this.#shelf;
    if (code !== "storage" && code !== "fault")
      return { code, message: message.replaceAll(folder + sep, "").replaceAll(folder, "your campaigns") };
    reportFault(message);
    const outcome = code === "storage" ? "could not save that, so nothing changed" : "met a fault, and did not finish";
    return { code, message: `The server ${outcome}. Try again, and if it lasts, tell whoever runs the server.` };
  }

  working(): void {
    this.#meter?.working();
  }

  #answers(hub: Hub): Handler["answer"] {
    const [answer, meter] = [answersOf(hub), this.#meter];
    return (asker, request) =>
      meter && request.name === "odds" ? meter.during(answer(asker, request)) : answer(asker, request);
  }

  #connect(transport: Transport, hello: Hello): Receiver {
    const receiver = this.hub.connect(transport, hello);
    const { upload } = this.#config.quotas;
    return {
      receive: (text) => {
        this.working();
        if (text.length <= upload << 20) return receiver.receive(text);
        const message = `That is too large for this server: the most is ${upload} MB. Ask whoever runs it for more.`;
        const id = Number(/^\{"id":(\d+)/.exec(text)?.[1]);
        transport.send(JSON.stringify({ id, refused: { code: "too-large", message } }));
      },
      closed: () => receiver.closed(),
    };
  }

  /** The pages are cut off before the refusal can reach them, so they ask again once the GM has been moved. */
  #reading(bytes: number): void {
    const { heavy } = this.#events;
    if (!heavy || bytes <= LIGHT.reading) return;
    heavy();
    for (const connection of this.hub.connections) connection.hangUp();
    throw new Refusal("not-now", "The server is making room for this campaign. Try again in a moment.");
  }
}
