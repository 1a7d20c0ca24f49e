import { describe, expect, test } from "vitest";
import { inTown, peopleOf, row, townOf } from "./playing.ts";

async function owing(gold = 0) {
  const table = await inTown({ Ada: { gold }, Bo: {} });
  await table.run("npc", { name: "Old Marl" });
  await table.run("owe", { hero: "Ada", gp: 40, to: "Old Marl" });
  return table;
}

describe("a debt", () => {
  test("grows with each shortfall to the same creditor, and keeps its date", async () => {
    const table = await inTown({ Ada: { gold: 10 } });
    await table.play("revel", { duration: "1d", cost: 50 }, [99]);
    const [first] = table.hero("Ada").debts;
    await table.play("revel", { duration: "1d", cost: 5 }, [99]);
    expect([first.gp, table.hero("Ada").debts]).toEqual([40, [{ ...first, gp: 45 }]]);
  });

  test("is paid oldest first by its own hero's player, from the button", async () => {
    const table = await owing(50);
    await table.run("owe", { hero: "Ada", gp: 30, to: "1" });
    expect((await townOf(table, "Bo")).debts.map(({ pay }) => pay)).toEqual([undefined, undefined]);
    await expect(table.run("pay", { hero: "Ada" }, { as: "Bo" })).rejects.toMatchObject({ code: "not-allowed" });
    for (const _ of [1, 2]) await table.take((await townOf(table, "Ada")).debts[0].pay, { as: "Ada" });
    expect(table.hero("Ada")).toMatchObject({ gold: 0, debts: [{ gp: 20 }], ties: [{ tie: "creditor" }] });
    await expect(table.run("pay", { hero: "Ada" })).rejects.toThrow("purse is empty");
  });

  test("falls due once, makes an enemy and a scene, and takes no gold", async () => {
    const table = await owing(500);
    await table.play("wait", { duration: "100d" });
    expect(table.hero("Ada")).toMatchObject({ gold: 500, ties: [{ name: "Old Marl", tie: "enemy" }] });
    expect(table.todos).toEqual([expect.stringMatching(/^Old Marl comes to collect what Ada owes\. \w/)]);
    expect((await townOf(table)).gm.hooks.map(({ kind }) => kind)).toEqual(["suggestion", "debt"]);
  });

  test("that is paid late takes its collector off the GM's list", async () => {
    const table = await owing(500);
    await table.play("wait", { duration: "31d" });
    await table.play("pay", { hero: "Ada" });
    expect([table.todos, (await townOf(table)).gm.hooks]).toEqual([[], []]);
  });

  test("outlives a creditor who is forgotten, and can still be paid", async () => {
    const table = await owing(500);
    expect((await table.run("forget", { name: "Old Marl" })).text).toContain("Ada still owes them 40 gp");
    expect((await table.play("wait", { duration: "31d" })).text).toContain("heir of Old Marl");
    expect((await table.play("pay", { hero: "Ada" })).text).toContain("pays Old Marl 40 gp, and is quits");
  });

  test("follows its creditor's new name, and goes with a hero who is removed", async () => {
    const table = await owing();
    await table.run("person", { person: "Old Marl", name: "Marl the Elder" });
    expect(table.view("Ada").timeline).toMatchObject([{ text: "A debt to Marl the Elder falls due" }]);
    await table.run("remove", { hero: "Ada" });
    expect([(await townOf(table)).debts, table.view().timeline]).toEqual([[], []]);
  });

  test("is what the morning's angry letter comes to", async () => {
    const table = await inTown();
    await row(table, "morning", [9, 8]);
    const [smith] = (await peopleOf(table)).people;
    expect(table.hero("Ada")).toMatchObject({ gold: 100, debts: [{ to: smith.name, gp: 25 }] });
    expect([smith.role, table.todos]).toEqual(["smith", []]);
  });

  test.each([
    ["owe", { hero: "Ada", gp: 0 }, "0.01"],
    ["owe", { hero: "Ada", gp: 5, to: "Nobody" }, "Nobody"],
    ["debt", { debt: 9, gp: 1 }, "no debt numbered 9"],
    ["pay", { hero: "Bo" }, "owes nothing"],
  ])("refuses %s %j", async (command, input, words) => {
    await expect((await owing()).run(command, input)).rejects.toThrow(words);
  });
});
