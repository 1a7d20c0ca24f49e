import type { Ability, Game, Hero } from "../state/state.ts";
import { HOUR } from "../text/time.ts";

/** What differs between the games. Nothing else in the kernel asks which one is being played. */
export interface GameRules {
  readonly name: string;
  readonly rests: { readonly short: number; readonly long: number };
  /** Whether a long rest restores every hit point, or only a night's healing. */
  readonly restHealsAll: boolean;
  modifier(score: number): number;
  /** What the hero's level adds to a check for which the sheet holds no bonus. */
  levelBonus(hero: Hero): number;
  /** The ability that a saving throw against this threat uses, if any, and the number to reach. */
  save(hero: Hero, against: string): { readonly ability?: Ability; readonly dc: number };
}

const halfOverTen = (score: number): number => Math.floor((score - 10) / 2);
/** The scores at which an old-school modifier rises by one, from −3. */
const OLD_SCHOOL_STEPS = [4, 6, 9, 13, 16, 18];

export const GAME_RULES: Readonly<Record<Game, GameRules>> = {
  "5e": {
    name: "5th edition",
    rests: { short: HOUR, long: 8 * HOUR },
    restHealsAll: true,
    modifier: halfOverTen,
    levelBonus: () => 0,
    save: (_, against) => ({ ability: against === "spells" || against === "fear" ? "wis" : "con", dc: 13 }),
  },
  "4e": {
    name: "4th edition",
    rests: { short: 5, long: 6 * HOUR },
    restHealsAll: true,
    modifier: halfOverTen,
    levelBonus: (hero) => Math.floor(hero.level / 2),
    save: () => ({ dc: 10 }),
  },
  osr: {
    name: "Old school",
    rests: { short: 10, long: 8 * HOUR },
    restHealsAll: false,
    modifier: (score) => OLD_SCHOOL_STEPS.filter((step) => score >= step).length - 3,
    levelBonus: () => 0,
    save: (hero) => ({ dc: hero.save }),
  },
};
