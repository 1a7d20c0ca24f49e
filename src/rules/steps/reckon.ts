// Working out a formula, and filling in words.

import { parseDice, quote, Refusal } from "../../dice/index.ts";
import { type Formula, folded, type HeroId, LONGEST, roundCoin, type World } from "../../kernel/index.ts";
import { parseFormula, parseSpan, type Sum, type Value } from "./formula.ts";
import { CALLABLES, KNOWN_VALUES, tidy } from "./known-values.ts";

export type Values = Readonly<Record<string, Value>>;

/** What a formula is worked out from. */
export interface Reckoning {
  readonly world: World;
  readonly hero: HeroId;
  readonly values: Values;
  /** Where there is none, dice are refused. */
  roll?(dice: string): number;
}

const LARGEST = 1e12;

/** `{@stake}`, `{person}`, `{town}`. */
export const BLANK = /\{(@[A-Za-z]\w*|person|town)\}/g;

export function valueNamed({ world, hero, values }: Reckoning, name: string): Value {
  return Object.hasOwn(values, name) ? (values[name] as Value) : (KNOWN_VALUES.get(name)?.read(world, hero) ?? 0);
}

/** A hero's id reads as their name, and a fraction to two places. */
export function valueInWords(reckoning: Reckoning, name: string): string {
  const value = valueNamed(reckoning, name);
  if (typeof value === "number") return String(roundCoin(value));
  return reckoning.world.state.heroes.find(({ id }) => id === value)?.name ?? value;
}

/** Fills in only `{@names}`. */
export function withValues(reckoning: Reckoning, text: string): string {
  return text.replace(BLANK, (blank, name: string) =>
    name.startsWith("@") ? valueInWords(reckoning, name.slice(1)) : blank,
  );
}

function rollDiceOf(reckoning: Reckoning, { count, sides, rest }: Extract<Sum, { kind: "dice" }>): number {
  const whole = (sum: Sum): Value => {
    const value = reckonSum(reckoning, sum);
    return typeof value === "number" ? Math.floor(tidy(value)) : value;
  };
  const [many, faces] = [Number(whole(count)), whole(sides)];
  if (many < 1 || Number(faces) < 1) return 0;
  if (!reckoning.roll) throw new Refusal("bad-input", "No dice can be rolled here. Give a number.");
  const dice = `${many}d${faces}${rest.replace(/^(k[hl]?)(\d+)$/, (_, keep, most) => keep + Math.min(many, most))}`;
  try {
    parseDice(dice);
  } catch (error) {
    throw new Refusal("bad-input", (error as Refusal).message);
  }
  return reckoning.roll(dice);
}

export function reckonSum(reckoning: Reckoning, sum: Sum): Value {
  if (sum.kind === "value") return typeof sum.value === "string" ? withValues(reckoning, sum.value) : sum.value;
  if (sum.kind === "name") return valueNamed(reckoning, sum.name);
  if (sum.kind === "dice") return rollDiceOf(reckoning, sum);
  const side = (index: number): Value => reckonSum(reckoning, sum.of[index] as Sum);
  const comparable = (value: Value): Value => (typeof value === "number" ? tidy(value) : folded(value));
  switch (sum.name) {
    case "if":
      return side(side(0) ? 1 : 2);
    case "and":
      return Number(!!side(0) && !!side(1));
    case "or":
      return Number(!!side(0) || !!side(1));
    case "=":
    case "!=":
      return Number((comparable(side(0)) === comparable(side(1))) === (sum.name === "="));
  }
  const result = Number(
    CALLABLES.get(sum.name)?.call(sum.of.map((_, index) => side(index)) as never[], reckoning.world, reckoning.hero),
  );
  if (Math.abs(result) <= LARGEST) return result + 0;
  throw new Refusal("too-large", "It comes to over a million million. Use smaller numbers.");
}

/** A refusal names the formula. */
export function reckon(reckoning: Reckoning, formula: Formula): Value {
  const sum = parseFormula(formula);
  try {
    return reckonSum(reckoning, sum);
  } catch (error) {
    // A typed die that is refused is the typist's mistake, and not the formula's.
    const ours = error instanceof Refusal && error.code !== "bad-dice";
    throw ours
      ? new Refusal(error.code, `In the step with ${quote(formula)}: ${error.message}`, { cause: error })
      : error;
  }
}

/** In whole minutes, from `1d4 days`. */
export function reckonSpan(reckoning: Reckoning, span: string): number {
  const { amount, unit } = parseSpan(span);
  return Math.max(1, Math.min(LONGEST, Math.round(Number(reckon(reckoning, amount)) * unit)));
}
