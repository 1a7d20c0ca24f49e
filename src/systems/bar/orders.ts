// Ordering: one serving, or a round of them.
import {
  capitalised,
  companyFor,
  defineCommand,
  defineSetting,
  field,
  type HeroId,
  type Parsed,
  type Play,
  type World,
} from "../../system.ts";
import {
  type Drink,
  drinkField,
  drinkingRules,
  type Pour,
  SERVING_OUNCES,
  type Serving,
} from "../drinking-common/rules.ts";
import { abvField, allDrinks, gameRules } from "./drinks.ts";

export const ounces = defineSetting({
  key: "drinking.ounces",
  field: field.choice({ label: "Ounces to a drink", help: "how many drinks a serving holds", options: ["2", "4"] }),
  initial: "2",
  ruling: "Servings",
});

const SERVINGS = Object.keys(SERVING_OUNCES) as Serving[];

function drinksIn(world: World, serving: Serving): number {
  return Math.ceil(SERVING_OUNCES[serving] / Number(world.setting(ounces)));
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

function serveEach(play: Play, heroes: readonly HeroId[], pour: Pour): void {
  play.each(companyFor(play, "evening", heroes), (hero) => gameRules(play).serve(play, hero, pour));
}

export const drink = defineCommand({
  id: "drink",
  odds: "drink",
  title: "Drink",
  help: "Have one drink, or a whole serving: it goes down until it is empty or the drinker drops. With no drink named, it is an ale.",
  examples: ["drink Ada ale --serving tankard", "drink Bo whiskey --dice 14", "drink Ada --abv 60 --serving shot"],
  who: "player",
  input: { hero: field.hero(), ...ORDER },
  run: (play, { hero, ...order }) => serveEach(play, [hero], pourOf(play, order)),
});

export const round = defineCommand({
  id: "round",
  odds: "round",
  title: "Buy a round",
  help: "Serve the same to everyone in the party who is awake, or to those named.",
  examples: ["round ale", "round whiskey Ada Bo --serving shot"],
  who: "gm",
  input: { ...ORDER, heroes: field.heroes() },
  actsFor: (world, { heroes }) => companyFor(world, "evening", heroes),
  run: (play, { heroes, ...order }) => serveEach(play, companyFor(play, "evening", heroes), pourOf(play, order)),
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
  run: (play, { hero, to }) => gameRules(play).put(play, hero, to),
});
