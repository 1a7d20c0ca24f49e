import { describe, expect, test } from "vitest";
import { readFile } from "../../src/formats/index.ts";
import { sit } from "../support/table.ts";
import { bring } from "./reading.ts";

const each = (score) =>
  Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((ability) => [ability, score]));
const adds = (key, value) => ({ changes: [{ key: `system.${key}`, mode: 2, value }], transfer: true });

async function imported(json, game, heroes = {}) {
  const { result } = await bring(await sit({ heroes, game }), JSON.stringify(json));
  return { ...result.characters[0], notes: result.notes };
}

describe("a hero from Shadowdarklings", () => {
  const stats = { STR: 9, DEX: 12, CON: 15, INT: 10, WIS: 10, CHA: 13 };
  const hero = {
    name: "Wick",
    stats,
    rolledStats: { ...stats, CON: 13 },
    class: "Ranger",
    level: 2,
    XP: 7,
    maxHitPoints: 11,
    gold: 3,
    silver: 4,
    copper: 5,
    spellsKnown: "None",
  };

  test("has the scores that talents raised, and casts no spells as a ranger", async () => {
    expect(await imported(hero, "shadowdark")).toMatchObject({
      level: 2,
      xp: 7,
      abilities: { con: 15 },
      hp: 11,
      hpMax: 11,
      gold: 3.45,
      tags: [],
      notes: [],
    });
  });

  test("may be of level 0", async () => {
    expect((await imported({ ...hero, class: "Level 0", level: 0 }, "shadowdark")).level).toBe(0);
  });

  test("is not healed by coming again", async () => {
    expect(await imported(hero, "shadowdark", { Wick: { hp: "2/6" } })).toMatchObject({ hp: 2, hpMax: 11 });
  });
});

describe("an actor of Foundry's Shadowdark", () => {
  const actor = (abilities, hp, items) => ({
    name: "Wick",
    type: "Player",
    items,
    system: {
      abilities,
      attributes: { hp },
      level: { value: 3, xp: 12 },
      coins: { gp: 2, sp: 5 },
      class: "Compendium.shadowdark.classes.Item.C6wkCa2w5dlgSq7f",
    },
  });
  const read = { level: 3, xp: 12, abilities: { str: 10, con: 12 }, hp: 4, hpMax: 11, gold: 2.5, tags: ["thief"] };

  test("counts its talents, and nothing that is stashed", async () => {
    const items = [
      { _id: "a", effects: [adds("abilities.con.value", "2"), adds("attributes.hp.max", "2")] },
      { _id: "b", system: { stashed: true }, effects: [adds("abilities.str.value", "4")] },
    ];
    expect(await imported(actor(each({ value: 10 }), { value: 4, max: 9 }, items), "shadowdark")).toMatchObject(read);
  });

  test("of version 3 has a base and a bonus, and an effect that was copied counts once", async () => {
    const effects = [adds("abilities.con.bonus", "2"), adds("attributes.hp.bonus", "2")];
    const old = actor(each({ base: 10, bonus: 0 }), { value: 4, max: 11, base: 9, bonus: 0 }, [{ _id: "a", effects }]);
    const copies = effects.map((effect) => ({ ...effect, origin: "Actor.x.Item.a" }));
    expect(await imported({ ...old, effects: copies }, "shadowdark")).toMatchObject(read);
  });
});

describe("an actor of Foundry's Old-School Essentials", () => {
  const treasure = (name, cost, value) => ({
    name,
    type: "item",
    system: { treasure: true, cost, quantity: { value } },
  });
  const actor = {
    name: "Odo",
    type: "character",
    _stats: { systemId: "ose" },
    items: [
      treasure("GP", 1, 40),
      treasure("[00.10] Silver (sp)", 0.1, 15),
      treasure("Ruby", 500, 1),
      treasure("GP (Bank)", 1, 900),
    ],
    system: {
      scores: each({ value: 13, bonus: 0 }),
      hp: { hd: "2d6", value: -1, max: 8 },
      details: { class: "Cleric", level: 2, xp: { value: 1600, next: 3000 } },
      saves: {
        death: { value: 11 },
        wand: { value: 12 },
        paralysis: { value: 14 },
        breath: { value: 16 },
        spell: { value: 0 },
      },
      retainer: { enabled: true },
    },
  };

  test("has its five saves, and the coins in its purse", async () => {
    expect(await imported(actor, "osr")).toMatchObject({
      ...{ level: 2, xp: 1600, hp: 0, hpMax: 8, hitDie: 6, gold: 41.5, tags: ["caster", "hireling"], notes: [] },
      saves: { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 14 },
    });
  });

  test.each([0, null, "n/a"])("says that coins which cost %j are not in its gold", (cost) => {
    const items = [treasure("GP", cost, 1240), treasure("SP", 0.1, 15), treasure("CP", 0, 0)];
    expect(readFile(JSON.stringify({ ...actor, items }))).toMatchObject({
      heroes: [{ sheet: { gold: 1.5 } }],
      notes: [expect.stringContaining('leaves out "GP", for')],
    });
  });

  test("brings to another game what carries over, with a note", async () => {
    expect(await imported(actor, "5e")).toMatchObject({
      level: 2,
      abilities: { con: 13 },
      notes: [expect.stringMatching(/another game.*Left behind: saves/)],
    });
  });
});

test("5e's bonuses go to its other edition, and to no other game", async () => {
  const system = { abilities: each({ value: 10, proficient: 1 }), attributes: { hp: { value: 9, max: 9 } } };
  const actor = { name: "Edda", type: "character", items: [{ type: "class", system: { levels: 1 } }], system };
  expect(await imported(actor, "5e-2024")).toMatchObject({ bonuses: { "wis-save": 2 }, notes: [] });
  const fourth = await imported(actor, "4e");
  expect([fourth.bonuses, fourth.notes]).toEqual([{}, [expect.stringContaining("bonuses")]]);
});

test.each([
  [{ _stats: { systemId: "pf2e" } }, '"pf2e" system'],
  [{ flags: { exportSource: { system: "dnd4e" } } }, '"dnd4e" system'],
  [{ img: "systems/dcc/a.webp" }, '"dcc" system'],
  [{ _stats: { systemId: "ose" }, type: "monster" }, 'type "monster"'],
])("an actor with %j is refused by name", (marks, cause) => {
  expect(() => readFile(JSON.stringify({ name: "Zed", type: "character", items: [], system: {}, ...marks }))).toThrow(
    cause,
  );
});
