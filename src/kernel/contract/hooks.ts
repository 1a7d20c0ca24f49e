import type { Play } from "../run/play.ts";
import type { HeroId } from "../state/state.ts";
import type { World } from "../state/world.ts";

/** A system's part in a hook, made by `Hook.on`. */
export interface Listener {
  readonly hook: string;
  readonly value: unknown;
}

/** A named place where systems meet. What they put there is usually a function, and may be any value. */
export interface Hook<T> {
  on(value: T): Listener;
  /** What the systems of this campaign's game have put here, in the order of the systems. */
  all(world: World): readonly T[];
}

export function defineHook<T>(id: string): Hook<T> {
  return {
    on: (value) => ({ hook: id, value }),
    all: (world) => world.rules.listeners(id) as readonly T[],
  };
}

export type EventHook<Detail extends unknown[] = []> = Hook<(play: Play, hero: HeroId, ...detail: Detail) => void>;

/** Tells every system that something happened to a hero. */
export function announce<Detail extends unknown[]>(
  hook: EventHook<Detail>,
  play: Play,
  hero: HeroId,
  ...detail: Detail
): void {
  for (const listener of hook.all(play)) listener(play, hero, ...detail);
}

/** The hero fell asleep or was knocked senseless. */
export const fellAsleep: EventHook = defineHook("fell-asleep");
/** The hero is conscious again. */
export const woke: EventHook = defineHook("woke");
/** A rest is over. It comes after the rest's healing, and after waking. */
export const rested: EventHook<[rest: "short" | "long"]> = defineHook("rested");
/** The hero took damage of this type, after resistance. */
export const damaged: EventHook<[type: string, amount: number]> = defineHook("damaged");
/** The hero is no longer dying, and is at 1 HP. They wake next, unless a listener puts them under again. */
export const survived: EventHook = defineHook("survived");
/** The hero died. Their effects and timers are already gone. */
export const died: EventHook = defineHook("died");
/** The hero was made whole, and every effect tagged `ailment` has ended. */
export const cured: EventHook = defineHook("cured");

/** The clock is about to move. */
export const timePassing: Hook<(play: Play) => void> = defineHook("time-passing");
