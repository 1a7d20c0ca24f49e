// What a new pastime can start from. Each plays as it is.
import type { Band, PastimeStep } from "../../../kernel/index.ts";
import { A_NIGHT, PASTIME_VERSION, type Pastime } from "../../../rules/index.ts";

interface PastimeShape {
  readonly title: string;
  readonly help: string;
  readonly pastime: Pastime;
}

function shape(
  title: string,
  help: string,
  name: string,
  rest: Pick<Pastime, "steps"> & Partial<Pastime>,
): PastimeShape {
  return { title, help, pastime: { pastime: PASTIME_VERSION, id: "new", name, ...rest } };
}

function band(range: string | number, outcome: string, ...steps: readonly PastimeStep[]): Band {
  return { range, steps: [{ outcome }, ...steps] };
}

export const BLANK_PASTIME: Pastime = { pastime: PASTIME_VERSION, id: "new", name: "A new pastime", steps: [] };

export const SHAPES: readonly PastimeShape[] = [
  shape("Pay and roll on a table", "Most carousing rules", "A night of it", {
    takes: A_NIGHT,
    cost: { each: 100 },
    steps: [{ xp: 100 }, { table: "What happens" }],
    tables: [
      {
        name: "What happens",
        dice: "1d6",
        rows: [
          { range: "1-2", text: "{hero} wakes up somewhere unexpected." },
          { range: "3-6", text: "{hero} has a fine time." },
        ],
      },
    ],
  }),
  shape("A check with degrees", "The higher the total, the better it goes", "A week's effort", {
    takes: "5 days",
    steps: [
      { check: "cha", as: "total" },
      {
        by: "@total",
        bands: [band("9 or less", "poor"), band("10-19", "fair", { gold: 10 }), band("20+", "great", { gold: 50 })],
      },
    ],
  }),
  shape("Several checks", "Count the successes", "Three trials", {
    takes: "5 days",
    steps: [
      ...["str", "dex", "con"].map((check) => ({ check, dc: 15 })),
      { outcome: "{@successes} passed" },
      { by: "@successes", bands: [1, 2, 3].map((range) => ({ range, steps: [{ gold: 25 * range }] })) },
    ],
  }),
  shape("A wager", "The player names the stake", "A wager", {
    asks: [{ name: "stake", kind: "number", min: 1, max: 100, default: 10 }],
    cost: { each: "@stake" },
    steps: [
      { set: "throw", to: "2d6" },
      {
        by: "@throw",
        bands: [
          band("6 or less", "lost"),
          band(7, "even", { gold: "@stake" }),
          band("8+", "won", { gold: "2 * @stake" }),
        ],
      },
    ],
  }),
  { title: "A blank page", help: "Add each step yourself", pastime: BLANK_PASTIME },
];
