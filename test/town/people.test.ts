import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { restoreCampaign } from "../../src/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { sit } from "../support/table.ts";
import { inTown, linesOf, nightsOut, PARTY, peopleOf, row, townOf } from "./playing.ts";

describe("the first night out", () => {
  test("invents a town of three taverns unasked, and players know only the one that they are in", async () => {
    const table = await sit();
    const { waiting, text } = await table.run("carouse", {}, { paced: true });
    const [[town], [known]] = [(await townOf(table)).towns, (await townOf(table, "Ada")).towns];
    expect([waiting, town.size, town.taverns.length]).toEqual([[], "town", 3]);
    expect(known.taverns).toEqual([town.taverns[0]]);
    for (const words of [town.name, town.taverns[0].name, town.taverns[0].keeper]) expect(text).toContain(words);
    expect((await peopleOf(table, {}, "Ada")).people.map(({ name }) => name)).toEqual([town.taverns[0].keeper]);
  });
});

describe("people", () => {
  test("come back about half the time, and the line says what happened before", async () => {
    const table = await nightsOut(await inTown(), 12);
    const { encounter, npc } = table.state.things;
    const returns = 1 - new Set(encounter.map(({ person }) => person)).size / encounter.length;
    expect(returns).toBeGreaterThan(0.35);
    expect(returns).toBeLessThan(0.65);
    const told = (await linesOf(table, "Ada")).map(({ text }) => text);
    const recalled = encounter.filter(({ person, text }) => {
      const [given] = npc.find(({ id }) => id === person).name.split(" ");
      return told.some((line) => line.includes(given) && line.includes(text));
    });
    expect(recalled.length).toBeGreaterThan(encounter.length / 4);
  });

  test("stay in their own town", async () => {
    const table = await nightsOut(await inTown(), 3);
    const { people } = await peopleOf(table, { count: 200 });
    await table.run("town", { name: "Highgate" });
    const before = (await linesOf(table)).length;
    const after = JSON.stringify((await linesOf(await nightsOut(table, 3, 1))).slice(before));
    expect(people.filter(({ name }) => after.includes(name))).toEqual([]);
  });

  test("have pronouns, traits of their own, and no part of a hero's name", async () => {
    const heroes = { "Maud Cobb": {}, "Wren Pike": {}, Hob: {} };
    const table = await inTown(heroes);
    for (let town = 0; town < 60; town++) await table.run("town", { name: `Town ${town}` });
    const { npc } = table.state.things;
    expect(npc.filter(({ name }) => /\b(Maud|Cobb|Wren|Pike|Hob)\b/.test(name))).toEqual([]);
    expect(new Set(npc.map(({ pronouns }) => pronouns))).toEqual(new Set(["she", "he", "they"]));
    for (const trait of ["name", "story", "want", "secret", "face"])
      expect(new Set(npc.slice(0, 40).map((person) => person[trait])).size).toBe(40);
  });

  test("never change a roll, whoever they are", async () => {
    const [known, fresh] = [await nightsOut(await inTown(), 4), await sit({ heroes: PARTY })];
    const rolls = [];
    for (const table of [known, fresh]) {
      for (const [hero, sheet] of Object.entries(PARTY)) await table.run("edit", { hero, ...sheet, luck: 3 });
      const before = (await linesOf(table)).length;
      const lines = (await linesOf(await nightsOut(table, 2, 7))).slice(before);
      rolls.push(lines.flatMap(({ rolls = [] }) => rolls.map(({ dice, sum }) => `${dice}: ${sum}`)));
    }
    expect(rolls[0].length).toBeGreaterThan(20);
    expect(rolls[0]).toEqual(rolls[1]);
  });

  test("are paged and searched, and a player's search reads no secret", async () => {
    const table = await inTown();
    for (let count = 1; count <= 45; count++) await table.run("npc", { name: `Cousin ${count}`, story: "A werewolf." });
    await table.run("tie", { hero: "Bo", person: "Cousin 7", tie: "friend" });
    expect(await peopleOf(table, { search: "WEREWOLF cousin", page: 9 })).toMatchObject({ total: 45, page: 2 });
    expect((await peopleOf(table, { hero: "@2" })).people).toMatchObject([{ name: "Cousin 7" }]);
    expect((await peopleOf(table, { search: "werewolf" }, "Ada")).total).toBe(0);
    const [card, other] = (await peopleOf(table, {}, "Ada")).people;
    expect([card.ties, card.id, card.story, other]).toEqual([[{ hero: "@2", name: "Bo", tie: "friend" }], ...Array(3)]);
    expect(table.view().gm.npcs).toHaveLength(10);
  });

  test("of one name are told apart by number, and neither is changed by a guess", async () => {
    const table = await inTown();
    await table.run("person", { person: "1", name: "Old Marl" });
    await table.run("person", { person: "2", name: "Old Marl" });
    for (const [command, input] of [
      ["forget", { name: "old marl" }],
      ["npc", { name: "Old Marl", story: "Limps.", replace: true }],
      ["owe", { hero: "Ada", gp: 5, to: "Marl" }],
    ])
      await expect(table.run(command, input)).rejects.toThrow(/2 people are called .* 1 for Old Marl .* 2 for/);
    await table.run("forget", { name: "2" });
    expect((await peopleOf(table, { search: "marl" })).people).toMatchObject([{ id: 1 }]);
  });

  test("who are met in a secret row are unknown until it is revealed", async () => {
    const table = await inTown();
    await table.run("secret-table", { table: "carousing-events" });
    await row(table, "events", [18, 3]);
    const [patron] = (await peopleOf(table)).people;
    const seen = async () => JSON.stringify([table.view("Ada"), await peopleOf(table, {}, "Ada")]);
    expect(patron.ties).toMatchObject([{ tie: "patron" }]);
    expect(await seen()).not.toMatch(new RegExp(`${patron.name}|patron`));
    await table.run("reveal");
    expect(table.hero("Ada", "Ada").ties).toEqual([{ name: patron.name, tie: "patron" }]);
    expect(await seen()).not.toContain(patron.secret);
  });

  test.each(["5e", "4e", "osr"])(
    "from a %s backup of format 1 are all there, and players know those that they met",
    async (game) => {
      const saved = (kind) => readFileSync(`test/saves/format-1/${game}.${kind}`, "utf8");
      const campaign = await restoreCampaign(saved("smallhours"));
      const { npcs } = JSON.parse(saved("json")).state;
      const { people } = await campaign.people({ count: 200 });
      expect(npcs.length).toBeGreaterThan(0);
      expect(people.toReversed()).toMatchObject(npcs.map((npc) => ({ ...npc, pronouns: "they/them" })));
      const known = (await campaign.screen().people()).people;
      expect(known.map(({ name }) => name).toReversed()).toEqual(npcs.slice(1).map(({ name }) => name));
      expect(JSON.stringify(known)).not.toContain("In secret");
    },
  );
});

test("a view holds only the latest to-dos, and the GM alone can ask for the rest", async () => {
  const table = await sit();
  for (let count = 1; count <= 53; count++) await table.run("todo", { text: `Chore ${count}` });
  const allFor = (as) => askOf(table.campaign, table.viewer(as))("todos", {});
  expect([table.todos[0], table.view().gm.earlierTodos, (await allFor()).length]).toEqual(["Chore 4", 3, 53]);
  await expect(allFor("Ada")).rejects.toMatchObject({ code: "not-allowed" });
});

test("people come back in a pastime, and friends made together are different people", async () => {
  const table = await inTown({ Ada: { gold: 500 }, Bo: { gold: 500 } });
  const told = [];
  for (const hero of ["Ada", "Ada", "Ada", "Bo", "Bo", "Bo"]) {
    await table.run("edit", { hero, bonus: ["persuasion=30"] });
    told.push((await table.run("play", { pastime: "mingle", heroes: [hero] }, { dice: [10, 5], seed: 1 })).text);
  }
  for (const hero of ["Ada", "Bo"]) expect(new Set(table.hero(hero).ties.map(({ name }) => name)).size).toBe(9);
  expect(told.join()).toMatch(/Here again is [\w ]+, who [\w ]+ hit it off with Ada while mingling\./);
});
