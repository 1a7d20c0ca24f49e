// Luck and boons: what a hero gains and spends on rerolls. Neither goes below 0.
import {
  beginEffect,
  type Effect,
  folded,
  type HeroId,
  type Play,
  Rehearsal,
  type Slot,
  type Stock,
  slot,
  useEffect,
  type World,
} from "../kernel/index.ts";
import { dateLuck, mostLuck } from "./luck-dials.ts";

function changeOnSheet(play: Play, hero: HeroId, amount: number): void {
  const { name, luck } = play.hero(hero);
  const most = Math.max(luck, mostLuck(play));
  dateLuck(play, hero);
  play.change(hero, { luck: Math.max(0, Math.min(most, luck + amount)) });
  dateLuck(play, hero);
  if (luck + amount > most) play.note(`${name} can hold no more luck, and has ${most}.`, { hero });
}

/** A hero's luck, for a rule that only asks whether there is any, and gains or loses some. */
export function luckOf(play: Play, hero: HeroId): Stock {
  if (play instanceof Rehearsal && play.stake?.hero === hero) return play.stake.luck;
  return { any: () => play.hero(hero).luck > 0, add: (amount) => changeOnSheet(play, hero, amount) };
}

/** A gain stops at the GM's ceiling, and says so. */
export function changeLuck(play: Play, hero: HeroId, amount: number): void {
  luckOf(play, hero).add(amount);
}

export const BOON = "boon";

/** Boons that are won before this minute start to lapse only then. */
export const boonsKeepUntil: Slot<number> = slot("luck.boons-keep-until", 0);

/** Boons are an effect with uses. Each is a boosted reroll, unless the GM names another benefit. */
export function grantBoons(play: Play, hero: HeroId, count: number, lasting: number | null, benefit?: string): void {
  const minutes = lasting && lasting + Math.max(0, play.recall(boonsKeepUntil) - play.clock);
  const key = [BOON, benefit, minutes !== null && play.clock + minutes].filter(Boolean).join(":");
  const uses = count + (play.effect(hero, key)?.uses ?? 0);
  const look = benefit
    ? { name: `Boon: ${benefit}`, tags: ["named-boon"] }
    : { name: "Boon", tags: ["boosted-reroll"] };
  beginEffect(play, hero, BOON, { key, uses, minutes, ...look });
}

export function countBoons(world: World, hero: HeroId): number {
  return world.effects(hero).reduce((sum, effect) => sum + (effect.id === BOON ? (effect.uses ?? 0) : 0), 0);
}

/** The boon of this sort that lapses soonest, which is the one to spend. `benefit` is any part of its name. */
export function nextBoon(
  world: World,
  hero: HeroId,
  sort: "boosted-reroll" | "named-boon" = "boosted-reroll",
  benefit: string = "",
): Effect | undefined {
  const end = ({ until }: Effect): number => until ?? Number.MAX_SAFE_INTEGER;
  const boons = world.tagged(hero, sort).filter(({ name }) => folded(name).includes(folded(benefit)));
  const exact = boons.filter(({ name }) => folded(name) === folded(benefit));
  return (exact.length > 0 ? exact : boons).sort((a, b) => end(a) - end(b))[0];
}

/** What a hero has to spend on rerolls. */
export type Rerolls = { readonly luck: number; readonly boons: number };

export const NO_REROLLS: Rerolls = { luck: 0, boons: 0 };

export function rerollsOf(world: World, hero: HeroId): Rerolls {
  const boons = world.tagged(hero, "boosted-reroll").reduce((sum, { uses = 0 }) => sum + uses, 0);
  return { luck: world.hero(hero).luck, boons };
}

export type Payment = "luck" | "boon";

/** Spends the price of one reroll. */
export function pay(play: Play, hero: HeroId, payment: Payment): void {
  const boon = payment === "boon" ? nextBoon(play, hero) : undefined;
  if (boon) useEffect(play, boon);
  else changeLuck(play, hero, -1);
}
