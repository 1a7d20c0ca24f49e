// A loose end is a promise that a row made. It carries its own steps, so it outlasts the pastime that made it.
import {
  type Collection,
  clearTimer,
  collection,
  formatClock,
  type HeroId,
  type PastimeStep,
  type Play,
  setTimer,
  type Table,
  type Thing,
  type World,
} from "../../kernel/index.ts";
import type { Values } from "../steps/reckon.ts";
import { PEOPLE } from "./people.ts";
import { TOWNS } from "./places.ts";

/** For the GM alone. */
export interface LooseEnd extends Thing {
  readonly hero: HeroId;
  readonly label: string;
  /** With none, it comes due when the party next arrives in its town or goes out there. */
  readonly due?: number;
  /** Where it happens. If the party is elsewhere when it is due, it waits for them. */
  readonly town?: number;
  /** The pastime or table that it came from. */
  readonly name: string;
  readonly steps: readonly PastimeStep[];
  readonly tables?: readonly Table[];
  readonly values: Values;
  /** What the GM is given to run when it comes due. */
  readonly scene?: string;
  /** Its person's id, and their name as it was, in case they are forgotten. */
  readonly person?: number;
  readonly who?: string;
  /** The tavern that the hero is barred from until then. */
  readonly barredFrom?: number;
  readonly secret?: string;
}

export const LOOSE_ENDS: Collection<LooseEnd> = collection("loose-end");

/** The id of the timer that brings one due. */
export const LOOSE_END_TIMER = "town.loose-end";

/** What a `later` step says in place of a length of time. */
export const NEXT_VISIT = "next visit";

/** "on Day 9, 18:00", or "on the next visit to Oxby". */
export function whenDue(world: World, { due, town }: LooseEnd): string {
  if (due !== undefined && due > world.clock) return `on ${formatClock(due)}`;
  const place = world.find(TOWNS, town);
  return place ? `on the next visit to ${place.name}` : "on the next night out";
}

/** Its label, and what there is to run. */
export function sceneOf({ label, scene }: Pick<LooseEnd, "label" | "scene">): string {
  return `${label}${/[.!?”]$/.test(label) ? "" : "."}${scene ? ` ${scene}` : ""}`;
}

export function timeLooseEnd(play: Play, { id: thing, hero, label, due }: LooseEnd): void {
  if (due !== undefined && due > play.clock)
    setTimer(play, { id: LOOSE_END_TIMER }, { hero, thing, label, minutes: due - play.clock });
}

/** The GM is told of it, unless it is `quiet`. */
export function leaveLooseEnd(play: Play, given: Omit<LooseEnd, "id">, quiet: boolean = false): LooseEnd {
  const end = play.add(LOOSE_ENDS, { who: play.find(PEOPLE, given.person)?.name, ...given });
  timeLooseEnd(play, end);
  if (!quiet) play.confide(`To come, ${whenDue(play, end)}: ${end.label}`, { tone: "note", hero: end.hero });
  return end;
}

export function dropLooseEnd(play: Play, { id }: LooseEnd): void {
  play.remove(LOOSE_ENDS, id);
  clearTimer(play, { id: LOOSE_END_TIMER }, id);
}

export function isBarred(world: World, hero: HeroId, tavern: number): boolean {
  return world.all(LOOSE_ENDS).some((end) => end.hero === hero && end.barredFrom === tavern);
}
