// The builder's work on a document, apart from any page.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { askOdds } from "../../src/campaign/index.ts";
import { GM, VERBS } from "../../src/kernel/index.ts";
import { respond } from "../../src/requests/index.ts";
import { parseFormula, pastimeProblems } from "../../src/rules/index.ts";
import { formulaMenu } from "../../src/web/gm/builder/blanks/values.ts";
import * as text from "../../src/web/gm/builder/formula-text.ts";
import { followTable, followValue, idFrom, nameFrom } from "../../src/web/gm/builder/names.ts";
import { withPasted } from "../../src/web/gm/builder/pasting.ts";
import { itemOf, valueAt, withValueAt } from "../../src/web/gm/builder/paths.ts";
import { SHAPES } from "../../src/web/gm/builder/shapes.ts";
import { GROUPS, KINDS } from "../../src/web/gm/builder/steps/kinds.ts";
import { draft } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const { formula } = fc.letrec((tie) => ({
  formula: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("2", "1d6", "@level", '@townSize = "a>(b"', "10%"),
    fc
      .tuple(tie("formula"), fc.constantFrom("+", "-", "*", "/", ">=", "<", "=", "!=", "and", "or"), tie("formula"))
      .map((parts) => parts.join(" ")),
    tie("formula").map((inner) => `(${inner})`),
    tie("formula").map((inner) => `-${inner}`),
    tie("formula").map((inner) => `max(${inner}, 1)`),
  ),
}));

describe("a formula in a sentence", () => {
  test("means the same once it has been cut into blanks and joined again", () => {
    fc.assert(
      fc.property(formula, (written) => {
        const { loss, amount } = text.splitLoss(written);
        expect(parseFormula(text.joinLoss(loss, amount))).toEqual(parseFormula(written));
        expect(parseFormula(text.joinComparison(text.splitComparison(written)))).toEqual(parseFormula(written));
      }),
      { numRuns: 500 },
    );
  });

  test("is lost whole, whatever is in it", () => {
    expect(text.joinLoss(true, "1d6 + 2")).toBe("-(1d6 + 2)");
    expect(text.joinLoss(true, "2d6 * 25")).toBe("-2d6 * 25");
    expect(text.joinLoss(true, "-50")).toBe("-50");
    expect(text.splitLoss("-5 + @level")).toEqual({ loss: false, amount: "-5 + @level" });
    expect(text.splitLoss("-(1d6 + 2) * (3 + 4)")).toEqual({ loss: true, amount: "(1d6 + 2) * (3 + 4)" });
  });

  test("is not read as a comparison where that would say something else", () => {
    expect(text.splitComparison("not @total > 3").sign).toBe("");
    expect(text.splitComparison("if(@a > 1, 2, 3) <= 2")).toEqual({ left: "if(@a > 1, 2, 3)", sign: "<=", right: "2" });
    expect(text.joinComparison({ left: "@hp > 3", sign: "<=", right: "1" })).toBe("@hp > 3");
  });

  test.each([
    ["10", "@cha"],
    ["2d6", "2d6 + @cha"],
    ["50 *", "50 * @cha"],
    ["1d", "1d@cha"],
    ["@gold", "@gold + @cha"],
    ["@max", "@max + @cha"],
  ])("takes a value that is picked after %s", (before, after) => {
    expect(text.withPicked(before, before.length, "@cha")).toBe(after);
  });

  test("keeps its unit apart from a value that is named like one", () => {
    expect(text.splitSpan("@days days")).toEqual({ amount: "@days", unit: "days" });
    expect(text.splitSpan("@days")).toEqual({ amount: "@days", unit: "days" });
    expect(text.splitSpan("@restDays")).toEqual({ amount: "@restDays", unit: "days" });
    expect(text.splitSpan("1d4weeks")).toEqual({ amount: "1d4", unit: "weeks" });
  });
});

describe("names", () => {
  test("are made from any words, and are never one that is taken", async () => {
    expect([nameFrom("Entry fee"), nameFrom("Gold"), nameFrom("@stake", ["stake"])]).toEqual([
      "entryFee",
      "gold2",
      "stake2",
    ]);
    const { world } = (await sit()).campaign;
    fc.assert(
      fc.property(fc.string({ unit: "grapheme", maxLength: 70 }), (words) => {
        const pastime = draft({ id: idFrom(words, ["pastime"]), steps: [{ set: nameFrom(words), to: 1 }] });
        expect(pastimeProblems(pastime, world)).toEqual([]);
      }),
    );
  });

  test("are followed by their uses, unless another step still sets the old one", () => {
    const uses = [{ gold: "@bet + @better" }, { say: "{@bet} gp" }];
    expect(followValue({ steps: uses }, "bet", "stake").steps).toEqual([
      { gold: "@stake + @better" },
      { say: "{@stake} gp" },
    ]);
    const still = { steps: [{ set: "bet", to: 1 }, ...uses] };
    expect(followValue(still, "bet", "stake")).toBe(still);
    expect(followTable({ steps: [{ table: "sky" }, { say: "Sky, [[Sky]]" }] }, "Sky", "Air").steps).toEqual([
      { table: "Air" },
      { say: "Sky, [[Air]]" },
    ]);
  });
});

describe("a pasted table", () => {
  const table = (name, words) => ({ name, dice: "1d2", rows: [{ range: "1-2", text: words }] });
  const before = draft({ steps: [{ table: "Sky" }], tables: [table("Sky", "Sun")] });

  test("takes over the steps of the one that it is pasted over", () => {
    expect(withPasted(before, [table("Air", "Fog")], { over: "Sky" })).toMatchObject({
      steps: [{ table: "Air" }],
      tables: [table("Air", "Fog")],
    });
  });

  test("never takes the place of another unasked, and keeps its links", () => {
    expect(withPasted(before, [table("Day", "[[Sky]]"), table("Sky", "Fog")], {})).toMatchObject({
      steps: [{ table: "Sky" }],
      tables: [table("Sky", "Sun"), table("Day", "[[Sky 2]]"), table("Sky 2", "Fog")],
    });
  });
});

test("an edit leaves the document before it as it was, and a mistake belongs to the innermost item", () => {
  const before = { steps: [{ say: ["a", "b"] }, { xp: 1 }] };
  expect(withValueAt(before, ["steps", 0], undefined)).toEqual({ steps: [{ xp: 1 }] });
  expect(withValueAt(before, ["cost", "each"], 5).cost).toEqual({ each: 5 });
  expect(before).toEqual({ steps: [{ say: ["a", "b"] }, { xp: 1 }] });
  expect(itemOf(["steps", 0, "fail", 2, "say", 1])).toEqual(["steps", 0, "fail", 2]);
  expect(itemOf(["cost", "each"])).toEqual(["cost"]);
});

describe("what the builder starts with", () => {
  test.each(["5e", "4e", "osr", "shadowdark"])("in %s, each shape has odds and a sample", async (game) => {
    const table = await sit({ game });
    const before = table.state;
    for (const { pastime } of SHAPES) {
      const odds = await askOdds(table.campaign, GM, "play", { pastime: "new", draft: pastime, heroes: ["Ada"] });
      const chances = Object.values(odds.figures.outcomes);
      if (chances.length > 0) expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 9);
      const { result } = await table.run("try-pastime", { pastime, hero: "Ada" });
      expect(result.lines.length > 0).toBe(pastime.steps.length > 0);
    }
    expect(table.state).toBe(before);
  });

  test("a hero who cannot pay still gets a draft's odds, with its outcomes in the order written", async () => {
    const { campaign } = await sit({ heroes: { Ada: { gold: 3 } } });
    const { pastime } = SHAPES.find(({ title }) => title === "A wager");
    const input = { pastime: "new", draft: { ...pastime, cost: { each: "@stake + 1" } }, heroes: ["Ada"] };
    const { figures } = await askOdds(campaign, GM, "play", input);
    expect(figures).toMatchObject({ meanGold: expect.closeTo(-1, 9), meanOwed: 0 });
    expect(Object.keys(figures.outcomes)).toEqual(["lost", "even", "won"]);
  });

  test("a default that its own bounds have left behind is a mistake", async () => {
    const { world } = (await sit()).campaign;
    const problems = (min) =>
      pastimeProblems(draft({ asks: [{ name: "bet", kind: "number", min, max: "@gold", default: 10 }] }), world);
    expect(problems(100)).toMatchObject([{ path: ["asks", 0, "default"] }]);
    expect([...problems(10), ...problems("@level")]).toEqual([]);
  });

  test("every kind of step is offered, and a new one lacks nothing but its words", async () => {
    const { world } = (await sit()).campaign;
    expect(Object.values(GROUPS).flat().sort()).toEqual([...VERBS].sort());
    const pastime = draft({ steps: Object.values(KINDS).map(({ fresh }) => fresh(draft({}))) });
    for (const { path } of pastimeProblems(pastime, world)) expect(valueAt(pastime, path)).toBe("");
    let count = 0;
    const filled = JSON.parse(JSON.stringify(pastime), (key, value) =>
      value !== "" ? value : key === "table" ? world.tables()[0].name : `${key} ${++count}`,
    );
    expect(pastimeProblems(filled, world)).toEqual([]);
  });

  test.each(["5e", "4e", "osr", "shadowdark"])("in %s, whatever a list offers can be used", async (game) => {
    const { campaign } = await sit({ game });
    const { rolls, effects, tables } = await respond(campaign, GM, "step-terms", {});
    const offeredAt = (at) =>
      formulaMenu({ now: () => draft({}), at }, true, () => {})
        .flatMap(([, choices]) => choices)
        .map(({ help }, index) => ({ set: `value${index}`, to: help }));
    const steps = [
      ...rolls.map(({ id }) => ({ check: id })),
      ...effects.map((effect) => ({ effect })),
      ...tables.map((table) => ({ table })),
      ...offeredAt(["steps", 0]),
    ];
    expect(await respond(campaign, GM, "check-pastime", { pastime: draft({ steps }) })).toEqual([]);
    expect(offeredAt(["tables", 0, "rows", 0, "steps", 0]).map(({ to }) => to)).toContain("@roll1");
    await expect(respond(campaign, { role: "screen" }, "step-terms", {})).rejects.toThrow(/Only the GM/);
  });
});
