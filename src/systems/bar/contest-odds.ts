// The odds of a contest. Drinkers do not affect each other, so each is followed alone.
import { chartOf, defineOdds, field, inWords, percent } from "../../system.ts";
import { stillIn } from "../drinking-common/match.ts";
import { byRound, chancesSoFar, forAllOthers, matchOdds, WORTH_SAYING } from "../drinking-common/odds.ts";
import { stepsOf } from "../drinking-common/rules.ts";
import { contest, contestants, contestNow, describeFare, MOST_ROUNDS, pourIn } from "./contest.ts";
import { gameRules } from "./drinks.ts";

/** For each round, each entrant's chance that something has happened by its end, were they to drink on alone. */
type Course = readonly (readonly number[])[];

/** A hero wins in the round in which the last of the others drops, by being awake at its end. */
function chancesToWin(dropped: Course): number[] {
  let wins: number[] = [];
  let aloneBefore: number[] = [];
  for (const down of dropped) {
    const alone = forAllOthers(down);
    wins = down.map((out, at) => (wins[at] ?? 0) + ((alone[at] ?? 0) - (aloneBefore[at] ?? 0)) * (1 - out));
    aloneBefore = alone;
  }
  return wins;
}

/** Each entrant's chance to collapse only in a round that is never drunk, because all the others are `out` before it. */
function sparedByWinning(dying: Course, out: Course): number[] {
  let spared: number[] = [];
  for (const [round, now] of dying.slice(1).entries()) {
    const alone = forAllOthers(out[round] ?? []);
    spared = now.map((by, at) => (spared[at] ?? 0) + (by - (dying[round]?.[at] ?? 0)) * (alone[at] ?? 0));
  }
  return spared;
}

function chancesOfDying(dropped: Course, dying: Course): { each: number[]; anyone: number } {
  const inTheEnd = dying.at(-1) ?? [];
  const spared = sparedByWinning(dying, dropped);
  const passedOut = dropped.map((down, round) => down.map((by, at) => by - (dying[round]?.[at] ?? 0)));
  const nobody = sparedByWinning(dying, passedOut).reduce(
    (sum, chance) => sum + chance,
    inTheEnd.reduce((none, chance) => none * (1 - chance), 1),
  );
  return {
    each: inTheEnd.map((chance, at) => Math.max(0, chance - (spared[at] ?? 0))),
    anyone: Math.max(0, 1 - nobody),
  };
}

export const contestOdds = defineOdds({
  id: "contest",
  help: "Who wins a drinking contest, and who may end up dying. With no names, drink or serving, the one under way.",
  examples: ["odds contest Ada Bo --drink whiskey"],
  input: { heroes: field.heroes(), drink: contest.input.drink.optional(), serving: contest.input.serving.optional() },
  async answer(world, { heroes, drink: named, serving }, solver) {
    const underWay = heroes.length === 0 && !named && !serving ? contestNow(world) : undefined;
    const pour = pourIn(world, underWay ?? { drink: named ?? contest.input.drink.read(undefined, world), serving });
    const entrants = underWay ? stillIn(world, underWay) : contestants(world, heroes, pour);
    const rounds = MOST_ROUNDS - (underWay?.rounds ?? 0);
    const droppedBy: number[][] = [];
    const dyingBy: number[][] = [];
    for (const hero of entrants) {
      const drinker = gameRules(world).drinker(world, hero, pour);
      const { start, reserve, key, awake, canDrop, dying = () => false } = drinker;
      const over = (state: unknown): boolean => !awake(state) || !canDrop(state);
      const ends = await solver.follow({ start, reserve, key, round: stepsOf(drinker, pour.drinks), over }, rounds);
      droppedBy.push(chancesSoFar(ends, (state) => !awake(state)));
      dyingBy.push(chancesSoFar(ends, dying));
    }
    const dropped = byRound(droppedBy);
    const odds = matchOdds(world, `A contest over ${describeFare(pour)}`, entrants, chancesToWin(dropped), "A draw");
    const { each, anyone } = chancesOfDying(dropped, byRound(dyingBy));
    const figures = { ...odds.figures, dying: anyone };
    if (anyone < WORTH_SAYING) return { ...odds, figures };
    const risks = entrants.map((hero, at) => [world.name(hero), each[at] ?? 0] as const);
    return {
      title: odds.title,
      phrase: `${odds.phrase}; ${inWords(anyone)} that someone ends up dying`,
      lines: [`If nobody concedes, someone has death saves to make ${percent(anyone)} of the time.`, ...odds.lines],
      charts: [...odds.charts, chartOf("Who ends up dying", risks)],
      figures,
    };
  },
});
