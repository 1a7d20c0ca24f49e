// What drink costs, where the GM has given it a price.
import { changeGold, type HeroId, type Play, type World } from "../../system.ts";
import type { Drink } from "./rules.ts";

/** What so many drinks cost this hero. Someone from outside the party has a slate of their own. */
export function costTo(world: World, hero: HeroId, { price = 0 }: Drink, drinks: number): number {
  return world.hero(hero).guest ? 0 : Math.round(price * drinks * 100) / 100;
}

export function charge(play: Play, hero: HeroId, drink: Drink, drinks: number): void {
  const cost = costTo(play, hero, drink, drinks);
  if (cost > 0) changeGold(play, hero, -cost);
}
