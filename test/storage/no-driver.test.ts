import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandLine } from "../support/command-line.ts";

/** A machine that the driver has no build for, with one campaign brought from elsewhere. */
async function otherMachine() {
  const cli = commandLine();
  await cli.json("new", "Tuesdays");
  await cli.json("backup", "saved.smallhours");
  const preload = join(cli.folder, "other-machine.cjs");
  writeFileSync(preload, 'process.dlopen = () => { throw new Error("Not for this machine"); };');
  cli.env.NODE_OPTIONS = `--require ${JSON.stringify(preload)}`;
  return cli;
}

test("with no SQLite driver, whatever needs none works", async () => {
  const cli = await otherMachine();
  rmSync(cli.home, { recursive: true });
  for (const line of ["--help", "offline", "site public", "demo", "systems", "campaigns", "odds dice 2d6"])
    expect(await cli.run(...line.split(" ")), line).toMatchObject({ status: 0, stderr: "" });
  expect(existsSync(join(cli.folder, "smallhours.html"))).toBe(true);
});

test("with no SQLite driver, the rest says why, and leaves nothing behind", async () => {
  const cli = await otherMachine();
  for (const line of ["new Fridays", "status", "restore saved.smallhours", "serve --port 0 --no-open"]) {
    const { status, stderr } = await cli.run(...line.split(" "));
    expect([status, stderr], line).toEqual([
      1,
      expect.stringMatching(/^Campaigns cannot be kept in files.*\n.*offline.*\n$/),
    ]);
  }
  expect(readdirSync(cli.home).sort()).toEqual(["Tuesdays.sqlite", "current"]);
});
