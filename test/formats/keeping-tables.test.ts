import { describe, expect, test } from "vitest";
import { readFile, writeTable } from "../../src/formats/index.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { sit } from "../support/table.ts";
import { bring, markdown } from "./reading.ts";

const SLEEP = SYSTEMS.flatMap(({ tables = [] }) => tables).find(({ secret }) => secret);
const own = ({ state }) => state.tables.map(({ name, rows }) => `${name}: ${rows[0].text}`).sort();

describe("a secret table", () => {
  test.each(["markdown", "csv", "foundry"])(
    "written as %s is secret under any name, in any campaign",
    async (format) => {
      const { text } = writeTable({ ...SLEEP, name: "Dreams" }, format);
      for (const fileName of ["", "s.txt"]) {
        const { result } = await bring(await sit(), text, fileName);
        expect(result.tables).toMatchObject([{ secret: true, name: expect.stringMatching(/^(Dreams|s)$/) }]);
      }
      expect(readFile(writeTable({ ...SLEEP, secret: false }, format).text).tables[0].secret).toBeUndefined();
    },
  );

  test.each([{}, { keepBoth: true }, { rename: "Dreams" }])(
    "lends its secrecy to one of its name, with %j",
    async (wish) => {
      const [found] = readFile(markdown(SLEEP.name.toUpperCase(), "d2", "1-2 A lie")).tables;
      const { result } = await (await sit()).run("import", { heroes: [], tables: [{ ...found, ...wish }] });
      expect(result.tables[0].secret).toBe(true);
    },
  );
});

describe("a table's older namesake", () => {
  test.each([
    ["", "Pasted table"],
    ["Sheet1.txt", "Sheet1"],
  ])("stays if nobody gave them that name, in %j", async (fileName, name) => {
    const table = await sit();
    for (const first of ["Sun", "Wolf", "Sun"]) await bring(table, `1 ${first}\n2 Fog`, fileName);
    expect(own(table)).toEqual([`${name} 2: Wolf`, `${name}: Sun`]);
  });

  test("is not found by the date of an export", async () => {
    const table = await sit();
    await bring(table, "# Exported: 2019-08-19\nd2,Weather\n1-2,Rain", "a.csv");
    await bring(table, "# Exported: 2019-08-19\nd2,Monster\n1-2,Wolf", "b.csv");
    expect(own(table)).toEqual(["a: Rain", "b: Wolf"]);
  });

  test("stays if the GM keeps both, and the new tables roll each other", async () => {
    const table = await sit();
    await bring(table, markdown("Gems", "d2", "1-2 Jet"));
    const [loot, stones] = readFile(
      markdown("Loot", "d2", "1-2 [[stones]]") + markdown("Stones", "d2", "1-2 Opal"),
    ).tables;
    await table.run("import", { heroes: [], tables: [loot, { ...stones, rename: "Gems" }], keepBoth: true });
    expect(own(table)).toEqual(["Gems 2: Opal", "Gems: Jet", "Loot: [[Gems 2]]"]);
  });
});
