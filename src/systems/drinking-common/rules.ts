// Where the bar meets a game's drinking rules: what is poured, and what the rules must be able to do with it.
import {
  defineHook,
  type Field,
  field,
  type HeroId,
  type Hook,
  type Modifier,
  type Option,
  type Play,
  type Step,
  type World,
} from "../../system.ts";

/** The title of a sitting at the bar, which lasts until the clock moves. */
export const AT_THE_BAR = "At the bar";

/** One line of a 4e drink. */
export type DrinkLine = { readonly modifiers?: readonly Modifier[]; readonly notes?: readonly string[] };

export type Drink = {
  readonly id: string;
  /** As it reads in the middle of a sentence. */
  readonly name: string;
  /** In whole percent. */
  readonly abv: number;
  /** In gold, for one drink. With none, it is free. */
  readonly price?: number;
  /** What its 4e attack adds to the drinker's level. With none, its ABV decides. */
  readonly attack?: number;
  /** On a hit, once for the kind. */
  readonly hit?: DrinkLine;
  /** For every drink, and it stacks. */
  readonly effect?: DrinkLine;
  /** If this drink brought the stage. */
  readonly extra?: DrinkLine & { readonly stage: string };
};

/** Anything weaker does nothing. */
export const WEAKEST_ABV = 4;

export const SERVING_OUNCES = {
  shot: 1,
  double: 2,
  vial: 4,
  flask: 8,
  tankard: 16,
  bottle: 24,
  waterskin: 64,
  jug: 128,
  barrel: 5120,
} as const;

export type Serving = keyof typeof SERVING_OUNCES;

/** One serving, as it reaches the table. */
export type Pour = {
  readonly drink: Drink;
  readonly serving: Serving;
  /** How many drinks it holds. */
  readonly drinks: number;
  /** Who rolls the drink's attack, in an opposed contest. */
  readonly rival?: HeroId;
  /** Whether the drinker is never asked to put it down. */
  readonly toTheEnd?: boolean;
};

export function single(drink: Drink): Pour {
  return { drink, serving: "double", drinks: 1 };
}

/** "an ale", "a tankard of ale". */
export function describePour({ drink: { name }, serving }: Pour): string {
  if (serving !== "double") return `a ${serving} of ${name}`;
  return `${/^([aeiou]|8|1[18]\D)/i.test(name) ? "an" : "a"} ${name}`;
}

/**
 * One hero before one pour, as the odds follow them. A serving is `lift`, the steps of `sip` for each of its drinks,
 * and `after`. `lift` and `sip` leave the state of someone who has dropped as it is.
 */
export interface Drinker<State = unknown> {
  readonly start: State;
  /** The hit points that the steps may drain. */
  readonly reserve?: number;
  readonly lift?: Step<State>;
  readonly sip: readonly Step<State>[];
  readonly after?: Step<State>;
  /** All that bears on later drinks. */
  key(state: State): string;
  awake(state: State): boolean;
  dying?(state: State): boolean;
  /** Whether the next serving costs hit points, whatever the dice. */
  readonly hurts?: boolean;
  /** Whether `after` has deepened an addiction. */
  hooked?(state: State): boolean;
  /** Whether enough of this drink could ever put them under. */
  canDrop(state: State): boolean;
  /** The id of their place on the track. */
  place(state: State): string;
}

/** The steps of a serving that is so many drinks. */
export function stepsOf({ lift, sip, after }: Drinker, drinks: number): readonly Step<unknown>[] {
  return [lift ?? [], ...Array.from({ length: drinks }, () => sip), after ?? []].flat();
}

/** For a check where it never matters by how much it is missed. */
export function anyMiss(): string {
  return "miss";
}

/** For a drinker's key: what is left of the effects that rolls use up. */
export function usesLeft(world: World, hero: HeroId): string {
  return world.effects(hero).reduce((left, { key, uses }) => (uses ? `${left} ${key} ${uses}` : left), "");
}

/** A place on a game's track, for a tankard that fills. */
export type Gauge = {
  readonly name: string;
  /** From 0, which is sober, to `steps`. */
  readonly step: number;
  readonly steps: number;
};

export interface DrinkingRules {
  /** The levels or stages, from sober down. */
  readonly track: readonly Option[];
  /** Whether drinks attack, so that a rival can roll for them. */
  readonly attacks: boolean;
  /** The value on a sheet that stands up to a drink. */
  readonly against: string;
  /** The game's own values for a barfly of this level and Constitution modifier. */
  barflyStats?(level: number, modifier: number): Readonly<Record<string, number>>;
  /** How drinking on and on can kill, where it can. */
  readonly peril?: string;
  ouncesToADrink(world: World): number;
  gauge(world: World, hero: HeroId): Gauge;
  drinker(world: World, hero: HeroId, pour: Pour): Drinker;
  /** Plays the drinker's steps for a whole serving, records what they did, and tells it in one sentence. */
  serve(play: Play, hero: HeroId, pour: Pour): void;
  /** Puts a hero at the place with this id, on the GM's word. */
  put(play: Play, hero: HeroId, place: string): void;
}

export const drinkingRules: Hook<DrinkingRules> = defineHook("drinking-rules");

/** Every drink that can be ordered. The bar keeps the list. */
export const drinkList: Hook<(world: World) => readonly Drink[]> = defineHook("drink-list");

export function drinksOnSale(world: World): Drink[] {
  return drinkList.all(world).flatMap((list) => list(world));
}

/** The data of a drink's option, for the shelf. */
export type Bottled = {
  readonly name: string;
  /** "5%, 2 gp". */
  readonly terms: string;
  /** Whether it attacks, so that a rival can roll for it. */
  readonly attacks: boolean;
  /** The value on a sheet that stands up to it. */
  readonly against: string;
};

function drinkOptions(world: World): Option[] {
  const { attacks = false, against = "con" } = drinkingRules.all(world)[0] ?? {};
  return drinksOnSale(world).map(({ id, name, abv, price }) => {
    const terms = `${abv}%${price ? `, ${price} ${world.game.coin}` : ""}`;
    const data: Bottled = { name, terms, attacks, against };
    return { id, label: `${name} (${terms})`, data };
  });
}

/** A drink from the list. */
export function drinkField(positional: boolean): Field<string, Drink> {
  return field
    .choice({ label: "Drink", positional, options: drinkOptions })
    .map((id, world) => drinksOnSale(world).find((drink) => drink.id === id) as Drink);
}

/** With more drinks than this left in a serving, rolls that can change nothing are not made. */
export const MOST_IDLE_ROLLS = 12;

const MOST_DETAIL = 40;

/** The arithmetic of a serving: its start and its end, where there is too much to read. */
export function shortened(detail: readonly string[]): readonly string[] {
  if (detail.length <= MOST_DETAIL) return detail;
  const half = MOST_DETAIL / 2;
  return [...detail.slice(0, half), `… and ${detail.length - MOST_DETAIL} more lines …`, ...detail.slice(-half)];
}

/** "Ada has a tankard of ale", or "Ada gets 3 drinks into a tankard of ale". */
export function describeServing(name: string, pour: Pour, taken: number): string {
  if (pour.drinks === 1 || taken === pour.drinks) return `${name} has ${describePour(pour)}`;
  if (taken === 0) return `${name} barely tastes ${describePour(pour)}`;
  return `${name} gets ${taken === 1 ? "one drink" : `${taken} drinks`} into ${describePour(pour)}`;
}
