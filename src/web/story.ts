// The story as far back as this page has seen or fetched. A view carries only its last few entries.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Scene, StoryEntry, ToldLine } from "../campaign/index.ts";
import { ask, attempt, view } from "./session.ts";

const PAGE = 100;

const fetched = signal<readonly StoryEntry[]>([]);
let known: { campaign: string; entries: readonly StoryEntry[]; page: readonly StoryEntry[] } | undefined;

/** Puts `older` in front of `newer`, as far as it joins on without a gap. */
function joined(older: readonly StoryEntry[], newer: readonly StoryEntry[]): readonly StoryEntry[] {
  const first = newer[0]?.number ?? 0;
  const before = older.filter(({ number }) => number < first);
  return before.at(-1)?.number === first - 1 ? [...before, ...newer] : newer;
}

/** Oldest first. */
export const story: ReadonlySignal<readonly StoryEntry[]> = computed(() => {
  const { name: campaign, story: recent } = view.value;
  const page = fetched.value;
  const kept = joined(known?.campaign === campaign ? known.entries : [], recent);
  known = { campaign, page, entries: known && page !== known.page ? joined(page, kept) : kept };
  return known.entries;
});

export function hasEarlier(): boolean {
  return (story.value[0]?.number ?? 1) > 1;
}

export async function fetchEarlier(): Promise<void> {
  fetched.value = (await attempt(() => ask("log", { count: PAGE, before: story.value[0]?.number }))) ?? [];
}

/** The scenes with these ids, oldest first. By default, those being told just now. */
export function scenesOf(ids: readonly string[] = view.value.now): Scene[] {
  const { story: finished, unfinished } = view.value;
  return [...finished, ...unfinished].filter(({ id, lines }) => ids.includes(id) && lines.length > 0);
}

export function linesOf(scenes: readonly Scene[]): ToldLine[] {
  return scenes.flatMap(({ lines }) => lines);
}
