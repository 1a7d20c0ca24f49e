import { describe, expect, test } from "vitest";
import { readFile } from "../../src/formats/index.ts";
import { sit } from "../support/table.ts";
import { bring } from "./reading.ts";

async function heroFrom(json) {
  return (await bring(await sit({ heroes: {} }), JSON.stringify(json))).result.characters[0];
}

describe("a Foundry actor", () => {
  const scores = { str: 10, dex: 16, con: 14, int: 10, wis: 10, cha: 18 };
  const abilities = Object.fromEntries(
    Object.entries(scores).map(([key, value]) => [key, { value, proficient: Number(key === "dex") }]),
  );
  const advancement = [{ type: "HitPoints", value: { 1: "max", 2: "avg", 3: 1, 4: "avg", 5: "avg" } }];
  const bard = {
    type: "class",
    name: "Barde",
    system: { identifier: "bard", levels: 5, hd: { denomination: "d8", spent: 2 }, advancement },
  };
  const effect = (key, value, rest = {}) => ({
    transfer: true,
    changes: [{ key: `system.${key}`, mode: 2, value }],
    ...rest,
  });
  const item = (effects, system = {}) => ({
    _id: "ring",
    type: "equipment",
    system: { equipped: true, ...system },
    effects,
  });
  const actor = (items = [], rest = {}) => ({
    name: "Lark",
    type: "character",
    system: {
      abilities,
      skills: { ste: { value: 2, ability: "dex" } },
      attributes: { hp: { value: 20, max: null, temp: 3 } },
      currency: { pp: 1, gp: 2, ep: 1, sp: 3, cp: 4 },
      details: { biography: { value: "A private history" } },
    },
    items: [bard, ...items],
    _stats: { systemId: "dnd5e", systemVersion: "4.4.0" },
    ...rest,
  });

  test("has its level, hit points, saves, skills, gold and tags worked out", async () => {
    expect(await heroFrom(actor())).toMatchObject({
      ...{ name: "Lark", level: 5, abilities: scores, hp: 20, hpMax: 34, tempHp: 3, hitDie: 8, hitDiceSpent: 2 },
      ...{ gold: 12.84, conSave: 2, bonuses: { "dex-save": 6, stealth: 9 }, tags: ["bard", "caster"] },
    });
  });

  test("has its XP, and a maximum that a spell has raised", async () => {
    const { system } = actor();
    const aided = {
      ...system,
      attributes: { hp: { value: 38, max: null, tempmax: 5 } },
      details: { xp: { value: 6500 } },
    };
    expect(await heroFrom(actor([], { system: aided }))).toMatchObject({ hp: 38, hpMax: 39, xp: 6500 });
    expect((await heroFrom(actor([item([effect("attributes.hp.tempmax", "-20")])]))).hp).toBe(14);
  });

  test("has nothing from a dormant rider", async () => {
    const ring = item([effect("traits.dr.value", "poison", { _id: "e1" })]);
    const dormant = { ...ring, flags: { dnd5e: { riders: { effect: ["e1"] } } } };
    expect([(await heroFrom(actor([ring]))).poison, (await heroFrom(actor([dormant]))).poison]).toEqual([
      "resistant",
      "none",
    ]);
  });

  test.each([
    ["2014", 2],
    ["2024", undefined],
  ])("who is a Remarkable Athlete of %s has an Athletics bonus of %s", async (rules, bonus) => {
    const champion = { type: "subclass", system: { source: { rules } } };
    const hero = await heroFrom(actor([champion], { flags: { dnd5e: { remarkableAthlete: true } } }));
    expect(hero.bonuses.athletics).toBe(bonus);
  });

  test("leaves nothing else of the file in the campaign", async () => {
    const table = await sit();
    await bring(table, JSON.stringify(actor()));
    expect(JSON.stringify(await table.campaign.store.records(1, 9))).not.toContain("private history");
  });

  test("from before Foundry 10 keeps its data under another name", async () => {
    const items = [{ type: "class", name: "Rogue", data: { levels: 2, hitDice: "d8", hitDiceUsed: 1 } }];
    const data = { abilities, attributes: { hp: { value: 9, max: 15 } }, traits: { di: { value: ["poison"] } } };
    expect(await heroFrom({ name: "Old", type: "character", data, items })).toMatchObject({
      level: 2,
      hpMax: 15,
      poison: "immune",
      tags: ["thief"],
    });
  });

  test.each([
    ["a belt", [item([effect("abilities.con.value", "+2")])], { conSave: 3, hpMax: 39 }],
    [
      "an amulet",
      [item([{ transfer: true, changes: [{ key: "system.abilities.con.value", mode: 4, value: "19" }] }])],
      { conSave: 4 },
    ],
    ["an aura", [item([effect("bonuses.abilities.save", "max(1, @abilities.cha.mod) + 1d4")])], { conSave: 6 }],
    ["toughness", [item([effect("attributes.hp.bonuses.level", "2")])], { hpMax: 44 }],
    ["resilience", [item([effect("traits.dr.value", "poison")])], { poison: "resistant" }],
    [
      "Foundry 14's changes",
      [
        item([
          { transfer: true, system: { changes: [{ key: "system.abilities.con.value", type: "subtract", value: 4 }] } },
        ]),
      ],
      { conSave: 0 },
    ],
    [
      "nothing from a ring in the pack",
      [item([effect("bonuses.abilities.save", "1")], { equipped: false })],
      { conSave: 2 },
    ],
    [
      "nothing from a ring not attuned",
      [item([effect("bonuses.abilities.save", "1")], { attunement: "required" })],
      { conSave: 2 },
    ],
    [
      "nothing from a disabled effect",
      [item([effect("bonuses.abilities.save", "1", { disabled: true })])],
      { conSave: 2 },
    ],
  ])("takes %s", async (_, items, sheet) => {
    expect(await heroFrom(actor(items))).toMatchObject(sheet);
  });

  test("from dnd5e 2 counts a copied effect once, and only while its item is in use", async () => {
    const ward = effect("bonuses.abilities.save", "1", { origin: "Actor.a.Item.ring" });
    const old = (system) => actor([item([ward], system)], { effects: [ward], _stats: { systemVersion: "2.4.1" } });
    expect([
      (await heroFrom(old({ attunement: 2 }))).conSave,
      (await heroFrom(old({ attunement: 1 }))).conSave,
    ]).toEqual([3, 2]);
  });

  test("adds half proficiency for a jack of all trades, and may come wrapped", async () => {
    expect(
      (await heroFrom({ actor: actor([], { flags: { dnd5e: { jackOfAllTrades: true } } }) })).bonuses.history,
    ).toBe(1);
  });

  test("names a bonus that cannot be worked out", () => {
    const { notes } = readFile(JSON.stringify(actor([item([effect("bonuses.abilities.save", "@scale.odd.ward")])])));
    expect(notes).toEqual([expect.stringContaining("@scale.odd.ward")]);
  });

  test("of another system or type is refused by name", () => {
    expect(() => readFile(JSON.stringify(actor([], { _stats: { systemId: "pf2e" } })))).toThrow('"pf2e" system');
    expect(() => readFile(JSON.stringify(actor([], { type: "vehicle" })))).toThrow('type "vehicle"');
  });
});

describe("a D&D Beyond character", () => {
  const mod = (type, subType, value = null, rest = {}) => ({ type, subType, value, restriction: "", ...rest });
  const owner = (name, level, hitDice, id, isStartingClass) => ({
    ...{ level, isStartingClass, definition: { name, hitDice } },
    classFeatures: [{ definition: { id, requiredLevel: 1 } }, { definition: { id: id + 1, requiredLevel: 10 } }],
  });
  const gear = (grantedModifiers, rest, definition) => ({
    ...rest,
    definition: { canEquip: true, grantedModifiers, ...definition },
  });
  const character = ({ modifiers, ...rest } = {}) => ({
    name: " Wren ",
    stats: [10, 16, 13, 10, 12, 16].map((value, index) => ({ id: index + 1, value })),
    ...{ baseHitPoints: 30, removedHitPoints: 5, currencies: { gp: 7, sp: 5 } },
    classes: [owner("Rogue", 4, 8, 10, true), owner("Sorcerer", 1, 6, 20, false)],
    modifiers: { race: [mod("bonus", "constitution-score", 1)], ...modifiers },
    ...rest,
  });
  const inClass = (...list) => ({ modifiers: { class: list } });

  test.each([
    [
      [
        [2, "Maximum of 30"],
        [8, ""],
      ],
      22,
    ],
    [
      [
        [8, ""],
        [2, "to a maximum of 20"],
      ],
      20,
    ],
    [
      [
        [8, ""],
        [4, "Your maximum is now 24"],
      ],
      24,
    ],
    [
      [
        [8, ""],
        [2, "+2 to score maximum"],
      ],
      22,
    ],
  ])("with the bonuses %j has a Constitution of %i", async (bonuses, con) => {
    const feat = bonuses.map(([value, restriction]) => mod("bonus", "constitution-score", value, { restriction }));
    expect((await heroFrom(character({ modifiers: { feat } }))).abilities.con).toBe(con);
  });

  test("has its XP, and flat and temporary changes to its maximum HP", async () => {
    const feat = [mod("bonus", "hit-points", 40), mod("bonus", "hit-points")];
    const hero = await heroFrom(character({ modifiers: { feat }, bonusHitPoints: 5, currentXp: 6500 }));
    expect(hero).toMatchObject({ hp: 80, hpMax: 85, xp: 6500 });
  });

  test("has its sheet worked out, bare or wrapped", async () => {
    for (const json of [character(), { success: true, data: character() }, { character: character() }]) {
      expect(await heroFrom(json)).toMatchObject({
        ...{ name: "Wren", level: 5, abilities: { con: 14 }, hp: 35, hpMax: 40, hitDie: 8 },
        ...{ gold: 7.5, conSave: 2, tags: ["thief", "caster"] },
      });
    }
  });

  test.each([
    [
      "saves from the first class",
      inClass(
        mod("proficiency", "constitution-saving-throws", null, { componentId: 10, availableToMulticlass: false }),
      ),
      { conSave: 5 },
    ],
    [
      "no saves from a later class",
      inClass(
        mod("proficiency", "constitution-saving-throws", null, { componentId: 20, availableToMulticlass: false }),
      ),
      { conSave: 2 },
    ],
    [
      "nothing from a feature not yet reached",
      inClass(mod("immunity", "poison", null, { componentId: 11 })),
      { poison: "none" },
    ],
    [
      "hit points by the granting class's level",
      inClass(mod("bonus", "hit-points-per-level", 1, { componentId: 20 })),
      { hpMax: 41 },
    ],
    ["expertise", inClass(mod("expertise", "stealth", null, { componentId: 10 })), { bonuses: { stealth: 9 } }],
    ["an aura", inClass(mod("bonus", "saving-throws", null, { componentId: 10, statId: 6 })), { conSave: 5 }],
    [
      "no restricted bonus",
      { modifiers: { feat: [mod("bonus", "saving-throws", 2, { restriction: "against spells" })] } },
      { conSave: 2 },
    ],
    ["scores up to 20", { modifiers: { feat: [mod("bonus", "dexterity-score", 6)] } }, { abilities: { dex: 20 } }],
    [
      "scores from a 2024 background alone",
      { background: { definition: { grantedFeats: [{ name: "Ability Scores" }] } } },
      { abilities: { con: 13 } },
    ],
    [
      "an attuned amulet",
      {
        inventory: [
          gear([mod("set", "constitution-score", 19)], { equipped: true, isAttuned: true }, { canAttune: true }),
        ],
      },
      { hpMax: 50 },
    ],
    [
      "nothing from one not attuned",
      { inventory: [gear([mod("set", "constitution-score", 19)], { equipped: true }, { canAttune: true })] },
      { hpMax: 40 },
    ],
    [
      "nothing from a potion",
      { inventory: [gear([mod("resistance", "poison")], {}, { canEquip: false, isConsumable: true })] },
      { poison: "none" },
    ],
    ["overrides", { overrideStats: [{ id: 3, value: 8 }], overrideHitPoints: 22 }, { conSave: -1, hpMax: 22 }],
    [
      "what was set by hand",
      {
        characterValues: [{ typeId: 41, valueId: "3", value: 3 }],
        customDefenseAdjustments: [{ type: 2, adjustmentId: 6 }],
      },
      { conSave: 5, poison: "resistant" },
    ],
  ])("takes %s", async (_, changes, sheet) => {
    expect(await heroFrom(character(changes))).toMatchObject(sheet);
  });

  test("loses a bonus that a later import no longer has", async () => {
    const table = await sit();
    await bring(table, JSON.stringify(character(inClass(mod("expertise", "stealth", null, { componentId: 10 })))));
    await bring(table, JSON.stringify(character()));
    expect(table.hero("Wren").bonuses).toEqual({ "con-save": 2 });
  });

  test("is the same with its numbers written as text", async () => {
    const json = character({
      characterValues: [{ typeId: 41, valueId: 3, value: 3 }],
      customDefenseAdjustments: [{ type: 2, adjustmentId: 6 }],
    });
    const quoted = JSON.parse(JSON.stringify(json), (_, value) => (typeof value === "number" ? String(value) : value));
    expect(await heroFrom(quoted)).toEqual(await heroFrom(json));
  });

  test("that is private is refused with the remedy", () => {
    expect(() => readFile('{"success":false,"message":"Unauthorized","data":null}')).toThrow(
      "Make the character public",
    );
  });
});
