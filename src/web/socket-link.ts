// A page's link to the server: it keeps the seat up to date, comes back by itself, and sends again what was not answered.

import { queue } from "../campaign/queue.ts";
import { applyDelta } from "../host/delta.ts";
import { countingOnce } from "../host/taps.ts";
import { CLOSE, LARGEST_MESSAGE, type Message, PROTOCOL, type Refused, type Role, type Served } from "../host/wire.ts";
import type { Ask } from "../requests/index.ts";
import { forget, randomText, recall, remember } from "./device-memory.ts";
import type { Link, Seat } from "./link.ts";

const HEARTBEAT_MS = 4000;
const LONGEST_RETRY_MS = 2000;

interface Pending {
  readonly text: string;
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

function refusal({ code, message }: Refused): Error {
  return Object.assign(new Error(message), { code });
}

export function socketLink(role: Role): Link {
  const listeners = new Set<(seat: Seat) => void>();
  const pending = new Map<number, Pending>();
  // Shared, so that a change of campaign never overtakes an act.
  const inTurn = queue();
  const sender = randomText(6);
  const device = recall("device") ?? randomText(16);
  let key = recall(role) ?? "none";
  let served: Served = { realDice: [] };
  let seat: Seat = { ...served, connection: "connecting" };
  let socket: WebSocket | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let [count, failures, silentBeats] = [0, 0, 0];

  function show(connection: Seat["connection"], trouble: string | undefined): void {
    seat = { ...served, connection, trouble };
    for (const listener of listeners) listener(seat);
  }

  /** Takes a key from the link that was opened, and then out of the address bar, where a stream would show it. */
  function takeKey(): void {
    const given = /^#key=([\w-]*)/.exec(location.hash)?.[1];
    if (!given) return;
    key = given;
    if (role === "gm") remember("campaign", "");
    if (remember(role, key)) history.replaceState(null, "", location.pathname + location.search);
  }

  function receive(message: Message): void {
    [failures, silentBeats] = [0, 0];
    if (message.key) {
      key = message.key;
      remember(role, key);
    }
    if (message.seat) {
      served = applyDelta(served, message.seat) as Served;
      if (role === "gm" && served.view?.name !== seat.view?.name) remember("campaign", served.view?.name ?? "");
      if (seat.connection !== "live") for (const { text } of pending.values()) socket?.send(text);
      show("live", served.trouble);
    }
    const asked = pending.get(message.id ?? 0);
    pending.delete(message.id ?? 0);
    if (message.refused) asked?.reject(refusal(message.refused));
    else asked?.resolve(message.reply);
  }

  function hangUp(): void {
    clearTimeout(retry);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    socket = undefined;
  }

  function lost(trouble?: string): void {
    hangUp();
    retry = setTimeout(connect, Math.min(LONGEST_RETRY_MS, 100 * 2 ** failures++));
    show("away", trouble);
  }

  function shut(trouble: string): void {
    hangUp();
    forget(role, key);
    // Another of the GM's tabs may be what replaced the key.
    const newer = role === "gm" && recall(role);
    if (newer) {
      key = newer;
      lost();
      return;
    }
    for (const { reject } of pending.values()) reject(refusal({ code: "not-allowed", message: trouble }));
    pending.clear();
    served = { realDice: [] };
    show("shut", trouble);
  }

  function connect(): void {
    hangUp();
    silentBeats = 0;
    const campaign = role === "gm" && (served.view?.name ?? recall("campaign"));
    const query = campaign ? `?${new URLSearchParams({ campaign })}` : "";
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket/${role}${query}`, [PROTOCOL, key, device]);
    socket.onmessage = ({ data }) => receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => (code === CLOSE.shut ? shut(reason) : lost(reason || undefined));
  }

  /** A socket can die without a word. A large upload, or a GM's long import, is given longer. */
  function beat(): void {
    if (!socket) return;
    const megabytes = [...pending.values()].reduce((sum, { text }) => sum + (text.length >> 20), 0);
    if (silentBeats++ > 1 + megabytes) lost();
    else if (seat.connection === "live") socket.send('{"id":0,"name":"ping"}');
  }

  /** A phone that has been unlocked, or has found the network again, does not wait for the next beat. */
  function wake(): void {
    if (document.hidden || seat.connection === "shut") return;
    if (socket) {
      silentBeats = 1;
      beat();
    } else connect();
  }

  function request(name: string, args: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++count;
      const text = JSON.stringify({ id, name, args, token: name === "host" ? `${sender}:${id}` : undefined });
      const most = LARGEST_MESSAGE[role];
      if (seat.connection === "shut") throw refusal({ code: "not-allowed", message: seat.trouble ?? "" });
      if (new Blob([text]).size > most) {
        const size = most >> 20 ? `${most >> 20} MB` : `${most >> 10} kB`;
        throw refusal({ code: "too-large", message: `That is too large to send: the most is ${size}.` });
      }
      pending.set(id, { text, resolve, reject });
      if (seat.connection === "live") socket?.send(text);
    });
  }

  remember("device", device);
  takeKey();
  connect();
  setInterval(beat, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  // Another table's link, opened in this tab, changes only the fragment.
  addEventListener("hashchange", () => /^#key=/.test(location.hash) && location.reload());

  return {
    subscribe(listener) {
      listeners.add(listener);
      listener(seat);
      return () => void listeners.delete(listener);
    },
    ask: countingOnce(request as Ask, sender, inTurn),
    host: async (args) => void (await inTurn(() => request("host", args))),
  };
}
