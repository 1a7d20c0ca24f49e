import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import {
  boost,
  boundsOf,
  formatDice,
  parseDice,
  pool,
  Refusal,
  readTyped,
  rollDice,
  seededRandom,
  weighDice,
} from "../../src/dice/index.ts";

// Every other test has seeded dice in their place.
const { fairRandom } = await vi.importActual("../../src/dice/random.ts");

const faces =
  (...script) =>
  () =>
    script.shift();

function weighed(text) {
  const work = weighDice(parseDice(text));
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

describe("dice notation", () => {
  test.each([
    ["d20", "1d20", 1, 20],
    ["2D6 + 1", "2d6+1", 3, 13],
    ["d%", "1d100", 1, 100],
    ["4d6kh3", "4d6kh3", 3, 18],
    ["2d20kl1", "2d20kl1", 1, 20],
    ["2d20k", "2d20kh1", 1, 20],
    ["1d4×10", "1d4*10", 10, 40],
    ["(1d6+2)*3-1d4", "(1d6+2)*3-1d4", 5, 23],
    ["10-(1d4-1)", "10-(1d4-1)", 7, 10],
    ["−1d6", "0-1d6", -6, -1],
    ["4df + 2", "4dF+2", -2, 6],
    ["dF", "1dF", -1, 1],
    ["5dFkh4", "5dFkh4", -4, 4],
    ["1000d10000", "1000d10000", 1000, 10_000_000],
  ])("%s is %s, from %i to %i", (text, spelling, min, max) => {
    expect(formatDice(parseDice(text))).toBe(spelling);
    expect(boundsOf(parseDice(text))).toEqual({ min, max });
  });

  test.each([
    ["", "not dice"],
    ["2d", "not dice"],
    ["1d6+", "not dice"],
    ["(1d6", "not dice"],
    ["1d6 2", "not dice"],
    ["0d6", "no dice"],
    ["1d0", "1 to 10,000 sides"],
    ["1d10001", "1 to 10,000 sides"],
    ["600d6+401d6", "over 1,000 dice"],
    ["2d6kh3", "keep from 1 to 2"],
    ["d9999*d9999*d9999*d9999", "over a trillion"],
    ["(".repeat(5000), "200 characters"],
  ])("%s is refused", (text, reason) => expect(() => parseDice(text)).toThrow(reason));

  test("keeping takes the best or the worst faces, and products come before sums", () => {
    expect(rollDice("4d6kh3", faces(2, 6, 1, 5))).toEqual({ total: 13, throws: [{ sum: 13, faces: [6, 5, 2, 1] }] });
    expect(rollDice("2d20kl1+1d4*10", faces(17, 4, 3)).total).toBe(34);
  });

  test("any text is refused or else read, rolled within its bounds, and spelt so that it reads back", () => {
    const piece = fc.constantFrom(
      ..."d D 1 2 6 20 0 00 % F dF k kh kl + - * × ( ) 999 1d6 2d4".split(" "),
      " ",
      "\u0000",
      "é",
    );
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 9 }), fc.nat(), (pieces, seed) => {
        let dice = null;
        try {
          dice = parseDice(pieces.join(""));
        } catch (error) {
          return error instanceof Refusal;
        }
        const { total } = rollDice(pieces.join(""), seededRandom(seed));
        expect(total).toBe(rollDice(formatDice(dice), seededRandom(seed)).total);
        return total >= boundsOf(dice).min && total <= boundsOf(dice).max;
      }),
      { numRuns: 125 * fc.readConfigureGlobal().numRuns },
    );
  });
});

describe("sources of rolls", () => {
  const spread = (roll) => {
    const counts = Array(6).fill(0);
    for (let index = 0; index < 12_000; index++) counts[roll(index) - 1]++;
    return Math.max(...counts.map((count) => Math.abs(count - 2000)));
  };

  test("fair dice show every face about as often", () => expect(spread(() => fairRandom(6))).toBeLessThan(300));
  test("so do the first rolls of neighbouring seeds", () =>
    expect(spread((seed) => seededRandom(seed)(6))).toBeLessThan(200));

  test("a typed die must be a sum that the dice can show, and 00 is 100", () => {
    expect(readTyped("00", pool(1, 100), "")).toBe(100);
    expect(readTyped(" 07", pool(2, 6), "")).toBe(7);
    for (const typed of ["1", "13", "00", "7.5", "-3", "", "seven"])
      expect(() => readTyped(typed, pool(2, 6), "")).toThrow("from 2 to 12");
  });
});

describe("Fate dice", () => {
  test("each shows a minus, a blank or a plus", () => {
    expect(rollDice("4dF+2", faces(1, 2, 3, 1))).toEqual({ total: 1, throws: [{ sum: -1, faces: [-1, 0, 1, -1] }] });
    expect(rollDice("3dFkl2", faces(3, 1, 2)).total).toBe(-1);
  });

  test("four of them fall in 81 ways, 19 of which are level", () => {
    const { totals, chances } = weighed("4dF");
    expect(totals).toEqual([-4, -3, -2, -1, 0, 1, 2, 3, 4]);
    expect(chances.map((chance) => Math.round(chance * 81))).toEqual([1, 4, 10, 16, 19, 16, 10, 4, 1]);
    expect(weighed("2dFkl1").chances.map((chance) => Math.round(chance * 9))).toEqual([5, 3, 1]);
  });

  test("only their sum is typed with a sign", () => {
    const read = (typed) => readTyped(typed, parseDice("4dF"), "");
    expect(["-3", "−1", "+2", "0", "-0", "00", -4].map(read)).toEqual([-3, -1, 2, 0, 0, 0, -4]);
    for (const typed of ["5", "-5", "-", "--1", ""]) expect(() => read(typed)).toThrow("from -4 to 4");
    expect(() => readTyped("+2", pool(1, 6), "")).toThrow("no modifier");
  });
});

describe("a boosted roll", () => {
  const totals = (text, method, low) => {
    const { dice, settle } = boost(parseDice(text), method, low);
    const { min, max } = boundsOf(dice);
    const settled = Array.from({ length: max - min + 1 }, (_, step) => settle(min + step)).filter(
      (total) => total !== undefined,
    );
    return [Math.min(...settled), Math.max(...settled)];
  };

  test.each([
    ["1d20", "until", false, [11, 20]],
    ["1d20+5", "half", false, [16, 25]],
    ["1d20", "fold", true, [1, 10]],
    ["3d6", "until", true, [3, 10]],
    ["3d6", "half", true, [3, 9]],
    ["3d6", "fold", true, [3, 10]],
    ["2d6", "until", false, [7, 12]],
    ["2d6", "until", true, [2, 7]],
    ["10-1d8", "fold", false, [6, 9]],
    ["1d4*10", "until", false, [30, 40]],
    ["4dF", "until", false, [0, 4]],
    ["4dF+1", "until", true, [-3, 1]],
  ])("%s by %s (low: %s) lands in %j", (text, method, low, range) => expect(totals(text, method, low)).toEqual(range));

  test("the better half begins at the middle of the totals that can be rolled", () => {
    const term = fc.constantFrom("d4", "2d3", "dF", "3d6kl1", "0", "1", "7", "(d4-3)", "(d3*5+d2)");
    const more = fc.array(fc.tuple(fc.constantFrom("+", "-", "*"), term), { maxLength: 3 });
    fc.assert(
      fc.property(term, more, (first, rest) => {
        const text = first + rest.flat().join("");
        const all = Array.from(weighed(text).totals);
        const [low, high] = [Math.floor, Math.ceil].map((round) => all[round((all.length - 1) / 2)]);
        expect(boost(parseDice(text), "until", true).text).toBe(`roll until ${low} or less`);
        expect(boost(parseDice(text), "until", false).text).toBe(`roll until ${high} or more`);
      }),
    );
  });

  test("a million totals are halved without being listed, and too many holes are refused", () => {
    expect(boost(parseDice(`d10000*100+d100${"+1".repeat(90)}`), "until", false).text).toBe(
      "roll until 500191 or more",
    );
    for (const text of ["d1000*d1000", `d10000*100${"+1".repeat(90)}`])
      expect(() => boost(parseDice(text), "until", false)).toThrow("over 50,000 ways");
  });

  test("other dice take until alone", () => {
    for (const text of ["2d6", "1dF", "1d5", "3d6", "1d6+1d4"])
      expect(() => boost(parseDice(text), "half", false)).toThrow('Use "until"');
  });
});
