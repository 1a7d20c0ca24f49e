import { describe, expect, test } from "vitest";
import { readFile } from "../../src/formats/index.ts";
import { markdown, tablesIn } from "./reading.ts";

describe("Dice Roller's", () => {
  const others =
    "## Kin\n| d2 | Name | Job |\n|-|-|-|\n| 1-2 | Oda | Cook |\n^kin\n\n## Pets\n- goose\n- toad\n^pets\n";
  const read = (cell) => readFile(markdown("A", "d2", `1-2 ${cell}`) + others, "Inn.md");

  test.each([
    ["`dice: [](Inn.md#^pets)`", "[[Pets]]"],
    ["`dice: [a pet](My%20Inn^pets)`", "[[Pets]]"],
    ["`dice: [[#^pets]]\\|nodice`", "[[Pets]]"],
    ["`dice: 2d[[Inn^pets]]`", "[[Pets]], [[Pets]]"],
    ["`dice: [[Inn^kin]]\\|Job`", "[[Kin: Job]]"],
    ["`dice: 4dF\\|avg` and [](beasts/Grey%20Wolf.md)", "[[4dF]] and Grey Wolf"],
  ])("%s is followed", (cell, text) => {
    const { tables, notes } = read(cell);
    expect(tables[0].rows[0].text).toBe(text);
    expect(notes.join()).not.toContain('"');
    for (const [, name] of text.matchAll(/\[\[(\D.*?)\]\]/g)) expect(tables.map((table) => table.name)).toContain(name);
  });

  test("column is a table of its own", () => {
    expect(read("`dice: [[Inn^kin]]\\|Job`").tables.at(-1).rows).toEqual([{ min: 1, max: 2, text: "Cook" }]);
  });

  test.each([
    ["`dice: [[lore/Gems.md^cut]]`", "[[Gems]]", "no table of this file"],
    ["`dice: #npc\\|link`", "(something tagged npc)", "picks among other notes"],
    ["`dice: 1d4[[Inn^pets]]`", "[[1d4]] × [[Pets]]", "rolled once"],
    ["`dice: 3d6!`", "3d6!", "not plain dice"],
  ])("%s cannot be followed, and the import says so", (cell, text, note) => {
    const { tables, notes } = read(cell);
    expect([tables[0].rows[0].text, notes.join()]).toEqual([text, expect.stringContaining(note)]);
  });
});

describe("Foundry's link without a label", () => {
  const loot = (result) => ({ name: "Loot", formula: "1d2", results: [{ range: [1, 2], ...result }] });
  const gems = { ...loot({ text: "Jet" }), name: "Gems", _id: "aaaaBBBBccccDDD1" };

  test.each([
    [{ text: "@UUID[RollTable.aaaaBBBBccccDDD1]" }, "[[Gems]]"],
    [{ type: "document", documentUuid: "RollTable.aaaaBBBBccccDDD1" }, "[[Gems]]"],
    [{ text: "@Compendium[dnd5e.spells.Fireball] and @Actor[Grey Wolf]" }, "Fireball and Grey Wolf"],
    [{ type: "pack", text: "Rope", documentCollection: "dnd5e.items", documentId: "zzzzBBBBccccDDD9" }, "Rope"],
  ])("in %j is followed", (result, text) => {
    const { tables, notes } = readFile(JSON.stringify([loot(result), gems]));
    expect([tables[0].rows[0].text, notes]).toEqual([text, []]);
  });

  test.each([
    ["Cast @UUID[Compendium.a.b.Item.zzzzBBBBccccDDD9]", "Cast (a linked item)"],
    ["@Embed[Compendium.a.b.RollTable.zzzzBBBBccccDDD9 rollable]", "(a linked table)"],
    ["@UUID[JournalEntry.zzzzBBBBccccDDD9#rules]", "(a linked journal)"],
  ])("in %s leaves no id in the row", (text, read) => {
    const { tables, notes } = readFile(JSON.stringify(loot({ text })));
    expect([tables[0].rows[0].text, notes]).toEqual([read, [expect.stringContaining("could not be followed")]]);
  });

  test("is not a row", () => {
    expect(() => readFile(JSON.stringify({ ...gems, results: ["aaaaBBBBccccDDD2"] }))).toThrow("only the ids");
  });
});

describe("HTML", () => {
  test.each([
    '<h2>Sky</h2><table><tr><th>d4<th>Result<tr><td title="a > b">1-2<td>Sun | fog<tr><td>3-4<td><ul><li>Rain</ul></table>',
    "<html><head><style>td { a: b }</style></head><body><table><caption>Sky</caption><tr><td>1-2</td><td>Sun | <o:p>fog</o:p></td></tr><!-- <tr><td>9</td></tr> --><tr><td>3-4</td><td><table><tr><td>Rain</td></tr></table></td></tr></table>",
    '<table><tr><th colspan="2">Sky</th></tr><tr><th>d4</th><th>Result</th></tr><tr><td rowspan="2">1-2</td><td>Sun |</td></tr><tr><td>fog</td></tr><tr><td>3-4</td><td>Rain</td></tr></table>',
  ])("%s is read as a browser shows it", (html) => {
    expect(tablesIn(html)).toEqual(["Sky 1d4: 1-2 Sun | fog / 3-4 Rain"]);
  });

  test("keeps a list's own numbers, and a cell that spans rows", () => {
    expect(tablesIn('<h1>Sky</h1><ol start="2"><li>Sun<li>Fog<li>Hail</ol>')).toEqual([
      "Sky 1d3+1: 2 Sun / 3 Fog / 4 Hail",
    ]);
    expect(tablesIn('<table><tr><td>1<td rowspan="2">Sun<tr><td>2<tr><td>3<td>Fog</table>', "Sky.html")).toEqual([
      "Sky 1d3: 1 Sun / 2 Sun / 3 Fog",
    ]);
  });

  test.each(["If Str<Dex, <villain> wins", "Roll <a lot", "ale&notes"])("is not seen in %s", (text) => {
    expect(readFile(markdown("A", "d2", `1-2 ${text}`)).tables[0].rows[0].text).toBe(text);
  });

  test("that nests or spans without end is refused", () => {
    expect(() => readFile(`<table><tr><td rowspan=99999>${"a".repeat(999)}${"<tr><td>b".repeat(999)}`)).toThrow(
      "merged cells",
    );
    expect(() => readFile("<div>".repeat(5000))).toThrow("1,000 levels");
  });
});

describe("5etools' tables", () => {
  const brew = (rows, colLabels = ["{@dice d4}", "Result"]) =>
    JSON.stringify({ table: [{ name: "Sky", source: "Mine", colLabels, rows }] });

  test("may give their rolls as text, numbers or cells", () => {
    const rows = [
      ["01", "Sun"],
      [2, "Fog"],
      { type: "row", row: [{ type: "cell", roll: { min: 3, max: 4 } }, "Hail"] },
    ];
    expect(tablesIn(brew(rows))).toEqual(["Sky 1d4: 1 Sun / 2 Fog / 3-4 Hail"]);
    const last = [{ type: "cell", roll: { exact: 0, pad: true } }, "Hail"];
    expect(tablesIn(brew([["01-99", "Sun"], last], ["d100", "Result"]))).toEqual(["Sky 1d100: 1-99 Sun / 100 Hail"]);
  });

  test.each([
    ["{@dice 1d6} {@creature wolf|MM|wolves}, {@b {@dc 13}}", "[[1d6]] wolves, DC 13"],
    ["{@spell sleep|PHB} or {@filter a cantrip|spells|level=0}", "sleep or a cantrip"],
    ["{@chance 25} to roll {@table Gems|Mine}", "25 percent to roll [[Gems]]"],
    [
      { type: "entries", name: "Storm", entries: ["Pick:", { type: "list", items: ["wind", "rain"] }] },
      "Storm: Pick: wind; rain",
    ],
  ])("read %j", (cell, text) => {
    expect(readFile(brew([["1-4", cell]])).tables[0].rows[0].text).toBe(text);
  });

  test("are found in groups, in other entries and in each other", () => {
    const table = (cell) => ({ type: "table", colLabels: ["d2", "Result"], rows: [["1-2", cell]] });
    const text = JSON.stringify({
      tableGroup: [{ name: "Roads", tables: [{ ...table("Mud"), caption: "North" }] }],
      item: [{ name: "Bag", entries: [table({ ...table("Jet"), caption: "Gems" })] }],
      table: [{ name: "Prices", colLabels: ["Item", "Cost"], rows: [["Ale", "4 cp"]] }],
    });
    expect(tablesIn(text)).toEqual(["North 1d2: 1-2 Mud", "Bag 1d2: 1-2 [[Gems]]", "Gems 1d2: 1-2 Jet"]);
    expect(readFile(text).notes).toEqual(["Left out, as naming no dice: Prices."]);
  });

  test("name the row that is no roll", () => {
    expect(() =>
      readFile(
        brew([
          ["1", "Sun"],
          ["two", "Fog"],
          ["3-4", "Hail"],
        ]),
      ),
    ).toThrow('Sky, row 2: "two"');
  });
});
