// How a system says which odds can be asked for, and the words and charts in which it answers.

import type { Json } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { field, type Parsed, type Shape } from "./fields.ts";
import type { Solver, Spread } from "./solver.ts";
import type { Setting } from "./system.ts";

export interface Chart {
  readonly title: string;
  readonly rows: readonly { readonly label: string; readonly chance: number; readonly percent: string }[];
}

type Figures = { readonly [name: string]: Json | undefined };

/** An answer in finished words, so that showing it takes no code of the system's own. */
export interface Odds<F extends Figures = Figures> {
  readonly title: string;
  /** Short enough for a button: "3 in 10 to bust". */
  readonly phrase: string;
  /** For a choice, a phrase for the button of each option. */
  readonly options?: readonly { readonly id: string; readonly phrase: string; readonly best?: boolean }[];
  readonly lines: readonly string[];
  readonly charts: readonly Chart[];
  /** The numbers themselves, for programs. */
  readonly figures: F;
}

export interface OddsQuestion<S extends Shape = Shape, Id extends string = string, F extends Figures = Figures> {
  /** Its name after `odds` on the command line. */
  readonly id: Id;
  readonly help: string;
  /** Command lines, without the program's name. */
  readonly examples: readonly string[];
  readonly input: S;
  /** It needs no heroes, so the command line answers it even with no campaign. */
  readonly standalone?: boolean;
  /** Hands the system's own steps to the solver. For a player, the world has had its secrets taken out. */
  answer(world: World, input: Parsed<S>, solver: Solver, gm: boolean): Odds<F> | Promise<Odds<F>>;
}

export function defineOdds<S extends Shape, const Id extends string, F extends Figures>(
  question: OddsQuestion<S, Id, F>,
): OddsQuestion<S, Id, F> {
  return question;
}

export const playersSeeOdds: Setting<boolean> = {
  key: "odds.players",
  field: field.toggle({ label: "Players see the odds", help: "on their own buttons, and when they ask" }),
  initial: true,
};

/** What is left of a chance after rounding errors, and below which a long process is not followed. */
export const NEGLIGIBLE = 1e-12;

/** "3 in 10", "1 in 4", "1 in 36", "no chance". Only what is impossible or certain is called so. */
export function inWords(chance: number): string {
  if (chance <= 0) return "no chance";
  if (chance >= 1 - 10 * NEGLIGIBLE) return "certain";
  if (chance < 0.001) return "under 1 in 1,000";
  if (chance > 0.999) return "over 999 in 1,000";
  const oneIn = Math.round(1 / Math.min(chance, 1 - chance));
  if (oneIn > 5) return `${chance < 0.5 ? 1 : oneIn - 1} in ${oneIn}`;
  // The coarsest that is near enough is also in its lowest terms.
  const parts = [2, 5, 10, 4, 3].find((each) => Math.abs(Math.round(chance * each) / each - chance) < 0.025) ?? 20;
  return `${Math.round(chance * parts)} in ${parts}`;
}

/** "27.8%". */
export function percent(chance: number): string {
  if (chance <= 0) return "0%";
  if (chance >= 1 - 10 * NEGLIGIBLE) return "100%";
  return chance < 0.0005 ? "<0.1%" : chance >= 0.9995 ? ">99.9%" : `${(100 * chance).toFixed(1)}%`;
}

/** An average to two places at most: "2.35", "7". */
export function roughly(mean: number): string {
  return String(Number(mean.toFixed(2))).replace("-", "−");
}

export function chartOf<T>(title: string, spread: Spread<T>, labelOf: (outcome: T) => string = String): Chart {
  return {
    title,
    rows: spread.map(([outcome, chance]) => ({ label: labelOf(outcome), chance, percent: percent(chance) })),
  };
}
