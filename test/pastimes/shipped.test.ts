// The figures of the nine that ship.
import { describe, expect, test } from "vitest";
import { listsIn, verbOf } from "../../src/kernel/index.ts";
import { SHIPPED } from "../../src/systems/pastimes/shipped/index.ts";
import { draft, oddsOf } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const DAY = 1440;
const NO_TROUBLE = 5;
const GAMES = ["5e", "5e-2024", "4e", "osr", "shadowdark"];
const WISHES = { research: "topic=eels", train: "subject=Elvish" };

/** Ada, with 1,000 gp and no bonuses, after one go. */
async function oneGo(pastime, wishes, dice, { game, sheet, choices } = {}) {
  const table = await sit({ game, heroes: { Ada: { gold: 1000, ...sheet } } });
  const { result, text } = await table.play("play", { pastime, heroes: ["Ada"], with: wishes }, dice, choices);
  const { gold, xp, debts, ties } = table.hero("Ada");
  const owed = debts.reduce((sum, { gp }) => sum + gp, 0);
  return { table, text, gold, xp, owed, ties, outcome: result.outcomes.Ada, elapsed: table.elapsed };
}

/** Three checks against a DC of 15, of which so many pass. */
const contested = (passes) => [0, 1, 2].map((check) => [10, check < passes ? 15 : 14]);
const rowsOf = (id) => SHIPPED.find((each) => each.id === id).tables[0].rows;
/** The kinds of step that are taken at once. */
const verbsIn = (steps = []) =>
  steps.flatMap((step) => [
    verbOf(step),
    ...("later" in step ? [] : listsIn(step).flatMap((list) => verbsIn(list.steps))),
  ]);

describe("a spree", () => {
  test.each([
    ["village", 6, 600],
    ["town", 8, 1200],
    ["city", 10, 2000],
  ])("in a %s costs at most d%i: %i gp, for as much XP", async (size, die, bill) => {
    const sheet = { gold: 2000 };
    expect(await oneGo("spree", { size }, [die, 13], { sheet })).toMatchObject({
      gold: 2000 - bill,
      xp: bill,
      owed: 0,
      outcome: "clean",
      elapsed: 840,
    });
    await expect(oneGo("spree", { size }, [die + 1, 13], { sheet })).rejects.toThrow(`${die}`);
  });

  test("leaves a hero who is short with nothing, a debt and half the XP", async () => {
    const sheet = { gold: 100 };
    expect(await oneGo("spree", {}, [1, 13], { sheet })).toMatchObject({ gold: 0, owed: 50, xp: 75 });
  });

  test("takes its size from the town, and its save from the game, whatever sleep's DC is", async () => {
    const table = await sit({ heroes: { Ada: { gold: 1000 } }, settings: { "sleep.dc": 5 } });
    await table.run("town", { name: "Wick", size: "village" });
    expect(await oddsOf(table, "spree")).toMatchObject({
      outcomes: { clean: expect.closeTo(0.4) },
      meanXp: expect.closeTo(350),
    });
    const old = await sit({ game: "osr", heroes: { Ada: { saves: "death=7" } } });
    expect((await oddsOf(old, "spree")).outcomes.clean).toBeCloseTo(0.7);
  });

  test("rolls d20 on twenty mishaps after a failed save", async () => {
    expect(rowsOf("spree")).toHaveLength(20);
    expect(await oneGo("spree", {}, [1, 12, 3], { choices: ["pay-50-gp"] })).toMatchObject({
      gold: 800,
      outcome: "mishap",
    });
  });

  test("ends with a morning of its own, which is all that its closing page reads out", async () => {
    const table = await sit({ heroes: { Ada: { gold: 1000 }, Bo: { gold: 1000 } } });
    await table.run("play", { pastime: "spree" }, { paced: true });
    for (const _ of ["Ada", "Bo"]) await table.tap({ dice: [1, 20] });
    const { lines } = await table.tap();
    const { sitting, story } = table.view("Bo");
    expect(lines).toMatchObject([
      { tone: "heading", text: "The morning after" },
      { text: expect.not.stringContaining("{") },
      { text: expect.stringContaining("Ada and Bo") },
      { text: "It is Day 2, 08:00." },
    ]);
    expect(sitting.closing).toEqual([story.at(-1).id]);
  });
});

describe("a feast", () => {
  test.each([30, 100, 300, 600, 900, 1200, 1800].map((price, tier) => [tier, price]))(
    "of tier %i shares %i gp",
    async (tier, price) => {
      const table = await sit({ heroes: { Ada: { gold: 1000 }, Bo: { gold: 1000 }, Cy: { gold: 1000 } } });
      await table.play("play", { pastime: "feast", with: { tier } }, [8, 8, 8]);
      expect(table.hero("Cy").gold).toBeCloseTo(1000 - price / 3, 2);
      expect(table.elapsed).toBe(840);
    },
  );

  test.each([2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6].map((xp, at) => [at + 1, xp]))(
    "gives for a total of %i %i XP, and costs more only up to 5",
    async (total, xp) => {
      const [tier, price] = total > 8 ? [6, 1800] : [0, 30];
      const end = await oneGo("feast", { tier }, [total - tier], { sheet: { gold: 2000 } });
      expect([end.xp, end.outcome, Math.sign(end.gold - (2000 - price))]).toEqual([
        xp,
        String(xp),
        total <= 5 ? -1 : 0,
      ]);
    },
  );

  test("does not add its XP to that of a table that was pasted in its place", async () => {
    const table = await sit({ heroes: { Ada: { gold: 100, xp: 10 } } });
    const feast = SHIPPED.find(({ id }) => id === "feast");
    const rows = [{ range: "1+", text: "Gain 7 XP.", steps: [{ xp: 7 }] }];
    await table.run("save-pastime", { pastime: { ...feast, tables: [{ ...feast.tables[0], rows }] } });
    await table.play("play", { pastime: "feast" }, [4]);
    expect(table.hero("Ada").xp).toBe(17);
  });
});

test.each([
  [5, "commoners", 990, "enemy", ["enemy"]],
  [6, "burghers", 950, "0", []],
  [10, "nobles", 750, "0", []],
  [11, "nobles", 750, "1", ["friend"]],
  [15, "nobles", 750, "1", ["friend"]],
  [16, "nobles", 750, "2", ["friend", "friend"]],
  [20, "nobles", 750, "2", ["friend", "friend"]],
  [21, "nobles", 750, "3", ["friend", "friend", "friend"]],
])("mingling on %i among %s", async (total, among, gold, outcome, ties) => {
  const end = await oneGo("mingle", { among }, [total - 1, NO_TROUBLE], { sheet: { cha: 12 } });
  expect(end).toMatchObject({ gold, outcome, elapsed: 5 * DAY, ties: ties.map((tie) => ({ tie })) });
  expect(new Set(end.ties.map(({ name }) => name)).size).toBe(ties.length);
});

test.each([
  [0, 900, 100],
  [1, 950, 0],
  [2, 1050, 0],
  [3, 1100, 0],
])("gambling 100 gp with %i successes leaves %i, and %i owed", async (passes, gold, owed) => {
  const dice = contested(passes).flatMap(([dc, d20]) => [dc, d20 - 2]);
  const end = await oneGo("gamble", "stake=100", [...dice, NO_TROUBLE], { sheet: { gambling: 2 } });
  expect(end).toMatchObject({ gold, owed, outcome: String(passes), elapsed: 5 * DAY });
});

test.each([0, 50, 100, 200].map((purse, passes) => [passes, purse]))(
  "%i wins in the pit pay %i gp",
  async (passes, purse) => {
    const [first, second, [dc, d20]] = contested(passes);
    const end = await oneGo("pit-fight", {}, [...first, ...second, dc, d20 - 12, 12, NO_TROUBLE], {
      sheet: { hitDie: 12 },
    });
    expect(end).toMatchObject({ gold: 1000 + purse, outcome: String(passes), elapsed: 5 * DAY });
  },
);

test.each([
  [9, 0.2],
  [10, 1],
  [14, 1],
  [15, 2],
  [20, 2],
  [21, 4],
])("work on %i pays %d gp a day", async (total, wage) => {
  const end = await oneGo("work", "days=3,skill=stealth", [total - 1], { sheet: { dex: 12 } });
  expect(end).toMatchObject({ gold: 1000 + Math.round(wage * 300) / 100, outcome: String(wage), elapsed: 3 * DAY });
});

test.each([
  [5, 0],
  [6, 1],
  [10, 1],
  [11, 2],
  [20, 2],
  [21, 3],
])("research on %i finds %i answers", async (total, answers) => {
  const end = await oneGo("research", "topic=eels,books=2", [total - 2, NO_TROUBLE]);
  expect(end).toMatchObject({ gold: 750, outcome: String(answers), elapsed: 5 * DAY });
  expect(end.table.todos).toEqual(
    answers ? [expect.stringMatching(`${["one", "two", "three"][answers - 1]} true answers? about eels`)] : [],
  );
});

test.each(GAMES)("recuperating in %s ends the ailment that the player picks, on 15", async (game) => {
  const table = await sit({ game });
  const steps = ["Gout", "Ague"].map((effect) => ({ effect, ailment: true }));
  await table.run("save-pastime", { pastime: draft({ steps }) });
  await table.run("play", { pastime: "test" });
  await table.play("play", { pastime: "recuperate" }, [14]);
  expect([table.effects("Ada"), table.elapsed]).toEqual([["gout", "ague"], 3 * DAY]);
  await table.play("play", { pastime: "recuperate" }, [15], ["2"]);
  expect(table.effects("Ada")).toEqual(["gout"]);
});

test("training counts each subject apart, and makes it last at 250 days", async () => {
  const { table, outcome } = await oneGo("train", "subject=Elvish,days=249", []);
  const train = async (wishes) => (await table.play("play", { pastime: "train", with: wishes })).result.outcomes.Ada;
  expect([outcome, await train("subject=日本語,days=1"), table.effects("Ada")]).toEqual(["learning", "learning", []]);
  expect([
    await train("subject=elvish,days=1"),
    await train("subject=日本語,days=249"),
    await train("subject=Русский,days=250"),
  ]).toEqual(["learned", "learned", "learned"]);
  expect(table.hero("Ada")).toMatchObject({
    gold: 250,
    effects: ["elvish", "日本語", "Русский"].map((subject) => ({ name: `Trained in ${subject}`, until: null })),
  });
});

test.each([
  ["gamble", "stake=9"],
  ["gamble", "stake=1001"],
  ["work", "days=0"],
  ["work", "days=361"],
  ["research", "topic=eels,books=7"],
  ["feast", "tier=7"],
])("%s refuses %s", async (pastime, wishes) => {
  await expect(oneGo(pastime, wishes, [], { sheet: { gold: 5000 } })).rejects.toThrow(
    /from|between|Choose|at least|stops/,
  );
});

test.each(["mingle", "gamble", "pit-fight", "research"])(
  "trouble at %s has eight rows, none of which moves gold or XP at once",
  (id) => {
    expect(rowsOf(id).length).toBeGreaterThanOrEqual(8);
    expect(
      rowsOf(id)
        .flatMap(({ steps }) => verbsIn(steps))
        .filter((verb) => ["gold", "xp"].includes(verb)),
    ).toEqual([]);
  },
);

test("every row names the hero, and leaves something that the app keeps", () => {
  for (const { text, steps } of SHIPPED.flatMap(({ tables = [] }) => tables.flatMap(({ rows }) => rows))) {
    for (const wording of [text].flat()) expect(wording).toContain("{hero}");
    expect(
      verbsIn(steps).filter((verb) => !["say", "check", "save"].includes(verb)),
      [text].flat()[0],
    ).not.toEqual([]);
  }
});

describe.each(GAMES)("in %s", (game) => {
  test("the right ones are offered", async () => {
    const { pastimes } = (await (await sit({ game })).run("pastimes")).result;
    const withheld = pastimes.filter(({ offered }) => !offered).map(({ id }) => id);
    expect(withheld).toEqual({ osr: ["feast"], shadowdark: ["spree"] }[game] ?? ["spree", "feast"]);
  });

  test.each(SHIPPED.map((pastime) => [pastime.id, pastime]))(
    "%s has odds, and it and each of its rows play and come due with every blank filled",
    async (id, pastime) => {
      const table = await sit({ game, heroes: { Ada: { gold: 100_000, hp: "20" } } });
      const { outcomes } = await oddsOf(table, id, WISHES[id]);
      expect(Object.values(outcomes).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      const said = [];
      const [own] = pastime.tables ?? [];
      const forced = (own?.rows ?? []).map((row) => ({
        ...pastime,
        party: [],
        takes: undefined,
        steps: [{ table: own.name }],
        tables: [{ ...own, rows: [{ ...row, range: "1+" }] }],
      }));
      for (const [seed, each] of [pastime, ...forced].entries()) {
        await table.run("save-pastime", { pastime: each });
        said.push((await table.run("play", { pastime: id, with: WISHES[id] }, { seed })).text);
        for (let [open] = table.view().waiting; open; [open] = table.view().waiting)
          said.push((await table.answer(open.options[0], { seed })).text);
        said.push((await table.run("wait", { duration: "40d" }, { seed })).text);
      }
      expect([...said, ...table.todos].join("\n")).not.toMatch(/[{}@]|\[\[|undefined|NaN/);
    },
  );
});
