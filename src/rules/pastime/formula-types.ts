// What a formula gives, worked out before it is ever played. It refuses an unknown name, a wrong type and a division by zero.

import { DICE_LIMITS, type Operator, operate, parseDice, quote, Refusal } from "../../dice/index.ts";
import { counted, type Formula, unknownName } from "../../kernel/index.ts";
import { parseFormula, type Sum } from "../steps/formula.ts";
import { CALLABLES, KNOWN_VALUES, ROW_DICE, RUN_VALUES, type ValueType } from "../steps/known-values.ts";
import { BLANK } from "../steps/reckon.ts";

export type Names = Map<string, ValueType>;

/** The names that every list of steps begins with. */
export function usualNames(): Names {
  const known = [...KNOWN_VALUES].map(([name, { type = "number" }]): [string, ValueType] => [name, type]);
  return new Map([...known, ...[...RUN_VALUES.keys()].map((name): [string, ValueType] => [name, "number"])]);
}

function typeOfName(names: Names, name: string): ValueType {
  const type = names.get(name);
  if (type) return type;
  if (ROW_DICE.includes(name))
    refuse(`Only a row's own steps can read @${name}. There, set a value of your own to it.`);
  const own = [...names.keys()].filter((each) => !KNOWN_VALUES.has(each) && !RUN_VALUES.has(each));
  throw unknownName(
    "value",
    `@${name}`,
    [...new Set([...own, ...names.keys()])].map((each) => `@${each}`),
    own.length + 3,
  );
}

function refuse(message: string): never {
  throw new Refusal("bad-input", message);
}

/** Its value, if it is plain arithmetic on plain numbers. */
function constantOf(sum: Sum): number | undefined {
  if (sum.kind === "value") return typeof sum.value === "number" ? sum.value : undefined;
  if (sum.kind !== "call" || !"+-*".includes(sum.name)) return undefined;
  const [left, right] = sum.of.map(constantOf);
  return left === undefined || right === undefined ? undefined : operate(sum.name as Operator, left, right);
}

function typeOfCall(names: Names, { name, of }: Extract<Sum, { kind: "call" }>, dice: boolean): ValueType {
  const types = of.map((sum) => typeOfSum(names, sum, dice));
  const [first, second, third] = types;
  if (name === "=" || name === "!=")
    return first === second ? "number" : refuse("It compares words with a number. Compare like with like.");
  if (name === "if") {
    const fits = types.length === 3 && first === "number" && second === third;
    return fits
      ? (second as ValueType)
      : refuse("if takes a condition and two results of one kind: if(@level > 4, 100, 50).");
  }
  const callable = name === "and" || name === "or" ? CALLABLES.get("+") : CALLABLES.get(name);
  if (!callable)
    throw unknownName("function", name, ["if", ...[...CALLABLES].flatMap(([each, { label }]) => (label ? each : []))]);
  const { takes, more } = callable;
  if (types.length < takes.length || (types.length > takes.length && !more))
    refuse(`${name} takes ${counted(takes.length, "value")}${more ? " or more" : ""}.`);
  if (types.some((type) => type !== takes[0]))
    refuse(takes[0] === "text" ? `${name} takes words in "quotes".` : `${name} needs numbers, and is given words.`);
  if (name === "/" && constantOf(of[1] as Sum) === 0) refuse("It divides by zero. Change the divisor.");
  return "number";
}

function typeOfSum(names: Names, sum: Sum, dice: boolean): ValueType {
  if (sum.kind === "name") return typeOfName(names, sum.name);
  if (sum.kind === "call") return typeOfCall(names, sum, dice);
  if (sum.kind === "value") {
    if (typeof sum.value === "string") checkBlanks(names, sum.value);
    return typeof sum.value === "number" ? "number" : "text";
  }
  if (!dice) refuse("No dice can be rolled here. Give a number, or roll them in a step of their own.");
  const special =
    sum.sides.kind === "value" && ["%", "F"].includes(String(sum.sides.value)) ? sum.sides.value : undefined;
  if ([sum.count, ...(special ? [] : [sum.sides])].some((part) => typeOfSum(names, part, dice) === "text"))
    refuse("Dice need numbers, and are given words.");
  parseDice(`${constantOf(sum.count) ?? DICE_LIMITS.dice}d${special ?? constantOf(sum.sides) ?? 6}${sum.rest}`);
  return "number";
}

export function typeOfFormula(names: Names, formula: Formula, dice: boolean): ValueType {
  return typeOfSum(names, parseFormula(formula), dice);
}

export function checkNumber(names: Names, formula: Formula, dice: boolean): void {
  if (typeOfFormula(names, formula, dice) === "text")
    refuse(`${quote(formula)} gives words, where a number is needed.`);
}

export function checkBlanks(names: Names, text: string): void {
  for (const [, name = ""] of text.matchAll(BLANK)) if (name.startsWith("@")) typeOfName(names, name.slice(1));
}
