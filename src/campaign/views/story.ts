import { formatClock, type Line, type Roll, type Viewer } from "../../kernel/index.ts";
import { isPublic } from "../draft.ts";
import type { Entry, SheetChange } from "../format.ts";

/** An entry as one viewer may read it. */
export interface StoryEntry {
  /** Counts the entries that this viewer can see. */
  readonly number: number;
  readonly system: string;
  readonly at: number;
  readonly time: string;
  /** The title of the part of the story that it begins. */
  readonly opens?: string;
  readonly lines: readonly Line[];
  readonly changes: readonly SheetChange[];
  /** For the GM. */
  readonly title?: string;
}

function openRoll({ label, dice, sum, faces, hero }: Roll): Roll {
  return { label, dice, sum, faces, hero };
}

function openLine({ text, at, tone, hero, detail, countdown, times, rolls = [] }: Line): Line {
  const open = rolls.filter((roll) => !roll.secret).map(openRoll);
  return { text, at, tone, hero, detail, countdown, times, rolls: open.length > 0 ? open : undefined };
}

export function linesFor(viewer: Viewer, lines: readonly Line[]): readonly Line[] {
  return viewer.role === "gm" ? lines : lines.filter(isPublic).map(openLine);
}

const told = { gm: new WeakMap<Entry, StoryEntry>(), others: new WeakMap<Entry, StoryEntry>() };

/** The same entry gives the same object, so a host can tell what a device already has. */
export function storyEntry(viewer: Viewer, entry: Entry): StoryEntry {
  const gm = viewer.role === "gm";
  const cache = gm ? told.gm : told.others;
  const known = cache.get(entry);
  if (known) return known;
  const { system, at, opens, changes } = entry;
  const story = {
    number: gm ? entry.depth : entry.told,
    title: gm ? entry.title : undefined,
    system,
    at,
    time: formatClock(at),
    opens,
    changes,
    lines: linesFor(viewer, entry.lines),
  };
  cache.set(entry, story);
  return story;
}
