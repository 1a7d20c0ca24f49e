// Things in the world: people, places, debts. Each has an id that is never reused, and a change logs that change alone.
import type { HeroId } from "./state.ts";

export interface Thing {
  readonly id: number;
  /** Whose it is, if it goes when they leave the campaign. */
  readonly hero?: HeroId;
}

/** A typed list of things. Each must be JSON. */
export interface Collection<T extends Thing> {
  readonly kind: string;
  /** Never set: carries the type. */
  readonly holds?: T;
}

export function collection<T extends Thing>(kind: string): Collection<T> {
  return { kind };
}

export type Things = Readonly<Record<string, readonly Thing[]>>;

export type ThingFact =
  /** It takes the place of any with its id. */
  | { readonly type: "thing-added"; readonly kind: string; readonly thing: Thing }
  | { readonly type: "thing-changed"; readonly kind: string; readonly id: number; readonly to: object }
  | { readonly type: "thing-removed"; readonly kind: string; readonly id: number };

/** Where the thing with this id is, or −1. A list is in the order of its ids unless commands overtook each other. */
export function placeOfThing(list: readonly Thing[], id: number): number {
  for (let [low, high] = [0, list.length]; low < high; ) {
    const middle = (low + high) >> 1;
    const found = (list[middle] as Thing).id;
    if (found === id) return middle;
    if (found < id) low = middle + 1;
    else high = middle;
  }
  let at = list.length - 1;
  while (at >= 0 && (list[at] as Thing).id !== id) at--;
  return at;
}

export function thingsAfter(things: Things, fact: ThingFact): Things {
  const list = things[fact.kind] ?? [];
  const at = placeOfThing(list, "id" in fact ? fact.id : fact.thing.id);
  const others = at < 0 ? list : list.toSpliced(at, 1);
  if (fact.type === "thing-added") return { ...things, [fact.kind]: others.concat(fact.thing) };
  if (fact.type === "thing-removed") return { ...things, [fact.kind]: others };
  return at < 0 ? things : { ...things, [fact.kind]: list.with(at, { ...(list[at] as Thing), ...fact.to }) };
}

export function thingsWithout(things: Things, hero: HeroId): Things {
  return Object.fromEntries(
    Object.entries(things).map(([kind, list]) => [kind, list.filter((thing) => thing.hero !== hero)]),
  );
}
