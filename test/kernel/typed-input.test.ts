import { describe, expect, test } from "vitest";
import { namesIn, readNumber } from "../../src/kernel/index.ts";
import { sit } from "../support/table.ts";

describe("a number", () => {
  test.each([
    ["1,200", 1200],
    ["-1,234,567.5", -1_234_567.5],
    ["12 000", 12_000],
    ["1.200", 1.2],
  ])("may be typed as %s", (typed, value) => expect(readNumber(typed, "Gold", -1e9, 1e9, true)).toBe(value));

  test.each(["1,5", "12,00", "0,500", "1,2000", "1200,000", "1.200,000", "1,200,5", ",200"])(
    "is not guessed from %s",
    (typed) => expect(() => readNumber(typed, "Gold", 0, 1e9, true)).toThrow("Gold is a number"),
  );

  test("may have its thousands grouped on a sheet and in a row's effect", async () => {
    const table = await sit({ heroes: { Ada: { gold: "1,200" } } });
    await table.run("row-effect", { table: "Compliments", roll: 1, gold: "1d1*1,000" });
    await table.play("roll", { table: "Compliments", hero: "Ada" }, [1, 1]);
    expect(table.hero("Ada").gold).toBe(2200);
  });
});

test("names part at commas and semicolons only, and twins are refused", () => {
  expect(namesIn(" Ada; Salt and Pepper,, and Bo ;")).toEqual(["Ada", "Salt and Pepper", "Bo"]);
  expect(() => namesIn("Bo, Ada; bo")).toThrow('"bo" is there twice');
});

describe("notes", () => {
  test("take several lines, and no other control character", async () => {
    const table = await sit();
    await table.run("todo", { text: "Name the inn\r\nand its cat\n" });
    expect(table.todos).toEqual(["Name the inn\nand its cat"]);
    await expect(table.run("todo", { text: "a\u001b[2J" })).rejects.toThrow("control character");
    await expect(table.run("npc", { name: "Old\nMarl" })).rejects.toThrow("control character");
  });

  test("of an NPC are added to freely, and written over or cleared only when that is asked for", async () => {
    const table = await sit();
    await table.run("npc", { name: "Marl", role: "ferryman" });
    await table.run("npc", { name: "marl", story: "Owes a boat.\nLimps." });
    await expect(table.run("npc", { name: "Marl", role: "spy" })).rejects.toThrow("Marl (ferryman) is already");
    await table.run("npc", { name: "Marl", role: "", replace: true });
    expect(table.view().gm.npcs).toMatchObject([{ name: "Marl", role: "", story: "Owes a boat.\nLimps." }]);
  });
});
