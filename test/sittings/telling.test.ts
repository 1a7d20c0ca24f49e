import { describe, expect, test } from "vitest";
import { askOf } from "../../src/requests/index.ts";
import { recapOf } from "../../src/requests/recap.ts";
import { sit } from "../support/table.ts";

const paced = (dice, more) => ({ paced: true, dice, ...more });
const changesOf = (table, as) => table.view(as).sitting.changes.map(({ what, from, to }) => `${what} ${from} → ${to}`);
const textOf = (view, ids) =>
  [...view.story, ...view.unfinished]
    .filter(({ id }) => ids.includes(id))
    .flatMap(({ lines }) => lines.map(({ text }) => text))
    .join("\n");
const now = (table, as) => textOf(table.view(as), table.view(as).now);
const recap = async (table, evenings) => (await recapOf(table.campaign, table.viewer(), evenings)).markdown;

test("a sober, healthy hero's sheet lists only what makes sense for them", async () => {
  const table = await sit();
  const suited = () => askOf(table.campaign, table.viewer("Ada"))("suited", { heroes: [table.hero("Ada").id] });
  expect(await suited()).toEqual(["edit", "check", "drink"]);
  await table.run("set-drunk", { hero: "Ada", to: "7" });
  expect(await suited()).toEqual(["edit", "check", "death-save"]);
});

test("two questions to one hero, or one after a cancelled one, never share an id", async () => {
  const table = await sit();
  await table.run("check", { hero: "Ada", what: "stealth" }, { realDice: true });
  await table.run("roll", { hero: "Ada", notation: "1d20" }, { realDice: true });
  const [check, roll] = table.view("Ada").waiting;
  expect((await table.act({ do: "answer", question: roll.id, value: 7 })).text).toBe("Ada rolls 7 on 1d20.");
  await table.act({ do: "cancel", question: check.id });
  await table.run("check", { hero: "Ada", what: "con-save" }, { realDice: true });
  await expect(table.act({ do: "answer", question: check.id, value: 7 })).rejects.toMatchObject({ code: "stale" });
});

test("a pastime's morning is not offered while somebody else has a die to roll", async () => {
  const table = await sit({ heroes: { Ada: { gold: 900 }, Bo: {} } });
  await table.run("play", { pastime: "spree", heroes: ["Ada"] }, paced([], { seed: 1 }));
  await table.run("check", { hero: "Bo", what: "str" }, { realDice: true });
  expect(table.view().next).toBeUndefined();
  await table.answer(10);
  expect(table.view().next.label).toBe("Morning");
});

describe("a stay at the bar", () => {
  test("takes in what happens while its first round waits for a die", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {}, Cy: {} } });
    await table.run("round", { drink: "firewater", heroes: ["Ada", "Bo"] }, { dice: [20], realDice: true });
    await table.run("damage", { hero: "Cy", amount: 3 });
    await table.answer(20);
    expect(changesOf(table)).toEqual(["HP 10 → 7"]);
  });

  test("takes in what the party's own commands do meanwhile, however long it is", async () => {
    const table = await sit({ heroes: { Ada: { hp: "6/6" }, Bo: { poison: "immune" } } });
    await table.run("set-drunk", { hero: "Ada", to: "6" });
    await table.run("drink", { hero: "Ada", drink: "whiskey" }, { dice: [8] });
    expect(table.view("Ada").next.command).toBe("death-save");
    await table.run("stabilize", { hero: "Ada" });
    expect(now(table, "Ada")).toContain("Ada will live");
    for (let drinks = 0; drinks < 30; drinks++) await table.run("drink", { hero: "Bo" });
    expect(changesOf(await table.reopened())).toEqual(["Intelligence 10 → 6", "HP 6 → 1", "Constitution 10 → 8"]);
  });
});

describe("a night out", () => {
  async function out(heroes = { Ada: {} }) {
    const table = await sit({ heroes });
    await table.run("carouse", {}, paced());
    return table;
  }

  test("counts from a corrected figure, and its recap keeps its own result", async () => {
    const table = await out({ Ada: { hp: "7/22" } });
    await table.tap({ dice: [8, 17] });
    await table.run("edit", { hero: "Ada", gold: 41 });
    await table.run("last-orders", {}, paced());
    await table.tap();
    expect(changesOf(table)).toEqual(["Gold 40 → 41", "Luck 0 → 1", "HP 7 → 22"]);
    await table.run("edit", { hero: "Ada", hp: "3" });
    expect(changesOf(table)).toEqual(["Gold 40 → 41", "Luck 0 → 1"]);
    expect(await recap(table)).toContain("HP from 7 to 22");
  });

  test.each([
    [1000, "Gold 1900 → 1000"],
    [2400, "Gold 3300 → 2400"],
  ])("keeps what a turn has spent when the purse is corrected to %i in the middle of it", async (gold, change) => {
    const table = await sit({ heroes: { Ada: { gold: 2400 } } });
    await table.run("play", { pastime: "spree" }, paced([6], { realDice: true }));
    expect(changesOf(table)).toEqual(["Gold 2400 → 1500", "XP 0 → 900"]);
    await table.run("edit", { hero: "Ada", gold: 7 });
    await table.run("edit", { hero: "Ada", gold });
    expect(changesOf(table, "Ada").sort()).toEqual([change, "XP 0 → 900"]);
    await table.answer(20);
    await table.tap();
    expect(changesOf(await table.reopened()).sort()).toEqual([change, "XP 0 → 900"]);
  });

  test("takes a correction back to the figure that a waiting turn began with", async () => {
    const table = await sit({ heroes: { Ada: { gold: 2400 } } });
    await table.run("play", { pastime: "spree" }, paced([6], { realDice: true }));
    await table.run("edit", { hero: "Ada", gold: 2400 });
    expect(table.hero("Ada").gold).toBe(2400);
    await table.answer(20);
    expect(table.hero("Ada").gold).toBe(2400);
  });

  test("is one evening of the recap, even straight after another", async () => {
    const table = await sit();
    for (const _ of [1, 2]) await table.run("carouse", {}, { dice: [8, 17, 7, 17], choices: ["stop"] });
    expect((await recap(table, 1)).match(/## A night out/g)).toHaveLength(1);
    expect((await recap(table, 2)).match(/## A night out/g)).toHaveLength(2);
  });

  test("tells its morning a waking at a time, with hangovers last, and stays in view an hour later", async () => {
    const table = await out({ Ada: {}, Bo: {} });
    for (const dice of [[8, 17], [8], [8, 17], [8], [1, 11]]) await table.tap({ dice });
    expect([now(table, "Bo"), table.effects("Ada")]).toEqual([expect.not.stringContaining("roof"), []]);
    expect(JSON.stringify(table.view("Bo"))).not.toContain("roof");
    await (await table.reopened()).tap();
    await table.campaign.reload();
    expect(table.effects("Ada")).toEqual(["hangover"]);
    await table.run("wait", { duration: "1h" });
    expect(textOf(table.view(), table.view().sitting.closing)).toMatch(/^The morning after.*temple.*roof/s);
  });

  test("refuses a throw that arrives after the GM has entered it", async () => {
    const table = await out();
    const late = table.view("Ada").next;
    await table.tap({ dice: [5, 17] });
    await expect(table.take(late, { as: "Ada", dice: [5] })).rejects.toMatchObject({ code: "stale" });
    expect(table.view().panels[0].data.hazards).toEqual([5]);
    expect(table.view("Ada").sitting.throw.roll.sum).toBe(5);
  });

  test.each(["stop", "roll"])("undo after %s asks again, and keeps the roll", async (choice) => {
    const table = await out();
    await table.tap({ dice: [8, 17] });
    await table.tap({ dice: [7, 17] });
    const asked = table.view("Ada");
    await table.answer(choice, { realDice: true });
    await table.undo();
    expect(table.view("Ada")).toEqual(asked);
  });

  test("a fixed die drops the choice made for the old number, and keeps a correction made since", async () => {
    const table = await out();
    await table.tap({ dice: [8, 17] });
    await table.tap({ as: "Ada", dice: [7, 17] });
    await table.answer("stop", { as: "Ada" });
    await table.run("edit", { hero: "Ada", xp: 5 });
    await table.act({ do: "fix", value: 14, die: 2 }, { as: "Ada", paced: true });
    expect(table.view().waiting[0].options).toEqual(["stop", "roll"]);
    expect(table.hero("Ada").xp).toBe(5);
    expect(table.view().pending.flatMap(({ rolls = [] }) => rolls)).toContainEqual(
      expect.objectContaining({ sum: 14, was: 17 }),
    );
  });

  test("a secret roll since does not take a player's fix away, and is kept as it fell", async () => {
    const table = await sit({ heroes: { Ada: {} } });
    await table.run("check", { hero: "Ada", what: "str" }, { as: "Ada", realDice: true });
    await table.answer(4, { as: "Ada" });
    const { fix } = table.view("Ada");
    const { result } = await table.run("roll", { notation: "9d100", secret: true });
    expect(table.view("Ada").fix).toEqual(fix);
    const { lines } = await table.act({ do: "fix", value: 14, target: fix.target }, { as: "Ada" });
    expect(lines.flatMap(({ rolls = [] }) => rolls).map(({ sum }) => sum)).toEqual([14]);
    expect(table.view().story.at(-1).lines[0]).toMatchObject({ secret: true, rolls: [{ sum: result.total }] });
  });

  test.each([
    [63, [14]],
    [64, "It is too late to fix that die. The GM's undo can take it back."],
    [300, "It is too late to fix that die. The GM's undo can take it back."],
  ])("%i secret notes since change nothing on a player's page, and a fix gives %s", async (notes, outcome) => {
    const table = await sit({ heroes: { Ada: {} } });
    await table.run("check", { hero: "Ada", what: "str" }, { as: "Ada", dice: [4] });
    const before = table.view("Ada");
    expect(before.fix.dice).toMatchObject([{ value: 4 }]);
    for (let note = 0; note < notes; note++) await table.run("todo", { text: `Plot ${note}` });
    expect([table.view("Ada"), (await table.reopened()).view("Ada")]).toEqual([before, before]);
    const fixed = await table.act({ do: "fix", value: 14 }, { as: "Ada" }).then(
      ({ lines }) => lines.flatMap(({ rolls = [] }) => rolls).map(({ sum }) => sum),
      ({ message }) => message,
    );
    expect([fixed, table.state.todos.length]).toEqual([outcome, notes]);
  });

  test("a player cannot fix another's die", async () => {
    const table = await out({ Ada: {}, Bo: {} });
    await table.tap({ dice: [8, 17] });
    expect(table.view("Bo").fix).toBeUndefined();
    await expect(table.act({ do: "fix", value: 9 }, { as: "Bo" })).rejects.toThrow("No die was typed");
  });

  test("can be stopped while a contest runs, and waits for it before the morning", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {}, Cy: {} } });
    await table.run("carouse", { heroes: ["Ada"] }, { dice: [8, 17, 7, 17] });
    await table.run("contest", { heroes: ["Bo", "Cy"] }, paced());
    await table.answer("stop");
    expect(table.view().next.command).toBe("contest-round");
    await table.run("concede", { hero: "Bo" }, paced());
    expect(table.view().next.command).toBe("carouse-morning");
    await table.undo();
    expect(table.view().panels[1].data.out).toEqual([]);
  });

  test("costs what the GM has set, from the evening", async () => {
    const table = await sit({ heroes: { Ada: { gold: 20 } }, settings: { "carousing.cost": 5 } });
    await table.run("wait", { duration: "morning" });
    await table.run("carouse", {}, paced());
    expect([table.view().time, table.hero("Ada").gold]).toEqual(["Day 2, 18:00", 15]);
  });
});

describe("a dungeon night", () => {
  async function asleep(event, settings) {
    const table = await sit({ heroes: { Ada: { hp: "7/22" }, Bo: {} }, settings });
    await table.run("sleep", {}, paced([50, 1]));
    await table.tap({ dice: event });
    return table;
  }

  test("stands as rolled while checks, damage, corrections and Reveal go ahead", async () => {
    const table = await asleep([20]);
    expect(now(table)).toContain("Roll for initiative");
    await table.run("check", { hero: "Ada", what: "initiative" });
    await table.run("edit", { hero: "Ada", hp: "20" });
    await table.run("damage", { hero: "Ada", amount: 4 });
    await table.run("done", { todo: 1 });
    expect((await table.run("reveal")).text).not.toContain("Rattle some dice");
    await table.tap();
    expect(table.hero("Ada").hp).toBe(17);
    expect(now(table, "Bo")).toContain("Roll for initiative");
  });

  test("keeps a d100 that has been told, and takes a correction before one that has not", async () => {
    const table = await sit({ heroes: { Ada: { hp: "14/22" }, Bo: { hp: "1/22" } } });
    await table.run("sleep", {}, paced([50], { realDice: true }));
    await table.run("edit", { hero: "Ada", hp: "1" });
    await table.run("edit", { hero: "Bo", hp: "20" });
    expect((await table.answer(50)).result.nights).toEqual({ Ada: "sound", Bo: "sound" });
    expect(table.hero("Ada").hp).toBe(3);
  });

  test("hides a death from the players until the morning", async () => {
    const table = await asleep([9]);
    await table.answer("die");
    expect([table.hero("Ada", "Bo").dead, now(table, "Bo")]).toEqual([false, expect.not.stringContaining("get up")]);
    await table.tap();
    expect([table.hero("Ada", "Bo").dead, now(table, "Bo")]).toEqual([true, expect.stringContaining("get up")]);
  });

  test("refuses a secret step that arrives a night late", async () => {
    const table = await sit({ heroes: { Ada: { hp: "1/22" } } });
    await table.run("sleep", {}, paced([90]));
    const late = table.view().next;
    await table.take(late, { dice: [12] });
    await table.tap();
    await table.run("sleep", {}, paced([90]));
    await expect(table.take(late)).rejects.toMatchObject({ code: "stale" });
  });

  test("shows the GM the saves that the hours bring", async () => {
    const table = await asleep([8]);
    await table.tap();
    await table.run("sleep", {}, paced([1, 1]));
    expect(textOf(table.view(), table.view().sitting.closing)).toMatch(/the door/);
  });

  test("follows the GM's DC and full healing", async () => {
    const table = await asleep([18, 15], { "sleep.dc": 16, "sleep.healing": "full" });
    await table.tap();
    expect([table.effects("Ada"), table.hero("Ada").hp]).toEqual([["illness"], 22]);
  });
});
