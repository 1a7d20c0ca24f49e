import { describe, expect, test } from "vitest";
import { inTown, peopleOf, row, townOf } from "./playing.ts";

const comingOf = async (table) => (await townOf(table)).gm.coming;

describe("what the rows leave behind", () => {
  test.each([
    ["events", [18, 3], "patron", /has a job for Ada/, 0],
    ["events", [4], "enemy", undefined, 0],
    ["events", [3, 5], undefined, undefined, -1],
    ["morning", [1, 6, 1], undefined, /charge of treason/, -1],
    ["morning", [4, 1], undefined, /deer/, 0],
    ["morning", [6, 1], undefined, /washing/, 0],
    ["morning", [7], undefined, undefined, 1],
    ["morning", [8, 1, 5], undefined, /duck/, 0],
    ["morning", [15, 6], undefined, /saint/, 0],
    ["morning", [16, 1], "lover", /expects to marry Ada/, 0],
    ["morning", [19, 1, 1], "enemy", undefined, 0],
    ["morning", [19, 1, 2], undefined, undefined, 0],
    ["morning", [19, 1, 6], "lover", /expects to marry Ada/, 0],
    ["morning", [20, 8], undefined, /keepsake/, 0],
    ["brawl", [8], undefined, undefined, 1],
  ])("%s %j", async (name, dice, tie, promise, reputation) => {
    const table = await inTown();
    await row(table, name, dice);
    const ada = table.hero("Ada");
    expect([ada.ties[0]?.tie, ada.reputation]).toEqual([tie, reputation]);
    expect((await comingOf(table)).map(({ label }) => label)).toEqual(promise ? [expect.stringMatching(promise)] : []);
  });

  test("a ban keeps the party from that tavern until it is lifted", async () => {
    const table = await inTown({ Ada: {} });
    const night = async (...first) => {
      const dice = [8, ...(first.length > 0 ? first : [6]), 7, 6];
      return (await table.play("carouse", {}, dice, ["stop"])).text;
    };
    const visits = async () => (await townOf(table)).towns[0].taverns.map((tavern) => tavern.visits);
    await night(4, 2);
    for (const _ of [1, 2]) await night();
    expect(await night()).toContain("Ada is still barred");
    expect(await visits()).toEqual([1, 2, 1]);
    expect((await table.play("wait", { duration: "28d" })).text).toContain("Ada may come back");
    await night();
    expect(await visits()).toEqual([2, 2, 1]);
  });
});

describe("a loose end", () => {
  async function offered() {
    const table = await inTown();
    await row(table, "events", [18, 3]);
    return table;
  }

  test("comes due once, with its person named and the job ready to run", async () => {
    const table = await offered();
    const [{ name }] = (await peopleOf(table)).people;
    const [{ scene }] = await comingOf(table);
    expect(scene).toMatch(/\. It pays .* catch/);
    expect((await table.play("wait", { duration: "1mo" })).text).toContain(`${name} sends a servant to Ada`);
    expect([table.todos, await comingOf(table)]).toEqual([[`${name} has a job for Ada. ${scene}`], []]);
    expect((await townOf(table)).gm.hooks).toMatchObject([{ kind: "suggestion", hero: "@1", person: 4 }]);
    expect(JSON.stringify([table.view("Ada"), await townOf(table, "Ada")])).not.toContain("It pays");
  });

  test("waits for the party to come back to its town", async () => {
    const table = await offered();
    await table.run("road");
    expect((await table.play("wait", { duration: "1mo" })).text).not.toContain("servant");
    expect(await comingOf(table)).toMatchObject([{ when: "on the next visit to Oxby", here: false }]);
    expect((await table.play("town", { name: "oxby" })).text).toContain("servant");
  });

  test("still names somebody who has been forgotten", async () => {
    const table = await offered();
    const [{ name }] = (await peopleOf(table)).people;
    await table.run("forget", { name });
    expect((await table.play("wait", { duration: "1w" })).text).toContain(`${name} sends a servant`);
  });

  test("can be rolled again, rewritten and kept", async () => {
    const table = await offered();
    const [first] = (await townOf(table)).gm.suggestions;
    await table.take(first.actions.find(({ label }) => label === "Roll again"));
    const [second] = (await townOf(table)).gm.suggestions;
    expect(second.text).not.toBe(first.text);
    expect([table.todos, (await comingOf(table))[0].scene]).toEqual([[`${first.about} ${second.text}`], second.text]);
    await table.run("suggestion", { todo: first.todo, text: "Find the cat." });
    expect([table.todos, (await comingOf(table))[0].scene]).toEqual([[], "Find the cat."]);
    await expect(table.take(first.actions[0])).rejects.toThrow("no suggestion");
  });

  test("does not come for the dead, unless they are raised in time", async () => {
    const table = await offered();
    await table.run("suggestion", { todo: 1 });
    await table.run("add-effect", { hero: "Ada", effect: "dying" });
    for (const _ of [1, 2]) await table.run("death-save", { hero: "Ada" }, { dice: [1], choices: ["die"] });
    expect((await townOf(table)).gm.hooks).toEqual([]);
    expect((await table.play("wait", { duration: "1mo" })).text).not.toContain("Ada");
    await table.undo();
    await table.run("revive", { hero: "Ada" });
    expect((await table.play("wait", { duration: "1mo" })).text).toContain("sends a servant to Ada");
  });
});

test("reputation stops at 3, adds to a pastime's Charisma checks, and stays in its town", async () => {
  const table = await inTown({ Ada: { gold: 100 } });
  const friends = async () => {
    const before = table.hero("Ada").ties.length;
    await table.run("play", { pastime: "mingle" }, { dice: [8, 5] });
    return table.hero("Ada").ties.length - before;
  };
  for (const _ of [1, 2, 3, 4]) await row(table, "brawl", [8]);
  expect([table.hero("Ada").reputation, await friends()]).toEqual([3, 1]);
  await table.run("town", { name: "Highgate" });
  expect([table.hero("Ada").reputation, await friends()]).toEqual([0, 0]);
});

test("a loose end of the GM's own still says whose it is when it has come due", async () => {
  const table = await inTown();
  await table.run("promise", { hero: "Ada", label: "A duel at dawn", due: "1h" });
  await table.run("promise", { hero: "Ada", label: "Ada's boat is found", due: "2h" });
  await table.run("wait", { duration: "3h" });
  const todos = table.campaign.world.state.todos.map(({ text }) => text);
  expect(todos).toEqual(["A duel at dawn. It concerns Ada.", "Ada's boat is found."]);
});
