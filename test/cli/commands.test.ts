import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { runProgram } from "../../src/cli/program.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { commandLine, scratchFolder } from "../support/command-line.ts";

describe("the command line", () => {
  test("status gives a drinker's DC and tolerance, and a dying hero's death saves", async () => {
    const { run, json } = commandLine();
    await json("new", "Tuesdays");
    for (const name of ["Ada", "Bo"]) await json("add", name, "--con", "18");
    await json("drink", "Ada", "brandy");
    await json("add-effect", "Bo", "dying");
    await json("death-save", "Bo", "--dice", "1");
    expect((await run("status")).stdout).toMatch(
      /Ada\n {2}Drinking: DC 12, tolerance 14, no save yet\n\nBo\n {2}Death saves: 0 successes, 2 failures\n/,
    );
  });

  test("leaves a choice waiting, and a later run answers it", async () => {
    const { run, json } = commandLine();
    await json("new", "Tuesdays");
    await json("add", "Ada", "--level", "3", "--hp", "7/22", "--bonus", "wis-save=5");
    const night = await run("carouse", "--dice", "8,17,7,17");
    expect(night).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/2d6 \[8\].*\(8\).*Does Ada call it a night/s),
    });
    expect((await json("status")).waiting[0].options).toEqual(["stop", "roll"]);
    expect((await json("answer", "STOP", "--dice", "4")).leftover).toEqual(["4"]);
    expect((await json("status", "--as", "ada")).characters[0]).toMatchObject({ luck: 2, gold: 6, hp: 22 });
  });

  test("status is brief about a hero under many rules, and whole for one who is named", async () => {
    const { run, json } = commandLine();
    await json("new", "Tuesdays", "--party", "Ada, Old Tom");
    await json("set-drunk", "Old Tom", "5");
    const [party, one] = [(await run("status")).stdout, (await run("status", "old tom")).stdout];
    expect(party).toMatch(/Ada.*rules apply: status "Old Tom"/s);
    expect(party).not.toContain("Disadvantage");
    expect(one).toMatch(/Str 10 .*Con save \+0.*Disadvantage/s);
    expect(one).not.toContain("Ada");
  });

  test("makes no campaign if one of its party is refused", async () => {
    const { run, json } = commandLine();
    expect((await run("new", "Tuesdays", "--sample", "--party", "Ada,pip")).stderr).toContain("Pip");
    expect((await json("campaigns")).campaigns).toEqual([]);
  });

  test("takes a duration as several words", async () => {
    const { json } = commandLine();
    await json("new", "Tuesdays", "--party", "Ada,Mo");
    await json("wait", "1", "hour", "30", "minutes");
    await json("revel", "1", "week", "Ada", "--dice", "1");
    await json("revel", "1d", "Mo", "--dice", "1");
    expect(await json("status")).toMatchObject({
      clock: 1080 + 90 + 8 * 1440,
      characters: [{ boons: 2 }, { boons: 1 }],
    });
  });

  test.each(["--help", "add --help", "odds --help", "revel", "recap", `status ${"x".repeat(60)}`])(
    "%s fits a terminal of 80 columns",
    async (line) => {
      const { terminal, json } = commandLine();
      await json("new", "Tuesdays", "--sample");
      await json("revel", "1d", "--dice", "1,1,1,1");
      const lines = (await terminal(line)).screen.trim().split("\n");
      expect([lines.length > 1, lines.filter(({ length }) => length > 80)]).toEqual([true, []]);
    },
  );

  test("rolls dice with no campaign, repeatably with a seed, and makes no files", async () => {
    const { json, folder } = commandLine();
    const [first, second] = await Promise.all([1, 2].map(() => json("roll", "100d100", "--seed", "7")));
    expect([first.total, readdirSync(folder)]).toEqual([second.total, []]);
  });

  test("keeps a campaign's name from becoming a path", async () => {
    const { json, folder, home } = commandLine();
    for (const name of ["../up", "CON", "Zoë 100%"]) await json("new", name);
    await json("use", "../UP");
    expect(await json("campaigns")).toEqual({ campaigns: ["../up", "CON", "Zoë 100%"], current: "../up" });
    expect(readdirSync(folder)).toEqual(["home"]);
    expect(readdirSync(home).sort()).toEqual(["%2E%2E%2Fup.sqlite", "%43ON.sqlite", "Zoë 100%25.sqlite", "current"]);
  });

  test("credits all five sources, whichever game is being played", async () => {
    const { stdout } = await commandLine().run("rules");
    for (const source of ["zarban", "Stephens", "graphiteprime", "Jester", "At-Will"]) expect(stdout).toContain(source);
  });

  test("plays the sample evening to its end", async () => {
    expect((await commandLine().run("demo")).stdout).toMatch(
      /A night out.*A revel of 1 month.*A night in the Barrow.*Your turn/s,
    );
  });
});

describe("in this process", () => {
  async function smallhours(...args) {
    const [out, err] = [process.stdout, process.stderr].map((stream) =>
      vi.spyOn(stream, "write").mockReturnValue(true),
    );
    const status = await runProgram(args, SYSTEMS);
    const [stdout, stderr] = [out, err].map((spy) => spy.mock.calls.map(([text]) => text).join(""));
    vi.restoreAllMocks();
    return { status, stdout, stderr };
  }

  test.each([
    [["status", "--campaign", "Tusdays"], "Did you mean Tuesdays?"],
    [["new", "tuesdays"], "already a campaign"],
    [["new", "x", "--game", "3e"], "5e, 5e-2024, 4e, osr or shadowdark"],
    [["carouse", "Pipp"], "Did you mean Pip?"],
    [["carouse", "--dice", "13"], "from 2 to 12"],
    [["roll", "1001d6"], "over 1,000 dice"],
    [["wait", "soon"], "not a duration"],
    [["wait", "1m", "--as", "Pip"], "Only the GM"],
    [["settings", "--as", "Pip"], "Only the GM"],
    [["death-save"], "For example: smallhours death-save"],
    [["carous"], "Did you mean carouse?"],
    [["add", "\u001b]0;owned\u0007"], "control character"],
    [["edit", "\u001b[31m", "--hp", "1"], "control character"],
    [["status", "--\u001b[31m"], "unknown option"],
  ])("%j is refused in a line or two", async (args, reason) => {
    vi.stubEnv("SMALLHOURS_HOME", scratchFolder());
    await smallhours("new", "Tuesdays", "--sample");
    const { status, stdout, stderr } = await smallhours(...args);
    expect([status, stdout]).toEqual([1, ""]);
    expect(stderr).toContain(reason);
    expect(stderr).not.toContain("\u001b");
    expect(stderr.trim().split("\n").length).toBeLessThanOrEqual(3);
  });

  test("every example in a system's help is a command line that the program takes", async () => {
    vi.stubEnv("SMALLHOURS_HOME", scratchFolder());
    for (const example of SYSTEMS.flatMap(({ commands }) => commands.flatMap(({ examples }) => examples))) {
      const words = [...example.matchAll(/"([^"]*)"|\S+/g)].map(([word, quoted]) => quoted ?? word);
      expect((await smallhours(...words)).stderr, example).not.toMatch(/^error:|fault of its own/);
    }
  });
});
