import {
  copyFileSync,
  existsSync,
  fdatasync,
  fdatasyncSync,
  linkSync,
  readdirSync,
  readlinkSync,
  renameSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { firstCommit, openCampaign, shelve } from "../../src/campaign/index.ts";
import { moveOver } from "../../src/storage/drafts.ts";
import { SqliteShelf } from "../../src/storage/sqlite-shelf.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { scratchFolder } from "../support/command-line.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  const watched = ["fdatasync", "fdatasyncSync", "linkSync", "renameSync"];
  return { ...fs, ...Object.fromEntries(watched.map((name) => [name, vi.fn(fs[name])])) };
});

const failWith = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

async function atTable(longLived = true) {
  const shelf = new SqliteShelf(scratchFolder(), { longLived, patience: 0 });
  await shelve(shelf, firstCommit("Tuesdays", "5e"));
  const campaign = await openCampaign(shelf, SYSTEMS);
  onTestFinished(() => campaign.close());
  const add = (name) => campaign.act({ do: "run", command: "add", input: { name } });
  return { shelf, campaign, add, file: join(shelf.folder, "Tuesdays.sqlite") };
}

async function heroesIn(folder) {
  const campaign = await openCampaign(new SqliteShelf(folder), SYSTEMS);
  await campaign.close();
  return campaign.view().characters.map(({ name }) => name);
}

/** Linux lists what a process has open. Windows shows it by refusing to move the file. */
function heldIn(folder) {
  const handles = process.platform === "linux" ? readdirSync("/proc/self/fd").map((fd) => `/proc/self/fd/${fd}`) : [];
  return handles.flatMap((fd) => (existsSync(fd) ? readlinkSync(fd) : [])).filter((path) => path.startsWith(folder));
}

test.each([false, true])("closing lets go of the file at once, and leaves no other (long-lived: %s)", async (long) => {
  const { shelf, campaign, add, file } = await atTable(long);
  await add("Ada");
  await expect(shelf.open("Tuesdays")).rejects.toMatchObject({ code: "busy" });
  await campaign.close();
  expect(heldIn(shelf.folder)).toEqual([]);
  expect(readdirSync(shelf.folder).sort()).toEqual(["Tuesdays.sqlite", "current"]);
  renameSync(file, join(shelf.folder, "Fridays.sqlite"));
  expect(await heroesIn(shelf.folder)).toEqual(["Ada"]);
});

test("whenever play pauses, a copy of the one file holds all of it", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const { add, file } = await atTable();
  for (const heroes of [["Ada"], ["Ada", "Bo"]]) {
    await add(heroes.at(-1));
    vi.advanceTimersByTime(1100);
    const copy = scratchFolder();
    copyFileSync(file, join(copy, "Tuesdays.sqlite"));
    expect([await heroesIn(copy), statSync(`${file}-wal`).size]).toEqual([heroes, 0]);
  }
});

test("the log is lengthened ahead of steady play, and what a crash leaves of it holds every action", async () => {
  const { add, file } = await atTable();
  const [heroes, sizes] = [[], new Set()];
  for (let count = 1; count <= 40; count++) {
    heroes.push(`Hero ${count}`);
    await add(heroes.at(-1));
    sizes.add(statSync(`${file}-wal`).size);
    if (count % 8 > 1) continue;
    const copy = scratchFolder();
    for (const ending of ["", "-wal"]) copyFileSync(file + ending, join(copy, `Tuesdays.sqlite${ending}`));
    expect(await heroesIn(copy)).toEqual(heroes);
  }
  expect(sizes.size).toBeLessThan(20);
});

test("every action is synced, and on the main thread only while its table plays alone", async () => {
  const [one, other] = [await atTable(), await atTable()];
  let heroes = 0;
  const syncsOf = async (...tables) => {
    for (const spy of [fdatasync, fdatasyncSync]) spy.mockClear();
    for (const { add } of tables) await add(`Hero ${++heroes}`);
    return { aside: fdatasync.mock.calls.length, here: fdatasyncSync.mock.calls.length };
  };
  expect(await syncsOf(one, one, one, one, one)).toEqual({ aside: 3, here: 2 });
  expect(await syncsOf(other, one, one, other, one)).toEqual({ aside: 5, here: 0 });
});

test.each([
  ["off the main thread", [], () => fdatasync.mockImplementationOnce((_, done) => done(new Error("EIO")))],
  ["on the main thread", ["Cy", "Di", "Ed"], () => fdatasyncSync.mockImplementationOnce(failWith("EIO"))],
])("a sync that fails %s is no refusal, and every later action is refused", async (_, earlier, breakDisk) => {
  const { shelf, campaign, add } = await atTable();
  for (const name of earlier) await add(name);
  breakDisk();
  await expect(add("Ada")).rejects.toMatchObject({
    name: "Unconfirmed",
    message: expect.stringContaining("may or may not stand"),
  });
  await expect(add("Bo")).rejects.toMatchObject({ name: "Refusal", code: "storage" });
  await campaign.close();
  expect(await heroesIn(shelf.folder)).toEqual([...earlier, "Ada"]);
});

describe("on a stick", () => {
  test("a campaign is made without a hard link, and still never overwrites one", async () => {
    linkSync.mockImplementation(failWith("EPERM"));
    onTestFinished(() => linkSync.mockReset());
    const { shelf, campaign, add } = await atTable();
    await add("Ada");
    await campaign.close();
    await expect(shelf.create(firstCommit("Tuesdays", "4e"))).rejects.toMatchObject({ code: "name-taken" });
    expect(readdirSync(shelf.folder).sort()).toEqual(["Tuesdays.sqlite", "current"]);
    expect(await heroesIn(shelf.folder)).toEqual(["Ada"]);
  });

  test("the hidden file that macOS puts beside a campaign is not another", async () => {
    const { shelf } = await atTable();
    writeFileSync(join(shelf.folder, "._Tuesdays.sqlite"), "attributes");
    expect(await shelf.names()).toEqual(["Tuesdays"]);
  });
});

test("a move waits for a file that is briefly held, and then gives up", () => {
  const [draft, file] = ["draft", "file"].map((name) => join(scratchFolder(), name));
  writeFileSync(draft, "");
  for (let held = 0; held < 5; held++) renameSync.mockImplementationOnce(failWith("EPERM"));
  expect(() => moveOver(draft, file, [1, 1])).toThrow("EPERM");
  moveOver(draft, file, [1, 1]);
  expect([existsSync(draft), existsSync(file)]).toEqual([false, true]);
});
