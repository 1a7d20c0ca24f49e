// The steps of a pastime or of a table's row. They are data, and part of the save format.
import type { Modifier } from "./state.ts";

/** A number, or a formula such as `1d6*100 + @level`. */
export type Formula = string | number;

/** A line, or several wordings of it that are taken in turn. */
export type Wordings = string | readonly string[];

export const TIE_KINDS = ["friend", "enemy", "lover", "patron", "creditor"] as const;
export type TieKind = (typeof TIE_KINDS)[number];

type Steps = readonly PastimeStep[];

/** `label` says what any dice in the step are for. */
type Labelled = { readonly label?: string };
type Tested = Labelled & {
  /** A name for the total. */
  readonly as?: string;
  /** A name for the face of the d20 that counted, after any advantage or reroll. */
  readonly natural?: string;
  /** Always, or on a condition. They cancel each other, and those of the hero's effects. */
  readonly advantage?: boolean | Formula;
  readonly disadvantage?: boolean | Formula;
  readonly pass?: Steps;
  readonly fail?: Steps;
};

export type Band = { readonly range: string | number; readonly steps: Steps };
export type Offered = { readonly label: string; readonly if?: Formula; readonly steps: Steps };

/** Each kind of step, by the key that makes it one. */
export type StepKinds = {
  readonly set: Labelled & { readonly set: string; readonly to: Formula };
  /** `against` names a rival, who rolls the same check. `as` is then the margin, and a tie neither passes nor fails. */
  readonly check: Tested & {
    readonly check: string;
    readonly dc?: Formula;
    readonly bonus?: Formula;
    readonly against?: string;
  };
  /** The game's own save against a threat. */
  readonly save: Tested & { readonly save: string };
  readonly table: { readonly table: string; readonly plus?: Formula; readonly as?: string };
  readonly if: Labelled & { readonly if: Formula; readonly steps: Steps; readonly else?: Steps };
  /** The first band that holds the value. With none, nothing happens. */
  readonly by: Labelled & { readonly by: Formula; readonly bands: readonly Band[] };
  readonly choose: { readonly choose: string; readonly options: readonly Offered[]; readonly picks?: Formula };
  /** At most so many times. `while` is asked before each. */
  readonly repeat: { readonly repeat: Formula; readonly while?: Formula; readonly steps: Steps };
  readonly gold: Labelled & { readonly gold: Formula };
  readonly xp: Labelled & { readonly xp: Formula };
  readonly luck: Labelled & { readonly luck: Formula };
  readonly hp: Labelled & { readonly hp: Formula };
  readonly boons: Labelled & { readonly boons: Formula; readonly for?: string; readonly benefit?: string };
  readonly reputation: Labelled & { readonly reputation: Formula };
  /** To the last person met, if there is one. */
  readonly owe: Labelled & { readonly owe: Formula; readonly for?: string };
  /** It is the hero's, unless it is `of` the town. */
  readonly counter: Labelled & { readonly counter: string; readonly add: Formula; readonly of?: "hero" | "town" };
  /** `for` is a formula and a unit: `1d4 days`. */
  readonly effect: {
    readonly effect: string;
    readonly for?: string;
    readonly note?: string;
    /** As `stealth=-2` or `attack=disadvantage`. */
    readonly modifiers?: readonly (string | Modifier)[];
    readonly ailment?: boolean;
  };
  /** The player picks one ailment to end. */
  readonly cure: { readonly cure: "ailment" };
  /** Brings in somebody, who is `{person}` from then on. */
  readonly meet: { readonly meet: string; readonly tie?: TieKind };
  readonly say: { readonly say: Wordings };
  readonly secret: { readonly secret: string };
  readonly todo: { readonly todo: string };
  /** A loose end: its steps come due on the clock, or on the `next visit`. `label` is for the GM's timeline. */
  readonly later: { readonly later: string; readonly label: string; readonly steps: Steps };
  readonly outcome: { readonly outcome: string | number };
};

export type Verb = keyof StepKinds;
export type PastimeStep = StepKinds[Verb];

export const VERBS = [
  ...["set", "check", "save", "table", "if", "by", "choose", "repeat", "gold", "xp", "luck", "hp", "boons"],
  ...["reputation", "owe", "counter", "effect", "cure", "meet", "say", "secret", "todo", "later", "outcome"],
] as readonly Verb[];

export function verbOf(step: object): Verb | undefined {
  return VERBS.find((verb) => verb in step);
}

/** The lists of steps inside a step, each with the keys that lead to it. */
export function listsIn(step: PastimeStep): { readonly path: readonly (string | number)[]; readonly steps: Steps }[] {
  if ("bands" in step) return step.bands.map(({ steps }, index) => ({ path: ["bands", index, "steps"], steps }));
  if ("options" in step) return step.options.map(({ steps }, index) => ({ path: ["options", index, "steps"], steps }));
  const lists = step as Partial<Record<"steps" | "else" | "pass" | "fail", Steps>>;
  return (["steps", "else", "pass", "fail"] as const).flatMap((key) =>
    lists[key] ? { path: [key], steps: lists[key] } : [],
  );
}

/** These steps, each followed by all that are inside it. */
export function stepsWithin(steps: Steps): PastimeStep[] {
  return steps.flatMap((step) => [step, ...listsIn(step).flatMap((list) => stepsWithin(list.steps))]);
}
