import { describe, expect, test } from "vitest";
import { GM } from "../../src/kernel/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { bring, markdown } from "../formats/reading.ts";
import { sit } from "../support/table.ts";

const INN = markdown("Inn", "d2", "1 A [[pet]] and [[2d6]] coins", "2 (1d2: 1=[[ Pet ]]; 2=no [[Petal]])");
const PET = markdown("Pet", "d2", "1 goose", "2 ferret");

async function withTables(text) {
  const table = await sit();
  await bring(table, text);
  return table;
}

const look = (table, name) => askOf(table.campaign, GM)("table", { table: name });
const texts = async (table, name) => (await look(table, name)).rows.map(({ text }) => text);
const own = (table) => table.state.tables.map(({ name }) => name).sort();
const blackout = (table) => table.campaign.world.findTable(table.state.settings["drinking.blackoutTable"])?.name;

async function change(table, name, to) {
  const { id, revision, ...rest } = await look(table, name);
  return table.run("save-table", { id, revision, table: { ...rest, ...to } });
}

describe("the GM's work in a built-in table's place", () => {
  const rows = [{ min: 1, max: 8, text: "Nice hat" }];

  test("outlives each reset, under a name of its own", async () => {
    const table = await withTables(markdown("Compliments", "d2", "1-2 Nice boots"));
    await table.run("replace-table", { table: "Compliments", yours: "Compliments" });
    expect((await table.run("reset-table", { table: "Compliments" })).text).toContain("kept, as My Compliments");
    await change(table, "Compliments", { rows });
    await table.run("reset-table", { table: "Compliments" });
    expect([await texts(table, "My Compliments"), await texts(table, "My Compliments 2")]).toEqual([
      ["Nice boots"],
      ["Nice hat"],
    ]);
    expect((await look(table, "Compliments")).origin).toBe("built-in");
  });

  test("outlives another table taking the place", async () => {
    const table = await withTables(PET);
    await change(table, "Compliments", { rows });
    await table.run("replace-table", { table: "Compliments", yours: "Pet" });
    expect(await texts(table, "My Compliments")).toEqual(["Nice hat"]);
  });

  test("stays secret when it is kept", async () => {
    const table = await sit();
    await change(table, "Dungeon Sleep", { rows });
    await table.run("reset-table", { table: "Dungeon Sleep" });
    expect((await look(table, "My Dungeon Sleep")).secret).toBe(true);
  });

  test("leaves no copy if it was only a switch", async () => {
    const table = await sit();
    await change(table, "Carousing Events", { secret: true });
    await table.run("reset-table", { table: "Carousing Events" });
    expect(own(table)).toEqual([]);
  });
});

test("a save from an older look at a table is refused, even across an undo", async () => {
  const table = await withTables(PET);
  await change(table, "Pet", { dice: "1d3" });
  const { id, revision, ...mine } = await look(table, "Pet");
  await table.undo();
  await change(table, "Pet", { dice: "1d4" });
  await expect(table.run("save-table", { id, revision, table: mine })).rejects.toMatchObject({ code: "stale" });
  expect((await look(table, "Pet")).dice).toBe("1d4");
});

describe("renaming a table", () => {
  test("carries every link to it, its own among them", async () => {
    const table = await withTables(INN + markdown("Pet", "d2", "1 goose", "2 two of [[Pet]]"));
    await change(table, "Pet", { name: "Beast $& (tame)" });
    expect(await texts(table, "Inn")).toEqual([
      "A [[Beast $& (tame)]] and [[2d6]] coins",
      "(1d2: 1=[[Beast $& (tame)]]; 2=no [[Petal]])",
    ]);
    expect((await table.play("roll", { table: "Inn" }, [1, 2, 1, 7])).text).toBe("A two of goose and 7 coins");
  });

  test.each(["d20", "Pet [old]"])("to %s, which no link can name, is refused", async (name) => {
    await expect(change(await withTables(INN + PET), "Pet", { name })).rejects.toThrow("would not be read as a table");
  });

  test("cannot take the name of a built-in table that another stands in for", async () => {
    const table = await withTables(INN + PET);
    await table.run("replace-table", { table: "Minor Wild Magic", yours: "Pet" });
    await expect(change(table, "Inn", { name: "Minor Wild Magic" })).rejects.toThrow("already a table");
  });

  test("or removing it never tells players a secret one's name", async () => {
    const table = await withTables(INN + PET);
    await change(table, "Pet", { secret: true });
    await change(table, "Pet", { name: "Mimic" });
    await expect(table.run("remove-table", { table: "Mimic" })).rejects.toThrow("links in Inn");
    await table.play("roll", { table: "Inn" }, [1, 2, 7]);
    const { markdown: recap } = await askOf(table.campaign, table.viewer("Ada"))("recap", {});
    expect(recap).toContain("A … and 7 coins");
    expect(recap).not.toMatch(/pet|mimic|ferret/i);
  });
});

test("a setting follows its table through a new name and a new place, and says when the table has gone", async () => {
  const table = await withTables(PET);
  await table.run("set", { key: "drinking.blackoutTable", value: "Pet" });
  await change(table, "Pet", { name: "Beast" });
  await table.run("replace-table", { table: "Compliments", yours: "Beast" });
  expect(blackout(table)).toBe("Beast");
  await table.run("reset-table", { table: "Compliments" });
  expect(blackout(table)).toBe("Beast");
  expect((await table.run("remove-table", { table: "Beast" })).text).toContain("Blackout table is back at its default");
  expect(blackout(table)).toBe("The Morning After");
});
