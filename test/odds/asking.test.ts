import { describe, expect, test } from "vitest";
import { guideOf } from "../../src/campaign/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { commandLine } from "../support/command-line.ts";
import { figuresAt, luck, oddsAt, STAGED, saveTable, stage } from "../support/odds.ts";
import { openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";
import { sit } from "../support/table.ts";
import { darts } from "../support/toy-system.ts";

const HEAVY = { question: "dice", input: { notation: "1000d200" } };

describe("asking for odds", () => {
  test("changes nothing, and is answered afresh once the campaign has moved on", async () => {
    const table = await sit({ heroes: { Ada: { hp: "7/22" } } });
    const { head, world } = table.campaign;
    const before = JSON.stringify([head, world.state]);
    expect((await figuresAt(table, "sleep")).outcomes).toEqual({
      deep: expect.closeTo(0.02, 12),
      sound: expect.closeTo(0.3, 12),
      restless: expect.closeTo(0.6, 12),
      sleepless: expect.closeTo(0.08, 12),
    });
    for (const question of ["carouse", "drink"]) await oddsAt(table, question, { hero: "Ada" });
    expect(JSON.stringify([table.campaign.head, table.state])).toBe(before);
    await table.run("edit", { hero: "Ada", hp: "11/22" });
    expect((await oddsAt(table, "sleep")).phrase).toBe("1 in 2 to sleep badly");
    await table.run("set", { key: "sleep.onlyBelowHalf", value: "on" });
    expect((await figuresAt(table, "sleep")).outcomes.sound).toBe(1);
    expect((await oddsAt(table, "sleep")).phrase).toBe("sure to sleep well");
  });

  test("keeps the latest answers, and only so many", async () => {
    const table = await sit();
    const days = (count) => oddsAt(table, "revel", { duration: `${count}d` });
    const first = await days(1);
    expect(await days(1)).toBe(first);
    for (let count = 2; count < 100; count++) await days(count);
    expect(await days(1)).not.toBe(first);
  });

  test("does not keep a very large answer", async () => {
    const table = await sit();
    const large = () => oddsAt(table, "dice", { notation: "2d10000" });
    const first = await large();
    expect(await large()).not.toBe(first);
    expect(Object.keys(first.figures.outcomes)).toHaveLength(19_999);
  });

  test("never holds up a roll", async () => {
    const table = await sit();
    const finished = [];
    const odds = oddsAt(table, HEAVY.question, HEAVY.input).then(() => finished.push("odds"));
    await new Promise((resume) => setTimeout(resume, 1));
    await table.run("roll", { notation: "d20" }).then(() => finished.push("roll"));
    await odds;
    expect(finished).toEqual(["roll", "odds"]);
  });

  test("nor over a socket, even the same page's", async () => {
    const { join } = await openTable(await serve());
    const phone = await join("Ada");
    const finished = [];
    await Promise.all([
      phone.ask("odds", HEAVY).then(() => finished.push("odds")),
      phone.run("roll", { notation: "d20" }).then(() => finished.push("roll")),
    ]);
    expect(finished).toEqual(["roll", "odds"]);
  });

  test("says what is wrong with a question", async () => {
    const table = await sit();
    await expect(oddsAt(table, "carouze")).rejects.toThrow(/Did you mean carouse/);
    await expect(oddsAt(table, "race")).rejects.toThrow(/game is 4e/);
    await expect(oddsAt(table, "carouse", { hero: "Zed" })).rejects.toThrow(/no hero called "Zed"/);
    await expect(oddsAt(table, "contest", { heroes: ["Ada"] })).rejects.toThrow(/at least two/);
  });

  test("works for a system that the project has never heard of, and follows its setting", async () => {
    const table = await sit({ systems: [...STAGED, darts], settings: { "darts.bullseye": 15 } });
    await table.play("throw-dart", { hero: "Ada", stake: 3 }, [3]);
    const { question, input } = table.view("Ada").panels[0].actions[0].odds;
    expect((await oddsAt(table, question, input, "Ada")).phrase).toBe("3 in 10 for a bullseye");
  });

  test("prints a chart on the command line, or the figures, and needs no campaign for dice", async () => {
    const { run, json } = commandLine();
    const { stdout } = await run("odds", "dice", "2d2");
    expect(stdout).toContain("2d2: 3 on average");
    expect(stdout).toContain(`2   25.0% ${"█".repeat(15)}\n  3   50.0% ${"█".repeat(30)}\n`);
    expect(await json("odds", "dice", "2d2")).toMatchObject({ outcomes: { 2: 0.25, 3: 0.5, 4: 0.25 }, mean: 3 });
  });
});

describe("a player's odds", () => {
  test("are gone from their page and refused, once the GM hides them", async () => {
    const table = await sit({ settings: { "odds.players": "off" } });
    await table.run("carouse", {}, { paced: true });
    const links = (as) =>
      JSON.stringify([table.view(as), guideOf(table.viewer(as), table.campaign.world)]).includes('"question":');
    expect([links("Ada"), links()]).toEqual([false, true]);
    const { asked } = await table.run("carouse-roll", { hero: "Ada" }, { dice: [6, 17, 7, 17] });
    expect([links("Ada"), asked[0].odds.question]).toEqual([false, "carouse"]);
    await expect(oddsAt(table, "carouse", { hero: "Ada" }, "Ada")).rejects.toMatchObject({ code: "not-allowed" });
    await expect(askOf(table.campaign, { role: "screen" })("odds", HEAVY)).rejects.toMatchObject({
      code: "not-allowed",
    });
  });

  /** Two campaigns that differ only in a secret. The GM's odds must differ, or the secret proves nothing. */
  async function expectKept(question, input, secrets, prepare) {
    const seen = [];
    for (const secret of secrets) {
      const table = await sit({ systems: STAGED });
      await prepare(table, secret);
      seen.push({ gm: await oddsAt(table, question, input), player: await oddsAt(table, question, input, "Ada") });
    }
    expect(seen[0].gm).not.toEqual(seen[1].gm);
    expect(seen[0].player).toEqual(seen[1].player);
  }

  test("do not depend on a secret table of events", () =>
    expectKept("carouse", { hero: "Ada" }, ["1d20", "1d4"], (table, dice) =>
      saveTable(table, "carousing-events", dice, [[null, null, "", luck("1")]], { secret: true }),
    ));

  test("nor on a secret table that an open one rolls", () =>
    expectKept("carouse", { hero: "Ada" }, ["1", "-1"], async (table, amount) => {
      await saveTable(table, "Omens", "1d1", [[1, 1, "", luck(amount)]], { secret: true });
      await saveTable(table, "carousing-events", "1d20", [[1, 20, "[[Omens]]"]]);
    }));

  test("nor on how many rolls a veiled effect has left", () =>
    expectKept("drink", { hero: "Ada", drink: "whiskey", serving: "flask" }, [1, 3], async (table, uses) => {
      const hero = table.hero("Ada").id;
      await stage(table, { type: "secret-kept", secret: { id: "s", title: "A curse", truth: "", cover: "", at: 0 } });
      const look = { id: `curse-${uses}`, key: "curse", name: "Curse", veil: { secret: "s", name: "Something amiss" } };
      const rest = { since: 0, until: 9000 * uses, modifiers: [{ on: "save", bonus: -5 }], notes: [], tags: [] };
      await stage(table, { type: "effect-began", effect: { hero, uses, ...look, ...rest } });
    }));

  test("nor on what a command has done behind the curtain", async () => {
    const prick = {
      id: "prick",
      title: "",
      help: "",
      examples: [],
      who: "gm",
      input: {},
      run(play) {
        play.drawCurtain();
        play.change(play.party()[0], { hp: 1 });
        const options = ["yes", "no"].map((id) => ({ id, label: id }));
        play.choose({ key: "ready", prompt: "Ready?", options, secret: true });
      },
    };
    const table = await sit({ systems: [...STAGED, { id: "prick", name: "", about: "", commands: [prick] }] });
    await table.run("prick", {}, { paced: true });
    expect((await figuresAt(table, "sleep")).troubled).toBeCloseTo(0.9, 12);
    expect((await figuresAt(table, "sleep", {}, "Ada")).troubled).toBe(0);
  });
});
