// What every server has: the checks and headers of each request, the pages, and the way to a socket.
import { createServer, type IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { Listener } from "./listener.ts";
import { type Handshake, handshakeOf, ignore } from "./sockets.ts";

export type App = Hono<{ Bindings: HttpBindings }>;

/** Older phones do not count a socket as `'self'`, so it is named. */
function securityHeaders(host: string): Record<string, string> {
  const own = ["script", "style", "font", "worker", "manifest"].map((kind) => `${kind}-src 'self'`);
  const none = ["default-src", "base-uri", "form-action", "frame-ancestors"].map((rule) => `${rule} 'none'`);
  const rest = ["img-src 'self' data:", `connect-src 'self' ws://${host} wss://${host}`];
  return {
    "Content-Security-Policy": [...none, ...own, ...rest].join("; "),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
  };
}

/** Gives the app, for its routes to be added, and what makes a server of it. `objection` is the listener's. */
export function site(objection: Listener["objection"], upgrade: (handshake: Handshake) => void) {
  const app: App = new Hono();
  app.use(async (context, next) => {
    const why = objection(context.env.incoming);
    if (why) return context.text(why, 403);
    for (const [name, value] of Object.entries(securityHeaders(new URL(context.req.url).host)))
      context.header(name, value);
    return next();
  });
  app.notFound((context) => context.text("There is no such page. Use the link or the code that the GM gave you.", 404));

  const onUpgrade = (incoming: IncomingMessage, stream: Duplex): void => {
    stream.on("error", ignore);
    const why = objection(incoming);
    const handshake = why ? undefined : handshakeOf(incoming, stream);
    if (handshake) upgrade(handshake);
    else stream.end(`HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n${why ?? ""}`, () => stream.destroy());
  };
  const makeServer = () =>
    createServer(
      { headersTimeout: 10_000, requestTimeout: 60_000, connectionsCheckingInterval: 5000 },
      getRequestListener(app.fetch, { overrideGlobalObjects: false }),
    ).on("upgrade", onUpgrade);
  return { app, makeServer };
}
