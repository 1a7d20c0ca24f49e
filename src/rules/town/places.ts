// Towns, and a hero's name in each.
import {
  type Collection,
  collection,
  type HeroId,
  type Play,
  signed,
  slot,
  type Thing,
  type World,
} from "../../kernel/index.ts";

export const TOWN_SIZES = ["village", "town", "city"] as const;

export interface Town extends Thing {
  readonly name: string;
  readonly size: (typeof TOWN_SIZES)[number];
}

export const TOWNS: Collection<Town> = collection("town");

/** The id of the town that the party is in. */
export const hereSlot = slot<number | null>("town.here", null);
const reputations = slot<Readonly<Record<number, number>>>("town.reputation", {});

const MOST_REPUTATION = 3;
const HEADS = "Ald Bram Cold Dun Ever Fen Gull Harrow Ill Kings Mar Nether Ox Pen Rush Salt Thorn Under Wick Yar".split(
  " ",
);
const TAILS = "bridge by combe ford gate haven holt market mere mouth stead well".split(" ");

export function townNow(world: World): Town | undefined {
  return world.find(TOWNS, world.recall(hereSlot) ?? undefined);
}

/** The town that the party is in. The first is invented, with no question asked. */
export function enterTown(play: Play): Town {
  const known = townNow(play);
  if (known) return known;
  const town = play.add(TOWNS, { name: play.pick("npc-town", HEADS) + play.pick("npc-town", TAILS), size: "town" });
  play.remember(hereSlot, town.id);
  return town;
}

/** In the town that the party is in. */
export function reputationOf(world: World, hero: HeroId): number {
  return world.recall(reputations, hero)[townNow(world)?.id ?? 0] ?? 0;
}

export function changeReputation(play: Play, hero: HeroId, by: number, secret: boolean = false): void {
  const { id, name } = enterTown(play);
  const now = Math.max(-MOST_REPUTATION, Math.min(MOST_REPUTATION, reputationOf(play, hero) + by));
  play.remember(reputations, { ...play.recall(reputations, hero), [id]: now }, hero);
  play.note(`${play.name(hero)}'s reputation in ${name} is ${now === 0 ? now : signed(now)}.`, { hero, secret });
}
