// What a hub knows of posting to Discord. Only a server can post, so it supplies the rest.
import type { Campaign } from "../campaign/index.ts";
import { Refusal } from "../dice/index.ts";
import type { DiscordStatus } from "./page-state.ts";

/** Posts one open campaign's public story. Only `test` ever waits for Discord. */
export interface Poster {
  readonly status: DiscordStatus;
  /** Posts through this webhook from now on or, given none, stops. */
  use(webhook: string | undefined): Promise<void>;
  /** Posts one message. It never rejects: `status.test` says how it went. */
  test(): Promise<void>;
  close(): Promise<void>;
}

/** What a poster needs of its hub. */
export interface PosterHost {
  /** Keeps the campaign open, with or without a page at it. */
  lease(): Promise<{ release(): void }>;
  statusChanged(): void;
}

/** With no host, it changes the webhook and tests it, but posts no scene. */
export type OpenPoster = (name: string, campaign: Campaign, host?: PosterHost) => Promise<Poster>;

export function posterOf({ poster }: { readonly poster?: Poster }): Poster {
  if (poster) return poster;
  throw new Refusal("not-now", "Small Hours can post to Discord only where it runs as a server.");
}
