import fc from "fast-check";
import { expect, test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { oddsAt } from "../support/odds.ts";
import { attempt, evening, seat, settle } from "../support/random-play.ts";
import { sit } from "../support/table.ts";

const hero = "Ada";

test.each(GAMES.map(({ id }) => id))("in %s, heroes of level 0 can do everything, and ask its odds", async (game) => {
  const table = await sit({ game, heroes: { Ada: { level: 0, hp: "2/4" }, Bo: { level: 0 } } });
  const pastimes = [
    ["drink", { hero, drink: "wine" }],
    ["round", { drink: "ale" }],
    ["revel", { duration: "1w" }],
    ["carouse", {}, { hero }],
    ["sleep", {}],
    ["rest", { length: "long" }, null],
    ...(table.campaign.world.rules.has("race") ? [["race", { heroes: ["Bo"] }]] : []),
    ["revel", { duration: "1mo", heroes: ["Bo"] }, { duration: "1mo" }],
    ["contest", { drink: "whiskey", serving: "flask" }],
  ];
  for (const [command, input, asked = input] of pastimes) {
    const odds = asked && (await oddsAt(table, command, asked));
    const { text } = await table.run(command, input, { seed: 3 });
    await settle(table, 3);
    expect(`${text} ${JSON.stringify(odds)}`).not.toMatch(/NaN|undefined|Infinity|"chance":null/);
  }
});

test("no roll is left on a line without words", () =>
  fc.assert(
    fc.asyncProperty(evening, async (plan) => {
      const table = await seat(plan);
      for (const { act, seed } of plan.moves) {
        await attempt(table, act, { seed });
        await settle(table, seed);
        expect(table.view().story.flatMap(({ lines }) => lines.filter(({ text }) => !text))).toEqual([]);
      }
    }),
  ));
