// Play online: a quick tunnel to a loopback port of its own. That port has only the pages and their sockets, answers
// only to the tunnel's name, and closes with it, so a request gains nothing by arriving from loopback.
import { once } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { queue } from "../../campaign/index.ts";
import type { KeySet } from "../../host/access/keys.ts";
import type { Invite, OnlineStatus } from "../../host/page-state.ts";
import { after } from "../../host/platform.ts";
import { linksAt } from "../addresses.ts";
import { pages } from "../pages.ts";
import { site } from "../site.ts";
import type { Handshake } from "../sockets.ts";
import { findCloudflared, runCloudflared } from "./cloudflared.ts";
import { DROPPED, ended, missing, OFF, STARTING, UNREACHED, UP } from "./wording.ts";

/** Counted apart from the listener's, so that strangers cannot crowd out the GM. */
const MOST_CONNECTIONS = 500;

/** In milliseconds. */
interface Timing {
  /**
   * A new name reaches DNS some seconds after the tunnel connects. It is waited for and never looked up, since
   * whoever asks too soon is told "no such name" for half an hour.
   */
  readonly naming: number;
  /** The program never gives up on a blocked port. This is long enough for it to fall back from UDP to TCP. */
  readonly patience: number;
}

const TIMING: Timing = { naming: 5000, patience: 90_000 };

export class Tunnel {
  readonly #timing: Timing;
  readonly #listeners = new Set<(status: OnlineStatus) => void>();
  readonly #makeServer: () => Server;
  readonly #inTurn = queue();
  /** What ends the present attempt: its program, its port and its timers. */
  #endings: (() => void)[] = [];
  #address: URL | undefined;
  status: OnlineStatus = OFF;

  /** `dist` is the folder of the build. */
  constructor(dist: string, admit: (handshake: Handshake) => void, timing: Timing = TIMING) {
    const { app, makeServer } = site((incoming) => this.#objection(incoming), admit);
    app.route("/", pages(dist));
    this.#timing = timing;
    this.#makeServer = makeServer;
  }

  /** Its part of an invitation. It has links only while they work. */
  invite(keys: KeySet, campaign: string | undefined): Partial<Invite> {
    const origin = this.status === UP ? this.#address?.origin : undefined;
    return { online: this.status, ...(origin && linksAt(origin, keys, campaign)) };
  }

  /** It does not wait for the tunnel to connect. One that has dropped is replaced, and one that is up is left alone. */
  setOnline(on: boolean): Promise<void> {
    return this.#inTurn(async () => {
      if (on && (this.status === STARTING || this.status === UP)) return;
      this.#end(on ? STARTING : OFF);
      if (on) await this.#start().catch((error) => this.#end(ended(String(error), false)));
    });
  }

  subscribe(listener: (status: OnlineStatus) => void): void {
    this.#listeners.add(listener);
  }

  close(): Promise<void> {
    this.#listeners.clear();
    return this.setOnline(false);
  }

  async #start(): Promise<void> {
    const program = findCloudflared();
    if (!program) return this.#end(missing());
    const { naming, patience } = this.#timing;
    const port = await this.#listen();
    let [wasUp, stopNaming] = [false, (): void => {}];
    const stopWaiting = after(patience, () => this.#end(UNREACHED));
    const up = (): void => {
      wasUp = true;
      stopWaiting();
      this.#show(UP);
    };
    this.#endings.push(stopWaiting, () => stopNaming());
    const stop = runCloudflared(program, port, {
      address: (address) => {
        this.#address ??= address;
      },
      connected: () => {
        stopNaming();
        if (this.#address) stopNaming = after(wasUp ? 0 : naming, up);
      },
      lost: () => {
        stopNaming();
        if (wasUp) this.#show(DROPPED);
      },
      ended: (lastWords) => this.#end(ended(lastWords, wasUp)),
    });
    this.#endings.push(stop);
  }

  async #listen(): Promise<number> {
    const sockets = new Set<Socket>();
    const server = this.#makeServer().on("connection", (socket) => {
      sockets.add(socket.once("close", () => sockets.delete(socket)));
    });
    server.maxConnections = MOST_CONNECTIONS;
    await once(server.listen(0, "127.0.0.1"), "listening");
    this.#endings.push(() => {
      server.close();
      for (const socket of sockets) socket.destroy();
    });
    return (server.address() as AddressInfo).port;
  }

  #objection({ headers: { host, origin } }: IncomingMessage): string | undefined {
    const address = this.#address;
    const ours = address && host === address.host && (origin === undefined || origin === address.origin);
    return ours ? undefined : "Small Hours answers here only its own pages, at the tunnel's address.";
  }

  #end(status: OnlineStatus): void {
    for (const end of this.#endings.splice(0)) end();
    this.#address = undefined;
    this.#show(status);
  }

  #show(status: OnlineStatus): void {
    if (status === this.status) return;
    this.status = status;
    for (const listener of this.#listeners) listener(status);
  }
}
