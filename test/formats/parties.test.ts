import { describe, expect, test } from "vitest";
import { readFile } from "../../src/formats/index.ts";
import { sit } from "../support/table.ts";
import { bring } from "./reading.ts";

async function party(text, { game, readAs } = {}) {
  const { result } = await bring(await sit({ heroes: {}, game }), text, "a.csv", undefined, readAs);
  return result.characters;
}

describe("an import changes a hero as an edit would", () => {
  test.each([
    ["Current HP", "9", { hp: 9, hpMax: 22 }],
    ["HP", "0", { hp: 0, hpMax: 22 }],
    ["Max HP", "25", { hp: 7, hpMax: 25 }],
    ["Max HP", "5", { hp: 5, hpMax: 5 }],
    ["HP", "12 (30)", { hp: 12, hpMax: 30 }],
    ["HP,Max HP", ",30", { hp: 7, hpMax: 30 }],
  ])("with %s of %s", async (header, cells, after) => {
    const table = await sit({ heroes: { Pip: { hp: "7/22" } } });
    await bring(table, `Name,${header}\nPip,${cells}`);
    expect(table.hero("Pip")).toMatchObject(after);
  });

  test("and so cannot heal the dying", async () => {
    const table = await sit({ heroes: { Pip: { hp: "1/22" } } });
    await table.run("set-drunk", { hero: "Pip", to: 6 });
    await table.run("drink", { hero: "Pip", drink: "firewater" }, { dice: [6] });
    await expect(bring(table, "Name,HP\nPip,22/22")).rejects.toThrow("Line 2, Pip: Pip is dying");
    expect(table.hero("Pip").hp).toBe(0);
  });
});

describe("an ability", () => {
  test.each(["16", "16 (+3)", "+3 (16)", "3 (16)", "16/+3", "16/50", "16 (19)", "1.6E+01", "+16"])(
    "of %s is 16",
    async (cell) => {
      expect(await party(`Name,Str\nBo,${cell}`)).toMatchObject([{ abilities: { str: 16 } }]);
    },
  );

  test.each(["+3,14", "0,12", "−1,12", "3,2"])("among %s is not taken for a score", (cells) => {
    expect(() => readFile(`Name,Str,Dex\nBo,${cells}`)).toThrow(/Line 2: .* modifier/);
  });

  test("is read as the GM says, by the game's own modifiers", async () => {
    const text = "Name,Str,Dex\nBo,3,1";
    expect(await party(text, { readAs: ["scores"] })).toMatchObject([{ abilities: { str: 3, dex: 1 } }]);
    expect(await party(text, { readAs: ["modifiers"] })).toMatchObject([{ abilities: { str: 16, dex: 12 } }]);
    expect(await party(text, { readAs: ["modifiers"], game: "osr" })).toMatchObject([
      { abilities: { str: 18, dex: 13 } },
    ]);
    await expect(party("Name,Str mod\nBo,+5", { game: "osr" })).rejects.toThrow("No score gives a modifier of +5");
  });

  test("keeps its score where that gives the modifier", async () => {
    const table = await sit({ heroes: { Pip: { str: 17, dex: 17 } } });
    await bring(table, "Name,Str mod,Dex mod\nPip,+3,+2");
    expect(table.hero("Pip").abilities).toMatchObject({ str: 17, dex: 14 });
  });
});

test.each([
  ["Fighter (5e)", 1],
  ["Monk (2024)", 1],
  ["Fighter 3.5e", 1],
  ["Ranger (PHB p. 89)", 1],
  ["Wizard (3)", 3],
  ["5th-level cleric (5th edition)", 5],
  ["Bard 3 (2014) / Rogue 2", 5],
  ["Peasant 0", 0],
])("a %s is of level %i", async (classes, level) => {
  expect(await party(`Name,Class\nBo,${classes}`)).toMatchObject([{ level }]);
});

test.each([
  ["3d10 + 2d8", 10],
  ["1d12/4d6", 6],
  ["12", 12],
  ["5", 8],
  ["6", 8],
])("hit dice of %s at level 6 are d%i", async (cell, hitDie) => {
  expect(await party(`Name,Level,Hit dice\nBo,6,${cell}`)).toMatchObject([{ hitDie }]);
});

test.each([
  ["Name,Gold\nBo,33.333", [], 33.333],
  ['Name,Gold\nBo,"1,255"', [], 1255],
  ["Name;Gold\nBo;33,333", [], 33.333],
  ["Name;Gold\nBo;1.255", [], 1255],
  ["Name;Gold\nBo;33.333\nCy;2.5", [], 33.333],
  ["Name\tGold\nBo\t1.250", [], 1250],
  ["Name,Gold\nBo,33.333", ["decimal-comma"], 33333],
])("the gold in %j, read as %j, is %d", async (text, readAs, gold) => {
  expect((await party(text, { readAs }))[0].gold).toBe(gold);
});

test("XP has no decimals, and may stand before the next level's", async () => {
  expect(await party('Name,XP\nBo,2.700\nCy,"6,500 / 14,000"')).toMatchObject([{ xp: 2700 }, { xp: 6500 }]);
});

test("old school's five saves are read together, and a list of spells is not one", async () => {
  const saves = { death: 11, wands: 12, paralysis: 14, breath: 16, spells: 15 };
  for (const header of ["D,W,P,B,S", "Death/Poison,Wands,Paralysis,Breath,Save vs Spells"]) {
    expect(await party(`Name,${header}\nBo,11,12,14,16,15`, { game: "osr" })).toMatchObject([{ saves }]);
  }
  expect(readFile("Name,Level,Spells\nBo,1,Sleep").notes).toEqual(["Columns not used: Spells."]);
});
