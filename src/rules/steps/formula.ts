// Reading a formula: `1d6*100 + @level`, `(@level)d6kh1`, `@total >= 10 and not is("bard")`. It is never run as code.
import { quote, Refusal } from "../../dice/index.ts";
import { type Formula, parseDuration } from "../../kernel/index.ts";

export type Value = number | string;

export type Sum =
  | { readonly kind: "value"; readonly value: Value }
  | { readonly kind: "name"; readonly name: string }
  /** `rest` is such as `kh1`. Sides of `%` and `F` are text. */
  | { readonly kind: "dice"; readonly count: Sum; readonly sides: Sum; readonly rest: string }
  /** An operator is a function of its two sides. */
  | { readonly kind: "call"; readonly name: string; readonly of: readonly Sum[] };

const LONGEST = 300;
const MOST_KEPT = 2000;

/** From the loosest to the tightest. */
const OPERATORS = [["or"], ["and"], ["=", "!=", "<", "<=", ">", ">="], ["+", "-"], ["*", "/"]];
const SPELLINGS: Readonly<Record<string, string>> = {
  "×": "*",
  x: "*",
  "÷": "/",
  "−": "-",
  "–": "-",
  "≤": "<=",
  "≥": ">=",
  "≠": "!=",
  "==": "=",
};
const TOKEN =
  /\s*("[^"]*"|@[a-z]\w*|\d+(?:\.\d+)?|\.\d+|d(?:%|f\b|(?=[\d@(]))|(?:k[hl]?|d[hl])\d*\b|x(?![a-z])|[a-z]+|[<>!=]=|\S)/giy;

const value = (given: Value): Sum => ({ kind: "value", value: given });
const call = (name: string, ...of: Sum[]): Sum => ({ kind: "call", name, of });

class Reader {
  readonly #text: string;
  readonly #tokens: string[];
  #at = 0;

  constructor(text: string) {
    this.#text = text;
    this.#tokens = [...text.matchAll(TOKEN)].map(([, token = ""]) =>
      /^["@]/.test(token) ? token : (SPELLINGS[token.toLowerCase()] ?? token.toLowerCase()),
    );
  }

  whole(): Sum {
    const sum = this.#level(0);
    if (this.#next !== undefined) this.#refuse("an operator, such as + or *");
    return sum;
  }

  get #next(): string | undefined {
    return this.#tokens[this.#at];
  }

  #take(token: string): boolean {
    if (this.#next === token) this.#at++;
    else return false;
    return true;
  }

  #refuse(wanted: string): never {
    const found = this.#next === undefined ? "it ends" : `it has ${quote(this.#next)}`;
    throw new Refusal("bad-input", `${quote(this.#text)} is not a formula: ${found} where it needs ${wanted}.`);
  }

  #level(level: number): Sum {
    const operators = OPERATORS[level];
    if (!operators) return this.#signed();
    if (operators.includes("=") && this.#take("not")) return call("not", this.#level(level));
    let sum = this.#level(level + 1);
    for (let operator = this.#next; operator && operators.includes(operator); operator = this.#next) {
      this.#at++;
      sum = call(operator, sum, this.#level(level + 1));
    }
    return sum;
  }

  #signed(): Sum {
    if (this.#take("-")) return call("-", value(0), this.#signed());
    if (this.#take("+")) return this.#signed();
    const die = (): boolean => /^d[%f]?$/.test(this.#next ?? "");
    const count = die() ? value(1) : this.#atom();
    if (this.#take("%")) return call("/", count, value(100));
    if (!die()) return count;
    const [, special] = this.#tokens[this.#at++] ?? "";
    const sides = special ? value(special.toUpperCase()) : this.#atom();
    const rest = /^(k[hl]?|d[hl])\d*$/.test(this.#next ?? "") ? (this.#tokens[this.#at++] ?? "") : "";
    return { kind: "dice", count, sides, rest };
  }

  #atom(): Sum {
    const token = this.#next ?? "";
    if (!/^(\(|"[^"]*"|@.+|\.?\d.*|[a-z]+)$/.test(token)) this.#refuse("a number, dice or an @name");
    this.#at++;
    if (token.startsWith('"')) return value(token.slice(1, -1));
    if (token.startsWith("@")) return { kind: "name", name: token.slice(1) };
    if (/^\.?\d/.test(token)) return value(Number(token));
    if (token !== "(" && !this.#take("("))
      throw new Refusal(
        "bad-input",
        `${quote(this.#text)} has the bare word ${quote(token)}. Write @${token} for a value, or put words in "quotes".`,
      );
    const of = [this.#level(0)];
    while (token !== "(" && this.#take(",")) of.push(this.#level(0));
    if (!this.#take(")")) this.#refuse("a closing bracket");
    return token === "(" ? (of[0] as Sum) : call(token, ...of);
  }
}

const read = new Map<string, Sum>();

export function parseFormula(formula: Formula): Sum {
  if (typeof formula === "number") return value(formula);
  if (formula.length > LONGEST)
    throw new Refusal("too-large", "A formula stops at 300 characters. Work it out in two steps.");
  if (read.size >= MOST_KEPT) read.clear();
  const sum = read.get(formula) ?? new Reader(formula).whole();
  read.set(formula, sum);
  return sum;
}

/** It and all that is inside it. */
export function partsOfSum(sum: Sum): Sum[] {
  const inner = sum.kind === "call" ? sum.of : sum.kind === "dice" ? [sum.count, sum.sides] : [];
  return [sum, ...inner.flatMap(partsOfSum)];
}

/** `1d4 days` as its formula, and the minutes in its unit. */
export function parseSpan(span: string): { readonly amount: Formula; readonly unit: number } {
  const [, amount, unit] = /^(.*[\s\d)])(minutes?|hours?|days?|weeks?|months?|years?)$/i.exec(span.trim()) ?? [];
  if (amount && unit) return { amount: amount.trim(), unit: parseDuration(`1 ${unit}`) };
  throw new Refusal("bad-input", `${quote(span)} is not a length of time. Write it as 3 days, or 1d4 weeks.`);
}
