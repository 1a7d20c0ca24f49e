// A hero's bout of drinking: their level and DC, the effect that shows them, and sobering up.
import {
  beginEffect,
  capitalised,
  clearTimer,
  counted,
  DYING_EFFECT,
  type EffectKind,
  endEffect,
  findTimer,
  type HeroId,
  HOUR,
  type Play,
  setTimer,
  slot,
  type TimerKind,
  type World,
} from "../../system.ts";
import { depthOf, restartDrySpell } from "./habit.ts";
import { actionsOf, BULLETS, type Bullet, bulletsTo, DYING, describeLevel, drawbacksOf, effectOf } from "./levels.ts";
import { combat, oneEffect } from "./settings.ts";
import { beginWithdrawal, liftWithdrawal } from "./withdrawal.ts";

export const FIRST_DC = 8;

interface Bout {
  readonly level: number;
  readonly dc: number;
  /** Whether the bout's first save has been made. */
  readonly saving: boolean;
  /** That of the last drink. */
  readonly liverValue: number;
  /** With one effect a level, the bullet that each level gave. */
  readonly picks: readonly number[];
  /** From level 7 until waking, no level gives its benefits. */
  readonly numb: boolean;
}

export const boutSlot = slot<Bout>("drinking.bout", {
  level: 0,
  dc: FIRST_DC,
  saving: false,
  liverValue: 1,
  picks: [],
  numb: false,
});

export function boutOf(world: World, hero: HeroId): Bout {
  return world.recall(boutSlot, hero);
}

export function changeBout(play: Play, hero: HeroId, to: Partial<Bout>): void {
  play.remember(boutSlot, { ...boutOf(play, hero), ...to }, hero);
}

export function toleranceOf(world: World, hero: HeroId): number {
  return 10 + world.modifier(hero, "con");
}

export function bulletsOf(world: World, hero: HeroId): Bullet[] {
  const { level, picks, numb } = boutOf(world, hero);
  const bullets = bulletsTo(level, world.setting(combat), picks);
  return numb ? drawbacksOf(bullets) : bullets;
}

/** One effect holds every level's bullets. However it ends, the hero is at level 0, and not dying of drink. */
export const intoxicated: EffectKind = {
  id: "intoxicated",
  name: "Intoxicated",
  tags: ["ailment"],
  givenBy: "set-drunk",
  farewell: (name) => `${name} is sober.`,
  ended(play, { hero }) {
    const poisoned = boutOf(play, hero).level === DYING && play.effect(hero, DYING_EFFECT);
    changeBout(play, hero, { level: 0, picks: [], numb: false });
    if (!poisoned) return;
    play.note(`${play.name(hero)} is out of danger.`, { hero });
    endEffect(play, hero, DYING_EFFECT);
  },
  actions: (world, { hero }) => actionsOf(world, bulletsOf(world, hero), hero),
};

/** Keeps the bullets of the levels still held, and rolls for those newly entered. */
function pickBullets(play: Play, hero: HeroId, level: number): number[] {
  if (!play.setting(oneEffect)) return [];
  const { picks } = boutOf(play, hero);
  return BULLETS.slice(0, level).map(
    ({ length }, below) =>
      picks[below] ??
      play.roll({ key: "effect", label: `The effect of level ${below + 1}`, dice: `1d${length}`, hero }),
  );
}

export function setLevel(play: Play, hero: HeroId, level: number): void {
  if (level === 0) {
    endEffect(play, hero, intoxicated.id);
    return;
  }
  const numb = level === DYING || (boutOf(play, hero).numb && !play.conscious(hero));
  changeBout(play, hero, { level, numb, picks: pickBullets(play, hero, level) });
  const name = level === DYING ? "Alcohol poisoning (level 7)" : capitalised(describeLevel(level));
  beginEffect(play, hero, intoxicated.id, { name, ...effectOf(bulletsOf(play, hero)) });
  liftWithdrawal(play, hero, level);
}

/** Where no serving is being told, does what may roll for the effects of levels, and gives those dice a line. */
export function tellingPicks(play: Play, hero: HeroId, change: () => void): void {
  const held = boutOf(play, hero).picks.length;
  change();
  const rolled = boutOf(play, hero).picks.length - held;
  if (rolled > 0)
    play.note(
      `The dice pick what ${counted(rolled, "level")} of drink ${rolled > 1 ? "do" : "does"} to ${play.name(hero)}.`,
      { hero },
    );
}

/** Brings the effect into line with the settings, and with whether the hero has woken. */
export function restateLevel(play: Play, hero: HeroId): void {
  tellingPicks(play, hero, () => setLevel(play, hero, boutOf(play, hero).level));
}

function awaitSobering(play: Play, hero: HeroId): void {
  const label = boutOf(play, hero).level > 1 ? "One level more sober" : "The drink wears off";
  setTimer(play, sobering, { hero, minutes: HOUR, label, open: true });
}

/** Counts the hours to sobriety, and an addict's dry days, from now. */
export function noteLastDrink(play: Play, hero: HeroId): void {
  awaitSobering(play, hero);
  restartDrySpell(play, hero);
}

export function inBout(world: World, hero: HeroId): boolean {
  return findTimer(world, sobering, hero) !== undefined;
}

export function endBout(play: Play, hero: HeroId): void {
  setLevel(play, hero, 0);
  clearTimer(play, sobering, hero);
  play.remember(boutSlot, null, hero);
  const depth = depthOf(play, hero);
  if (depth > 0) beginWithdrawal(play, hero, depth);
}

export const sobering: TimerKind = {
  id: "drinking.sobering",
  fire(play, { hero = "" }) {
    const { level } = boutOf(play, hero);
    if (level > 0 && play.conscious(hero))
      play.note(`${play.name(hero)} is ${level > 1 ? "down to " : ""}${describeLevel(level - 1)}.`, { hero });
    if (level <= 1) endBout(play, hero);
    else {
      setLevel(play, hero, level - 1);
      awaitSobering(play, hero);
    }
  },
};
