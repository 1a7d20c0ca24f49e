import { createServer } from "node:http";
import { join } from "node:path";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { turns } from "../host/fairness.ts";
import { answersOf } from "../host/host-requests.ts";
import { Hub } from "../host/hub.ts";
import { Keys, newKey } from "../host/keys.ts";
import type { System } from "../kernel/index.ts";
import { readIfThere, writePrivate } from "../storage/private-file.ts";
import { writeServerFile } from "../storage/server-file.ts";
import { SqliteShelf } from "../storage/sqlite-shelf.ts";
import { readOtherName } from "./addresses.ts";
import { commandLine, currentLinks, type Links } from "./command-line.ts";
import { Listener } from "./listener.ts";
import { pages } from "./pages.ts";
import { Sockets } from "./sockets.ts";

const HEARTBEAT_MS = 10_000;

export interface ServerOptions {
  /** The folder of the campaigns. */
  readonly home: string;
  /** The folder of the build, which holds the pages. */
  readonly dist: string;
  readonly systems: readonly System[];
  readonly port?: number;
  readonly lan?: boolean;
  /** Other names to answer to. */
  readonly hosts?: readonly string[];
}

export interface RunningServer {
  readonly links: Links;
  /** Whether other devices can connect. */
  readonly open: boolean;
  stop(): Promise<void>;
}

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

function keysIn(file: string): Keys {
  return new Keys({ name: file, read: () => readIfThere(file), write: (text) => writePrivate(file, text) });
}

export async function startServer({
  home,
  dist,
  systems,
  port,
  lan,
  hosts = [],
}: ServerOptions): Promise<RunningServer> {
  const app = new Hono<{ Bindings: HttpBindings }>();
  const listener: Listener = new Listener(home, hosts.map(readOtherName), () =>
    createServer(
      { headersTimeout: 10_000, connectionsCheckingInterval: 5000 },
      getRequestListener(app.fetch, { overrideGlobalObjects: false }),
    ).on("upgrade", (incoming, stream, head) => sockets.upgrade(incoming, stream, head)),
  );
  const shelf = new SqliteShelf(home, { longLived: true, patience: 5000 });
  const keys = keysIn(join(home, "keys.json"));
  const hub = new Hub({ shelf, systems, keys, turn: turns(setImmediate), network: listener }, answersOf);
  const sockets = new Sockets(hub, listener);
  const key = newKey();

  app.use(async (context, next) => {
    const objection = listener.objection(context.env.incoming);
    if (objection) return context.text(objection, 403);
    for (const [name, value] of Object.entries(securityHeaders(new URL(context.req.url).host)))
      context.header(name, value);
    return next();
  });
  app.route("/", pages(dist)).route("/cli", commandLine(hub, listener, key));
  app.notFound((context) => context.text("There is no such page. Use the link or the code that the GM gave you.", 404));

  await listener.start(port, !!lan);
  try {
    const links = await currentLinks(hub, listener);
    const removeServerFile = writeServerFile(home, { pid: process.pid, port: listener.port, key });
    const heartbeat = setInterval(() => {
      listener.lookAround();
      hub.refresh(hub.gms);
      sockets.beat();
    }, HEARTBEAT_MS);
    const stop = async (): Promise<void> => {
      clearInterval(heartbeat);
      listener.close();
      await hub.close();
      removeServerFile();
    };
    return { links, open: listener.open, stop };
  } catch (error) {
    listener.close();
    await hub.close();
    throw error;
  }
}
