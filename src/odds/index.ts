import { listed, parseDice, Refusal, settled, weighDice } from "../dice/index.ts";
import type { Solver } from "../kernel/index.ts";
import { bestPlay } from "./best-play.ts";
import { Budget, ODDS_LIMITS } from "./budget.ts";
import { type Bench, Enumerator } from "./enumerator.ts";
import { playOut } from "./play-out.ts";
import { follow } from "./process.ts";

export { nextSlice } from "./budget.ts";

/** A solver for one question. All that it is asked counts towards one limit. */
export function newSolver(gm: boolean = true): Solver {
  const budget = new Budget(gm ? undefined : ODDS_LIMITS.atAStretch);
  const bench: Bench = { budget, dice: new Map(), merged: new Map() };
  return {
    async dice(roll) {
      const { dice, settle } = typeof roll === "string" ? { dice: parseDice(roll), settle: undefined } : roll;
      const thrown = await budget.inSlices(weighDice(dice));
      const totals = await budget.inSlices(listed(settle ? await budget.inSlices(settled(thrown, settle)) : thrown));
      if (totals.length === 0)
        throw new Refusal("too-large", "Those dice all but never land in their better half. Boost simpler dice.");
      return totals;
    },
    outcomes: (rule, policy) => new Enumerator(bench, policy).spread(rule),
    follow: (process, rounds = Number.POSITIVE_INFINITY) => budget.inSlices(follow(bench, process, rounds)),
    playOut: (playout) => budget.inSlices(playOut(bench, playout)),
    bestPlay: (gamble) => budget.inSlices(bestPlay(bench, gamble)),
  };
}
