// What passes between a client and a hub, and the little that a transport must do to carry it.
import type { RefusalCode } from "../dice/index.ts";
import type { Viewer } from "../kernel/index.ts";
import type { Delta } from "./delta.ts";
import type { PageState } from "./page-state.ts";

export type Role = Viewer["role"];

export const PROTOCOL = "smallhours.2";

/** The largest message that each may send, in bytes. The GM's holds imports and backups. */
export const LARGEST_MESSAGE: Readonly<Record<Role, number>> = { gm: 96 << 20, player: 16 << 10, screen: 1 << 10 };

/** One end of a line between a client and a hub. It carries whole texts, in order, and never throws. */
export interface Transport {
  send(text: string): void;
  /** What was sent before is still delivered. */
  close(): void;
}

/** What a transport tells the client or the hub at its end of the line. */
export interface Receiver {
  receive(text: string): void;
  /** A client shows the reason, if there is one, while it tries again. */
  closed(reason?: string): void;
}

/** Who a client says it is. A transport carries this to the hub when it opens a line. */
export interface Hello {
  readonly protocol: string;
  readonly role: Role;
  readonly key: string;
  /** A secret that a device makes once and keeps. Its heroes are held in this name. */
  readonly device: string;
  /** Something for the GM to know the device by, such as "iPhone". */
  readonly label?: string;
  /** The campaign that a GM wants. Any other key names its own. */
  readonly campaign?: string;
}

/** `name` is a campaign's request, or `host` or `ping`. A host request's `token` makes it count once. */
export interface Request {
  readonly id: number;
  readonly name: string;
  readonly args?: unknown;
  readonly token?: string;
}

export interface Refused {
  readonly code: RefusalCode | "fault";
  readonly message: string;
  readonly question?: string;
}

/** Why the hub is closing the line, for a person. After a final one the key is not worth trying again. */
export interface Farewell {
  readonly final: boolean;
  readonly reason: string;
}

/** The first `state` on a line is whole. `key` replaces the GM's. `reply` or `refused` answers the request `id`. */
export interface Message {
  readonly state?: Delta;
  readonly key?: string;
  readonly farewell?: Farewell;
  readonly id?: number;
  readonly reply?: unknown;
  readonly refused?: Refused;
}

/** The part of a page's state that the hub knows. */
export type Served = Omit<PageState, "connection">;
