import {
  defineCommand,
  field,
  type Hero,
  type HeroId,
  Ledger,
  type Owed,
  Refusal,
  roundCoin,
  TownScene,
  Townsfolk,
  type World,
} from "../../system.ts";

export const pay = defineCommand({
  id: "pay",
  title: "Pay a debt",
  help: "Pay what a hero owes, oldest debt first: this much, or else all that the purse allows.",
  examples: ["pay Ada", "pay Ada 15"],
  who: "player",
  input: {
    hero: field.hero(),
    gp: field.number({ label: "Gold", positional: true, min: 0.01, max: 1e9, fractions: true }).optional(),
  },
  suits: (world, hero) => canPay(world.hero(hero), knownDebts(world, hero)),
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
      play.say(`${name} pays ${debt.to} ${coins(paid)}, and ${rest > 0 ? `still owes ${coins(rest)}` : "is quits"}.`, {
        hero,
      });
      play.change(hero, { gold: roundCoin(play.hero(hero).gold - paid) });
      new Ledger(play).changeDebt(debt.id, { gp: rest });
      const creditor = rest === 0 && new Townsfolk(play).find(debt.person);
      if (creditor) new TownScene(play, { heroes: [hero] }).bring(creditor).recall("was paid in full by {hero}");
    }
  },
});

export function knownDebts(world: World, hero: HeroId): Owed[] {
  return new Ledger(world).debts(hero).filter(({ known }) => known);
}

export function canPay({ dead, gold }: Hero, debts: readonly Owed[]): boolean {
  return !dead && gold > 0 && debts.length > 0;
}
