// Where downtime meets the systems whose days a hero can plan, as it does a pastime's.
import { defineHook, type HeroId, type Hook, type Play, type World } from "../../kernel/index.ts";
import type { Wishes } from "./terms.ts";

export interface Plannable {
  /** Its name after `plan NAME`. */
  readonly id: string;
  readonly name: string;
  /** The id of the odds question that takes the same wishes. */
  readonly odds: string;
  /** The usual ways to ask for it, shortest first. */
  ways(world: World): readonly { readonly label: string; readonly wishes: Wishes }[];
  /** Refuses what was asked for wrongly. */
  minutes(world: World, wishes: Wishes): number;
  /** Runs when its time is up. */
  settle(play: Play, hero: HeroId, minutes: number): void;
}

export const plannable: Hook<Plannable> = defineHook("plannable");
