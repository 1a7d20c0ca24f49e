// One racer's turn. The story is told in race.ts.
import { type Check, type HeroId, type Play, rollCheck, rollKind, type World } from "../../system.ts";
import { anyMiss, type Drink, single } from "../drinking-common/rules.ts";
import { takeDrink } from "./steps.ts";
import { moderateDc } from "./track.ts";

export const MOST_FAILURES = 3;

export function mugsFor(complexity: number): number {
  return 2 + 2 * complexity;
}

export type Tally = { readonly mugs: number; readonly failures: number };

export const NO_TALLY: Tally = { mugs: 0, failures: 0 };

/** `goal` is how many mugs finish it. */
export function placeInRace(
  world: World,
  hero: HeroId,
  { mugs, failures }: Tally,
  goal: number,
): "racing" | "finished" | "out" {
  if (!world.conscious(hero) || failures >= MOST_FAILURES) return "out";
  return mugs >= goal ? "finished" : "racing";
}

export function gulpOf(world: World, hero: HeroId): Check {
  return { hero, key: "gulp", kind: rollKind("endurance"), dc: moderateDc(world, hero), miss: anyMiss };
}

/** One Endurance check and, if it succeeds, the mug. Racers take turns in order, and the first to finish wins. */
export function takeTurn(
  play: Play,
  hero: HeroId,
  drink: Drink,
  { mugs, failures }: Tally,
): { readonly tally: Tally; readonly detail: readonly string[] } {
  const { passed, detail } = rollCheck(play, gulpOf(play, hero));
  if (!passed) return { tally: { mugs, failures: failures + 1 }, detail };
  return { tally: { mugs: mugs + 1, failures }, detail: [...detail, ...takeDrink(play, hero, single(drink))] };
}
