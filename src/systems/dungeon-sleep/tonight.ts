// A night in the dungeon as it stands, between lying down and the morning.
import { type Consequence, type HeroId, type Line, type Play, slot, type World } from "../../system.ts";
import type { NightKind } from "./night-kind.ts";

export interface Tonight {
  readonly sleepers: readonly HeroId[];
  readonly kinds: Readonly<Record<HeroId, NightKind>>;
  /** Those whose event is still to come. */
  readonly troubled: readonly HeroId[];
  /** The most that a sleeper may heal, where an event has set a limit. */
  readonly limits: Readonly<Record<HeroId, number>>;
  /** What the events have in store, and what the players will be told, in the morning. */
  readonly atDawn: readonly Consequence[];
  readonly lines: readonly Line[];
}

export const tonight = slot<Tonight | null>("sleep.tonight", null);

export function changeTonight(play: Play, change: (night: Tonight) => Partial<Tonight>): void {
  const night = play.recall(tonight);
  if (night) play.remember(tonight, { ...night, ...change(night) });
}

/** Those of these heroes who will see the morning, as things stand. */
export function breathing(world: World, heroes: readonly HeroId[]): HeroId[] {
  const living = new Set<HeroId>();
  for (const { id, dead } of world.state.heroes) if (!dead) living.add(id);
  for (const { kind, hero } of world.recall(tonight)?.atDawn ?? []) if (kind === "death") living.delete(hero);
  return heroes.filter((hero) => living.has(hero));
}

/** The other living sleepers, in the order named. For a row rolled outside a night, the rest of the party. */
export function companionsOf(world: World, hero: HeroId): HeroId[] {
  return breathing(world, sleepersOf(world)).filter((other) => other !== hero);
}

/** The same, counted round the circle from the sleeper's left. */
export function leftwardFrom(world: World, hero: HeroId): HeroId[] {
  const sleepers = sleepersOf(world);
  const place = (other: HeroId): number =>
    (sleepers.indexOf(other) - sleepers.indexOf(hero) + sleepers.length) % sleepers.length;
  return companionsOf(world, hero).sort((a, b) => place(a) - place(b));
}

function sleepersOf(world: World): readonly HeroId[] {
  return world.recall(tonight)?.sleepers ?? world.party();
}

export function limitHealing(play: Play, heroes: readonly HeroId[], most: number): void {
  changeTonight(play, ({ limits }) => {
    const lowered = heroes.map((hero) => [hero, Math.min(most, limits[hero] ?? most)]);
    return { limits: { ...limits, ...Object.fromEntries(lowered) } };
  });
}
