// A page's link to the hub inside it. Tabs share the browser's storage, and tell each other when it has changed.
import { batch, type ReadonlySignal, signal } from "@preact/signals";
import { queue } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import { createClient } from "../../host/client.ts";
import type { Ask } from "../../requests/index.ts";
import type { Link, PageState } from "../link.ts";
import type { Keeping, LocalHost } from "./local-host.ts";

const UNSAVED: PageState = { connection: "connecting", realDice: [], trouble: "Campaigns cannot be saved here." };

export interface LocalLink extends Link {
  readonly keeping: ReadonlySignal<Keeping>;
  playUnstored(): Promise<void>;
}

export function localLink(host: LocalHost): LocalLink {
  const { role, first: campaign } = host;
  const client = createClient({ role, key: "", campaign, dial: host.dial.bind(host), largest: Infinity });
  const state = signal(client.state);
  const keeping = signal(host.keeping);
  const otherTabs = new BroadcastChannel("smallhours");
  const inTurn = queue();
  /** Whether the shelf has ever been read. Until then there is nothing to offer the GM. */
  let readable = false;

  function noteFailure(error: unknown): void {
    host.failure = (error as Error).message;
  }

  /** The state and its keeping are shown together, so that one campaign is never warned of as another. */
  function show(): Promise<void> {
    return inTurn(async () => {
      const now = client.state;
      await host.watch(now.view?.name).catch(noteFailure);
      batch(() => {
        if (readable || host.failure) state.value = readable ? now : UNSAVED;
        keeping.value = host.keeping;
      });
    });
  }

  /** Its failure is shown through `keeping`. */
  function catchUp(): Promise<void> {
    void inTurn(async () => {
      await host.catchUp();
      readable = true;
    }).catch(noteFailure);
    return show();
  }

  /** Shows how things stand afterwards, whether or not it worked. Work that `proves` the storage ends an alarm. */
  async function writing<T>(work: () => Promise<T>, proves: boolean = true): Promise<T> {
    try {
      const reply = await work();
      if (proves) host.failure = undefined;
      otherTabs.postMessage("changed");
      return reply;
    } catch (error) {
      if (error instanceof Refusal && error.code === "stale") await catchUp();
      if (error instanceof Refusal && error.code === "storage") noteFailure(error);
      throw error;
    } finally {
      await show();
    }
  }

  async function backUp(): Promise<unknown> {
    const { revision } = host;
    const backup = await client.ask("backup", {});
    await host.noteBackup(revision);
    return backup;
  }

  const ask = ((name, args) => {
    if (name === "backup") return writing(backUp, false);
    return name === "act" ? writing(() => client.ask(name, args)) : client.ask(name, args);
  }) as Ask;

  async function playUnstored(): Promise<void> {
    await inTurn(() => host.playUnstored(() => client.ask("backup", {}), client.state.realDice));
    client.wake();
    await catchUp();
  }

  otherTabs.onmessage = catchUp;
  // A tab that the browser has frozen hears nothing.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  void catchUp();
  client.subscribe(show);

  return {
    keeping,
    subscribe: (listener) => state.subscribe(listener),
    ask,
    host: (asked) => writing(() => client.host(asked)),
    playUnstored,
  };
}
