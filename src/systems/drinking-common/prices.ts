// What drink costs, where the GM has given it a price.
import { changeGold, type HeroId, type Play, roundCoin, type World } from "../../system.ts";
import type { Drink } from "./rules.ts";

/** What so many drinks cost this hero. Someone from outside the party has a slate of their own. */
export function costTo(world: World, hero: HeroId, { price = 0 }: Drink, drinks: number): number {
  return world.hero(hero).guest ? 0 : roundCoin(price * drinks);
}

export function charge(play: Play, hero: HeroId, drink: Drink, drinks: number): void {
  const cost = costTo(play, hero, drink, drinks);
  if (cost > 0) changeGold(play, hero, -cost);
}
