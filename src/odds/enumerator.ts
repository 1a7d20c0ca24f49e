// Runs a rule once for each way that its dice can fall. Each run repeats the last up to its last untried branch.
import { type Dice, formatDice, parseDice, settled, weighDice } from "../dice/index.ts";
import type { Chance, ChoiceAsk, Policy, RollAsk, Spread } from "../kernel/index.ts";
import { type Budget, ODDS_LIMITS, PATH_COST, tooLarge } from "./budget.ts";

/** The ways on from one point in a rule. Without chances, it is not dice that decide. */
export interface Branches<T = unknown> {
  readonly outcomes: ArrayLike<T>;
  readonly chances?: ArrayLike<number>;
}

/** What all the enumerations for one question share. */
export interface Bench {
  readonly budget: Budget;
  readonly dice: Map<string, Required<Branches<number>>>;
  readonly merged: Map<string, Branches>;
}

/** A rule that may go on for ever, such as a table that rolls itself, is dropped once it is this unlikely. */
const VANISHING = 1e-15;
const DROPPED = Symbol("dropped");

function keyOf(value: unknown): unknown {
  return typeof value === "object" ? JSON.stringify(value) : value;
}

/** Gives one thing for each different state, made when that state is first met. */
export function onceEach<State, T>(
  key: ((state: State) => unknown) | undefined,
  make: (state: State) => T,
): (state: State) => T {
  const made = new Map<unknown, T>();
  return (state) => {
    const name = key ? key(state) : keyOf(state);
    let thing = made.get(name);
    if (thing === undefined) {
      if (made.size >= ODDS_LIMITS.states) throw tooLarge("50,000 different states");
      thing = make(state);
      made.set(name, thing);
    }
    return thing;
  };
}

/** The first outcome of each kind, with the chance of them all. */
function byKinds<T>(all: Branches<T>, kindOf: ((outcome: T) => unknown) | undefined): Branches<T> {
  if (!kindOf || !all.chances) return all;
  const kinds: unknown[] = [];
  const outcomes: T[] = [];
  const chances: number[] = [];
  for (let index = 0; index < all.outcomes.length; index++) {
    const kind = kindOf(all.outcomes[index] as T);
    let place = kinds.indexOf(kind);
    if (place < 0) {
      place = kinds.push(kind) - 1;
      outcomes.push(all.outcomes[index] as T);
    }
    chances[place] = (chances[place] ?? 0) + (all.chances[index] as number);
  }
  return { outcomes, chances };
}

export class Enumerator implements Chance {
  protected readonly bench: Bench;
  protected readonly policy: Policy | undefined;
  readonly #forks: Branches[] = [];
  readonly #taken: number[] = [];
  #paths = 0;
  /** How many forks this run has passed, and the chance of going the way it has. */
  protected depth = 0;
  protected chance = 1;

  constructor(bench: Bench, policy?: Policy) {
    this.bench = bench;
    this.policy = policy;
  }

  /** Calls `reached` with what the rule gives on each path, and the chance of that path. */
  each<T>(rule: (chance: this) => T, reached: (outcome: T, chance: number) => void): void {
    while (this.nextPath(rule, reached));
  }

  /** The same for one path. Gives whether there are more. */
  nextPath<T>(rule: (chance: this) => T, reached: (outcome: T, chance: number) => void): boolean {
    if (++this.#paths > ODDS_LIMITS.paths) throw tooLarge("20,000 ways for one step of a rule to go");
    this.depth = 0;
    this.chance = 1;
    try {
      reached(rule(this), this.chance);
    } catch (thrown) {
      if (thrown !== DROPPED) throw thrown;
    }
    this.bench.budget.spend(PATH_COST * Math.max(1, this.depth - 2));
    if (this.#backtrack()) return true;
    this.#paths = 0;
    return false;
  }

  /** The way that this run has gone at each fork, with its chance if dice decided. */
  trail(): { readonly taken: number; readonly chance?: number }[] {
    return this.#forks.map(({ chances }, depth) => {
      const taken = this.#taken[depth] as number;
      return { taken, chance: chances?.[taken] };
    });
  }

  /** The same, with equal outcomes merged. */
  spread<T>(rule: (chance: Chance) => T): Spread<T> {
    const found = new Map<unknown, [T, number]>();
    this.each(rule, (outcome, chance) => {
      const key = keyOf(outcome);
      this.bench.budget.spend(typeof key === "string" ? key.length : 0);
      const earlier = found.get(key);
      if (earlier) earlier[1] += chance;
      else found.set(key, [outcome, chance]);
    });
    return [...found.values()];
  }

  roll(ask: RollAsk): number {
    if (ask.flavour) return this.#dice(ask.dice).outcomes[0] as number;
    return this.pass((this.known() ?? this.open(byKinds(this.#standing(ask), ask.kind))) as Branches<number>);
  }

  choose<Id extends string>(ask: ChoiceAsk<Id>): Id {
    const wanted = this.policy?.(ask);
    return ((ask.options.find(({ id }) => id === wanted) ?? ask.options[0]) as ChoiceAsk<Id>["options"][number]).id;
  }

  merge<T>(key: string, rule: (chance: Chance) => T, kind?: (result: T) => unknown): T {
    const all = this.#merged(key, rule) as Branches<T>;
    if (all.outcomes.length === 1) return all.outcomes[0] as T;
    return this.pass((this.known() ?? this.open(byKinds(all, kind))) as Branches<T>);
  }

  /** The fork that an earlier run met at this point. */
  protected known(): Branches | undefined {
    return this.#forks[this.depth];
  }

  protected open(fork: Branches): Branches {
    if (this.depth >= ODDS_LIMITS.depth) throw tooLarge("1,500 rolls in one step of a rule");
    if (this.vanishing()) throw DROPPED;
    this.#forks.push(fork);
    this.#taken.push(0);
    return fork;
  }

  protected vanishing(): boolean {
    return this.chance < VANISHING;
  }

  protected pass<T>({ outcomes, chances }: Branches<T>): T {
    const taken = this.#taken[this.depth++] as number;
    if (chances) this.chance *= chances[taken] as number;
    return outcomes[taken] as T;
  }

  #backtrack(): boolean {
    for (let last = this.#forks.length - 1; last >= 0; last--) {
      if (++(this.#taken[last] as number) < (this.#forks[last] as Branches).outcomes.length) return true;
      this.#forks.pop();
      this.#taken.pop();
    }
    return false;
  }

  #dice(dice: string | Dice): Required<Branches<number>> {
    const notation = typeof dice === "string" ? dice : formatDice(dice);
    let branches = this.bench.dice.get(notation);
    if (!branches) {
      const { totals, chances } = this.bench.budget.atOnce(weighDice(parseDice(notation)));
      branches = { outcomes: totals, chances };
      this.bench.dice.set(notation, branches);
    }
    return branches;
  }

  #standing({ dice, again }: RollAsk): Branches<number> {
    const all = this.#dice(dice);
    if (!again) return all;
    const thrown = { totals: all.outcomes, chances: all.chances };
    const { totals, chances } = this.bench.budget.atOnce(
      settled(thrown, (total) => (again(total) ? undefined : total)),
    );
    // If no total can stand, the rule is left to find that out, and to refuse in its own words.
    return totals.length > 0 ? { outcomes: totals, chances } : { outcomes: [all.outcomes[0] as number] };
  }

  #merged(key: string, rule: (chance: Chance) => unknown): Branches {
    let branches = this.bench.merged.get(key);
    if (!branches) {
      const spread = new Enumerator(this.bench, this.policy).spread(rule).filter(([, chance]) => chance >= VANISHING);
      branches = { outcomes: spread.map(([outcome]) => outcome), chances: spread.map(([, chance]) => chance) };
      this.bench.merged.set(key, branches);
    }
    return branches;
  }
}
