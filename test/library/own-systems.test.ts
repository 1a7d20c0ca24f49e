import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { commandLine } from "../support/command-line.ts";
import { connect } from "../support/page.ts";
import { serve } from "../support/server.ts";

const OWN = ["--system", "fishing.mjs"];

/** A campaign, and the example's file in a folder that is no project. */
async function atTheRiver() {
  const cli = commandLine();
  copyFileSync("examples/fishing.mjs", join(cli.folder, "fishing.mjs"));
  await cli.json("new", "River", "--sample");
  return cli;
}

describe("a GM's own system on the command line", () => {
  test("plays from --system, and its question waits for it", async () => {
    const { json, run } = await atTheRiver();
    expect((await json(...OWN, "fish", "Pip", "--dice", "15,7")).waiting[0].options).toEqual(["sell", "cook"]);
    expect((await run("answer", "sell")).stderr).toContain('belongs to "fishing", which is not loaded');
    expect(await json("answer", "sell", ...OWN)).toMatchObject({ pounds: 7 });
    expect((await json("status")).characters[2]).toMatchObject({ name: "Pip", gold: 92 });
  });

  test("has exact odds by naming its outcomes", async () => {
    const { json } = await atTheRiver();
    await json("add", "Ada", "--wis", "10");
    const { outcomes, meanGold } = await json(...OWN, "odds", "fish", "Ada", "--lantern");
    expect(outcomes).toEqual({ "a pike": expect.closeTo(13 / 20, 12), nothing: expect.closeTo(7 / 20, 12) });
    expect(meanGold).toBeCloseTo((13 / 20) * 7, 12);
  });

  test("is always loaded from the systems folder, and only once", async () => {
    const { json } = await atTheRiver();
    const { folder } = await json("systems");
    mkdirSync(folder);
    copyFileSync("examples/fishing.mjs", join(folder, "fishing.mjs"));
    writeFileSync(join(folder, "notes.txt"), "not a system");
    expect(await json("fish", "Pip", "--dice", "1,4")).toMatchObject({ pounds: 0 });
    const { systems } = await json("systems", "--system", join(folder, "fishing.mjs"));
    expect(systems.filter(({ id }) => id === "fishing")).toEqual([
      { id: "fishing", name: "Night fishing", commands: ["fish"] },
    ]);
  });

  test("refuses as the built-in systems do, though it has its own copy of the library", async () => {
    const { json, run } = await atTheRiver();
    await json("add-effect", "Pip", "unconscious");
    const stderr = "Pip is not conscious. Let time pass, or leave them out.\n";
    expect(await run(...OWN, "fish", "Pip")).toEqual({ status: 1, stdout: "", stderr });
  });

  test("is not brought along by a backup", async () => {
    const { json, run } = await atTheRiver();
    await json(...OWN, "fish", "Pip", "--dice", "15,7", "--choose", "cook");
    await json("backup", "river.smallhours");
    await json("restore", "river.smallhours");
    expect((await json("status")).characters[0].effects).toMatchObject([{ id: "well-fed" }]);
    expect((await run("fish", "Pip")).stderr).toContain("unknown command");
  });

  test("is played at the table with serve --system", async () => {
    const cli = await atTheRiver();
    const server = await serve({ cli, args: OWN });
    const gm = await connect(server, "gm", server.gmUrl);
    const [{ command, input }] = gm.hero("Pip").actions;
    await gm.run(command, input, { dice: [15, 7] });
    expect(await cli.json("answer", "sell")).toMatchObject({ pounds: 7 });
  });

  test("is not silently left out by a server that lacks it", async () => {
    const { cli } = await serve({ cli: await atTheRiver() });
    for (const command of [
      ["rest", "long"],
      ["serve", "--no-open"],
    ]) {
      expect((await cli.run(...OWN, ...command)).stderr).toContain('has not loaded the system "fishing"');
    }
  });

  const system = (id) =>
    `export default { id: "x", name: "X", about: "", commands: [{ id: "${id}", title: "", help: "", examples: [], who: "gm", input: {}, run() {} }] };`;

  test.each([
    ["is missing", undefined, "There is no file at"],
    ["has a slip in it", "export default {", "node --check"],
    ["exports nothing", "export const a = 1;", "export default defineSystem"],
    ["imports what there is not", 'import { nope } from "smallhours/system";', "nope"],
    ["takes a system's command", system("carouse"), 'Two systems define the command "carouse"'],
    ["takes one of the command line's own", system("status"), "which the command line has already"],
  ])("is refused in a line or two when it %s", async (_, source, message) => {
    const { folder, run } = commandLine();
    if (source) writeFileSync(join(folder, "own.mjs"), source);
    const { status, stderr } = await run("--system", "own.mjs", "campaigns");
    expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
    expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(2);
  });
});
