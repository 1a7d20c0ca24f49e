// The arithmetic of one racer's turn, on small values. The story is told in race.ts.
import { type Attempted, type Chance, type HeroId, rollKind, type World } from "../../system.ts";
import { type Drink, single } from "../drinking-common/rules.ts";
import { type SmallCheck, smallCheck, stepCheck } from "../drinking-common/small-checks.ts";
import { anyMiss, type Drinking, type Terms, takeDrink, termsOf, type Witness } from "./steps.ts";
import { moderateDc, modifiersOf } from "./track.ts";

export const MOST_FAILURES = 3;

export function mugsFor(complexity: number): number {
  return 2 + 2 * complexity;
}

export type Tally = { readonly mugs: number; readonly failures: number };
export type Racer = Tally & { readonly drinking: Drinking };

export const NO_TALLY: Tally = { mugs: 0, failures: 0 };

export interface RaceTerms extends Terms {
  readonly endurance: SmallCheck;
  readonly dc: number;
  /** How many mugs finish it. */
  readonly goal: number;
}

export function raceTermsOf(world: World, hero: HeroId, drink: Drink, goal: number): RaceTerms {
  const endurance = smallCheck(world, { hero, key: "gulp", kind: rollKind("endurance") });
  return { ...termsOf(world, hero, single(drink)), endurance, dc: moderateDc(world, hero), goal };
}

export function placeInRace({ mugs, failures, drinking }: Racer, goal: number): "racing" | "finished" | "out" {
  if (!drinking.awake || failures >= MOST_FAILURES) return "out";
  return mugs >= goal ? "finished" : "racing";
}

/** One Endurance check and, if it succeeds, the mug. Racers take turns in order, and the first to finish wins. */
export function takeTurn(
  chance: Chance,
  racer: Racer,
  terms: RaceTerms,
  witness?: Witness & { gulped(attempted: Attempted): void },
): Racer {
  if (placeInRace(racer, terms.goal) !== "racing") return racer;
  const { influences, endurance, dc, drink } = terms;
  const lines = modifiersOf(drink, racer.drinking.marks);
  const { attempted, reserves } = stepCheck(chance, influences, racer.drinking.reserves, endurance, dc, lines, anyMiss);
  witness?.gulped(attempted);
  const drinking = { ...racer.drinking, reserves };
  if (!attempted.passed) return { ...racer, failures: racer.failures + 1, drinking };
  return { ...racer, mugs: racer.mugs + 1, drinking: takeDrink(chance, drinking, terms, witness) };
}
