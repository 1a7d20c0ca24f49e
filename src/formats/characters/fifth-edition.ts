// What Foundry's and D&D Beyond's characters have in common, once each has been worked out.
import { fifth } from "../../games/fifth.ts";
import { type Ability, type Hero, signed } from "../../kernel/index.ts";
import { type FoundHero, rollKind } from "../../rules/index.ts";
import { sumOf } from "../loose-json.ts";
import { classTags } from "./class-tags.ts";
import { goldIn, healthOf } from "./sheet-values.ts";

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

export interface HeroClass {
  readonly name: string;
  readonly level: number;
  readonly hitDie: number;
  readonly hitDiceSpent: number;
  readonly casts: boolean;
}

interface WorkedOut extends Pick<Hero, "name" | "abilities" | "hp" | "hpMax" | "tempHp" | "poison" | "bonuses"> {
  readonly classes: readonly HeroClass[];
  readonly coins: unknown;
  readonly xp?: number;
}

export const modifierOf: (score: number) => number = fifth.modifier;

export function proficiencyAt(level: number): number {
  return Math.floor((level + 7) / 4);
}

export function abilityOf(roll: string): Ability {
  return rollKind(roll).ability ?? "str";
}

/** What to say of a maximum that a spell or a curse has moved for a while. */
export function temporaryMaximum(name: string, change: number): string[] {
  return change === 0 ? [] : [`${name}'s maximum HP includes a temporary ${signed(change)}. Edit it when that ends.`];
}

/** A hero with several classes has the hit die of the highest. A bonus that is only the modifier is left off. */
export function heroOf({
  name,
  abilities,
  classes,
  bonuses,
  coins,
  hp,
  hpMax,
  tempHp,
  poison,
  xp,
}: WorkedOut): FoundHero {
  const [main] = [...classes].sort((a, b) => b.level - a.level || b.hitDie - a.hitDie);
  const plain = (roll: string): number => modifierOf(abilities[abilityOf(roll)]);
  return {
    name,
    game: fifth.id,
    sheet: {
      level: sumOf(classes, ({ level }) => level),
      ...abilities,
      ...healthOf(hp, hpMax),
      ...(xp !== undefined && { xp }),
      tempHp: Math.max(0, tempHp),
      ...(main?.hitDie && { hitDie: main.hitDie }),
      hitDiceSpent: sumOf(classes, ({ hitDiceSpent }) => hitDiceSpent),
      gold: goldIn(coins),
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
