import { describe, expect, test } from "vitest";
import { SLEEP_EVENTS } from "../../src/systems/dungeon-sleep/events.ts";
import { sit } from "../support/table.ts";

/** A factor of 32, and a night's healing of 4. */
const ADA = { level: 2, con: 13, hp: "7/22" };
const BO = { hp: "10/20" };

describe("the night", () => {
  test.each([
    [32, [], "sound", 11],
    [22, [5], "deep", 16],
    [34, [12], "restless", 11],
    [33, [12], "sleepless", 7],
    ["00", [12], "sleepless", 7],
  ])("a d100 of %s is a %3$s night", async (roll, dice, kind, hp) => {
    const table = await sit({ game: "osr", heroes: { Ada: ADA } });
    const { result } = await table.play("sleep", {}, [roll, ...dice]);
    expect([result.nights.Ada, table.hero("Ada").hp, table.elapsed]).toEqual([kind, hp, 480]);
  });

  test.each([
    [{ "sleep.healing": "one" }, [1], 8],
    [{ "sleep.healing": "one-plus-con" }, [1], 9],
    [{ "sleep.healing": "hit-die" }, [1, 6], 13],
    [{ "sleep.doubles": "twice" }, [11], 15],
  ])("with %j and %j heals to %i", async (settings, dice, hp) => {
    const table = await sit({ game: "osr", heroes: { Ada: ADA }, settings });
    await table.play("sleep", {}, dice);
    expect(table.hero("Ada").hp).toBe(hp);
  });

  test("heals at least 1 and never past the maximum, while those left out rest as usual", async () => {
    const table = await sit({
      heroes: { Ada: { con: 3, hp: "5/9" }, Bo: { level: 9, hp: "8/9" }, Cy: { hp: "1/30" } },
    });
    await table.play("sleep", { heroes: ["Ada", "Bo"] }, [1, 1]);
    expect(table.view().characters.map(({ hp }) => hp)).toEqual([6, 9, 30]);
  });

  test("onlyBelowHalf spares those at 50 or more the roll", async () => {
    const table = await sit({ heroes: { Ada: ADA, Bo: BO }, settings: { "sleep.onlyBelowHalf": "on" } });
    expect((await table.play("sleep", {}, [1])).result.nights).toEqual({ Ada: "sound", Bo: "sound" });
  });

  test("oncePerDungeon allows one night of events for each name", async () => {
    const table = await sit({ heroes: { Ada: { hp: "1/99" } }, settings: { "sleep.oncePerDungeon": "on" } });
    await table.play("sleep", { dungeon: "Barrow" }, [1]);
    await table.play("sleep", { dungeon: "Barrow" }, [90, 12]);
    await table.play("sleep", { dungeon: "barrow" }, [90]);
    await table.play("sleep", { dungeon: "Mine" }, [90, 12]);
    expect(table.state.secrets).toHaveLength(2);
  });
});

/** Ada has a restless night with these dice. The others sleep soundly. */
async function event(dice, { choices = [], others = {}, ada = {}, game = "osr", d100 = 50, settings } = {}) {
  const table = await sit({ game, settings, heroes: { Ada: { ...ADA, ...ada }, ...others } });
  const { text, lines } = await table.play("sleep", {}, [d100, ...Object.keys(others).map(() => 1), ...dice], choices);
  return Object.assign(table, { text, lines });
}

describe("each event", () => {
  test("1 leaves a to-do with the rooms and the direction", async () => {
    expect((await event([1, 3, 4])).todos).toEqual([expect.stringContaining("4 rooms to the west")]);
  });

  test("2 gives disadvantage on saves for 4d6 hours from waking", async () => {
    const table = await event([2, 12]);
    expect(table.left("Ada", "infection")).toBe(720);
    expect((await table.play("check", { hero: "Ada", what: "save" }, [18, 13])).result.passed).toBe(false);
  });

  test("3 has wandering checks 1d4 rounds apart until the GM ends it", async () => {
    const table = await event([3, 2], { settings: { "sleep.wandering": 2 } });
    const [check, end] = table.hero("Ada").actions;
    expect(await table.play(check.command, check.input, [2, 4])).toMatchObject({
      result: { encounter: true },
      text: expect.stringContaining("4 rounds"),
    });
    await table.play(end.command, end.input);
    expect((await table.play("wandering", {}, [3])).result.encounter).toBe(false);
  });

  test.each([
    [4, "succubus"],
    [10, "treasure room"],
    [12, "rations"],
  ])("%i leaves a to-do about the %s", async (row, words) => {
    expect((await event([row])).todos).toEqual([expect.stringContaining(words)]);
  });

  test("5 can be searched for, at 1 in 6 a room", async () => {
    const table = await event([5]);
    const [{ command, input }] = table.state.todos[0].actions;
    expect((await table.play(command, input, [2])).result.found).toBe(false);
    expect((await table.play(command, input, [1])).result.found).toBe(true);
    expect(table.state.todos[0].actions).toEqual([]);
  });

  test("6 has a random companion save against spells, or a thief who took it", async () => {
    expect((await event([6, 2, 13], { others: { Bo: BO, Cy: BO } })).todos).toEqual([
      expect.stringMatching(/Ada's that Cy/),
    ]);
    expect((await event([6, 14], { others: { Bo: BO } })).todos).toEqual([]);
    expect((await event([6, 13], { others: { Bo: BO }, ada: { tag: "thief" } })).todos).toEqual([
      expect.stringMatching(/Bo's that Ada/),
    ]);
  });

  test("7 counts round the companions, and weighs on that one's next 2d4 death saves", async () => {
    const table = await event([7, 4, 2], { others: { Bo: BO, Cy: BO } });
    expect([table.effects("Bo"), table.effects("Cy")]).toEqual([[], ["reaper"]]);
    for (const dice of [[15, 4], [15, 4], [4]])
      expect((await table.play("check", { hero: "Cy", what: "death-save" }, dice)).result.total).toBe(4);
  });

  test("8 is a save each hour until three succeed in a row, and repeats share a line", async () => {
    const table = await event([8]);
    const { lines } = await table.play("wait", { duration: "5h" }, [14, 14, 13, 14, 14]);
    expect(lines[0]).toMatchObject({ text: "Ada edges nearer the door.", times: 4 });
    expect(table.hero("Ada").actions[0].command).toBe("wandering");
    await table.play("wait", { duration: "1d" }, [14]);
    expect([table.effects("Ada"), table.state.timers]).toEqual([[], []]);
  });

  test("9 kills only on the GM's word; spared, it is two more events and never another 9", async () => {
    expect((await event([9], { choices: ["die"] })).hero("Ada").dead).toBe(true);
    const spared = await event([9, 2, 10, 9, 17, 20], { choices: ["spare"] });
    expect([spared.left("Ada", "infection"), spared.left("Ada", "insomnia")]).toEqual([600, 1200]);
  });

  test("11 tells the GM alone the truth and the distance", async () => {
    const table = await event([11, 7]);
    expect(table.todos).toEqual([expect.stringContaining("7 rooms away")]);
    expect(JSON.stringify(table.view("Ada"))).not.toMatch(/rooms away|False/);
  });

  test("10 and 11 share one count of wordings", async () => {
    const table = await event([10], { ada: { hp: "1/99" } });
    await table.play("sleep", {}, [50, 11, 7]);
    expect(table.state.secrets.map(({ cover }) => cover)).toEqual(
      SLEEP_EVENTS.rows[9].covers.slice(0, 2).map((text) => text.replaceAll("{hero}", "Ada")),
    );
  });

  test("13 sleeps 1d4+1 more days, then wakes whole and cured, even after doubles", async () => {
    const table = await event([13, 1], { d100: 99 });
    await table.play("add-effect", { hero: "Ada", effect: "poisoned" });
    expect([table.left("Ada", "deep-sleep"), table.hero("Ada").conscious]).toEqual([2880, false]);
    await table.play("wait", { duration: "2d" });
    expect(table.hero("Ada")).toMatchObject({ hp: 22, conscious: true, effects: [] });
  });

  test("14 takes the highest-level hireling, on the GM's word", async () => {
    const others = { Bo: { ...BO, tag: "hireling" }, Cy: { ...BO, level: 2, tag: "hireling" } };
    const killed = await event([14], { others, choices: ["die"] });
    expect(killed.view().characters.map(({ dead }) => dead)).toEqual([false, false, true]);
    expect(killed.todos).toEqual([expect.stringContaining("every night")]);
    expect((await event([14], { others, choices: ["spare"] })).hero("Cy")).toMatchObject({ dead: false, hp: 1 });
  });

  test("14 with no hireling puts a companion at knifepoint", async () => {
    expect((await event([14, 13], { others: { Bo: BO } })).todos.at(-1)).toContain("Ada is trying to kill Bo");
  });

  test("6, 7 and 14 are rolled again for a hero who sleeps alone", async () => {
    expect((await event([6, 7, 14, 12])).state.secrets.map(({ title }) => title)).toEqual(["Spoiled stores"]);
  });

  test("15 rolls for wandering monsters, who have surprise", async () => {
    const table = await event([15, 1]);
    expect(table.text).toContain("comes through the open door, and has surprise");
    expect(table.todos).toHaveLength(1);
  });

  test("16 costs a listener who fails their healing, and a caster has advantage to know the tongue", async () => {
    const table = await event([16, 15, 13, 14, 2, 14], { others: { Bo: BO, Cy: { ...BO, tag: "caster" } } });
    expect(table.view().characters.map(({ hp }) => hp)).toEqual([11, 10, 12]);
    expect(table.todos).toEqual([expect.stringContaining("Tell Cy something useful")]);
  });

  test("16 tells the GM alone when no listener is a caster", async () => {
    const table = await event([16, 15, 14], { others: { Bo: BO } });
    const told = (as) => JSON.stringify(table.view(as).story).includes("tagged as a caster");
    expect([told(), told("Bo")]).toEqual([true, false]);
  });

  test("17 gives disadvantage on attacks for 4d6 hours from waking", async () => {
    const table = await event([17, 4]);
    expect([table.left("Ada", "insomnia"), table.hero("Ada").applies[0]]).toEqual([240, "Disadvantage on attacks"]);
  });

  test("18 is cured by two successes in a row", async () => {
    expect((await event([18, 14])).effects("Ada")).toEqual([]);
    const table = await event([18, 13]);
    await table.play("wait", { duration: "1w" }, [14, 13, 14, 14]);
    expect(table.effects("Ada")).toEqual([]);
  });

  test("18's second failure in a row brings the clock to that minute and asks; undo asks again", async () => {
    const table = await event([18, 13]);
    await table.play("wait", { duration: "1w" }, [13, 13]);
    expect([table.elapsed, table.view("Ada").clock]).toEqual([480 + 2880, 1080 + 480]);
    await table.answer("spare");
    expect([table.elapsed, table.effects("Ada")]).toEqual([480 + 10_080, []]);
    await table.undo();
    expect([table.elapsed, table.view().waiting[0].options]).toEqual([480 + 2880, ["spare", "die"]]);
    await table.undo();
    expect([table.elapsed, table.effects("Ada")]).toEqual([480, ["illness"]]);
  });

  test("19 heals nothing, counts down 3d6 + level seconds, and knows rooms for a day at that night's factor", async () => {
    const table = await event([19, 10]);
    expect([table.hero("Ada").hp, table.lines.find(({ countdown }) => countdown).countdown]).toEqual([7, 12]);
    await table.play("edit", { hero: "Ada", hp: "22" });
    for (const [roll, knows] of [
      [32, true],
      [33, false],
    ])
      expect((await table.play("know-room", { hero: "Ada" }, [roll])).result).toEqual({ knows });
    await table.play("wait", { duration: "1d" });
    await expect(table.run("know-room", { hero: "Ada" })).rejects.toThrow("no memory");
  });

  test("20 heals exactly 1 HP, or nothing after doubles", async () => {
    expect([(await event([20])).hero("Ada").hp, (await event([20], { d100: 55 })).hero("Ada").hp]).toEqual([8, 7]);
  });

  test.each([
    ["5e", { con: 16 }, 10, 9],
    ["4e", { con: 16 }, 10, 9],
    ["osr", { save: 9 }, 9, 8],
  ])("a save in %s with %j is made on %i", async (game, ada, made, missed) => {
    expect((await event([18, made], { game, ada })).effects("Ada")).toEqual([]);
    expect((await event([18, missed], { game, ada })).effects("Ada")).toEqual(["illness"]);
  });
});

describe("secrecy", () => {
  test.each([18, 6])("an old-school save for row %i does not name its threat", async (row) => {
    const { lines } = await event([row, 20], { game: "osr", others: { Bo: BO } });
    expect(lines.flatMap(({ rolls = [] }) => rolls).at(-1)).toMatchObject({ label: "Saving throw" });
  });

  test.each(SLEEP_EVENTS.rows)(
    "players never see the title, the truth or the dice of row $min",
    async ({ min, title }) => {
      const table = await sit({ heroes: { Ada: ADA, Bo: BO } });
      await table.run("sleep", {}, { dice: [50, 1, min], choices: ["spare"], seed: 3 });
      const seen = JSON.stringify(table.view("Ada"));
      for (const secret of [`"${title}`, `${title}:`, "Dungeon Sleep", table.state.secrets[0].truth])
        expect(seen).not.toContain(secret);
    },
  );

  test("an effect has a cover name and no end for players, until it is revealed", async () => {
    const table = await event([2, 12]);
    expect([table.hero("Ada", "Ada").effects, table.view("Ada").timeline]).toEqual([
      [{ id: "feverish", name: "Feverish", until: null }],
      [],
    ]);
    await table.play("reveal");
    expect(table.hero("Ada", "Ada").effects[0]).toMatchObject({ id: "infection", until: 1080 + 480 + 720 });
    expect(table.view("Ada").story.at(-1).lines[0].text).toContain("gone bad");
  });

  test("on the page, the party sleeps with clock and sheets unchanged until the GM taps Morning", async () => {
    const table = await sit({ heroes: { Ada: ADA } });
    await table.run("sleep", {}, { dice: [50], paced: true });
    const night = table.view("Ada");
    await table.tap({ dice: [2, 12] });
    expect(table.view("Ada")).toEqual(night);
    expect([night.story.at(-1).lines.at(-1).text, night.clock, night.characters[0].hp, night.waiting]).toEqual([
      "The party sleeps.",
      1080,
      7,
      [],
    ]);
    await table.tap();
    expect(table.view("Ada").clock).toBe(1560);
  });

  test("players roll their d100 and their saves; the event's dice are the GM's", async () => {
    const table = await sit({ heroes: { Ada: ADA } });
    await table.run("sleep", {}, { realDice: true });
    await table.answer(50, { as: "Ada" });
    await expect(table.answer(18, { as: "Ada" })).rejects.toThrow("No question is open for you");
    await table.answer(18);
    expect(table.view("Ada").waiting.map(({ prompt }) => prompt)).toEqual(["Constitution save"]);
  });
});
