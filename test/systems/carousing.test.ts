import { describe, expect, test } from "vitest";
import { sit } from "../support/table.ts";

/** An event that changes nothing and has no dice of its own, at up to four hazards. */
const quiet = (hazards) => 5 + hazards;
const hazards = (table) => table.view().panels[0].data.hazards;

/** Starts a night at a table that taps for each roll. */
async function outFor(options) {
  const table = await sit(options);
  await table.run("carouse", {}, { paced: true });
  table.roll = async (dice, choices = []) => {
    const [{ command, input }] = table.view().panels[0].actions;
    const outcome = await table.run(command, input, { dice, choices, paced: true, realDice: true });
    expect(outcome.leftover).toEqual([]);
    return outcome;
  };
  return table;
}

describe("the turn", () => {
  test("stopping makes hazard luck safe", async () => {
    const table = await sit();
    await table.play("carouse", {}, [8, quiet(1), 5, quiet(2), 7, quiet(2)], ["stop"]);
    expect([table.hero("Ada").luck, table.effects("Ada"), table.view().time]).toEqual([3, [], "Day 2, 08:00"]);
  });

  test("a bust loses hazard luck but not luck from sevens, and rolls no event", async () => {
    const table = await sit();
    await table.play("carouse", {}, [8, quiet(1), 7, quiet(1), 8, 7, 9], ["roll"]);
    expect([table.hero("Ada").luck, table.left("Ada", "hangover")]).toEqual([1, 540]);
  });

  test("a 7 pays every carouser, and offers no way out before a hazard has stood", async () => {
    const table = await outFor({ heroes: { Ada: {}, Bo: {} } });
    expect((await table.roll([7, quiet(0)])).waiting).toEqual([]);
    expect(table.view().characters.map(({ luck }) => luck)).toEqual([1, 1]);
  });

  test("on a 2 or 12 the others lose safe luck, never below 0, and the roller picks", async () => {
    const table = await outFor({ heroes: { Ada: { luck: 1 }, Bo: { luck: 2 }, Cy: {} } });
    await table.roll([4, quiet(1)]);
    await table.roll([9, quiet(2)]);
    expect((await table.roll([12])).waiting[0].options).toEqual(["safe", "4", "9"]);
    await table.answer("4", { dice: [quiet(1)] });
    expect([hazards(table), table.view().characters.map(({ luck }) => luck)]).toEqual([[9], [1, 1, 0]]);
  });

  test("a hazard given up still counts as established", async () => {
    const table = await outFor();
    await table.roll([4, quiet(1)]);
    expect((await table.roll([2, quiet(0)])).waiting[0].options).toEqual(["stop", "roll"]);
  });

  test("the event's penalty can be turned off", async () => {
    const table = await outFor({ settings: { "carousing.eventPenalty": "none" } });
    await table.roll([4, 16]);
    expect(table.hero("Ada").gold).toBe(1);
  });

  test("each roll is one entry, and a night that was undone into carries on", async () => {
    const table = await sit();
    await table.play("carouse", {}, [8, quiet(1), 7, quiet(1)], ["stop"]);
    await table.undo();
    await table.undo();
    expect(hazards(table)).toEqual([8]);
    await expect(table.run("wait", { duration: "1h" })).rejects.toThrow("still under way");
    await table.play("carouse", {}, [8, 7, 3]);
    expect(table.left("Ada", "hangover")).toBe(180);
  });

  test("only the roller's player has the dice, and last orders keeps what is at risk", async () => {
    const table = await outFor({ heroes: { Ada: {}, Bo: {} } });
    expect(["Ada", "Bo"].map((as) => table.view(as).panels[0].actions.length)).toEqual([1, 0]);
    await expect(table.run("carouse-roll", { hero: "Bo" }, { as: "Bo" })).rejects.toThrow("Ada's turn");
    await table.roll([4, quiet(1)]);
    await table.play("last-orders");
    expect([table.hero("Ada").luck, table.view().panels]).toEqual([1, []]);
  });

  test("the morning is the first 08:00 a long rest away, and rests those left out", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: { hp: "1/9" } } });
    await table.play("wait", { duration: "00:30" });
    await table.play("carouse", { heroes: ["Ada"] }, [8, quiet(1), 7, quiet(1)], ["stop"]);
    expect([table.view().time, table.hero("Bo").hp]).toEqual(["Day 3, 08:00", 9]);
  });
});

const ADA = { level: 3, gold: 20, str: 14, gambling: 2 };

describe("each event", () => {
  async function event(total, dice, { choices = [], heroes = { Ada: ADA } } = {}) {
    const table = await sit({ heroes });
    const { text } = await table.play(
      "roll",
      { table: "carousing-events", hero: "Ada", modifier: total - 10 },
      [10, ...dice],
      choices,
    );
    return Object.assign(table, { text, ada: table.hero("Ada") });
  }

  test.each([
    [-7, [2], "wonderful hugs", 17],
    [-4, [4], "other players vote", 17],
    [-2, [2], "blue", 20],
    [1, [3], "in the street", 20],
    [3, [1], "total stranger", 20],
    [3, [3, 5], "chandelier", 15],
    [4, [], "jewellery", 17],
    [5, [], "lifts a bench", 20],
    [7, [7], "unicorns", 20],
    [8, [10, 3], "elf woman with a long tale of a will", 20],
    [11, [6], "funniest", 20],
    [12, [7], "hay", 20],
    [15, [4], "dog that can count", 20],
    [16, [], "gains 5 gp", 25],
    [20, [6], "minor noble", 20],
  ])("%i with %j tells of %s", async (total, dice, words, gold) => {
    const { text, ada } = await event(total, dice);
    expect(text).toContain(words);
    expect(text).toContain("Ada");
    expect(ada.gold).toBe(gold);
  });

  test("the stranger costs a point to avoid, or gives one and sets everyone brawling", async () => {
    expect((await event(0, [], { heroes: { Ada: { luck: 1 } }, choices: ["avoid"] })).ada.luck).toBe(0);
    const table = await outFor({ heroes: { Ada: { str: 14 }, Bo: { tag: "wrestler" } } });
    const { text } = await table.roll([8, 1, 6, 4]);
    expect(text).toMatch(/Ada clears a table.*Bo fights someone to a standstill/s);
    expect([table.hero("Ada").luck, table.view().panels[0].data.endings]).toEqual([2, { "@1": "wild" }]);
  });

  test("a bard's +2 goes on the compliment, and a nimble hero shows off differently", async () => {
    expect((await event(10, [6], { heroes: { Ada: { tag: "bard" } } })).text).toContain("sing");
    expect((await event(5, [], { heroes: { Ada: { dex: 15 } } })).text).toContain("somersault");
  });

  test("a lead comes with an NPC, who takes no typed die and whose secret is the GM's", async () => {
    const table = await event(18, [1]);
    const [{ name, role, secret }] = table.view().gm.npcs;
    expect(role).toBe("foreign envoy");
    expect(secret).toMatch(/\w/);
    expect(JSON.stringify(table.view("Ada"))).toContain(name);
    expect(JSON.stringify(table.view("Ada"))).not.toContain(secret);
  });

  test("common rows take their wordings in turn", async () => {
    const table = await sit();
    const heard = [];
    for (let told = 0; told < 8; told++)
      heard.push((await table.play("roll", { table: "carousing-events", hero: "Ada" }, [12, 7])).text);
    expect(new Set(heard).size).toBe(8);
    expect(heard.filter((text) => /hay/.test(text) && !/[{}]/.test(text))).toEqual(heard);
  });

  test("all twenty mishaps of wild magic run on the clock and leave luck alone", async () => {
    const table = await sit({ heroes: { Ada: { luck: 2 } } });
    for (let face = 1; face <= 20; face++) await table.play("roll", { table: "Minor Wild Magic", hero: "Ada" }, [face]);
    expect(table.effects("Ada")).toHaveLength(20);
    await table.play("wait", { duration: "1w" });
    expect(table.hero("Ada")).toMatchObject({ luck: 2, effects: [] });
  });
});

describe("each morning", () => {
  async function morning(dice, { choices = [], heroes = { Ada: ADA } } = {}) {
    const table = await sit({ heroes });
    const busts = Object.keys(heroes).flatMap(() => [8, quiet(1), 8]);
    return Object.assign(table, { text: (await table.play("carouse", {}, [...busts, ...dice], choices)).text });
  }

  test.each([
    [1, [6, 4], "treason.*day off"],
    [2, [], "temple"],
    [4, [3], "three miles.*deer"],
    [5, [2, 7, 13], "blue.*beard.*Spoons"],
    [6, [6], "as if tailored"],
    [7, [], "a coffin"],
    [8, [1, 5], "a mile.*a duck"],
    [9, [8], "forge"],
    [10, [7], "purple"],
    [10, [8, 1, 4], "the left red and the right blue"],
    [12, [], "flood"],
    [13, [4], "live pigs"],
    [14, [1], "barmaid"],
    [15, [6], "small saint"],
    [16, [4], "raccoon"],
    [17, [2], "one boot"],
    [18, [6], "cloaked someone"],
    [19, [6, 4], "breathtaking.*eggs.*The name is"],
  ])("%i with %j tells of %s", async (row, dice, words) => {
    const table = await morning([row, ...dice, 6]);
    expect(table.text).toMatch(new RegExp(`Ada.*${words}`, "s"));
    expect(table.left("Ada", "hangover")).toBe(360);
  });

  test("3 is bail from the purse or 1d4 days from the morning, and then the charge", async () => {
    const bailed = await morning([3, 4, 6], { choices: ["bail"] });
    expect([bailed.hero("Ada").gold, bailed.left("Ada", "jailed")]).toEqual([10, undefined]);
    expect(bailed.text).toContain("melon");
    const broke = await morning([3, 2, 1, 6], { heroes: { Ada: { gold: 9 } } });
    expect([broke.hero("Ada").gold, broke.left("Ada", "jailed")]).toEqual([9, 2880]);
  });

  test("5's wild magic runs from the morning", async () => {
    expect((await morning([5, 2, 2, 3, 6])).left("Ada", "speaking-in-rhyme")).toBe(1440);
  });

  test("11 is each hero's own check, with no hangover and no reroll", async () => {
    const table = await morning([10, 10, 10, 12, 6, 6], {
      heroes: { Ada: { ...ADA, wis: 12 }, Bo: { level: 2, gold: 5, luck: 3 } },
    });
    expect(table.view().characters.map(({ gold }) => gold)).toEqual([23, 3]);
  });

  test("20 or more is one shared row, with a mild hangover each and a vote on a tattoo", async () => {
    const table = await morning([19, 20, 4, 1, 4], { heroes: { Ada: {}, Bo: {} } });
    expect(table.text).toContain("Ada and Bo wake in the right bed");
    expect(["Ada", "Bo"].map((name) => table.left(name, "hangover"))).toEqual([60, 240]);
    expect(table.todos).toEqual([expect.stringContaining("tattoo")]);
  });

  test("everyone is asked at once, and nothing is shown until all have rolled", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    const { waiting } = await table.run("carouse", {}, { dice: [8, 6, 8, 8, 6, 8], realDice: true });
    expect(waiting.map(({ hero }) => hero)).toEqual(["@1", "@2"]);
    await table.answer(6, { as: "Bo" });
    expect(table.view("Ada").pending.map(({ text, rolls }) => [text, rolls])).toEqual([
      ["The morning after", undefined],
    ]);
  });
});
