// A hero's own link is the players' link with one more key, which moves that hero to the device that opens it.
import { Refusal } from "../../dice/index.ts";
import type { HeroId } from "../../kernel/index.ts";
import { newKey, sameKey } from "./keys.ts";
import type { Seating } from "./seating.ts";

export type HeroKeys = Readonly<Record<HeroId, string>>;

/** Gives a key to each of these heroes who has none. */
export function keysFor(keys: HeroKeys, heroes: readonly HeroId[]): HeroKeys {
  return { ...Object.fromEntries(heroes.map((hero) => [hero, newKey()])), ...keys };
}

/** A hero who is taken from a device gets a new key, or its player could simply take them back. */
export function keysAfter(keys: HeroKeys, before: Seating, after: Seating): HeroKeys {
  const kept = (device: string, hero: HeroId): boolean =>
    after.some(({ id, heroes }) => id === device && heroes.includes(hero));
  const taken = before.flatMap(({ id, heroes }) => heroes.filter((hero) => hero in keys && !kept(id, hero)));
  return { ...keys, ...keysFor({}, taken) };
}

export function heroWithKey(keys: HeroKeys, given: string, present: readonly HeroId[]): HeroId {
  const found = present.find((hero) => keys[hero] !== undefined && sameKey(given, keys[hero]));
  if (found !== undefined) return found;
  throw new Refusal("not-found", "That link no longer leads to a hero. Tap yours, or ask the GM for a new link.");
}
