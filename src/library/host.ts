// `smallhours/host`: a shelf of campaigns behind a transport of your own.
import { findCampaign, memoryShelf, type Shelf } from "../campaign/index.ts";
import { type KeySet, type KeyStore, Keys } from "../host/access/keys.ts";
import { campaignToShow } from "../host/campaigns.ts";
import { answersOf } from "../host/host-requests.ts";
import { Hub as Engine } from "../host/hub.ts";
import { after } from "../host/platform.ts";
import type { Receiver, Transport } from "../host/protocol.ts";
import { turns } from "../host/quotas/fairness.ts";
import { type System, withSystems } from "../kernel/index.ts";
import { SYSTEMS } from "../systems/index.ts";

export type { KeySet, KeyStore } from "../host/access/keys.ts";
export { type Hello, LARGEST_MESSAGE, type Receiver, type Transport } from "../host/protocol.ts";

export interface HubOptions {
  /** By default, one in memory. The hub must be the only writer of the campaigns that pages are at. */
  readonly shelf?: Shelf;
  /** House rules to play with besides the built-in systems. */
  readonly systems?: readonly System[];
  /** With none, the keys last as long as the program. */
  readonly keys?: KeyStore;
}

export interface Hub {
  /** Takes a new line, and the client's hello as it came. Whoever has no good key is told so, and hung up on. */
  connect(transport: Transport, hello: unknown): Receiver;
  /** The keys to give out for a campaign. By default, for the current one, or for the first that will be made. */
  keys(campaign?: string): Promise<KeySet>;
  /** Hangs up on every client, and lets go of the campaigns. */
  close(): Promise<void>;
}

/** Every hub in a program shares its thread. */
const turn = turns((then) => after(0, then));

export function createHub({ shelf = memoryShelf(), systems = [], keys }: HubOptions = {}): Hub {
  const hub = new Engine({ shelf, systems: withSystems(SYSTEMS, systems), keys: new Keys(keys), turn }, answersOf);
  return {
    connect: (transport, hello) => hub.connect(transport, hello),
    keys: async (name) => hub.keysOf(await (name === undefined ? campaignToShow(shelf) : findCampaign(shelf, name))),
    close: () => hub.close(),
  };
}
