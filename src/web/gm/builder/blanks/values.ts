// What the arrow on a blank offers.
import { KNOWN_VALUES, ROW_DICE, RUN_VALUES } from "../../../../rules/index.ts";
import type { Editing } from "../editing.tsx";
import { ownValues } from "../names.ts";
import type { Menu } from "./box.tsx";

type Offers = readonly (readonly [text: string, label: string])[];

type Place = Pick<Editing, "now" | "at">;

const DICE: Offers = [
  ["1d6", "A die"],
  ["2d6", "Two dice, added"],
  ["1d100", "Percentile dice"],
  ["2d20kh1", "The higher of two"],
  ["(@level)d6", "A d6 for each level"],
  ["1d@hitDie", "The hero's hit die"],
];

const SUMS: Offers = [
  ["10% * @gold", "A share of the purse"],
  ["min(@level, 5)", "The lesser of two"],
  ["max(@level, 5)", "The greater of two"],
  ["floor(@level / 2)", "Rounded down"],
  ["ceil(@level / 2)", "Rounded up"],
  ["if(@level >= 5, 100, 50)", "One amount or another"],
  ['is("thief")', "1 if the hero has this tag"],
  ['has("Hangover")', "1 if the hero has this effect"],
  ['ties("friend")', "How many friends, or enemies"],
  ['counter("Stress")', "One of the hero's counters"],
  ['towncounter("Heat")', "One of the town's counters"],
];

const WORDS: Offers = [
  ["{hero}", "The hero's name"],
  ["{person}", "The last person met"],
  ["{town}", "The town"],
  ["[[2d6]]", "Dice, rolled as it is read"],
];

function valuesOf({ now, at }: Place, spell: (name: string) => string): [string, Offers][] {
  const written = now();
  const spelt = (values: Iterable<readonly [string, string]>): Offers =>
    [...values].map(([name, label]) => [spell(name), label]);
  const own = new Map(ownValues(written).map(({ name, label }) => [name, label]));
  const inRow = (!written.pastime || at[0] === "tables") && at.includes("steps");
  const kept = [...RUN_VALUES].filter(([name]) => inRow || !ROW_DICE.includes(name));
  return [
    ["From this pastime", spelt([...own, ...kept])],
    ["From the sheet and the town", spelt([...KNOWN_VALUES].map(([name, { label }]) => [name, label]))],
  ];
}

function menuOf(groups: readonly [string, Offers][], pick: (text: string) => unknown): Menu {
  return groups.map(([heading, offers]) => [
    heading,
    offers.map(([text, label]) => ({ label, help: text, pick: () => pick(text) })),
  ]);
}

export function formulaMenu(place: Place, dice: boolean, pick: (text: string) => unknown): Menu {
  return menuOf([...valuesOf(place, (name) => `@${name}`), ["Dice", dice ? DICE : []], ["Sums to adapt", SUMS]], pick);
}

/** A `plain` name or note can hold values, but no people or dice. */
export function wordsMenu(place: Place, plain: boolean, pick: (text: string) => unknown): Menu {
  return menuOf([["Names and dice", plain ? [] : WORDS], ...valuesOf(place, (name) => `{@${name}}`)], pick);
}
