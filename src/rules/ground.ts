// The settings, effects, timers, hooks and odds that the shared rules need, whatever plays on them.
import { playersSeeOdds, timePassing } from "../kernel/index.ts";
import { dateEveryonesLuck, luckCap, luckLapses, luckLasts } from "./luck-dials.ts";
import { rerollOdds } from "./reroll-odds.ts";
import { boonKind } from "./spending.ts";
import { looseEndComesDue } from "./steps/coming-due.ts";
import { COLLECTING, debtFallsDue } from "./town/debts.ts";
import { offersIdeas } from "./town/suggestions.ts";

export const PARTY_GROUND = {
  settings: [playersSeeOdds, luckCap, luckLasts],
  effects: [boonKind],
  timers: [luckLapses],
  hooks: [timePassing.on(dateEveryonesLuck)],
  odds: [rerollOdds],
} as const;

export const TOWN_GROUND = {
  timers: [debtFallsDue, looseEndComesDue],
  hooks: [offersIdeas.on(COLLECTING)],
} as const;
