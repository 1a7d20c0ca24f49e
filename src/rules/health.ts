import { announce, clearTimers, damaged, died, type HeroId, type Play } from "../kernel/index.ts";
import { debtsOf, timeDebt } from "./town/debts.ts";
import { LOOSE_ENDS, timeLooseEnd } from "./town/loose-ends.ts";

/** The id of the effect that holds a hero at 0 HP until death saves decide. */
export const DYING_EFFECT = "dying";

/** Heals up to the maximum, and gives the hit points gained. */
export function heal(play: Play, id: HeroId, amount: number): number {
  const { hp, hpMax } = play.hero(id);
  const gained = Math.max(0, Math.min(amount, hpMax - hp));
  if (gained > 0) play.change(id, { hp: hp + gained });
  return gained;
}

interface Health {
  readonly hp: number;
  readonly tempHp: number;
}

/** Health after damage: temporary hit points go first, and it stops at `floor`. */
function afterDamage({ hp, tempHp }: Health, amount: number, floor: number = 0): Health {
  const absorbed = Math.min(tempHp, amount);
  return { tempHp: tempHp - absorbed, hp: Math.max(Math.min(hp, floor), hp - amount + absorbed) };
}

/** Takes damage that resistance has already reduced. From a timer it stops at 1 HP. It never kills by itself. */
export function hurt(play: Play, id: HeroId, amount: number, type: string): void {
  play.change(id, afterDamage(play.hero(id), amount, play.unattended ? 1 : 0));
  if (amount > 0) announce(damaged, play, id, type, amount);
}

/** Asks whether a result that would kill really does. Players see nothing until the GM has answered. */
export function gmLetsDie(play: Play, hero: HeroId, peril: string, mercy: string): boolean {
  const name = play.name(hero);
  const options = [
    { id: "spare", label: `Spare ${name}: ${mercy}` },
    { id: "die", label: `${name} dies`, fatal: true },
  ];
  return play.choose({ key: "fate", hero, secret: true, prompt: `${peril} Does ${name} die?`, options }) === "die";
}

/** Only ever after `gmLetsDie`. */
export function kill(play: Play, hero: HeroId): void {
  for (const { key } of play.effects(hero)) play.record({ type: "effect-ended", hero, key });
  clearTimers(play, (timer) => timer.hero === hero);
  play.change(hero, { dead: true, hp: 0, tempHp: 0 });
  announce(died, play, hero);
}

/** Brings a dead hero back at 1 HP. Death stopped their timers, so their debts and loose ends go back on the clock. */
export function raise(play: Play, hero: HeroId): void {
  play.change(hero, { dead: false, hp: 1 });
  for (const debt of debtsOf(play, hero)) timeDebt(play, debt);
  for (const end of play.all(LOOSE_ENDS)) if (end.hero === hero) timeLooseEnd(play, end);
}
