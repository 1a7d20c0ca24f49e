// WebSockets as a transport. A page connects to /socket/ROLE and offers three subprotocols: the protocol's name, its
// key and its device's secret. So no key is ever in a URL that a proxy could log.
import { createHash } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { type WebSocket, WebSocketServer } from "ws";
import { OUTDATED } from "../host/admission.ts";
import type { Hub } from "../host/hub.ts";
import { type Hello, LARGEST_MESSAGE, PROTOCOL, type Role, type Transport } from "../host/protocol.ts";
import type { Listener } from "./listener.ts";

/** Bytes waiting for a page that has stopped reading. The GM's may hold a backup. */
const BACKLOG: Readonly<Record<Role, number>> = { gm: 104 << 20, player: 2 << 20, screen: 2 << 20 };

/** A close code whose reason a page of any version shows. */
const TRY_LATER = 4001;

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

/** The device's secret goes no further than this: the hub, the GM and the campaign's file know only its digest. */
function helloOf(role: Role, query: URLSearchParams, { headers }: IncomingMessage): Hello {
  const [protocol = "", key = "", secret = ""] = (headers["sec-websocket-protocol"] ?? "").split(/, */);
  return {
    protocol,
    role,
    key: secret.length < 16 ? "" : key,
    device: createHash("sha256").update(secret).digest("base64url").slice(0, 16),
    label: DEVICES.find(([mark]) => headers["user-agent"]?.includes(mark))?.[1],
    campaign: query.get("campaign") ?? undefined,
  };
}

function transportOf(socket: WebSocket, stream: Duplex, role: Role): Transport {
  return {
    send(text) {
      if (socket.bufferedAmount > BACKLOG[role]) return socket.terminate();
      // A new state and the answer that follows it leave in one packet.
      stream.cork();
      process.nextTick(() => stream.uncork());
      socket.send(text);
    },
    close: () => socket.close(),
  };
}

/** A guest's messages are read one to a pass of the event loop, however many have come. */
function serverFor(role: Role): WebSocketServer {
  const limits = { maxPayload: LARGEST_MESSAGE[role], allowSynchronousEvents: role === "gm" };
  return new WebSocketServer({ noServer: true, clientTracking: false, ...limits });
}

export class Sockets {
  readonly #hub: Hub;
  readonly #listener: Listener;
  readonly #servers = { gm: serverFor("gm"), player: serverFor("player"), screen: serverFor("screen") };
  readonly #silentBeats = new Map<WebSocket, number>();

  constructor(hub: Hub, listener: Listener) {
    this.#hub = hub;
    this.#listener = listener;
  }

  upgrade(incoming: IncomingMessage, stream: Duplex, head: Buffer): void {
    const [, role, query] = /^\/socket\/(gm|player|screen)(\?.*)?$/.exec(incoming.url ?? "") ?? [];
    const objection = this.#listener.objection(incoming);
    if (!role || objection) {
      stream.on("error", () => {});
      stream.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${objection ?? ""}`, () => stream.destroy());
      return;
    }
    // A browser hides why a handshake failed, so even a stale link is let in to be told, with the smallest messages.
    const hello = helloOf(role as Role, new URLSearchParams(query), incoming);
    const allowed = this.#hub.keys.find(hello.role, hello.key) ? hello.role : "screen";
    this.#servers[allowed].handleUpgrade(incoming, stream, head, (socket) => this.#accept(socket, stream, hello));
  }

  /** Drops pages that have stopped answering, such as a locked phone's. They come back by themselves. */
  beat(): void {
    for (const [socket, silent] of this.#silentBeats) {
      this.#silentBeats.set(socket, silent + 1);
      if (silent > 2) socket.terminate();
      else socket.ping();
    }
  }

  #accept(socket: WebSocket, stream: Duplex, hello: Hello): void {
    // The library closes the socket after any error, such as a message that is too large.
    socket.on("error", () => {});
    if (hello.protocol && hello.protocol !== PROTOCOL) return void socket.close(TRY_LATER, OUTDATED);
    const receiver = this.#hub.connect(transportOf(socket, stream, hello.role), hello);
    this.#silentBeats.set(socket, 0);
    socket.on("pong", () => this.#silentBeats.set(socket, 0));
    socket.on("message", (data) => receiver.receive(String(data)));
    socket.on("close", () => {
      this.#silentBeats.delete(socket);
      receiver.closed();
    });
  }
}
