// What a hub has when it is one of many, on a server that is somebody else's.
import { findCampaign } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import type { KeySet } from "./access/keys.ts";
import type { Hub } from "./hub.ts";
import type { AccountStatus, Invite } from "./page-state.ts";
import { reportFault } from "./platform.ts";
import type { Refused } from "./protocol.ts";

export interface Account {
  readonly status: AccountStatus;
  invite(keys: KeySet, campaign: string | undefined): Invite;
  /** The GM says that the present link is safe. */
  keepLink(): void;
  /** It must be closed. */
  deleteCampaign(name: string): Promise<void>;
  /** Ends the hub too. */
  deleteEverything(): void;
  /** A refusal as a visitor may read it, with nothing of the machine. */
  reworded(refused: Refused): Refused;
  /** The thread is about to do this GM's work. */
  working(): void;
}

export function accountOf({ parts: { account } }: Hub): Account {
  if (account) return account;
  throw new Refusal("not-now", "That is only for a server of many GMs. Here, the campaigns are files of your own.");
}

/** Its links die first, so that no page opens it again meanwhile. The GM's pages go on to another. */
export async function deleteCampaign(hub: Hub, typed: string): Promise<void> {
  const account = accountOf(hub);
  const name = await findCampaign(hub.parts.shelf, typed);
  hub.keys.withdraw(name);
  await hub.made(name);
  try {
    await account.deleteCampaign(name);
  } finally {
    // It waits for each page's turn, and the page that asked has this one.
    hub.rehouse().catch(reportFault);
  }
}
