// WebSockets as a transport. A page connects to /socket/ROLE and offers three subprotocols: the protocol's name, its
// key and its device's secret. So no key is ever in a URL that a proxy could log.
import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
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
  overflowed?(): void;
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

function transportOf(socket: WebSocket, stream: Duplex, role: Role): Transport {
  const uncork = (): void => stream.uncork();
  return {
    send(text) {
      if (socket.bufferedAmount > BACKLOG[role]) return socket.terminate();
      // A new state and the answer that follows it leave in one packet.
      if (!stream.writableCorked) {
        stream.cork();
        process.nextTick(uncork);
      }
      socket.send(text);
    },
    close: () => socket.close(),
  };
}

/** Each socket has a timer of its own, so that thousands are never pinged at one instant. */
function dropWhenSilent(socket: WebSocket, stream: Duplex): void {
  let silent = 0;
  const beating = setInterval(() => {
    if (++silent >= BEAT.dropAt) socket.terminate();
    else if (silent >= BEAT.pingFrom) socket.ping();
  }, BEAT.milliseconds);
  stream.on("data", () => {
    silent = 0;
  });
  socket.on("close", () => clearInterval(beating));
}

/** Messages are read one to a pass of the event loop, however many have come. */
function open({ hello, request, stream }: Handshake, largest: number, then: (socket: WebSocket) => void): void {
  const limits = { maxPayload: largest, allowSynchronousEvents: largest >= LARGEST_MESSAGE.gm };
  const server = new WebSocketServer({ noServer: true, clientTracking: false, ...limits });
  server.handleUpgrade(request as IncomingMessage, stream, Buffer.alloc(0), (socket) => {
    // The library closes the socket after any error.
    socket.on("error", () => {});
    if (hello.protocol && hello.protocol !== PROTOCOL) socket.close(TRY_LATER, OUTDATED);
    else then(socket);
  });
}

export function accept(handshake: Handshake, destination: Destination): void {
  const { hello, stream } = handshake;
  open(handshake, destination.largest, (socket) => {
    const receiver = destination.connect(transportOf(socket, stream, hello.role), hello);
    dropWhenSilent(socket, stream);
    socket.on("message", (data) => receiver.receive(String(data)));
    socket.on("close", () => receiver.closed());
    socket.on("error", ({ code }: NodeJS.ErrnoException) => {
      if (code !== "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH" || !destination.overflowed) return;
      destination.overflowed();
      socket.terminate();
    });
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
