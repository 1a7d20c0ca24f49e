import { expect, test, vi } from "vitest";
import { sit } from "../support/table.ts";

const asSaved = (value) => JSON.parse(JSON.stringify(value));
const pass = async (table, minutes) => {
  for (let minute = 0; minute < minutes; minute++) await table.run("wait", { duration: "1m" });
};
const sizeAt = async (table, depth) => JSON.stringify(await table.campaign.store.snapshot(depth)).length;

test("a snapshot names a long table, and does not copy it", async () => {
  const table = await sit();
  const rows = Array.from({ length: 5000 }, (_, index) => ({ min: index + 1, max: index + 1, text: `Row ${index}` }));
  await table.run("save-table", { table: { name: "Long", dice: "1d5000", rows } });
  await pass(table, 40);
  expect(await sizeAt(table, 32)).toBeLessThan(2000);
  expect(asSaved((await table.reopened()).state)).toEqual(asSaved(table.state));
});

test("people are copied into one lasting snapshot, and come back through changes, undo and restarts", async () => {
  let table = await sit();
  for (let count = 0; count < 300; count++)
    await table.run("npc", { name: `Person ${count}`, story: "A long tale. ".repeat(9) });
  await pass(table, 730);
  for (let count = 0; count < 10; count++) await table.undo();
  await table.run("forget", { name: "Person 7" });
  await pass(table, 30);
  table = await table.reopened();
  await table.run("npc", { name: "Person 9", role: "ferryman" });
  await pass(table, 20);
  expect(await sizeAt(table, 1072)).toBeLessThan((await sizeAt(table, 1024)) / 20);
  expect(asSaved((await table.reopened()).state)).toEqual(asSaved(table.state));

  const { store } = table.campaign;
  const read = store.snapshot;
  vi.spyOn(store, "snapshot").mockImplementation(async (depth) => (depth === 1024 ? undefined : read(depth)));
  expect(asSaved((await table.reopened()).state)).toEqual(asSaved(table.state));
});

test("any page of a long log is found without reading those after it", async () => {
  const table = await sit();
  await pass(table, 3200);
  const again = await table.reopened();
  const records = vi.spyOn(again.campaign.store, "records");
  for (const as of [undefined, "Ada"]) {
    const numbers = async (before) =>
      (await again.campaign.log(again.viewer(as), 2, before)).map(({ number }) => number);
    expect([await numbers(1), await numbers(3), await numbers(1026)]).toEqual([[], [1, 2], [1024, 1025]]);
  }
  expect(records.mock.calls.filter(([from, to]) => to > 2048 && from < to)).toEqual([]);
});
