// What has been told stays told. A command that runs again sees a corrected sheet as it was, up to the question that
// was open when the correction came, and as it is from there on.

import { roundCoin } from "../state/coin.ts";
import { applyFact, type Fact, type HeroChange, withChange } from "../state/facts.ts";
import { sameJson } from "../state/same-json.ts";
import type { Hero, HeroId, State } from "../state/state.ts";

/** The numbers that play adds to and takes from. */
export const TALLIES = ["gold", "xp", "luck", "hp"] as const;
export type Tally = (typeof TALLIES)[number];

/** The nearest number that a difference may bring a tally to. It never drops a hero to 0 HP. */
export function withinBounds({ hpMax }: Hero, name: Tally, value: number): number {
  return name === "hp" ? Math.max(1, Math.min(hpMax, value)) : Math.max(0, roundCoin(value));
}

export interface Correction {
  /** The entry that made it. */
  readonly entry: number;
  readonly hero: HeroId;
  readonly was: HeroChange;
  readonly to: HeroChange;
  /** The keys of the questions that were open. */
  readonly open: readonly string[];
  /** Those that the command had moved. They go up or down by as much as from `was` to `to`, whatever it makes of them. */
  readonly relative?: readonly Tally[];
}

/** Values of a sheet as a command found them, and as it had made them when a correction wrote over them. */
export interface Overruled extends Pick<Correction, "hero" | "was"> {
  readonly made: HeroChange;
}

/** The values in which two sheets differ, as far as a rule can tell, and those that were `stated` though they do not. */
export function differences(before: Hero, after: Hero, stated: readonly string[] = []): Pick<Correction, "was" | "to"> {
  const names = (Object.keys(after) as (keyof Hero)[]).filter(
    (name) => name !== "name" && (stated.includes(name) || !sameJson(before[name], after[name])),
  );
  const unset = Object.fromEntries(Object.keys(after.stats).map((name) => [name, null]));
  const part = (hero: Hero): HeroChange => Object.fromEntries(names.map((name) => [name, hero[name]]));
  return { was: part({ ...before, stats: { ...unset, ...before.stats } }), to: part(after) };
}

function changeOf({ was, to, relative = [] }: Correction, now: Hero): HeroChange {
  const moved = (name: Tally): number =>
    name === "hp" && now.hp <= 0
      ? now.hp
      : withinBounds(withChange(now, to), name, now[name] + (to[name] ?? 0) - (was[name] ?? 0));
  return { ...to, ...Object.fromEntries(relative.map((name) => [name, moved(name)])) };
}

interface Made extends Pick<Correction, "hero" | "to"> {
  readonly overruled?: Overruled;
}

/** What these corrections come to, and what they write over, when they are made in turn. */
function madeOn(state: State, corrections: readonly Correction[]): Made[] {
  let { heroes } = state;
  return corrections.flatMap((correction) => {
    const { hero, was, relative = [] } = correction;
    const now = heroes.find(({ id }) => id === hero);
    if (!now) return [];
    const to = changeOf(correction, now);
    heroes = heroes.map((each) => (each === now ? withChange(now, to) : each));
    const standing = Object.fromEntries(relative.map((name) => [name, now[name]]));
    const { was: found, to: made } = differences(withChange(now, { ...was, ...standing }), now);
    return { hero, to, overruled: sameJson(found, made) ? undefined : { hero, was: found, made } };
  });
}

/** The corrections that are still to come in one run of a rule. */
export class PendingCorrections {
  /** The campaign with them taken back out. One that play has since overtaken stays in, and is not pending. */
  readonly before: State;
  #left: Correction[] = [];
  /** Those whose question has been passed. */
  readonly #passed = new Set<Correction>();
  readonly #made: Made[] = [];

  constructor(now: State, corrections: readonly Correction[]) {
    this.before = now;
    for (const correction of corrections.toReversed()) {
      const hero = this.before.heroes.find(({ id }) => id === correction.hero);
      if (!hero || !sameJson(hero, withChange(hero, correction.to))) continue;
      this.before = applyFact(this.before, { type: "hero-changed", hero: hero.id, to: correction.was });
      this.#left.unshift(correction);
    }
  }

  get anyLeft(): boolean {
    return this.#left.length > 0;
  }

  /** Those that are left, as they would be made on this state. */
  factsLeft(state: State): Fact[] {
    return madeOn(state, this.#left).map(({ hero, to }) => ({ type: "hero-changed", hero, to }));
  }

  /** The question with this key has been answered. */
  pass(key: string): void {
    for (const correction of this.#left) if (correction.open.includes(key)) this.#passed.add(correction);
  }

  /** Takes out, to be made on this state, those that have been passed by heroes who have `caughtUp`, or else all. */
  due(state: State, caughtUp?: (hero: HeroId) => boolean): Made[] {
    const due = this.#left.filter((each) => !caughtUp || (this.#passed.has(each) && caughtUp(each.hero)));
    this.#left = this.#left.filter((each) => !due.includes(each));
    const made = madeOn(state, due);
    this.#made.push(...made);
    return made;
  }

  /** All that they write over, if those that are left are made on this state. */
  overruled(state: State): Overruled[] | undefined {
    const all = [...this.#made, ...madeOn(state, this.#left)].flatMap(({ overruled }) => overruled ?? []);
    return all.length > 0 ? all : undefined;
  }
}
