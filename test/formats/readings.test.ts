import { describe, expect, test } from "vitest";
import { readFile, readingsIn } from "../../src/formats/index.ts";
import { markdown, tablesIn } from "./reading.ts";

const readings = (text, fileName) => readFile(text, fileName).readings.map(({ as }) => as);
const rowsIn = (...file) => tablesIn(...file).map((table) => table.replace(/^.*? (?=\S+: )/, ""));

describe("a number that starts a line", () => {
  test.each([
    "3 goblins\n2 wolves\nAn ogre\n4 bandits",
    "An ogre\nA pedlar\n2 wolves\n3 goblins",
    "A pedlar\n1 goblin\n2 wolves\nAn ogre",
    "2 Goblins\n3 Wolves\nAn ogre\nA child",
    "2 wolves\n3 goblins\n5 rats\n8 bats",
    "1-4 goblins\n2-8 wolves\n1-6 rats\n3-18 bats",
    "12 Gold coins\n3 Rubies\n40 Nails\n2 Keys",
    "10-foot pole\n50-foot rope\n2-man tent\nLantern",
  ])("is a quantity in %j", (text) => {
    const rows = text.split("\n").map((line, index) => `${index + 1} ${line}`);
    expect(rowsIn(text)).toEqual([`1d4: ${rows.join(" / ")}`]);
  });

  test("is a quantity under dice with a side for each line", () => {
    expect(tablesIn("d4 Road\n3 goblins\n2 wolves\nAn ogre\n4 bandits")).toEqual([
      "Road 1d4: 1 3 goblins / 2 2 wolves / 3 An ogre / 4 4 bandits",
    ]);
  });

  test("is a quantity in a column that says so, or that is in no order", () => {
    expect(rowsIn("Qty,Loot\n1,key\n2,rings", "a.csv")).toEqual(["1d2: 1 1 key / 2 2 rings"]);
    expect(rowsIn("3,goblins\n2,wolves\n9,rats\n2,bats", "a.csv")).toEqual([
      "1d4: 1 3 goblins / 2 2 wolves / 3 9 rats / 4 2 bats",
    ]);
  });

  test("can be switched either way", () => {
    expect(rowsIn("2 wolves\n3 rats\n5 bats\n9 imps", "", "rolls")).toEqual([
      "1d8+1: 2 wolves / 3 rats / 5 bats / 9 imps",
    ]);
    expect(readings("1-2 Rain\n2-3 Fog\n5-6 Sun")).toEqual(["rolls"]);
    expect(rowsIn("1-2 Imps\n2-3 Rats\n5-6 Bats", "", "quantities")).toEqual([
      "1d3: 1 1-2 Imps / 2 2-3 Rats / 3 5-6 Bats",
    ]);
    expect(rowsIn("1 key\n2 rings\n3 coins", "", "quantities")).toEqual(["1d3: 1 1 key / 2 2 rings / 3 3 coins"]);
  });

  test.each([
    ["1-Sun\n2-Rain\n3-2 crows\n4-Fog", "1d4: 1 Sun / 2 Rain / 3 2 crows / 4 Fog"],
    ["1–Sun\n2–3 crows\n3–Fog", "1d3: 1 Sun / 2 3 crows / 3 Fog"],
    ["1.Sun\n2.4 crows\n3.Fog", "1d3: 1 Sun / 2 4 crows / 3 Fog"],
    ["1-2-Sun\n3-Rain\n4-6-Fog", "1d6: 1-2 Sun / 3 Rain / 4-6 Fog"],
    ["1-A pit and a\n10-foot pole\n2-Fog\n3-Sun", "1d3: 1 A pit and a 10-foot pole / 2 Fog / 3 Sun"],
    ["1, 2 Sun\n3, 4 Rain, mostly\n5, 6 Fog", "1d6: 1-2 Sun / 3-4 Rain, mostly / 5-6 Fog"],
    ["1)Sun\n2)3 crows\n3)Fog", "1d3: 1 Sun / 2 3 crows / 3 Fog"],
    ["1 & 2 Sun\n3 & 4 Fog", "1d4: 1-2 Sun / 3-4 Fog"],
    ["1,2,Sun\n3,4,Fog", "1d4: 1-2 Sun / 3-4 Fog"],
    ["1,2,3 Sun\n4 Fog", "1d4: 1-3 Sun / 4 Fog"],
    ["1,2 imps\n2,3 rats\n3,4 bats", "1d3: 1 2 imps / 2 3 rats / 3 4 bats"],
    ["1-2 Rain\n2-3 Fog\n5-6 Sun", "1d6: 1-2 Rain / 2-3 Fog / 5-6 Sun"],
  ])("is a roll in %j", (text, read) => {
    expect(rowsIn(text)).toEqual([read]);
  });
});

describe("the first line over rows without numbers", () => {
  const omens = "mild,grave\nYou hum.,The well speaks.\nYou sneeze.,A crow follows.";

  test("is a header if it is unlike them, and can be switched", () => {
    expect(rowsIn(omens, "a.csv")).toEqual([
      "1d2: 1 mild: You hum. grave: The well speaks. / 2 mild: You sneeze. grave: A crow follows.",
    ]);
    expect(readings("Inn,Host\nThe Goose,Oda\nThe Boot,Rolf\nThe Bell,Cy", "a.csv")).toEqual(["header"]);
    expect(readFile(omens, "a.csv", ["row"]).tables[0].rows).toHaveLength(3);
    expect(tablesIn("Omens\nYou hum.\nYou sneeze.\nA crow calls.")).toEqual([
      "Omens 1d3: 1 You hum. / 2 You sneeze. / 3 A crow calls.",
    ]);
  });

  test.each(["", "a.csv"])("is a row if it is like them, and can be switched, in %j", (file) => {
    expect(readings("Pet\nGoose\nToad\nRook", file)).toEqual(["row"]);
    expect(rowsIn("Pet\nGoose\nToad\nRook", file, "header")).toEqual(["1d3: 1 Goose / 2 Toad / 3 Rook"]);
  });
});

describe("dice outside the header", () => {
  test.each([
    ["Roll d20 and add your level.\n\n2-9 A\n10-25 B", "1d20"],
    ["Each morning, roll 2d6 plus your Charisma.\n\n1-6 A\n7-15 B", "2d6"],
    ["Carousing (d8 + level),\nRoll,Result\n2-6,A\n7-14,B", "1d8"],
    [markdown("Carousing (d8)", "Roll", "1-6 A", "7-14 B"), "1d8"],
    [markdown("Lose 1d4 teeth", "Roll", "1-6 A", "7-20 B"), "1d20"],
    [markdown("2d6 Goblins", "Roll", "1-3 A", "4-6 B"), "1d6"],
    [markdown("Land", "Roll 2dF", "-2 A", "-1-1 B", "2 C"), "2dF"],
    [markdown("Land", "Roll", "-4-0 A", "1-4 B"), "4dF"],
  ])("in %j are %s", (text, dice) => {
    expect(readFile(text).tables.map((table) => table.dice)).toEqual([dice]);
  });

  test("count in the file's name, and give no name to the table as an instruction", () => {
    expect(tablesIn("2-9,A\n10-20,B", "Road d12+d8.csv")).toEqual(["Road d12+d8 1d12+1d8: 2-9 A / 10-20 B"]);
    expect(tablesIn("Inn (roll 2d2)\n2-3 A\n4 B")).toEqual(["Inn 2d2: 2-3 A / 4 B"]);
    expect(tablesIn("Roll d4 and add your level.\n\n2-3 A\n4-9 B", "Inn.txt")).toEqual(["Inn 1d4: 2-3 A / 4-9 B"]);
  });

  test("number a plain list that has a line for each total", () => {
    expect(tablesIn("2d2 Sky\nSun\nFog\nHail")).toEqual(["Sky 2d2: 2 Sun / 3 Fog / 4 Hail"]);
    expect(tablesIn("# Sky (2d2)\n- Sun\n- Fog\n- Hail")).toEqual(["Sky (2d2) 2d2: 2 Sun / 3 Fog / 4 Hail"]);
  });
});

describe("heroes or a table", () => {
  const names = (...file) => readFile(...file).heroes.map(({ name }) => name);

  test.each(["Party Member,Dex Score\nOda,16\nRolf,8", ",Oda,Rolf\nLevel,3,4\nCon,14,9", ",Level\nOda,3\nRolf,4"])(
    "%j is a party",
    (text) => expect(names(text, "a.csv")).toEqual(["Oda", "Rolf"]),
  );

  test.each(["Name,Job\nOda,Cook\nRolf,Spy", "Who,Level,Con,HP\nOda,2,10,5\nRolf,1,9,4", "Oda\nRolf"])(
    "%j is a party if the GM says so",
    (text) => expect(names(text, "", ["heroes"])).toEqual(["Oda", "Rolf"]),
  );

  test("a list of monsters is a table if the GM says so", () => {
    expect(rowsIn("Name,HP\nOrc,5\nImp,2", "", "table")).toEqual(["1d2: 1 Orc; HP: 5 / 2 Imp; HP: 2"]);
  });
});

test("a table that says what it is raises no doubt", () => {
  expect([readings("d4 Sky\n1-2 Sun\n3-4 Fog"), readings("1,Sun\n2,Fog", "a.csv")]).toEqual([[], []]);
});

test("a file that is refused still tells what could be switched", () => {
  expect(readingsIn("Name,Str\nBo,+3")).toEqual([{ doubt: "abilities" }]);
});

test("a reading that is unknown, or that contradicts another, is refused", () => {
  expect(() => readFile("1 a\n2 b", "", ["hedaer"])).toThrow("header");
  expect(() => readFile("1 a\n2 b", "", ["header", "row"])).toThrow("both header and row");
});
