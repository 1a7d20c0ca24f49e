import {
  fold,
  formatClock,
  isPublic,
  type Line,
  type Progress,
  type Roll,
  type SittingStep,
  type Viewer,
  World,
} from "../../kernel/index.ts";
import type { Call, Entry, Head, Mark, Waiting } from "../format.ts";
import type { HeldEntry } from "../held-entry.ts";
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

export function sceneIdOf(viewer: Viewer, { scene }: Pick<Call, "scene">): string {
  return String(viewer.role === "gm" ? scene.gm : (scene.open ?? 0));
}

/** Lines are counted hero by hero, so that one hero's late die does not renumber another's. */
function sceneOf(viewer: Viewer, call: Call, lines: readonly Line[]): Scene {
  const gm = viewer.role === "gm";
  const id = sceneIdOf(viewer, call);
  const counts = new Map<string, number>();
  const told = (gm ? lines.filter(({ retold }) => !retold) : lines.filter(isPublic).map(openLine)).map((line) => {
    const { hero = "" } = line;
    const count = (counts.get(hero) ?? 0) + 1;
    counts.set(hero, count);
    return { id: `${id}${hero}.${count}`, ...line };
  });
  return { id, system: call.system, title: gm ? call.title : undefined, lines: told };
}

/** As much of a waiting command as the viewer may see. */
export function progressFor(viewer: Viewer, { progress, shown }: Waiting): Progress {
  return viewer.role === "gm" ? progress : shown;
}

/** The state that stands, and the head that holds the commands waiting on it. */
export interface Settled {
  readonly head: Head;
  readonly world: World;
}

/** The campaign with as much of its waiting commands as the viewer may see. */
export function worldFor(viewer: Viewer, { head, world }: Settled): World {
  const facts = head.waiting.flatMap((waiting) => progressFor(viewer, waiting).facts);
  return facts.length === 0 ? world : new World(world.rules, fold(world.state, facts));
}

export function sceneSoFar(viewer: Viewer, waiting: Waiting): Scene {
  return sceneOf(viewer, waiting, progressFor(viewer, waiting).lines);
}

function numberOf(viewer: Viewer, { depth, told }: Mark): number {
  return viewer.role === "gm" ? depth : told;
}

export function storyEntry(viewer: Viewer, entry: Entry): StoryEntry {
  const { at, lines } = entry;
  const { id, system, title, lines: told } = sceneOf(viewer, entry, lines);
  return {
    number: numberOf(viewer, entry),
    at,
    time: formatClock(at),
    id,
    system,
    title,
    lines: told,
    ...stepIn(entry),
  };
}

/** Entries in a row, each told only when it is wanted: a page that has the rest is sent the newest alone. */
export class Story {
  readonly #viewer: Viewer;
  readonly #entries: readonly HeldEntry[];

  constructor(viewer: Viewer, entries: readonly HeldEntry[]) {
    this.#viewer = viewer;
    this.#entries = entries;
  }

  get length(): number {
    return this.#entries.length;
  }

  /** How many places it has moved on since an earlier one. */
  shiftFrom(earlier: Story): number {
    const [from, to] = [earlier.#entries[0], this.#entries[0]];
    return from && to ? numberOf(this.#viewer, to) - numberOf(earlier.#viewer, from) : 0;
  }

  /** Whether this place holds the very entry that an earlier story held at that one. */
  keeps(index: number, earlier: Story, was: number): boolean {
    return this.#entries[index] === earlier.#entries[was];
  }

  told(index: number): StoryEntry | undefined {
    const entry = this.#entries[index];
    return entry && storyEntry(this.#viewer, entry.read());
  }

  toJSON(): StoryEntry[] {
    return this.#entries.map((entry) => storyEntry(this.#viewer, entry.read()));
  }
}
