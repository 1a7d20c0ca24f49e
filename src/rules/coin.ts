import { addTodo, type HeroId, type Play } from "../kernel/index.ts";

/** Changes the purse and says so. A loss is stated in full, and what the purse cannot cover becomes a to-do. */
export function changeGold(play: Play, hero: HeroId, amount: number, secret: boolean = false): void {
  const { name, gold } = play.hero(hero);
  const after = Math.round((gold + amount) * 100) / 100;
  play.change(hero, { gold: Math.max(0, after) });
  const outcome = after < 0 ? `which is ${-after} gp more than the purse holds` : `and has ${after} gp`;
  play.note(`${name} ${amount < 0 ? "loses" : "gains"} ${Math.abs(amount)} gp, ${outcome}.`, { hero, secret });
  if (after < 0) addTodo(play, `${name} is ${-after} gp short. Decide who is owed, and what they do about it.`);
}
