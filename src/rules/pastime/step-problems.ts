// Mistakes in what well-formed steps mean. They are read in the order that they play, so a name is known once it has been set.

import { quote, Refusal } from "../../dice/index.ts";
import {
  type Formula,
  listsIn,
  type PastimeStep,
  parseRange,
  type StepKinds,
  tablesRolledBy,
  unknownName,
  type Wordings,
  type World,
} from "../../kernel/index.ts";
import { readModifier } from "../read-modifier.ts";
import { rollKind } from "../roll-kinds.ts";
import { givableKind } from "../steps/deeds.ts";
import { parseSpan } from "../steps/formula.ts";
import { optionId, STEP_LIMITS } from "../steps/interpreter.ts";
import { KNOWN_VALUES, ROW_DICE, type ValueType } from "../steps/known-values.ts";
import { NEXT_VISIT } from "../town/loose-ends.ts";
import type { PastimeAsk } from "./document.ts";
import { checkBlanks, checkNumber, type Names, typeOfFormula, usualNames } from "./formula-types.ts";
import { type Path, type Problem, sizeProblems, stepShapeProblems } from "./shape-problems.ts";

export class StepReader {
  readonly problems: Problem[] = [];
  readonly names: Names = usualNames();
  /** The names that hold a skill, and a rival. */
  readonly asked = new Map<string, PastimeAsk["kind"]>();
  readonly #world: World;
  readonly #outcomes: readonly string[] | undefined;
  readonly #meetTable: (name: string) => void;

  /** `meetTable` refuses a table that is missing. With `outcomes`, a step may name only those. */
  constructor(world: World, meetTable: (name: string) => void, outcomes?: readonly string[]) {
    this.#world = world;
    this.#meetTable = meetTable;
    this.#outcomes = outcomes;
    for (const name of ROW_DICE) this.names.delete(name);
  }

  /** Notes a refusal as a problem at this place. */
  at(path: Path, check: () => unknown): void {
    try {
      check();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.problems.push({ path, message: error.message });
    }
  }

  /** Only a row's own steps can read the dice in its words. */
  inRow(read: () => void): void {
    for (const name of ROW_DICE) this.names.set(name, "number");
    read();
    for (const name of ROW_DICE) this.names.delete(name);
  }

  define(name: string, type: ValueType): void {
    if (KNOWN_VALUES.has(name))
      throw new Refusal("bad-input", `@${name} is read from the sheet. Give this value another name.`);
    if ((this.names.get(name) ?? type) !== type)
      throw new Refusal("bad-input", `@${name} cannot be both a number and words. Use two names.`);
    this.names.set(name, type);
  }

  words(path: Path, wordings: Wordings | undefined): void {
    for (const text of [wordings ?? []].flat()) this.at(path, () => checkBlanks(this.names, text));
  }

  /** `times` is how often the loops around them can repeat. */
  steps(steps: readonly PastimeStep[], at: Path, times: number = 1): void {
    for (const index of steps.keys()) this.step(steps, at, index, times);
  }

  step(steps: readonly PastimeStep[], at: Path, index: number, times: number = 1): void {
    const step = steps[index] as PastimeStep;
    const path = [...at, index];
    // What a roll names is known only after it.
    const terms = Object.entries(step).sort(([a], [b]) => Number(NAMING.includes(a)) - Number(NAMING.includes(b)));
    for (const [key, term] of terms) if (term !== undefined) this.at([...path, key], () => this.#term(step, key, term));
    if ("bands" in step) this.#bands(step, path);
    if ("options" in step) this.#options(step, path);
    const inner = times * ("repeat" in step && typeof step.repeat === "number" ? step.repeat : 1);
    if (inner > STEP_LIMITS.taken)
      this.problems.push({ path, message: "Repeats inside repeats stop at 10,000 in all. Lower them." });
    else for (const list of listsIn(step)) this.steps(list.steps, [...path, ...list.path], inner);
  }

  #term(step: PastimeStep, key: string, term: unknown): void {
    const { names } = this;
    const [text, formula] = [String(term), term as Formula];
    if (key === "to" && "set" in step) this.#set(step);
    else if (NAMING.includes(key)) this.define(text, "number");
    else if (key === "by") typeOfFormula(names, formula, true);
    else if (key === "repeat" && Number(term) > STEP_LIMITS.repeats)
      throw new Refusal("too-large", "A repeat stops at 360 times. Lower it.");
    else if (ROLLED.includes(key)) checkNumber(names, formula, !("against" in step && step.against));
    else if (UNROLLED.includes(key)) checkNumber(names, typeof term === "boolean" ? 1 : formula, false);
    else if (key === "for" || (key === "later" && text !== NEXT_VISIT))
      checkNumber(names, parseSpan(text).amount, true);
    else if (key === "check") this.#check(text);
    else if (key === "against") this.#asked(text, "rival");
    else if (key === "table") this.#meetTable(text);
    else if (key === "modifiers") for (const each of term as unknown[]) typeof each === "string" && readModifier(each);
    else if (key === "outcome") this.#outcome(text);
    else if (WORDED.includes(key)) for (const each of [term as Wordings].flat()) this.#wording(key, each);
  }

  #set({ set, to }: StepKinds["set"]): void {
    try {
      this.define(set, typeOfFormula(this.names, to, true));
    } finally {
      // So that one mistake is not reported again at each use.
      if (!this.names.has(set)) this.names.set(set, "number");
    }
  }

  #wording(key: string, text: string): void {
    checkBlanks(this.names, text);
    const [linked] = tablesRolledBy({ text });
    if (linked)
      throw new Refusal("bad-input", `A step's words cannot roll [[${linked}]]. Give that table a step of its own.`);
    if (key === "effect") givableKind(this.#world, text);
  }

  #check(name: string): void {
    if (name.startsWith("@")) this.#asked(name, "skill");
    else rollKind(name, this.#world.game.rolls);
  }

  #asked(name: string, kind: PastimeAsk["kind"]): void {
    if (name.startsWith("@") && this.asked.get(name.slice(1)) === kind) return;
    throw new Refusal("bad-input", `${quote(name)} must be the @name of a ${kind} that the pastime asks for.`);
  }

  #outcome(id: string): void {
    checkBlanks(this.names, id);
    if (this.#outcomes && !id.includes("{@") && !this.#outcomes.includes(id))
      throw unknownName("outcome", id, this.#outcomes);
  }

  #bands({ by, bands }: StepKinds["by"], path: Path): void {
    const known = !this.problems.some((problem) => problem.path.join() === [...path, "by"].join());
    if (!known || typeOfFormula(this.names, by, true) === "text") return;
    for (const [index, { range }] of bands.entries())
      this.at([...path, "bands", index, "range"], () => checkRange(range));
  }

  #options({ options }: StepKinds["choose"], path: Path): void {
    for (const [index, option] of options.entries()) {
      const at = [...path, "options", index];
      this.at([...at, "label"], () => this.#wording("label", option.label));
      this.at([...at, "if"], () => checkNumber(this.names, option.if ?? 1, false));
      if (options.findIndex((other) => optionId(other) === optionId(option)) < index)
        this.problems.push({ path: [...at, "label"], message: "Two options have these words. Change one." });
    }
  }
}

const ROLLED = [
  "dc",
  "bonus",
  "plus",
  "if",
  "repeat",
  "while",
  "gold",
  "xp",
  "luck",
  "hp",
  "boons",
  "reputation",
  "owe",
  "add",
];
const NAMING = ["as", "natural"];
const UNROLLED = ["picks", "advantage", "disadvantage"];
const WORDED = ["say", "secret", "todo", "meet", "choose", "counter", "effect", "note", "label"];

export function checkRange(range: string | number): void {
  if (!parseRange(String(range)))
    throw new Refusal("bad-input", `${quote(range)} is not a range. Write 7, 1-3, 10+ or 2 or less.`);
}

/** Mistakes in the steps of a campaign table's row. Tables may come and go, so one that is missing is refused only in play. */
export function rowStepProblems(raw: readonly unknown[], world: World): Problem[] {
  const tooBig = sizeProblems(raw);
  const shape = tooBig.length > 0 ? tooBig : stepShapeProblems(raw, ["steps"]);
  if (shape.length > 0) return shape;
  const reader = new StepReader(world, () => {});
  reader.inRow(() => reader.steps(raw as PastimeStep[], ["steps"]));
  return reader.problems;
}
