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

/** The corrections that are still to come in one run of a rule. */
export class PendingCorrections {
  /** The campaign with them taken back out. One that play has since overtaken stays in, and is not pending. */
  readonly before: State;
  #left: Correction[] = [];
  /** Those whose question has been passed. */
  readonly #passed = new Set<Correction>();

  constructor(now: State, corrections: readonly Correction[]) {
    this.before = now;
    for (const correction of corrections.toReversed()) {
      const hero = this.before.heroes.find(({ id }) => id === correction.hero);
      if (!hero || !sameJson(hero, withChange(hero, correction.to))) continue;
      this.before = applyFact(this.before, { type: "hero-changed", hero: hero.id, to: correction.was });
      this.#left.unshift(correction);
    }
  }

  get left(): readonly Correction[] {
    return this.#left;
  }

  /** The question with this key has been answered. */
  pass(key: string): void {
    for (const correction of this.#left) if (correction.open.includes(key)) this.#passed.add(correction);
  }

  /** Takes out those that have been passed, for the heroes who have `caughtUp`. */
  due(caughtUp: (hero: HeroId) => boolean): Correction[] {
    const due = this.#left.filter((each) => this.#passed.has(each) && caughtUp(each.hero));
    this.#left = this.#left.filter((each) => !due.includes(each));
    return due;
  }

  /** Takes out all that are left. */
  rest(): Correction[] {
    return this.#left.splice(0);
  }
}
