import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandLine } from "../support/command-line.ts";

test("the site and the offline file are not written over other files unless forced", async () => {
  const { run, folder } = commandLine();
  writeFileSync(join(folder, "index.html"), "mine");
  expect(await run("site", ".")).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(await run("offline", "index.html")).toMatchObject({ status: 1, stderr: expect.stringContaining("--force") });
  expect(readFileSync(join(folder, "index.html"), "utf8")).toBe("mine");
  expect((await run("site", ".", "--force")).status).toBe(0);
});
