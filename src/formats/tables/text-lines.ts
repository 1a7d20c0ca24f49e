// Running text, line by line.
import type { Located } from "../found.ts";
import type { RoughTable } from "./rough-table.ts";
import { withoutDice } from "./table-dice.ts";

/** A tidied line that is not empty. */
export interface TextLine extends Located {
  readonly text: string;
  readonly afterBlank: boolean;
  readonly indented: boolean;
}

export interface ListTable extends RoughTable {
  /** The prose before it. */
  readonly lead: string;
  /** Its numbers end in a point, a bracket or the like, which no quantity does. */
  readonly marked?: boolean;
}

export const BULLET: RegExp = /^[-*+•·▪◦–—\uf0b7] /;
export const LONGEST_TITLE = 100;

/** "d4 Where you wake" or "Weather (2d6)", but not "1d4 days". */
export function isHeader(text: string): boolean {
  if (text.length > LONGEST_TITLE || BULLET.test(text) || /^\d\S* \p{Ll}/u.test(text)) return false;
  return withoutDice(text) !== text;
}

/** A header without its dice. "Roll d20 and add your level." is an instruction, and gives no title. */
export function titleOf(header: string): string {
  const title = withoutDice(header).replace(/:$|[ (:,–—-]{1,4}roll( an?)?$/i, "");
  const instructs = /^\+|^(and|then|plus|to|for|on|when|if|each|every|once|twice) /.test(title);
  return instructs || (/\broll\b/i.test(header) && header.endsWith(".")) ? "" : title;
}
