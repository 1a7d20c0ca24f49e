import type { StoryEntry } from "../../campaign/index.ts";
import { formatClock, type Line, type Roll, repeated } from "../../kernel/index.ts";
import { heading, paint, paragraph, remarked } from "./terminal.ts";

const MOST_DICE = 12;

export function diceName(dice: string): string {
  return dice.replace(/^1d/, "d");
}

function rollText({ dice, sum, faces }: Roll): string {
  if (!faces || faces.length <= 1 || faces.length > MOST_DICE) return `${diceName(dice)} [${sum}]`;
  return `${dice} ${faces.map((face) => `[${face}]`).join("")} ${sum}`;
}

function diceText(rolls: readonly Roll[]): string {
  return rolls.slice(0, MOST_DICE).map(rollText).join("  ") + (rolls.length > MOST_DICE ? " …" : "");
}

/** `why` adds the arithmetic. `since` is a minute already shown: a line from later than it says when it happened. */
export function storyLines(lines: readonly Line[], why: boolean, since?: number): string[] {
  let shown = since;
  return lines.flatMap(({ text, tone, secret, rolls, detail, times, at }, index) => {
    const dated = shown !== undefined && at > shown && index < lines.length - 1 && tone !== "heading";
    shown = shown === undefined ? shown : at;
    if (tone === "heading") return [heading(text)];
    const words = `${dated ? `${formatClock(at)}: ` : ""}${secret ? "GM only: " : ""}${repeated(text, times)}`;
    const format = secret ? "magenta" : tone === "note" ? "dim" : undefined;
    const dice = diceText(rolls ?? []);
    return [
      text && dice ? remarked(words, format, "  ", dice) : paragraph(dice || words, dice ? "cyan" : format, "  "),
      ...(why ? (detail ?? []).map((sum) => paragraph(sum, "dim", "      ")) : []),
    ];
  });
}

export function logLines(entries: readonly StoryEntry[], why: boolean): string[] {
  if (entries.length === 0) return ["Nothing has happened yet."];
  return entries.flatMap(({ at, time, lines }, index) => [
    ...(at === entries[index - 1]?.at ? [] : [paint(["dim", "underline"], time)]),
    ...storyLines(lines, why, at),
  ]);
}
