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

export function thingsAfter(things: Things, fact: ThingFact): Things {
  const list = things[fact.kind] ?? [];
  const at = list.findLastIndex(({ id }) => id === ("id" in fact ? fact.id : fact.thing.id));
  const others = at < 0 ? list : list.toSpliced(at, 1);
  if (fact.type === "thing-added") return { ...things, [fact.kind]: [...others, fact.thing] };
  if (fact.type === "thing-removed") return { ...things, [fact.kind]: others };
  return at < 0 ? things : { ...things, [fact.kind]: list.with(at, { ...(list[at] as Thing), ...fact.to }) };
}

export function thingsWithout(things: Things, hero: HeroId): Things {
  return Object.fromEntries(
    Object.entries(things).map(([kind, list]) => [kind, list.filter((thing) => thing.hero !== hero)]),
  );
}
