import { describe, expect, test } from "vitest";
import { GM } from "../../src/kernel/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { bring, markdown } from "../formats/reading.ts";
import { sit } from "../support/table.ts";

const SKY = markdown("Sky", "d6", "1-2 Sun", "4-6 Rain", "5-6 Wind");
const INN =
  markdown("Inn", "d2", "1 A [[Pet]] and [[2d6]] coins", "2 A hat (1d4: 1=red; 2-4=green)") +
  markdown("Pet", "d2", "1 goose", "2 ferret");

async function withTables(text, heroes = { Ada: { gold: 10 } }) {
  const table = await sit({ heroes });
  await bring(table, text);
  return table;
}

const rolled = async (table, name, dice, input = {}) =>
  (await table.play("roll", { table: name, ...input }, dice)).text;
const askAs = (table, hero) => askOf(table.campaign, table.viewer(hero));
const seenBy = async (table, hero) =>
  JSON.stringify([table.view(hero), await askAs(table, hero)("guide", {}), await askAs(table, hero)("recap", {})]);

describe("an import", () => {
  test("is taken back by one undo", async () => {
    const table = await withTables(INN + SKY);
    await table.undo();
    expect(table.state.tables).toEqual([]);
  });

  test("can be previewed, which stores nothing", async () => {
    const table = await sit();
    const { result } = await askOf(table.campaign, GM)("preview-import", { text: SKY });
    expect(table.state.tables).toEqual([]);
    expect((await bring(table, SKY)).result).toEqual(result);
    expect(result.tables[0].problems).toHaveLength(2);
  });

  test("of a table again updates it, and keeps its secrecy and its unchanged rows' effects", async () => {
    const table = await withTables(SKY);
    await table.run("secret-table", { table: "Sky" });
    await table.run("row-effect", { table: "Sky", roll: 1, luck: "1" });
    await bring(table, markdown("sky", "d4", "1-3 Sun", "4 Snow"));
    expect(table.state.tables).toMatchObject([
      { secret: true, rows: [{ max: 3, effects: [{ kind: "luck" }] }, { text: "Snow" }] },
    ]);
  });

  test("takes a built-in table's place only when asked", async () => {
    const events = markdown("Carousing Events", "d20", "1-20 Nothing much");
    const table = await withTables(events);
    expect(table.campaign.world.table("carousing-events").rows.length).toBeGreaterThan(1);
    await table.undo();
    await bring(table, events, "", "Carousing Events");
    expect(table.campaign.world.table("carousing-events").rows).toHaveLength(1);
  });

  test.each([
    [{ name: "A", dice: "1d6", rows: [{ min: 1, max: 6, text: " " }] }, "row 1's text cannot be empty"],
    [{ name: "A", dice: "1d6", rows: [{ min: 6, max: 1, text: "a" }] }, "Row 1 runs from 6 down to 1"],
    [{ name: "A", dice: "7", rows: [{ min: 1, max: 6, text: "a" }] }, "needs dice"],
    [
      { name: "A", dice: "1d6", rows: [{ min: 1, max: 6, text: "a", effects: [{ kind: "gold", amount: "lots" }] }] },
      "is not dice",
    ],
    [{ name: "A", dice: "1d6", rows: [] }, "rows must be at least one"],
    [7, "In the table"],
  ])("refuses the table %j", async (sent, cause) => {
    await expect((await sit()).run("import", { heroes: [], tables: [sent] })).rejects.toThrow(cause);
  });
});

describe("a roll on a table", () => {
  test("in a gap is rolled again, in an overlap gives every row, and says so", async () => {
    expect(await rolled(await withTables(SKY), "Sky", [3, 5])).toMatch(/Rain.*3 falls between rows.*on 2 rows.*Wind/s);
  });

  test("that a modifier runs off the table takes the nearest row", async () => {
    expect(await rolled(await withTables(SKY), "Sky", [1], { modifier: -9 })).toMatch(/Sun.*off the table/s);
  });

  test("rolls the tables, dice and choices in its row", async () => {
    const table = await withTables(INN);
    expect([await rolled(table, "Inn", [1, 2, 11]), await rolled(table, "Inn", [2, 3])]).toEqual([
      "A ferret and 11 coins",
      "A hat green",
    ]);
  });

  test("gives its row's effects to the hero", async () => {
    const table = await withTables(SKY);
    const effects = {
      gold: "-1d4",
      luck: "2",
      hp: "-3",
      condition: "Sunburnt",
      for: "2h",
      modifier: "check=-1",
      todo: "Find {hero} a hat",
    };
    await table.run("row-effect", { table: "Sky", roll: 2, ...effects });
    await rolled(table, "Sky", [1, 4], { hero: "Ada" });
    expect(table.hero("Ada")).toMatchObject({ gold: 6, luck: 2, hp: 7, applies: ["−1 to ability checks"] });
    expect([table.left("Ada", "sunburnt"), table.todos]).toEqual([120, ["Find Ada a hat"]]);
  });

  test("that would take over 1,000 rolls is refused, not cut short", async () => {
    const table = await withTables(
      markdown("A", "d1", `1 ${"[[B]]".repeat(40)}`) + markdown("B", "d1", `1 ${"[[1d6]]".repeat(40)}`),
    );
    await expect(table.run("roll", { table: "A" })).rejects.toThrow("1,000 rolls");
  });
});

describe("tables that roll each other", () => {
  test.each([
    [markdown("Ping", "d2", "1-2 [[Pong]]") + markdown("Pong", "d2", "1-2 [[ping]]"), "Ping and Pong"],
    [markdown("Ping", "d2", "1 [[Ping]]", "2 (1d2: 1=[[Ping]]; 2=[[Ping]])"), "Ping rolls itself"],
    [markdown("Ping", "d2", "1-2 [[Ping]]", "9 Out of reach"), "Ping rolls itself"],
  ])("for ever are refused by name", async (text, names) => {
    await expect(withTables(text)).rejects.toThrow(names);
  });

  test("are refused when the loop closes in a later import", async () => {
    const table = await withTables(markdown("Ping", "d2", "1-2 [[Pong]]"));
    await expect(bring(table, markdown("Pong", "d2", "1-2 [[Ping]]"))).rejects.toThrow("never end");
  });

  test("are fine if some row ends", async () => {
    const table = await withTables(markdown("Ping", "d2", "1 [[Ping]] and [[Ping]]", "2 ale"));
    expect(await rolled(table, "Ping", [1, 2, 2])).toBe("ale and ale");
  });
});

describe("a secret table", () => {
  test("stays secret through its sub-rolls", async () => {
    const table = await withTables(INN);
    await table.run("secret-table", { table: "Inn" });
    const before = await seenBy(table, "Ada");
    expect(await rolled(table, "Inn", [1, 2, 11], { hero: "Ada" })).toContain("ferret");
    expect(await seenBy(table, "Ada")).toBe(before);
  });

  test("stays secret when an open table rolls it", async () => {
    const table = await withTables(INN);
    await table.run("secret-table", { table: "Pet" });
    await rolled(table, "Inn", [1, 2, 11]);
    expect(await seenBy(table, "Ada")).toContain("A … and 11 coins");
    expect(await seenBy(table, "Ada")).not.toMatch(/ferret|Pet/);
  });

  test("stays secret through a table that its row's rule rolls", async () => {
    const table = await sit();
    const { rule } = table.campaign.world.table("carousing-events").rows.find((row) => /compliment/.test(row.rule));
    await table.run("save-table", {
      table: { name: "A", dice: "1d1", secret: true, rows: [{ min: 1, max: 1, text: "a", rule }] },
    });
    const { lines } = await table.run("roll", { table: "A", hero: "Ada" }, { seed: 1 });
    expect(lines.filter(({ text }) => text.startsWith("Compliments"))).toMatchObject([{ secret: true }]);
  });
});

describe("the GM's tables", () => {
  test("and every change to them are kept from players", async () => {
    const table = await sit();
    const before = await seenBy(table, "Ada");
    await bring(table, SKY);
    await table.run("copy-table", { table: "Sky", name: "Doom" });
    await table.run("replace-table", { table: "Dungeon Sleep", yours: "Doom" });
    await table.run("remove-table", { table: "Sky" });
    expect(await seenBy(table, "Ada")).toBe(before);
    const requests = {
      tables: {},
      table: { table: "Doom" },
      export: { table: "Doom", format: "csv" },
      "preview-import": { text: SKY },
    };
    for (const [name, args] of Object.entries(requests))
      await expect(askAs(table, "Ada")(name, args)).rejects.toThrow("Only the GM");
  });

  test("may be copies, with every row whole", async () => {
    const table = await sit();
    for (const { id, name, ...rest } of table.campaign.world.rules.tables) {
      await table.run("copy-table", { table: id, name: `My ${name}` });
      expect(table.campaign.world.table(`My ${name}`)).toMatchObject(rest);
    }
  });

  test("take a built-in table's place, its secrecy and its name, and outlive a reset", async () => {
    const table = await withTables(SKY);
    await table.run("replace-table", { table: "Dungeon Sleep", yours: "Sky" });
    expect(table.campaign.world.table("Dungeon Sleep")).toMatchObject({ name: "Sky", secret: true });
    await table.run("reset-table", { table: "Dungeon Sleep" });
    const tables = await askOf(table.campaign, GM)("tables", {});
    expect(tables.filter(({ origin }) => origin !== "built-in")).toMatchObject([{ name: "Sky", origin: "own" }]);
  });

  test("are followed by the rules and their odds", async () => {
    const table = await sit();
    const meanLuck = async (luck) => {
      const rows = [{ min: 1, max: 1, text: "A quiet one", effects: [{ kind: "luck", amount: luck }] }];
      await table.run("save-table", { id: "Carousing Events", table: { name: "Mine", dice: "1d1", rows } });
      return (await askOf(table.campaign, GM)("odds", { question: "carouse", input: { hero: "Ada", policy: "first" } }))
        .figures.meanLuck;
    };
    const plain = await meanLuck("0");
    expect(await meanLuck("5")).toBeGreaterThan(plain);
    expect((await table.run("carouse", {}, { dice: [8, 1] })).text).toContain("A quiet one");
  });

  test("cannot take a name in use, and a built-in one cannot be removed", async () => {
    const table = await withTables(SKY);
    await expect(table.run("copy-table", { table: "Sky", name: "compliments" })).rejects.toThrow("already a table");
    await expect(table.run("remove-table", { table: "Compliments" })).rejects.toThrow("built in");
  });
});
