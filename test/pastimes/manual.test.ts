// What docs/pastimes.md shows and states, held to the engine.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readPastimeText } from "../../src/formats/pastimes/index.ts";
import { YAML_LIMITS } from "../../src/formats/pastimes/read-yaml.ts";
import { VERBS, verbOf } from "../../src/kernel/index.ts";
import { KNOWN_VALUES, PASTIME_LIMITS, parseFormula, RUN_VALUES, reckon, STEP_LIMITS } from "../../src/rules/index.ts";
import { KINDS } from "../../src/web/gm/builder/steps/kinds.ts";
import { draft, oddsOf, sitAt } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const page = readFileSync("docs/pastimes.md", "utf8");
const heroes = { Ada: { level: 3, gold: 200 } };

/** The cells of the table whose head starts so. */
function rowsUnder(head) {
  const [table] = page.slice(page.indexOf(`\n${head}`) + 1).split("\n\n");
  return table
    .trim()
    .split("\n")
    .slice(2)
    .map((line) => line.split("|").map((cell) => cell.trim().replace(/^`(.*)`$/, "$1")))
    .map((cells) => cells.slice(1));
}

const examples = [...page.matchAll(/```yaml\n(.*?)```\n\n[^\n]*?that is \+([\d.]+) gp/gs)];

test("every file that it shows is read, plays, and has the mean that it gives", async () => {
  expect(examples).toHaveLength(page.split("```yaml").length - 1);
  for (const [, text, mean] of examples) {
    const pastime = readPastimeText(text);
    const table = await sitAt(pastime, { heroes });
    expect((await oddsOf(table, pastime.id)).meanGold).toBeCloseTo(Number(mean), 1);
    expect((await table.run("play", { pastime: pastime.id }, { seed: 1 })).text).toContain("Ada");
  }
});

test("each kind of step has an example that plays, under the name that the builder gives it", async () => {
  const { tables } = readPastimeText(examples[0][1]);
  const rows = rowsUnder("| Step |").map(([title, text]) => ({ title, step: parse(text) }));
  expect(rows.map(({ step }) => verbOf(step)).sort()).toEqual([...VERBS].sort());
  for (const { title, step } of rows) {
    expect(KINDS[verbOf(step)].title).toBe(title);
    const table = await sitAt(draft({ steps: [step], tables }), { heroes });
    await table.run("play", { pastime: "test" }, { seed: 1 });
    expect(table.view().waiting, title).toEqual([]);
  }
});

test("its formulas come to what it says", async () => {
  const { world } = (await sit({ heroes })).campaign;
  const rows = rowsUnder("| Write |");
  const found = rows.map(([formula]) => reckon({ world, hero: world.party()[0], values: {} }, formula));
  expect(rows.length).toBeGreaterThan(0);
  expect(found).toEqual(rows.map(([, value]) => Number(value)));
});

test("it names every value that a formula can read", () => {
  const names = [...KNOWN_VALUES.keys(), ...RUN_VALUES.keys()].filter((name) => !name.endsWith("Score"));
  expect(names.filter((name) => !page.includes(`\`@${name}\``))).toEqual([]);
});

test("its limits are those in force", () => {
  const limits = Object.fromEntries(rowsUnder("| | At most |").map(([what, most]) => [what, +most.replace(",", "")]));
  const { "Characters in a formula": formula, ...others } = limits;
  const { pastimes, characters, text, asks, tables, rows, options, days } = PASTIME_LIMITS;
  const { depth, repeats, taken } = STEP_LIMITS;
  expect(Object.values(others)).toEqual([
    ...[pastimes, characters, text, asks, tables, rows, options],
    ...[depth, repeats, taken, days, YAML_LIMITS.aliases],
  ]);
  expect(parseFormula("1".padEnd(formula))).toMatchObject({ value: 1 });
  expect(() => parseFormula("1".padEnd(formula + 1))).toThrow(/stops at/);
});
