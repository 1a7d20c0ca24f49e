import { describe, expect, test } from "vitest";
import { figuresAt, oddsAt } from "../support/odds.ts";
import { sit } from "../support/table.ts";

const hero = "Ada";
const near = (chance) => expect.closeTo(chance, 7);
const following = (table, { question, input }) => oddsAt(table, question, input);

describe("a serving", () => {
  test("has the odds of an independent model", async () => {
    const table = await sit({ heroes: { Ada: { con: 14, hp: "30/30" } } });
    const tankard = (drink) => figuresAt(table, "drink", { hero, drink, serving: "tankard" });
    expect((await tankard("ale")).outcomes).toMatchObject({ 0: near(0.0503284), 3: near(0.2374641) });
    expect((await tankard("whiskey")).dying).toEqual(near(0.4066193));
  });

  test("follows the ounces in a drink, and the GM's own drinks", async () => {
    const table = await sit();
    const outcomes = async (drink, serving) => (await figuresAt(table, "drink", { hero, drink, serving })).outcomes;
    const flask = await outcomes("whiskey", "flask");
    await table.run("set", { key: "drinking.ounces", value: "4" });
    await table.run("add-drink", { name: "rye", abv: 45 });
    expect(await outcomes("rye", "tankard")).toEqual(flask);
  });

  test("at level 6, is as deadly as the hit die and the hit points make it", async () => {
    const table = await sit({ heroes: { Ada: { hp: "3/30", hitDie: 8, conSave: 30 } } });
    await table.run("set-drunk", { hero, to: "6" });
    const odds = await oddsAt(table, "drink", { hero });
    expect([odds.phrase, odds.figures.dying]).toEqual(["3 in 4 to end up dying", near(6 / 8)]);
    // Only two 1s leave her standing.
    expect((await figuresAt(table, "drink", { hero, serving: "vial" })).dying).toEqual(near(63 / 64));
  });

  test("does nothing to the immune, however much there is", async () => {
    const table = await sit({ heroes: { Ada: { poison: "immune" } } });
    const odds = await oddsAt(table, "drink", { hero, drink: "firewater", serving: "barrel" });
    expect([odds.phrase, odds.figures.outcomes[0]]).toEqual(["no risk, however many", 1]);
  });

  test("that has no risk says how many drinks there are before the first", async () => {
    const table = await sit({ heroes: { Ada: { con: 18 }, Bo: { con: 14 }, Cy: { poison: "immune" } } });
    const phrase = async (question, input) => (await oddsAt(table, question, input)).phrase;
    // Ales take the DC from 8 to a tolerance of 14 with the sixth, and to one of 12 with the fourth.
    expect(await phrase("drink", { hero })).toBe("5 drinks before any risk");
    expect(await phrase("round")).toBe("3 drinks each before any risk");
    await table.play("drink", { hero, serving: "flask" });
    expect(await phrase("drink", { hero })).toBe("1 drink before any risk");
    await table.play("drink", { hero });
    expect(await phrase("drink", { hero })).toBe("9 in 20 to get drunker");
  });

  test.each([
    ["level 6", {}, "set-drunk", { to: "6" }, "poison damage"],
    ["a bad liver", { "drinking.liver": "on" }, "set-liver", { severity: "minor" }, "poison damage"],
    // A 7 or 8 on the d8, and then a save under the DC of 11.
    ["addiction", { "drinking.addiction": "on", "drinking.addictionDc": 11 }, "edit", { con: 10 }, "1 in 8"],
  ])("is never called safe with %s", async (_, settings, command, input, words) => {
    const table = await sit({ heroes: { Ada: { hp: "30/30" } }, settings });
    await table.run(command, { hero, ...input });
    expect((await oddsAt(table, "drink", { hero })).phrase).toContain(words);
    expect((await oddsAt(table, "round", {})).phrase).toContain(words);
  });

  test("is weighed for the drinks that are left, when a hero is asked whether to drink on", async () => {
    const table = await sit({ heroes: { Ada: { hp: "3/30" } } });
    await table.run("set-drunk", { hero, to: "5" });
    const { asked } = await table.run("drink", { hero, drink: "whiskey", serving: "vial" }, { dice: [12, 4] });
    const odds = await following(table, asked[0].odds);
    // She lives through a 1 or 2 on the hit die, and then through a save at DC 18 that is not missed by 13.
    expect(odds.figures.dying).toEqual(near(1 - (2 / 8) * (15 / 20)));
    expect(odds.options.map(({ id }) => id)).toEqual(asked[0].options);
  });

  test("in a round, gives each hero's own", async () => {
    const table = await sit({ game: "4e", heroes: { Ada: { fortitude: 14 }, Bo: { fortitude: 19 } } });
    const { phrase, figures } = await oddsAt(table, "round", { drink: "ale" });
    expect(figures.drinkers).toMatchObject({
      Ada: { outcomes: { tipsy: near(0.5) } },
      Bo: { outcomes: { tipsy: near(0.25) } },
    });
    expect(phrase).toBe("13 in 20 that someone gets drunker");
  });
});

describe("a contest", () => {
  const pair = { Ada: { level: 3, fortitude: 18 }, Bo: { level: 3, fortitude: 15 } };

  test("has the odds of an independent model", async () => {
    const { outcomes } = await figuresAt(await sit({ game: "4e", heroes: pair }), "contest");
    expect(outcomes).toMatchObject({ Ada: near(0.6628361), draw: near(0.0606718) });
  });

  test("under way is weighed from where it stands, without those who have conceded", async () => {
    const table = await sit({ game: "4e", heroes: { ...pair, Cy: {} } });
    await table.run("contest", { drink: "wine" }, { paced: true });
    await table.run("contest-round", {}, { dice: [20, 1, 1], paced: true });
    await table.run("concede", { hero: "Cy" }, { paced: true });
    const { figures } = await following(table, table.view().panels[0].actions[0].odds);
    const same = await sit({ game: "4e", heroes: pair });
    await same.run("set-drunk", { hero, to: "tipsy" });
    const { outcomes } = await figuresAt(same, "contest", { drink: "wine" });
    expect(figures.outcomes).toEqual({ Ada: near(outcomes.Ada), Bo: near(outcomes.Bo), draw: near(outcomes.draw) });
  });

  test("says who may end up dying, and counts no drink after the verdict", async () => {
    const sheet = { hitDie: 4, conSave: 30 };
    const table = await sit({ heroes: { Ada: { hp: "2/9", ...sheet }, Bo: { hp: "1/9", ...sheet } } });
    for (const name of ["Ada", "Bo"]) await table.run("set-drunk", { hero: name, to: "6" });
    // Bo falls to the first drink, so Ada, who lives through a 1, never has a second.
    const { phrase, charts } = await oddsAt(table, "contest");
    expect(phrase).toBe("1 in 4 for Ada to win; certain that someone ends up dying");
    expect(charts[1].rows.map(({ label, chance }) => [label, chance])).toEqual([
      ["Ada", near(3 / 4)],
      ["Bo", near(1)],
    ]);
  });

  test("in 4e has no dying to speak of, and names those who share the lead", async () => {
    const table = await sit({ game: "4e", heroes: { ...pair, Cy: pair.Ada } });
    expect((await oddsAt(table, "contest")).phrase).toMatch(/^\d+ in \d+ each for Ada and Cy to win$/);
  });

  test("is won by one who cannot drop, and drawn by two", async () => {
    const table = await sit({ heroes: { Ada: { poison: "immune" }, Bo: {}, Cy: { conSave: 20 } } });
    expect((await figuresAt(table, "contest", { heroes: ["Ada", "Bo"] })).outcomes).toEqual({
      Ada: near(1),
      Bo: 0,
      draw: 0,
    });
    const { phrase, figures } = await oddsAt(table, "contest");
    expect([phrase, figures.outcomes.draw]).toEqual([expect.stringMatching(/^nobody can win;/), 1]);
  });

  test.each(["on", "off"])("of eight tough heroes over ale is ordinary, with the variants %s", async (variants) => {
    const sheets = Array.from({ length: 8 }, (_, at) => [
      `Hero ${at}`,
      { hp: `${160 + 20 * at}`, con: 20, conSave: 5 + at, hitDie: 12 },
    ]);
    const settings = { "drinking.risingDc": variants, "drinking.liver": variants };
    const { outcomes } = await figuresAt(await sit({ heroes: Object.fromEntries(sheets), settings }), "contest");
    expect(outcomes["Hero 7"]).toBeGreaterThan(outcomes["Hero 0"]);
    expect(outcomes.draw).toBeLessThan(0.25);
  });

  test("of a whole army is refused, with the limit", async () => {
    const sheets = Array.from({ length: 200 }, (_, at) => [`Hero ${at}`, { hp: `${700 + at}`, conSave: 7 }]);
    const table = await sit({ heroes: Object.fromEntries(sheets) });
    await expect(oddsAt(table, "contest")).rejects.toThrow(/limit of 250 million/);
  });
});

describe("a race", () => {
  test("between equals who cannot fail goes to whoever is named first", async () => {
    const sheet = { endurance: 30, fortitude: 60, bonus: "save=20" };
    const table = await sit({ game: "4e", heroes: { Ada: sheet, Bo: sheet } });
    expect((await figuresAt(table, "race", { heroes: ["Bo", "Ada"] })).outcomes).toEqual({
      Bo: near(1),
      Ada: 0,
      draw: 0,
    });
  });

  test("under way counts the mugs and the fumbles so far", async () => {
    const table = await sit({ game: "4e", heroes: { Ada: { endurance: 1, bonus: "save=20" } } });
    await table.run("race", {}, { paced: true });
    for (const dice of [[20, 1], [1], [20, 1], [20, 1]]) await table.run("race-round", {}, { dice, paced: true });
    // One more mug, at even odds, with two tries.
    expect((await following(table, table.view().panels[0].actions[0].odds)).figures.outcomes.Ada).toEqual(near(0.75));
  });
});

test("a failed check's reroll gives the chance to pass with luck and with a boon", async () => {
  const table = await sit({ heroes: { Ada: { luck: 1, dex: 14 } } });
  const { asked } = await table.run("check", { hero, what: "stealth", dc: 18, edge: "advantage" }, { dice: [2, 3] });
  expect((await following(table, asked[0].odds)).figures).toEqual({ luck: near(1 - 0.75 ** 2), boon: near(0.75) });
});

test("a serving's odds include the addiction roll: 7 or 8 on the d8, and then a failed save", async () => {
  const table = await sit({ heroes: { Ada: { con: 10, conSave: 0 } }, settings: { "drinking.addiction": "on" } });
  const order = { hero: "Ada", drink: "whiskey" };
  expect((await figuresAt(table, "drink", order)).addiction).toBeCloseTo((2 / 8) * (12 / 20), 12);
  await table.run("set", { key: "drinking.addiction", value: "off" });
  expect(await figuresAt(table, "drink", order)).not.toHaveProperty("addiction");
});
