// Taverns, their keepers, and which one the party is in.
import {
  type Collection,
  collection,
  type HeroId,
  type Play,
  slot,
  type Thing,
  type World,
} from "../../kernel/index.ts";
import { deal } from "./decks.ts";
import { HOUSES } from "./houses.ts";
import { isBarred } from "./loose-ends.ts";
import { makeKnown, PEOPLE, type Person } from "./people.ts";
import { enterTown, placeNow, type Town } from "./places.ts";
import { inventPerson } from "./strangers.ts";

export interface Tavern extends Thing {
  readonly town: number;
  readonly name: string;
  /** A sentence that says what it is like. */
  readonly character: string;
  readonly feature: string;
  readonly drink: string;
  /** A person's id. One who is forgotten is replaced on the next visit. */
  readonly keeper: number;
  /** How many nights the party has spent there. */
  readonly visits: number;
}

export const TAVERNS: Collection<Tavern> = collection("tavern");

const lastTavern = slot<number | null>("town.tavern", null);
const HOW_MANY: Readonly<Record<Town["size"], number>> = { village: 2, town: 3, city: 4 };

export function tavernsIn(world: World, town: number): Tavern[] {
  return world.all(TAVERNS).filter((tavern) => tavern.town === town);
}

function hireKeeper(play: Play, town: number): Person {
  return inventPerson(play, { role: "innkeeper", town, met: false });
}

/** Whatever is not given is dealt. */
export function foundTavern(play: Play, town: number, given: Partial<Omit<Tavern, "id">> = {}): Tavern {
  const { name, character, feature, drink } = deal(play, "house", HOUSES);
  const keeper = given.keeper ?? hireKeeper(play, town).id;
  return play.add(TAVERNS, { town, name, character, feature, drink, visits: 0, ...given, keeper });
}

/** A town's taverns, which are invented if it has none. */
export function furnishTown(play: Play, { id, size }: Town): Tavern[] {
  const known = tavernsIn(play, id);
  return known.length > 0 ? known : Array.from({ length: HOW_MANY[size] }, () => foundTavern(play, id));
}

/** Where the party last drank, if that is in this town. */
export function tavernNow(world: World): Tavern | undefined {
  const tavern = world.find(TAVERNS, world.recall(lastTavern) ?? undefined);
  return tavern?.town === placeNow(world)?.id ? tavern : undefined;
}

/** Whoever keeps it, whom the party has now met. */
function meetKeeper(play: Play, tavern: Tavern): Person {
  const keeper = play.find(PEOPLE, tavern.keeper) ?? hireKeeper(play, tavern.town);
  if (keeper.id !== tavern.keeper) play.update(TAVERNS, tavern.id, { keeper: keeper.id });
  makeKnown(play, keeper.id);
  return keeper;
}

export interface TavernVisit {
  /** As it was before tonight. */
  readonly tavern: Tavern;
  readonly keeper: Person;
  /** How the night opens there, if the house still has something of its own to show. It may name `{keeper}`. */
  readonly news?: string;
  /** The ban that kept them from where they would have gone. It is from this very tavern if all are closed to them. */
  readonly ban?: { readonly hero: HeroId; readonly tavern: Tavern };
}

/** Goes to the least visited of the taverns that will have them all. */
export function goOut(play: Play, heroes: readonly HeroId[]): TavernVisit {
  const all = furnishTown(play, enterTown(play)).toSorted((a, b) => a.visits - b.visits) as [Tavern, ...Tavern[]];
  const barredFrom = ({ id }: Tavern): HeroId | undefined => heroes.find((hero) => isBarred(play, hero, id));
  const tavern = all.find((each) => !barredFrom(each)) ?? all[0];
  const hero = barredFrom(all[0]);
  play.remember(lastTavern, tavern.id);
  play.update(TAVERNS, tavern.id, { visits: tavern.visits + 1 });
  const news = HOUSES.find(({ character }) => character === tavern.character)?.nights[tavern.visits - 1];
  return { tavern, keeper: meetKeeper(play, tavern), news, ban: hero ? { hero, tavern: all[0] } : undefined };
}
