// How deep an addiction runs, and the way out of it.
import {
  beginEffect,
  counted,
  DAY,
  type EffectKind,
  endEffect,
  type HeroId,
  MONTH,
  type Play,
  setTimer,
  slot,
  type TimerKind,
  type World,
} from "../../system.ts";
import { addiction } from "./settings.ts";
import { deepenWithdrawal, endShakes, shakesBegin, withdrawal } from "./withdrawal.ts";

export const DEPTHS = ["none", "casual", "moderate", "severe"] as const;
export const SEVERE = 3;

/** By depth: the dry days that cure it, and those after which the shakes set in. */
const DRY_DAYS: readonly { readonly cure: number; readonly shakes?: number }[] = [
  { cure: 0 },
  { cure: 7 },
  { cure: 14, shakes: 7 },
  { cure: 30, shakes: 2 },
];

interface Habit {
  /** An index of `DEPTHS`. */
  readonly depth: number;
  /** Whether they have ever been addicted. */
  readonly ever: boolean;
  /** No d8 is rolled before this minute. */
  readonly safeUntil: number;
}

export const habitSlot = slot<Habit>("drinking.habit", { depth: 0, ever: false, safeUntil: 0 });

export function depthOf(world: World, hero: HeroId): number {
  return world.recall(habitSlot, hero).depth;
}

export function addictionOf(world: World, hero: HeroId): string {
  return world.effect(hero, recovering.id) ? "recovering" : (DEPTHS[depthOf(world, hero)] ?? "none");
}

export function changeHabit(play: Play, hero: HeroId, to: Partial<Habit>): void {
  play.remember(habitSlot, { ...play.recall(habitSlot, hero), ...to }, hero);
}

const temptable: EffectKind["actions"] = (world, { hero }) =>
  world.conscious(hero) ? [{ label: "Temptation", command: "tempt", input: { hero }, hero }] : [];

export const recovering: EffectKind = {
  id: "recovering",
  name: "Recovering addict",
  givenBy: "set-addiction",
  notes: ["Drink within reach takes a DC 12 Wisdom save"],
  farewell: (name) => `${name} has seen the recovery out, and can walk past a tavern.`,
  actions: temptable,
};

/** After a failed save against temptation. */
export const craving: EffectKind = {
  id: "craving",
  name: "Craving",
  notes: ["Is after a drink, and saves again after each long rest"],
};

export function beginRecovery(play: Play, hero: HeroId): void {
  const months = play.roll({ key: "recovery", label: "Months of recovery", dice: "3d4", hero });
  changeHabit(play, hero, { ever: true });
  beginEffect(play, hero, recovering.id, { minutes: months * MONTH });
  play.say(`${play.name(hero)} is free of the drink, and will be recovering for ${counted(months, "month")}.`, {
    hero,
  });
}

/** However it ends, the addict is recovering, unless the habit was struck out first. */
export const addicted: EffectKind = {
  id: "addicted",
  name: "Addiction",
  tags: ["ailment"],
  givenBy: "set-addiction",
  actions: temptable,
  ended(play, { hero }) {
    endShakes(play, hero);
    for (const { id } of [withdrawal, craving]) endEffect(play, hero, id);
    if (depthOf(play, hero) === 0) return;
    changeHabit(play, hero, { depth: 0 });
    beginRecovery(play, hero);
  },
};

export const driedOut: TimerKind = {
  id: "drinking.dried-out",
  fire: (play, { hero = "" }) => endEffect(play, hero, addicted.id),
};

/** Counts the dry days from now. */
export function restartDrySpell(play: Play, hero: HeroId): void {
  if (!play.setting(addiction)) return;
  endShakes(play, hero);
  endEffect(play, hero, craving.id);
  const { cure = 0, shakes } = DRY_DAYS[depthOf(play, hero)] ?? {};
  const timer = { hero, effect: addicted.id, open: true };
  if (cure) setTimer(play, driedOut, { ...timer, minutes: cure * DAY, label: "Free of the addiction, if dry" });
  if (shakes) setTimer(play, shakesBegin, { ...timer, minutes: shakes * DAY, label: "The shakes, if dry" });
}

/** `depth` is at least 1. */
export function setDepth(play: Play, hero: HeroId, depth: number): void {
  endEffect(play, hero, recovering.id);
  changeHabit(play, hero, { depth, ever: true });
  beginEffect(play, hero, addicted.id, { name: `Addiction (${DEPTHS[depth]})` });
  deepenWithdrawal(play, hero, depth);
  restartDrySpell(play, hero);
}

/** As if there had never been one. */
export function strikeOutHabit(play: Play, hero: HeroId): void {
  play.remember(habitSlot, null, hero);
  for (const { id } of [addicted, recovering, craving]) endEffect(play, hero, id);
}
