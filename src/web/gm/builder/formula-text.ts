// A formula as the blanks of a sentence show it. Only its text is cut and joined, so one that is half typed stays as it is.
import type { Formula } from "../../../kernel/index.ts";

export const COMPARISONS = [
  { id: ">=", label: "is at least" },
  { id: "<=", label: "is at most" },
  { id: "=", label: "is" },
  { id: "!=", label: "is not" },
  { id: ">", label: "is more than" },
  { id: "<", label: "is less than" },
  { id: "", label: "is true" },
] as const;

interface Comparison {
  readonly left: string;
  /** Empty where the left side is the whole condition. */
  readonly sign: string;
  readonly right: string;
}

/** The same length of text, with whatever is in quotes or brackets blotted out. */
function outermost(text: string): string {
  let depth = 0;
  return text.replace(/"[^"]*"?|./gs, (piece) => {
    if (piece === "(") depth++;
    const hidden = depth > 0 || piece.startsWith('"');
    if (piece === ")" && depth > 0) depth--;
    return hidden ? "_".repeat(piece.length) : piece;
  });
}

/** A plain number is kept as one. */
export function formulaOf(text: string): Formula {
  return String(Number(text)) === text && Number.isFinite(Number(text)) ? Number(text) : text;
}

/** Cuts at the first comparison. A condition that opens with `not`, `and` or `or` before that stays whole. */
export function splitComparison(text: string): Comparison {
  const [, before, sign] = /^([^<>=!]*)([<>!]=|[<>]|=(?!=))/.exec(outermost(text)) ?? [];
  if (before === undefined || !sign || /(^|[^@\w])(not|and|or)\b/i.test(before))
    return { left: text, sign: "", right: "" };
  return { left: text.slice(0, before.length).trim(), sign, right: text.slice(before.length + sign.length).trim() };
}

/** A comparison that is typed into the left side is the whole condition. */
export function joinComparison({ left, sign, right }: Comparison): string {
  return sign === "" || /[<>=]/.test(outermost(left)) ? left : `${left} ${sign} ${right}`;
}

/** Whether a minus in front of it would take in all of it. */
function isOneTerm(text: string): boolean {
  return !/[-+−–<>=≤≥≠]|\b(and|or|not)\b/i.test(outermost(text));
}

export function splitLoss(text: string): { readonly loss: boolean; readonly amount: string } {
  const rest = text.trim().slice(1).trim();
  if (!/^\s*[-−–]/.test(text) || !isOneTerm(rest)) return { loss: false, amount: text };
  const inner = rest.slice(1, -1);
  const bracketed =
    /^\(.*\)$/.test(rest) && /^_*$/.test(outermost(`(${inner}`)) && !isOneTerm(inner) && !splitLoss(inner).loss;
  return { loss: true, amount: bracketed ? inner : rest };
}

/** A minus that is typed in front makes a loss, and never two. */
export function joinLoss(loss: boolean, amount: string): string {
  if (!loss || splitLoss(amount).loss) return amount;
  return isOneTerm(amount) ? `-${amount}` : `-(${amount})`;
}

export function splitSpan(text: string): { readonly amount: string; readonly unit: string } {
  const [, amount = text, unit = "day"] = /^(.*[\s\d)]|)(minute|hour|day|week|month|year)s?\s*$/i.exec(text) ?? [];
  return { amount: amount.trim(), unit: `${unit.toLowerCase()}s` };
}

export function joinSpan(amount: string, unit: string): string {
  return `${amount.trim()} ${amount.trim() === "1" ? unit.slice(0, -1) : unit}`;
}

/** A value that is picked takes the place of a plain number, follows an operator, and is otherwise added on. */
export function withPicked(text: string, caret: number, picked: string): string {
  if (/^\s*[\d.]*\s*$/.test(text)) return picked;
  const [before, after] = [text.slice(0, caret), text.slice(caret)];
  if (/(\(|(^|[\s\d)])d)$/.test(before)) return before + picked + after;
  if (/([-+*/×÷−,<>=]|[\s\d]x|\b(and|or|not))\s*$/.test(before)) return `${before.trimEnd()} ${picked}${after}`;
  return `${text.trimEnd()} + ${picked}`;
}
