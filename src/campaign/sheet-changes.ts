import type { Fact, HeroId, World } from "../kernel/index.ts";
import { countBoons, valuesOf } from "../rules/index.ts";
import type { SheetChange } from "./format.ts";

function numbersOf(world: World, id: HeroId): [string, number][] {
  const hero = world.hero(id);
  const tracked = Object.values(valuesOf(world.game)).flatMap((value) => value.tracked ?? []);
  return [
    ...tracked.map(({ label, read }): [string, number] => [label, read(hero, world)]),
    ["Boons", countBoons(world, id)],
  ];
}

function heroOf(fact: Fact): HeroId[] {
  if (fact.type === "effect-began") return [fact.effect.hero];
  return fact.type === "hero-changed" || fact.type === "effect-ended" ? [fact.hero] : [];
}

/** What these facts changed that a player would copy to their real sheet. */
export function sheetChanges(before: World, after: World, facts: readonly Fact[]): SheetChange[] {
  const inBoth = (id: HeroId): boolean =>
    [before, after].every(({ state }) => state.heroes.some((hero) => hero.id === id));
  return [...new Set(facts.flatMap(heroOf))]
    .filter(inBoth)
    .sort()
    .flatMap((hero) => {
      const was = numbersOf(before, hero);
      return numbersOf(after, hero).flatMap(([what, to], index) => {
        const from = was[index]?.[1] ?? to;
        return from === to ? [] : [{ hero, what, from, to }];
      });
    });
}
