import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drinkingRules, drinksOnSale } from "../../src/systems/drinking-common/rules.ts";
import { sit } from "../support/table.ts";

const hero = "Ada";
const HURT = { hp: "1/20" };
const VARIANTS = ["risingDc", "combat", "oneEffect", "liver", "addiction", "rerolls"];
const on = (...names) => Object.fromEntries(names.map((name) => [`drinking.${name}`, "on"]));

describe("one night, all systems", () => {
  test("the long sleep leaves no hangover, however drunk the sleeper lay down", async () => {
    const table = await sit({ heroes: { Ada: HURT } });
    await table.play("set-drunk", { hero, to: "5" });
    await table.play("sleep", {}, [50, 13, 2]);
    await table.play("wait", { duration: "3d" });
    expect(table.hero(hero)).toMatchObject({ hp: 20, conscious: true, effects: [] });
  });

  test("a dungeon infection gives disadvantage on a drinking save, under its cover name", async () => {
    const table = await sit({ heroes: { Ada: HURT } });
    await table.play("sleep", {}, [98, 2, 12]);
    const { lines } = await table.run("drink", { hero, drink: "whiskey" }, { as: hero, dice: [20, 12] });
    expect(table.hero(hero).drinking.level).toBe(1);
    expect(lines[0].detail).toContain("Feverish: Disadvantage on saves");
  });

  test("the Reaper's vision weighs on a dying drinker's death saves, and is not spent on their drinks", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: HURT } });
    await table.play("sleep", {}, [2, 98, 7, 1, 2]);
    await table.play("set-drunk", { hero, to: "6" });
    await table.play("drink", { hero, drink: "firewater" }, [1, 1]);
    await table.play("death-save", { hero }, [20, 9]);
    expect(table.hero(hero).deathSaves).toEqual({ successes: 0, failures: 1 });
    expect(table.hero(hero).effects).toContainEqual(expect.objectContaining({ id: "reaper", uses: 1 }));
  });

  test("luck and boons buy rerolls of drinking saves only where the GM allows it", async () => {
    const table = await sit({ heroes: { Ada: { luck: 1 } } });
    await table.play("grant-boons", { hero });
    await table.play("drink", { hero, drink: "whiskey" }, [12]);
    await table.play("set", { key: "drinking.rerolls", value: "on" });
    await table.play(
      "drink",
      { hero, drink: "whiskey", serving: "flask" },
      [1, 18, 1, 4, 18, 17, 20],
      ["luck", "boon"],
    );
    expect(table.hero(hero)).toMatchObject({ luck: 0, boons: 0, drinking: { level: 3 } });
  });

  test("luck buys a reroll of the 4e save against passing out", async () => {
    const table = await sit({ game: "4e", heroes: { Ada: { luck: 1 } } });
    await table.play("set-drunk", { hero, to: "hammered" });
    await table.play("drink", { hero }, [20, 3, 10], ["luck"]);
    expect(table.hero(hero)).toMatchObject({ luck: 0, conscious: true });
  });

  test("the deep sleep cures a bad liver and an addiction", async () => {
    const table = await sit({ heroes: { Ada: HURT }, settings: on("liver", "addiction") });
    await table.play("set-liver", { hero, severity: "severe", points: 6 }, [4]);
    await table.play("set-addiction", { hero, to: "severe" });
    await table.run("sleep", {}, { dice: [98, 13, 1] });
    await table.run("wait", { duration: "2d" });
    expect(table.hero(hero)).toMatchObject({ hp: 20, drinking: { addiction: "recovering", liver: { points: 0 } } });
    expect(table.effects(hero)).toEqual(["recovering"]);
  });

  test("a month's revel sees an addiction out", async () => {
    const table = await sit({ settings: on("addiction") });
    await table.play("set-addiction", { hero, to: "severe" });
    await table.run("revel", { duration: "1mo" });
    expect(table.hero(hero)).toMatchObject({ hp: 10, drinking: { addiction: "recovering" } });
    expect(table.effects(hero)).not.toContain("withdrawal");
  });

  test("a drunk's wild night leaves one hangover, with the later end", async () => {
    const table = await sit();
    await table.play("set-drunk", { hero, to: "4" });
    await table.play("carouse", {}, [8, 17, 8, 7, 3, 11]);
    expect([table.effects(hero), table.left(hero, "hangover")]).toEqual([["hangover"], 660]);
  });

  test("in 4e a wild night ends hung-over, with no hours rolled", async () => {
    const table = await sit({ game: "4e" });
    await table.play("carouse", {}, [8, 17, 8, 7]);
    expect([table.hero(hero).drinking.stage, table.effects(hero)]).toEqual(["hung-over", ["intoxicated"]]);
  });
});

/** A `Chance` that gives back an entry's answers by key, and fails on anything that the entry was not asked. */
function replaying(answers) {
  const left = [...answers];
  const next = ({ hero, key }) => {
    const index = left.findIndex((answer) => answer.key.startsWith(`${hero}/${key}#`));
    expect(index, key).not.toBe(-1);
    return left.splice(index, 1)[0].value;
  };
  return { roll: next, choose: next };
}

test("the steps that the odds enumerate end where the serving does, under every variant", () => {
  const scene = fc.record({
    game: fc.constantFrom("5e", "4e"),
    variants: fc.subarray(VARIANTS),
    sheet: fc.record({
      con: fc.integer({ min: 6, max: 20 }),
      luck: fc.nat(2),
      poison: fc.constantFrom("none", "resistant"),
    }),
    step: fc.nat(5),
    drink: fc.nat(5),
    seed: fc.nat(),
  });
  return fc.assert(
    fc.asyncProperty(scene, async ({ game, variants, sheet, step, drink: index, seed }) => {
      const settings = game === "5e" ? on(...variants) : {};
      const table = await sit({
        game,
        heroes: { Ada: { hp: "25/25", ...sheet, ...(game === "4e" && { poison: undefined }) } },
        settings,
      });
      const [rules] = drinkingRules.all(table.campaign.world);
      if (settings["drinking.addiction"]) await table.run("set-addiction", { hero, to: "moderate" });
      if (settings["drinking.liver"]) await table.run("set-liver", { hero, severity: "minor" }, { seed });
      await table.run("set-drunk", { hero, to: rules.track[step].id }, { seed });
      await table.run("add-effect", { hero, effect: "Blessed", modifier: "save=4,fortitude=3", uses: 2 });

      const before = table.campaign.world;
      const drink = drinksOnSale(before)[index];
      const serving = game === "4e" ? "jug" : "tankard";
      const drinker = rules.drinker(before, "@1", { drink, serving, drinks: 8 });
      await table.run("drink", { hero, drink: drink.id, serving }, { seed });
      // The odds are for a hero who spends no luck, and drinks on.
      for (let turn = 1; table.view().waiting[0]; turn++) {
        const { options } = table.view().waiting[0];
        await table.answer(options.includes("keep") ? "keep" : options.at(-1), { seed: seed + turn });
      }

      const { store, head } = table.campaign;
      const chance = replaying((await store.records(1, head.records)).at(-1).answers);
      let lost = 0;
      const drain = (amount) => {
        lost += amount;
        return lost < drinker.reserve;
      };
      const steps = [drinker.lift ?? [], Array(8).fill(drinker.sip)].flat(2);
      const state = steps.reduce((before, step) => step(chance, before, drain), drinker.start);
      const { conscious, drinking } = table.hero(hero);
      expect([drinker.place(state), drinker.awake(state)]).toEqual([
        drinking.stage ?? String(drinking.level),
        conscious,
      ]);
    }),
  );
});
