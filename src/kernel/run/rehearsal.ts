// A Play on any Chance. The odds run a rule on it: the very rule that plays, with nothing told and nothing kept.

import { boundsOf, fairRandom, parseDice } from "../../dice/index.ts";
import type { Stock } from "../contract/solver.ts";
import { applyFact, type Fact } from "../state/facts.ts";
import type { HeroId } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { Answers, type Supply } from "./answers.ts";
import { type Chance, type ChoiceAsk, merged, type RollAsk } from "./chance.ts";
import { Play } from "./play.ts";

const NOBODY: Supply = { random: fairRandom, dice: [], choices: [], speaksFor: () => false, rollsReal: () => false };
const NO_ANSWERS = new Answers(NOBODY, { answers: [], replies: new Map() });

/** One hero's luck, where that is all that the odds ask about. It is kept here in place of their sheet. */
interface Stake {
  readonly hero: HeroId;
  readonly luck: Stock;
}

/** It offers no rerolls. Timers that roll and nightly rolls are ignored, and so are dice that only pick words. */
export class Rehearsal extends Play {
  override readonly telling: boolean = false;
  readonly stake: Stake | undefined;
  readonly #chance: Chance;
  /** While timers run: whether one of them has asked for dice. */
  #idle: { rolled: boolean } | undefined;

  constructor({ rules, state }: World, chance: Chance, stake?: Stake) {
    super(rules, state, NO_ANSWERS, false);
    this.#chance = chance;
    this.stake = stake;
  }

  /** Whether every fall of the dice is followed just now, as it is outside timers. */
  get branches(): boolean {
    return !this.#idle;
  }

  override roll(ask: RollAsk): number {
    if (!ask.flavour && !this.#idle) return this.#chance.roll(ask);
    if (!ask.flavour && this.#idle) this.#idle.rolled = true;
    return boundsOf(typeof ask.dice === "string" ? parseDice(ask.dice) : ask.dice).min;
  }

  override choose<Id extends string>(ask: ChoiceAsk<Id>): Id {
    const [first, second] = ask.options;
    return first && (!second || this.#idle) ? first.id : this.#chance.choose(ask);
  }

  merge<T>(key: string, rule: (chance: Chance) => T, kind?: (result: T) => unknown): T {
    return this.#idle ? rule(this) : merged(this.#chance, key, rule, kind);
  }

  override pick<T>(_key: string, items: readonly T[]): T {
    return items[0] as T;
  }

  override rotate<T>(_voice: string, wordings: readonly T[]): T {
    return wordings[0] as T;
  }

  override hasRealDice(): boolean {
    return false;
  }

  override get unattended(): boolean {
    return true;
  }

  override leaveUnattended(rule: () => void): void {
    const before = this.#idle;
    this.#idle ??= { rolled: false };
    rule();
    this.#idle = before;
  }

  override tentatively(rule: () => void): void {
    const [state, outer] = [this.current, this.#idle];
    const idle = { rolled: false };
    this.#idle = idle;
    rule();
    this.#idle = outer;
    if (idle.rolled) this.current = state;
  }

  override aside(rule: () => void): ReturnType<Play["aside"]> {
    this.tentatively(rule);
    return { lines: [], rolled: false };
  }

  override say(): void {}

  override record(fact: Fact): void {
    this.current = applyFact(this.current, fact);
  }

  override issue(kind: string): number {
    return this.count(kind);
  }
}
