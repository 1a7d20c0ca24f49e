// How a page reaches its campaign. The screens know only this, so they run alike over a socket and in the offline file.

import type { HostRequest, Seat } from "../host/seat.ts";
import type { Ask } from "../requests/index.ts";

export type { Device, Doors, HostRequest, Seat } from "../host/seat.ts";

/** Promises reject with an error that has a refusal's `code` and `message`. */
export interface Link {
  /** Calls the listener now, and whenever the seat changes. Gives the function that stops it. */
  subscribe(listener: (seat: Seat) => void): () => void;
  /**
   * For an `act`, the link adds the pacing, who rolls real dice, and a token. The seat shows the result before the
   * promise resolves. While the link is away a request waits, and is sent again when it is back. The same act
   * again while the first is under way, or within 300 ms of it, is a double tap: it gets the first one's outcome.
   */
  readonly ask: Ask;
  host(request: HostRequest): Promise<void>;
}
