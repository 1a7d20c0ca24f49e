import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { markdown } from "../formats/reading.ts";
import { commandLine } from "../support/command-line.ts";

test("a table goes in, is shown with its chances, and comes out again", async () => {
  const { folder, run, json } = commandLine();
  writeFileSync(join(folder, "sky.md"), markdown("Sky", "d4", "1-3 Sun", "4+ Rain"));
  await json("new", "t");
  expect((await run("import", "sky.md", "--preview")).stdout).toContain("nothing was imported");
  expect((await json("import", "sky.md")).tables).toMatchObject([
    { dice: "1d4", rows: [{}, { max: null }], problems: [] },
  ]);
  expect((await run("tables", "sky")).stdout).toMatch(/1-3 +75.0% +Sun/);
  expect((await run("export", "Sky", "--out", "sky.json")).stdout).toContain("Dropped: open ends");
  expect(JSON.parse(readFileSync(join(folder, "sky.json"), "utf8")).formula).toBe("1d4");
  expect((await run("import", "missing.md")).stderr).toContain("no such file");
});

test("a backup replaces no file unasked, and restores beside its campaign", async () => {
  const { run, json } = commandLine();
  await json("new", "t", "--sample");
  expect(await json("backup")).toEqual({ file: "t.smallhours" });
  expect(await run("backup")).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(await json("restore", "t.smallhours")).toEqual({ name: "t 2" });
  expect((await json("status")).characters).toHaveLength(4);
  expect((await run("recap", "--players")).stdout).toMatch(/^# t 2\n/);
});

test("a backup that was saved again as UTF-16 is restored", async () => {
  const { folder, json } = commandLine();
  const file = join(folder, "t.smallhours");
  await json("new", "t");
  await json("backup");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8")}`, "utf16le");
  expect(await json("restore", file)).toEqual({ name: "t 2" });
});

test("a pastime goes out as a file, and comes back changed without replacing the GM's own unasked", async () => {
  const { folder, run, json } = commandLine();
  const file = join(folder, "work.yaml");
  const change = (from, to) => writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
  await json("new", "t");
  expect((await run("export", "work")).stderr).toContain("add --format pastime");
  await json("export", "work", "--out", "work.yaml");
  change("Honest work", "Toil");
  expect((await json("import", "work.yaml")).pastime).toMatchObject({ id: "work", name: "Toil", replaces: true });
  change("Toil", "Graft");
  expect((await run("import", "work.yaml")).stderr).toContain("Add --replace work or --keep-both.");
  expect((await run("import", "work.yaml", "--replace", "work")).stdout).toContain("takes the place of your Toil");
  change("@skill", "@skil");
  expect((await run("import", "work.yaml")).stderr).toMatch(/Line \d+: In step 1: "@skil"/);
});

test("the effects that rows name are listed, and stored only by their numbers", async () => {
  const { folder, run, json } = commandLine();
  writeFileSync(join(folder, "luck.md"), markdown("Luck", "d4", "1 Lose 5 gp", "2 Nothing", "3-4 Gain 3 XP"));
  await json("new", "t");
  expect((await run("import", "luck.md")).stdout).toMatch(/1\. +Row 1 +Lose 5 gp\n3\. +Row 3-4 +Gain 3 XP\n/);
  const { tables } = await json("import", "luck.md", "--effects", "3");
  expect(tables[0].rows.map(({ steps }) => steps)).toEqual([undefined, undefined, [{ xp: 3 }]]);
  expect((await run("tables", "Luck")).stdout).toMatch(/Gain 3 XP\n +xp: 3/);
});
