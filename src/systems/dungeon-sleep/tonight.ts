// What the events of one night need to know about it, and may change.
import { type HeroId, type Play, slot, type World } from "../../system.ts";

interface Tonight {
  readonly sleepers: readonly HeroId[];
  /** The most that a sleeper may heal, where an event has set a limit. */
  readonly limits: Readonly<Record<HeroId, number>>;
}

/** Set only while the sleep command runs. */
export const tonight = slot<Tonight | null>("sleep.tonight", null);

/** The other living sleepers, in the order named. For a row rolled outside a night, the rest of the party. */
export function companionsOf(world: World, hero: HeroId): HeroId[] {
  return sleepersOf(world).filter((other) => other !== hero && !world.hero(other).dead);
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

export function limitHealing(play: Play, hero: HeroId, most: number): void {
  const night = play.recall(tonight);
  if (night)
    play.remember(tonight, {
      ...night,
      limits: { ...night.limits, [hero]: Math.min(most, night.limits[hero] ?? most) },
    });
}
