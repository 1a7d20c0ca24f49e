// Modifiers in plain words.

import { ABILITIES, capitalised, listOf, type Modifier, signed, weigh } from "../kernel/index.ts";
import { ABILITY_NAMES, ROLL_KINDS } from "./roll-kinds.ts";

const TARGETS: ReadonlyMap<string, string> = new Map([
  ...ROLL_KINDS.map(({ id, label }) => [id, label.replace(/ check$/, "")] as const),
  ...ABILITIES.flatMap((ability) => [
    [`${ability}-check`, `${ABILITY_NAMES[ability]} checks`] as const,
    [`${ability}-save`, `${ABILITY_NAMES[ability]} saves`] as const,
    [`${ability}-score`, ABILITY_NAMES[ability]] as const,
  ]),
  ["check", "ability checks"],
  ["skill", "skill checks"],
  ["save", "saves"],
  ["death-save", "death saves"],
  ["attack", "attacks"],
  ["initiative", "initiative"],
]);

const THREATS = ["charm", "disease", "fear", "paralysis", "poison", "spells"];

/** A circumstance in words. A tag such as `in-sunlight` reads as it is spelt. */
export function describeCircumstance(tag: string): string {
  return THREATS.includes(tag) ? `against ${tag}` : tag.replaceAll("-", " ");
}

function describeTarget({ on, when, unless }: Modifier): string {
  const name = (tag: string): string => TARGETS.get(tag) ?? capitalised(tag.replaceAll("-", " "));
  return [name(on), unless && `(except ${name(unless)})`, when && describeCircumstance(when)].filter(Boolean).join(" ");
}

/** Modifiers merged into a few plain sentences: "−3 to Intelligence", "Disadvantage on attacks and saves". */
export function describeModifiers(modifiers: readonly Modifier[]): string[] {
  const sentences = new Map<string, string[]>();
  const byTarget = new Map<string, Modifier[]>();
  for (const modifier of modifiers) {
    const target = describeTarget(modifier);
    byTarget.set(target, [...(byTarget.get(target) ?? []), modifier]);
  }
  for (const [target, alike] of byTarget) {
    const { bonus, edge } = weigh(
      alike,
      alike.flatMap(({ on, when }) => (when ? [on, when] : [on])),
    );
    for (const lead of [bonus !== 0 && `${signed(bonus)} to`, edge !== "none" && `${capitalised(edge)} on`]) {
      if (lead) sentences.set(lead, [...(sentences.get(lead) ?? []), target]);
    }
  }
  return [...sentences].map(([lead, targets]) => `${lead} ${listOf(targets)}`);
}
