// Ordering: one serving, or a round of them.
import {
  capitalised,
  companyFor,
  defineCommand,
  field,
  goingOf,
  type HeroId,
  listOf,
  type Parsed,
  type Play,
  Refusal,
  type World,
} from "../../system.ts";
import { isIn, matchNow } from "../drinking-common/match.ts";
import { charge } from "../drinking-common/prices.ts";
import {
  AT_THE_BAR,
  type Drink,
  drinkField,
  drinkingRules,
  type Pour,
  SERVING_OUNCES,
  type Serving,
} from "../drinking-common/rules.ts";
import { abvField, allDrinks, gameRules } from "./drinks.ts";

const SERVINGS = Object.keys(SERVING_OUNCES) as Serving[];

function drinksIn(world: World, serving: Serving): number {
  return Math.ceil(SERVING_OUNCES[serving] / gameRules(world).ouncesToADrink(world));
}

function labelOf(world: World, serving: Serving): string {
  if (serving === "double") return "One drink";
  const drinks = drinksIn(world, serving);
  return `${capitalised(serving)}${drinks > 1 ? ` (${drinks} drinks)` : ""}`;
}

/** The fields that say what is poured. */
export const ORDER = {
  drink: drinkField(true).optional(),
  abv: abvField.optional(),
  serving: field
    .choice({
      label: "Serving",
      help: SERVINGS.join(", "),
      options: (world) => SERVINGS.map((id) => ({ id, label: labelOf(world, id) })),
    })
    .or("double"),
};

/** With neither a drink nor a strength, it is the first on the list. */
export function pourOf(world: World, { drink: named, abv, serving }: Parsed<typeof ORDER>): Pour {
  const listed = named ?? (abv === undefined ? allDrinks(world)[0] : undefined);
  const drink: Drink = listed
    ? { ...listed, abv: abv ?? listed.abv }
    : { id: "brew", name: `${abv}% brew`, abv: abv ?? 0 };
  return { drink, serving, drinks: drinksIn(world, serving) };
}

/** What finishes a sentence that begins with the hero's name, if the bar will not pour for them now. */
export function whyNotServed(world: World, hero: HeroId): string | undefined {
  const going = goingOf(world, hero, "evening");
  if (going.goes === "never") return going.why;
  const match = matchNow(world);
  return match && isIn(world, match, hero) ? `is in the middle of a ${match.kind}` : undefined;
}

/** Of those named, or else of those who go unasked, the ones who can be served. Refuses if that is nobody. */
export function drinkersAmong(world: World, named: readonly HeroId[]): HeroId[] {
  const asked = named.length > 0 ? named : companyFor(world, "evening", named);
  const drinkers = asked.filter((hero) => !whyNotServed(world, hero));
  if (drinkers.length > 0) return drinkers;
  const reasons = asked.slice(0, 4).map((hero) => `${world.name(hero)} ${whyNotServed(world, hero)}`);
  throw new Refusal("not-now", `${listOf(reasons)}. The drink will have to wait.`);
}

/** Each drinker pays their own, unless there is a `host`. */
function serveEach(play: Play, named: readonly HeroId[], pour: Pour, host?: HeroId): void {
  const drinkers = drinkersAmong(play, named);
  play.sit(AT_THE_BAR);
  for (const hero of named) {
    if (!drinkers.includes(hero))
      play.note(`${play.name(hero)} ${whyNotServed(play, hero)}, and misses this one.`, { hero });
  }
  if (host) charge(play, host, pour.drink, pour.drinks * drinkers.length);
  play.each(drinkers, (hero) => {
    if (!host) charge(play, hero, pour.drink, pour.drinks);
    gameRules(play).serve(play, hero, pour);
  });
}

export const drink = defineCommand({
  id: "drink",
  odds: "drink",
  title: "Drink",
  help: "Have one drink, or a whole serving: it goes down until it is empty or the drinker drops. With no drink named, it is an ale.",
  examples: ["drink Ada ale --serving tankard", "drink Bo whiskey --dice 14", "drink Ada --abv 60 --serving shot"],
  who: "player",
  suits: (world, hero) => !whyNotServed(world, hero),
  input: { hero: field.hero(), ...ORDER },
  run: (play, { hero, ...order }) => serveEach(play, [hero], pourOf(play, order)),
});

export const round = defineCommand({
  id: "round",
  odds: "round",
  title: "Buy a round",
  help: "Serve the same to the party, or to those named. Anyone who cannot drink just now misses it, and hirelings drink only when named.",
  examples: ["round ale", "round whiskey Ada Bo --serving shot"],
  who: "gm",
  input: {
    ...ORDER,
    heroes: field.heroes(),
    payer: field.hero({ label: "Who pays", help: "by default, each their own", positional: false }).optional(),
  },
  actsFor: (world, { heroes }) => drinkersAmong(world, heroes),
  run: (play, { heroes, payer, ...order }) => serveEach(play, heroes, pourOf(play, order), payer),
});

export const setDrunk = defineCommand({
  id: "set-drunk",
  title: "Set how drunk",
  help: "Put anyone at a level of intoxication (0 to 7) or, in 4e, at a stage, with no roll.",
  examples: ["set-drunk Ada 4", "set-drunk Bo sober", "set-drunk Ada hammered"],
  who: "gm",
  input: {
    hero: field.hero(),
    to: field.choice({
      label: "Level or stage",
      positional: true,
      options: (world) => drinkingRules.all(world)[0]?.track ?? [],
    }),
  },
  run(play, { hero, to }) {
    play.sit(AT_THE_BAR);
    gameRules(play).put(play, hero, to);
  },
});
