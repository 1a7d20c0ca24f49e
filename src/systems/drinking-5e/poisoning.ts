// Level 7, and what it costs a survivor.
import {
  beginEffect,
  type EffectKind,
  endEffect,
  gmLetsDie,
  type HeroId,
  kill,
  type Play,
  setTimer,
  type TimerKind,
  WEEK,
  type World,
} from "../../system.ts";
import { boutOf, endBout, noteLastDrink, setLevel, tellingPicks } from "./bout.ts";
import { DYING, describeLevel, LEGLESS } from "./levels.ts";
import { blackout, passOut, tellHoursOut } from "./passing-out.ts";
import { liverDamage } from "./settings.ts";

/** The lowest Constitution that a liver can live on. */
const LEAST_CON = 2;

export function collapse(play: Play, hero: HeroId): void {
  setLevel(play, hero, DYING);
  beginEffect(play, hero, "dying");
  endEffect(play, hero, blackout.id);
}

/** On the GM's word, with no roll and no cost. */
export function putAtLevel(play: Play, hero: HeroId, level: number): void {
  const wasDying = boutOf(play, hero).level === DYING;
  play.note(`${play.name(hero)} is ${describeLevel(level)}.`, { hero });
  tellingPicks(play, hero, () => (level === DYING ? collapse(play, hero) : setLevel(play, hero, level)));
  if (level > 0) noteLastDrink(play, hero);
  else endBout(play, hero);
  if (wasDying && level < DYING) endEffect(play, hero, "dying");
}

export const lostCon: EffectKind = {
  id: "lost-con",
  name: "Lost Constitution",
  tags: ["ailment"],
  givenBy: "edit",
  farewell: (name) => `${name}'s Constitution is whole again.`,
};

function conLost(world: World, hero: HeroId): number {
  return -(world.effect(hero, lostCon.id)?.modifiers[0]?.bonus ?? 0);
}

function setConLost(play: Play, hero: HeroId, points: number): void {
  if (points === 0) {
    endEffect(play, hero, lostCon.id);
    return;
  }
  const weeks = play.roll({ key: "con-weeks", label: "Weeks until a point of Con returns", dice: "1d4", hero });
  beginEffect(play, hero, lostCon.id, { modifiers: [{ on: "con-score", bonus: -points }] });
  setTimer(play, conReturns, { hero, minutes: weeks * WEEK, label: "1 Con returns", effect: lostCon.id, open: true });
}

export const conReturns: TimerKind = {
  id: "drinking.con-returns",
  fire(play, { hero = "" }) {
    setConLost(play, hero, Math.max(0, conLost(play, hero) - 1));
    play.note(`${play.name(hero)} regains a point of Constitution.`, { hero });
  },
};

export function survive(play: Play, hero: HeroId): void {
  const { level, liverValue } = boutOf(play, hero);
  if (level !== DYING) return;
  const name = play.name(hero);
  const hours = passOut(play, hero);
  setLevel(play, hero, LEGLESS);
  tellHoursOut(play, hero, hours);
  if (play.setting(liverDamage)) return;

  const con = play.score(hero, "con");
  const peril = `${name}'s liver fails: losing ${liverValue} would leave a Constitution of ${Math.max(0, con - liverValue)}.`;
  if (con - liverValue < LEAST_CON && gmLetsDie(play, hero, peril, `it stops at ${LEAST_CON}`)) {
    play.say(`But it was one too many for the liver. ${name} is dead.`, { hero });
    kill(play, hero);
    return;
  }
  const loss = Math.min(liverValue, con - LEAST_CON);
  if (loss <= 0) return;
  setConLost(play, hero, conLost(play, hero) + loss);
  play.say(`${name} loses ${loss} Constitution, which will take weeks to return.`, { hero });
}
