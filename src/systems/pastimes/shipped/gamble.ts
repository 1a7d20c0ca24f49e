import type { Pastime, PastimeStep } from "../../../system.ts";

const contested = (skill: string): PastimeStep => ({ check: skill, dc: "2d10 + 5", bonus: "@gambling" });

export const gamble: Pastime = {
  pastime: 1,
  id: "gamble",
  name: "Gambling",
  asks: [{ name: "stake", kind: "number", min: 10, max: 1000 }],
  takes: "5 days",
  cost: { each: "@stake" },
  steps: [
    contested("insight"),
    contested("deception"),
    contested("intimidation"),
    { outcome: "{@successes}" },
    {
      by: "@successes",
      bands: [
        { range: 0, steps: [{ owe: "@stake" }] },
        { range: 1, steps: [{ gold: "@stake / 2" }] },
        { range: 2, steps: [{ gold: "@stake * 1.5" }] },
        { range: 3, steps: [{ gold: "@stake * 2" }] },
      ],
    },
    {
      if: "1d10 = 1",
      label: "Trouble",
      steps: [{ say: "{hero} has made an enemy." }, { meet: "a sore loser", tie: "enemy" }],
    },
  ],
  outcomes: [{ id: 0 }, { id: 1 }, { id: 2 }, { id: 3 }],
};
