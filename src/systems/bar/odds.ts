// The odds of a serving and a round. Drinkers do not affect each other, so each is followed alone.
import {
  byKind,
  type Chart,
  chanceOf,
  chartOf,
  companyFor,
  counted,
  defineOdds,
  field,
  type HeroId,
  inWords,
  type Json,
  meanOf,
  percent,
  type Solver,
  type Spread,
  type World,
} from "../../system.ts";
import { noteOnRerolls, WORTH_SAYING } from "../drinking-common/odds.ts";
import { costTo } from "../drinking-common/prices.ts";
import { type Drinker, describePour, type Pour, stepsOf } from "../drinking-common/rules.ts";
import { gameRules } from "./drinks.ts";
import { drinkersAmong, ORDER, pourOf } from "./orders.ts";

/** How many drinks ahead to look for the first risk. */
const HORIZON = 50;

/** `passOut` does not count those who are dying. */
type Risk = "worse" | "passOut" | "dying";

/** Where a serving leaves one hero. */
interface Morrow extends Readonly<Record<Risk, number>> {
  readonly places: Spread<string>;
  /** The chance that it starts or deepens an addiction, where that is played. */
  readonly addiction?: number;
  /** Whether it is sure to do poison damage. */
  readonly hurts?: boolean;
  /** Where the serving has no risk, how many drinks can go down before the first that has. */
  readonly safeDrinks: number;
}

async function countSafeDrinks(drinker: Drinker, solver: Solver): Promise<number> {
  const { start, reserve, key, awake, place, canDrop } = drinker;
  if (!canDrop(start)) return Number.POSITIVE_INFINITY;
  const over = (state: unknown): boolean => !awake(state) || place(state) !== place(start);
  const ends = await solver.follow(
    { start, reserve, key, round: stepsOf({ ...drinker, after: undefined }, 1), over },
    HORIZON,
  );
  const first = ends.findIndex((spread) => chanceOf(spread, over) > 0);
  return first < 0 ? HORIZON : first - 1;
}

function chanceOfAddiction({ after, hooked }: Drinker, ends: Spread<unknown>, solver: Solver): number | undefined {
  if (!after || !hooked) return undefined;
  return meanOf(ends, (state) =>
    chanceOf(
      solver.outcomes((chance) => hooked(after(chance, state, () => true))),
      Boolean,
    ),
  );
}

/** `left` is how many drinks remain of a serving that is already begun. */
async function afterServing(world: World, hero: HeroId, pour: Pour, solver: Solver, left?: number): Promise<Morrow> {
  const { track, drinker: drinkerOf } = gameRules(world);
  const drinker = drinkerOf(world, hero, pour);
  const { start, reserve, key, lift, sip, awake, place, dying = () => false } = drinker;
  const process = {
    start,
    reserve,
    key,
    round: sip,
    opening: left ? undefined : lift,
    over: (state: unknown) => !awake(state),
  };
  const ends = (await solver.follow(process, left ?? pour.drinks)).flat();
  const risky = ends.some(([state]) => !awake(state) || place(state) !== place(start));
  return {
    safeDrinks: risky ? 0 : await countSafeDrinks(drinker, solver),
    places: byKind(
      ends,
      track.map(({ id }) => id),
      place,
    ),
    worse: chanceOf(ends, (state) => place(state) !== place(start)),
    passOut: chanceOf(ends, (state) => !awake(state) && !dying(state)),
    dying: chanceOf(ends, dying),
    addiction: chanceOfAddiction(drinker, ends, solver),
    hurts: drinker.hurts,
  };
}

/** The gravest risk that is worth saying or, with none at all, how far off the first is. */
function phraseOf(risks: Omit<Morrow, "places">, words: Readonly<Record<Risk | "addiction" | "safe", string>>): string {
  const gravest =
    (["dying", "passOut"] as const).find((risk) => risks[risk] >= WORTH_SAYING) ??
    (["worse", "passOut"] as const).find((risk) => risks[risk] > 0);
  if (gravest) return `${inWords(risks[gravest])} ${words[gravest]}`;
  const { safeDrinks, addiction, hurts } = risks;
  const harms = [hurts && "poison damage", addiction && `${inWords(addiction)} ${words.addiction}`].filter(Boolean);
  if (harms.length > 0) return harms.join(", and ");
  if (safeDrinks === Number.POSITIVE_INFINITY) return "no risk, however many";
  return `${safeDrinks === HORIZON ? "at least " : ""}${counted(safeDrinks, "drink")} ${words.safe}`;
}

function chartOfPlaces(world: World, title: string, { places }: Morrow): Chart {
  const { track } = gameRules(world);
  const from = places.findIndex(([, chance]) => chance > 0);
  const to = places.findLastIndex(([, chance]) => chance > 0);
  return chartOf(title, places.slice(from, to + 1), (place) => track.find(({ id }) => id === place)?.label ?? place);
}

function figuresOf({ places, passOut, dying, addiction }: Morrow): { readonly [name: string]: Json } {
  return { outcomes: Object.fromEntries(places), passOut, dying, ...(addiction === undefined ? {} : { addiction }) };
}

function describeRisks({ passOut, dying, addiction, hurts }: Morrow): string {
  return [
    ...(hurts ? ["It is sure to do poison damage."] : []),
    `Passing out: ${percent(passOut)}.`,
    ...(dying > 0 ? [`Dying, with death saves to make: ${percent(dying)}.`] : []),
    ...(addiction ? [`The habit tightening its hold: ${percent(addiction)}.`] : []),
  ].join(" ");
}

function describeCost(world: World, heroes: readonly HeroId[], { drink, drinks }: Pour): string[] {
  const cost = Math.max(...heroes.map((hero) => costTo(world, hero, drink, drinks)));
  return cost > 0 ? [`It costs ${cost} ${world.game.coin}${heroes.length > 1 ? " a head" : ""}.`] : [];
}

export const drinkOdds = defineOdds({
  id: "drink",
  help: "Where a whole serving leaves a hero who drinks on to the end, with the chances of passing out and of dying.",
  examples: ["odds drink Ada ale --serving tankard", "odds drink Bo --abv 60 --serving shot"],
  input: {
    hero: field.hero(),
    ...ORDER,
    left: field.number({ label: "Drinks left", help: "of a serving already begun", min: 1, max: 2560 }).optional(),
  },
  async answer(world, { hero, left, ...order }, solver) {
    const pour = pourOf(world, order);
    companyFor(world, "evening", [hero]);
    const morrow = await afterServing(world, hero, pour, solver, left);
    const phrase = phraseOf(morrow, {
      worse: "to get drunker",
      passOut: "to pass out",
      dying: "to end up dying",
      addiction: "to feed a habit",
      safe: "before any risk",
    });
    const name = world.name(hero);
    return {
      title: left ? `${name} drinks on, with ${counted(left, "drink")} left` : `${name} has ${describePour(pour)}`,
      phrase,
      options: left
        ? [
            { id: "stop", phrase: "no more risk" },
            { id: "drink", phrase },
          ]
        : undefined,
      lines: [
        describeRisks(morrow),
        ...(left ? [] : describeCost(world, [hero], pour)),
        ...noteOnRerolls(world, [hero]),
      ],
      charts: [chartOfPlaces(world, "How drunk it leaves them", morrow)],
      figures: figuresOf(morrow),
    };
  },
});

export const roundOdds = defineOdds({
  id: "round",
  help: "Where a round leaves each of those who would drink it.",
  examples: ["odds round whiskey --serving flask"],
  input: { ...ORDER, heroes: field.heroes() },
  async answer(world, { heroes, ...order }, solver) {
    const pour = pourOf(world, order);
    const drinkers = drinkersAmong(world, heroes);
    const morrows: [name: string, Morrow][] = [];
    for (const hero of drinkers) morrows.push([world.name(hero), await afterServing(world, hero, pour, solver)]);
    const anyone = (risk: Risk | "addiction"): number =>
      1 - morrows.reduce((none, [, morrow]) => none * (1 - (morrow[risk] ?? 0)), 1);
    const safeDrinks = Math.min(...morrows.map(([, morrow]) => morrow.safeDrinks));
    const risks = {
      safeDrinks,
      worse: anyone("worse"),
      passOut: anyone("passOut"),
      dying: anyone("dying"),
      addiction: anyone("addiction"),
      hurts: morrows.some(([, { hurts }]) => hurts),
    };
    return {
      title: `A round of ${describePour(pour)} each`,
      phrase: phraseOf(risks, {
        worse: "that someone gets drunker",
        passOut: "that someone passes out",
        dying: "that someone ends up dying",
        addiction: "that someone feeds a habit",
        safe: "each before any risk",
      }),
      lines: [...describeCost(world, drinkers, pour), ...noteOnRerolls(world, drinkers)],
      charts: morrows.map(([name, morrow]) => chartOfPlaces(world, `${name}. ${describeRisks(morrow)}`, morrow)),
      figures: { drinkers: Object.fromEntries(morrows.map(([name, morrow]) => [name, figuresOf(morrow)])) },
    };
  },
});
