// WebSockets as a transport. A page connects to /socket/ROLE and offers three subprotocols: the protocol's name, its
// key and its device's secret. So no key is ever in a URL that a proxy could log.
import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { OUTDATED } from "../host/access/admission.ts";
import { ownerOf } from "../host/access/keys.ts";
import {
  type Farewell,
  type Hello,
  LARGEST_MESSAGE,
  type Message,
  PROTOCOL,
  type Receiver,
  type Role,
  type Transport,
} from "../host/protocol.ts";

/** Bytes waiting for a page that has stopped reading. The GM's may hold a backup. */
const BACKLOG: Readonly<Record<Role, number>> = { gm: 104 << 20, player: 2 << 20, screen: 2 << 20 };

/** A close code whose reason a page of any version shows. */
const TRY_LATER = 4001;

/** A page that is silent is pinged once a beat, and dropped when it has been silent for so many. */
const BEAT = { milliseconds: 10_000, pingFrom: 2, dropAt: 4 };

/** How long a page that has been told goodbye has to hang up. */
const PARTING_MS = 2000;

/** In the order to try: an iPhone's browser also says "Mac", and an Android's "Linux". */
const DEVICES = [
  ["iPhone", "iPhone"],
  ["iPad", "iPad"],
  ["Android", "Android"],
  ["CrOS", "Chromebook"],
  ["Mac", "Mac"],
  ["Windows", "Windows PC"],
  ["Linux", "Linux PC"],
] as const;

/** A page's request for a socket, not yet answered. */
export interface Handshake {
  readonly hello: Hello;
  readonly request: Pick<IncomingMessage, "method" | "headers">;
  readonly stream: Duplex;
}

/** What a socket is joined to. */
interface Destination {
  /** The largest message that it takes, in bytes. At the first byte of a larger one, the socket is closed. */
  readonly largest: number;
  connect(transport: Transport, hello: Hello): Receiver;
  /** Hears of a message that is too large. The line is then cut at once, so that the page sends it again. */
  readonly overflowed?: () => void;
}

/**
 * Gives nothing for an address that is no socket's. The device's secret goes no further than this: the hub, the GM and
 * the campaign's file know only a digest, which differs from one GM to the next.
 */
export function handshakeOf({ url = "", method, headers }: IncomingMessage, stream: Duplex): Handshake | undefined {
  const [, role, query] = /^\/socket\/(gm|player|screen)(\?.*)?$/.exec(url) ?? [];
  if (!role) return undefined;
  const [protocol = "", key = "", secret = ""] = (headers["sec-websocket-protocol"] ?? "").split(/, */);
  const digest = createHash("sha256").update(secret + ownerOf(key));
  const hello: Hello = {
    protocol,
    role: role as Role,
    key: secret.length < 16 ? "" : key,
    device: digest.digest("base64url").slice(0, 16),
    label: DEVICES.find(([mark]) => headers["user-agent"]?.includes(mark))?.[1],
    campaign: new URLSearchParams(query).get("campaign") ?? undefined,
  };
  return { hello, request: { method, headers }, stream };
}

let corked: Duplex[] = [];

function uncorkAll(): void {
  const streams = corked;
  corked = [];
  for (const stream of streams) stream.uncork();
}

class Line implements Transport {
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #backlog: number;
  #bytesRead: number;
  #silent = 0;

  constructor(socket: WebSocket, stream: Socket, role: Role) {
    this.#socket = socket;
    this.#stream = stream;
    this.#backlog = BACKLOG[role];
    this.#bytesRead = stream.bytesRead;
  }

  send(text: string): void {
    if (this.#socket.bufferedAmount > this.#backlog) return void this.#socket.terminate();
    // A new state and the answer that follows it leave in one packet.
    if (!this.#stream.writableCorked) {
      this.#stream.cork();
      if (corked.push(this.#stream) === 1) process.nextTick(uncorkAll);
    }
    this.#socket.send(text);
  }

  close(): void {
    this.#socket.close();
  }

  beat(): void {
    const { bytesRead } = this.#stream;
    this.#silent = bytesRead === this.#bytesRead ? this.#silent + 1 : 1;
    this.#bytesRead = bytesRead;
    if (this.#silent >= BEAT.dropAt) this.#socket.terminate();
    else if (this.#silent >= BEAT.pingFrom) this.#socket.ping();
  }
}

/** Its listeners last as long as the socket, so they are made where they can hold nothing of the handshake. */
function listen(socket: WebSocket, line: Line, receiver: Receiver): void {
  // Each socket has a timer of its own, so that thousands are never pinged at one instant.
  const beating = setInterval(() => line.beat(), BEAT.milliseconds);
  socket.on("message", (data) => receiver.receive(data.toString()));
  socket.on("close", () => {
    clearInterval(beating);
    receiver.closed();
  });
}

function cutOnOverflow(socket: WebSocket, overflowed: () => void): void {
  socket.on("error", ({ code }: NodeJS.ErrnoException) => {
    if (code !== "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH") return;
    overflowed();
    socket.terminate();
  });
}

/** For the errors of a socket, which is closed after any. */
export function ignore(): void {}

/** Messages are read one to a pass of the event loop, however many have come. */
function open({ hello, request, stream }: Handshake, largest: number, then: (socket: WebSocket) => void): void {
  const limits = { maxPayload: largest, allowSynchronousEvents: largest >= LARGEST_MESSAGE.gm };
  const server = new WebSocketServer({ noServer: true, clientTracking: false, ...limits });
  server.handleUpgrade(request as IncomingMessage, stream, Buffer.alloc(0), (socket) => {
    socket.on("error", ignore);
    if (hello.protocol && hello.protocol !== PROTOCOL) socket.close(TRY_LATER, OUTDATED);
    else then(socket);
  });
}

export function accept(handshake: Handshake, destination: Destination): void {
  const { hello, stream } = handshake;
  open(handshake, destination.largest, (socket) => {
    const line = new Line(socket, stream as Socket, hello.role);
    listen(socket, line, destination.connect(line, hello));
    if (destination.overflowed) cutOnOverflow(socket, destination.overflowed);
  });
}

/** A browser hides why a handshake failed, so even a page with a stale link is let in, to be told. */
export function turnAway(handshake: Handshake, farewell: Farewell): void {
  setTimeout(() => handshake.stream.destroy(), PARTING_MS).unref();
  open(handshake, LARGEST_MESSAGE.screen, (socket) => {
    socket.send(JSON.stringify({ farewell } satisfies Message));
    socket.close();
  });
}
