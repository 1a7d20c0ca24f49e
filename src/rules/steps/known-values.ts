// What any formula can read and call, besides the values that a pastime names.

import { Refusal } from "../../dice/index.ts";
import { ABILITIES, folded, type HeroId, slugOf, type World } from "../../kernel/index.ts";
import { countBoons } from "../luck.ts";
import { ABILITY_NAMES } from "../roll-kinds.ts";
import { totalOwed } from "../town/debts.ts";
import { TIES } from "../town/people.ts";
import { reputationOf, townNow } from "../town/places.ts";
import { countOf } from "./counters.ts";
import type { Value } from "./formula.ts";

export type ValueType = "number" | "text";

interface Known {
  readonly label: string;
  readonly type?: ValueType;
  read(world: World, hero: HeroId): Value;
}

function fromSheet(
  label: string,
  name: "level" | "hp" | "hpMax" | "gold" | "xp" | "luck" | "hitDie" | "gambling",
): Known {
  return { label, read: (world, hero) => world.hero(hero)[name] };
}

export const KNOWN_VALUES: ReadonlyMap<string, Known> = new Map<string, Known>([
  ["level", fromSheet("Level", "level")],
  ["hp", fromSheet("HP now", "hp")],
  ["hpMax", fromSheet("Maximum HP", "hpMax")],
  ["gold", fromSheet("Gold in the purse", "gold")],
  ["xp", fromSheet("XP", "xp")],
  ["luck", fromSheet("Luck", "luck")],
  ["hitDie", fromSheet("Sides of the hit die", "hitDie")],
  ["gambling", fromSheet("Gambling skill", "gambling")],
  ["boons", { label: "Boons", read: countBoons }],
  ["owed", { label: "Gold owed", read: totalOwed }],
  ...ABILITIES.flatMap((ability): [string, Known][] => [
    [ability, { label: `${ABILITY_NAMES[ability]} modifier`, read: (world, hero) => world.modifier(hero, ability) }],
    [
      `${ability}Score`,
      { label: `${ABILITY_NAMES[ability]} score`, read: (world, hero) => world.score(hero, ability) },
    ],
  ]),
  ["ailments", { label: "Number of ailments", read: (world, hero) => world.tagged(hero, "ailment").length }],
  ["reputation", { label: "Reputation in this town", read: reputationOf }],
  [
    "townSize",
    {
      label: "Size of this town: village, town or city",
      type: "text",
      read: (world) => townNow(world)?.size ?? "town",
    },
  ],
]);

export const ROW_DICE: readonly string[] = ["roll1", "roll2", "roll3", "roll4"];

/** Values that a run keeps by itself. Each is 0 until then. */
export const RUN_VALUES: ReadonlyMap<string, string> = new Map([
  ["successes", "Checks and saves passed so far"],
  ["party", "Number of heroes taking part"],
  ["roll", "Total of the last roll on a table"],
  ...ROW_DICE.map((name, at): [string, string] => [name, `In a row's steps, dice number ${at + 1} in its words`]),
]);

interface Callable {
  readonly label: string;
  /** With `more`, the last may be repeated. */
  readonly takes: readonly ValueType[];
  readonly more?: boolean;
  call(of: readonly never[], world: World, hero: HeroId): number | boolean;
}

function sums(label: string, count: number, call: (...of: number[]) => number | boolean, more?: boolean): Callable {
  return { label, takes: Array.from({ length: count }, () => "number"), more, call: (of) => call(...of) };
}

function named(label: string, call: (name: string, world: World, hero: HeroId) => number | boolean): Callable {
  return { label, takes: ["text"], call: ([name], world, hero) => call(String(name), world, hero) };
}

/** Rounding looks past the dust that fractions leave: 0.1 × 30 is 3. */
export const tidy = (amount: number): number => Math.round(amount * 1e6) / 1e6;

function divide(one: number, other: number): number {
  if (other === 0) throw new Refusal("bad-input", "It divides by zero. Guard the divisor, as with max(1, …).");
  return one / other;
}

/** `=`, `!=`, `and`, `or` and `if` are worked out apart, since they take either type or skip a side. */
export const CALLABLES: ReadonlyMap<string, Callable> = new Map([
  ["+", sums("", 2, (a, b) => a + b)],
  ["-", sums("", 2, (a, b) => a - b)],
  ["*", sums("", 2, (a, b) => a * b)],
  ["/", sums("", 2, divide)],
  ["<", sums("", 2, (a, b) => tidy(a) < tidy(b))],
  ["<=", sums("", 2, (a, b) => tidy(a) <= tidy(b))],
  [">", sums("", 2, (a, b) => tidy(a) > tidy(b))],
  [">=", sums("", 2, (a, b) => tidy(a) >= tidy(b))],
  ["not", sums("", 1, (a) => !a)],
  ["floor", sums("Rounded down", 1, (a) => Math.floor(tidy(a)))],
  ["ceil", sums("Rounded up", 1, (a) => Math.ceil(tidy(a)))],
  ["round", sums("Rounded to the nearest", 1, (a) => Math.round(tidy(a)))],
  ["abs", sums("Without its sign", 1, Math.abs)],
  ["min", sums("The least", 2, Math.min, true)],
  ["max", sums("The greatest", 2, Math.max, true)],
  ["is", named("Whether the hero has a tag", (tag, world, hero) => world.hero(hero).tags.includes(folded(tag)))],
  [
    "has",
    named("Whether the hero has an effect", (name, world, hero) =>
      world.effects(hero).some((effect) => [effect.id, slugOf(effect.name)].includes(slugOf(name))),
    ),
  ],
  [
    "ties",
    named(
      "How many friends, enemies or the like",
      (kind, world, id) => world.all(TIES).filter(({ hero, tie }) => hero === id && tie === kind).length,
    ),
  ],
  ["counter", named("One of the hero's counters", (name, world, hero) => countOf(world, name, hero))],
  ["towncounter", named("One of the town's counters", (name, world) => countOf(world, name))],
]);
