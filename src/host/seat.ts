// What a host, be it the server or the offline file, gives a page and takes from it.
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

/** The GM's view of who can reach the table. */
export interface Doors {
  /** Whether phones on the network can connect. */
  readonly open: boolean;
  /** This machine's addresses, likeliest first, and the one that the links use. */
  readonly addresses: readonly { readonly host: string; readonly label: string }[];
  readonly address: string;
  readonly joinUrl: string;
  readonly screenUrl: string;
  /** For the GM's own second device. It gives away everything, so show it only when asked. */
  readonly gmUrl: string;
  readonly devices: readonly Device[];
}

/** All that a page has to show. */
export interface Seat {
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
  /** For the GM. */
  readonly campaigns?: readonly string[];
  /** For the GM, where there is a server. */
  readonly doors?: Doors;
}

/** What a page can ask of its host, as against its campaign. */
export type HostRequest =
  | { readonly do: "new-campaign"; readonly name: string; readonly game: string }
  | { readonly do: "use-campaign"; readonly name: string }
  /** `backup` is the text of a backup file. */
  | { readonly do: "restore"; readonly backup: string }
  | { readonly do: "real-dice"; readonly who: readonly string[]; readonly on: boolean }
  | { readonly do: "take-hero" | "leave-hero"; readonly hero: HeroId }
  /** The GM gives a hero to a device or, with none, frees the hero and turns down any request for them. */
  | { readonly do: "give-hero"; readonly hero: HeroId; readonly device?: string }
  | { readonly do: "remove-device"; readonly device: string }
  | { readonly do: "open-doors"; readonly open: boolean }
  | { readonly do: "choose-address"; readonly host: string }
  | { readonly do: "replace-key"; readonly key: "gm" | "players" | "screen" };
