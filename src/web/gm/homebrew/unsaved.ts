// Which table is open, and the changes not yet saved.
import { type Signal, signal } from "@preact/signals";
import { type DraftStore, draftStore } from "../keeping/draft-store.ts";
import type { TableDraft } from "./draft.ts";

/** In place of an id, for a table that has never been saved. */
export const NEW_TABLE = "+";

/** By the ids of their tables. */
export const drafts: DraftStore<{ readonly table: TableDraft }> = draftStore("table-draft", ({ table }) =>
  Array.isArray(table.rows),
);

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
