import type { HeroId, Play } from "../kernel/index.ts";
import { roundCoin } from "../kernel/index.ts";
import { owe } from "./town/debts.ts";

/** Changes the purse and says so. A loss is stated in full, and what the purse cannot cover becomes a debt. */
export function changeGold(play: Play, hero: HeroId, amount: number, secret: boolean = false): void {
  const { name, gold } = play.hero(hero);
  const { coin } = play.game;
  const after = roundCoin(gold + amount);
  play.change(hero, { gold: Math.max(0, after) });
  const outcome = after < 0 ? `which is ${-after} ${coin} more than the purse holds` : `and has ${after} ${coin}`;
  play.note(`${name} ${amount < 0 ? "loses" : "gains"} ${Math.abs(roundCoin(amount))} ${coin}, ${outcome}.`, {
    hero,
    secret,
  });
  if (after < 0) owe(play, hero, -after, { quietly: secret });
}

/** XP is added up, in whole points, and never turned into a level. */
export function changeXp(play: Play, hero: HeroId, amount: number, secret: boolean = false): void {
  const xp = Math.max(0, play.hero(hero).xp + amount);
  play.change(hero, { xp });
  play.note(`${play.name(hero)} ${amount < 0 ? "loses" : "gains"} ${Math.abs(amount)} XP, and has ${xp}.`, {
    hero,
    secret,
  });
}
