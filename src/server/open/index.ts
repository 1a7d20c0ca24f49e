// One server for many GMs. Its visitors reach the pages, Start and their own sockets, and nothing else.
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as pause } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import * as z from "zod/mini";
import { newKey } from "../../host/access/keys.ts";
import { reportFault } from "../../host/platform.ts";
import { checked } from "../../requests/index.ts";
import { writeServerFile } from "../../storage/server-file.ts";
import { readOtherName } from "../addresses.ts";
import { behindKey, messageOf } from "../command-line.ts";
import { hasWebhooks } from "../discord/index.ts";
import type { ServerOptions } from "../index.ts";
import { Listener } from "../listener.ts";
import { pages } from "../pages.ts";
import { site } from "../site.ts";
import { Dispatcher } from "./dispatcher.ts";
import { GmFolders } from "./folders.ts";
import { ailmentOf } from "./health.ts";
import type { Quotas } from "./quotas.ts";
import { startRoutes } from "./start.ts";

export { readQuotas } from "./quotas.ts";
export { serveAside, sideOrigin } from "./side-process.ts";

/** Connections beyond the quota, so that a page can still be fetched, and told that the server is full. */
const SPARE_CONNECTIONS = 2000;
const RESUMING_MS = 50;

interface OpenServerOptions extends ServerOptions {
  readonly quotas: Quotas;
  /** What a new GM must give. */
  readonly code?: string;
}

interface OpenServer {
  /** Where visitors go. */
  readonly url: string;
  readonly port: number;
  stop(): Promise<void>;
}

const removal = z.object({ ids: z.array(z.string()) });

/** The operator's commands come to a port of their own, to which no proxy leads. */
async function operatorsPort(key: string, folders: GmFolders, dispatcher: Dispatcher): Promise<Server> {
  const remove = async (sent: unknown): Promise<void> => {
    const known = new Set(await folders.ids());
    for (const id of checked(removal, sent).ids) if (known.has(id)) await dispatcher.remove(id);
  };
  const app = behindKey(key).post("/cli/remove", async (context) =>
    context.json(await messageOf(async () => remove(await context.req.json()))),
  );
  const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false })).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** Posts what was left unsent, for one GM after another, so that those who come back to play are not kept waiting. */
async function resumeAllPosting(folders: GmFolders, dispatcher: Dispatcher): Promise<void> {
  for (const id of await folders.ids()) {
    if (!hasWebhooks(folders.of(id))) continue;
    dispatcher.load(id);
    await pause(RESUMING_MS);
  }
}

export async function startOpenServer(options: OpenServerOptions): Promise<OpenServer> {
  const { home, dist, systems, quotas, code, port, lan, hosts = [] } = options;
  const folders = new GmFolders(home);
  const { app, makeServer } = site(
    (incoming) => listener.objection(incoming),
    (handshake) => dispatcher.admit(handshake),
  );
  app.route("/", pages(dist, "open.html")).route("/start", startRoutes(folders, quotas, code));
  app.get("/health", async (context) => {
    const ailment = await ailmentOf(folders.root);
    return context.text(ailment ?? "ok", ailment ? 503 : 200, { "Cache-Control": "no-store" });
  });
  const listener: Listener = new Listener(folders.root, hosts.map(readOtherName), makeServer);
  listener.mostConnections = quotas.connections + SPARE_CONNECTIONS;
  await listener.start(port, !!lan);

  const { origin } = listener;
  const dispatcher = new Dispatcher({ folders, systems, quotas, origin });
  const key = newKey();
  const operator = await operatorsPort(key, folders, dispatcher);
  const close = async (): Promise<void> => {
    operator.close();
    await dispatcher.close();
    listener.close();
  };
  try {
    const removeServerFile = writeServerFile(folders.root, {
      pid: process.pid,
      port: (operator.address() as AddressInfo).port,
      key,
    });
    resumeAllPosting(folders, dispatcher).catch(reportFault);
    return { url: `${origin}/`, port: listener.port, stop: () => close().then(removeServerFile) };
  } catch (error) {
    await close();
    throw error;
  }
}
