// A check's own advantage and disadvantage, and its natural roll.
import { expect, test } from "vitest";
import { draft, oddsOf, sitAt } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const WIN = { check: "cha", dc: 11, pass: [{ gold: 100 }] };
const ON_A_20 = { if: "@die = 20", steps: [{ gold: 400 }] };
const tableFor = (steps, sheet = {}, more = {}) => sitAt(draft({ steps, ...more }), { heroes: { Ada: sheet } });

test.each([
  ["advantage", [{ ...WIN, advantage: true }], 75],
  ["disadvantage", [{ ...WIN, disadvantage: true }], 25],
  ["both", [{ ...WIN, advantage: true, disadvantage: true }], 50],
  ["conditions", [{ ...WIN, advantage: "@level = 1", disadvantage: 'is("thief")' }], 75],
  [
    "an effect against it",
    [
      { effect: "Sore", modifiers: ["check=disadvantage"] },
      { ...WIN, advantage: true },
    ],
    50,
  ],
  ["a natural 20", [{ check: "cha", bonus: 5, natural: "die" }, ON_A_20], 20],
  ["a natural 20 and a rolled bonus", [{ ...WIN, bonus: "1d4", dc: 99, natural: "die" }, ON_A_20], 20],
  ["a natural 20 with advantage", [{ save: "poison", advantage: true, natural: "die" }, ON_A_20], 39],
  ["a natural 20 after the same check without", [WIN, { ...WIN, natural: "die" }, ON_A_20], 120],
])("the odds count %s", async (_, steps, gold) => {
  expect((await oddsOf(await tableFor(steps), "test")).meanGold).toBeCloseTo(gold, 9);
});

test("in an opposed check, they are the hero's alone", async () => {
  const steps = [{ check: "str", against: "@rival", advantage: true, natural: "die" }, ON_A_20];
  const table = await tableFor(steps, {}, { asks: [{ name: "rival", kind: "rival" }] });
  expect((await oddsOf(table, "test", "rival=0")).meanGold).toBeCloseTo(39, 9);
  const { text } = await table.run("play", { pastime: "test", with: "rival=0" }, { dice: [3, 20, 7] });
  expect(text).toContain("20 for Ada, on a natural 20, and 7 for the rival");
});

test("the die that is named is the one that counted, without the bonus", async () => {
  const table = await tableFor([{ check: "cha", dc: 5, disadvantage: true, natural: "die" }, { gold: "@die" }], {
    cha: 18,
  });
  const { text } = await table.run("play", { pastime: "test" }, { dice: [17, 1] });
  expect(text).toContain("5 against 5, a success, on a natural 1.");
  expect(table.campaign.world.state.heroes[0].gold).toBe(1);
});

test.each([
  [{ advantage: "1d6 > 3" }, /No dice/],
  [{ natural: "die", disadvantage: "@die = 1" }, /@die/],
  [{ natural: "level" }, /read from the sheet/],
])("%j is refused", async (keys, reason) => {
  const pastime = draft({ steps: [{ ...WIN, ...keys }] });
  await expect((await sit()).run("save-pastime", { pastime })).rejects.toThrow(reason);
});
