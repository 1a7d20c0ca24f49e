import { describe, expect, test } from "vitest";
import { figuresAt, oddsAt } from "../support/odds.ts";
import { sit } from "../support/table.ts";

const hero = "Ada";
const gold = (table, ...names) => names.map((name) => table.hero(name).gold);
/** A hazard, a seven, and a stop: 2 luck. */
const night = (table) => table.run("carouse", {}, { dice: [8, 17, 7, 17], choices: ["stop"] });

test.each([
  ["luck.cap", "-1", "from 0 to 99"],
  ["luck.cap", "2.5", "whole number"],
  ["luck.lasts", "soon", "not a duration"],
  ["luck.lasts", "101y", "over 100 years"],
  ["revel.chart", "1d 101% 1", "from 1 to 100"],
  ["revel.chart", "1d 50% 0", "from 1 to 99"],
  ["revel.chart", "12h 50% 1", "whole days"],
  ["revel.chart", "1w 50% 1, 7d 40% 2", "two lines for 1 week"],
  ["revel.chart", "1w 50 1", "not a line of the chart"],
  ["revel.chart", ",", "1 to 10 lines"],
])("%s refuses %s, with the reason", async (key, value, reason) => {
  await expect((await sit()).run("set", { key, value })).rejects.toThrow(reason);
});

describe("a ceiling on luck", () => {
  test.each([
    [0, 2],
    [2, 3],
    [3, 3],
    [9, 9],
  ])("of 3 takes a night's 2 luck from %d to %d", async (luck, after) => {
    const table = await sit({ heroes: { Ada: { luck } }, settings: { "luck.cap": 3 } });
    const { text } = await night(table);
    expect(table.hero(hero).luck).toBe(after);
    expect(text.includes("can hold no more luck")).toBe(after < luck + 2);
  });

  test("is counted in what stopping would keep", async () => {
    const table = await sit({ heroes: { Ada: { luck: 1 } }, settings: { "luck.cap": 3 } });
    await table.run("carouse", {}, { dice: [8, 18, 6, 19, 7, 19] });
    expect(table.view().waiting[0].choices[0].label).toBe("Stop, and keep 1 more luck");
  });

  test("can be turned off again", async () => {
    const table = await sit({ heroes: { Ada: { luck: 3 } }, settings: { "luck.cap": 3 } });
    await table.run("set", { key: "luck.cap", value: "off" });
    await night(table);
    expect(table.hero(hero).luck).toBe(5);
  });
});

describe("a lifetime for luck", () => {
  const luckAfter = async (table, duration) => {
    await table.play("wait", { duration });
    return table.hero(hero).luck;
  };

  test("runs from when each point was won, and the oldest is spent first", async () => {
    const table = await sit({ heroes: { Ada: { luck: 2 } }, settings: { "luck.lasts": "1w" } });
    await table.play("wait", { duration: "2d" });
    await night(table);
    await table.play("reroll", { hero }, [5]);
    await table.play("wait", { duration: "evening" });
    expect(table.view(hero).timeline.map(({ text, left }) => [text, left])).toEqual([["1 luck lapses", "4 days"]]);
    expect(await luckAfter(table, "3d 23h 59m")).toBe(3);
    expect(await luckAfter(table, "1m")).toBe(2);
    expect(await luckAfter(table, "2d")).toBe(0);
    expect(table.state.timers).toEqual([]);
  });

  test("counts luck already held from when it is turned on, and ends when it is turned off", async () => {
    const table = await sit({ heroes: { Ada: { luck: 2 } } });
    await table.play("wait", { duration: "1y" });
    await table.play("set", { key: "luck.lasts", value: "1d" });
    expect(await luckAfter(table, "23h")).toBe(2);
    await table.play("set", { key: "luck.lasts", value: "off" });
    expect(await luckAfter(table, "1y")).toBe(2);
  });

  test("that is shortened takes what is now too old, and leaves the rest", async () => {
    const table = await sit({ heroes: { Ada: { luck: 2 } }, settings: { "luck.lasts": "1mo" } });
    await table.play("wait", { duration: "1w" });
    await table.play("edit", { hero, luck: 5 });
    await table.play("set", { key: "luck.lasts", value: "1d" });
    expect(await luckAfter(table, "1h")).toBe(3);
    expect(await luckAfter(table, "23h")).toBe(0);
  });
});

describe("a price", () => {
  async function priced(game = "5e", heroes = { Ada: { gold: 10 }, Bo: { gold: 10 } }) {
    const table = await sit({ game, heroes });
    await table.play("set-price", { drink: "ale", price: 0.1 });
    return table;
  }

  test.each([
    ["5e", 9.2],
    ["4e", 9.9],
  ])("in %s is paid for each drink in a serving, as its odds say", async (game, left) => {
    const table = await priced(game);
    const order = { hero, drink: "ale", serving: "tankard" };
    expect((await oddsAt(table, "drink", order)).lines).toContain(`It costs ${(100 - left * 10) / 10} gp.`);
    await table.run("drink", order, { seed: 1, choices: ["stop"] });
    await table.run("drink", { hero: "Bo", drink: "wine" });
    expect(gold(table, "Ada", "Bo")).toEqual([left, 10]);
  });

  test("for a round falls on each drinker, or on whoever stands it", async () => {
    const table = await priced();
    await table.run("round", { drink: "ale" });
    await table.run("round", { drink: "ale", payer: "Bo" });
    expect(gold(table, "Ada", "Bo")).toEqual([9.9, 9.7]);
  });

  test("for a contest is paid once, at its end, and not by a barfly", async () => {
    const table = await priced("5e", { Ada: { gold: 0.3 } });
    await table.run("barfly", { name: "Meg" });
    await table.run("contest", { heroes: ["Ada", "Meg"], serving: "vial" }, { paced: true });
    for (const seed of [1, 2]) await table.run("contest-round", {}, { paced: true, seed });
    expect((await table.run("call-off")).text).toContain("Ada loses 0.4 gp, which is 0.1 gp more than the purse holds");
    expect(table.hero("Ada").debts).toMatchObject([{ gp: 0.1 }]);
  });

  test("for a race is that of the mugs emptied, the winning one too", async () => {
    const table = await priced("4e", { Ada: { gold: 10 } });
    await table.play("race", {}, [20, 1, 1, 20, 1, 20, 1, 20, 1]);
    expect(gold(table, "Ada")).toEqual([9.6]);
  });

  test("can come with a new drink, goes with it, and must be whole hundredths", async () => {
    const table = await sit();
    expect((await table.run("add-drink", { name: "gin", abv: 40, price: 2 })).text).toContain("2 gp a drink");
    await table.run("remove-drink", { drink: "gin" });
    expect((await table.run("add-drink", { name: "gin", abv: 40 })).text).not.toContain("gp");
    await expect(table.run("set-price", { drink: "gin", price: 0.001 })).rejects.toThrow("hundredths");
    await expect(table.run("set-price", { drink: "gin", price: -1 })).rejects.toThrow("from 0");
  });
});

describe("a revel's chart of the GM's own", () => {
  const settings = { "revel.chart": "2 weeks: 80% for 2 boons; 3d 40% 5" };

  test.each([
    [40, 5, 3],
    [41, 2, 14],
    [81, 0, undefined],
  ])("gives a roll of %d the line with the most boons", async (roll, boons, days) => {
    const table = await sit({ settings });
    await table.play("revel", { duration: "2w" }, [roll]);
    expect([table.hero(hero).boons, table.left(hero, "boon")]).toEqual([boons, days && days * 1440]);
  });

  test("sets the odds, until the source's is brought back", async () => {
    const table = await sit({ settings });
    const outcomes = async (duration) => (await figuresAt(table, "revel", { duration })).outcomes;
    expect(table.view().gm.settings["revel.chart"]).toBe("3d 40% 5, 2w 80% 2");
    expect(await outcomes("2w")).toEqual({ 0: expect.closeTo(0.2), 2: expect.closeTo(0.4), 5: expect.closeTo(0.4) });
    expect(await outcomes("1d")).toEqual({ 0: expect.closeTo(1) });
    await table.run("set", { key: "revel.chart", value: "default" });
    expect(await outcomes("1d")).toEqual({ 0: expect.closeTo(0.1), 1: expect.closeTo(0.9) });
  });
});
