// What several games have alike.
import { type Ability, field, type Hero, type SheetValue } from "../system.ts";

export const halfOverTen = (score: number): number => Math.floor((score - 10) / 2);

export const halfTheHitDice = ({ level }: Hero): number => Math.max(1, Math.floor(level / 2));

/** The ability that resists a threat. */
export function abilityAgainst(threat: string): Ability {
  return threat === "spells" || threat === "fear" ? "wis" : "con";
}

/** The whole bonus for one roll on Constitution, as a value of its own. */
export function wholeBonus(roll: string, label: string, help: string): SheetValue<number, number> {
  return {
    field: field.number({ label, help, min: -50, max: 50 }),
    bearsOn: ["drinking"],
    show: (hero, game) => hero.bonuses[roll] ?? game.modifier(hero.abilities.con) + (game.levelBonus?.(hero) ?? 0),
    write: ({ bonuses }, bonus) => ({ bonuses: { ...bonuses, [roll]: bonus } }),
  };
}

const poison: SheetValue<Hero["poison"], Hero["poison"]> = {
  field: field.choice({ label: "Poison", noun: "poison defence", options: ["none", "resistant", "immune"] }),
  bearsOn: ["drinking"],
  show: (hero) => hero.poison,
  write: (_, value) => ({ poison: value }),
};

const hitDiceSpent: SheetValue<number, number> = {
  field: field.number({ label: "Hit dice spent", min: 0, max: 30 }),
  short: "HD spent",
  show: (hero) => hero.hitDiceSpent,
  write: (_, value) => ({ hitDiceSpent: value }),
  tracked: {
    label: "Hit dice",
    read: (hero) => Math.max(0, hero.level - hero.hitDiceSpent),
    most: (hero) => hero.level,
  },
};

/** What the 5e drinking rules read, in each game that drinks by them. */
export const FIFTH_VALUES = {
  conSave: wholeBonus("con-save", "Con save", "the whole bonus; by default the Con modifier"),
  poison,
  hitDiceSpent,
};

/** 4e's names for 5e's skills. */
export const FOURTH_SKILLS: Readonly<Record<string, string>> = {
  persuasion: "diplomacy",
  deception: "bluff",
  intimidation: "intimidate",
  "sleight-of-hand": "thievery",
  medicine: "heal",
};

/** For a game in which every check is of an ability. */
export const noSkills = (): undefined => undefined;
