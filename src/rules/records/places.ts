// Where the party is, and changing towns and taverns.
import { quote, Refusal } from "../../dice/index.ts";
import { capitalised, findNamed, folded, type HeroId, type Play, type World } from "../../kernel/index.ts";
import {
  enterTown,
  findTown,
  hereSlot,
  MOST_REPUTATION,
  placeNow,
  ROAD,
  reputationOf,
  setReputation,
  TOWN_SIZES,
  TOWNS,
  type Town,
} from "../town/places.ts";
import { foundTavern, furnishTown, goOut, TAVERNS, type Tavern, type TavernVisit, tavernsIn } from "../town/taverns.ts";

const MOST_TAVERNS = 20;

function moveTo(play: Play, { id }: Town): void {
  const busy = placeNow(play)?.id !== id && play.rules.systems.map((each) => each.underWay?.(play)).find(Boolean);
  if (busy) throw new Refusal("not-now", `The party cannot leave: ${busy}`);
  play.remember(hereSlot, id);
}

function tavernCalled(taverns: readonly Tavern[], name: string): Tavern | undefined {
  const bare = (text: string): string => folded(text).replace(/^the /, "");
  return taverns.find((each) => bare(each.name) === bare(name));
}

/** Towns, their taverns and the heroes' names there. It reads any `World`, and writes only to a `Play`. */
export class Places<W extends World> {
  static readonly sizes: typeof TOWN_SIZES = TOWN_SIZES;
  /** A reputation runs this far either side of 0. */
  static readonly mostReputation: number = MOST_REPUTATION;
  readonly #world: W;

  constructor(world: W) {
    this.#world = world;
  }

  get towns(): readonly Town[] {
    return this.#world.all(TOWNS);
  }

  /** One of the `towns`, or else the road. There is none until the party has been somewhere. */
  get here(): Town | undefined {
    return placeNow(this.#world);
  }

  /** Those where the party is. */
  get taverns(): readonly Tavern[] {
    return tavernsIn(this.#world, (this.here ?? ROAD).id);
  }

  /** In the town that the party is in. */
  reputation(hero: HeroId): number {
    return reputationOf(this.#world, hero);
  }

  /** The town with this id, or else where the party is. The first town is invented, with no question asked. */
  enter(this: Places<Play>, id?: number): Town {
    return this.#world.find(TOWNS, id) ?? enterTown(this.#world);
  }

  /** Takes the party to a town, which is made if it is new, or else out onto the road. */
  travel(this: Places<Play>, to?: Pick<Town, "name"> & Partial<Pick<Town, "size">>): Town {
    const play = this.#world;
    const known = to && findTown(play, to.name);
    if (known && to.size) play.update(TOWNS, known.id, { size: to.size });
    if (!to && this.here === ROAD) throw new Refusal("not-now", "The party is on the road already.");
    moveTo(play, known ?? (to ? play.add(TOWNS, { name: to.name, size: to.size ?? "town" }) : ROAD));
    return this.enter();
  }

  /** Goes to the least visited of the taverns that will have them all. */
  goOut(this: Places<Play>, heroes: readonly HeroId[]): TavernVisit {
    return goOut(this.#world, heroes);
  }

  /** A town's taverns, which are invented if it has none. */
  furnish(this: Places<Play>, town: Town): readonly Tavern[] {
    return furnishTown(this.#world, town);
  }

  changeTown(this: Places<Play>, town: Town, { name, size }: Partial<Omit<Town, "id">>): void {
    checkIsTown(town);
    if (name && (findTown(this.#world, name) ?? town).id !== town.id)
      throw new Refusal("name-taken", `There is already a town called ${quote(name)}. Choose another name.`);
    this.#world.update(TOWNS, town.id, { name, size });
  }

  /** Changes the tavern that is called this, or adds it. */
  saveTavern(this: Places<Play>, town: Town, called: string, to: Partial<Omit<Tavern, "id" | "town">>): void {
    const play = this.#world;
    const taverns = tavernsIn(play, town.id);
    const known = tavernCalled(taverns, called);
    if (to.name && (tavernCalled(taverns, to.name) ?? known) !== known)
      throw new Refusal("name-taken", `${capitalised(town.name)} already has ${to.name}. Choose another name.`);
    if (!known && taverns.length >= MOST_TAVERNS)
      throw new Refusal("too-large", `A town stops at ${MOST_TAVERNS} taverns. Remove one first.`);
    const plain = { name: called, character: "", feature: "the sign", drink: "ale", keeper: to.keeper };
    play.update(TAVERNS, (known ?? foundTavern(play, town.id, plain)).id, to);
  }

  closeTavern(this: Places<Play>, town: Town, called: string): Tavern {
    const taverns = tavernsIn(this.#world, town.id);
    const tavern = tavernCalled(taverns, called) ?? findNamed("tavern", called, taverns, (each) => each.name);
    this.#world.remove(TAVERNS, tavern.id);
    return tavern;
  }

  /** Sets it, and says so. */
  setReputation(this: Places<Play>, hero: HeroId, town: Town, to: number): void {
    checkIsTown(town);
    setReputation(this.#world, hero, town, to);
  }
}

function checkIsTown(place: Town): void {
  if (place === ROAD) throw new Refusal("not-now", "The party is on the road. Name a town.");
}
