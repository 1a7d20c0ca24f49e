// What a system's odds are handed. It is implemented in odds/, which is loaded only when odds are asked for.
import type { Boost } from "../../dice/index.ts";
import type { Chance, ChoiceAsk } from "../run/chance.ts";
import type { Play } from "../run/play.ts";
import type { World } from "../state/world.ts";

/** Different outcomes, each with its chance. */
export type Spread<T> = readonly (readonly [outcome: T, chance: number])[];

/** How a choice is taken to be made: the id of an option. */
export type Policy = (ask: ChoiceAsk) => string | undefined;

/** Takes from a process's reserve, and gives whether any is left. */
export type Drain = (amount: number) => boolean;

/** Written as a method, so that a process on its own states can stand as one on any. */
export type Step<State> = { step(chance: Chance, state: State, drain: Drain): State }["step"];

/** Steps played round after round. States with one key are merged between steps. */
export interface Process<State> {
  readonly start: State;
  /** A count that only falls, such as hit points. Kept out of the states, it does not multiply them. */
  readonly reserve?: number;
  /** Played once, before the first round. */
  readonly opening?: Step<State>;
  readonly round: readonly Step<State>[];
  over(state: State): boolean;
  /** By default, the state's JSON. Leave out whatever changes neither a later step nor the answer. */
  key?(state: State): string | number;
  /** Where it gives no answer, the first option is taken. */
  readonly policy?: Policy;
}

/** A count that never goes below 0, such as luck. Rules that use only this are solved for every count at once. */
export interface Stock {
  any(): boolean;
  add(amount: number): void;
}

/** What a gamble's steps are played with: dice, choices and the stock. */
export interface Gambler extends Chance, Stock {
  /** As `merged`, for a part that may also choose and use the stock. */
  once<T>(key: string, part: (gambler: Gambler) => T): T;
}

/** A process whose choices are made so as to end with the most stock. */
export interface Gamble<State, Ending extends string> extends Pick<Process<State>, "start" | "key"> {
  readonly stock: number;
  /** Gains stop here. A stock that is already above it is kept. */
  readonly most?: number;
  step(gambler: Gambler, state: State): State;
  ending(state: State): Ending | undefined;
  /** Settles some choices beforehand. The rest are made for the best. */
  readonly policy?: Policy;
}

export interface Prospect<Ending extends string> {
  /** The stock to expect at the end. */
  readonly stock: number;
  readonly endings: Spread<Ending>;
}

export interface BestPlay<Ending extends string> extends Prospect<Ending> {
  /** Where the gamble opens with a choice, what each option leads to. */
  readonly options: readonly (Prospect<Ending> & { readonly id: string; readonly best: boolean })[];
}

/** How a whole rule ended. */
export interface Finish {
  readonly outcome?: string;
  /** Whatever is to be averaged. Every finish has the same number of them. */
  readonly figures: readonly number[];
  /** What best play makes the most of. */
  readonly score: number;
}

/** A rule on `Play`, in steps. `Run` is where it stands between them. It must never come back to where it has been. */
export interface Playout<Run> {
  readonly world: World;
  readonly start: Run;
  step(play: Play, run: Run): Run;
  finish(world: World, run: Run): Finish | undefined;
  /** Positions with one key are merged, so it must name all that bears on the rest. */
  key(world: World, run: Run): string;
}

export interface Expected {
  readonly outcomes: Spread<string>;
  readonly means: readonly number[];
  /** Whether any choice came up. */
  readonly chose: boolean;
}

/** Runs rules over every outcome of their dice. Those that give promises pause often, so that play goes on. */
export interface Solver {
  /** Every total of some notation, or of a boosted roll. */
  dice(roll: string | Boost): Promise<Spread<number>>;
  /** All that one short rule can give. */
  outcomes<T>(rule: (chance: Chance) => T, policy?: Policy): Spread<T>;
  /**
   * The states in which a process is over, by how many rounds it took, from none. It is followed until a trillionth of
   * the chance is left or, given `rounds`, no further than that, when the last spread holds those still going too.
   */
  follow<State>(process: Process<State>, rounds?: number): Promise<Spread<State>[]>;
  /** A whole rule, rehearsed over every fall of its dice, with each choice made for the best. */
  playOut<Run>(playout: Playout<Run>): Promise<Expected>;
  bestPlay<State, Ending extends string>(gamble: Gamble<State, Ending>): Promise<BestPlay<Ending>>;
}

export function meanOf<T>(spread: Spread<T>, measure: (outcome: T) => number): number {
  return spread.reduce((sum, [outcome, chance]) => sum + chance * measure(outcome), 0);
}

export function chanceOf<T>(spread: Spread<T>, holds: (outcome: T) => boolean): number {
  return meanOf(spread, (outcome) => Number(holds(outcome)));
}

/** The chance of each of these kinds, in this order, those that cannot happen included. */
export function byKind<T, Kind>(spread: Spread<T>, kinds: readonly Kind[], kindOf: (outcome: T) => Kind): Spread<Kind> {
  return kinds.map((kind) => [kind, chanceOf(spread, (outcome) => kindOf(outcome) === kind)]);
}
