// The odds of a pastime for one hero, from rehearsing its very steps.
import {
  byKind,
  type Consequence,
  type HeroId,
  type Play,
  type Solver,
  type Spread,
  type World,
} from "../../kernel/index.ts";
import { countersOf } from "../steps/counters.ts";
import { parseFormula, partsOfSum } from "../steps/formula.ts";
import { takeNext } from "../steps/interpreter.ts";
import { Lookout } from "../steps/outlook.ts";
import { reachOf } from "../steps/reach.ts";
import { reckon } from "../steps/reckon.ts";
import { type StepRun, startOf } from "../steps/run.ts";
import { befall } from "../tables/consequences.ts";
import { totalOwed } from "../town/debts.ts";
import { TIES } from "../town/people.ts";
import { reputationOf } from "../town/places.ts";
import { A_NIGHT, type Pastime } from "./document.ts";
import { type PastimeTerms, scopeOf } from "./terms.ts";

export interface PastimeOdds {
  readonly outcomes: Spread<string>;
  /** The change in the purse, cost included. */
  readonly meanGold: number;
  readonly meanOwed: number;
  readonly meanXp: number;
  /** What best play makes the most of. */
  readonly meanScore: number;
  readonly chose: boolean;
}

/** What a later step could read of a hero, apart from the run's own values. */
function gistOf(world: World, hero: HeroId): string {
  const { gold, xp, luck, hp, tempHp } = world.hero(hero);
  const effects = world.effects(hero).map(({ key, uses }) => `${key}${uses ?? ""}`);
  const ties = world.all(TIES).flatMap((tie) => (tie.hero === hero ? tie.tie : []));
  const counters = JSON.stringify([countersOf(world, hero), countersOf(world)]);
  return [
    gold,
    xp,
    luck,
    hp,
    tempHp,
    totalOwed(world, hero),
    reputationOf(world, hero),
    effects,
    ties,
    counters,
  ].join();
}

/** `begin` pays the cost and passes the days. */
export function pastimeOdds(
  world: World,
  pastime: Pastime,
  { hero, values }: PastimeTerms,
  begin: (play: Play) => void,
  solver: Solver,
): Promise<PastimeOdds> {
  const start = (play: Play): StepRun => {
    begin(play);
    return startOf([...(pastime.party ?? []), ...pastime.steps], values);
  };
  return oddsFrom(world, pastime, hero, start, solver);
}

/** The odds of the run that `start` gives, with every change counted from `world`. */
export async function oddsFrom(
  world: World,
  pastime: Pastime,
  hero: HeroId,
  start: (play: Play) => StepRun,
  solver: Solver,
): Promise<PastimeOdds> {
  const { party = [], steps, best, takes } = pastime;
  const scope = scopeOf(pastime, hero);
  const lookout = new Lookout(world, scope);
  const figuresIn = (now: World): number[] => [now.hero(hero).gold, totalOwed(now, hero), now.hero(hero).xp];
  const before = figuresIn(world);
  const scored =
    best === undefined ? [] : partsOfSum(parseFormula(best)).flatMap((sum) => (sum.kind === "name" ? sum.name : []));
  const { outcomes, means, chose } = await solver.playOut<StepRun | undefined>({
    world,
    start: undefined,
    step(play, run) {
      if (run) return takeNext(play, takes === A_NIGHT ? { ...scope, later: untilDawn(play, () => {}) } : scope, run);
      return start(play);
    },
    key(now, run) {
      if (!run) return "";
      const { reads } = lookout.outlookOf(run.agenda);
      const live = Object.entries(run.values).filter(([name]) => reads.has(name) || scored.includes(name));
      return `${lookout.placeOf(run.agenda)}|${run.outcome}|${JSON.stringify(live.sort())}|${gistOf(now, hero)}`;
    },
    finish(now, run) {
      if (!run || (run.agenda && (best !== undefined || lookout.outlookOf(run.agenda).counts))) return undefined;
      const [gold = 0, owed = 0, xp = 0] = figuresIn(now).map((figure, index) => figure - (before[index] ?? 0));
      const score = best === undefined ? gold - owed : Number(reckon({ world: now, hero, values: run.values }, best));
      return { outcome: run.outcome, figures: [gold, owed, xp, score], score };
    },
  });
  const [meanGold = 0, meanOwed = 0, meanXp = 0, meanScore = 0] = means;
  const met = outcomes.map(([id]) => id).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const written = reachOf(world, scope.tables, { steps: [...party, ...steps] }).steps.flatMap((step) =>
    "outcome" in step && met.includes(String(step.outcome)) ? String(step.outcome) : [],
  );
  const ids = [...(pastime.outcomes ?? []).map(({ id }) => String(id)), ...written, ...met];
  return { outcomes: byKind(outcomes, [...new Set(ids)], String), meanGold, meanOwed, meanXp, meanScore, chose };
}

/** A night's hurts and effects are kept for the morning, so that its rest does not mend them. The rest befalls at once. */
export function untilDawn(play: Play, keep: (consequence: Consequence) => void): (consequence: Consequence) => void {
  return (consequence) =>
    consequence.kind === "effect" || consequence.kind === "hp" ? keep(consequence) : befall(play, consequence);
}
