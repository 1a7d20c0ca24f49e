// What Foundry's and D&D Beyond's characters have in common, once each has been worked out.

import { fifth } from "../../games/fifth.ts";
import type { Ability, Hero } from "../../kernel/index.ts";
import { type FoundHero, rollKind } from "../../rules/index.ts";
import { unreadable } from "../found.ts";
import { numberAt, sumOf } from "../loose-json.ts";
import { htmlToText, legible, tidy } from "../text/plain-text.ts";
import { classTags } from "./class-tags.ts";

/** Our name for each skill, then Foundry's, then D&D Beyond's. */
export const SKILLS: readonly (readonly [string, string, number])[] = [
  ["athletics", "ath", 2],
  ["acrobatics", "acr", 3],
  ["sleight-of-hand", "slt", 4],
  ["stealth", "ste", 5],
  ["arcana", "arc", 6],
  ["history", "his", 7],
  ["investigation", "inv", 8],
  ["nature", "nat", 9],
  ["religion", "rel", 10],
  ["animal-handling", "ani", 11],
  ["insight", "ins", 12],
  ["medicine", "med", 13],
  ["perception", "prc", 14],
  ["survival", "sur", 15],
  ["deception", "dec", 16],
  ["intimidation", "itm", 17],
  ["performance", "prf", 18],
  ["persuasion", "per", 19],
];

const COPPER_IN: readonly (readonly [string, number])[] = Object.entries({ pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 });

export interface HeroClass {
  readonly name: string;
  readonly level: number;
  readonly hitDie: number;
  readonly hitDiceSpent: number;
  readonly casts: boolean;
}

export interface WorkedOut extends Pick<Hero, "name" | "abilities" | "hp" | "hpMax" | "tempHp" | "poison" | "bonuses"> {
  readonly classes: readonly HeroClass[];
  readonly coins: unknown;
}

export const modifierOf: (score: number) => number = fifth.modifier;

export function proficiencyAt(level: number): number {
  return Math.floor((level + 7) / 4);
}

export function abilityOf(roll: string): Ability {
  return rollKind(roll).ability ?? "str";
}

export function nameOf(raw: string): string {
  const name = legible(tidy(htmlToText(raw)));
  if (name) return name;
  throw unreadable("The character has no name. Give it one, and export it again.");
}

/** A hero with several classes has the hit die of the highest. A bonus that is only the modifier is left off. */
export function heroOf({ name, abilities, classes, bonuses, coins, hp, hpMax, tempHp, poison }: WorkedOut): FoundHero {
  const [main] = [...classes].sort((a, b) => b.level - a.level || b.hitDie - a.hitDie);
  const plain = (roll: string): number => modifierOf(abilities[abilityOf(roll)]);
  const most = Math.max(1, Math.floor(hpMax));
  return {
    name,
    sheet: {
      level: Math.max(
        1,
        sumOf(classes, ({ level }) => level),
      ),
      ...abilities,
      hp: `${Math.max(0, Math.min(Math.floor(hp), most))}/${most}`,
      tempHp: Math.max(0, tempHp),
      ...(main?.hitDie && { hitDie: main.hitDie }),
      hitDiceSpent: sumOf(classes, ({ hitDiceSpent }) => hitDiceSpent),
      gold: Math.max(0, Math.round(sumOf(COPPER_IN, ([coin, worth]) => (numberAt(coins, coin) ?? 0) * worth)) / 100),
      poison,
      conSave: bonuses["con-save"] ?? plain("con-save"),
      bonus: Object.entries(bonuses).map(([roll, bonus]) => `${roll}=${bonus === plain(roll) ? "none" : bonus}`),
      tag: classTags(
        classes.map((each) => each.name).join(),
        classes.some(({ casts }) => casts),
      ),
    },
  };
}
