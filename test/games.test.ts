import { describe, expect, test } from "vitest";
import mice from "../examples/mice.mjs";
import { createCampaign } from "../src/index.ts";
import { sit } from "./support/table.ts";

const passed = async (table, input, dice, choices) =>
  (await table.play("check", { hero: "Ada", ...input }, dice, choices)).result.passed;

describe("5e", () => {
  test.each([
    ["5e", 3],
    ["5e-2024", 0],
  ])("a long rest in %s leaves %i of five hit dice spent", async (game, left) => {
    const table = await sit({ game, heroes: { Ada: { level: 5, hitDiceSpent: 5 } } });
    await table.play("rest", { length: "long" });
    expect(table.hero("Ada").hitDiceSpent).toBe(left);
  });

  test("a campaign moves between its editions, and undo moves it back", async () => {
    const table = await sit({ heroes: { Ada: { level: 5, hitDiceSpent: 5 } } });
    await table.play("edition", { to: "2024" });
    expect((await table.reopened()).view().game).toBe("5e-2024");
    await table.play("rest", { length: "long" });
    expect(table.hero("Ada").hitDiceSpent).toBe(0);
    await table.undo();
    await table.undo();
    expect(table.view().game).toBe("5e");
  });

  test("a change of game that would lose values is refused, and names them", async () => {
    await expect((await sit()).run("edition", { to: "4e" })).rejects.toThrow(
      "would lose Con save, Poison and Hit dice",
    );
    await expect((await sit({ game: "osr" })).run("edition", { to: "2024" })).rejects.toThrow("Save against wands");
  });
});

describe("old school", () => {
  test("each of five saves has its own number, and by default the hero's one", async () => {
    const table = await sit({ game: "osr", heroes: { Ada: { save: 11, saves: "death=12,spells=16" } } });
    expect(table.hero("Ada").saves).toEqual({ death: 12, wands: 11, paralysis: 11, breath: 11, spells: 16 });
    expect(await passed(table, { what: "poison-save" }, [12])).toBe(true);
    expect(await passed(table, { what: "spells-save" }, [15])).toBe(false);
    expect(await passed(table, { what: "save", when: "fear" }, [11])).toBe(true);
    await table.run("edit", { hero: "Ada", saveWands: 9 });
    expect(table.hero("Ada").saves).toMatchObject({ death: 12, wands: 9 });
  });

  test("a check rolls under the score, which bonuses raise, unless it has a DC", async () => {
    const table = await sit({ game: "osr", heroes: { Ada: { str: 16 } }, settings: { "osr.checks": "under" } });
    expect(await passed(table, { what: "str" }, [16])).toBe(true);
    expect(await passed(table, { what: "str" }, [17])).toBe(false);
    expect(await passed(table, { what: "str", modifier: 2 }, [18])).toBe(true);
    expect(await passed(table, { what: "str", edge: "advantage" }, [20, 3])).toBe(true);
    expect(await passed(table, { what: "str", dc: 15 }, [3])).toBe(false);
  });

  test("a boon boosts a roll under towards the low half", async () => {
    const table = await sit({ game: "osr", settings: { "osr.checks": "under" } });
    await table.run("grant-boons", { hero: "Ada" });
    expect(await passed(table, { what: "str" }, [15, 11, 10], ["boon"])).toBe(true);
  });
});

test("Shadowdark's modifiers stop at 4, and its saves are ability checks of DC 12", async () => {
  const table = await sit({ game: "shadowdark", heroes: { Ada: { str: 1, wis: 22 } } });
  expect((await table.play("check", { hero: "Ada", what: "str" }, [10])).result.total).toBe(6);
  expect(await passed(table, { what: "save", when: "spells" }, [8])).toBe(true);
  expect(await passed(table, { what: "save", when: "poison" }, [11])).toBe(false);
});

describe("a sheet", () => {
  test.each([
    ["5e", { saves: "death=12" }, "Old school"],
    ["osr", { fortitude: 12 }, "4th edition"],
    ["4e", { conSave: 2 }, "5th edition"],
  ])("in %s refuses %o, and says whose it is", async (game, sheet, owner) => {
    const table = await sit({ game });
    await expect(table.run("edit", { hero: "Ada", ...sheet })).rejects.toThrow(`It belongs to ${owner}`);
    expect(Object.keys(table.hero("Ada").values)).not.toContain(Object.keys(sheet)[0]);
  });

  test("takes a lone maximum without healing, and XP at level 0", async () => {
    const table = await sit({ heroes: { Ada: { hp: "7/22", level: 0, xp: 450 }, Bo: { hpMax: 30 } } });
    await table.run("edit", { hero: "Ada", hpMax: 30 });
    expect(table.hero("Ada")).toMatchObject({ hp: 7, hpMax: 30, level: 0, xp: 450 });
    expect(table.hero("Bo")).toMatchObject({ hp: 30, hpMax: 30 });
  });

  test("never has the id of one that was undone", async () => {
    const table = await sit();
    const { id } = table.hero("Ada");
    await table.undo();
    await (await table.reopened()).run("add", { name: "Bo" });
    expect((await table.reopened()).hero("Bo").id).not.toBe(id);
  });
});

describe("a game that a system adds", () => {
  test("has its own sheet, saves, rests and coin, and plays every system", async () => {
    const campaign = await createCampaign({ game: "mice", systems: [mice] });
    await campaign.run("add", { name: "Ada", grit: 9, gold: 5, hp: "1/6" });
    expect(campaign.view().rules.sheet.filter(({ own }) => own)).toMatchObject([{ name: "grit" }]);
    expect((await campaign.run("check", { hero: "Ada", what: "save" }, { dice: [9] })).result.passed).toBe(true);
    expect((await campaign.odds("drink", { hero: "Ada", serving: "bottle" })).figures.outcomes[0]).toBeLessThan(1);
    await campaign.run("sleep", {}, { dice: [1] });
    expect(campaign.view().clock).toBe(24 * 60);
    const { lines } = await campaign.run("revel", { duration: "1d", cost: 2 }, { dice: [99] });
    expect(lines.map(({ text }) => text)).toContain("Ada loses 2 pips, and has 3 pips.");
    await campaign.run("edit", { hero: "Ada", gold: 20 });
    const jailed = await campaign.run("roll", { table: "The Morning After", hero: "Ada" }, { dice: [3] });
    expect(jailed.waiting[0].choices[0].label).toBe("Send home for 10 pips");
  });

  test("is refused by name without that system", async () => {
    await expect(createCampaign({ game: "mice" })).rejects.toThrow('no game called "mice"');
  });
});
