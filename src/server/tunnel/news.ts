import { heroLink } from "../../host/access/links.ts";
import { campaignToShow } from "../../host/campaigns.ts";
import type { Hub } from "../../host/hub.ts";
import type { OnlineStatus } from "../../host/page-state.ts";
import type { Links } from "../addresses.ts";

/** How the tunnel stands, with the current campaign's links. Heroes are listed while it is up. */
export interface OnlineNews extends Links {
  readonly online: OnlineStatus;
  readonly heroes: readonly { readonly name: string; readonly url: string }[];
}

/** A campaign that will not open has none, and the GM's page says why. */
async function heroLinks(hub: Hub, joinUrl: string): Promise<OnlineNews["heroes"]> {
  const name = await campaignToShow(hub.parts.shelf);
  const lease = name === undefined ? undefined : await hub.campaigns.lease(name).catch(() => undefined);
  if (!lease) return [];
  const keys = await lease.hosted.makeHeroKeys().finally(lease.release);
  const party = lease.hosted.campaign.view().characters.filter(({ dead, guest }) => !dead && !guest);
  return party.map(({ id, name }) => ({ name, url: heroLink(joinUrl, keys[id] ?? "") }));
}

export async function newsOf(hub: Hub, online: OnlineStatus, links: Links): Promise<OnlineNews> {
  return { ...links, online, heroes: online.state === "up" ? await heroLinks(hub, links.joinUrl) : [] };
}
