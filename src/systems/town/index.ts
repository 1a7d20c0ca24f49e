import {
  creditorOf,
  DEBTS,
  type Debt,
  debtFallsDue,
  debtsOf,
  defineCommand,
  defineSystem,
  field,
  type HeroId,
  isKnown,
  looseEndComesDue,
  PEOPLE,
  Refusal,
  roundCoin,
  settleDebt,
  someOf,
  TIES,
  type World,
} from "../../system.ts";

const pay = defineCommand({
  id: "pay",
  title: "Pay a debt",
  help: "Pay what a hero owes, oldest debt first: this much, or else all that the purse allows.",
  examples: ["pay Ada", "pay Ada 15"],
  who: "player",
  input: {
    hero: field.hero(),
    gp: field.number({ label: "Gold", positional: true, min: 0.01, max: 1e9, fractions: true }).optional(),
  },
  suits: (world, hero) => knownDebts(world, hero).length > 0 && world.hero(hero).gold > 0,
  run(play, { hero, gp }) {
    const { name, gold } = play.hero(hero);
    const debts = knownDebts(play, hero);
    if (debts.length === 0) throw new Refusal("not-now", `${name} owes nothing.`);
    if (gold === 0) throw new Refusal("not-now", `${name}'s purse is empty.`);
    let left = Math.min(gp ?? gold, gold);
    for (const debt of debts) {
      const paid = roundCoin(Math.min(left, debt.gp));
      if (paid === 0) break;
      left -= paid;
      const rest = roundCoin(debt.gp - paid);
      const coins = (amount: number): string => `${amount} ${play.game.coin}`;
      play.say(
        `${name} pays ${creditorOf(play, debt)} ${coins(paid)}, and ${rest > 0 ? `still owes ${coins(rest)}` : "is quits"}.`,
        { hero },
      );
      play.change(hero, { gold: roundCoin(play.hero(hero).gold - paid) });
      if (rest > 0) play.update(DEBTS, debt.id, { gp: rest });
      else settleDebt(play, debt);
    }
  },
});

function knownDebts(world: World, hero: HeroId): Debt[] {
  return debtsOf(world, hero).filter((debt) => isKnown(world, debt));
}

export const town = defineSystem({
  id: "town",
  name: "The town",
  about:
    "A shortfall in gold becomes a debt, due in 30 days. More owed to the same creditor adds to it, and the oldest is paid first. When one falls due unpaid, the creditor becomes an enemy and the GM gets a scene to run, once. No gold moves by itself.",
  commands: [pay],
  timers: [debtFallsDue, looseEndComesDue],
  describeHero(world, hero) {
    const debts = knownDebts(world, hero).map((debt) => ({ to: creditorOf(world, debt), gp: debt.gp, due: debt.due }));
    const ties = world.all(TIES).flatMap((each) => {
      const person = each.hero === hero && isKnown(world, each) && world.find(PEOPLE, each.person);
      return person ? { name: person.name, tie: each.tie } : [];
    });
    const owes = debts.map(({ to, gp }) => `${gp} ${world.game.coin} to ${to}`);
    return {
      fields: { debts, ties },
      summary: owes.length > 0 ? `Owes ${someOf(owes, 3)}` : undefined,
      actions: pay.suits?.(world, hero) ? [{ label: "Pay what is owed", command: pay.id, input: { hero }, hero }] : [],
    };
  },
});
