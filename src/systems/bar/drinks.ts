// The drink list: ours, and the GM's additions.
import {
  capitalised,
  defineCommand,
  describeModifiers,
  type Field,
  field,
  folded,
  type Play,
  quote,
  Refusal,
  readModifier,
  roundCoin,
  slot,
  type World,
} from "../../system.ts";
import { type Drink, type DrinkingRules, type DrinkLine, drinkField, drinkingRules } from "../drinking-common/rules.ts";

const MOST_DRINKS = 100;

function less(amount: number, ...targets: readonly string[]): DrinkLine {
  return { modifiers: targets.map((on) => ({ on, bonus: -amount })) };
}

export const HOUSE_DRINKS: readonly Drink[] = [
  {
    id: "ale",
    name: "ale",
    abv: 5,
    attack: 2,
    hit: less(1, "reflex"),
    extra: { stage: "hammered", ...less(5, "stealth") },
  },
  {
    id: "wine",
    name: "wine",
    abv: 12,
    attack: 3,
    hit: less(1, "will"),
    extra: { stage: "drunk", modifiers: [{ on: "diplomacy", bonus: 2 }] },
  },
  {
    id: "mead",
    name: "mead",
    abv: 14,
    attack: 3,
    hit: less(2, "insight"),
    effect: less(1, "initiative"),
    extra: { stage: "drunk", modifiers: [{ on: "save", when: "fear", bonus: 2 }] },
  },
  {
    id: "brandy",
    name: "brandy",
    abv: 35,
    attack: 4,
    hit: less(2, "acrobatics"),
    effect: less(1, "endurance"),
    extra: { stage: "hammered", notes: ["Resist 5 cold"] },
  },
  {
    id: "whiskey",
    name: "whiskey",
    abv: 45,
    attack: 5,
    hit: less(1, "attack"),
    effect: less(1, "fortitude"),
    extra: { stage: "hammered", notes: ["+2 to melee damage"] },
  },
  {
    id: "firewater",
    name: "firewater",
    abv: 75,
    attack: 7,
    hit: less(2, "perception"),
    effect: less(1, "fortitude", "endurance"),
    extra: { stage: "falling-down", modifiers: [{ on: "save", when: "against-passing-out", bonus: -2 }] },
  },
];

const ownDrinks = slot<readonly Drink[]>("bar.drinks", []);

const prices = slot<readonly (readonly [drink: string, price: number])[]>("bar.prices", []);

/** The house's drinks, with the GM's own in their place or after them. */
export function allDrinks(world: World): Drink[] {
  const drinks = new Map([...HOUSE_DRINKS, ...world.recall(ownDrinks)].map((drink) => [drink.id, drink]));
  const priced = new Map(world.recall(prices));
  return [...drinks.values()].map((drink) =>
    priced.has(drink.id) ? { ...drink, price: priced.get(drink.id) } : drink,
  );
}

function rememberPrice(play: Play, { id }: Drink, price: number): void {
  const others = play.recall(prices).filter(([drink]) => drink !== id);
  play.remember(prices, price > 0 ? [...others, [id, price]] : others);
}

function priceField(positional: boolean): Field<number, number> {
  return field
    .number({ label: "Price", help: "gold for one drink; 0 is free", min: 0, max: 10_000, fractions: true, positional })
    .map((price) => {
      if (roundCoin(price) === price) return price;
      throw new Refusal("bad-input", `A purse counts hundredths of a coin, so ${price} will not do. Try 0.01 or 0.05.`);
    });
}

export function gameRules(world: World): DrinkingRules {
  const [rules] = drinkingRules.all(world);
  if (rules) return rules;
  throw new Refusal("not-now", `No drinking rules are loaded for ${world.game.name}. Load a system that has them.`);
}

export const abvField: Field<number, number> = field
  .number({ label: "ABV", help: "its strength, in percent", min: 0, max: 100, fractions: true })
  .map(Math.round);

/** Items such as `will=-1` are modifiers. Any other is a note. */
function lineField(label: string, when: string): Field<string | readonly string[] | undefined, DrinkLine | undefined> {
  return field
    .list({ label, help: `4e, ${when}; as will=-1,attack=-1, or in words` })
    .map((items) => ({
      modifiers: items.filter((item) => item.includes("=")).map(readModifier),
      notes: items.filter((item) => !item.includes("=")),
    }))
    .optional();
}

/** `attacks` adds its 4e lines. */
export function describeDrink({ name, abv, attack, hit, effect, extra }: Drink, attacks: boolean): string {
  const line = (label: string, { modifiers = [], notes = [] }: DrinkLine = {}): string[] => {
    const parts = [...describeModifiers(modifiers), ...notes];
    return parts.length > 0 ? [`${label}: ${parts.join("; ")}.`] : [];
  };
  const lines = [
    ...(attack === undefined ? [] : [`Attack: level + ${attack}.`]),
    ...line("Hit", hit),
    ...line("Effect", effect),
    ...line(`Extra, at ${extra?.stage}`, extra),
  ];
  return [`${capitalised(name)}, ${abv}%.`, ...(attacks ? lines : [])].join(" ");
}

function describeOnSale(world: World, drink: Drink): string {
  const price = drink.price ? ` ${drink.price} ${world.game.coin} a drink.` : "";
  return describeDrink(drink, gameRules(world).attacks) + price;
}

export const setPrice = defineCommand({
  id: "set-price",
  title: "Price a drink",
  help: "Say what one drink of something costs. A serving costs as many as it holds.",
  examples: ["set-price ale 0.04", "set-price whiskey 0"],
  who: "gm",
  edits: true,
  input: { drink: drinkField(true), price: priceField(true) },
  run(play, { drink, price }) {
    rememberPrice(play, drink, price);
    play.note(`${capitalised(drink.name)} is ${price > 0 ? `${price} ${play.game.coin} a drink` : "on the house"}.`);
  },
});

export const listDrinks = defineCommand({
  id: "drinks",
  title: "The drink list",
  help: "List what the bar serves.",
  examples: ["drinks"],
  who: "player",
  looks: true,
  input: {},
  run(play) {
    for (const drink of allDrinks(play)) play.say(describeOnSale(play, drink));
    return { drinks: allDrinks(play) };
  },
});

export const addDrink = defineCommand({
  id: "add-drink",
  title: "Add a drink",
  help: "Put a drink of your own on the list. One with the name of another takes its place.",
  examples: [
    "add-drink cider --abv 7",
    'add-drink "dwarven stout" --abv 11 --attack 4 --hit reflex=-1 --extra "Sings loudly" --stage drunk',
  ],
  who: "gm",
  edits: true,
  input: {
    name: field.text({ label: "Name", positional: true, max: 40 }),
    abv: abvField,
    price: priceField(false).optional(),
    attack: field.number({ label: "Attack", help: "4e, on top of the drinker's level", min: 0, max: 30 }).optional(),
    hit: lineField("Hit", "once for the kind"),
    effect: lineField("Effect", "for every drink"),
    extra: lineField("Extra", "if this drink brings the stage"),
    stage: field
      .choice({ label: "Stage", help: "4e, for the Extra", options: ["tipsy", "drunk", "hammered", "falling-down"] })
      .optional(),
  },
  run(play, { name, extra, stage, price, ...rest }) {
    if (!extra !== !stage) throw new Refusal("bad-input", "An Extra belongs to a stage. Give both, or neither.");
    const drink: Drink = { id: folded(name), name, ...rest, extra: stage && { ...extra, stage } };
    const others = play.recall(ownDrinks).filter(({ id }) => id !== drink.id);
    if (others.length >= MOST_DRINKS)
      throw new Refusal("too-large", "The bar holds up to 100 drinks of your own. Remove one first.");
    play.remember(ownDrinks, [...others, drink]);
    if (price !== undefined) rememberPrice(play, drink, price);
    play.note(`Now on the list: ${describeOnSale(play, allDrinks(play).find(({ id }) => id === drink.id) ?? drink)}`);
  },
});

export const removeDrink = defineCommand({
  id: "remove-drink",
  title: "Remove a drink",
  help: "Take a drink of your own off the list. If it stood in for one of the house's, that one is back.",
  examples: ["remove-drink cider"],
  who: "gm",
  edits: true,
  input: { drink: drinkField(true) },
  run(play, { drink }) {
    const own = play.recall(ownDrinks);
    const others = own.filter(({ id }) => id !== drink.id);
    if (others.length === own.length)
      throw new Refusal(
        "bad-input",
        `${quote(drink.name)} is the house's own. To change it, add a drink of the same name.`,
      );
    play.remember(ownDrinks, others);
    if (!HOUSE_DRINKS.some(({ id }) => id === drink.id)) rememberPrice(play, drink, 0);
    play.note(`The last of the ${drink.name} is gone.`);
  },
});
