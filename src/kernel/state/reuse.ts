// Skips work on a world while all that the work read last time is unchanged. State is never changed in place, so the
// same object means the same value.
import type { Effect, Hero, HeroId, State } from "./state.ts";
import { type Slot, slotKey, World } from "./world.ts";

type Holds = (now: World) => boolean;

function sameItems<T>(one: readonly T[], other: readonly T[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/**
 * Notes what is read from a world. A hero, a hero's effects and a slot are noted one by one. Any other way in passes
 * through the state itself, and notes the whole of the part that it touches.
 */
class Watched extends World {
  readonly #world: World;
  readonly #reads: Map<string, Holds>;

  constructor(world: World, reads: Map<string, Holds>) {
    const get = (state: State, part: keyof State): unknown => {
      const value = state[part];
      if (!reads.has(part)) reads.set(part, (now) => now.state[part] === value);
      return value;
    };
    super(world.rules, new Proxy(world.state, { get }));
    this.#world = world;
    this.#reads = reads;
  }

  override hero(id: HeroId): Hero {
    const hero = this.#world.hero(id);
    if (hero.id !== id) return super.hero(id);
    if (!this.#reads.has(id)) this.#reads.set(id, isThere(hero));
    return hero;
  }

  override effects(hero: HeroId): Effect[] {
    const effects = this.#world.effects(hero);
    const read = `effects ${hero}`;
    if (!this.#reads.has(read)) this.#reads.set(read, hasEffects(hero, [...effects], this.#world.state.effects));
    return effects;
  }

  override effect(hero: HeroId, key: string): Effect | undefined {
    return this.effects(hero).find((effect) => effect.key === key);
  }

  override tagged(hero: HeroId, tag: string): Effect[] {
    return this.effects(hero).filter((effect) => effect.tags.includes(tag));
  }

  override recall<T>(slot: Slot<T>, hero?: HeroId): T {
    const key = slotKey(slot, hero);
    this.#reads.set(`slot ${key}`, remembers(key, this.#world.state.memory[key]));
    return this.#world.recall(slot, hero);
  }
}

function isThere(hero: Hero): Holds {
  return (now) => now.state.heroes.includes(hero);
}

function hasEffects(hero: HeroId, effects: readonly Effect[], among: readonly Effect[]): Holds {
  return (now) => now.state.effects === among || sameItems(now.effects(hero), effects);
}

function remembers(key: string, value: unknown): Holds {
  return (now) => now.state.memory[key] === value;
}

/** Gives the same object as last time for this subject, unless something that `derive` read then has changed. */
export function reusing<Subject extends object, T>(
  derive: (world: World, subject: Subject) => T,
): (world: World, subject: Subject) => T {
  const kept = new WeakMap<Subject, { readonly rules: unknown; readonly reads: readonly Holds[]; readonly value: T }>();
  return (world, subject) => {
    const last = kept.get(subject);
    if (last?.rules === world.rules && last.reads.every((holds) => holds(world))) return last.value;
    const reads = new Map<string, Holds>();
    const value = derive(new Watched(world, reads), subject);
    kept.set(subject, { rules: world.rules, reads: [...reads.values()], value });
    return value;
  };
}
