import { describe, expect, test, vi } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { sit } from "../support/table.ts";

const two = { heroes: { Ada: {}, Bo: {} } };
const askedOf = (table) => table.view().waiting.map(({ hero }) => hero);

describe("undo", () => {
  test("takes back a waiting command's last answer, then that command, then the last entry", async () => {
    const table = await sit(two);
    await table.run("revel", { duration: "1d" }, { realDice: true });
    await table.answer(40);
    const steps = [askedOf(table)];
    for (const _ of [1, 2]) steps.push(await table.undo().then(() => askedOf(table)));
    expect(steps).toEqual([["@2"], ["@1", "@2"], []]);
    await table.undo();
    expect(table.state.heroes).toHaveLength(1);
    for (const _ of [1, 2, 3]) await table.redo();
    expect([askedOf(table), table.view().gm.typed[0].value]).toEqual([["@2"], 40]);
  });

  test('of "roll for me" is no free reroll', async () => {
    const table = await sit(two);
    await table.run("revel", { duration: "1d" }, { realDice: true });
    const rolled = async (seed) => (await table.answer("roll", { seed })).lines[0].rolls[0].sum;
    const first = await rolled(1);
    await table.undo();
    expect(await rolled(2)).toBe(first);
  });

  test("appends a retraction, and redo restores the same dice until a new action clears it", async () => {
    const table = await sit();
    const { text } = await table.run("roll", { notation: "1000d1000" });
    await table.undo();
    await table.redo();
    expect(table.view().story.at(-1).lines[0].text).toBe(text);
    expect((await table.campaign.store.records(1, 9)).map(({ kind }) => kind)).toEqual([
      "entry",
      "entry",
      "retraction",
      "restoration",
    ]);
    await table.undo();
    await table.play("wait", { duration: "1m" });
    await expect(table.redo()).rejects.toThrow("nothing to redo");
  });

  test("names its target, and is refused if something newer has arrived", async () => {
    const table = await sit();
    const { target } = table.view().gm.undo;
    await table.play("wait", { duration: "1m" });
    await expect(table.act({ do: "undo", target })).rejects.toMatchObject({ code: "stale" });
  });

  test("reaches back past snapshots that have been dropped, and across a new branch", async () => {
    const table = await sit();
    for (let minute = 0; minute < 400; minute++) await table.run("wait", { duration: "1m" });
    for (let minute = 0; minute < 390; minute++) await table.undo();
    for (let hour = 0; hour < 30; hour++) await table.run("wait", { duration: "1h" });
    expect((await table.reopened()).elapsed).toBe(10 + 30 * 60);
  });
});

describe("fixing a die", () => {
  test("reaches the roll before while the next has only been asked for, and goes on asking for real dice", async () => {
    const [mistyped, right] = [await sit(), await sit()];
    await mistyped.run("carouse", {}, { realDice: true, dice: [9, 17], seed: 1 });
    await right.run("carouse", {}, { realDice: true, dice: [8, 17], seed: 1 });
    const before = mistyped.campaign.head;
    expect(mistyped.view().gm.typed.map(({ value }) => value)).toEqual([9, 17]);
    await expect(mistyped.act({ do: "fix", die: 1, value: 13 })).rejects.toMatchObject({ code: "bad-dice" });
    expect(mistyped.campaign.head).toBe(before);
    await mistyped.act({ do: "fix", die: 1, value: 8 });
    expect(mistyped.state).toEqual(right.state);
    expect(mistyped.view().waiting).toMatchObject([{ roll: { dice: "2d6" } }]);
  });

  test("does not reach past a command that was begun by itself", async () => {
    const table = await sit();
    await table.run("roll", { notation: "1d6" }, { dice: [3] });
    await table.run("revel", { duration: "1d" }, { realDice: true });
    await expect(table.act({ do: "fix", value: 4 })).rejects.toThrow("No die was typed");
  });

  test("plays the last entry again with that number changed and the app's dice kept", async () => {
    const table = await sit(two);
    await table.run("revel", { duration: "1w" }, { dice: [95] });
    const bo = table.hero("Bo").boons;
    await table.act({ do: "fix", value: 59 });
    expect([table.hero("Ada").boons, table.hero("Bo").boons, table.elapsed, table.view().story.length]).toEqual([
      2,
      bo,
      10_080,
      3,
    ]);
  });

  test("works on a waiting command, and on any of its typed dice", async () => {
    const table = await sit();
    await table.run("carouse", {}, { dice: [8, 6, 7, 17] });
    await table.act({ do: "fix", die: 2, value: 6 });
    expect([table.hero("Ada").gold, table.view().waiting.length]).toEqual([0, 1]);
  });

  test("refuses an impossible number, or an entry with no typed die, and loses nothing", async () => {
    const table = await sit();
    await expect(table.act({ do: "fix", value: 3 })).rejects.toThrow("No die was typed");
    await table.play("revel", { duration: "1d" }, [50]);
    await expect(table.act({ do: "fix", value: 101 })).rejects.toMatchObject({ code: "bad-dice" });
    expect(table.hero("Ada").boons).toBe(1);
  });
});

test("opening reads only the end of a long log, and runs no rule", async () => {
  const table = await sit();
  for (let minute = 0; minute < 1000; minute++) await table.run("wait", { duration: "1m" });
  const records = vi.spyOn(table.campaign.store, "records");
  table.systems = [{ id: "games", commands: [], addsGames: GAMES }];
  expect((await table.reopened()).state).toEqual(table.state);
  expect(Math.min(...records.mock.calls.map(([from]) => from))).toBeGreaterThan(940);
});
