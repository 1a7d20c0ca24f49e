import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { firstCommit, memoryShelf, openCampaign, restoreBackup, shelve } from "../../src/campaign/index.ts";
import { GM } from "../../src/kernel/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { sit, Table } from "../support/table.ts";

const backupOf = async (table) => (await askOf(table.campaign, GM)("backup", {})).text;

async function restored(text, shelf = memoryShelf()) {
  return new Table(await openCampaign(shelf, SYSTEMS, await restoreBackup(shelf, text)), SYSTEMS);
}

async function evening() {
  const table = await sit({ heroes: { Zoë: { gold: 500 } } });
  await table.run("roll", { notation: "1d20", secret: true }, { seed: 1 });
  await table.run("wait", { duration: "2h" });
  return table;
}

describe("a backup", () => {
  test("restores the whole campaign", async () => {
    const table = await evening();
    const copy = await restored(await backupOf(table));
    expect(copy.view()).toEqual(table.view());
    expect(await copy.campaign.log()).toEqual(await table.campaign.log());
  });

  test("keeps an open question", async () => {
    const table = await evening();
    await table.run("roll", { notation: "1d6" }, { realDice: true });
    expect((await (await restored(await backupOf(table))).answer(4)).result.total).toBe(4);
  });

  test("keeps what redo would bring back", async () => {
    const table = await evening();
    await table.undo();
    const copy = await restored(await backupOf(table));
    expect(copy.elapsed).toBe(0);
    await copy.redo();
    expect(copy.elapsed).toBe(120);
  });

  test("is the GM's alone", async () => {
    const table = await evening();
    await expect(askOf(table.campaign, table.viewer("Zoë"))("backup", {})).rejects.toThrow("Only the GM");
  });

  test("reads the same with a byte-order mark and Windows line ends", async () => {
    const table = await evening();
    const copy = await restored(`\ufeff${(await backupOf(table)).replaceAll("\n", "\r\n")}\r\n`);
    expect(copy.state).toEqual(table.state);
  });

  test("reads the same with spaces and empty lines between its lines", async () => {
    const table = await evening();
    expect((await restored((await backupOf(table)).replaceAll("\n", " \r \n"))).state).toEqual(table.state);
  });

  test("of a long campaign opens without reading its log", async () => {
    const table = await sit();
    for (let minute = 0; minute < 300; minute++) await table.run("wait", { duration: "1m" });
    const shelf = memoryShelf();
    const store = await shelf.open(await restoreBackup(shelf, await backupOf(table)));
    const records = vi.spyOn(store, "records");
    expect((await openCampaign(shelf, SYSTEMS)).world.state).toEqual(table.state);
    expect(Math.min(...records.mock.calls.map(([from]) => from))).toBeGreaterThan(250);
    for (let depth = 16; depth < 300; depth += 16) {
      expect(await store.snapshot(depth)).toEqual(await table.campaign.store.snapshot(depth));
    }
  });
});

describe("a restore", () => {
  test("never overwrites, in any letter case", async () => {
    const shelf = memoryShelf();
    await shelve(shelf, firstCommit("TEST", "osr"));
    const text = await backupOf(await evening());
    expect([await restoreBackup(shelf, text), await restoreBackup(shelf, text)]).toEqual(["Test 2", "Test 3"]);
    expect(await shelf.current()).toBe("Test 3");
    expect((await openCampaign(shelf, SYSTEMS, "TEST")).head.game).toBe("osr");
  });

  test("finds room for a number after the longest name", async () => {
    const shelf = memoryShelf();
    await shelve(shelf, firstCommit("🍺".repeat(30), "5e"));
    const { text } = await askOf(await openCampaign(shelf, SYSTEMS), GM)("backup", {});
    expect(await restoreBackup(shelf, text)).toBe(`${"🍺".repeat(29)} 2`);
  });

  test.each([
    ["another kind of file", () => "not a campaign", "not a Small Hours backup"],
    ["a newer format", (text) => text.replace(/"format":\d+/, '"format":99'), "newer Small Hours"],
    ["a file cut within a line", (text) => text.slice(0, -40), "line 5 is cut short"],
    ["a file cut between lines", (text) => text.split("\n").slice(0, 4).join("\n"), "2 of its 3 records"],
    ["a changed number", (text) => text.replace('"gold":500', '"gold":900'), "changed since it was made"],
  ])("refuses %s, and makes nothing", async (_, spoil, reason) => {
    const shelf = memoryShelf();
    await expect(restoreBackup(shelf, spoil(await backupOf(await evening())))).rejects.toThrow(reason);
    expect(await shelf.names()).toEqual([]);
  });

  test("notices any one character that has changed", async () => {
    const text = await backupOf(await evening());
    await fc.assert(
      fc.asyncProperty(fc.nat(text.length - 2), async (at) => {
        const spoilt = `${text.slice(0, at)}~${text.slice(at + 1)}`;
        await expect(restoreBackup(memoryShelf(), spoilt)).rejects.toMatchObject({ name: "Refusal" });
      }),
    );
  });
});
