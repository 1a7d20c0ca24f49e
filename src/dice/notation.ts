import { quote, Refusal } from "./refusal.ts";

export const DICE_LIMITS = { dice: 1000, sides: 10_000, length: 200, total: 1e12 } as const;

/** Like dice thrown together: one roll, and one number when it is typed in. */
export interface Pool {
  readonly kind: "pool";
  readonly count: number;
  readonly sides: number;
  /** How many dice count towards the sum. */
  readonly keep: number;
  readonly best: "highest" | "lowest";
  /** Fate dice have three sides, which show −1, 0 and +1. */
  readonly fate?: true;
}

export type Operator = "+" | "-" | "*";

export type Dice =
  | Pool
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "operation"; readonly operator: Operator; readonly left: Dice; readonly right: Dice };

interface Bounds {
  readonly min: number;
  readonly max: number;
}

export function pool(count: number, sides: number): Pool {
  return { kind: "pool", count, sides, keep: count, best: "highest" };
}

export function lowestFace({ fate }: Pool): number {
  return fate ? -1 : 1;
}

export function operate(operator: Operator, left: number, right: number): number {
  if (operator === "+") return left + right;
  return operator === "-" ? left - right : left * right + 0;
}

/** Reads notation from left to right, a character at a time, which is much quicker than a regular expression. */
class Reader {
  readonly #text: string;
  #at = 0;
  #dice = 0;

  constructor(text: string) {
    this.#text = text;
  }

  whole(): Dice {
    const dice = this.#sum();
    if (this.#at < this.#text.length) throw this.#unreadable();
    return dice;
  }

  #sum(): Dice {
    let left = this.#product();
    for (let operator = this.#sign(); operator; operator = this.#sign()) {
      left = { kind: "operation", operator, left, right: this.#product() };
    }
    return left;
  }

  #product(): Dice {
    let left = this.#factor();
    while (this.#symbol() === "*") {
      this.#at++;
      left = { kind: "operation", operator: "*", left, right: this.#factor() };
    }
    return left;
  }

  #factor(): Dice {
    const sign = this.#sign();
    if (sign === "+") return this.#factor();
    if (sign) return { kind: "operation", operator: "-", left: { kind: "number", value: 0 }, right: this.#factor() };
    if (this.#takes("(")) {
      const inner = this.#sum();
      if (this.#takes(")")) return inner;
      throw this.#unreadable();
    }
    const start = this.#at;
    const value = this.#digits();
    if (this.#takes("d", "D")) return this.#pool(value ?? 1, start);
    if (value === undefined) throw this.#unreadable();
    return { kind: "number", value };
  }

  #pool(count: number, start: number): Pool {
    const fate = this.#takes("F", "f");
    const sides = fate ? 3 : this.#takes("%") ? 100 : this.#digits();
    if (sides === undefined) throw this.#unreadable();
    const keeps = this.#takes("k", "K");
    const lowest = keeps && !this.#takes("h", "H") && this.#takes("l", "L");
    const keep = keeps ? (this.#digits() ?? 1) : count;
    this.#dice += count;
    if (this.#dice > DICE_LIMITS.dice) throw new Refusal("too-large", "That is over 1,000 dice. Roll fewer at a time.");
    const fault =
      (sides < 1 || sides > DICE_LIMITS.sides ? "cannot be rolled: a die has from 1 to 10,000 sides" : undefined) ??
      (count < 1 ? "rolls no dice. Roll at least one" : undefined) ??
      (keep < 1 || keep > count ? `must keep from 1 to ${count} of its dice` : undefined);
    if (fault) throw new Refusal("bad-dice", `${quote(this.#text.slice(start, this.#at))} ${fault}.`);
    const dice: Pool = { kind: "pool", count, sides, keep, best: lowest ? "lowest" : "highest" };
    return fate ? { ...dice, fate } : dice;
  }

  #digits(): number | undefined {
    let value: number | undefined;
    for (; this.#at < this.#text.length; this.#at++) {
      const digit = this.#text.charCodeAt(this.#at) - 48;
      if (digit < 0 || digit > 9) break;
      value = (value ?? 0) * 10 + digit;
    }
    return value;
  }

  #sign(): "+" | "-" | undefined {
    const symbol = this.#symbol();
    if (symbol !== "+" && symbol !== "-") return undefined;
    this.#at++;
    return symbol;
  }

  /** Passes over spaces, and gives the character that is next, with signs in their plain spelling. */
  #symbol(): string {
    while (this.#takes(" ", "\u00a0"));
    const mark = this.#text.charAt(this.#at);
    if (mark === "×" || mark === "x" || mark === "X") return "*";
    return mark === "−" || mark === "–" ? "-" : mark;
  }

  #takes(mark: string, other: string = mark): boolean {
    const next = this.#text.charAt(this.#at);
    if (next !== mark && next !== other) return false;
    this.#at++;
    return true;
  }

  #unreadable(): Refusal {
    return new Refusal("bad-dice", `${quote(this.#text)} is not dice. Try d20, 2d6+1, 4d6kh3 or (1d6+2)*3.`);
  }
}

/** Reads dice notation such as `2d6+1`, `d%`, `4d6kh3`, `4dF` or `(1d6+2)*3-1d4`. */
export function parseDice(notation: string): Dice {
  const text = notation.trim();
  if (text.length > DICE_LIMITS.length) throw new Refusal("too-large", "Dice notation stops at 200 characters.");
  const dice = new Reader(text).whole();
  boundsOf(dice);
  return dice;
}

/** The least and the greatest total. Refuses dice whose arithmetic would stop being exact. */
export function boundsOf(dice: Dice): Bounds {
  if (dice.kind === "pool") {
    const min = dice.keep * lowestFace(dice);
    return { min, max: min + dice.keep * (dice.sides - 1) };
  }
  let min: number;
  let max: number;
  if (dice.kind === "number") min = max = dice.value;
  else {
    const left = boundsOf(dice.left);
    const right = boundsOf(dice.right);
    const a = operate(dice.operator, left.min, right.min);
    const b = operate(dice.operator, left.min, right.max);
    const c = operate(dice.operator, left.max, right.min);
    const d = operate(dice.operator, left.max, right.max);
    min = Math.min(a, b, c, d);
    max = Math.max(a, b, c, d);
  }
  if (Math.max(-min, max) > DICE_LIMITS.total) {
    throw new Refusal("too-large", "Those dice could total over a trillion. Use smaller numbers.");
  }
  return { min, max };
}

/** The dice in their standard spelling, which `parseDice` reads back. */
export function formatDice(dice: Dice): string {
  if (dice.kind === "number") return String(dice.value);
  if (dice.kind === "pool") {
    const kept = dice.keep < dice.count ? `k${dice.best[0]}${dice.keep}` : "";
    return `${dice.count}d${dice.fate ? "F" : dice.sides}${kept}`;
  }
  const grouped = (side: Dice, needed: boolean): string =>
    needed && side.kind === "operation" && side.operator !== "*" ? `(${formatDice(side)})` : formatDice(side);
  return grouped(dice.left, dice.operator === "*") + dice.operator + grouped(dice.right, dice.operator !== "+");
}

/** Notation in its standard spelling: `d% + 1` as `1d100+1`. */
export function standardDice(notation: string): string {
  return formatDice(parseDice(notation));
}

/** The total of the dice, given a sum for each pool from left to right. */
export function totalOf(dice: Dice, sumOf: (pool: Pool) => number): number {
  if (dice.kind === "pool") return sumOf(dice);
  if (dice.kind === "number") return dice.value;
  return operate(dice.operator, totalOf(dice.left, sumOf), totalOf(dice.right, sumOf));
}
