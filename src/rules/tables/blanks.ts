// Asking for the dice in a row's text, by the words around them.
import type { Part } from "../../kernel/index.ts";

const BEFORE = 60;
const AFTER = 24;
/** A sentence that has got this far says enough without the one before it. */
const ENOUGH = 16;

function leadIn(told: string): string {
  const near = told.slice(-BEFORE);
  const stop = [...near.slice(0, -ENOUGH).matchAll(/[.!?]”? /g)].at(-1);
  if (stop) return near.slice(stop.index + stop[0].length);
  return told.length > BEFORE ? `…${near.replace(/^\S* |^\p{Cs}/u, "")}` : near;
}

function leadOut(text: string): string {
  const [clause = ""] = text.slice(0, AFTER + 1).split(/[.,;:!?]/);
  return (clause.length > AFTER ? clause.replace(/\S*$/, "") : clause).trimEnd();
}

/** The words that a choice's first branches open with. */
function glimpseOf(part: Part, fill: (text: string) => string): string[] {
  const openings = part.kind === "choice" ? part.branches.slice(0, 2).map(({ parts }) => parts[0]) : [];
  return openings.flatMap((first) => (first?.kind === "text" && leadOut(fill(first.text))) || []);
}

/**
 * "Fill the blank: Ada wakes in a cell, accused of ___". It holds only words of the row itself, so it is as secret as
 * the row, and never the name of a table that the row rolls. Gives nothing for dice that stand alone.
 */
export function blankFor(
  told: string,
  part: Part,
  next: Part | undefined,
  fill: (text: string) => string,
): string | undefined {
  const following = next?.kind === "text" ? fill(next.text) : "";
  const [before, after] = [leadIn(told), leadOut(following)];
  const breaksOff = after !== "" && /^ +(?![ .,;:!?])/.test(following.slice(after.length));
  if (/\p{L}/u.test(before + after)) return `Fill the blank: ${before}___${after}${breaksOff ? "…" : ""}`;
  const glimpse = glimpseOf(part, fill);
  return glimpse.length > 0 ? `Pick one: ${glimpse.join(", ")}…` : undefined;
}
