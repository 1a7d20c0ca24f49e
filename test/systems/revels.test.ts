import { describe, expect, test } from "vitest";
import { DAY, MONTH, WEEK, YEAR } from "../../src/kernel/index.ts";
import { sit } from "../support/table.ts";

describe("a revel", () => {
  test.each([
    ["1y", 5, 6, YEAR],
    ["1y", 6, 5, 6 * MONTH],
    ["1y", 11, 4, 3 * MONTH],
    ["1y", 26, 3, MONTH],
    ["3mo", 62, 2, WEEK],
    ["3mo", 1, 4, 3 * MONTH],
    ["29d", 1, 2, WEEK],
    ["1d", 90, 1, DAY],
    ["5y", 91, 0, undefined],
  ])("of %s with a roll of %i gives %i boons", async (duration, roll, boons, lasts) => {
    const table = await sit();
    await table.play("revel", { duration }, [roll]);
    expect([table.hero("Ada").boons, table.left("Ada", "boon")]).toEqual([boons, lasts]);
  });

  test("moves the clock once, rests everyone, and charges only the revellers", async () => {
    const table = await sit({ heroes: { Ada: { gold: 30 }, Bo: { gold: 4 }, Cy: { gold: 30, hp: "1/9" } } });
    const { text } = await table.play("revel", { duration: "1w", heroes: ["Ada", "Bo"], cost: 10 }, [50, 50]);
    expect(table.elapsed).toBe(WEEK);
    expect(table.view().characters.map(({ gold, boons, hp }) => [gold, boons, hp])).toEqual([
      [20, 2, 10],
      [0, 2, 10],
      [30, 0, 9],
    ]);
    expect(text).toContain("Bo loses 10 gp");
    expect(table.hero("Bo").debts).toMatchObject([{ gp: 6 }]);
  });

  test("does not reword a hero's result when an earlier hero's die comes in late", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    await table.run("revel", { duration: "1d" }, { realDice: true });
    const shown = await table.answer(50, { as: "Bo" });
    await table.answer(50, { as: "Ada" });
    const [, ada, bo] = table
      .view()
      .story.at(-1)
      .lines.map(({ text }) => text);
    expect(bo).toBe(shown.text);
    expect(ada.replace("Ada", "Bo")).not.toBe(bo);
  });

  test("of less than a day is refused", async () => {
    await expect((await sit()).run("revel", { duration: "23h" })).rejects.toThrow("at least 1 day");
  });
});

describe("boons", () => {
  test("that lapse soonest are spent first", async () => {
    const table = await sit();
    await table.play("revel", { duration: "1mo" }, [50]);
    await table.play("revel", { duration: "1d" }, [50]);
    await table.play("reroll", { hero: "Ada", boon: true }, [11]);
    await table.play("wait", { duration: "1d" });
    expect(table.hero("Ada").boons).toBe(3);
    await table.play("wait", { duration: "28d" });
    expect(table.hero("Ada").boons).toBe(0);
  });

  test.each([
    ["1d20", "until", false, [3, 10, 11], 11],
    ["1d20+2", "half", false, [4], 16],
    ["1d20", "fold", false, [4], 14],
    ["1d20", "fold", false, [17], 17],
    ["3d6", "until", true, [11, 10], 10],
    ["3d6", "half", true, [9], 9],
    ["3d6", "fold", true, [11, 15], 6],
  ])("boost %s by %s (low: %s) from %j to %i", async (notation, method, low, dice, total) => {
    const table = await sit();
    await table.play("grant-boons", { hero: "Ada" });
    expect((await table.play("reroll", { hero: "Ada", notation, boon: true, method, low }, dice)).result).toEqual({
      total,
    });
    expect(table.hero("Ada").boons).toBe(0);
  });

  test("with a benefit named by the GM buy that, and no reroll", async () => {
    const table = await sit();
    await table.play("revel", { duration: "1w", benefit: "a favour" }, [70]);
    await expect(table.run("reroll", { hero: "Ada", boon: true })).rejects.toThrow("no boon for a reroll");
    const [{ command, input }] = table.hero("Ada", "Ada").actions;
    expect((await table.run(command, input, { as: "Ada" })).text).toContain("a favour");
    expect(table.hero("Ada").boons).toBe(1);
  });
});
