// Six published shapes of rule, each a document alone.
import { expect, test } from "vitest";
import { example, oddsOf, sitAt } from "../support/pastimes.ts";

const at = (name, sheet, more) => sitAt(example(name), { heroes: { Ada: sheet, ...more } });
const play = (table, pastime, wishes, dice, choices) =>
  table.play("play", { pastime, heroes: ["Ada"], with: wishes }, dice, choices);

test("a roll is reused: it is paid for, earns XP and comes off the save", async () => {
  const table = await at("night-on-the-town", { gold: 500 });
  expect((await oddsOf(table, "night-on-the-town")).outcomes.mishap).toBeCloseTo(0.725, 12);
  await play(table, "night-on-the-town", "size=city", [7, 18, 3, 5]);
  expect([table.hero("Ada").gold, table.hero("Ada").xp, table.elapsed]).toEqual([145, 7, 840]);
});

test("a player picks several of four, and a bad roll gives the GM a to-do", async () => {
  const table = await at("big-spender", { gold: 300 });
  expect((await oddsOf(table, "big-spender", "extra=1")).outcomes.three).toBeCloseTo(10 / 36, 12);
  await play(table, "big-spender", "extra=1", [9], ["a-lucky-streak", "a-useful-friend", "a-good-name"]);
  expect(table.hero("Ada")).toMatchObject({ gold: 100, luck: 1, ties: [{ tie: "friend" }] });
  await play(table, "big-spender", {}, [6], ["a-lucky-streak"]);
  expect([table.hero("Ada").luck, table.todos]).toEqual([2, ["Things got out of hand for Ada. Say how."]]);
});

test("a counter is read, cleared and corrected, with as many dice as the level", async () => {
  const table = await at("vice", { level: 2 });
  await table.run("counter", { name: "stress", to: 4, hero: "Ada" });
  expect((await oddsOf(table, "vice")).outcomes.trouble).toBeCloseTo(20 / 36, 12);
  await play(table, "vice", {}, [3]);
  expect([table.hero("Ada").counters, table.elapsed]).toEqual([[{ name: "Stress", count: 1 }], 0]);
  await play(table, "vice", {}, [2], ["a-lost-week"]);
  expect([table.hero("Ada").counters, table.left("Ada", "wrung-out")]).toEqual([[], 10_080]);
});

test("days are paid for one by one, and a row offers jail or a fine", async () => {
  const table = await at("idle-days", { level: 3, gold: 50 });
  expect((await oddsOf(table, "idle-days")).outcomes.arrested).toBeCloseTo(0.07, 12);
  await play(table, "idle-days", "days=10", [7, 2], ["go-to-jail"]);
  expect([table.hero("Ada").gold, table.elapsed, table.left("Ada", "jailed")]).toEqual([10, 14_400, 2880]);
  await expect(table.run("play", { pastime: "idle-days", heroes: ["Ada"], with: "days=1" })).rejects.toThrow(
    "cannot go",
  );
});

test("best play at twenty-one gains 1.6577525 gp on a stake of 10", async () => {
  const table = await at("twenty-one", { gold: 10 });
  expect((await oddsOf(table, "twenty-one")).meanGold).toBeCloseTo(1.6577525, 6);
  await play(table, "twenty-one", {}, [14, 5, 12, 6], ["another", "stand"]);
  expect(table.hero("Ada").gold).toBe(20);
});

test("an edge of +3 wins at arm wrestling 0.7673605 of the time, against a hero or a rival", async () => {
  const table = await at("arm-wrestling", { str: 16 }, { Bo: {} });
  for (const rival of ["Bo", 0])
    expect((await oddsOf(table, "arm-wrestling", { rival })).outcomes.won).toBeCloseTo(0.7673605, 6);
  const { result } = await play(table, "arm-wrestling", "rival=Bo", [10, 13, 10, 14, 10, 12, 10, 1, 10, 1]);
  expect(result.outcomes).toEqual({ Ada: "won" });
});
