import { describe, expect, test } from "vitest";
import { drink, hero } from "../support/drinker.ts";
import { sit } from "../support/table.ts";

test("a drinker's status gives their Fortitude and the DC to improve", async () => {
  const table = await sit({ game: "4e" });
  expect(table.hero("Ada").summaries).toEqual([]);
  await table.play("drink", { hero: "Ada", drink: "whiskey" }, [20]);
  expect(table.hero("Ada").summaries).toEqual(["Drinking: Fortitude 13, DC 12 to improve after a short rest"]);
});

const rest = (table, length, dice, choices) => table.play("rest", { length }, dice, choices);
const stage = (table, name = hero) => table.hero(name).drinking.stage;

async function at(to, heroes = {}, settings = {}) {
  const table = await sit({ game: "4e", heroes: { Ada: {}, ...heroes }, settings });
  await table.play("set-drunk", { hero, to });
  return table;
}

describe("a drink", () => {
  test.each([
    [{ drink: "ale" }, 11],
    [{ drink: "wine" }, 10],
    [{ drink: "mead" }, 10],
    [{ drink: "brandy" }, 9],
    [{ drink: "whiskey" }, 8],
    [{ drink: "firewater" }, 6],
    [{ abv: 8 }, 11],
    [{ abv: 60 }, 7],
  ])("%o hits the default Fortitude from %d, at any level", async (order, face) => {
    const table = await sit({ game: "4e", heroes: { Ada: { level: 7 }, Bo: {} } });
    await table.play("drink", { hero, ...order }, [face]);
    await table.play("drink", { hero: "Bo", ...order }, [face - 1]);
    expect([stage(table), stage(table, "Bo")]).toEqual(["tipsy", "sober"]);
  });

  test("a natural 20 hits and a natural 1 misses, and under 4% nothing attacks", async () => {
    const table = await at("sober", { Ada: { fortitude: 60 }, Bo: { fortitude: 1 } });
    await table.play("round", { drink: "ale" }, [20, 1]);
    await table.play("round", { abv: 3 });
    expect([stage(table), stage(table, "Bo")]).toEqual(["tipsy", "sober"]);
  });

  test("takes the hung-over to tipsy, whatever their own attack penalty", async () => {
    const table = await at("hung-over");
    await drink(table, "ale", [11]);
    expect(table.hero(hero).drinking).toMatchObject({ stage: "tipsy", name: "Tipsy", step: 2, steps: 5 });
  });

  test.each([
    ["hung-over", ["−1 to attacks and Perception", expect.stringContaining("after a short rest")]],
    ["tipsy", ["−2 to Perception and Insight"]],
    ["drunk", ["−2 to skill checks (except Endurance)", "−1 to attacks"]],
    ["hammered", ["−2 to skill checks (except Endurance)", "−1 to attacks", "Dazed"]],
    ["falling-down", ["−2 to skill checks (except Endurance)", "−1 to attacks", "Dazed", "Slowed", "Prone"]],
  ])("the stage %s", async (to, applies) => {
    expect((await at(to)).hero(hero).applies).toEqual(applies);
  });

  test("its Hit counts once for the kind, and its Effect for every drink, after the attack", async () => {
    const table = await at("sober");
    await drink(table, "whiskey", [7, 6, 6, 5], { serving: "waterskin" });
    expect(table.hero(hero)).toMatchObject({ fortitude: 10, drinking: { stage: "drunk" } });
    expect((await table.play("check", { hero, what: "attack" }, [10])).result.total).toBe(8);
  });

  test("its Extra needs this drink to bring the stage, outlasts getting worse, and ends on improving", async () => {
    const [wine, ale] = [await at("tipsy"), await at("tipsy")];
    const diplomacy = async (table) => (await table.play("check", { hero, what: "diplomacy" }, [10])).result.total;
    await drink(wine, "wine", [20]);
    await drink(wine, "brandy", [20]);
    await drink(ale, "ale", [20]);
    await drink(ale, "wine", [20]);
    expect([await diplomacy(wine), await diplomacy(ale)]).toEqual([10, 8]);
    expect(wine.hero(hero).applies).toContain("Resist 5 cold");
    await rest(wine, "short", [13]);
    expect([stage(wine), await diplomacy(wine)]).toEqual(["drunk", 8]);
    expect(wine.hero(hero).applies.join()).toMatch(/^(?!.*cold).*Will/);
  });

  test("falling-down takes a save on arrival and on each hit, and a failure lasts until an extended rest", async () => {
    const table = await at("hammered");
    const { text } = await drink(table, "ale", [20, 10, 2, 20, 9], { serving: "barrel" });
    expect(text).toBe("Ada gets 3 drinks into a barrel of ale, and slides under the table.");
    await table.play("wait", { duration: "1d" });
    expect(table.hero(hero).conscious).toBe(false);
    await rest(table, "long");
    expect(table.hero(hero)).toMatchObject({ conscious: true, drinking: { stage: "hung-over" } });
  });

  test("firewater's Extra weighs on that save only if it brought the stage", async () => {
    const [brought, found] = [await at("hammered"), await at("falling-down")];
    for (const table of [brought, found]) await drink(table, "firewater", [20, 11]);
    expect([brought.hero(hero).conscious, found.hero(hero).conscious]).toEqual([false, true]);
  });

  test("a power's bonus lasts for so many drinks, or until a rest", async () => {
    const table = await at("sober");
    await table.play("brace", { hero, bonus: 4, drinks: 2 });
    await drink(table, "ale", [14, 14, 11, 2], { serving: "waterskin" });
    expect([stage(table), table.hero(hero).fortitude]).toEqual(["tipsy", 14]);
    await table.play("brace", { hero, bonus: 4 });
    await rest(table, "short", [2]);
    expect(table.hero(hero).fortitude).toBe(14);
  });

  test("a barrel for a hero who cannot pass out is a few rolls, and every drink still counts", async () => {
    const table = await at("hammered", { Ada: { bonus: "save=9", fortitude: 99 } });
    const { lines } = await drink(table, "mead", [20, 1], { serving: "barrel" });
    expect(lines).toMatchObject([{ text: "Ada has a barrel of mead, and is falling-down drunk." }]);
    expect(table.hero(hero).applies).toContain("−320 to initiative");
  });
});

describe("sobering up", () => {
  test.each([
    [1, 12],
    [5, 15],
    [16, 22],
    [30, 32],
  ])("at level %d a short rest's Endurance check is DC %d, and failing changes nothing", async (level, dc) => {
    const table = await at("drunk", { Ada: { level, endurance: 12 } });
    if (dc > 13) await rest(table, "short", [dc - 13]);
    expect(stage(table)).toBe("drunk");
    await rest(table, "short", [Math.max(1, dc - 12)]);
    expect([stage(table), table.hero(hero).drinking.dc]).toEqual(["tipsy", dc]);
  });

  test("Hit and Effect lines end on improving to hung-over, and the sober make no check", async () => {
    const table = await at("sober");
    await drink(table, "firewater", [20]);
    await rest(table, "short", [12]);
    await rest(table, "short", [13]);
    expect(table.hero(hero)).toMatchObject({
      fortitude: 14,
      applies: ["−1 to attacks and Perception", expect.stringContaining("after a short rest")],
    });
    await rest(table, "short", [12]);
    await rest(table, "short");
    expect([stage(table), table.effects(hero)]).toEqual(["sober", []]);
  });

  test("an extended rest ends the lines of someone who stayed sober, and leaves the hung-over so", async () => {
    const table = await at("hung-over", { Bo: {} });
    await table.play("drink", { hero: "Bo", drink: "whiskey" }, [1]);
    await rest(table, "long");
    expect([stage(table), stage(table, "Bo"), table.effects("Bo")]).toEqual(["hung-over", "sober", []]);
  });

  test("an ally with a better Heal bonus rolls in place of Endurance, with no question", async () => {
    const table = await at("drunk", { Bo: { bonus: "heal=7" }, Cy: { wis: 30 } });
    const { lines } = await rest(table, "short", [5]);
    expect(lines).toContainEqual(
      expect.objectContaining({
        text: "Ada improves to tipsy, thanks to Bo.",
        rolls: [expect.objectContaining({ sum: 5 })],
      }),
    );
  });

  test("or the drinker can be asked", async () => {
    const table = await at("drunk", { Bo: { wis: 14 } }, { "drinking.healer": "ask" });
    await rest(table, "short", [10], ["endurance"]);
    await rest(table, "short", [10], ["bo"]);
    expect(stage(table)).toBe("tipsy");
  });
});

describe("a race", () => {
  const sitDown = () => sit({ game: "4e", heroes: { Ada: {}, Bo: {} } });

  test("goes to the first to empty the mugs; three failures are out", async () => {
    const table = await sitDown();
    const dice = [12, 1, 11, 12, 20, 11, 12, 1, 11, 11, 12, 1];
    const { result, text } = await table.play("race", { heroes: ["Ada", "Bo"], drink: "ale" }, dice);
    expect([result, stage(table), table.view().panels]).toEqual([{ winner: "Ada", rounds: 5 }, "tipsy", []]);
    expect(text).toContain("Bo splutters a third time, and is out.");
  });

  test("is not won by passing out on the last mug", async () => {
    const table = await at("hammered");
    const { result } = await table.play("race", { drink: "ale" }, [12, 1, 12, 1, 12, 1, 12, 20, 9]);
    expect(result).toEqual({ winner: null, rounds: 4 });
  });

  test("gets harder as a drink's Effect wears down Endurance", async () => {
    const { text } = await (await at("sober")).play("race", { drink: "brandy" }, [12, 1, 12, 12, 12]);
    expect(text).toContain("nobody wins");
  });

  test("shows its tallies between rounds, and goes on when a rival concedes", async () => {
    const table = await sitDown();
    await table.run("race", { complexity: 5 }, { paced: true });
    await table.run("race-round", {}, { paced: true, dice: [12, 20, 2] });
    await table.run("concede", { hero: "Bo" }, { paced: true, as: "Bo" });
    expect(table.view().panels[0].data).toMatchObject({
      goal: 12,
      contestants: [
        { heroName: "Ada", mugs: 1, failures: 0, name: "Tipsy", state: "in" },
        { heroName: "Bo", mugs: 0, failures: 1, state: "out" },
      ],
    });
    expect((await table.run("concede", { hero }, { paced: true })).result).toEqual({ winner: null, rounds: 1 });
  });
});

describe("bar fight advice", () => {
  test.each([
    [["sober", "sober", "tipsy"], { stage: "hung-over", swap: false, levels: 0 }],
    [["hammered", "hammered", "sober"], { stage: "drunk", swap: true, levels: 0 }],
    [["hammered", "drunk", "tipsy"], { stage: "drunk", swap: false, levels: 1 }],
    [["falling-down", "falling-down", "falling-down"], { stage: "falling-down", swap: true, levels: 2 }],
  ])("for a party that is %j", async (stages, advice) => {
    const table = await at("sober", { Bo: {}, Cy: {} });
    for (const [index, hero] of ["Ada", "Bo", "Cy"].entries())
      await table.play("set-drunk", { hero, to: stages[index] });
    expect((await table.play("brawl")).result).toMatchObject(advice);
  });
});

test("each game refuses the other's commands, with the reason", async () => {
  for (const command of ["race", "brawl", "brace"])
    await expect((await sit()).run(command)).rejects.toThrow("a campaign whose game is 4e");
  await expect((await at("drunk")).run("dash", { hero })).rejects.toThrow("5e, 5e-2024, osr or shadowdark");
});
