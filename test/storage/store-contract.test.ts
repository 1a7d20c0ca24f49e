import "fake-indexeddb/auto";
import { randomUUID } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  backUp,
  Campaign,
  firstCommit,
  memoryShelf,
  openCampaign,
  restoreBackup,
  shelve,
} from "../../src/campaign/index.ts";
import { IndexedDbShelf } from "../../src/storage/indexeddb-shelf.ts";
import { SqliteShelf } from "../../src/storage/sqlite-shelf.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { scratchFolder } from "../support/command-line.ts";
import { Table } from "../support/table.ts";

const SHELVES = {
  memory: memoryShelf,
  SQLite: () => new SqliteShelf(scratchFolder()),
  IndexedDB: () => new IndexedDbShelf(randomUUID()),
};

const record = (seq) => ({ kind: "retraction", seq, target: seq * 10 });
const snapshot = (depth, seq) => ({ depth, seq, state: { clock: seq } });
const refusal = (code) => ({ name: "Refusal", code });

function commit(revision, more = {}) {
  const first = firstCommit("Test", "5e");
  return { ...first, head: { ...first.head, revision }, ...more };
}

describe.each(Object.entries(SHELVES))("the %s shelf", (_, newShelf) => {
  /** Opens a store, uses it and closes it, as each run of a program does. */
  async function using(shelf, work, name = "Test") {
    const store = await shelf.open(name);
    try {
      return await work(store);
    } finally {
      await store.close();
    }
  }

  async function shelfWith(...commits) {
    const shelf = newShelf();
    await shelf.create(commit(0));
    for (const each of commits) await using(shelf, (store) => store.commit(each));
    return shelf;
  }

  test("begins empty, and opens nothing that it does not hold", async () => {
    const shelf = newShelf();
    expect([await shelf.names(), await shelf.current()]).toEqual([[], undefined]);
    await expect(shelf.open("Test")).rejects.toMatchObject(refusal("not-found"));
    expect(await shelf.names()).toEqual([]);
  });

  test("keeps any name as it was given, and remembers the current one", async () => {
    const shelf = newShelf();
    const names = ["Tuesdays", "../up", "con", "100%", "Ærø 🍺", "__proto__"];
    for (const name of names) await shelve(shelf, firstCommit(name, "osr"));
    expect((await shelf.names()).sort()).toEqual(names.toSorted());
    expect(await shelf.current()).toBe("__proto__");
    for (const name of names) expect(await using(shelf, (store) => store.head(), name)).toMatchObject({ name });
  });

  test("never overwrites a campaign", async () => {
    const shelf = await shelfWith(commit(1));
    await expect(shelf.create(commit(0))).rejects.toMatchObject(refusal("name-taken"));
    expect((await using(shelf, (store) => store.head())).revision).toBe(1);
  });

  test("gives records by number, in order, both ends included", async () => {
    const records = Array.from({ length: 12 }, (_, index) => record(index + 1));
    const shelf = await shelfWith(
      commit(1, { records: records.slice(0, 5) }),
      commit(2, { records: records.slice(5) }),
    );
    await using(shelf, async (store) => {
      expect(await store.records(2, 11)).toEqual(records.slice(1, 11));
      expect(await store.records(12, 99)).toEqual([record(12)]);
      expect([await store.records(13, 20), await store.records(1, 0)]).toEqual([[], []]);
    });
  });

  test("replaces a snapshot of the same depth, and drops those that are spent", async () => {
    const shelf = await shelfWith(
      commit(1, { snapshots: [snapshot(16, 16), snapshot(32, 32)] }),
      commit(2, { snapshots: [snapshot(32, 40)], spent: [16] }),
    );
    const found = await using(shelf, async (store) => [await store.snapshot(16), await store.snapshot(32)]);
    expect(found).toEqual([undefined, snapshot(32, 40)]);
  });

  test.each([1, 3])("refuses revision %i after revision 1, and stores none of it", async (revision) => {
    const shelf = await shelfWith(commit(1, { records: [record(1)] }));
    await using(shelf, async (store) => {
      const late = commit(revision, { records: [record(2)], snapshots: [snapshot(16, 2)] });
      await expect(store.commit(late)).rejects.toMatchObject(refusal("stale"));
      expect([(await store.head()).revision, await store.records(1, 9), await store.snapshot(16)]).toEqual([
        1,
        [record(1)],
        undefined,
      ]);
    });
  });

  test("of two commits at once, takes exactly one", async () => {
    await using(await shelfWith(), async (store) => {
      const rivals = [1, 2].map((target) => commit(1, { records: [{ ...record(1), target }] }));
      const settled = await Promise.allSettled(rivals.map((each) => store.commit(each)));
      expect(settled.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
      expect(await store.records(1, 9)).toEqual(rivals[0].records);
    });
  });

  test("keeps any text whole, and each campaign's apart", async () => {
    const text = "nul \0, half \ud83c, 🍺 and 'quotes'";
    const shelf = await shelfWith(commit(1, { records: [{ ...record(1), text }] }));
    await shelf.create(firstCommit("Test 2", "5e"));
    await using(shelf, (store) => store.setNote("key", "old").then(() => store.setNote("key", text)));
    const contents = async (store) => [await store.note("key"), (await store.records(1, 9))[0]?.text];
    expect(await using(shelf, contents)).toEqual([text, text]);
    expect(await using(shelf, contents, "Test 2")).toEqual([undefined, undefined]);
  });

  test("opens a played campaign as it was left, in mid-question, and restores its backup", async () => {
    const shelf = await shelfWith();
    const table = new Table(await openCampaign(shelf, SYSTEMS), SYSTEMS);
    await table.run("sample-party");
    for (let hour = 0; hour < 40; hour++) await table.run("wait", { duration: "1h" });
    await table.undo();
    await table.run("carouse", {}, { realDice: true });
    const [view, backup] = [table.view(), await backUp(table.campaign.store, table.campaign.head)];
    await table.campaign.close();
    expect(view.waiting).toHaveLength(1);
    for (const name of ["Test", await restoreBackup(shelf, backup.text)]) {
      const campaign = await openCampaign(shelf, SYSTEMS, name);
      expect(campaign.view()).toEqual({ ...view, name });
      await campaign.close();
    }
  });

  test("restores who rolls real dice, and no other note leaves in a backup", async () => {
    const shelf = await shelfWith();
    const { text } = await using(shelf, async (store) => {
      await store.setNote("real-dice", '["gm","h2"]');
      await store.setNote("devices", '["a phone"]');
      return backUp(store, await store.head());
    });
    expect(text).not.toContain("a phone");
    const kept = async (store) => [await store.note("real-dice"), await store.note("devices"), await store.head()];
    expect(await using(shelf, kept, await restoreBackup(shelf, text))).toEqual([
      '["gm","h2"]',
      undefined,
      { ...commit(0).head, name: "Test 2" },
    ]);
  });

  test("turns away a writer who is behind, who can then catch up and go on", async () => {
    await using(await shelfWith(), async (store) => {
      const open = async () => new Table(await Campaign.open(store, SYSTEMS), SYSTEMS);
      const [first, second] = [await open(), await open()];
      await first.run("add", { name: "Ada" });
      await expect(second.run("add", { name: "Bo" })).rejects.toMatchObject(refusal("stale"));
      expect(second.view().characters).toEqual([]);
      await second.campaign.reload();
      await second.run("add", { name: "Bo" });
      expect((await open()).view().characters.map(({ name }) => name)).toEqual(["Ada", "Bo"]);
    });
  });
});
