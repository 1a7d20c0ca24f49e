// The arithmetic of one sleeper's night.
import type { Chance, Hero, HeroId, Play, World } from "../../system.ts";
import { doubles, healing, onlyBelowHalf } from "./settings.ts";

export const NIGHT_KINDS = ["deep", "sound", "restless", "sleepless"] as const;
export type NightKind = (typeof NIGHT_KINDS)[number];

/** Whether a night of this kind brings an event. */
export function isTroubled(kind: NightKind): boolean {
  return kind === "restless" || kind === "sleepless";
}

/** Hit points left, as a whole percentage. */
export function sleepFactor({ hp, hpMax }: Pick<Hero, "hp" | "hpMax">): number {
  return Math.round((100 * hp) / hpMax);
}

export function rollNight(chance: Chance, world: World, hero: HeroId): NightKind {
  const factor = sleepFactor(world.hero(hero));
  if (factor >= 50 && world.setting(onlyBelowHalf)) return "sound";
  const roll = chance.roll({ key: "night", label: "Sleep", dice: "1d100", hero });
  const isDouble = roll % 11 === 0 || roll === 100;
  if (roll <= factor) return isDouble ? "deep" : "sound";
  return isDouble ? "sleepless" : "restless";
}

function rollHitDie(play: Play, hero: HeroId): number {
  return play.roll({ key: "hit-die", label: "Hit die", dice: `1d${play.hero(hero).hitDie}`, hero });
}

export function oneNightsHealing(play: Play, hero: HeroId): number {
  const way = play.setting(healing);
  if (way === "full") return play.hero(hero).hpMax;
  if (way === "hit-die") return rollHitDie(play, hero);
  const bonus = way === "one" ? 0 : play.modifier(hero, "con") + (way === "standard" ? play.hero(hero).level : 0);
  return Math.max(1, 1 + bonus);
}

/** What this kind of night heals, before any event has its say. */
export function healingFor(play: Play, hero: HeroId, kind: NightKind): number {
  if (kind === "sleepless") return 0;
  const usual = oneNightsHealing(play, hero);
  if (kind !== "deep" || play.setting(healing) === "full") return usual;
  return usual + (play.setting(doubles) === "twice" ? usual : rollHitDie(play, hero));
}
