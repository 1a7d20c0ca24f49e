// A page's link to the server: a client over a WebSocket, with the keys that the browser remembers.

import { keyIn } from "../host/access/links.ts";
import { createClient } from "../host/client.ts";
import { randomText } from "../host/platform.ts";
import type { Hello, Receiver, Role, Transport } from "../host/protocol.ts";
import { forget, recall, remember } from "./device-memory.ts";
import type { Link } from "./link.ts";

const HEARTBEAT_MS = 4000;

function dial({ protocol, role, key, device, campaign }: Hello, receiver: Receiver): Transport {
  const query = role === "gm" && campaign ? `?${new URLSearchParams({ campaign })}` : "";
  const url = `${location.origin.replace("http", "ws")}/socket/${role}${query}`;
  const socket = new WebSocket(url, [protocol, key, device]);
  socket.onmessage = ({ data }) => receiver.receive(data);
  socket.onclose = ({ reason }) => receiver.closed(reason || undefined);
  return { send: (text) => socket.send(text), close: () => socket.close() };
}

export function socketLink(role: Role): Link {
  const device = recall("device") ?? randomText(16);
  remember("device", device);
  /** The key in the link that was opened. It takes a remembered one's place only once the server has let it in. */
  let untried = keyIn(location.hash);
  let staleLink = false;
  let campaign = untried ? (new URLSearchParams(location.search).get("campaign") ?? undefined) : recall("campaign");

  const client = createClient({
    role,
    key: untried ?? recall(role) ?? "none",
    device,
    campaign,
    dial,
    keyAccepted(key) {
      // A stream would show a key that stayed in the address bar.
      if (remember(role, key) && keyIn(location.hash)) history.replaceState(null, "", location.pathname);
      untried = undefined;
    },
    keyRefused(key) {
      forget(role, key);
      // Another of the GM's tabs may be what replaced the key.
      const other = untried || role === "gm" ? recall(role) : undefined;
      staleLink = untried !== undefined;
      untried = undefined;
      return other;
    },
  });

  if (role === "gm") {
    campaign = undefined;
    client.subscribe(({ view }) => {
      if (view && view.name !== campaign) remember("campaign", view.name);
      campaign = view?.name;
    });
  }
  const wake = (): unknown => document.hidden || client.wake();
  setInterval(client.beat, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  // Another table's link, opened in this tab, changes only the fragment.
  addEventListener("hashchange", () => keyIn(location.hash) && location.reload());

  return {
    subscribe: (listener) => client.subscribe((state) => listener(staleLink ? { ...state, staleLink } : state)),
    ask: client.ask,
    host: client.host,
  };
}
