import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { boundsOf, parseDice } from "../../src/dice/index.ts";
import { readFile, writeTable } from "../../src/formats/index.ts";
import { tidy } from "../../src/formats/text/plain-text.ts";
import { rowChances } from "../../src/kernel/index.ts";
import { SYSTEMS } from "../../src/systems/index.ts";

const BUILT_IN = SYSTEMS.flatMap(({ tables = [] }) => tables);
const MARKS = [
  ..."\\|*_`~#$<>[]{}()&@=+-'\",;:!^%?/ 1d6é酒",
  "[[",
  "]]",
  "[[2d6]]",
  "[[d%]]",
  "[[Pet]]",
  "[[a|b]]",
  "<b>",
  "&amp;",
  "<!--",
  "{hero}",
  "@UUID[",
  "--",
  " ### ",
  "(1d2: 1=a; 2=b)",
  "{{a b}}",
];
const text = fc
  .array(fc.constantFrom(...MARKS), { minLength: 1, maxLength: 8 })
  .map((marks) => tidy(marks.join("")) || "a");
const end = fc.option(fc.integer({ min: -20, max: 120 }), { freq: 8 });
const row = fc.tuple(end, end, text).map(([a, b, words]) => {
  const [min, max] = a !== null && b !== null && a > b ? [b, a] : [a, b];
  return { min, max, text: words };
});
const table = fc.record({
  id: fc.constant("a"),
  name: fc.constantFrom("Sky", "Zoë's d6 *table*", "Name", "12"),
  dice: fc.constantFrom("1d6", "1d100", "2d6+3", "4d6kh3", "1d4*10", "(1d6+2)*3-1d4", "1d20-5"),
  rows: fc.array(row, { minLength: 1, maxLength: 6 }),
});

function readBack(source, format) {
  const { text: written, fileName } = writeTable(source, format);
  return readFile(written, fileName).tables.map(({ dice, rows }) => ({ dice, rows }));
}

const plain = ({ dice, rows }) => [
  { dice, rows: rows.map(({ min, max, text: words }) => ({ min, max, text: words })) },
];

function closed({ dice, rows }) {
  const { min: low, max: top } = boundsOf(parseDice(dice));
  const ends = rows.map((each) => ({
    ...each,
    min: each.min ?? Math.min(low, each.max ?? low),
    max: each.max ?? Math.max(top, each.min ?? top),
  }));
  return plain({ dice, rows: ends.sort((a, b) => a.min - b.min) });
}

describe.each([
  ["markdown", plain],
  ["csv", plain],
  ["foundry", closed],
])("a table written as %s", (format, expected) => {
  test("reads back the same, for every built-in table", () => {
    for (const source of BUILT_IN) expect(readBack(source, format)).toEqual(expected(source));
  });

  test("reads back the same, whatever its dice, ranges and text", () => {
    const numRuns = 10 * fc.readConfigureGlobal().numRuns;
    fc.assert(
      fc.property(table, (source) => void expect(readBack(source, format)).toEqual(expected(source))),
      { numRuns },
    );
  });
});

const oneRow = (words) => ({ id: "a", name: "A", dice: "1d2", rows: [{ min: 1, max: 2, text: words }] });
const itemsOf = (source) =>
  writeTable(source, "roll20")
    .text.trimEnd()
    .split("\n")
    .slice(1)
    .map((line) => line.split(/\s+--/));

describe("a table written for Roll20", () => {
  test("has a weight for each way to roll a row", () => {
    const rows = [
      [null, 2],
      [3, 6],
      [7, 7],
      [8, null],
    ].map(([min, max]) => ({ min, max, text: "a" }));
    expect(itemsOf({ name: "A b", dice: "2d6", rows }).map((fields) => fields[3])).toEqual(["1", "14", "6", "15"]);
  });

  test("gives every row the chance that it has here, through gaps and overlaps", () => {
    fc.assert(
      fc.property(table, ({ rows, ...source }) => {
        const items = itemsOf({ ...source, rows: rows.map((each, index) => ({ ...each, text: `r${index}` })) });
        const weigh = (some) => some.reduce((sum, fields) => sum + Number(fields[3]), 0);
        for (const [index, chance] of rowChances(source.dice, rows).entries()) {
          expect(weigh(items.filter((fields) => fields[2].includes(`r${index}`))) / (weigh(items) || 1)).toBeCloseTo(
            chance,
            9,
          );
        }
      }),
    );
  });

  test("is hidden if it is secret", () => {
    expect(writeTable({ ...oneRow("a"), secret: true }, "roll20").text).toMatch(/^!import-table --A --hide\n/);
  });
});

describe("exported text stays text", () => {
  test.each(["=1+1", "+1", "-1", "@SUM(A1)"])("%s in a spreadsheet", (formula) => {
    expect(writeTable(oneRow(formula), "csv").text).toContain(`1–2,"'${formula}"`);
  });

  test("in Foundry's HTML", () => {
    const [{ text: html }] = JSON.parse(
      writeTable(oneRow("<img src=x onerror=go()> @Macro[go] [[2d6]]"), "foundry").text,
    ).results;
    expect(html).toBe("&lt;img src=x onerror=go()&gt; @\u2060Macro[go] [[/r 2d6]]");
  });

  test("in Roll20's chat", () => {
    const [fields] = itemsOf(oneRow("a --9 @{target|hp} %{go} ?{ask} [[1d6]] #macro <b>"));
    expect(fields).toHaveLength(5);
    expect(fields[2]).not.toMatch(/[@%?]\{|\[|#m|<b/);
  });
});

test("an export names what it had to drop", () => {
  const sleep = BUILT_IN.find(({ secret }) => secret);
  expect(writeTable(sleep, "csv").dropped.join()).toMatch(/credit.*effects.*rules.*players are told.*titles/);
  expect(writeTable(BUILT_IN[0], "foundry").dropped.join()).toMatch(/open ends.*other tables.*inline choices/);
  expect(writeTable(oneRow("a"), "markdown").dropped).toEqual([]);
});
