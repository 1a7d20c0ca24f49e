import { describe, expect, test } from "vitest";
import { decodeText, readFile } from "../../src/formats/index.ts";
import { sit } from "../support/table.ts";
import { bring, tablesIn } from "./reading.ts";

describe("a table in a spreadsheet", () => {
  test.each([
    'd4,Result\n1-2,"Sun, mostly"\n3-4,Rain',
    "d4,Result\n1-2,Sun, mostly\n3-4,Rain",
    "1-2,Sun, mostly\n3-4,Rain",
    "Sun, mostly;1-2\nRain;3-4",
    "```csv\n1-2;Sun, mostly\n3-4;Rain\n```\n",
    "\ufeffD4;RESULT;\r\n;;\r\n1-2;Sun, mostly;\r\n\r\n3-4;Rain;\r\n",
    "sep=;\nRoll;Result\n1-2;Sun, mostly\n3-4;Rain",
    "1-2\tSun, mostly\r3-4\tRain",
    "01–02|Sun,\u00a0mostly\n03–04|Rain",
    ',,\n,d4,Result\n,1-2,"Sun,\nmostly"\n,3-4,Rain',
    'Min,Max,Text\n1,2,"Sun, mostly"\n3,4,Rain',
    'Result,Weight\n"Sun, mostly",2\nRain,2',
    'd4, Result\n1-2, "Sun, mostly"\n3-4, "Rain"',
    'd4,Result\n1-2,"Sun, mostly"\nd4,Result\n3-4,Rain',
  ])("reads %j", (text) => {
    expect(tablesIn(text, "Sky.csv")).toEqual(["Sky 1d4: 1-2 Sun, mostly / 3-4 Rain"]);
  });

  test.each([
    ["Weight,Result\n1,Sun\n2,Fog\n3,Rain", "Sky 1d6: 1 Sun / 2-3 Fog / 4-6 Rain"],
    ["Weight,Result,Description\n1,Sun,Hot\n3,Rain,Cold", "Sky 1d4: 1 Sun: Hot / 2-4 Rain: Cold"],
  ])("never takes the weights of %j for rolls", (text, table) => {
    expect(tablesIn(text, "Sky.csv")).toEqual([table]);
  });

  test("is named by a title above its header, and may share the sheet", () => {
    expect(tablesIn("Sky,\n,\nd2,Result\n1,Sun\n2,Rain\n,\nPet,\nd2,Result\n1-2,Goose", "sheet1.csv")).toEqual([
      "Sky 1d2: 1 Sun / 2 Rain",
      "Pet 1d2: 1-2 Goose",
    ]);
  });

  test("may be one column", () => {
    expect(tablesIn('Result\nGoose\n"Ferret, old"', "Pet.csv")).toEqual(["Pet 1d2: 1 Goose / 2 Ferret, old"]);
  });

  test("keeps speech in a paste with tabs", () => {
    expect(tablesIn('1\t"Run," she says\n2\tQuiet')).toEqual(['Pasted table 1d2: 1 "Run," she says / 2 Quiet']);
  });

  test.each([
    ["d6,Result\n2-Jan,Sun\n4-Mar,Rain\n5,Fog", "Line 2: .* turned a range into a date"],
    ["d6,Result\n2-Jan,Sun\n6-Mar,Rain", "Line 2: .* turned a range into a date"],
    ['d6,Result\n1,Sun\n2,"Rain\n3,Fog', "Line 3: A quotation mark"],
    ["d6,Result\n1,Sun\n2,Caf\ufffd", "Line 3: .* save it as UTF-8"],
    ["d6,Result\n1,Sun\n2,\u001b[31mRed", "Line 3: .* control character"],
    ["sep=,\nd6,Result\n1-3,\n4-6,", "Line 3: .* no results"],
    ["d6,Result\n", "No table or party"],
  ])("refuses %j", (text, cause) => {
    expect(() => readFile(text, "a.csv")).toThrow(new RegExp(cause, "s"));
  });

  test("that was once opened in the wrong encoding is pointed out", () => {
    expect(readFile("1,CafÃ©\n2,Inn", "a.csv").notes).toEqual([expect.stringContaining("looks garbled")]);
  });

  test("is read from Excel's Unicode text", () => {
    expect(tablesIn(decodeText(Buffer.from("\ufeff1\tZoë\r\n2\t酒", "utf16le")), "a.txt")).toEqual([
      "a 1d2: 1 Zoë / 2 酒",
    ]);
  });
});

describe("a party in a spreadsheet", () => {
  test.each([
    "Name,Level,Con,HP,Gold,Class\nZoë,4,16,20/31,1250,Bard",
    "\ufeffThe Tuesday lot;;;;;\r\n\r\nNAME;Lvl;Constitution;Hit Points;GP;class\r\nZoë;4;16;20 / 31;1.250;bard\r\n",
    "Character\tName\tClass\tCON\tCurrent HP\tMax HP\tGold\nZoë\tSam\tBard 4\t16 (+3)\t20\t31\t1,250 gp",
    "Name,Zoë\nLevel,4th\nCon,16\nHP,20/31\nGold,1250.00\nClass,Bard",
    "| Name | Level | Con | HP | Gold | Class |\n|---|---|---|---|---|---|\n| Zoë | 4 | 16 | 20/31 | 1250 | Bard |",
  ])("reads %j", async (text) => {
    const { result } = await bring(await sit({ heroes: {} }), text);
    expect(result.characters).toMatchObject([
      { name: "Zoë", level: 4, abilities: { con: 16 }, hp: 20, hpMax: 31, gold: 1250, tags: ["bard", "caster"] },
    ]);
  });

  test("takes saves, skills and tags, and names the columns that it does not use", async () => {
    const text = 'Name,Con Save,Stealth,Hit Dice,Poison,Tags,AC\nBo,+5,−1,3d10,Resistance,"wrestler, hireling",15';
    expect(readFile(text).notes).toEqual(["Columns not used: AC."]);
    expect((await bring(await sit(), text)).result.characters).toMatchObject([
      { conSave: 5, bonuses: { stealth: -1 }, hitDie: 10, poison: "resistant", tags: ["wrestler", "hireling"] },
    ]);
  });

  test.each([
    ["Name,Level\nBo,2\nCy,many", 'Line 3, Cy: Level is a whole number from 0 to 30, not "many"'],
    ["Name,HP\nBo,2\nCy,9/5", "Line 3, Cy: 9 HP is over the maximum"],
    ["Name,HP\nBo,2\nCy,1/2/2024", "Line 3, Cy"],
    ["Name,Level\nBo,2\nbo,3", "Line 3, bo: An earlier hero"],
    ["Name,Level\nBo,2\n,3", "Line 3: This row has no name"],
    ["Name,Gold,Level\nBo,1,250,3", "Line 2: This row has more cells"],
    ["Who,Level,Con,HP\nBo,2,10,5", 'no column is headed "Name"'],
  ])("refuses %j, and imports nobody", async (text, cause) => {
    const table = await sit({ heroes: {} });
    await expect(async () => bring(table, text, "party.csv")).rejects.toThrow(cause);
    expect(table.state.heroes).toEqual([]);
  });

  test("imported again updates the sheet, and keeps luck, boons, conditions and tags", async () => {
    const table = await sit({ heroes: { Ada: { luck: 3, str: 15, tag: "wrestler" } } });
    await table.run("grant-boons", { hero: "Ada", count: 2 });
    await table.run("add-effect", { hero: "Ada", effect: "hangover" });
    await bring(table, "Name,Class,HP,Luck\nada,Rogue 5,33,0");
    expect(table.state.heroes).toHaveLength(1);
    expect(table.hero("Ada")).toMatchObject({ level: 5, hpMax: 33, luck: 3, boons: 2, tags: ["wrestler", "thief"] });
    expect([table.effects("Ada"), table.hero("Ada").values.str]).toEqual([expect.arrayContaining(["hangover"]), 15]);
  });
});

test("a number that is only in brackets is refused, and not left out", async () => {
  await expect(bring(await sit(), "Name,Con save\nBo,(1)", "party.csv")).rejects.toThrow('"(1)"');
});

test("a table whose results have not been filled in is refused", () => {
  expect(() => tablesIn("d8,Weather\n1-2,\n3,\n4-7,\n8,", "sky.csv")).toThrow("no results beside them");
});

test("a table that is only partly filled in keeps its ranges", () => {
  expect(tablesIn("1-3|Sun\n4|\n5|\n6|", "sky.csv")).toEqual(["sky 1d6: 1-3 Sun / 4 — / 5 — / 6 —"]);
});

test("a row with no roll is joined to the one above, and a note says so", () => {
  const { tables, notes } = readFile("1-2\tRain.\n3-4\tFog.\n\tSnow.\n\tHail.\n", "weather.tsv");
  expect(tables[0].rows.map(({ text }) => text)).toEqual(["Rain.", "Fog. Snow. Hail."]);
  expect(notes).toEqual(["Line 3 has no roll, and was taken for the rest of the row above. So was 1 more."]);
});
