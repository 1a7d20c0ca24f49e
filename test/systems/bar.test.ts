import { describe, expect, test } from "vitest";
import { guideOf } from "../../src/campaign/index.ts";
import { sit } from "../support/table.ts";

const PAIR = { Ada: {}, Bo: {} };
const level = (table, name) => table.hero(name).drinking.level;
const paced = { paced: true };

describe("ordering", () => {
  test.each([
    ["shot", 1, 1, 1],
    ["double", 1, 1, 1],
    ["vial", 2, 1, 1],
    ["flask", 4, 2, 1],
    ["tankard", 8, 4, 1],
    ["bottle", 12, 6, 2],
    ["waterskin", 32, 16, 4],
    ["jug", 64, 32, 8],
    ["barrel", 2560, 1280, 320],
  ])("a %s is %d drinks, %d at 4 oz, and %d in 4e", async (serving, ...counts) => {
    const heroes = { Ada: { gold: 2560, poison: "immune" } };
    for (const [index, ounces] of [2, 4].entries()) {
      const table = await sit({ heroes, settings: { "drinking.ounces": ounces } });
      await table.play("set-price", { drink: "ale", price: 1 });
      await table.play("drink", { hero: "Ada", drink: "ale", serving });
      expect(2560 - table.hero("Ada").gold).toBe(counts[index]);
    }
    await (await sit({ game: "4e" })).play("drink", { hero: "Ada", drink: "ale", serving }, Array(counts[2]).fill(1));
  });

  test.each([
    [{ drink: "beer" }, "Choose from ale, wine, mead, brandy, whiskey or firewater"],
    [{ serving: "cup" }, "Choose from shot, double, vial"],
    [{ abv: 100.5 }, "from 0 to 100"],
    [{ abv: -1 }, "from 0 to 100"],
  ])("%o is refused, and nothing is lost", async (order, message) => {
    const table = await sit();
    const { state } = table;
    await expect(table.run("drink", { hero: "Ada", ...order })).rejects.toThrow(message);
    expect(table.state).toBe(state);
  });

  test("a round serves those of the party who are awake, asks for their dice at once, and is one undo", async () => {
    const table = await sit({ heroes: { ...PAIR, Cy: {}, Di: { guest: true } } });
    await table.play("add-effect", { hero: "Cy", effect: "unconscious" });
    await table.run("round", { drink: "whiskey" }, { realDice: true });
    expect(table.view().waiting).toHaveLength(2);
    await table.undo();
    await table.play("round", { drink: "whiskey" }, [12, 12]);
    expect(["Ada", "Bo", "Cy", "Di"].map((name) => level(table, name))).toEqual([1, 1, 0, 0]);
    await table.undo();
    expect([level(table, "Ada"), level(table, "Bo")]).toEqual([0, 0]);
  });

  test("a player drinks for their own hero alone", async () => {
    const table = await sit({ heroes: PAIR });
    expect((await table.run("drink", { hero: "Ada" }, { as: "Ada" })).text).toBe("Ada has an ale, and is still sober.");
    await expect(table.run("drink", { hero: "Bo" }, { as: "Ada" })).rejects.toThrow("player of Bo");
    await expect(table.run("set-drunk", { hero: "Ada", to: "0" }, { as: "Ada" })).rejects.toThrow("Only the GM");
  });

  test("someone from the next table comes ready to drink, at the party's level", async () => {
    const table = await sit({ heroes: { Ada: { level: 4 } } });
    await table.play("barfly", { name: "Borin", sort: "dwarf" });
    expect(table.hero("Borin")).toMatchObject({ guest: true, level: 4, hp: 35, poison: "resistant", conSave: 3 });
  });
});

describe("the drink list", () => {
  test("takes the GM's own drinks, which the forms offer with their strength", async () => {
    const table = await sit();
    await table.play("add-drink", { name: "Elven Plum", abv: 19.6 });
    const { commands } = guideOf(table.viewer("Ada"), table.campaign.world).find(({ id }) => id === "bar");
    expect(commands[0].fields[1].options.at(-1)).toMatchObject({ id: "elven plum", label: "Elven Plum (20%)" });
    const { text } = await table.play("drink", { hero: "Ada", drink: "ELVEN plum" }, [12]);
    expect([text, table.hero("Ada").drinking.dc]).toEqual(["Ada has an Elven Plum, and is still sober.", 12]);
  });

  test("in 4e such a drink can have every line", async () => {
    const table = await sit({ game: "4e" });
    const lines = { hit: "will=-2", effect: "fortitude=-2", extra: "Sings,bluff=1", stage: "drunk" };
    await table.play("add-drink", { name: "stout", abv: 9, attack: 0, ...lines });
    await table.play("drink", { hero: "Ada", drink: "stout", serving: "bottle" }, [13, 11]);
    expect(table.hero("Ada").fortitude).toBe(10);
    expect(table.hero("Ada").applies.join()).toMatch(/Will.*Bluff.*Sings/);
    await expect(table.run("add-drink", { name: "gin", abv: 40, extra: "Weeps" })).rejects.toThrow("Give both");
  });

  test("one can stand in for the house's, until it is removed", async () => {
    const table = await sit();
    const ale = async () => (await table.play("drinks")).result.drinks[0].abv;
    await table.play("add-drink", { name: "Ale", abv: 9 });
    expect(await ale()).toBe(9);
    await table.play("remove-drink", { drink: "ale" });
    expect(await ale()).toBe(5);
    await expect(table.run("remove-drink", { drink: "ale" })).rejects.toThrow("the house's own");
  });

  test("reading it leaves nothing to undo, and keeps what can be redone", async () => {
    const table = await sit({ heroes: PAIR });
    await table.undo();
    const { gm, story } = table.view();
    expect((await table.play("drinks")).text).toContain("Firewater, 75%.");
    expect(table.view()).toMatchObject({ gm, story });
  });
});

describe("a contest", () => {
  test("that drags on is told a stretch at a time, unless the table taps or rolls its own dice", async () => {
    const begun = async (options) => {
      const table = await sit({ heroes: { Ada: { conSave: 8 }, Bo: { conSave: 8 } } });
      const dice = Array(42).fill(20);
      const outcome = await table.run("contest", {}, { dice, seed: 1, ...options });
      return { table, ...outcome };
    };
    const { text, result, table } = await begun();
    expect(text).toMatch(/Round 22\.\n.*\n.*\nFrom round 23, the mugs blur together\./);
    expect(text).not.toContain("Round 24.");
    expect(text).toContain(`after ${result.rounds} rounds`);
    expect(result.rounds).toBeGreaterThan(24);
    expect(table.view().panels).toEqual([]);

    expect((await begun({ realDice: true })).table.view().pending[0].text).toBe("Round 23.");
    const tapped = await begun(paced);
    for (let round = 1; round <= 22; round++) await tapped.table.run("contest-round", {}, { ...paced, dice: [20, 20] });
    expect((await tapped.table.run("contest-round", {}, paced)).lines[0].text).toBe("Round 23.");
  });

  async function onTheBrink(heroes = PAIR) {
    const table = await sit({ game: "4e", heroes });
    for (const hero of Object.keys(heroes)) await table.play("set-drunk", { hero, to: "falling-down" });
    return table;
  }

  test("goes to the last one awake, one entry a round, and takes no time", async () => {
    const table = await onTheBrink({ ...PAIR, Cy: {} });
    const before = table.view().story.length;
    const { result } = await table.play("contest", { drink: "ale" }, [20, 9, 1, 1, 1, 20, 9]);
    expect([result, table.view().story.length - before, table.elapsed]).toEqual([{ winner: "Bo", rounds: 2 }, 3, 0]);
  });

  test("is a draw if the last ones drop in the same round", async () => {
    const { result, text } = await (await onTheBrink()).play("contest", {}, [20, 9, 20, 9]);
    expect([result.winner, text]).toEqual([null, expect.stringContaining("Ada and Bo go down together")]);
  });

  test("is held the same way in 5e, where a dying loser is left for the table to save", async () => {
    const table = await sit({ heroes: { Ada: { hp: "2/9" }, Bo: {} } });
    await table.play("set-drunk", { hero: "Ada", to: "6" });
    const { result } = await table.play("contest", { drink: "whiskey" }, [2, 13]);
    expect([result.winner, table.hero("Ada").dead, table.effects("Ada")]).toEqual([
      "Bo",
      false,
      ["intoxicated", "dying"],
    ]);
    await expect(table.run("contest", { opposed: true })).rejects.toThrow("whose game is 4e");
  });

  test("opposed, the rivals roll the attacks, and each die is shown with its drinker", async () => {
    const table = await onTheBrink();
    await table.run("contest", { opposed: true }, { realDice: true });
    const asked = table.view().waiting.map(({ hero, prompt }) => [table.campaign.world.name(hero), prompt]);
    expect(asked).toEqual([
      ["Bo", "The ale's attack on Ada"],
      ["Ada", "The ale's attack on Bo"],
    ]);
    await table.undo();
    const { lines } = await table.play("contest-round", {}, [2, 20, 9]);
    expect(lines.map(({ rolls = [] }) => rolls.map(({ sum }) => sum))).toEqual([[], [2], [20, 9], []]);
  });

  test("waits between rounds on the page, holds the clock, and can be conceded", async () => {
    const table = await sit({ heroes: PAIR });
    await table.run("contest", { drink: "whiskey" }, paced);
    await table.run("contest-round", {}, { ...paced, dice: [12, 13] });
    const [panel] = (await table.reopened()).view("Bo").panels;
    expect(panel.actions.map(({ label }) => label)).toEqual(["Bo concedes"]);
    expect(panel.data).toMatchObject({
      rounds: 1,
      contestants: [{ name: "Buzzed", step: 1, state: "in" }, { step: 0 }],
    });
    await expect(table.run("wait", { duration: "1h" })).rejects.toThrow("contest is still under way");
    await expect(table.run("contest")).rejects.toThrow("still under way");
    expect((await table.run("concede", { hero: "Bo" }, { ...paced, as: "Bo" })).result.winner).toBe("Ada");
    expect(table.view().panels).toEqual([]);
  });

  test("can be called off, and survives losing an entrant", async () => {
    const table = await sit({ heroes: PAIR });
    await table.run("contest", {}, paced);
    await table.play("call-off");
    await expect(table.run("contest-round")).rejects.toThrow("No contest is under way");
    await table.run("contest", {}, paced);
    await table.play("remove", { hero: "Ada" });
    expect((await table.play("contest-round")).result.winner).toBe("Bo");
  });

  test.each([
    ["of one", "5e", { Ada: {} }, "at least two"],
    ["between the immune", "5e", { Ada: { poison: "immune" }, Bo: { poison: "immune" } }, "Nobody can lose"],
    ["whose saves cannot fail", "5e", { Ada: { conSave: 9 }, Bo: { con: 18, conSave: 13 } }, "Nobody can lose"],
    ["where nobody can pass out", "4e", { Ada: { bonus: "save=9" }, Bo: { bonus: "save=9" } }, "Nobody can lose"],
  ])("%s is refused", async (_, game, heroes, message) => {
    await expect((await sit({ game, heroes })).run("contest", { drink: "ale" })).rejects.toThrow(message);
  });

  test("a rising DC lets anyone lose", async () => {
    const heroes = { Ada: { conSave: 30 }, Bo: { poison: "immune" } };
    const table = await sit({ heroes, settings: { "drinking.risingDc": "on" } });
    expect((await table.run("contest", { drink: "firewater" })).result.winner).toBe("Bo");
  });

  test("ends as a draw, with the reason, once nobody left can lose", async () => {
    const table = await onTheBrink({ Ada: {}, Bo: { bonus: "save=9" }, Cy: { bonus: "save=9" } });
    const { text } = await table.play("contest", {}, [20, 9, 1, 1]);
    expect(text).toContain("a draw after 1 round: no amount of ale would put Bo and Cy under");
  });
});

test.each([
  ["5e", true],
  ["osr", true],
  ["4e", false],
])("in %s, whether the GM is warned of dying before a contest's first round: %s", async (game, warned) => {
  const table = await sit({ game, heroes: { Ada: {}, Bo: {} } });
  const { text } = await table.run("contest", {}, { paced: true });
  expect([text.includes("can leave drinkers dying"), table.view().panels[0].data.rounds]).toEqual([warned, 0]);
});
