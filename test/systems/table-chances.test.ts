import { describe, expect, test } from "vitest";
import { GM } from "../../src/kernel/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { describeRowEffect } from "../../src/rules/index.ts";
import { bring, markdown } from "../formats/reading.ts";
import { sit } from "../support/table.ts";

const HEROES = { Ada: { str: 14 }, Bo: { str: 14 }, Cy: { tag: "bard" }, Di: { str: 6 } };
const look = (table, name = "Four") => askOf(table.campaign, GM)("table", { table: name });

async function withFourFor(place, input = {}) {
  const table = await sit({ heroes: HEROES });
  await bring(table, markdown("Four", "d4", "1 One", "2 Two", "3 Three", "4 Four"));
  const { text } = await table.run("replace-table", { table: place, yours: "Four", ...input });
  return { table, text };
}

describe("a table in a built-in one's place", () => {
  test.each([
    ["The Morning After", "4 carousers", [0, 0, 0, 1]],
    ["Tavern Brawl", "Ada and Bo", [0, 0, 0.25, 0.75]],
    ["Compliments", "Ada, Bo and Di", [0.25, 0.25, 0.25, 0.25]],
    ["Carousing Events", "0 hazards", [0.25, 0.25, 0.25, 0.25]],
  ])("shows its chances as the rules roll %s, and offers a plain roll", async (place, label, chances) => {
    const { table, text } = await withFourFor(place);
    expect(text).toContain("Roll it plain");
    expect(await look(table)).toMatchObject({
      chances,
      addition: { cases: expect.arrayContaining([expect.objectContaining({ label })]) },
    });
    await table.run("plain-table", { table: "Four" });
    expect(await look(table)).toMatchObject({ chances: [0.25, 0.25, 0.25, 0.25], problems: [] });
  });

  test.each([
    [false, "Four", "Four: 1 +3 = 4"],
    [true, "One", "Four: 1"],
  ])("is rolled in the morning as it was shown (plain: %s)", async (plain, row, detail) => {
    const { table } = await withFourFor("The Morning After", { plain });
    const quiet = { name: "Quiet", dice: "1d20", rows: [{ min: null, max: null, text: "Nothing much." }] };
    await table.run("save-table", { id: "Carousing Events", table: quiet });
    const busts = Object.keys(HEROES).flatMap(() => [8, 10, 8]);
    const { lines } = await table.run("carouse", {}, { dice: [...busts, 1, 1, 1, 1], seed: 1 });
    expect(lines).toContainEqual(expect.objectContaining({ text: `Ada, Bo, Cy and Di: ${row}`, detail: [detail] }));
  });

  test("has odds that follow a plain roll", async () => {
    const { table } = await withFourFor("Carousing Events");
    const wildButNoBust = async () => {
      const { figures } = await askOf(table.campaign, GM)("odds", {
        question: "carouse",
        input: { hero: "Ada", policy: "first" },
      });
      return figures.wildEnd - figures.bust;
    };
    expect(await wildButNoBust()).toBeGreaterThan(0.25);
    await table.run("plain-table", { table: "Four" });
    expect(await wildButNoBust()).toBeCloseTo(0, 12);
  });

  test("stays plain when it is imported again, and still takes the GM's own modifier", async () => {
    const { table } = await withFourFor("The Morning After", { plain: true });
    await bring(table, markdown("Four", "d4", "1-2 Low", "3-4 High"));
    expect((await look(table)).plain).toBe(true);
    expect((await table.play("roll", { table: "Four", modifier: 2 }, [1])).lines).toMatchObject([
      { text: "High", detail: ["Four: 1 +2 = 3"] },
    ]);
  });
});

test.each([
  ["(0-2d6)*25", "Lose 2d6*25"],
  ["25*-2d6", "Lose 25*2d6"],
  ["-1d4-1", "Lose 1d4+1"],
  ["-(1d6+2)*3", "Lose (1d6+2)*3"],
  ["1-1d6", "Lose 1d6-1"],
  ["-1d6+1", "Lose 1d6-1"],
  ["−3", "Lose 3"],
  ["0-1d6+3", "Gain or lose -1d6+3"],
  ["2d6-1", "Gain 2d6-1"],
])("an amount of %s reads %s", (amount, words) => {
  expect(describeRowEffect({ kind: "gold", amount }, "pips")).toBe(`${words} pips`);
});
