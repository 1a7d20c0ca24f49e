import { queue } from "../campaign/index.ts";
import { STALE_LINK } from "../host/access/admission.ts";
import { newKey } from "../host/access/keys.ts";
import { answersOf } from "../host/host-requests.ts";
import { Hub, type Network } from "../host/hub.ts";
import { reportFault } from "../host/platform.ts";
import { LARGEST_MESSAGE } from "../host/protocol.ts";
import { turns } from "../host/quotas/fairness.ts";
import type { System } from "../kernel/index.ts";
import { writeServerFile } from "../storage/server-file.ts";
import { SqliteShelf } from "../storage/sqlite-shelf.ts";
import { type Links, readOtherName } from "./addresses.ts";
import { commandLine, currentLinks } from "./command-line.ts";
import { postersIn, resumePosting } from "./discord/index.ts";
import { keysIn } from "./key-file.ts";
import { Listener } from "./listener.ts";
import { pages } from "./pages.ts";
import { site } from "./site.ts";
import { accept, type Handshake, turnAway } from "./sockets.ts";
import { Tunnel } from "./tunnel/index.ts";
import { newsOf, type OnlineNews } from "./tunnel/news.ts";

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
  /** Opens the tunnel. The listener hears of each change from then on, in order. */
  playOnline(listener: (news: OnlineNews) => void): Promise<void>;
  stop(): Promise<void>;
}

function networkOf(listener: Listener, tunnel: Tunnel): Network {
  return {
    invite: (keys, campaign) => ({ ...listener.invite(keys, campaign), ...tunnel.invite(keys, campaign) }),
    setOpen: (open) => listener.setOpen(open),
    choose: (host) => listener.choose(host),
    setOnline: (on) => tunnel.setOnline(on),
  };
}

function admit(hub: Hub, handshake: Handshake): void {
  const { role, key } = handshake.hello;
  if (hub.keys.find(role, key)) accept(handshake, { largest: LARGEST_MESSAGE[role], connect: hub.connect.bind(hub) });
  else turnAway(handshake, { final: true, reason: STALE_LINK[role] });
}

export async function startServer({
  home,
  dist,
  systems,
  port,
  lan,
  hosts = [],
}: ServerOptions): Promise<RunningServer> {
  const { app, makeServer } = site(
    (incoming) => listener.objection(incoming),
    (handshake) => admit(hub, handshake),
  );
  const listener: Listener = new Listener(home, hosts.map(readOtherName), makeServer);
  const tunnel = new Tunnel(dist, (handshake) => admit(hub, handshake));
  const network = networkOf(listener, tunnel);
  const shelf = new SqliteShelf(home, { longLived: true, patience: 5000 });
  const hub: Hub = new Hub(
    { shelf, systems, keys: keysIn(home), turn: turns(setImmediate), network, posters: postersIn(home) },
    answersOf,
  );
  const key = newKey();
  tunnel.subscribe(() => hub.refresh(hub.gms));

  app.route("/", pages(dist)).route("/cli", commandLine(hub, listener, key));

  await listener.start(port, !!lan);
  try {
    const links = await currentLinks(hub, listener);
    const removeServerFile = writeServerFile(home, { pid: process.pid, port: listener.port, key });
    void resumePosting(hub, home);
    const heartbeat = setInterval(() => {
      listener.lookAround();
      hub.refresh(hub.gms);
    }, HEARTBEAT_MS);
    const playOnline: RunningServer["playOnline"] = (hear) => {
      const inTurn = queue();
      tunnel.subscribe((status) =>
        inTurn(async () => hear(await newsOf(hub, status, await currentLinks(hub, listener)))).catch(reportFault),
      );
      return tunnel.setOnline(true);
    };
    const stop = async (): Promise<void> => {
      clearInterval(heartbeat);
      listener.close();
      await tunnel.close();
      await hub.close();
      removeServerFile();
    };
    return { links, open: listener.open, playOnline, stop };
  } catch (error) {
    listener.close();
    await hub.close();
    throw error;
  }
}
