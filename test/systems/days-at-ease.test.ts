import { describe, expect, test } from "vitest";
import { DAY, defineSystem, rested } from "../../src/system.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { sit } from "../support/table.ts";

const hero = "Ada";

describe("days at ease", () => {
  test("heal every night, those left at home too, and tell it in one line", async () => {
    const table = await sit({ game: "osr", heroes: { Ada: { hp: "1/30" }, Bo: { hp: "1/9" } } });
    const { lines } = await table.play("revel", { duration: "1w", heroes: [hero] }, [99]);
    expect(lines.slice(-2).map(({ text }) => text)).toEqual([
      "7 nights' rest: Ada regains 14 HP (15 of 30) and Bo regains 8 HP (9 of 9).",
      "It is Day 8, 18:00.",
    ]);
  });

  test("return hit dice night by night", async () => {
    const table = await sit({ heroes: { Ada: { level: 5, hitDiceSpent: 5 } } });
    await table.play("revel", { duration: "2d 12h" }, [99]);
    expect([table.hero(hero).hitDiceSpent, table.elapsed]).toEqual([1, 2.5 * DAY]);
  });

  test("roll the app's dice, whatever is typed or whoever rolls their own", async () => {
    const table = await sit({ game: "osr", heroes: { Ada: { hp: "1/99" } }, settings: { "sleep.healing": "hit-die" } });
    const { leftover, asked } = await table.run("revel", { duration: "1w" }, { dice: [99, 8], askDice: true });
    expect([leftover, asked]).toEqual([[8], []]);
    expect(table.hero(hero).hp).toBeGreaterThanOrEqual(8);
  });

  test("keep a bad liver's saves under that line, and the timers' lines in order", async () => {
    const table = await sit({ settings: { "drinking.liver": "on" } });
    await table.run("set-liver", { hero, severity: "severe", points: 3 }, { seed: 1 });
    await table.run("add-effect", { hero, effect: "Blessed", for: "200d" });
    const { lines, text } = await table.run("revel", { duration: "1y" }, { seed: 1 });
    expect(text).not.toContain("wakes");
    expect(lines.at(-2).detail.join()).toMatch(/wakes yellow and queasy.*×\d+/);
    expect(lines.map(({ at }) => at)).toEqual(lines.map(({ at }) => at).sort((a, b) => a - b));
    expect(lines.find((line) => line.text.includes("Blessed")).at).toBe(18 * 60 + 200 * DAY);
    expect(table.effects(hero).filter((id) => id !== "boon")).toEqual([]);
  });

  test("heal what a timer does after a run of idle nights", async () => {
    const trap = { id: "trap", name: "Trap", ended: (play, { hero }) => play.change(hero, { hp: 1 }) };
    const traps = defineSystem({ id: "traps", name: "", about: "", commands: [], effects: [trap] });
    for (const [lasts, hp] of [
      ["24d 1m", 13],
      ["24d", 15],
      ["29d 23h", 3],
    ]) {
      const table = await sit({ game: "osr", systems: [...SYSTEMS, traps], heroes: { Ada: { hp: "30/30" } } });
      await table.run("add-effect", { hero, effect: "trap", for: lasts });
      await table.play("revel", { duration: "1mo" }, [99]);
      expect(table.hero(hero).hp).toBe(hp);
    }
  });

  test("play only the nights that can matter, even in a century", async () => {
    let nights = 0;
    const counter = defineSystem({
      id: "counter",
      name: "",
      about: "",
      commands: [],
      hooks: [rested.on(() => nights++)],
    });
    const table = await sit({ game: "osr", systems: [...SYSTEMS, counter], heroes: { Ada: { hp: "1/21" } } });
    const { text } = await table.play("revel", { duration: "100y" }, [99]);
    expect([nights, table.elapsed]).toEqual([11, 36_000 * DAY]);
    expect(text).toContain("36,000 nights' rest: Ada regains 20 HP");
  });
});
