import { describe, expect, test } from "vitest";
import { askOdds } from "../../src/campaign/index.ts";
import { draft, oddsOf, sitAt } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const choose = (...options) => ({
  choose: "Well?",
  options: options.map(([label, ...steps]) => ({ label, steps })),
});
const KEEP = ["Keep", { gold: "@pot" }];
const RISK = ["Risk", { if: "1d4 = 1", steps: [{ gold: "@pot * 3 + 4" }] }];
const WAGER = [{ set: "pot", to: "1d6" }, choose(KEEP, RISK)];

async function waitingAt(keys, dice = []) {
  const table = await sitAt(draft(keys), { heroes: { Ada: { gold: 10 } } });
  await table.run("play", { pastime: "test", heroes: ["Ada"] }, { dice });
  return table;
}

function oddsOnButtons(table, as) {
  const { question, input } = table.view(as).waiting[0].odds;
  return askOdds(table.campaign, table.viewer(as), question, input);
}

const bestOf = ({ options }) => options.filter(({ best }) => best).map(({ id }) => id);

describe("a choice inside a pastime", () => {
  test.each([
    [6, 5.5, ["keep"]],
    [4, 4, []],
    [2, 2.5, ["risk"]],
  ])("has each answer's odds after a %i, for its player", async (pot, risked, best) => {
    const odds = await oddsOnButtons(await waitingAt({ steps: WAGER }, [pot]), "Ada");
    expect(odds.figures.choices).toMatchObject({ keep: { meanGold: pot }, risk: { meanGold: risked } });
    expect(odds.options[0].phrase).toBe(`+${pot} gp on average`);
    expect(bestOf(odds)).toEqual(best);
  });

  test("counts the hero's own steps after one of the party's", async () => {
    const party = [choose(["Low", { set: "pot", to: 1 }], ["High", { set: "pot", to: 5 }])];
    const odds = await oddsOnButtons(await waitingAt({ party, steps: [{ gold: "@pot * 2" }] }));
    expect(odds.figures.choices).toMatchObject({ low: { meanGold: 2 }, high: { meanGold: 10 } });
  });

  test("calls nothing best where more than gold is at stake, unless the pastime says what is", async () => {
    const steps = [choose(["Pay", { gold: -5 }], ["Jail", { effect: "Jailed", for: "2 days" }])];
    const odds = await oddsOnButtons(await waitingAt({ steps }));
    expect([odds.phrase, bestOf(odds)]).toEqual(["more than gold is at stake", []]);
    expect(odds.options.map(({ phrase }) => phrase)).toEqual(["−5 gp on average", "no gold or XP at stake"]);
    expect(bestOf(await oddsOnButtons(await waitingAt({ steps, best: "@gold" })))).toEqual(["jail"]);
  });

  test("has none once a secret table may have been rolled", async () => {
    const tables = [
      { name: "Fate", secret: true, dice: "1d2", rows: [1, 2].map((range) => ({ range, text: "Fate" })) },
    ];
    const table = await waitingAt({ tables, steps: [{ table: "Fate", as: "pot" }, choose(KEEP, RISK)] });
    expect(table.view().waiting).toMatchObject([{ prompt: "Well?", odds: undefined }]);
    await expect(askOdds(table.campaign, table.viewer("Ada"), "play-choice", { hero: "Ada" })).rejects.toThrow(
      "no choice",
    );
  });

  test("keeps nothing of itself once it is answered", async () => {
    const table = await waitingAt({ steps: WAGER }, [6]);
    expect(JSON.stringify(table.campaign.worldFor(table.viewer()).state.memory)).toContain("choosing");
    await table.answer("keep");
    expect(JSON.stringify(table.state.memory)).not.toContain("choosing");
    expect(table.hero("Ada").gold).toBe(16);
  });
});

test("a hero who cannot pay is refused, but has the odds of one who just can", async () => {
  const [poor, able] = [await sit({ heroes: { Ada: { gold: 3 } } }), await sit({ heroes: { Ada: { gold: 10 } } })];
  const [figures, wanted] = [await oddsOf(poor, "gamble", { stake: 10 }), await oddsOf(able, "gamble", { stake: 10 })];
  expect(figures).toEqual({ ...wanted, meanGold: expect.closeTo(wanted.meanGold, 9) });
  await expect(poor.run("play", { pastime: "gamble" })).rejects.toThrow("paid for first");
});

test.each([
  ["osr", "Poison save"],
  ["5e", "Constitution save"],
])("a pastime's save in %s says which it is", async (game, label) => {
  const table = await sitAt(draft({ steps: [{ save: "poison" }] }), { game });
  expect((await table.play("play", { pastime: "test" }, [20])).text).toContain(`Ada: ${label} 20`);
});

describe("a player's odds", () => {
  test("are the GM's in a town with debts and people already in it", async () => {
    const table = await sit({ heroes: { Ada: { gold: 100 } } });
    await table.run("owe", { hero: "Ada", gp: 50, due: "1d" });
    await table.run("wait", { duration: "2d" });
    for (const pastime of ["gamble", "mingle"]) {
      await table.run("offer", { pastime });
      expect(await oddsOf(table, pastime, {}, "Ada")).toEqual(await oddsOf(table, pastime, {}));
    }
  });

  test("know nothing of a secret debt", async () => {
    const tables = [
      { name: "Fate", secret: true, dice: "1d2", rows: [{ range: "1-2", text: "Hm", steps: [{ owe: 7 }] }] },
    ];
    const table = await sitAt(draft({ id: "fate", name: "Fate", tables, steps: [{ table: "Fate" }] }));
    await table.run("save-pastime", { pastime: draft({ steps: [{ xp: "@owed" }] }) });
    await table.run("play", { pastime: "fate" });
    expect((await oddsOf(table, "test", {})).meanXp).toBe(7);
    expect((await oddsOf(table, "test", {}, "Ada")).meanXp).toBe(0);
  });
});
