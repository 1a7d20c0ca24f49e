import { describe, expect, test } from "vitest";
import { STAGED, stage } from "../support/odds.ts";
import { settle } from "../support/random-play.ts";
import { sit } from "../support/table.ts";

const paced = { paced: true };
const goes = (table, name) => Object.values(table.hero(name).outings).map(({ goes }) => goes);

describe("a hireling", () => {
  const heroes = { Ada: {}, Tom: { tag: "hireling" } };

  test("stays home from a round and a revel unless named, and does camp", async () => {
    const table = await sit({ heroes });
    expect(goes(table, "Ada")).toEqual(["unasked", "unasked", "unasked"]);
    expect(goes(table, "Tom")).toEqual(["if-named", "if-named", "unasked"]);
    expect((await table.run("round", {})).text).not.toContain("Tom");
    expect((await table.run("round", { heroes: ["Tom"] })).text).toContain("Tom has an ale");
    await table.play("revel", { duration: "1d" }, [10]);
    expect([table.hero("Ada").boons, table.hero("Tom").boons]).toEqual([1, 0]);
    expect((await table.run("carouse", {}, paced)).text).not.toContain("Tom");
  });

  test("who is all that is left has to be named", async () => {
    const table = await sit({ heroes: { Tom: heroes.Tom } });
    await expect(table.run("round", {})).rejects.toThrow("stay home unless named");
  });
});

describe("a hero in jail", () => {
  const OUTINGS = [
    ["carouse", {}],
    ["revel", { duration: "1d" }],
    ["round", {}],
    ["sleep", {}],
  ];

  test.each(OUTINGS)("does not go to %s, even by an effect saved before it had tags", async (command, input) => {
    const table = await sit({ systems: STAGED, heroes: { Ada: {}, Bo: {} } });
    const bare = { since: 0, until: null, modifiers: [], notes: [], tags: [] };
    await stage(table, {
      type: "effect-began",
      effect: { hero: "@1", id: "jailed", key: "jailed", name: "Jailed", ...bare },
    });
    expect(goes(table, "Ada")).toEqual(["never", "never", "never"]);
    await expect(table.run(command, { ...input, heroes: ["Ada"] })).rejects.toThrow("Ada cannot go (Jailed)");
    expect((await table.run(command, input, paced)).text).not.toContain("Ada");
  });
});

describe("a hero in the deep sleep", () => {
  test.each([
    ["rest", { length: "short" }],
    ["rest", { length: "long" }],
    ["revel", { duration: "2d" }],
    ["carouse", {}],
  ])("rolls and heals nothing in %s %o, and wakes whole", async (command, input) => {
    const table = await sit({ game: "4e", heroes: { Ada: { hp: "1/9" }, Bo: {} } });
    await table.run("set-drunk", { hero: "Ada", to: "drunk" });
    await table.run("add-effect", { hero: "Ada", effect: "deep-sleep", for: "5d" });
    const { text } = await table.run(command, input, { seed: 1, choices: command === "carouse" ? ["stop"] : [] });
    await settle(table, 1);
    expect(text).not.toContain("Ada");
    expect(table.hero("Ada")).toMatchObject({ hp: 1, drinking: { stage: "drunk" } });
    await table.run("wait", { duration: "5d" });
    expect(table.hero("Ada")).toMatchObject({ hp: 9, effects: [] });
  });
});

describe("a round", () => {
  test("goes on without someone named who has passed out, unless that is everyone", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    await table.run("add-effect", { hero: "Bo", effect: "unconscious", for: "1h" });
    expect(goes(table, "Bo")).toEqual(["never", "unasked", "unasked"]);
    const { text } = await table.play("round", { heroes: ["Ada", "Bo"] });
    expect(text).toBe("Bo is not conscious, and misses this one.\nAda has an ale, and is still sober.");
    await expect(table.run("round", { heroes: ["Bo"] })).rejects.toThrow("Bo is not conscious");
  });

  test("is poured for onlookers, and not for those still in a contest", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {}, Cy: {} } });
    await table.run("contest", { heroes: ["Ada", "Bo"] }, paced);
    expect(table.view().characters.map(({ mayDrink }) => mayDrink)).toEqual([false, false, true]);
    const whiskey = table.run("drink", { hero: "Ada", drink: "whiskey" }, { as: "Ada" });
    await expect(whiskey).rejects.toThrow("Ada is in the middle of a contest");
    expect((await table.run("round", {})).text).toBe("Cy has an ale, and is still sober.");
  });
});
