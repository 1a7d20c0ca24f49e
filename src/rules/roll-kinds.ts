// The d20 rolls that a hero can make, by name, and the tags by which modifiers find them.

import {
  ABILITIES,
  type Ability,
  capitalised,
  type Option,
  type RollKind,
  slugOf,
  unknownName,
} from "../kernel/index.ts";

export const ABILITY_NAMES: Readonly<Record<Ability, string>> = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** The skills that any game may ask for, by ability. */
const SKILLS: Readonly<Record<Ability, readonly string[]>> = {
  str: ["athletics"],
  dex: ["acrobatics", "sleight-of-hand", "stealth", "thievery"],
  con: ["endurance"],
  int: ["arcana", "history", "investigation", "nature", "religion"],
  wis: ["animal-handling", "dungeoneering", "heal", "insight", "medicine", "perception", "survival"],
  cha: ["bluff", "deception", "diplomacy", "intimidate", "intimidation", "performance", "persuasion", "streetwise"],
};

function kindsOf(ability: Ability): RollKind[] {
  const check = ["check", `${ability}-check`];
  const save = `${ability}-save`;
  return [
    { id: ability, label: `${ABILITY_NAMES[ability]} check`, ability, tags: check },
    { id: save, label: `${ABILITY_NAMES[ability]} save`, ability, tags: ["save", save] },
    ...SKILLS[ability].map((id) => {
      return { id, label: `${capitalised(id.replaceAll("-", " "))} check`, ability, tags: [...check, "skill", id] };
    }),
  ];
}

export const ROLL_KINDS: readonly RollKind[] = [
  ...ABILITIES.flatMap(kindsOf),
  { id: "attack", label: "Attack", tags: ["attack"] },
  { id: "initiative", label: "Initiative", ability: "dex", tags: ["check", "dex-check", "initiative"] },
  { id: "save", label: "Saving throw", tags: ["save"] },
  { id: "death-save", label: "Death save", tags: ["save", "death-save"] },
];

const BY_NAME = new Map(ROLL_KINDS.flatMap((kind) => [[kind.id, kind] as const, [slugOf(kind.label), kind] as const]));

/** The roll called `str`, `Stealth`, `con-save` or `Wisdom save`, or one of a game's `own`. */
export function rollKind(name: string, own: readonly RollKind[] = []): RollKind {
  const slug = slugOf(name);
  const kind =
    own.find(({ id, label }) => id === slug || slugOf(label) === slug) ??
    BY_NAME.get(slug) ??
    BY_NAME.get(`${slug}-check`);
  if (kind) return kind;
  throw unknownName(
    "check, skill or save",
    name,
    [...own, ...ROLL_KINDS].map(({ id }) => id),
  );
}

/** A roll to pick from a list, where a check goes by its skill or ability alone. */
export function rollOption({ id, label }: RollKind): Option {
  return { id, label: label.replace(/ check$/, "") };
}
