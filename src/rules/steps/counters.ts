// A pastime's own counts, for a hero or a town. Each is known by its words, in any letter case.

import { Refusal } from "../../dice/index.ts";
import { folded, type HeroId, type Play, roundCoin, type Slot, slot, type World } from "../../kernel/index.ts";
import { enterTown, townNow } from "../town/places.ts";

type Counts = Readonly<Record<string, { readonly name: string; readonly count: number }>>;

const MOST_COUNTERS = 100;

const heroCounts = slot<Counts>("pastimes.counters", {});
const townCounts = (world: World): Slot<Counts> => slot(`pastimes.counters-in-${townNow(world)?.id ?? 0}`, {});

/** The hero's or, given none, those of the town that the party is in. */
export function countersOf(world: World, hero?: HeroId): Counts {
  return hero ? world.recall(heroCounts, hero) : world.recall(townCounts(world));
}

export function countOf(world: World, name: string, hero?: HeroId): number {
  const counts = countersOf(world, hero);
  return Object.hasOwn(counts, folded(name)) ? (counts[folded(name)]?.count ?? 0) : 0;
}

/** None goes below 0, and one at 0 is not kept. */
export function setCounter(play: Play, name: string, to: number, hero?: HeroId, secret?: boolean): void {
  const owner = hero ? play.name(hero) : enterTown(play).name;
  const count = Math.max(0, roundCoin(to));
  const others = Object.entries(countersOf(play, hero)).filter(([key]) => key !== folded(name));
  if (others.length >= MOST_COUNTERS)
    throw new Refusal("too-large", `${owner} has 100 counters already. Set one of them to 0 first.`);
  const counts = Object.fromEntries([...others, ...(count > 0 ? [[folded(name), { name, count }] as const] : [])]);
  play.remember(hero ? heroCounts : townCounts(play), counts, hero);
  play.note(`${owner}: ${name} is at ${count}.`, { hero, secret });
}
