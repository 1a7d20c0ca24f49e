// Spending luck and boons outside a check.
import { type Boost, type BoostMethod, boost, Refusal } from "../dice/index.ts";
import {
  type Effect,
  type EffectKind,
  type HeroId,
  listOf,
  type Play,
  type RollAsk,
  useEffect,
} from "../kernel/index.ts";
import { rollBoosted } from "./attempts.ts";
import { BOON, countBoons, nextBoon, pay, rerollsOf } from "./luck.ts";

/** Rolls again for a point of luck or, given how a `boon` boosts it, for one of those. `left` is how many remain. */
export function buyReroll(
  play: Play,
  ask: RollAsk & { readonly hero: HeroId },
  boon?: { readonly method: BoostMethod; readonly low: boolean },
): { total: number; left: number; boosted?: Boost } {
  const { hero } = ask;
  const { luck, boons } = rerollsOf(play, hero);
  const lack = boon ? "no boon for a reroll. Revels earn them" : "no luck to spend. Carousing earns it";
  if ((boon ? boons : luck) === 0) throw new Refusal("not-now", `${play.name(hero)} has ${lack}.`);
  const boosted = boon && boost(ask.dice, boon.method, boon.low);
  const total = boosted ? rollBoosted(play, ask, boosted) : play.roll(ask);
  pay(play, hero, boon ? "boon" : "luck");
  return { total, left: boon ? countBoons(play, hero) : play.hero(hero).luck, boosted };
}

/** Spends a boon whose named benefit has these words in it: the one that lapses soonest. */
export function spendBoon(play: Play, hero: HeroId, benefit?: string): Effect {
  const boon = nextBoon(play, hero, "named-boon", benefit);
  if (!boon) {
    const held = play.tagged(hero, "named-boon").map(({ name }) => name);
    const hint = held.length > 0 ? `They hold ${listOf(held)}.` : "A boon with no named benefit buys a reroll.";
    throw new Refusal("not-now", `${play.name(hero)} has no such boon. ${hint}`);
  }
  useEffect(play, boon);
  return boon;
}

export const boonKind: EffectKind = {
  id: BOON,
  name: "Boon",
  givenBy: "grant-boons",
  farewell: (name) => `${name}'s unspent boons from that revel lapse.`,
  /** Several alike offer one action between them. */
  actions(world, { hero, name, key, tags }) {
    if (!tags.includes("named-boon")) {
      const spend = { label: "Spend a boon on a d20 reroll", command: "reroll", input: { hero, boon: true }, hero };
      return nextBoon(world, hero)?.key === key ? [spend] : [];
    }
    const first = world.tagged(hero, "named-boon").find((each) => each.name === name);
    const spend = { label: `Spend ${name}`, command: "spend-boon", input: { hero, benefit: name }, hero };
    return first?.key === key ? [spend] : [];
  },
};
