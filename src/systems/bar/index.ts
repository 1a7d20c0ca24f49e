import { defineSystem, type Ruling } from "../../system.ts";
import { describeUnderWay, matchNow } from "../drinking-common/match.ts";
import { drinkList } from "../drinking-common/rules.ts";
import { barfly } from "./barflies.ts";
import { callOff, concede, contest, contestPanel, contestRound } from "./contest.ts";
import { contestOdds } from "./contest-odds.ts";
import { addDrink, allDrinks, describeDrink, HOUSE_DRINKS, listDrinks, removeDrink, setPrice } from "./drinks.ts";
import { drinkOdds, roundOdds } from "./odds.ts";
import { drink, round, setDrunk, whyNotServed } from "./orders.ts";

const rulings: readonly Ruling[] = [
  {
    kind: "ours",
    topic: "The drink list",
    text: "Ale is 5%, wine 12%, mead 14%, brandy 35%, whiskey 45% and firewater 75%. One list serves every game, and the GM can add to it. Anything under 4% does nothing. With more than 12 drinks of a serving to go, rolls that could change nothing are not made.",
  },
  ...HOUSE_DRINKS.map(
    (each): Ruling => ({ kind: "ours", topic: `In 4e, ${each.name}`, text: describeDrink(each, true) }),
  ),
  {
    kind: "ruling",
    topic: "A drawn contest",
    text: "A round is always finished, so if the last ones drop in the same round it is a draw.",
  },
  {
    kind: "ours",
    topic: "Contests",
    text: "The 5e rules hold contests as the 4e rules do, with any serving for each round, and nobody is asked to stop partway. Whoever is still in a contest or a race takes no other drink. A contest that nobody could lose is refused. It is a draw once none of those left can be put under, or after 1,000 rounds. Where the app plays on with its own dice, the rounds after the twentieth are told up to a hundred at a time.",
  },
  {
    kind: "ours",
    topic: "Prices",
    text: "Drink is free until the GM gives it a price. That is for one drink, and a serving costs as many as it holds, finished or not. Each drinker pays their own unless someone stands the round, and those from the next table pay nothing that the app counts. A contest or a race is paid for when it ends.",
  },
  {
    kind: "ours",
    topic: "Drinkers from the next table",
    text: "A lightweight has Con 8, a regular 12, a dwarf 16 and a legend 20, and the last two resist poison. Each has the party's average level, 3 + level × (5 + Con modifier) HP, and a Fortitude of 12 + level + Con modifier.",
  },
];

export const bar = defineSystem({
  id: "bar",
  name: "The bar",
  about: `The bar pours, and the game's drinking rules say what that does. One action drinks a whole serving, from a shot to a barrel, and stops if the drinker drops. Drinking takes no time on the clock.

In a contest, everyone still awake takes one serving a round, in order, and the last one awake wins. Anyone may concede between rounds. By the 5e rules a contest drunk to its end often leaves someone dying, the more so with few hit points. Its odds give that chance.`,
  commands: [
    drink,
    round,
    contest,
    contestRound,
    concede,
    callOff,
    setDrunk,
    barfly,
    listDrinks,
    addDrink,
    setPrice,
    removeDrink,
  ],
  odds: [drinkOdds, roundOdds, contestOdds],
  rulings,
  hooks: [drinkList.on(allDrinks)],
  underWay(world) {
    const match = matchNow(world);
    return match && describeUnderWay(match);
  },
  panel: contestPanel,
  describeHero: (world, hero) => ({ fields: { mayDrink: whyNotServed(world, hero) === undefined } }),
});
