// Which dice a table is rolled with: those that its header names, or else those that its rows imply.
import { boundsOf, DICE_LIMITS, parseDice, standardDice } from "../../dice/index.ts";
import { isDice, type Range } from "../../kernel/index.ts";

const POOL = String.raw`(?:\d{0,4}[dw](?:\d{1,5}|%)(?:k[hl]?\d{0,3})?|\d{1,4}df)`;
/** Dice, or else a whole word, so that none are found inside one. */
const DICE = new RegExp(
  String.raw`(${POOL}(?: ?\+ ?${POOL}| ?[+×*] ?\d{1,4}|[-−]\d{1,4}){0,4})(?![\p{L}\p{N}])|[\p{L}\p{N}]+`,
  "giu",
);
const ROLL_WORD =
  /^(?:(?:die|dice) ?)?(?:rolls?|dice|die|range|wurf|dé|dado|tirada|jet|бросок|%|#|no\.?|nr\.?|number)(?!\p{L})/iu;
/** What follows dice to which something is added that only the table's GM knows. */
const MODIFIED = /^[\s,]*(?:[+−] ?\p{L}|(?:and |then )*(?:add|plus|subtract|minus|modified))/iu;
const COMMON_SIDES = [4, 6, 8, 10, 12, 20];

function diceAmong(text: string): RegExpExecArray[] {
  return [...text.slice(0, 400).matchAll(DICE)].filter((found) => found[1]);
}

/** The dice that a header or a sentence mentions, in their standard spelling. `W100` is German for `d100`. */
export function diceIn(text: string): string[] {
  const whole = text.replace(/^dice: ?/i, "");
  const written = isDice(whole) ? [whole] : diceAmong(text).map(([dice]) => dice.replace(/w/gi, "d"));
  return written.filter(isDice).map(standardDice);
}

/** The text without the dice at either end of it: "d4 Where you wake", "Weather (2d6)". */
export function withoutDice(text: string): string {
  const [first] = diceAmong(text);
  if (!first) return text;
  const before = text.slice(0, first.index).trim();
  const after = text.slice(first.index + first[0].length).trim();
  if (/^(roll( an?)?:?|dice:|[([]{1,2})?$/i.test(before)) return after.replace(/^[)\]\s:.|•–—-]+/, "");
  return /^[)\]:.\s]*$/.test(after) ? before.replace(/[\s([:,–—-]{1,4}$/, "") : text;
}

/** Whether a header cell says that its column is what the dice show. */
export function namesRoll(cell: string): boolean {
  return cell.length <= DICE_LIMITS.length && (ROLL_WORD.test(cell) || diceIn(cell).length > 0);
}

interface Span {
  readonly low: number;
  readonly top: number;
  readonly openLow: boolean;
  readonly openTop: boolean;
}

function spanOf(ranges: readonly Range[]): Span {
  let low = Number.POSITIVE_INFINITY;
  let top = Number.NEGATIVE_INFINITY;
  for (const { min, max } of ranges) {
    low = Math.min(low, min ?? max ?? 1);
    top = Math.max(top, max ?? min ?? 1);
  }
  return { low, top, openLow: ranges.some(({ min }) => min === null), openTop: ranges.some(({ max }) => max === null) };
}

/** Whether the dice run from the first row to the last. */
export function diceFit(dice: string, ranges: readonly Range[]): boolean {
  const { min, max } = boundsOf(parseDice(dice));
  const { low, top, openLow, openTop } = spanOf(ranges);
  return (openLow ? min <= low : min === low) && (openTop ? max >= top : max === top);
}

/** An even roll from 1 to `count`. Past the largest die it takes two. */
function evenly(count: number): string {
  if (count <= DICE_LIMITS.sides) return `1d${count}`;
  let sides: number = DICE_LIMITS.sides;
  while (count % sides !== 0 && sides > 2) sides--;
  if (count % sides !== 0 || count / sides > DICE_LIMITS.sides) sides = DICE_LIMITS.sides;
  return `(1d${Math.min(DICE_LIMITS.sides, Math.ceil(count / sides))}-1)*${sides}+1d${sides}`;
}

/** Rows from 11 to 66 are read off two d6, as tens and units. */
function isD66(ranges: readonly Range[]): boolean {
  return diceFit("1d6*10+1d6", ranges) && ranges.every(({ min, max }) => /^[1-6]{4}$/.test(`${min}${max}`));
}

function impliedDice(ranges: readonly Range[]): string {
  if (isD66(ranges)) return "1d66";
  const { low, top, openLow, openTop } = spanOf(ranges);
  const pools = [2, 3, 4].flatMap((count) => COMMON_SIDES.map((sides) => ({ count, sides })));
  const pool = pools.find(
    ({ count, sides }) =>
      count === low && (count * sides === top || (openTop && count === 2 && sides === 6 && top < 12)),
  );
  if (low === -4 && top === 4) return "4dF";
  if (pool) return `${pool.count}d${pool.sides}`;
  if (low === 1 || (openLow && low > 0)) return evenly(top);
  return `${evenly(top - low + 1)}${low > 1 ? "+" : ""}${low - 1}`;
}

/** The dice that a title or a sentence gives for its table even if the rows run past them, as in "d20 + level". */
function announcedIn(text: string, ranges: readonly Range[]): string[] {
  const { low, openLow } = spanOf(ranges);
  return diceAmong(text).flatMap(({ 0: written, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + written.length)];
    if (MODIFIED.test(after)) return diceIn(written);
    const apart = /[([]\s*$|^$/.test(before)
      ? !/^ \p{Ll}/u.test(after)
      : /(\broll( an?)?|[:,–—-]) $/i.test(before) && /^[\s.:]*$/.test(after);
    return diceIn(written).filter((dice) => apart && (openLow || boundsOf(parseDice(dice)).min <= low));
  });
}

/** `named` dice are the table's own. Those in the titles and prose `nearby` count if they fit, or are announced. */
export function diceFor(ranges: readonly Range[], named: readonly string[], nearby: readonly string[] = []): string {
  const fitting = (dice: string): boolean => diceFit(dice, ranges) || (dice === "1d66" && isD66(ranges));
  const dice =
    named.find(fitting) ??
    named[0] ??
    nearby.flatMap(diceIn).find(fitting) ??
    nearby.flatMap((text) => announcedIn(text, ranges))[0] ??
    impliedDice(ranges);
  return dice === "1d66" && isD66(ranges) ? "1d6*10+1d6" : dice;
}

/** The first of these dice that has one total for each of so many rows, with its lowest total. */
export function diceOfLength(dice: readonly string[], rows: number): { dice: string; min: number } | undefined {
  return dice
    .map((each) => ({ dice: each, ...boundsOf(parseDice(each)) }))
    .find(({ min, max }) => max - min + 1 === rows);
}
