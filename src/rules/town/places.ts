// Towns, and a hero's name in each.
import {
  type Collection,
  collection,
  folded,
  type HeroId,
  type Play,
  signed,
  slot,
  type Thing,
  type World,
} from "../../kernel/index.ts";
import { deal } from "./decks.ts";
import type { Person } from "./people.ts";

export const TOWN_SIZES = ["village", "town", "city"] as const;

export interface Town extends Thing {
  readonly name: string;
  readonly size: (typeof TOWN_SIZES)[number];
}

export const TOWNS: Collection<Town> = collection("town");

/** Between towns. It has wayside inns and travellers, and nobody has a reputation on it. */
export const ROAD: Town = { id: 0, name: "the road", size: "village" };

/** The id of the town that the party is in, or of the `ROAD`. */
export const hereSlot = slot<number | null>("town.here", null);
const reputations = slot<Readonly<Record<number, number>>>("town.reputation", {});

export const MOST_REPUTATION = 3;
const HEADS = "Ald Bram Cold Dun Ever Fen Gull Harrow Ill Kings Mar Nether Ox Pen Rush Salt Thorn Under Wick Yar".split(
  " ",
);
const TAILS = "bridge by combe ford gate haven holt market mere mouth stead well".split(" ");

export function townNow(world: World): Town | undefined {
  return world.find(TOWNS, world.recall(hereSlot) ?? undefined);
}

export function onTheRoad(world: World): boolean {
  return world.recall(hereSlot) === ROAD.id;
}

/** The town or the road. There is none until the party has been somewhere. */
export function placeNow(world: World): Town | undefined {
  return onTheRoad(world) ? ROAD : townNow(world);
}

/** Where the party is. The first town is invented, with no question asked. */
export function enterTown(play: Play): Town {
  const known = placeNow(play);
  if (known) return known;
  const town = play.add(TOWNS, { name: deal(play, "town", HEADS) + deal(play, "town ending", TAILS), size: "town" });
  play.remember(hereSlot, town.id);
  return town;
}

export function findTown(world: World, name: string): Town | undefined {
  return world.all(TOWNS).find((town) => folded(town.name) === folded(name));
}

/** The id of somebody's home. */
export function homeOf(world: World, { town }: Person): number | undefined {
  return town ?? world.all(TOWNS)[0]?.id;
}

/** By default, in the town that the party is in. */
export function reputationOf(world: World, hero: HeroId, town: number = townNow(world)?.id ?? ROAD.id): number {
  return world.recall(reputations, hero)[town] ?? 0;
}

export function setReputation(play: Play, hero: HeroId, { id, name }: Town, to: number, secret: boolean = false): void {
  const now = Math.max(-MOST_REPUTATION, Math.min(MOST_REPUTATION, to));
  play.remember(reputations, { ...play.recall(reputations, hero), [id]: now }, hero);
  play.note(`${play.name(hero)}'s reputation in ${name} is ${now === 0 ? now : signed(now)}.`, { hero, secret });
}

export function changeReputation(play: Play, hero: HeroId, by: number, secret: boolean = false): void {
  const town = secret ? placeNow(play) : enterTown(play);
  if (town && town !== ROAD) setReputation(play, hero, town, reputationOf(play, hero) + by, secret);
}
