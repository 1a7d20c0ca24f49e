// The markup in a row's text: `{hero}`, `[[2d6]]`, `[[Other table]]` and `(1d4: 1=red; 2-4=green)`.
import { DICE_LIMITS, parseDice, Refusal } from "../../dice/index.ts";
import type { Row } from "../state/state.ts";
import { folded } from "../text/words.ts";
import { parseRange, type Range } from "./ranges.ts";

export interface Branch extends Range {
  readonly parts: readonly Part[];
}

export type Part =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "dice"; readonly dice: string }
  /** A name that no table has stays as plain words, as a link in someone's notes should. */
  | { readonly kind: "table"; readonly name: string }
  | { readonly kind: "choice"; readonly dice: string; readonly branches: readonly Branch[] };

/** Choices inside choices. Deeper ones stay text. */
const DEEPEST = 8;
const OPENING = /\[\[([^[\]]{1,200})\]\]|\((\d{0,4}d[\d%f][^:()]{0,30}):/gi;

/** Whether the text is notation that rolls at least one die. */
export function isDice(text: string): boolean {
  if (text.length > DICE_LIMITS.length || !/^[\d\s%dfkhlx×*+−–()-]+$/i.test(text) || !/d[\d%f]/i.test(text))
    return false;
  try {
    return parseDice(text) !== undefined;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** For each "(" that is closed, the places of its own semicolons and then of its ")". */
function bracketsOf(text: string): Map<number, number[]> {
  const closed = new Map<number, number[]>();
  const open: { at: number; stops: number[] }[] = [];
  for (const { 0: mark, index } of text.matchAll(/[();]/g)) {
    if (mark === "(") open.push({ at: index, stops: [] });
    else open.at(-1)?.stops.push(index);
    const bracket = mark === ")" ? open.pop() : undefined;
    if (bracket) closed.set(bracket.at, bracket.stops);
  }
  return closed;
}

function branchesOf(text: string, from: number, stops: readonly number[], depth: number): Branch[] | undefined {
  const branches: (Range & { text: string })[] = [];
  let start = from;
  for (const stop of stops) {
    const piece = text.slice(start, stop);
    const [label = ""] = /^[^=]{1,30}=/.exec(piece) ?? [];
    const range = parseRange(label.slice(0, -1));
    const last = branches.at(-1);
    if (range) branches.push({ text: piece.slice(label.length), ...range });
    else if (!last) return undefined;
    else if (piece.trim()) last.text += `;${piece}`;
    start = stop + 1;
  }
  return branches.map(({ min, max, text: words }) => ({ min, max, parts: parseRowText(words.trim(), depth + 1) }));
}

/** Never refuses: whatever is not well-formed markup is text. */
export function parseRowText(text: string, depth: number = 0): Part[] {
  const parts: Part[] = [];
  let brackets: Map<number, number[]> | undefined;
  let done = 0;
  for (const { 0: opening, 1: inner, 2: dice, index } of text.matchAll(OPENING)) {
    if (index < done) continue;
    let part: Part | undefined;
    let end = index + opening.length;
    if (inner) part = isDice(inner) ? { kind: "dice", dice: inner.trim() } : { kind: "table", name: inner.trim() };
    else if (dice && depth < DEEPEST && isDice(dice)) {
      brackets ??= bracketsOf(text);
      const stops = brackets.get(index) ?? [];
      const branches = branchesOf(text, end, stops, depth);
      if (branches?.length) part = { kind: "choice", dice: dice.trim(), branches };
      end = (stops.at(-1) ?? 0) + 1;
    }
    if (!part) continue;
    if (index > done) parts.push({ kind: "text", text: text.slice(done, index) });
    parts.push(part);
    done = end;
  }
  if (done < text.length) parts.push({ kind: "text", text: text.slice(done) });
  return parts;
}

export function tableNames(part: Part): string[] {
  if (part.kind === "choice") return part.branches.flatMap(({ parts }) => parts.flatMap(tableNames));
  return part.kind === "table" ? [part.name] : [];
}

export function tablesRolledBy({ text }: Pick<Row, "text">): string[] {
  return text.includes("[[") ? parseRowText(text).flatMap(tableNames) : [];
}

/** The text with its links to one table's name turned to another's. */
export function relink(text: string, from: string, to: string): string {
  return text.replace(OPENING, (whole, inner?: string) =>
    inner && !isDice(inner) && folded(inner) === folded(from) ? `[[${to}]]` : whole,
  );
}

/** Puts the heroes' names in for `{hero}`, and takes `{wakes|wake}` as one hero's form or several heroes'. */
export function fillIn(text: string, names: string, several: boolean): string {
  return text.replace(
    /\{hero\}|\{([^{}|]{0,40})\|([^{}|]{0,40})\}/g,
    (_, one?: string, many?: string) => (several ? many : one) ?? names,
  );
}
