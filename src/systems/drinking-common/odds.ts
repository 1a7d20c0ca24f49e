// What the odds of servings, contests and races share.
import {
  chanceOf,
  chartOf,
  type HeroId,
  inWords,
  NEGLIGIBLE,
  type Odds,
  rerollsOf,
  type Spread,
  type World,
} from "../../system.ts";

const DRAW = "draw";

/** A risk smaller than this is left to the chart, so that a button names what is likely to matter. */
export const WORTH_SAYING = 0.005;

/** The odds keep every failed roll, which is worth saying to those who need not. */
export function noteOnRerolls(world: World, heroes: readonly HeroId[]): string[] {
  const canPay = heroes.map((hero) => rerollsOf(world, hero)).some(({ luck, boons }) => luck + boons > 0);
  return canPay ? ["This counts on no luck or boon being spent."] : [];
}

/** From the states in which a process ended in each round, the chance that it has ended in this way by each. */
export function chancesSoFar<State>(ends: readonly Spread<State>[], holds: (state: State) => boolean): number[] {
  let sum = 0;
  return ends.map((spread) => {
    sum += chanceOf(spread, holds);
    return sum;
  });
}

/** Turns each entrant's chances, round by round, into each round's, entrant by entrant. An entrant's last one stands. */
export function byRound(entrants: readonly (readonly number[])[]): number[][] {
  const rounds = Math.max(0, ...entrants.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) => entrants.map((own) => own[round] ?? own.at(-1) ?? 0));
}

/** For each entrant, the chance that something holds for all the others: for those `ahead` in the order, and `behind`. */
export function forAllOthers(ahead: readonly number[], behind: readonly number[] = ahead): number[] {
  const products = [1];
  for (let place = 1; place < ahead.length; place++) products.push((products.at(-1) ?? 1) * (ahead[place - 1] ?? 1));
  for (let place = behind.length - 1, after = 1; place >= 0; place--) {
    (products[place] as number) *= after;
    after *= behind[place] ?? 1;
  }
  return products;
}

/** `wins` holds each entrant's chance, and whatever is left is a draw. */
export function matchOdds(
  world: World,
  title: string,
  entrants: readonly HeroId[],
  wins: readonly number[],
  drawn: string,
): Odds {
  // What the solver leaves unfollowed is no real chance of winning, or of a draw.
  const real = (chance: number): number => (chance > 2 * NEGLIGIBLE * entrants.length ? chance : 0);
  const winners = entrants.map((hero, index) => ({ hero, name: world.name(hero), chance: real(wins[index] ?? 0) }));
  const draw = real(wins.reduce((left, chance) => left - chance, 1));
  const ranked = winners.toSorted((a, b) => b.chance - a.chance);
  const best = ranked[0]?.chance ?? 0;
  const leaders = ranked.filter(({ chance }) => best - chance < 1e-9).map(({ hero }) => hero);
  const named = leaders.length > 2 ? `the ${leaders.length} favourites` : world.name(...leaders);
  const who = leaders.length === 1 ? `for ${named}` : leaders.length === entrants.length ? "each" : `each for ${named}`;
  return {
    title,
    phrase: best > 0 ? `${inWords(best)} ${who} to win` : "nobody can win",
    lines: noteOnRerolls(world, entrants),
    charts: [chartOf("Who wins", [...ranked.map(({ name, chance }) => [name, chance] as const), [drawn, draw]])],
    figures: {
      // A hero who is called "draw" goes by their id.
      outcomes: Object.fromEntries([
        ...winners.map(({ hero, name, chance }) => [name === DRAW ? hero : name, chance]),
        [DRAW, draw],
      ]),
    },
  };
}
