// A number that a waiting turn has moved is corrected, and then the turn is taken back or played again.
import { describe, expect, test } from "vitest";
import { defineCommand, defineSystem, field, hurt } from "../../src/system.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { sit } from "../support/table.ts";

const changesOf = (table) => table.view().sitting.changes.map(({ what, from, to }) => `${what} ${from} → ${to}`);

describe("a purse that shows 100 of 400 in the middle of a spree, and is corrected to 110,", () => {
  async function corrected(as = undefined) {
    const table = await sit({ heroes: { Ada: { gold: 400 } } });
    await table.run("play", { pastime: "spree" }, { paced: true, dice: [2], realDice: true });
    expect(table.hero("Ada").gold).toBe(100);
    await table.run("edit", { hero: "Ada", gold: 110 }, { as });
    expect(table.hero("Ada").gold).toBe(110);
    return table;
  }

  test.each([undefined, "Ada"])("gets the bill back when the turn is cancelled (by %s)", async (as) => {
    const table = await corrected(as);
    await table.act({ do: "cancel" });
    expect((await table.reopened()).hero("Ada")).toMatchObject({ gold: 410, xp: 0 });
    await table.redo();
    expect(table.hero("Ada")).toMatchObject({ gold: 110, xp: 300 });
  });

  test("goes back a step at a time with undo", async () => {
    const table = await corrected();
    await table.answer(20);
    const purses = [table.hero("Ada").gold];
    for (const _ of [1, 2]) purses.push(await table.undo().then(() => table.hero("Ada").gold));
    expect(purses).toEqual([110, 410, 400]);
  });

  test.each([
    [1, "waiting", 260],
    [1, "over", 260],
    [6, "over", 10],
  ])("keeps the 10 when the bill is fixed to %i with the turn %s", async (value, turn, gold) => {
    const table = await corrected();
    if (turn === "over") await table.answer(20);
    await table.act({ do: "fix", value, die: 1 }, { paced: true, realDice: true });
    expect((await table.reopened()).hero("Ada").gold).toBe(gold);
    expect(changesOf(table)).toContain(`Gold 410 → ${gold}`);
  });
});

describe("hit points of 20 that show 12 after a fall", () => {
  const fall = defineCommand({
    id: "fall",
    title: "Fall",
    help: "Fall downstairs, and look for what was dropped.",
    examples: ["fall Ada"],
    who: "gm",
    input: { hero: field.hero() },
    run(play, { hero }) {
      hurt(play, hero, play.roll({ key: "fall", label: "The fall", dice: "1d20", hero }), "bludgeoning");
      play.roll({ key: "search", label: "The search", dice: "1d6", hero });
    },
  });
  const systems = [...SYSTEMS, defineSystem({ id: "stairs", name: "Stairs", about: "Steep.", commands: [fall] })];

  async function correctedTo(hp) {
    const table = await sit({ systems, heroes: { Ada: { hp: "20/25" } } });
    await table.run("fall", { hero: "Ada" }, { dice: [8], realDice: true });
    await table.run("edit", { hero: "Ada", hp: String(hp) });
    expect(table.hero("Ada").hp).toBe(hp);
    return table;
  }

  test.each([
    [10, 18],
    [17, 25],
    [18, 18],
  ])("and are corrected to %i are %i once it is cancelled, and never past their maximum", async (hp, after) => {
    const table = await correctedTo(hp);
    await table.act({ do: "cancel" });
    expect(table.hero("Ada").hp).toBe(after);
  });

  test.each([
    [10, 3, 15],
    [10, 19, 1],
    [14, 20, 0],
  ])("and are corrected to %i follow a fix to %i, and reach 0 only by the fall: %i", async (hp, value, after) => {
    const table = await correctedTo(hp);
    await table.act({ do: "fix", value }, { realDice: true });
    expect(table.hero("Ada").hp).toBe(after);
  });
});
