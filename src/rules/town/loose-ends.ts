// A loose end is a promise that a row made. It carries its own steps, so it outlasts the pastime that made it.
import {
  type Collection,
  collection,
  formatClock,
  type HeroId,
  type PastimeStep,
  type Play,
  setTimer,
  type Table,
  type Thing,
} from "../../kernel/index.ts";
import type { Values } from "../steps/reckon.ts";

export interface LooseEnd extends Thing {
  readonly hero: HeroId;
  readonly label: string;
  readonly due: number;
  /** The pastime or table that it came from. */
  readonly name: string;
  readonly steps: readonly PastimeStep[];
  readonly tables?: readonly Table[];
  readonly values: Values;
  readonly person?: number;
  readonly secret?: string;
}

export const LOOSE_ENDS: Collection<LooseEnd> = collection("loose-end");

/** The id of the timer that brings one due. */
export const LOOSE_END_TIMER = "town.loose-end";

export function leaveLooseEnd(play: Play, end: Omit<LooseEnd, "id">): void {
  const { id: thing, hero, label, due } = play.add(LOOSE_ENDS, end);
  setTimer(play, { id: LOOSE_END_TIMER }, { hero, thing, label, minutes: due - play.clock });
  play.confide(`To come, on ${formatClock(due)}: ${label}`, { tone: "note", hero });
}
