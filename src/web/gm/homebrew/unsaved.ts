// Which table is open, and the changes not yet saved. Those outlive the page and a visit to another campaign.
import { effect, type Signal, signal } from "@preact/signals";
import { view } from "../../session.ts";
import type { Draft } from "./draft.ts";

/** In place of an id, for a table that has never been saved. */
export const NEW_TABLE = "+";

interface Unsaved {
  readonly campaign: string;
  readonly id: string;
  readonly draft: Draft;
}

const unsaved = signal<readonly Unsaved[]>([]);

function holdOn(leaving: Event): void {
  leaving.preventDefault();
}

effect(() => {
  if (unsaved.value.length === 0) return;
  addEventListener("beforeunload", holdOn);
  return () => removeEventListener("beforeunload", holdOn);
});

export function unsavedHere(): readonly Unsaved[] {
  return unsaved.value.filter(({ campaign }) => campaign === view.value.name);
}

export function draftFor(table: string): Draft | undefined {
  return unsavedHere().find(({ id }) => id === table)?.draft;
}

/** With no draft, the changes are dropped. */
export function keepDraft(id: string, draft?: Draft): void {
  const campaign = view.value.name;
  const others = unsaved.value.filter((each) => each.campaign !== campaign || each.id !== id);
  unsaved.value = draft ? [...others, { campaign, id, draft }] : others;
}

const idInAddress = (): string | null => new URLSearchParams(location.hash.split("?")[1]).get("table");

/** A table has an address of its own, so that Back leads to the list. */
export const openId: Signal<string | null> = signal(idInAddress());

addEventListener("hashchange", () => {
  openId.value = idInAddress();
});

/** With no table, the list's. */
export function addressOf(table?: string): string {
  return table === undefined ? "#tables" : `#tables?${new URLSearchParams({ table })}`;
}
