// The dice and the choice of a d20 roll and its reroll. Nothing is recorded here, so the odds roll in the same way.
import { type Boost, boost, mostThrows, pool, Refusal } from "../dice/index.ts";
import {
  type Chance,
  type Edge,
  type HeroId,
  type Option,
  type RollAsk,
  rollD20,
  signed,
  type Weight,
} from "../kernel/index.ts";
import type { Payment, Rerolls } from "./luck.ts";

/** Rolls until the boosted method gives a total. */
export function rollBoosted(chance: Pick<Chance, "roll">, ask: Omit<RollAsk, "dice">, { dice, settle }: Boost): number {
  const most = mostThrows(dice);
  let { label } = ask;
  for (let tries = 0; tries < most; tries++) {
    const rolled = chance.roll({ ...ask, label, dice, again: (each) => settle(each) === undefined });
    const total = settle(rolled);
    if (total !== undefined) return total;
    label = `${ask.label} again, as ${rolled} is not in the better half`;
  }
  throw new Refusal(
    "too-large",
    `Those dice missed their better half ${most.toLocaleString("en")} times running. Boost simpler dice.`,
  );
}

type RerollChoice = Payment | "keep";

/** What a hero with this much to spend may do about a failed roll. */
function rerollOptions(luck: number, boons: number): Option<RerollChoice>[] {
  return [
    { id: "keep", label: "Keep the roll" },
    ...(luck > 0 ? [{ id: "luck", label: `Reroll with luck, ${luck} in hand` } as const] : []),
    ...(boons > 0 ? [{ id: "boon", label: `Boosted reroll with a boon, ${boons} in hand` } as const] : []),
  ];
}

const REVERSED: Readonly<Record<Edge, Edge>> = { advantage: "disadvantage", disadvantage: "advantage", none: "none" };

/** The new face of a d20 that has been paid for. It has the edge that the first roll had. */
export function rerollD20(
  chance: Pick<Chance, "roll">,
  ask: Omit<RollAsk, "dice">,
  edge: Edge,
  payment: Payment,
  low: boolean = false,
): number {
  const again = { ...ask, key: `${ask.key}-${payment}`, label: `${ask.label}, rerolled` };
  const boosted = boost(pool(1, 20), "until", low);
  return rollD20(payment === "luck" ? chance : { roll: (die) => rollBoosted(chance, die, boosted) }, again, edge);
}

/** A d20 roll with its sums done. The name is only for prompts. */
export interface Attempt extends Weight {
  readonly key: string;
  readonly label: string;
  /** With none, the roll is the GM's. */
  readonly hero?: HeroId;
  readonly behalf?: HeroId;
  readonly name: string;
  readonly dc?: number;
  /** It passes at or under the DC. */
  readonly low?: boolean;
  /** All that the rule makes of a miss by this much. Given this, the odds try one pass and one miss of each kind. */
  miss?(by: number): unknown;
  /** Rolls more for the bonus, after the d20. A reroll keeps it. `kind` is all that the rule makes of what it adds. */
  more?(kind?: (added: number) => unknown): number;
}

export interface Attempted {
  readonly attempt: Attempt;
  readonly face: number;
  readonly total: number;
  /** True where there is no DC. */
  readonly passed: boolean;
  /** The face before any reroll. */
  readonly first: number;
  readonly paid?: Payment;
}

export function describeSum({ bonus, dc, low }: Attempt, face: number): string {
  return `${face}${bonus === 0 ? "" : ` ${signed(bonus)} = ${face + bonus}`}${dc === undefined ? "" : ` against ${dc}${low ? " or under" : ""}`}`;
}

/**
 * The dice and the choice of a check, with nothing recorded. A failure offers one reroll if the hero can pay and the
 * die can do better.
 */
export function rollAttempt(chance: Chance, given: Attempt, { luck, boons }: Rerolls): Attempted {
  const { key, label, hero, behalf, name, edge, miss, more, low, dc = Number.NEGATIVE_INFINITY } = given;
  const passes = (total: number): boolean => (low ? total <= dc : total >= dc);
  const keeping = low ? REVERSED[edge] : edge;
  const kindOf = (rolled: number): unknown =>
    passes(rolled + given.bonus) ? "pass" : miss?.(dc - rolled - given.bonus);
  const ask = { key, label, hero, behalf, kind: miss && !more ? kindOf : undefined };
  const first = rollD20(chance, ask, keeping);
  const isFinal = miss && luck + boons === 0;
  const added = more?.(isFinal ? (each) => kindOf(first + each) : undefined);
  const attempt = added === undefined ? given : { ...given, bonus: given.bonus + added };
  const { bonus } = attempt;
  let choice: RerollChoice = "keep";
  if (!passes(first + bonus) && luck + boons > 0 && first !== (low ? 1 : 20)) {
    const prompt = `${label}: ${name} fails with ${describeSum(attempt, first)}. Reroll?`;
    const odds = { question: "reroll", input: { face: Math.min(21, low ? 21 - dc + bonus : dc - bonus), edge } };
    choice = chance.choose({ key: `${key}-reroll`, hero, prompt, options: rerollOptions(luck, boons), odds });
  }
  const paid = choice === "keep" ? undefined : choice;
  const face = paid ? rerollD20(chance, ask, keeping, paid, low) : first;
  return { attempt, first, face, total: face + bonus, passed: passes(face + bonus), paid };
}
