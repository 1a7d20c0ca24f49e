import { addTodo, type HeroId, type Play } from "../kernel/index.ts";

/** Changes the purse and says so. A loss is stated in full, and what the purse cannot cover becomes a to-do. */
export function changeGold(play: Play, hero: HeroId, amount: number, secret: boolean = false): void {
  const { name, gold } = play.hero(hero);
  const { coin } = play.game;
  const after = Math.round((gold + amount) * 100) / 100;
  play.change(hero, { gold: Math.max(0, after) });
  const outcome = after < 0 ? `which is ${-after} ${coin} more than the purse holds` : `and has ${after} ${coin}`;
  play.note(`${name} ${amount < 0 ? "loses" : "gains"} ${Math.abs(amount)} ${coin}, ${outcome}.`, { hero, secret });
  if (after < 0) addTodo(play, `${name} is ${-after} ${coin} short. Decide who is owed, and what they do about it.`);
}
