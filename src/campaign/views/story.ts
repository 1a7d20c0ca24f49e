import {
  formatClock,
  isPublic,
  type Line,
  type Progress,
  type Roll,
  type SittingStep,
  type Viewer,
} from "../../kernel/index.ts";
import type { Call, Entry, Waiting } from "../format.ts";
import { stepIn } from "../sitting-steps.ts";

/** A line as one viewer may read it. Its id stays the same from when it is first told. */
export interface ToldLine extends Line {
  readonly id: string;
}

/** What one command told, finished or not. */
export interface Scene {
  readonly id: string;
  readonly system: string;
  readonly lines: readonly ToldLine[];
  /** For the GM. */
  readonly title?: string;
}

/** An entry as one viewer may read it, with what it did to the sitting. */
export interface StoryEntry extends Scene, SittingStep {
  /** Counts the entries that this viewer can see. */
  readonly number: number;
  readonly at: number;
  readonly time: string;
}

function openRoll({ label, dice, sum, faces, hero, featured, blank, was }: Roll): Roll {
  return { label, dice, sum, faces, hero, featured, blank, was };
}

function openLine({ text, at, tone, hero, detail, countdown, times, rolls = [] }: Line): Line {
  const open = rolls.filter((roll) => !roll.secret).map(openRoll);
  return { text, at, tone, hero, detail, countdown, times, rolls: open.length > 0 ? open : undefined };
}

/** Lines are counted hero by hero, so that one hero's late die does not renumber another's. */
function sceneOf(viewer: Viewer, { scene, system, title }: Call, lines: readonly Line[]): Scene {
  const gm = viewer.role === "gm";
  const id = String(gm ? scene.gm : (scene.open ?? 0));
  const counts = new Map<string, number>();
  const told = (gm ? lines.filter(({ retold }) => !retold) : lines.filter(isPublic).map(openLine)).map((line) => {
    const { hero = "" } = line;
    const count = (counts.get(hero) ?? 0) + 1;
    counts.set(hero, count);
    return { id: `${id}${hero}.${count}`, ...line };
  });
  return { id, system, title: gm ? title : undefined, lines: told };
}

/** As much of a waiting command as the viewer may see. */
export function progressFor(viewer: Viewer, { progress, shown }: Waiting): Progress {
  return viewer.role === "gm" ? progress : shown;
}

export function sceneSoFar(viewer: Viewer, waiting: Waiting): Scene {
  return sceneOf(viewer, waiting, progressFor(viewer, waiting).lines);
}

const told = { gm: new WeakMap<Entry, StoryEntry>(), others: new WeakMap<Entry, StoryEntry>() };

/** The same entry gives the same object, so a host can tell what a device already has. */
export function storyEntry(viewer: Viewer, entry: Entry): StoryEntry {
  const gm = viewer.role === "gm";
  const cache = gm ? told.gm : told.others;
  const known = cache.get(entry);
  if (known) return known;
  const { at, depth, lines } = entry;
  const story = {
    number: gm ? depth : entry.told,
    at,
    time: formatClock(at),
    ...sceneOf(viewer, entry, lines),
    ...stepIn(entry),
  };
  cache.set(entry, story);
  return story;
}
