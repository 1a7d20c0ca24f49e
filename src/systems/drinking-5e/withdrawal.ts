// What an addict goes through between bouts.
import {
  beginEffect,
  clearTimer,
  DAY,
  type EffectKind,
  endEffect,
  type HeroId,
  hurt,
  type Play,
  setTimer,
  slot,
  type TimerKind,
  type World,
} from "../../system.ts";
import { actionsOf, type Bullet, bulletsTo, DRUNK, drawbacksOf, effectOf } from "./levels.ts";
import { combat } from "./settings.ts";

interface Layer extends Bullet {
  /** The level of intoxication that lifts it. */
  readonly liftsAt: number;
  readonly addictionDc: number;
  readonly temptationDc: number;
  /** A day's damage is one hit die over this. */
  readonly divisor: number;
}

/** Casual, moderate and severe. */
const LAYERS: readonly Layer[] = [
  { liftsAt: 4, addictionDc: 2, temptationDc: 1, divisor: 8, modifiers: [{ on: "check", edge: "disadvantage" }] },
  {
    liftsAt: 5,
    addictionDc: 3,
    temptationDc: 1,
    divisor: 4,
    modifiers: ["attack", "save"].map((on) => ({ on, edge: "disadvantage" })),
  },
  { liftsAt: 6, addictionDc: 5, temptationDc: 3, divisor: 2, note: "Cannot concentrate" },
];

/** The layers in force are those from `lifted` up to `depth`. */
export const layersSlot = slot("drinking.withdrawal", { lifted: 0, depth: 0 });

/** The layers that a hero is under, less those that reaching this level would lift. */
function layersOf(world: World, hero: HeroId, level: number = 0): Layer[] {
  const { lifted, depth } = world.recall(layersSlot, hero);
  return LAYERS.slice(lifted, depth).filter(({ liftsAt }) => liftsAt > level);
}

/** What withdrawal adds to one of the two DCs. */
export function withdrawalDc(world: World, hero: HeroId, which: "addictionDc" | "temptationDc"): number {
  return layersOf(world, hero).reduce((sum, layer) => sum + layer[which], 0);
}

function awaitPangs(play: Play, hero: HeroId): void {
  setTimer(play, pangs, { hero, minutes: DAY, label: "Withdrawal bites", effect: withdrawal.id, open: true });
}

export const withdrawal: EffectKind = {
  id: "withdrawal",
  name: "Withdrawal",
  givenBy: "set-addiction",
  began: (play, { hero }) => awaitPangs(play, hero),
  ended: (play, { hero }) => play.remember(layersSlot, null, hero),
};

export const pangs: TimerKind = {
  id: "drinking.pangs",
  fire(play, { hero = "" }) {
    const { name, hitDie } = play.hero(hero);
    const divisor = Math.min(...layersOf(play, hero).map((layer) => layer.divisor));
    const face = play.roll({ key: "pangs", label: "Withdrawal", dice: `1d${hitDie}`, hero });
    const damage = Math.max(1, Math.floor(face / divisor));
    const spent = play.hero(hero).hp <= 1 && play.hero(hero).tempHp === 0;
    hurt(play, hero, damage, "psychic");
    const cost = spent ? "and has no more HP to lose" : `and takes ${damage} psychic damage`;
    play.note(`${name} sweats through a day of withdrawal, ${cost}.`, { hero });
    awaitPangs(play, hero);
  },
};

function setLayers(play: Play, hero: HeroId, lifted: number, depth: number): void {
  play.remember(layersSlot, { lifted, depth }, hero);
  if (lifted < depth) beginEffect(play, hero, withdrawal.id, effectOf(layersOf(play, hero)));
  else endEffect(play, hero, withdrawal.id);
}

/** Puts every layer of an addiction this deep in force. */
export function beginWithdrawal(play: Play, hero: HeroId, depth: number): void {
  if (!play.effect(hero, withdrawal.id)) play.note(`${play.name(hero)} needs a drink: withdrawal sets in.`, { hero });
  setLayers(play, hero, 0, depth);
}

/** Adds the layers of a deeper addiction to a withdrawal that is under way. */
export function deepenWithdrawal(play: Play, hero: HeroId, depth: number): void {
  if (play.effect(hero, withdrawal.id)) setLayers(play, hero, play.recall(layersSlot, hero).lifted, depth);
}

export function liftWithdrawal(play: Play, hero: HeroId, level: number): void {
  const { lifted, depth } = play.recall(layersSlot, hero);
  const now = depth - layersOf(play, hero, level).length;
  if (now > lifted) setLayers(play, hero, now, depth);
}

export function shakesBullets(world: World): Bullet[] {
  return drawbacksOf(bulletsTo(DRUNK, world.setting(combat)));
}

/** The drawbacks of levels 1 to 4, after long enough without a drink. */
export const shakes: EffectKind = {
  id: "shakes",
  name: "The shakes",
  givenBy: "set-addiction",
  actions: (world, { hero }) => actionsOf(world, shakesBullets(world), hero),
};

export function beginShakes(play: Play, hero: HeroId): void {
  beginEffect(play, hero, shakes.id, effectOf(shakesBullets(play)));
}

export const shakesBegin: TimerKind = {
  id: "drinking.shakes",
  fire(play, { hero = "" }) {
    play.note(`${play.name(hero)} has the shakes: every drawback of being drunk, and none of the fun.`, { hero });
    beginShakes(play, hero);
  },
};

export function endShakes(play: Play, hero: HeroId): void {
  endEffect(play, hero, shakes.id);
  clearTimer(play, shakesBegin, hero);
}
