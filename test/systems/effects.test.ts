import { describe, expect, test } from "vitest";
import { figuresAt } from "../support/odds.ts";
import { sit } from "../support/table.ts";

const hero = "Ada";
const offered = (table) => table.hero(hero).actions.map(({ command }) => command);
const turn = (table, name, value) => table.run("set", { key: `drinking.${name}`, value });

describe("an effect that is added again", () => {
  test("keeps whatever is left out, and says how long it really lasts", async () => {
    const table = await sit();
    const add = async (terms) => (await table.play("add-effect", { hero, effect: "Cursed", ...terms })).text;
    await add({ for: "2h", modifier: "check=-1", note: "Smells of eggs", uses: 3 });
    expect(await add({ for: "1h" })).toBe("Ada already has Cursed. It still lasts for 2 hours.");
    expect(await add({ for: "3h" })).toBe("Ada already has Cursed. It now lasts for 3 hours.");
    expect(table.hero(hero)).toMatchObject({
      applies: [expect.stringContaining("−1"), "Smells of eggs"],
      effects: [{ uses: 3 }],
    });
    await add({ modifier: "check=-2" });
    expect(await add({ for: "1h" })).toContain("still lasts until it is ended");
    expect((await table.play("check", { hero, what: "str" }, [10])).result.total).toBe(8);
  });

  test("stays a secret", async () => {
    const table = await sit({ heroes: { Ada: { hp: "1/20" } } });
    await table.run("sleep", {}, { dice: [50, 2], seed: 1 });
    await table.run("add-effect", { hero, effect: "infection", for: "9d" });
    expect(table.left(hero, "infection")).toBe(9 * 1440);
    expect(JSON.stringify(table.view(hero))).not.toMatch(/infection/i);
  });
});

test("the GM's own Asleep outlasts a rest", async () => {
  const table = await sit();
  await table.play("add-effect", { hero, effect: "Asleep", note: "By a spell" });
  await table.play("rest", { length: "long" });
  expect(table.hero(hero)).toMatchObject({ effects: [{ name: "Asleep" }], applies: ["By a spell"], conscious: true });
});

test("ending alcohol poisoning ends the dying, at no cost", async () => {
  const table = await sit();
  await table.play("set-drunk", { hero, to: "7" });
  await table.play("end-effect", { hero, effect: "intoxicated" });
  expect(table.hero(hero)).toMatchObject({ effects: [], hp: 1, conscious: true, abilities: { con: 10 } });
});

describe("a variant that is switched off", () => {
  test.each([
    ["addiction", "set-addiction", { to: "severe" }],
    ["addiction", "set-addiction", { to: "recovering" }],
    ["liver", "set-liver", { severity: "major", points: 4 }],
  ])("suspends %s, and forgets nothing", async (variant, command, input) => {
    const table = await sit();
    const healthy = table.hero(hero);
    await turn(table, variant, "on");
    const standing = () => {
      const { drinking, applies, effects } = table.hero(hero);
      return [
        drinking,
        applies,
        effects.map(({ name, left }) => [name, left]),
        table.view().timeline.map(({ left }) => left),
      ];
    };
    await table.run(command, { hero, ...input });
    await table.play("wait", { duration: "5h" });
    const before = standing();
    for (const _ of [1, 2]) await turn(table, variant, "off");
    expect(table.hero(hero)).toEqual(healthy);
    expect((await table.play("wait", { duration: "2y" })).lines).toHaveLength(1);
    await turn(table, variant, "on");
    expect(standing()).toEqual(before);
  });

  test("in the middle of a bout comes back as withdrawal", async () => {
    const table = await sit({ settings: { "drinking.addiction": "on" } });
    await table.play("set-drunk", { hero, to: "1" });
    await table.play("set-addiction", { hero, to: "casual" });
    await turn(table, "addiction", "off");
    await table.play("wait", { duration: "1d" });
    await turn(table, "addiction", "on");
    expect(table.effects(hero)).toEqual(["addicted", "withdrawal"]);
  });
});

describe("what a hero is offered", () => {
  test("is one way to spend their ordinary boons", async () => {
    const table = await sit();
    for (const lasts of ["1w", "1d"]) await table.play("grant-boons", { hero, for: lasts });
    const [{ command, input }, ...others] = table.hero(hero, hero).actions;
    await table.run(command, input, { as: hero });
    expect([others, table.left(hero, "boon")]).toEqual([[], 7 * 1440]);
  });

  test.each([
    [{ level: 2, hitDiceSpent: 1 }, true],
    [{ level: 2, hitDiceSpent: 2 }, false],
    [{ level: 0 }, false],
  ])("has Courage only with a hit die left: %o", async (sheet, has) => {
    const table = await sit({ heroes: { Ada: sheet } });
    await table.play("set-drunk", { hero, to: "5" });
    expect(offered(table).includes("courage")).toBe(has);
  });
});

describe("whether a long rest would help", () => {
  const helps = (table) => table.hero(hero).drinking.restHelps;

  test.each([
    ["5e", "0", false],
    ["5e", "1", true],
    ["5e", "7", false],
    ["4e", "hung-over", false],
    ["4e", "tipsy", true],
  ])("in %s at %s is %s", async (game, to, expected) => {
    const table = await sit({ game });
    await table.play("set-drunk", { hero, to });
    expect(helps(table)).toBe(expected);
  });

  test("is true of a 4e hero who is sober and still out cold", async () => {
    const table = await sit({ game: "4e" });
    await table.play("set-drunk", { hero, to: "hammered" });
    await table.play("drink", { hero }, [20, 1]);
    await table.play("set-drunk", { hero, to: "sober" });
    expect(helps(table)).toBe(true);
    await table.play("rest", { length: "long" });
    expect([helps(table), table.hero(hero).conscious]).toEqual([false, true]);
  });
});

test("a harmless d8 for addiction has words", async () => {
  const table = await sit({ settings: { "drinking.addiction": "on" } });
  const { lines } = await table.play("drink", { hero }, [3]);
  expect(lines.at(-1)).toMatchObject({ text: "The drink gets no hold on Ada this time.", rolls: [{ sum: 3 }] });
});

describe("a contest with a serving", () => {
  test("pours it every round, and asks nobody to stop", async () => {
    const table = await sit({ heroes: { Ada: { hp: "99/99" }, Bo: { poison: "immune" } } });
    await table.play("set-drunk", { hero, to: "5" });
    await table.run("contest", { drink: "whiskey", serving: "vial" }, { paced: true });
    expect(table.view().panels[0].title).toBe("A contest over whiskey, a vial at a time");
    const { text, asked } = await table.run("contest-round", {}, { paced: true, dice: [12, 4, 1, 20] });
    expect([text, asked]).toEqual([expect.stringContaining("Ada has a vial of whiskey, takes 1 poison damage"), []]);
  });

  test("of a barrel has odds, and is all but certain to be drawn", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    expect((await figuresAt(table, "contest", { serving: "barrel" })).outcomes.draw).toBeCloseTo(1, 9);
  });

  test("is likelier to be drawn the larger the serving, before it starts and under way", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    const draw = async (input) => (await figuresAt(table, "contest", input)).outcomes.draw;
    const tankards = await draw({ drink: "whiskey", serving: "tankard" });
    expect(tankards).toBeGreaterThan(2 * (await draw({ drink: "whiskey" })));
    await table.run("contest", { drink: "whiskey", serving: "tankard" }, { paced: true });
    expect(await draw({})).toBe(tankards);
  });
});

test("a race's panel gives the standings and the order of turns", async () => {
  const table = await sit({ game: "4e", heroes: { Ada: {}, Bo: {}, Cy: {} } });
  await table.run("race", { heroes: ["Cy", "Ada", "Bo"] }, { paced: true });
  await table.run("race-round", {}, { paced: true, dice: [1, 1, 20, 1] });
  const [{ lines, data }] = table.view().panels;
  expect(lines.map((line) => line.split(":")[0])).toEqual([
    "1. Bo",
    "2. Cy",
    "3. Ada",
    "Turns go Cy, then Ada, then Bo.",
  ]);
  expect(data.contestants.map(({ place }) => place)).toEqual([2, 3, 1]);
});
