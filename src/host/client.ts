// A page's end of the line: it keeps the state up to date, comes back by itself, and sends again what was not answered.

import { queue } from "../campaign/queue.ts";
import { Refusal } from "../dice/refusal.ts";
import type { Ask } from "../requests/index.ts";
import { applyDelta } from "./delta.ts";
import type { HostRequest, PageState } from "./page-state.ts";
import { after, bytesIn, randomText } from "./platform.ts";
import {
  type Hello,
  LARGEST_MESSAGE,
  type Message,
  PROTOCOL,
  type Receiver,
  type Refused,
  type Served,
  type Transport,
} from "./protocol.ts";
import { countingOnce } from "./taps.ts";

const LONGEST_RETRY_MS = 2000;

/** How a page reaches its campaign. Promises reject with an error that has a refusal's `code` and `message`. */
export interface Link {
  /** Calls the listener now, and whenever the state changes. Gives the function that stops it. */
  subscribe(listener: (state: PageState) => void): () => void;
  /**
   * For an `act`, the link adds the pacing, who rolls real dice, and a token. The state shows the result before the
   * promise resolves. While the link is away a request waits, and is sent again when it is back. The same act
   * again while the first is under way, or within 300 ms of it, is a double tap: it gets the first one's outcome.
   */
  readonly ask: Ask;
  host(request: HostRequest): Promise<void>;
}

export interface Client extends Link {
  readonly state: PageState;
  /**
   * Call it every few seconds where a line can die without a word. It asks for a sign of life, unless the hub has just
   * sent news and owes no answer. After three with no answer, it dials again.
   */
  beat(): void;
  /** Checks the line at once, as when a phone is unlocked or has found the network again. */
  wake(): void;
  close(): void;
}

export interface ClientOptions extends Omit<Hello, "protocol" | "device"> {
  /** Keep it, to hold the same heroes next time. By default, a new one. */
  readonly device?: string;
  /** Opens a line, and carries the hello to the hub. It is called again whenever the line is lost. */
  dial(hello: Hello, receiver: Receiver): Transport;
  /** The hub has let this key in, or has given the GM this one in its place. */
  keyAccepted?(key: string): void;
  /** The hub has shut this key out. Gives another to try, if there is one. */
  keyRefused?(key: string): string | undefined;
  /** The largest request that the transport carries, in bytes. */
  readonly largest?: number;
}

interface Pending {
  readonly text: string;
  resolve(reply: unknown): void;
  reject(error: Error): void;
}

function errorOf({ code, message, question }: Refused): Error {
  return code === "fault" ? Object.assign(new Error(message), { code }) : new Refusal(code, message, { question });
}

export function createClient(options: ClientOptions): Client {
  const { role, label, device = randomText(16), largest = LARGEST_MESSAGE[role] } = options;
  const listeners = new Set<(state: PageState) => void>();
  const pending = new Map<number, Pending>();
  // Shared, so that a change of campaign never overtakes an act.
  const inTurn = queue();
  const sender = randomText(6);
  let { key } = options;
  let served: Served = { realDice: [] };
  let state: PageState = { ...served, connection: "connecting" };
  let line: { transport?: Transport } | undefined;
  let stopRetrying: (() => void) | undefined;
  let [count, failures, silentBeats] = [0, 0, 0];
  let stateAtBeat = state;

  function show(connection: PageState["connection"], trouble: string | undefined): void {
    state = { ...served, connection, trouble };
    for (const listener of listeners) listener(state);
  }

  function receive(message: Message): void {
    const { farewell } = message;
    if (farewell) return void (farewell.final ? refused : lost)(farewell.reason);
    failures = 0;
    // News shows only that the line carries one way.
    if (message.id !== undefined || pending.size === 0 || state.connection !== "live") silentBeats = 0;
    const arriving = message.state && state.connection !== "live";
    key = message.key ?? key;
    if (message.key || arriving) options.keyAccepted?.(key);
    if (message.state) {
      const unanswered = arriving ? [...pending.values()] : [];
      served = applyDelta(served, message.state) as Served;
      show("live", served.trouble);
      for (const { text } of unanswered) line?.transport?.send(text);
    }
    const asked = pending.get(message.id ?? 0);
    pending.delete(message.id ?? 0);
    if (message.refused) asked?.reject(errorOf(message.refused));
    else asked?.resolve(message.reply);
  }

  function hangUp(): void {
    const transport = line?.transport;
    line = undefined;
    stopRetrying?.();
    transport?.close();
  }

  function lost(trouble?: string): void {
    hangUp();
    stopRetrying = after(Math.min(LONGEST_RETRY_MS, 100 * 2 ** failures++), dial);
    show("away", trouble);
  }

  function shut(trouble: string): void {
    hangUp();
    for (const { reject } of pending.values()) reject(new Refusal("not-allowed", trouble));
    pending.clear();
    served = { realDice: [] };
    show("shut", trouble);
  }

  function refused(reason: string): void {
    const other = options.keyRefused?.(key);
    if (other === undefined) return void shut(reason);
    key = other;
    lost();
  }

  function dial(): void {
    hangUp();
    silentBeats = 0;
    const mine: { transport?: Transport } = {};
    line = mine;
    mine.transport = options.dial(
      { protocol: PROTOCOL, role, key, device, label, campaign: served.view?.name ?? options.campaign },
      {
        receive: (text) => line === mine && receive(JSON.parse(text)),
        closed: (reason) => line === mine && lost(reason),
      },
    );
  }

  /** A large upload, or a GM's long import, is given longer. */
  function check(): void {
    if (!line) return;
    const megabytes = [...pending.values()].reduce((sum, { text }) => sum + (text.length >> 20), 0);
    if (silentBeats++ > 1 + megabytes) lost();
    else if (state.connection === "live") line.transport?.send('{"id":0,"name":"ping"}');
  }

  function beat(): void {
    const heardNews = state !== stateAtBeat && state.connection === "live";
    stateAtBeat = state;
    if (!heardNews || pending.size > 0) check();
  }

  function wake(): void {
    if (state.connection === "shut") return;
    if (!line) return void dial();
    [silentBeats, stateAtBeat] = [1, state];
    check();
  }

  function request(name: string, args: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = ++count;
      const text = JSON.stringify({ id, name, args, token: name === "host" ? `${sender}:${id}` : undefined });
      if (state.connection === "shut") throw new Refusal("not-allowed", state.trouble ?? "");
      // No character of a string takes more than three bytes.
      if (3 * text.length > largest && bytesIn(text) > largest) {
        const size = largest >> 20 ? `${largest >> 20} MB` : `${largest >> 10} kB`;
        throw new Refusal("too-large", `That is too large to send: the most is ${size}.`);
      }
      pending.set(id, { text, resolve, reject });
      if (state.connection === "live") line?.transport?.send(text);
    });
  }

  dial();
  return {
    get state() {
      return state;
    },
    subscribe(listener) {
      listeners.add(listener);
      listener(state);
      return () => void listeners.delete(listener);
    },
    ask: countingOnce(request as Ask, sender, inTurn),
    host: async (args) => void (await inTurn(() => request("host", args))),
    beat,
    wake,
    close: () => shut("This page has left the table."),
  };
}
