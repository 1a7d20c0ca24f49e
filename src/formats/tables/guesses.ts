// The first reading of what a table's layout leaves open. The GM can switch each.
import type { Range } from "../../kernel/index.ts";
import { follows } from "./rough-table.ts";
import { diceFit, diceIn, diceOfLength, namesRoll } from "./table-dice.ts";
import { BULLET, type ListTable, type TextLine } from "./text-lines.ts";

/** Nothing, where the numbers can only be rolls. */
type Numbers = "rolls" | "quantities" | undefined;

const QUANTITY = /^(qty|quantity|count|amount|how many|(no\.?|number|#) ?(appearing|app|enc|of)\w*)\b/i;
const STAMP =
  /^(exported|generated|created|downloaded|printed|saved|updated|last \w+|date|source|author|version)\b(?::|.*\d)|^\d{1,4}[-/.]\d\d?[-/.]\d{2,4}\b/i;
const SENTENCE_END = /[.!?]["”’)]?$/;

const wordsIn = (text: string): number => text.split(" ", 99).length;

/** Whether a line above a table says when or how the file was made, and so is no title. */
export function isStamp(line: string): boolean {
  return STAMP.test(line.slice(0, 200));
}

/** Whether it is as short and bare as a column's name. */
export function isLabel(text: string): boolean {
  return wordsIn(text) <= 4 && !SENTENCE_END.test(text) && !/^\d/.test(text);
}

/** Whether the first text is a label, and those under it are of another sort: sentences, or far longer. */
export function headsOthers(first: string, others: readonly string[]): boolean {
  const below = others.filter(Boolean);
  if (first === "" || !isLabel(first) || below.length < 2) return false;
  return (
    below.every((text) => SENTENCE_END.test(text)) || below.every((text) => wordsIn(text) > 2 * wordsIn(first) + 1)
  );
}

/** Whether each cell of the first row is one word, and a column under it never is. */
export function headsColumns([first = [], ...below]: readonly (readonly string[])[]): boolean {
  const wordy = (_: string, column: number): boolean => below.every((cells) => wordsIn(cells[column] ?? "") > 1);
  return first.length > 1 && below.length > 2 && first.every((cell) => /^\p{L}+$/u.test(cell)) && first.some(wordy);
}

function runsOn(ranges: readonly Range[]): boolean {
  return ranges.slice(1).every((range, index) => follows(ranges[index], range));
}

function sorted(ranges: readonly Range[]): Range[] {
  return ranges.toSorted((a, b) => (a.min ?? -Number.MAX_VALUE) - (b.min ?? -Number.MAX_VALUE));
}

/** Whether they only rise, or only fall, as a table with a gap or an overlap still does. */
function inOrder(ranges: readonly Range[]): boolean {
  const steps = ranges.slice(1).map(({ min }, index) => Math.sign((min ?? -1e15) - (ranges[index]?.min ?? -1e15)));
  const count = (sign: number): number => steps.filter((step) => step === sign).length;
  return Math.max(count(1), count(-1)) >= steps.length * 0.75;
}

/** Whether they start where dice do: at 1 or under, or at the 2 of 2 to 12. */
function startsLow(ranges: readonly Range[]): boolean {
  const low = sorted(ranges)[0]?.min ?? 0;
  return low <= 1 || [4, 6, 8, 10].some((sides) => low <= 4 && diceFit(`${low}d${sides}`, ranges));
}

/** What the numbers in a grid's first column are. */
export function numbersIn(ranges: readonly Range[], header: string = ""): Numbers {
  if (QUANTITY.test(header)) return "quantities";
  if (diceIn(header).length > 0 || (namesRoll(header) && !/^(n|#)/i.test(header))) return undefined;
  if (runsOn(ranges) || (runsOn(sorted(ranges)) && startsLow(ranges))) return undefined;
  return inOrder(ranges) ? "rolls" : "quantities";
}

/** What the numbers that start each list's lines are: "3 goblins" and "An ogre" are two results, and no row 3. */
export function numbersInText(tables: readonly ListTable[], lines: readonly TextLine[]): Numbers[] {
  const lastPlain =
    lines.findLast(({ text, afterBlank }) => !afterBlank && /^\p{Lu}/u.test(text.replace(BULLET, "")))?.line ?? 0;
  return tables.map(({ rows, dice, marked, line }) => {
    const whole = runsOn(sorted(rows));
    if (marked || (whole && dice.some((each) => diceFit(each, rows)))) return undefined;
    const nouns = rows.filter(({ text }) => /^\p{Ll}/u.test(text)).length * 2 > rows.length;
    if (dice.length > 0 && !(nouns && diceOfLength(dice, lines.length - 1))) return undefined;
    const strays = lastPlain > line;
    if (!nouns && whole && inOrder(rows))
      return startsLow(rows) ? undefined : strays && rows.length < 6 ? "quantities" : "rolls";
    const dense = rows.filter((row, at) => follows(rows[at - 1], row)).length * 2 > rows.length - 1;
    const rolled = nouns
      ? inOrder(rows) && startsLow(rows) && dense && (!strays || (whole && rows.length > 3))
      : whole || (inOrder(rows) && (dense || (rows[0]?.min ?? 0) <= 1));
    return rolled ? "rolls" : "quantities";
  });
}
