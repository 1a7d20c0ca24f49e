// What the rules add to a roll on one of their tables, declared so that its chances can be shown as it will be rolled.
import { defineHook, type Hook } from "../contract/hooks.ts";
import type { HeroId } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { someOf } from "../text/words.ts";

export interface RollCase {
  /** Finishes "Chances for …": `4 carousers`, `Ada and Bo`. */
  readonly label: string;
  readonly modifier: number;
}

export interface Addition {
  /** Finishes "The rules add …". */
  readonly what: string;
  /** What it can come to in this campaign, the usual case first. */
  readonly cases: readonly RollCase[];
}

export type TableAddition = {
  /** The id of a built-in table. */
  readonly table: string;
  readonly what: string;
} & (
  | { cases(world: World): readonly RollCase[] }
  /** Where it depends only on who rolls. */
  | { byHero(world: World, hero: HeroId): number }
);

export const addsToTable: Hook<TableAddition> = defineHook("adds-to-table");

/** What the rules would add to the table in this place, unless it is rolled plain. */
export function additionTo(world: World, id: string): Addition | undefined {
  const declared = addsToTable.all(world).find(({ table }) => table === id);
  if (!declared) return undefined;
  const cases = "cases" in declared ? declared.cases(world) : casesByHero(world, declared.byHero);
  return cases.length > 0 ? { what: declared.what, cases } : undefined;
}

/** The cases of a modifier that depends on who rolls: one for each value in the party, the commonest first. */
function casesByHero(world: World, modifierOf: (world: World, hero: HeroId) => number): RollCase[] {
  const party = world.party().map((hero) => ({ hero, modifier: modifierOf(world, hero) }));
  return [...new Set(party.map(({ modifier }) => modifier))]
    .map((modifier) => ({ modifier, heroes: party.filter((each) => each.modifier === modifier) }))
    .sort((a, b) => b.heroes.length - a.heroes.length)
    .map(({ modifier, heroes }) => ({
      modifier,
      label: someOf(
        heroes.map(({ hero }) => world.name(hero)),
        3,
      ),
    }));
}
