import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { recapOf } from "../../src/requests/index.ts";
import { ownPart } from "../../src/web/pastimes/downtime/own-part.ts";
import { draft } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const HEROES = { Ada: { gold: 100 }, Bo: { gold: 100 } };
const planIn = (table) => (hero, pastime, wishes, as) => table.run("plan", { hero, pastime, with: wishes }, { as });

const plansOf = (table) =>
  Object.fromEntries(
    table.view().panels[0].data.plans.map(({ hero, planned }) => [table.campaign.world.name(hero), planned]),
  );

async function open(duration, options) {
  const table = await sit({ heroes: HEROES, ...options });
  await table.run("downtime", { duration });
  return [table, planIn(table)];
}

describe("downtime", () => {
  test("moves the clock once, and settles each pastime as it ends, in the party's order", async () => {
    const [table, plan] = await open("10d");
    await plan("Ada", "work", "days=10,skill=athletics", "Ada");
    await plan("Bo", "pit-fight");
    await plan("Bo", "research", "topic=wells,books=0");
    await table.run("pass-time", {}, { dice: [10, 20, 10, 20, 10, 20, 1, 5, 15, 12, 5] });
    expect([table.elapsed, table.hero("Ada").gold, table.hero("Bo").gold]).toEqual([14_400, 120, 250]);
    expect(table.view().sitting).toMatchObject({ pastime: "downtime", ended: true });
    await table.undo();
    expect([table.elapsed, table.view().panels[0].data.plans[1].planned.length]).toEqual([0, 2]);
  });

  test("refuses a plan that is too long, another's, a dead hero's or for what is not offered", async () => {
    const [table, plan] = await open("4d");
    await expect(plan("Ada", "pit-fight")).rejects.toThrow("takes 5 days, and Ada has 4 left");
    await expect(plan("Bo", "recuperate", {}, "Ada")).rejects.toMatchObject({ code: "not-allowed" });
    await expect(plan("Ada", "spree", {}, "Ada")).rejects.toThrow("no pastime called");
    await table.run("add-effect", { hero: "Bo", effect: "dying" });
    for (const face of [1, 1]) await table.run("death-save", { hero: "Bo" }, { dice: [face], choices: ["die"] });
    await expect(plan("Bo", "recuperate")).rejects.toThrow("Bo is dead");
  });

  test("boons won in it start to lapse when it ends", async () => {
    const [table, plan] = await open("1mo");
    await plan("Ada", "revel", "duration=1d");
    await table.play("pass-time", {}, [10]);
    expect(table.left("Ada", "boon")).toBe(1440);
  });

  test("those who feast on one day at one tier share it, without whoever cannot pay", async () => {
    const [table, plan] = await open("1d", { heroes: { ...HEROES, Cy: { gold: 1 } } });
    for (const hero of ["Ada", "Bo", "Cy"]) await plan(hero, "feast", "tier=1");
    const { text } = await table.run("pass-time", {}, { dice: [8, 8] });
    expect(text).toContain("So Cy skips");
    expect(["Ada", "Bo", "Cy"].map((name) => table.hero(name).gold)).toEqual([50, 50, 1]);
  });

  test("a jailed hero skips what begins meanwhile, and a removed pastime is skipped", async () => {
    const [table, plan] = await open("10d");
    await table.run("save-pastime", { pastime: draft({ takes: "2 days", steps: [{ xp: 5 }] }) });
    for (const hero of ["Ada", "Ada"]) await plan(hero, "work", "days=5,skill=str");
    await plan("Bo", "test");
    await table.run("remove-pastime", { pastime: "test" });
    await table.run("add-effect", { hero: "Ada", effect: "jailed", for: "3d" });
    const { text } = await table.play("pass-time", {}, [15]);
    expect(text).toMatch(/Ada cannot go \(Jailed\)\. So Ada skips.*removed\. So Bo skips Test/s);
    expect([table.hero("Ada").gold, table.hero("Bo").xp]).toEqual([110, 0]);
  });

  test("a run of skips is told once and takes no tap, and ends when its cause does", async () => {
    const [table] = await open("12d");
    await table.run("plan", { hero: "Ada", pastime: "work", with: "days=2,skill=str", times: 6 });
    await table.run("add-effect", { hero: "Ada", effect: "jailed", for: "7d" });
    const { text } = await table.play("pass-time", { step: true }, [15]);
    expect(text.match(/skips.*/g)).toEqual(["skips Honest work for as long as that lasts."]);
    expect([table.elapsed, table.hero("Ada").gold]).toEqual([14_400, 104]);
  });

  test("a hero's own part accounts for all of their gold and tells of nobody else, and the recap names the lender", async () => {
    const [table, plan] = await open("10d", { settings: { "downtime.upkeep": 6 } });
    await plan("Ada", "work", "days=5,skill=str");
    await plan("Ada", "research", "topic=wells,books=0");
    await plan("Bo", "research", "topic=eels,books=0");
    expect(plansOf(table).Bo[0].asked).toEqual(["Topic: eels"]);
    await table.play("pass-time", {}, [1, 12, 5, 12, 5]);
    const scenes = (await table.campaign.log(table.viewer("Ada"), 99)).slice(-4);
    const own = ownPart(scenes, [table.hero("Ada").id]).flatMap(({ lines }) => lines.map(({ text }) => text));
    expect(own.filter((text) => /\bBo\b/.test(text))).toEqual([]);
    expect(own.join(" ")).toMatch(/pays 50 gp for Research.*5, so no\. Ada pays [\d.]+ gp for bed and board.*Ada owes/);
    const { markdown } = await recapOf(table.campaign, table.viewer("Ada"));
    expect(markdown).toContain(table.hero("Ada").debts[0].to);
  });

  test("two phones that change one plan lose nothing", async () => {
    const [table, plan] = await open("10d");
    await plan("Ada", "recuperate");
    const { step, panels } = table.view("Ada");
    const drop = { command: "unplan", input: { hero: "Ada", item: panels[0].data.plans[0].planned[0].id }, step };
    await plan("Ada", "pit-fight");
    await table.take(drop, { as: "Ada" });
    await expect(table.take(drop)).rejects.toMatchObject({ code: "stale" });
    expect(table.view().panels[0].data.plans[0].planned.map(({ pastime }) => pastime)).toEqual(["pit-fight"]);
  });

  test("waits for a player's real die, which the GM can roll for them, and then goes on by itself", async () => {
    const [table, plan] = await open("10d", { settings: { "downtime.upkeep": 15 } });
    for (const hero of ["Ada", "Bo"]) await plan(hero, "work", "days=5,skill=str");
    await table.run("pass-time", {}, { paced: true, realDice: [table.hero("Ada").id] });
    await expect(table.run("wait", { duration: "1h" })).rejects.toMatchObject({
      message: expect.stringContaining("have the app roll it"),
      question: table.view().waiting[0].id,
    });
    expect(table.view("Bo").panels[0].data).toMatchObject({ firstDay: 1, passed: 5 });
    await expect(plan("Bo", "recuperate", {}, "Bo")).rejects.toThrow("A question is open");
    await expect(table.run("downtime", { duration: "20d" })).rejects.toThrow("A question is open");
    await table.answer("roll");
    expect([table.elapsed, table.hero("Bo").gold, table.hero("Bo").debts.length]).toEqual([14_400, 0, 1]);
  });

  test("a hero who dies after planning skips it all and pays nothing, and the plan can still be cleared", async () => {
    const [table, plan] = await open("10d");
    await plan("Bo", "research", "topic=wells,books=0");
    await plan("Bo", "pit-fight");
    await table.run("add-effect", { hero: "Bo", effect: "dying" });
    for (const face of [1, 1]) await table.run("death-save", { hero: "Bo" }, { dice: [face], choices: ["die"] });
    await table.run("unplan", { hero: "Bo", item: plansOf(table).Bo[1].id });
    const { text } = await table.play("pass-time");
    expect(text).toMatch(/Bo is dead\. So Bo skips/);
    expect([table.elapsed, table.hero("Bo").gold]).toEqual([14_400, 100]);
  });

  test("goes on without a hero who is removed in the middle of it", async () => {
    const [table, plan] = await open("10d");
    await plan("Ada", "work", "days=5,skill=str");
    await plan("Bo", "work", "days=8,skill=str");
    await table.play("pass-time", { step: true }, [10]);
    await table.run("remove", { hero: "Bo" });
    await table.play("pass-time");
    expect([table.elapsed, table.view().panels]).toEqual([14_400, []]);
  });

  test("the same addition from two phones at once counts once, and one that no longer fits is refused", async () => {
    const [table] = await open("10d");
    const { step } = table.view("Ada");
    const add = (pastime) => table.take({ command: "plan", input: { hero: "Ada", pastime }, step }, { as: "Ada" });
    const taps = await Promise.allSettled(["pit-fight", "pit-fight", "recuperate", "mingle"].map(add));
    expect(taps.map(({ reason }) => reason?.code)).toEqual([undefined, "stale", undefined, "bad-input"]);
    expect(plansOf(table).Ada.map(({ pastime }) => pastime)).toEqual(["pit-fight", "recuperate"]);
  });

  test("a thing can be planned several times over, if they all fit", async () => {
    const [table] = await open("12d");
    const plan = (times) => table.run("plan", { hero: "Ada", pastime: "gamble", with: "stake=20", times });
    await expect(plan(3)).rejects.toThrow("3 times, takes 15 days, and Ada has 12 left");
    await plan(2);
    expect(plansOf(table).Ada).toMatchObject(Array(2).fill({ days: 5, asked: [expect.stringMatching(/: 20$/)] }));
  });

  test("the absent are put to work at their best skill, for as long as they are free", async () => {
    const [table, plan] = await open("1y", { heroes: { Ada: {}, Bo: { bonus: "stealth=7" } } });
    await plan("Ada", "recuperate");
    await expect(table.run("plan-for", {}, { as: "Ada" })).rejects.toMatchObject({ code: "not-allowed" });
    await table.run("plan-for");
    const { days } = table.view().panels[0].data;
    expect(plansOf(table).Ada).toHaveLength(1);
    expect(plansOf(table).Bo.map(({ wishes }) => wishes)).toEqual(
      [360, days - 360].filter(Boolean).map((days) => ({ days, skill: "stealth" })),
    );
    await expect(table.run("plan-for")).rejects.toThrow("Everyone has a plan");
    await table.run("plan-for", { heroes: ["Ada"] });
    expect(plansOf(table).Ada.reduce((sum, each) => sum + each.days, 0)).toBe(days);
  });

  test("however many scenes it has, the recap tells it as one chapter", async () => {
    const [table] = await open("1y");
    for (const hero of ["Ada", "Bo"]) await table.run("plan", { hero, pastime: "work", with: "days=2", times: 140 });
    await table.run("pass-time", {}, { seed: 1 });
    const { chapters } = await recapOf(table.campaign, table.viewer());
    expect(chapters.map(({ title }) => title)).toEqual(["360 days of downtime"]);
    expect(chapters[0].passages.filter(({ kind }) => kind === "heading")).toHaveLength(280);
  });

  test("in one go equals a step at a time with a restart between steps", () => {
    const thing = fc.constantFrom(
      ["work", "days=3,skill=str"],
      ["gamble", "stake=30"],
      ["feast", "tier=0"],
      ["pit-fight"],
      ["revel", "duration=2d"],
      ["recuperate"],
    );
    const things = fc.array(thing, { maxLength: 4 });
    return fc.assert(
      fc.asyncProperty(things, things, fc.nat(), async (ada, bo, seed) => {
        const tables = [];
        for (const _ of ["whole", "in steps"]) {
          const [table, plan] = await open("20d", {
            game: "osr",
            heroes: { Ada: { gold: 60, hp: "1/40" }, Bo: { gold: 40 } },
          });
          for (const [hero, planned] of [
            ["Ada", ada],
            ["Bo", bo],
          ])
            for (const each of planned) await plan(hero, ...each);
          tables.push(table);
        }
        let [whole, stepped] = tables;
        const from = whole.campaign.head.records + 1;
        await whole.run("pass-time", {}, { seed });
        for (let [question] = whole.view().waiting; question; [question] = whole.view().waiting)
          await whole.answer(question.options[0], { seed });
        const answers = (await whole.campaign.store.records(from, whole.campaign.head.records)).flatMap(
          (entry) => entry.answers,
        );
        const told = answers.filter(({ key, pinned }) => !pinned && !key.includes("npc-"));
        let options = {
          dice: told.filter(({ dice }) => dice).map(({ value }) => value),
          choices: told.filter(({ dice }) => !dice).map(({ value }) => value),
        };
        while (stepped.view().panels.length > 0) {
          const { leftover } = await stepped.run("pass-time", { step: true }, options);
          options = {
            dice: leftover.filter((each) => typeof each === "number"),
            choices: leftover.filter((each) => typeof each === "string"),
          };
          stepped = await stepped.reopened();
        }
        // Who somebody is takes no typed die, so names alone may differ.
        const gist = (table) => [
          table.elapsed,
          table.state.heroes,
          table.state.effects,
          ["Ada", "Bo"].map((name) => table.hero(name).debts.reduce((sum, { gp }) => sum + gp, 0)),
        ];
        expect([gist(stepped), options]).toEqual([gist(whole), { dice: [], choices: [] }]);
      }),
    );
  });
});
