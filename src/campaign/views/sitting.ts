// The sitting and its scenes, as one viewer is to be shown them. Scenes are named by their ids.
import {
  applyFact,
  DAY,
  fold,
  formatClock,
  type HeroId,
  type Line,
  type Played,
  type Roll,
  type SheetChange,
  type Sitting,
  type Viewer,
  World,
} from "../../kernel/index.ts";
import type { Waiting } from "../format.ts";
import type { HeldEntry } from "../held-entry.ts";
import { stepOf } from "../sitting-steps.ts";
import type { Position } from "./position.ts";
import { progressFor, type Scene, sceneIdOf, storyEntry } from "./story.ts";

export interface SittingView {
  readonly id: number;
  readonly pastime: string;
  readonly title: string;
  readonly played?: Played;
  /** When it began. */
  readonly time: string;
  /** The same, in minutes. */
  readonly at: number;
  readonly heroes: readonly HeroId[];
  readonly ended: boolean;
  /** Its latest scenes, oldest first. */
  readonly scenes: readonly string[];
  /** Once it has ended, those of them that tell how: from its last heading on, with what has happened since. */
  readonly closing?: readonly string[];
  /** The last throw that a board draws large. */
  readonly throw?: { readonly id: string; readonly roll: Roll };
  /** What is to be copied to the real sheets. */
  readonly changes: readonly SheetChange[];
}

/** How long a sitting stays in view after its end. */
const LINGERS = DAY;

/** All that the latest action told. Bookkeeping stands beside the scene before it, and takes the story off no screen. */
export function entriesNow(recent: readonly HeldEntry[], unfinished: readonly Waiting[]): HeldEntry[] {
  const begun = unfinished.map(({ revision }) => revision);
  const beside = begun.length > 0 ? begun : [recent.findLast((entry) => entry.tells && !entry.bookkeeping)?.revision];
  const latest = [recent.findLast(({ tells }) => tells)?.revision, ...beside].filter(
    (revision) => revision !== undefined,
  );
  const since = Math.min(...(begun.length > 0 ? begun : latest));
  return recent
    .slice(recent.findLastIndex(({ revision }) => revision < since) + 1)
    .filter((entry) => entry.tells && latest.includes(entry.revision));
}

/** The sitting with as much of the waiting commands as the viewer may see. */
function sittingSoFar(viewer: Viewer, settled: World, waitings: readonly Waiting[]): Sitting | null {
  let world = settled;
  for (const waiting of waitings) {
    const progress = progressFor(viewer, waiting);
    const after = new World(world.rules, fold(world.state, progress.facts));
    const step = stepOf(world, after, waiting, progress, true);
    world = step ? new World(world.rules, applyFact(after.state, { type: "sitting-moved", step })) : after;
  }
  return world.state.sitting;
}

function featuredIn({ rolls }: Line): Roll | undefined {
  return rolls?.findLast((roll) => roll.featured);
}

function throwIn({ lines }: Scene): SittingView["throw"] {
  const line = lines.findLast(featuredIn);
  const roll = line && featuredIn(line);
  return roll && { id: line.id, roll };
}

function lastThrow(viewer: Viewer, finished: readonly HeldEntry[], unfinished: readonly Scene[]): SittingView["throw"] {
  const waiting = unfinished.findLast(throwIn);
  if (waiting) return throwIn(waiting);
  for (const entry of finished.toReversed()) {
    const thrown = entry.features && throwIn(storyEntry(viewer, entry.read()));
    if (thrown) return thrown;
  }
  return undefined;
}

function closingOf(viewer: Viewer, finished: readonly HeldEntry[], unfinished: readonly Scene[]): string[] {
  const heads = ({ lines }: Scene): boolean => lines.some(({ tone }) => tone === "heading");
  const waiting = unfinished.findLastIndex(heads);
  if (waiting >= 0) return idsOf(viewer, [], unfinished.slice(waiting));
  const told = finished.filter(({ bookkeeping }) => !bookkeeping);
  const heading = told.findLastIndex((entry) => entry.heads && heads(storyEntry(viewer, entry.read())));
  return idsOf(viewer, told.slice(Math.max(0, heading)), unfinished);
}

export function idsOf(viewer: Viewer, finished: readonly HeldEntry[], unfinished: readonly Scene[]): string[] {
  return finished.map((entry) => sceneIdOf(viewer, entry)).concat(unfinished.map(({ id }) => id));
}

export function viewSitting(
  viewer: Viewer,
  { head, world, recent }: Position,
  unfinished: readonly Scene[],
): SittingView | undefined {
  const sitting = sittingSoFar(viewer, world, head.waiting);
  if (!sitting || world.clock >= (sitting.ended ?? world.clock) + LINGERS) return undefined;
  const { id, pastime, title, played, at, heroes, changes } = sitting;
  const opener = recent.findIndex(({ scene }) => scene.open === id);
  const own = id === world.state.sitting?.id ? recent.slice(Math.max(0, opener)) : [];
  const ended = sitting.ended !== undefined;
  const present = (hero: HeroId): boolean => world.state.heroes.some((each) => each.id === hero);
  return {
    id,
    pastime,
    title,
    played,
    time: formatClock(at),
    at,
    heroes: heroes.filter(present),
    ended,
    scenes: idsOf(viewer, own, unfinished),
    closing: ended ? closingOf(viewer, own, unfinished) : undefined,
    throw: ended ? undefined : lastThrow(viewer, own, unfinished),
    changes: changes.every(({ hero }) => present(hero)) ? changes : changes.filter(({ hero }) => present(hero)),
  };
}
