import { describe, expect, test } from "vitest";
import { parseRowText } from "../../src/kernel/index.ts";
import { carousing } from "../../src/systems/carousing/index.ts";
import { bring, markdown } from "../formats/reading.ts";
import { sit } from "../support/table.ts";
import { inTown, linesOf, nightsOut, PARTY, peopleOf, row, townOf } from "./playing.ts";

/** The dice of a text, with the range of each branch. */
const diceIn = (parts) =>
  parts.flatMap((part) => {
    if (part.kind === "text") return [];
    return [part.dice ?? part.name, part.branches?.map(({ min, max, parts }) => [min, max, diceIn(parts)])];
  });

describe("the writing", () => {
  test("every wording of a row rolls the same dice, and names the hero", () => {
    for (const { text, wordings = [] } of carousing.tables.flatMap(({ rows }) => rows)) {
      for (const wording of wordings) {
        expect(diceIn(parseRowText(wording)), wording).toEqual(diceIn(parseRowText(text)));
        expect(wording).toContain("{hero}");
      }
    }
  });

  test("ten nights seldom say a sentence twice, leave no blank unfilled and ask the GM to decide nothing", async () => {
    const table = await nightsOut(await inTown({ ...PARTY, Di: {} }), 10, 3);
    const lines = await linesOf(table);
    const sentences = lines
      .filter(({ tone, rolls = [] }) => !tone && !rolls.some(({ featured }) => featured))
      .flatMap(({ text }) => text.replace(/\b[A-Z][a-z]+|\d+/g, "_").split(/(?<=[.!?”]) /))
      .filter((sentence) => sentence.split(" ").length >= 6);
    expect(new Set(sentences).size / sentences.length).toBeGreaterThan(0.85);
    expect(lines.filter(({ text }) => /[{}]|undefined|Decide| {2}| [,.]/.test(text))).toEqual([]);
  });

  test("a lone hero on the road hears of no companion and no town", async () => {
    const table = await sit();
    await table.run("road");
    const lines = await linesOf(await nightsOut(table, 25));
    expect(lines.filter(({ text }) => /\ba friend (is|has|sees|comes|looks|finds)|these parts/i.test(text))).toEqual(
      [],
    );
  });

  test.each([1, 2, 3, 4, 5, 6])("two arms that both roll %i are not one colour", async (face) => {
    const { text } = await row(await inTown(), "morning", [10, 8, face, face]);
    const [, left, right] = /the left (\w+) and the right ([\w ]+)\./.exec(text);
    expect(right).not.toContain(left);
  });

  test.each([
    ["1d", 0],
    ["1w", 1],
    ["1mo", 2],
    ["1y", 3],
  ])("a revel of %s has %i scenes before its result", async (duration, scenes) => {
    const { lines } = await (await inTown({ Ada: {} })).play("revel", { duration }, [99]);
    expect(lines.filter(({ tone }) => !tone)).toHaveLength(scenes + 1);
  });

  test("the GM's own rows can use the town, whose names stay text", async () => {
    const table = await inTown({ Ada: {} });
    await table.play("carouse", {}, [8, 6, 7, 6], ["stop"]);
    const [{ name, keeper }] = (await townOf(table)).towns[0].taverns;
    await table.run("tavern", { tavern: name, name: "[[1d6]] {keeper}" });
    await bring(table, markdown("Inn", "d1", "1 At {tavern} in {town}, {keeper} points {hero} at {person}."));
    const { text } = await table.play("roll", { table: "Inn", hero: "Ada" }, [1]);
    const [met] = (await peopleOf(table, {}, "Ada")).people.filter(({ history }) => /crossed/.test(history[0].text));
    expect(text).toContain(`At [[1d6]] {keeper} in Oxby, ${keeper.split(" ")[0]} points Ada at ${met.name}`);
  });
});

describe("what has been told stays told, whichever real die comes in first", () => {
  const told = (table) => table.view().pending.flatMap(({ text }) => text || []);

  async function answerLastFirst(table, value) {
    const shown = [];
    for (let { waiting } = table.view(); waiting.length > 0; { waiting } = table.view()) {
      shown.push(...told(table));
      await table.act({ do: "answer", question: waiting.at(-1).id, value }, { realDice: true, paced: true });
    }
    expect((await linesOf(table)).map(({ text }) => text)).toEqual(expect.arrayContaining(shown));
    expect(shown.length).toBeGreaterThan(0);
  }

  test("in a brawl", async () => {
    const table = await inTown({ Ada: {}, Bo: {} });
    await table.run("carouse", {}, { paced: true });
    await table.run("carouse-roll", { hero: "Ada" }, { dice: [8, 1], realDice: true, paced: true });
    await answerLastFirst(table, 3);
  });

  test("in the morning", async () => {
    const table = await inTown({ Ada: {}, Bo: {} });
    await table.run("carouse", {}, { dice: [8, 6, 8, 8, 6, 8, 12, 6], realDice: true });
    await answerLastFirst(table, 3);
  });
});
