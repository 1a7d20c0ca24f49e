// What has been told stays told. A command that runs again sees a corrected sheet as it was, up to the question that
// was open when the correction came, and as it is from there on.

import { applyFact, type HeroChange, withChange } from "../state/facts.ts";
import { sameJson } from "../state/same-json.ts";
import type { Hero, HeroId, State } from "../state/state.ts";

export interface Correction {
  /** The entry that made it. */
  readonly entry: number;
  readonly hero: HeroId;
  readonly was: HeroChange;
  readonly to: HeroChange;
  /** The keys of the questions that were open. */
  readonly open: readonly string[];
}

/** The values in which two sheets differ, as far as a rule can tell. */
export function differences(before: Hero, after: Hero): Pick<Correction, "was" | "to"> {
  const names = (Object.keys(after) as (keyof Hero)[]).filter(
    (name) => name !== "name" && !sameJson(before[name], after[name]),
  );
  const unset = Object.fromEntries(Object.keys(after.stats).map((name) => [name, null]));
  const part = (hero: Hero): HeroChange => Object.fromEntries(names.map((name) => [name, hero[name]]));
  return { was: part({ ...before, stats: { ...unset, ...before.stats } }), to: part(after) };
}

/** Takes corrections back out of the state. One that play has since overtaken stays in, and is not among the `pending`. */
export function beforeCorrections(
  now: State,
  corrections: readonly Correction[],
): { state: State; pending: Correction[] } {
  let state = now;
  const pending: Correction[] = [];
  for (const correction of corrections.toReversed()) {
    const hero = state.heroes.find(({ id }) => id === correction.hero);
    if (!hero || !sameJson(hero, withChange(hero, correction.to))) continue;
    state = applyFact(state, { type: "hero-changed", hero: hero.id, to: correction.was });
    pending.unshift(correction);
  }
  return { state, pending };
}
