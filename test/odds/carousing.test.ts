import { describe, expect, test } from "vitest";
import { figuresAt, luck, oddsAt, STAGED, saveTable } from "../support/odds.ts";
import { sit } from "../support/table.ts";

const EVENTS = "carousing-events";
const first = (table) => figuresAt(table, "carouse", { hero: "Ada", policy: "first" });
const best = (table) => figuresAt(table, "carouse", { hero: "Ada" });
const buttons = async (table) => {
  const { question, input } = table.view("Ada").waiting[0].odds;
  return (await oddsAt(table, question, input, "Ada")).options;
};

/** No event ends a turn, and none touches luck until a test says so. */
async function quietTavern(sheet = {}) {
  const table = await sit({ systems: STAGED, heroes: { Ada: sheet }, settings: { "carousing.eventPenalty": "none" } });
  await saveTable(table, EVENTS, "1d4", [[1, 4, "Nothing."]]);
  return table;
}

/** What these events add to a turn that stops at the first chance, in units of one luck at every event. */
async function worth(setUp, sheet = { luck: 500 }) {
  const table = await quietTavern(sheet);
  const without = (await first(table)).meanLuck;
  await saveTable(table, EVENTS, "1d4", [[1, 4, "A coin.", luck("1")]]);
  const unit = (await first(table)).meanLuck - without;
  await setUp(table);
  return ((await first(table)).meanLuck - without) / unit;
}

describe("a whole turn", () => {
  test("has the odds of an independent model", async () => {
    const table = await sit();
    expect(await first(table)).toMatchObject({
      bust: expect.closeTo(0.3698478, 7),
      meanLuck: expect.closeTo(1.878859, 6),
    });
    expect((await best(table)).meanLuck).toBeCloseTo(2.1746819, 7);
  });

  test("follows the event penalty", async () => {
    const { bust, wildEnd } = await first(await sit({ settings: { "carousing.eventPenalty": "none" } }));
    expect(bust).toBeCloseTo(0.4863272, 7);
    expect(wildEnd).toBeCloseTo(bust, 10);
  });

  test("costs a lucky hero a little more, since there is always luck to lose", async () => {
    const gains = [];
    for (const luck of [0, 1, 40, 900]) gains.push((await best(await sit({ heroes: { Ada: { luck } } }))).meanLuck);
    expect(gains[1]).toBeLessThan(gains[0]);
    expect(gains[2]).toBeLessThan(gains[1]);
    expect(gains[3]).toBeCloseTo(gains[2], 9);
  });
});

describe("part way through a turn", () => {
  test("the roll's button gives the chance that it busts", async () => {
    const table = await quietTavern();
    await table.run("carouse", {}, { paced: true });
    for (const total of [6, 8]) await table.run("carouse-roll", { hero: "Ada" }, { dice: [total], paced: true });
    const { question, input } = table.view("Ada").panels[0].actions[0].odds;
    const odds = await oddsAt(table, question, input, "Ada");
    expect(odds.phrase).toBe("3 in 10 to bust");
    expect(odds.figures.nextBust).toBeCloseTo(10 / 36, 12);
  });

  test("stopping is best with much at risk, and rolling on with little", async () => {
    const table = await quietTavern();
    await table.run("carouse", {}, { dice: [3, 1, 7, 1] });
    expect(await buttons(table)).toEqual([
      { id: "stop", phrase: "ends on 2 luck", best: false },
      { id: "roll", phrase: "1 in 18 to bust", best: true },
    ]);
    await table.answer("roll", { dice: [5, 1, 6, 1, 8, 1, 7, 1] });
    expect((await buttons(table)).map(({ best }) => best)).toEqual([true, false]);
    expect((await best(table)).choices.stop).toEqual({ bust: 0, wildEnd: 0, meanLuck: 4 });
  });

  test("on a 2, the likeliest hazard is the one to give up", async () => {
    const table = await quietTavern({ luck: 1 });
    await table.run("carouse", {}, { dice: [3, 1, 6, 1, 2] });
    expect((await buttons(table)).map(({ id, best }) => [id, best])).toEqual([
      ["safe", false],
      ["3", false],
      ["6", true],
    ]);
  });

  test("before the stranger, the hazard luck still counts and the turn is already wild", async () => {
    const table = await sit({ heroes: { Ada: { luck: 2 } } });
    await table.run("carouse", {}, { dice: [6, 1] });
    expect(await buttons(table)).toEqual([
      { id: "fight", phrase: "4 luck on average", best: true },
      { id: "avoid", phrase: "2 luck on average", best: false },
    ]);
    expect(await best(table)).toMatchObject({ bust: 0, wildEnd: 1 });
  });
});

describe("the odds follow the GM's own events", () => {
  const events = (table, rows, dice = "1d4") => saveTable(table, EVENTS, dice, rows);

  test.each([
    [
      "a row's luck",
      0.25 * 3.5,
      [
        [1, 1, "", luck("1d6")],
        [2, 4, ""],
      ],
    ],
    ["luck lost", -2, [[1, 4, "", luck("-2")]]],
    [
      "a gap, which is rolled again",
      0.5,
      [
        [1, 1, "", luck("1")],
        [4, 4, ""],
      ],
    ],
    [
      "an overlap, which gives both rows",
      1.25,
      [
        [1, 2, "", luck("1")],
        [2, 4, "", luck("1")],
      ],
    ],
    [
      "totals off the end",
      0.75,
      [
        [1, 1, ""],
        [2, 2, "", luck("1")],
      ],
    ],
    [
      "a table that rolls itself again",
      1,
      [
        [1, 1, `[[${EVENTS}]]`],
        [2, 4, "", luck("1")],
      ],
    ],
    [
      "the stranger, wherever he sits",
      0.25,
      [
        [1, 3, ""],
        [4, 4, "", { rule: "carousing.brawl" }],
      ],
    ],
  ])("%s", async (_, expected, rows) => {
    expect(await worth((table) => events(table, rows))).toBeCloseTo(expected, 9);
  });

  test("a row that rolls its own table twice", async () => {
    const rows = [
      [1, 10, "", luck("1")],
      [11, 19, ""],
      [20, 20, `[[${EVENTS}]] [[${EVENTS}]]`],
    ];
    expect(await worth((table) => events(table, rows, "1d20"))).toBeCloseTo(0.5 / (1 - 2 / 20), 8);
  });

  test("luck that a row's steps give, after a check", async () => {
    const rows = [[1, 4, "", { steps: [{ check: "str", dc: 16, pass: [{ luck: 2 }] }] }]];
    expect(await worth((table) => events(table, rows), { str: 10, luck: 500 })).toBeCloseTo(0.5, 9);
  });

  test("rows that give only gold add nothing to the work", async () => {
    const rows = [
      [1, 1, "", luck("1")],
      [2, 4, "", { steps: [{ gold: "100d100" }, { gold: "100d100" }] }],
    ];
    expect(await worth((table) => events(table, rows))).toBeCloseTo(0.25, 9);
  });

  test("luck by the level", async () => {
    const rows = [[1, 4, "", luck("1", { perLevel: true })]];
    expect(await worth((table) => events(table, rows), { level: 3, luck: 500 })).toBeCloseTo(3, 9);
  });

  test("tables inside tables and choices, passing over dice that only pick words", async () => {
    const nested = async (table) => {
      await saveTable(table, "Charms", "1d2", [
        [1, 1, "[[1000d100]]", luck("4")],
        [2, 2, "[[Chatter]]"],
      ]);
      await saveTable(table, "Chatter", "1d100", [
        [1, 10, "[[Chatter]] [[Chatter]]"],
        [11, 100, "Talk."],
      ]);
      await saveTable(table, "Pockets", "1d1", [[1, 1, "[[Charms]]"]]);
      await events(table, [[1, 4, "[[Chatter]] (1d3: 1=[[Pockets]]; 3=[[Nothing such]])"]]);
    };
    expect(await worth(nested)).toBeCloseTo(1, 9);
  });

  test("the tables that a row's rule rolls, with the hero's own bonus", async () => {
    const praise = async (table) => {
      await saveTable(table, "carousing-compliments", "1d8", [
        [1, 7, ""],
        [8, null, "", luck("1")],
      ]);
      await events(table, [[1, 4, "", { rule: "carousing.compliment" }]]);
    };
    expect(await worth(praise, { luck: 500, tag: "bard" })).toBeCloseTo(3 / 8, 9);
  });

  test("a brawl so costly that slipping away is better", async () => {
    const brawls = async (table) => {
      await saveTable(table, "carousing-brawl", "1d8", [[1, 8, "", luck("-5")]]);
      await events(table, [[1, 4, "", { rule: "carousing.brawl" }]]);
    };
    expect(await worth(brawls)).toBeCloseTo(-1, 9);
  });

  test("other dice, whose low totals end a turn", async () => {
    const table = await quietTavern();
    await events(table, [[null, null, "Out."]], "1d4-4");
    expect(await first(table)).toMatchObject({ bust: 0, wildEnd: 1, meanLuck: expect.closeTo(34 / 36, 10) });
  });

  test("a table that no roll can land on is refused as it is in play", async () => {
    const table = await quietTavern();
    await events(table, [
      [0, 0, ""],
      [9, 9, ""],
    ]);
    await expect(first(table)).rejects.toThrow(/keep landing between its rows/);
  });

  test("a player is refused work that cannot be sliced, and the GM is answered", async () => {
    const table = await quietTavern();
    const rows = [
      [1, 10, "", luck("1")],
      [11, 19, ""],
      [20, 20, `[[${EVENTS}]] [[${EVENTS}]]`],
    ];
    await events(table, rows, "1d20");
    await expect(oddsAt(table, "carouse", { hero: "Ada" }, "Ada")).rejects.toThrow(/in one piece/);
    expect((await best(table)).meanLuck).toBeGreaterThan(0);
  });

  test("luck that branches without end is refused, with the limit", async () => {
    const table = await quietTavern();
    await events(table, [
      [1, 3, "", luck("1d6")],
      [4, 4, `[[${EVENTS}]] [[${EVENTS}]]`],
    ]);
    await expect(first(table)).rejects.toMatchObject({ code: "too-large", message: expect.stringMatching(/limit of/) });
  });
});
