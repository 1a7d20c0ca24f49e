import { defineSystem, Places, someOf, Townsfolk } from "../../system.ts";
import { addDebt, addLooseEnd, editDebt, editLooseEnd, hooks, suggestion } from "./hooks.ts";
import { canPay, knownDebts, pay } from "./pay.ts";
import { editPerson, people, tie } from "./people.ts";
import { editTavern, editTown, goToTown, reputation, takeToRoad } from "./places.ts";

/** A hero's status lists no more debts or ties than this. The town has them all. */
const MOST_LISTED = 20;

export const town = defineSystem({
  id: "town",
  name: "The town",
  about: `The party is in one town, or on the road. The first night out invents a town and its taverns. When a scene needs somebody, about half the time it is a fitting person already known there. Who it is never changes a roll.

A shortfall in gold becomes a debt, due in 30 days. More owed to the same creditor adds to it, and the oldest is paid first. When one falls due unpaid, the creditor becomes an enemy and the GM gets a scene to run, once. No gold moves by itself.

A loose end is a promise that a row made. It comes due on the clock, or when the party is next in that town. Reputation runs from −3 to +3 for each hero in each town, and adds to the Charisma checks of pastimes there.`,
  commands: [
    goToTown,
    takeToRoad,
    people,
    hooks,
    pay,
    suggestion,
    editTown,
    editTavern,
    editPerson,
    tie,
    reputation,
    addDebt,
    editDebt,
    addLooseEnd,
    editLooseEnd,
  ],
  describeHero(world, hero) {
    const debts = knownDebts(world, hero);
    const listed = debts.slice(0, MOST_LISTED).map(({ to, gp, due }) => ({ to, gp, due }));
    const owes = debts.map(({ to, gp }) => `${gp} ${world.game.coin} to ${to}`);
    return {
      fields: {
        debts: listed,
        ties: new Townsfolk(world).tiesOf(hero, MOST_LISTED),
        reputation: new Places(world).reputation(hero),
      },
      summary: owes.length > 0 ? `Owes ${someOf(owes, 3)}` : undefined,
      actions: canPay(world.hero(hero), debts)
        ? [{ label: "Pay what is owed", command: pay.id, input: { hero }, hero }]
        : [],
    };
  },
});
