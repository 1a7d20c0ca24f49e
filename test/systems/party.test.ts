import { describe, expect, test } from "vitest";
import { askOf } from "../../src/requests/index.ts";
import { sit } from "../support/table.ts";

describe("heroes", () => {
  test("only a name is needed", async () => {
    expect((await sit()).hero("Ada")).toMatchObject({
      level: 1,
      hp: 10,
      hpMax: 10,
      hitDie: 8,
      gold: 0,
      luck: 0,
      conSave: 0,
      given: [],
    });
  });

  test("an edit changes only what it gives, and one HP number leaves the maximum", async () => {
    const table = await sit({ heroes: { Ada: { hp: "7/22", con: 14, bonus: "wis-save=5,heal=7", tag: "Bard" } } });
    await table.play("edit", { hero: "ada", hp: "9", bonus: "heal=none,stealth=3" });
    expect(table.hero("Ada")).toMatchObject({ hp: 9, hpMax: 22, conSave: 2, tags: ["bard"] });
    expect(table.hero("Ada").bonuses).toEqual({ "wis-save": 5, stealth: 3 });
  });

  test("a maximum that nobody gave rises to fit, and one that was given does not, even if it is 10", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: { hp: "10" } } });
    for (const hp of ["3", "22"]) await table.play("edit", { hero: "Ada", hp });
    expect(table.hero("Ada")).toMatchObject({ hp: 22, hpMax: 22 });
    for (const hero of ["Ada", "Bo"])
      await expect(table.run("edit", { hero, hp: "23" })).rejects.toThrow("over the maximum");
  });

  test("a command that must wait says whose die it waits for", async () => {
    const table = await sit();
    await table.run("revel", { duration: "1d" }, { realDice: true });
    await expect(table.run("wait", { duration: "1h" })).rejects.toThrow("Ada is to roll 1d100");
  });

  test.each([
    ["add", { name: "ADA" }, "already a hero called Ada"],
    ["add", { name: "Bo", con: 31 }, "from 1 to 30"],
    ["add", { name: "Bo\u001b[2J" }, "control character"],
    ["add", { name: " " }, "cannot be empty"],
    ["add", { name: "Bo", hp: "23/22" }, "over the maximum"],
    ["add", { name: "Bo", bonus: "stelth=2" }, "Did you mean stealth?"],
    ["edit", { hero: "Adda", level: 2 }, "Did you mean Ada?"],
    ["edit", { hero: "Ada" }, "Nothing was given"],
    ["set", { key: "sleep.double", value: "twice" }, "Did you mean sleep.doubles?"],
    ["set", { key: "sleep.onlyBelowHalf", value: "maybe" }, "on or off"],
    ["wait", { duration: "25:00" }, "not a time of day"],
  ])("%s %j is refused and changes nothing", async (command, input, reason) => {
    const table = await sit();
    const before = table.campaign.head;
    await expect(table.run(command, input)).rejects.toThrow(reason);
    expect(table.campaign.head).toBe(before);
  });

  test("a player corrects their own sheet, but not their luck or anyone else's", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    await table.run("edit", { hero: "Ada", hp: "4" }, { as: "Ada" });
    expect(table.hero("Ada").hp).toBe(4);
    for (const input of [
      { hero: "Bo", hp: "4" },
      { hero: "Ada", luck: 9 },
    ]) {
      await expect(table.run("edit", input, { as: "Ada" })).rejects.toMatchObject({ code: "not-allowed" });
    }
  });

  test("old-school modifiers run from −3 to +3", async () => {
    const scores = [3, 4, 5, 6, 8, 9, 12, 13, 15, 16, 17, 18];
    const table = await sit({ game: "osr", heroes: Object.fromEntries(scores.map((con) => [`C${con}`, { con }])) });
    expect(table.view().characters.map(({ conSave }) => conSave)).toEqual([-3, -2, -2, -1, -1, 0, 0, 1, 1, 2, 2, 3]);
  });
});

describe("time", () => {
  test.each([
    ["5e", 60, 480, 22],
    ["4e", 5, 360, 22],
    ["osr", 10, 480, 12],
  ])("in %s rests take %i and %i minutes, and the long one heals to %i", async (game, short, long, hp) => {
    const table = await sit({ game, heroes: { Ada: { level: 3, con: 13, hp: "7/22" } } });
    await table.play("rest", { length: "short" });
    expect([table.elapsed, table.hero("Ada").hp]).toEqual([short, 7]);
    await table.play("rest", { length: "long" });
    expect([table.elapsed, table.hero("Ada").hp]).toEqual([short + long, hp]);
  });

  test("a long rest returns half the hit dice, at least one", async () => {
    const table = await sit({ heroes: { Ada: { level: 5, hitDiceSpent: 5 }, Bo: { hitDiceSpent: 1 } } });
    await table.play("rest", { length: "long" });
    expect(table.view().characters.map((hero) => hero.hitDiceSpent)).toEqual([3, 0]);
  });

  test("waiting heals nobody, and a time of day is always the next one", async () => {
    const table = await sit({ heroes: { Ada: { hp: "1/9" } } });
    const times = [];
    for (const duration of ["evening", "morning", "14:30"]) {
      await table.play("wait", { duration });
      times.push(table.view().time);
    }
    expect(times).toEqual(["Day 2, 18:00", "Day 3, 08:00", "Day 3, 14:30"]);
    expect(table.hero("Ada").hp).toBe(1);
  });

  test("each ending is logged at the minute it fell due", async () => {
    const table = await sit();
    await table.play("add-effect", { hero: "Ada", effect: "Itch", for: "90m" });
    await table.play("add-effect", { hero: "Ada", effect: "hangover", for: "1h" });
    const { lines } = await table.play("wait", { duration: "1d" });
    expect(lines.slice(0, 2).map(({ text, at }) => [text, at - 1080])).toEqual([
      ["Ada's hangover lifts.", 60],
      ["Ada: Itch is over.", 90],
    ]);
  });
});

describe("checks", () => {
  test("use the sheet's whole bonus and every effect, and say why", async () => {
    const table = await sit({ heroes: { Ada: { dex: 18, bonus: "stealth=7" } } });
    await table.play("add-effect", { hero: "Ada", effect: "hangover" });
    const { result, text } = await table.play("check", { hero: "Ada", what: "Stealth", dc: 15 }, [11]);
    expect(result).toMatchObject({ total: 15, passed: true });
    expect(text).toContain("Hangover: −3 to ability checks");
  });

  test("advantage is two rolls, and cancels with any disadvantage", async () => {
    const table = await sit();
    expect((await table.play("check", { hero: "Ada", what: "attack", edge: "advantage" }, [4, 16])).result.total).toBe(
      16,
    );
    await table.play("add-effect", { hero: "Ada", effect: "poisoned" });
    await table.play("add-effect", { hero: "Ada", effect: "insomnia" });
    expect((await table.play("check", { hero: "Ada", what: "attack" }, [4, 16])).result.total).toBe(4);
    expect((await table.play("check", { hero: "Ada", what: "attack", edge: "advantage" }, [9])).result.total).toBe(9);
  });

  test("a modifier with a circumstance waits for it, and is mentioned", async () => {
    const table = await sit();
    await table.play("add-effect", { hero: "Ada", effect: "hangover" });
    expect((await table.play("check", { hero: "Ada", what: "attack" }, [12])).text).toContain(
      "would differ in sunlight",
    );
    expect(
      (await table.play("check", { hero: "Ada", what: "attack", when: "in sunlight" }, [12, 3])).result.total,
    ).toBe(3);
  });

  test("a failure offers one reroll to a hero who can pay, and the new roll stands", async () => {
    const table = await sit({ heroes: { Ada: { luck: 2 } } });
    await table.play("grant-boons", { hero: "Ada" });
    const save = { hero: "Ada", what: "con-save", dc: 12 };
    expect((await table.play("check", save, [9, 2], ["luck"])).result).toMatchObject({ total: 2, passed: false });
    expect((await table.play("check", save, [9, 10, 11], ["boon"])).result.total).toBe(11);
    expect(table.hero("Ada")).toMatchObject({ luck: 1, boons: 0 });
    expect((await table.play("check", save, [9])).waiting[0].options).toEqual(["keep", "luck"]);
  });

  test("a die that shows its best is offered no reroll", async () => {
    const table = await sit({ heroes: { Ada: { luck: 2 } } });
    const { waiting, result } = await table.play("check", { hero: "Ada", what: "con-save", dc: 21 }, [20]);
    expect([waiting, result.passed]).toEqual([[], false]);
  });
});

describe("dying", () => {
  test("a sheet cannot be given HP meanwhile, though its maximum can be corrected", async () => {
    const table = await sit();
    await table.play("add-effect", { hero: "Ada", effect: "dying" });
    await expect(table.run("edit", { hero: "Ada", hp: "3" })).rejects.toThrow("until stabilized");
    await table.play("edit", { hero: "Ada", hp: "0/18" });
    expect(table.hero("Ada")).toMatchObject({ hp: 0, hpMax: 18 });
  });

  test("the clock that it holds says how to settle it", async () => {
    const table = await sit();
    await table.play("add-effect", { hero: "Ada", effect: "dying" });
    await expect(table.run("wait", { duration: "1h" })).rejects.toThrow("first: death save or stabilize.");
  });

  const dying = async () => {
    const table = await sit();
    await table.play("add-effect", { hero: "Ada", effect: "dying" });
    return Object.assign(table, {
      save: (face, ...choices) => table.play("death-save", { hero: "Ada" }, [face], choices),
    });
  };

  test("holds the clock until three successes settle it", async () => {
    const table = await dying();
    await expect(table.run("wait", { duration: "1m" })).rejects.toThrow("Ada is dying");
    for (const face of [10, 9, 15, 19]) await table.save(face);
    expect(table.hero("Ada")).toMatchObject({ hp: 1, conscious: true, effects: [] });
  });

  test("a 20 survives at once", async () => {
    const table = await dying();
    await table.save(20);
    expect(table.hero("Ada").hp).toBe(1);
  });

  test("a 1 is two failures, and the third is told, while only the GM is asked what comes of it", async () => {
    const table = await dying();
    await table.save(1);
    const outcome = await table.run("death-save", { hero: "Ada" }, { as: "Ada", dice: [4] });
    expect([outcome.text, outcome.waiting]).toEqual(["Ada slips further: 0 successes, 3 failures.", []]);
    expect(table.hero("Ada", "Ada")).toMatchObject({ dead: false, actions: [] });
    await table.answer("die");
    expect(table.hero("Ada", "Ada").dead).toBe(true);
    await table.play("revive", { hero: "Ada" });
    expect(table.hero("Ada")).toMatchObject({ dead: false, hp: 1, effects: [] });
  });

  test("a hero who is spared is a survivor", async () => {
    const table = await dying();
    await table.save(1);
    await table.save(1, "spare");
    expect(table.hero("Ada")).toMatchObject({ dead: false, hp: 1 });
  });
});

describe("the GM's last word", () => {
  test("adds, extends and ends any effect, each as one entry that can be undone", async () => {
    const table = await sit();
    await table.play("add-effect", {
      hero: "Ada",
      effect: "Cursed ring",
      for: "2h",
      modifier: "save=-1,stealth=disadvantage,int-score=-2",
    });
    expect(table.hero("Ada").applies).toEqual(["−1 to saves", "Disadvantage on Stealth", "−2 to Intelligence"]);
    expect(table.hero("Ada")).toMatchObject({ conSave: -1, abilities: { int: 8 } });
    await table.play("extend-effect", { hero: "Ada", effect: "cursed ring", by: "1h" });
    await table.play("end-effect", { hero: "Ada", effect: "cursed-ring" });
    const left = [table.left("Ada", "cursed-ring")];
    for (const _ of [1, 2]) left.push(await table.undo().then(() => table.left("Ada", "cursed-ring")));
    expect(left).toEqual([undefined, 180, 120]);
  });

  test("a second hangover keeps the later end", async () => {
    const table = await sit();
    for (const time of ["5h", "2h"]) await table.play("add-effect", { hero: "Ada", effect: "hangover", for: time });
    expect(table.left("Ada", "hangover")).toBe(300);
  });

  test("to-dos stay until ticked off, and players see neither them nor the NPCs", async () => {
    const table = await sit();
    await table.play("todo", { text: "Name the ferryman" });
    await table.play("npc", { name: "Marl", story: "A spy" });
    expect(JSON.stringify(table.view("Ada"))).not.toMatch(/ferryman|Marl/);
    await table.play("wait", { duration: "1y" });
    expect(table.todos).toEqual(["Name the ferryman"]);
    await table.play("done", { todo: 1 });
    await table.play("forget", { name: "marl" });
    expect([table.todos, table.view().gm.npcs]).toEqual([[], []]);
  });
});

test("the recap leaves out checks and the tally of death saves, and keeps how they ended", async () => {
  const table = await sit({ heroes: { Ada: { luck: 1 } } });
  await table.play("check", { hero: "Ada", what: "stealth", dc: 15, edge: "advantage" }, [2, 3, 4, 18], ["luck"]);
  await table.play("add-effect", { hero: "Ada", effect: "dying" });
  for (const face of [12, 12, 12]) await table.play("death-save", { hero: "Ada" }, [face]);
  const { chapters } = await askOf(table.campaign, table.viewer())("recap", {});
  const prose = chapters.flatMap(({ passages }) => passages).filter(({ kind }) => kind === "prose");
  expect(prose.map(({ text }) => text)).toEqual(["The worst is over. Ada will live."]);
});
