import fc from "fast-check";
import { expect, test } from "vitest";
import { effectsNamedIn } from "../../src/formats/effects/named-effects.ts";
import { createCampaign } from "../../src/index.ts";
import { rowStepProblems } from "../../src/rules/index.ts";
import { sit } from "../support/table.ts";

const stepsIn = (text) => effectsNamedIn(text).map(({ step }) => step);
const jailed = (span) => ({ effect: "Jailed", for: span });

const PLAIN = [
  ["Lose 2d6 × 25 gp", { gold: "-2d6 * 25" }],
  ["A bad night. You lose 2d6x25gp at skittles.", { gold: "-2d6 * 25" }],
  ["You break a window and are fined d6+2 gold pieces.", { gold: "-(1d6 + 2)" }],
  ["{hero} sings, and pays 1,200 gp in damages.", { gold: -1200 }],
  ["You come round in a ditch, and have been robbed of 3d6 × 5 gp.", { gold: "-3d6 * 5" }],
  ["The goose costs you 30 sp.", { gold: "-30 / 10" }],
  ["You wake 20 gp poorer.", { gold: -20 }],
  ["Pay 10 gp per level.", { gold: "-10 * @level" }],
  ["After [[1d4]] songs you win [[2d6*10]] gp.", { gold: "@roll2" }],
  ["You owe 1d6 × 50 gp to a baker.", { owe: "1d6 * 50" }],
  ["The bishop forgives you Gain 2 XP", { xp: 2 }],
  ["Skill or luck wins it; Benefit: Gain 5 XP", { xp: 5 }],
  ["You all spend the next 1d6 days in jail.", jailed("1d6 days")],
  ["A monkey steals 1d10 gp from you.", { gold: "-1d10" }],
  ["You owe 9 gp to a nun who does not forget.", { owe: 9 }],
  ["gain 3 XP", { xp: 3 }],
  ["A quiet night. +2 XP", { xp: 2 }],
  ["10% of your wealth", { gold: "-@gold * 10%" }],
  ["A monk relieves you of half your remaining coin.", { gold: "-@gold * 50%" }],
  ["You wake on a roof with 15% of your total wealth gone.", { gold: "-@gold * 15%" }],
  ["Lose all your gold.", { gold: "-@gold * 100%" }],
  ["1d6 days in jail", jailed("1d6 days")],
  ["Caught! Spend a week in the stocks.", jailed("1 week")],
  ["You are jailed for two days.", jailed("2 days")],
  ["Take 1d6 fire damage.", { hp: "-1d6" }],
  ["Regain 1d8 hit points.", { hp: "1d8" }],
  ["You make an enemy.", { meet: "somebody", tie: "enemy" }],
  ["Gain 5 XP and a luck token", { xp: 5 }, { luck: 1 }],
  ["Gain 3 XP and a ferryman ally", { xp: 3 }, { meet: "ferryman", tie: "friend" }],
  ["Gain 4 XP and a new ally or enemy", { xp: 4 }],
  ["You're put in the cells for 1d4 days and fined 20% of your wealth.", jailed("1d4 days"), { gold: "-@gold * 20%" }],
  ["Lose 5 gp. Make a Con save, or lose 10 gp more.", { gold: -5 }],
];

test.each(PLAIN)("%s", (text, ...steps) => expect(stepsIn(text)).toEqual(steps));

test.each([
  "Save or lose 2d6 gp.",
  "Lose 2d6 gp if anybody saw.",
  "Unless you apologise, lose 10% of your wealth.",
  "Pay 50 gp or spend 1d6 days in jail.",
  "Roll Charisma. Success: gain 3 XP. Failure: 1d6 days in jail.",
  "Make a Wisdom check. On a failure you sign. Lose 100 gp.",
  "Pay 10 gp. Otherwise the dog stays.",
  "You are jailed for 1d4 days. A bribe avoids it.",
  "Take 3d6 damage. A Dex save halves it.",
  "You may pay 20 gp to see the bear.",
  "There is a 50% chance that you lose 20 gp.",
  "1-3: gain 10 gp; 4-6: lose 10 gp",
  "You gamble (1d2: 1=and gain 10 gp; 2=and lose 10 gp).",
  "Lose 1 gp each day.",
  "Gain 10 gp a week.",
  "When you next drink, take 1d4 damage.",
  "You don't lose 10 gp.",
  "Gain no XP.",
  "The miller loses 50 gp.",
  "A guard trips and lost 50 gp.",
  "Your rival gains 3 XP, and spends 1d6 days in jail.",
  "You meet a man who spent 3 days in jail.",
  "You find a ring worth 50 gp.",
  "You win a 50 gp goat.",
  "You find 50 gp of cheese.",
  "A hat worth 10% of your wealth.",
  "Lose 10-20 gp.",
  "Gain 1d6 temporary hit points.",
  "Take 1d4 Wisdom damage.",
  "Lose 1d0 gp.",
  "Pay 10 gp to the man who asks or be thrown out.",
  "mild: You sneeze. bad: You take 1d6 damage. dire: You burst.",
])("nothing is lifted from: %s", (text) => expect(stepsIn(text)).toEqual([]));

test("whatever is offered can be stored, and nothing is offered under a condition", async () => {
  const { world } = (await sit()).campaign;
  const words = fc.constantFrom(...PLAIN.flatMap(([text]) => [text, ...text.split(" ")]), "(", ")", "0", "@gold");
  fc.assert(
    fc.property(fc.array(words, { maxLength: 8 }), (some) => {
      const text = some.join(" ");
      expect(rowStepProblems(stepsIn(text), world)).toEqual([]);
      expect(stepsIn(`If it rains, ${text}`)).toEqual([]);
    }),
    { seed: 14, numRuns: 500 },
  );
});

const TABLE = "d4 Mishaps\n1 Lose [[2d6]] × 25 gp.\n2 Nothing much.\n3 Gain 3 XP.\n4 1d6 days in jail.";

async function afterRolling(options, dice) {
  const campaign = await createCampaign();
  await campaign.run("add", { name: "Ada", gold: 500 });
  const { offers } = await campaign.import(TABLE, options);
  await campaign.run("roll", { table: "Mishaps", hero: "Ada" }, { dice });
  return { campaign, offers, ...campaign.view().characters[0] };
}

test("an import applies only the effects that are accepted, with the number that the row told", async () => {
  const unasked = await afterRolling({}, [1, 7]);
  expect(unasked.offers.map(({ number, range, label }) => [number, range, label])).toEqual([
    [1, "1", "Lose 2d6 × 25 gp"],
    [3, "3", "Gain 3 XP"],
    [4, "4", "Jailed for 1d6 days"],
  ]);
  expect(unasked.gold).toBe(500);
  expect((await afterRolling({ effects: [1] }, [1, 7])).gold).toBe(325);
  expect((await afterRolling({ effects: [1] }, [3])).xp).toBe(0);
  expect((await afterRolling({ effects: "all" }, [4, 2])).effects).toMatchObject([{ id: "jailed" }]);
  await expect(afterRolling({ effects: [2] })).rejects.toThrow("No effect with such a number");
});

test("a row that already does something is not offered again, and keeps what it does", async () => {
  const { campaign } = await afterRolling({ effects: [3] }, [2]);
  const { offers, tables } = await campaign.import(TABLE);
  expect([offers.map(({ range }) => range), tables[0].rows[2].steps]).toEqual([["1", "4"], [{ xp: 3 }]]);
});

test("an accepted effect is named when an export drops it, and can be taken off again", async () => {
  const { campaign } = await afterRolling({ effects: [3] }, [2]);
  expect((await campaign.exportTable("Mishaps", "csv")).dropped).toContain("the effects (1 row)");
  await campaign.run("row-effect", { table: "Mishaps", roll: 3 });
  expect((await campaign.table("Mishaps")).rows[2].steps).toBeUndefined();
});
