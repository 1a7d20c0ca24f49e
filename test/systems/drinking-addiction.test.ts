import { describe, expect, test } from "vitest";
import { drink, drinking, hero, put, seat, wait } from "../support/drinker.ts";
import { sit } from "../support/table.ts";

const DAY = 1440;

describe("addiction", () => {
  /** An addict in withdrawal, with so high a tolerance that a few ales need no save. */
  async function addict(to, sheet) {
    const table = await seat("addiction", { con: 30, conSave: 0, ...sheet });
    await table.play("set-addiction", { hero, to }, to === "recovering" ? [3] : []);
    return table;
  }

  test("an addiction that deepens during withdrawal adds its layer at once", async () => {
    const table = await addict("casual");
    await wait(table, "1410m");
    await drink(table, "ale", [7, 10]);
    expect(table.hero(hero).applies).toEqual(["Disadvantage on ability checks, attacks and saves"]);
    await wait(table, "30m", [8]);
    expect(table.hero(hero).hp).toBe(88);
  });

  test("a d8 follows each serving; a failed save is a step, and a day's grace", async () => {
    const table = await addict("none");
    await drink(table, "ale", [6], { serving: "flask" });
    await drink(table, "wine", [7, 10]);
    await drink(table, "wine", [8, 9]);
    expect([drinking(table).addiction, table.effects(hero)]).toEqual(["casual", ["addicted"]]);
    await wait(table, "1439m");
    await drink(table, "ale", []);
    await wait(table, "1m");
    await drink(table, "ale", [6]);
  });

  test.each([
    ["casual", 7, [10], [11], "moderate"],
    ["moderate", 6, [20, 13], [20, 14], "severe"],
    ["severe", 5, [20, 18, 2], [20, 19], "severe"],
  ])("a %s addict saves from a d8 of %d, at a DC that withdrawal raises", async (depth, face, fails, passes, next) => {
    const table = await addict(depth);
    await drink(table, "ale", [face - 1]);
    await drink(table, "ale", [face, ...passes]);
    expect(drinking(table).addiction).toBe(depth);
    await drink(table, "ale", [face, ...fails]);
    expect(table.hero(hero)).toMatchObject({
      drinking: { addiction: next },
      values: { int: depth === "severe" ? 8 : 10 },
    });
  });

  test("the GM can name the DC", async () => {
    const table = await addict("none");
    await table.play("set", { key: "drinking.addictionDc", value: "18" });
    await drink(table, "ale", [8, 17]);
    expect(drinking(table).addiction).toBe("casual");
  });

  test("overkill to Int 1 is a coma", async () => {
    const table = await addict("severe", { int: 3 });
    await drink(table, "ale", [8, 1, 1, 2]);
    expect([table.hero(hero).conscious, table.left(hero, "coma")]).toEqual([false, null]);
  });

  test("overkill tells only the Intelligence that there was to lose", async () => {
    const table = await addict("severe", { int: 2 });
    expect((await drink(table, "ale", [8, 1, 1, 2])).text).toContain("takes 1 Intelligence");
  });

  test("withdrawal's layers lift at levels 4, 5 and 6, and are back when the bout ends", async () => {
    const table = await addict("severe");
    const layers = () =>
      [/on [^;]*ability checks/, /attacks/, /Cannot concentrate/].map((layer) =>
        layer.test(table.hero(hero).applies.join(";")),
      );
    const seen = [];
    for (const level of [3, 4, 5, 6]) {
      await put(table, level);
      seen.push(layers().filter(Boolean).length);
    }
    expect(seen).toEqual([3, 2, 1, 0]);
    await wait(table, "359m");
    expect(table.effects(hero)).not.toContain("withdrawal");
    await wait(table, "1m");
    expect(layers()).toEqual([true, true, true]);
  });

  test("moderate withdrawal's disadvantage lifts in the middle of a serving", async () => {
    const table = await addict("moderate", { con: 10 });
    await put(table, 4);
    await drink(table, "whiskey", [20, 12, 18, 1], { serving: "vial" });
    expect(drinking(table).level).toBe(5);
  });

  test.each([
    ["casual", [12, 7], 2],
    ["moderate", [12, 3], 4],
    ["severe", [11, 1], 6],
  ])("each day of %s withdrawal does a share of a hit die, at least 1", async (depth, dice, damage) => {
    const table = await addict(depth, { hitDie: 12 });
    await wait(table, "2d", dice);
    expect(table.hero(hero).hp).toBe(90 - damage);
  });

  test.each([
    ["moderate", 7],
    ["severe", 2],
  ])("a %s addict has the drawbacks of levels 1 to 4 after %d dry days, until a drink", async (depth, days) => {
    const table = await addict(depth);
    await table.run("wait", { duration: `${days * DAY - 1}m` });
    expect(table.hero(hero).abilities.int).toBe(10);
    await table.run("wait", { duration: "1m" });
    expect(table.hero(hero)).toMatchObject({ abilities: { int: 7 }, drinking: { level: 0 } });
    expect(table.hero(hero).applies.join()).not.toMatch(/Advantage|\+1/);
    await table.play("dash", { hero }, [15, 15]);
    await drink(table, "ale", [1]);
    expect(table.hero(hero).abilities.int).toBe(10);
  });

  test.each([
    ["casual", 7],
    ["moderate", 14],
    ["severe", 30],
  ])("a %s addict is recovering %d days after the last drink, and never below 1 HP", async (depth, days) => {
    const table = await addict(depth, { hp: "3/3" });
    await table.run("wait", { duration: "3d" });
    await drink(table, "ale", [1]);
    await table.run("wait", { duration: `${days * DAY - 1}m` });
    expect(drinking(table).addiction).toBe(depth);
    await wait(table, "1m", [4]);
    expect(table.hero(hero)).toMatchObject({ hp: 1, drinking: { addiction: "recovering" } });
    expect([table.effects(hero), table.left(hero, "recovering")]).toEqual([["recovering"], 120 * DAY]);
  });

  test("lesser restoration cures only a casual addict, and greater any", async () => {
    const [casual, moderate] = [await addict("casual"), await addict("moderate")];
    await casual.play("restoration", { hero, spell: "lesser" }, [3]);
    await moderate.play("restoration", { hero, spell: "lesser" });
    expect([drinking(casual).addiction, drinking(moderate).addiction]).toEqual(["recovering", "moderate"]);
    await moderate.play("restoration", { hero, spell: "greater" }, [3]);
    expect(moderate.view().timeline.map(({ text }) => text)).toEqual(["Recovering addict ends"]);
  });

  test.each([
    ["casual", 11, []],
    ["moderate", 12, [20]],
    ["severe", 15, [20]],
    ["recovering", 12, []],
  ])("temptation for a %s addict is DC %d", async (depth, dc, second) => {
    const table = await addict(depth);
    expect((await table.play("tempt", { hero }, [dc, ...second])).result.passed).toBe(true);
    expect((await table.play("tempt", { hero }, [dc - 1, ...second])).result.passed).toBe(false);
  });

  test("stress gives disadvantage; a craving is saved against after each long rest, or passes with no drink at hand", async () => {
    const table = await addict("recovering");
    await table.play("tempt", { hero, stress: true }, [20, 11]);
    await table.play("rest", { length: "long" }, [11]);
    await table.play("rest", { length: "long" }, [12]);
    await table.play("rest", { length: "long" });
    await table.play("tempt", { hero }, [1]);
    expect(table.effects(hero)).toContain("craving");
    await table.play("tempt", { hero, dry: true });
    expect(table.effects(hero)).toEqual(["recovering"]);
  });

  test("the GM can tempt a former addict, but not someone who never was", async () => {
    const table = await addict("recovering");
    await wait(table, "3mo");
    expect(drinking(table).addiction).toBe("none");
    expect((await table.play("tempt", { hero }, [12])).result.passed).toBe(true);
    await expect((await addict("none")).run("tempt", { hero })).rejects.toThrow("never been addicted");
  });

  test("a recovering addict can relapse", async () => {
    const table = await addict("recovering");
    await drink(table, "ale", [7, 1]);
    expect([drinking(table).addiction, table.effects(hero)]).toEqual(["casual", ["addicted"]]);
  });

  test("a century for a party of addicts with bad livers ends clean, in a page or two", async () => {
    const names = ["Ada", "Bo", "Cy", "Di"];
    const table = await sit({
      heroes: Object.fromEntries(names.map((name) => [name, {}])),
      settings: { "drinking.addiction": "on", "drinking.liver": "on" },
    });
    for (const hero of names) {
      await table.run("set-addiction", { hero, to: "severe" });
      await table.run("set-liver", { hero, severity: "severe", points: 6 });
    }
    const { lines } = await table.run("wait", { duration: "100y" });
    expect(lines.length).toBeLessThan(15 * names.length);
    expect([table.state.effects, table.state.timers]).toEqual([[], []]);
  });
});
