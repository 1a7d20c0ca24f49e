// What a hub gives a page and takes from it.
import type { View } from "../campaign/index.ts";
import type { HeroId } from "../kernel/index.ts";

export interface Device {
  readonly id: string;
  /** Something to know it by, such as "iPhone". */
  readonly label: string;
  readonly heroes: readonly HeroId[];
  /** Heroes that it has asked for and that another device holds. The GM decides. */
  readonly wants: readonly HeroId[];
  readonly online: boolean;
}

/** Why a device does not have a hero that it held or asked for. */
export interface SeatingNews {
  readonly hero: HeroId;
  readonly what: "refused" | "handed-over" | "freed" | "moved";
}

/** How the tunnel for distant players stands. */
export interface OnlineStatus {
  /** `dropped` may come back by itself. `failed` needs the GM. */
  readonly state: "off" | "starting" | "up" | "dropped" | "failed";
  readonly text: string;
  /** The line that installs the tunnel's program, if it is missing. */
  readonly install?: string;
  /** The program's last words. */
  readonly said?: string;
}

/** How other devices can reach the table. */
export interface Invite {
  /** Whether phones on the network can connect. */
  readonly open: boolean;
  /** This machine's addresses, likeliest first, and the one that the links use. */
  readonly addresses: readonly { readonly host: string; readonly label: string }[];
  readonly address: string;
  readonly joinUrl: string;
  readonly screenUrl: string;
  /** For the GM's own second device. It gives away everything, so show it only when asked. */
  readonly gmUrl: string;
  /** Where the GM may open a tunnel. While it is up, the links go through it. */
  readonly online?: OnlineStatus;
}

/** A GM's standing on a server that has many. */
export interface AccountStatus {
  /** The only key to all of the GM's campaigns. */
  readonly link: string;
  /** Whether the GM has said that this link is safe. */
  readonly kept: boolean;
  readonly megabytes: number;
  readonly mostMegabytes: number;
  readonly mostCampaigns: number;
}

/** How posting to Discord stands, in sentences. It never holds the webhook. */
export interface DiscordStatus {
  /** `behind` will catch up by itself. `stopped` needs the GM. */
  readonly state: "off" | "on" | "behind" | "stopped";
  readonly text: string;
  readonly test?: {
    readonly state: "sending" | "sent" | "failed";
    readonly text: string;
    /** The status gives the same reason already. */
    readonly repeats?: boolean;
  };
}

/** All that a page has to show. */
export interface PageState {
  /** `away` is trying to come back. `shut` will not come back by itself, and `trouble` says what to do. */
  readonly connection: "connecting" | "live" | "away" | "shut";
  /** Also set while `live` for a GM whose campaign will not open. */
  readonly trouble?: string;
  /** Absent while connecting, and for a GM who has no campaign yet. */
  readonly view?: View;
  /** Who rolls real dice, by hero id and `gm`. A player is told only of their own heroes. */
  readonly realDice: readonly string[];
  /** For a player: the heroes that other devices hold, and those that this one is waiting on the GM for. */
  readonly taken?: readonly HeroId[];
  readonly wanted?: readonly HeroId[];
  /** For a player, until the device says that it has been read. */
  readonly news?: readonly SeatingNews[];
  /** Whether the link that was opened was out of date, so that the page used the key that it remembered. */
  readonly staleLink?: boolean;
  /** For the GM. */
  readonly campaigns?: readonly string[];
  readonly devices?: readonly Device[];
  /** For the GM: what makes the players' link one hero's own. */
  readonly heroKeys?: Readonly<Record<HeroId, string>>;
  /** For the GM, where there is a server. */
  readonly invite?: Invite;
  /** For the GM, where the server has many. */
  readonly account?: AccountStatus;
  readonly discord?: DiscordStatus;
}

/** What a page can ask of the hub, as against its campaign. */
export type HostRequest =
  | { readonly do: "new-campaign"; readonly name: string; readonly game: string }
  | { readonly do: "use-campaign"; readonly name: string }
  /** `backup` is the text of a backup file. */
  | { readonly do: "restore"; readonly backup: string }
  | { readonly do: "real-dice"; readonly who: readonly string[]; readonly on: boolean }
  | { readonly do: "take-hero" | "leave-hero"; readonly hero: HeroId }
  | { readonly do: "read-news" }
  | { readonly do: "make-hero-keys" }
  /** Moves the hero whose key this is to the device that asks. */
  | { readonly do: "return-to-hero"; readonly key: string }
  /** The GM gives a hero to a device or, with none, frees the hero and turns down any request for them. */
  | { readonly do: "give-hero"; readonly hero: HeroId; readonly device?: string }
  | { readonly do: "remove-device"; readonly device: string }
  /** These three are for a server of many GMs. */
  | { readonly do: "keep-link" | "delete-everything" }
  | { readonly do: "delete-campaign"; readonly name: string }
  /** With no webhook, posting stops. */
  | { readonly do: "use-discord"; readonly webhook?: string }
  | { readonly do: "test-discord" }
  | { readonly do: "allow-phones"; readonly open: boolean }
  | { readonly do: "play-online"; readonly on: boolean }
  | { readonly do: "choose-address"; readonly host: string }
  | { readonly do: "replace-key"; readonly key: "gm" | "players" | "screen" };
