// A page's link to the host inside it. Tabs share the browser's storage, and tell each other when it has changed.
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { queue } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import { countingOnce } from "../../host/taps.ts";
import type { Ask } from "../../requests/index.ts";
import { randomText } from "../device-memory.ts";
import type { Link } from "../link.ts";
import type { Keeping, LocalHost } from "./local-host.ts";

export interface LocalLink extends Link {
  readonly keeping: ReadonlySignal<Keeping>;
  playUnstored(): Promise<void>;
}

export function localLink(host: LocalHost): LocalLink {
  const seat = signal(host.seat);
  const keeping = signal(host.keeping);
  const otherTabs = new BroadcastChannel("smallhours");
  const inTurn = queue();

  /** Does one thing at a time, and then shows how things stand, whether or not it worked. */
  function showing<T>(work: () => Promise<T>): Promise<T> {
    return inTurn(async () => {
      try {
        return await work();
      } catch (error) {
        if (error instanceof Refusal && error.code === "stale") await host.catchUp();
        if (error instanceof Refusal && (error.code === "storage" || !seat.peek().campaigns))
          host.failure = error.message;
        throw error;
      } finally {
        batch(() => {
          seat.value = host.seat;
          keeping.value = host.keeping;
        });
      }
    });
  }

  function writing<T>(work: () => Promise<T>, proves: boolean = true): Promise<T> {
    return showing(async () => {
      const reply = await work();
      if (proves) host.failure = undefined;
      otherTabs.postMessage("changed");
      return reply;
    });
  }

  function request(name: string, args: unknown): Promise<unknown> {
    const respond = async (): Promise<unknown> => host.respond(name, args);
    return name === "act" || name === "backup" ? writing(respond, name === "act") : respond();
  }

  /** Its failure is shown through `keeping`. */
  const catchUp = (): Promise<void> => showing(() => host.catchUp()).catch(() => {});
  otherTabs.onmessage = catchUp;
  // A tab that the browser has frozen hears nothing.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  void catchUp();

  return {
    keeping,
    subscribe: (listener) => seat.subscribe(listener),
    ask: countingOnce(request as Ask, randomText(6)),
    host: (asked) => writing(() => host.obey(asked)),
    playUnstored: () => showing(() => host.playUnstored()),
  };
}
