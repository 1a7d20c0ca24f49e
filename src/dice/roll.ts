import { boundsOf, formatDice, lowestFace, type Pool, parseDice, totalOf } from "./notation.ts";
import { fairRandom, type Random } from "./random.ts";
import { quote, Refusal } from "./refusal.ts";

interface Thrown {
  readonly sum: number;
  /** Every face. Where only some are kept, those come first. */
  readonly faces: readonly number[];
}

export function throwPool(pool: Pool, random: Random): Thrown {
  const faces: number[] = [];
  const shift = lowestFace(pool) - 1;
  for (let die = 0; die < pool.count; die++) faces.push(random(pool.sides) + shift);
  if (pool.keep < pool.count) faces.sort(pool.best === "highest" ? (a, b) => b - a : (a, b) => a - b);
  let sum = 0;
  for (let die = 0; die < pool.keep; die++) sum += faces[die] as number;
  return { sum, faces };
}

export interface Rolled {
  readonly total: number;
  /** One for each pool of dice, from left to right. */
  readonly throws: readonly Thrown[];
}

/** Rolls dice notation outside any campaign. */
export function rollDice(notation: string, random: Random = fairRandom): Rolled {
  const throws: Thrown[] = [];
  const total = totalOf(parseDice(notation), (pool) => {
    const thrown = throwPool(pool, random);
    throws.push(thrown);
    return thrown.sum;
  });
  return { total, throws };
}

/** The number that someone read off real dice. `00` is 100. Only Fate dice have a sign, so that `+2` is never a modifier read as a sum. */
export function readTyped(typed: string | number, pool: Pool, label: string): number {
  const text = String(typed).trim();
  const [, sign, digits] = /^([-−–+]?)(\d+)$/.exec(text) ?? [];
  const size = digits === "00" && !pool.fate ? 100 : Number(digits);
  const sum = !sign ? size : !pool.fate ? Number.NaN : sign === "+" ? size : 0 - size;
  const { min, max } = boundsOf(pool);
  if (sum >= min && sum <= max) return sum;
  throw new Refusal(
    "bad-dice",
    `${formatDice(pool)} cannot show ${quote(text)} (${label}). Give the sum of the dice, from ${min} to ${max}, with no modifier.`,
  );
}
