// Who can connect at all: where the server listens, by what names it may be called, and from which pages.
import type { IncomingMessage, Server } from "node:http";
import { isIPv4, type Socket } from "node:net";
import { join } from "node:path";
import { queue } from "../campaign/index.ts";
import { quote, Refusal } from "../dice/index.ts";
import type { KeySet } from "../host/access/keys.ts";
import type { Invite } from "../host/page-state.ts";
import { readIfThere, writePrivate } from "../storage/private-file.ts";
import { type Address, lanAddresses, linksAt, type OtherName } from "./addresses.ts";

const LOOPBACK = "127.0.0.1";
const MOST_CONNECTIONS = 2000;
const USUAL_PORTS = Array.from({ length: 10 }, (_, index) => 7420 + index);

/** A restart lets phones join if the GM had, if it is the same evening and the same network. */
const EVENING_MS = 8 * 60 * 60 * 1000;

function portTrouble(error: unknown, port: number): Refusal {
  const { code, message } = error as NodeJS.ErrnoException;
  const cause = code === "EADDRINUSE" ? "is in use by another program" : `cannot be used (${message})`;
  return new Refusal("busy", `Port ${port} ${cause}. Choose another with --port, or --port 0 for any that is free.`);
}

export class Listener {
  readonly #file: string;
  readonly #names: readonly OtherName[];
  readonly #makeServer: () => Server;
  readonly #sockets = new Set<Socket>();
  readonly #inTurn = queue();
  #server: Server | undefined;
  #lan: Address[] = lanAddresses();
  #chosen: string | undefined;
  #openUntil = 0;
  /** Any more are closed without a word. */
  mostConnections: number = MOST_CONNECTIONS;
  port = 0;
  open = false;

  constructor(home: string, names: readonly OtherName[], makeServer: () => Server) {
    this.#file = join(home, "doors");
    this.#names = names;
    this.#makeServer = makeServer;
  }

  get addresses(): Address[] {
    const named = this.#names.map(({ hostname }) => ({ host: hostname, label: "Given with --host" }));
    const all = [...named, ...this.#lan];
    return all.length > 0 ? all : [{ host: LOOPBACK, label: "This computer only: it is on no network" }];
  }

  get address(): string {
    const { addresses } = this;
    return (addresses.find(({ host }) => host === this.#chosen) ?? addresses[0])?.host ?? LOOPBACK;
  }

  get localOrigin(): string {
    return `http://${LOOPBACK}:${this.port}`;
  }

  /** Where links for other devices point. Until phones may join, they work on this computer. */
  get origin(): string {
    const { address } = this;
    const name = this.#names.find(({ hostname }) => hostname === address);
    return name?.origin ?? (name || this.open ? `http://${address}:${this.port}` : this.localOrigin);
  }

  invite(keys: KeySet, campaign: string | undefined): Invite {
    const { open, addresses, address, origin } = this;
    return { open, addresses, address, ...linksAt(origin, keys, campaign) };
  }

  /** With no port, takes the first free one of the usual ten. */
  async start(port: number | undefined, lan: boolean): Promise<void> {
    const [chosen, until] = readIfThere(this.#file)?.split(" ") ?? [];
    this.#chosen = chosen;
    if (chosen === this.address) this.#openUntil = Number(until);
    const open = lan || Date.now() < this.#openUntil;
    const ports = port === undefined ? USUAL_PORTS : [port];
    for (const each of ports) {
      try {
        return await this.#listen(each, open);
      } catch (error) {
        if (each === ports.at(-1)) throw portTrouble(error, each);
      }
    }
  }

  setOpen(open: boolean): Promise<void> {
    return this.#inTurn(async () => {
      this.lookAround();
      if (open !== this.open) {
        this.#server?.close();
        await this.#listen(this.port, open).catch(async (error) => {
          await this.#listen(this.port, this.open);
          throw portTrouble(error, this.port);
        });
      }
      if (!open) for (const socket of this.#sockets) if (socket.localAddress !== LOOPBACK) socket.destroy();
      this.#openUntil = open ? Date.now() + EVENING_MS : 0;
      this.#remember();
    });
  }

  choose(host: string): void {
    if (!this.addresses.some((address) => address.host === host))
      throw new Refusal("not-found", `${quote(host)} is not one of this computer's addresses. Pick one from the list.`);
    this.#chosen = host;
    this.#remember();
  }

  /** Notices a change of network. */
  lookAround(): void {
    this.#lan = lanAddresses();
  }

  /**
   * Why a request is turned away, if it is. Another site can point a name of its own at this computer, so names are
   * checked; it cannot do that with a bare address. And only our own pages may speak from a browser.
   */
  objection({ headers: { host = "", origin } }: IncomingMessage): string | undefined {
    const hostname = URL.parse(`http://${host}`)?.hostname ?? "";
    const named = this.#names.some((name) => name.hostname === hostname);
    if (!(named || hostname === "localhost" || hostname === LOOPBACK || (this.open && isIPv4(hostname))))
      return "Small Hours does not answer to that name. To allow it, start Small Hours with --host NAME.";
    const ours = [`http://${host}`, `https://${host}`];
    for (const name of this.#names) ours.push(name.origin ?? `https://${name.hostname}`);
    return origin === undefined || ours.includes(origin) ? undefined : "Small Hours answers only its own pages.";
  }

  close(): void {
    this.#server?.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #remember(): void {
    writePrivate(this.#file, `${this.address} ${this.#openUntil}`);
  }

  async #listen(port: number, open: boolean): Promise<void> {
    const server = this.#makeServer();
    const sockets = this.#sockets;
    function forget(this: Socket): void {
      sockets.delete(this);
    }
    server.on("connection", (socket) => {
      if (sockets.size >= this.mostConnections) return void socket.destroy();
      sockets.add(socket.on("close", forget));
    });
    await new Promise<void>((resolve, reject) =>
      server.on("error", reject).listen(port, open ? "0.0.0.0" : LOOPBACK, resolve),
    );
    this.#server = server;
    this.port = (server.address() as { port: number }).port;
    this.open = open;
  }
}
