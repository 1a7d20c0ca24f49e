// How likely each row of a table is, and what is wrong with the table.
import { boundsOf, type Distribution, parseDice, quote, Refusal, weighDice } from "../../dice/index.ts";
import type { Table } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { signed, someOf } from "../text/words.ts";
import { type Addition, additionTo } from "./additions.ts";
import { countBelow, formatRange, type Range, stretchesOf } from "./ranges.ts";
import { tablesRolledBy } from "./row-text.ts";

/** Little enough to do at every keystroke. */
const MOST_WORK = 20_000_000;
const MOST_NAMED = 12;

type Shaped = Pick<Table, "dice" | "rows" | "plain">;

function distributionOf(dice: string): Distribution | undefined {
  const work = weighDice(parseDice(dice));
  try {
    for (let spent = 0; spent < MOST_WORK; ) {
      const next = work.next();
      if (next.done) return next.value;
      spent += next.value;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return undefined;
}

/** The ranges as a plain roll meets them: those at either end also take whatever lies beyond. */
export function withOpenEnds<R extends Range>(ranges: readonly R[]): R[] {
  const lowest = ranges.reduce((least, { min }) => Math.min(least, min ?? Number.NEGATIVE_INFINITY), Number.MAX_VALUE);
  const highest = ranges.reduce((most, { max }) => Math.max(most, max ?? Number.POSITIVE_INFINITY), -Number.MAX_VALUE);
  return ranges.map((range) =>
    range.min === lowest || range.max === highest
      ? { ...range, min: range.min === lowest ? null : range.min, max: range.max === highest ? null : range.max }
      : range,
  );
}

/** The chance that one throw falls in each range. Gives nothing for dice that are too many to weigh quickly. */
export function sharesOf(dice: string, ranges: readonly Range[]): number[] | undefined {
  const { totals, chances } = distributionOf(dice) ?? {};
  if (!totals || !chances) return undefined;
  const below = new Float64Array(totals.length + 1);
  for (let at = 0; at < totals.length; at++) below[at + 1] = (below[at] as number) + (chances[at] as number);
  const upTo = (total: number): number => below[countBelow(totals, total)] as number;
  return ranges.map(({ min, max }) => upTo((max ?? Number.MAX_VALUE) + 1) - upTo(min ?? -Number.MAX_VALUE));
}

function stretches(ranges: readonly Range[]): { gaps: Range[]; overlaps: Range[] } {
  const gaps: Range[] = [];
  const overlaps: Range[] = [];
  for (const { min, max, on } of stretchesOf(ranges)) {
    const last = overlaps.at(-1);
    if (on.size === 0) gaps.push({ min, max });
    else if (on.size > 1 && last && last.max === (min ?? 0) - 1) overlaps[overlaps.length - 1] = { min: last.min, max };
    else if (on.size > 1) overlaps.push({ min, max });
  }
  return { gaps, overlaps };
}

/** Each row's chance on a roll with this modifier, once a throw into a gap has been rolled again. */
export function rowChances(dice: string, ranges: readonly Range[], modifier: number = 0): number[] | undefined {
  const thrown = (total: number | null): number | null => (total === null ? null : total - modifier);
  const met = [...withOpenEnds(ranges), ...stretches(ranges).gaps];
  const shares = sharesOf(
    dice,
    met.map(({ min, max }) => ({ min: thrown(min), max: thrown(max) })),
  );
  const landing = shares?.slice(ranges.length).reduce((left, gap) => left - gap, 1) ?? 0;
  return shares?.slice(0, ranges.length).map((share) => (share > 0 ? Math.min(1, share / landing) : 0));
}

/** Says so if what the rules add can carry a roll past the rows, where the dice alone would not. */
function overrun({ dice, rows, plain }: Shaped, addition: Addition | undefined): string | false {
  if (!addition || plain) return false;
  const { min, max } = boundsOf(parseDice(dice));
  const lowest = rows.reduce((least, row) => Math.min(least, row.min ?? -Number.MAX_VALUE), min);
  const highest = rows.reduce((most, row) => Math.max(most, row.max ?? Number.MAX_VALUE), max);
  const past = addition.cases.find(({ modifier }) => min + modifier < lowest || max + modifier > highest);
  if (!past) return false;
  const [roll, end] = [`${dice} ${signed(past.modifier)}`, past.modifier > 0 ? "highest" : "lowest"];
  return `The rules add ${addition.what}. For ${past.label} that is ${roll}, which can run off the table and take the ${end} row. Roll it plain, or add rows.`;
}

/** Gaps, overlaps, rolls beyond the rows, and `[[names]]` that find no table, each as a sentence. */
export function tableProblems(
  table: Shaped,
  tables: { findTable(name: string): unknown },
  addition?: Addition,
): string[] {
  const { dice, rows } = table;
  const { min, max } = boundsOf(parseDice(dice));
  const { gaps, overlaps } = stretches(rows);
  const shares = gaps.length > 0 ? sharesOf(dice, gaps) : undefined;
  // Dice such as a d66 skip some numbers, and their tables rightly do too.
  const real = gaps.filter((gap, index) => shares?.[index] !== 0 || (gap.min ?? min) < min || (gap.max ?? max) > max);
  const lowest = rows.reduce((least, row) => Math.min(least, row.min ?? min), max + 1);
  const highest = rows.reduce((most, row) => Math.max(most, row.max ?? max), min - 1);
  const beyond = [
    { min, max: lowest - 1 },
    { min: highest + 1, max },
  ].filter((range) => range.min <= range.max);
  const unknown = [...new Set(rows.flatMap(tablesRolledBy))].filter((name) => !tables.findTable(name));
  const listed = (ranges: readonly Range[]): string => someOf(ranges.map(formatRange), MOST_NAMED);
  return [
    real.length > 0 && `Gap: no row has ${listed(real)}, so that is rolled again.`,
    overlaps.length > 0 && `Overlap: more than one row has ${listed(overlaps)}, so all of them stand.`,
    beyond.length > 0 && `Gap at the end: ${dice} can roll ${listed(beyond)}, which takes the nearest row.`,
    overrun(table, addition),
    unknown.length > 0 &&
      `No table is called ${someOf(unknown.map(quote), MOST_NAMED, "or")}, so that stays as plain words.`,
  ].filter((problem) => problem !== false);
}

/** The problems of a table in a campaign. How the rules roll a built-in table is no fault of it. */
export function problemsOf(world: World, table: Table): string[] {
  return tableProblems(table, world, world.rules.tables.includes(table) ? undefined : additionTo(world, table.id));
}
