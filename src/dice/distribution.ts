// The exact chance of every total of some dice, by convolution and order statistics.
import type { Boost } from "./boost.ts";
import { boundsOf, type Dice, type Operator, operate, type Pool } from "./notation.ts";
import { Refusal } from "./refusal.ts";

const MOST_TOTALS_WEIGHED = 200_000;

/** Totals in rising order, and the chance of each. */
export interface Distribution {
  readonly totals: ArrayLike<number>;
  readonly chances: ArrayLike<number>;
}

/** A long calculation. It yields roughly how many sums it is about to do, so that its driver can pause it or give up. */
export type Work<Result> = Generator<number, Result, void>;

/** What a call of `Math.exp`, or a look-up in a map, costs in plain sums. */
const SLOW = 12;
/** How many totals are dealt with between two chances to pause. */
const BATCH = 8192;

function checkTotals(count: number): void {
  if (count > MOST_TOTALS_WEIGHED) {
    throw new Refusal("too-large", "Those dice have over 200,000 possible totals, the limit for odds. Try fewer.");
  }
}

/** Leaves out the totals that cannot be rolled. */
function countingFrom(least: number, dense: Float64Array): Distribution {
  const totals: number[] = [];
  const chances: number[] = [];
  for (let index = 0; index < dense.length; index++) {
    if (dense[index] === 0) continue;
    totals.push(least + index);
    chances.push(dense[index] as number);
  }
  return { totals, chances };
}

function* sorted(chanceOf: ReadonlyMap<number, number>, outOf: number = 1): Work<Distribution> {
  const totals = Float64Array.from(chanceOf.keys());
  const chances = new Float64Array(totals.length);
  yield 2 * SLOW * totals.length;
  totals.sort();
  for (let index = 0; index < totals.length; index++) {
    if (index % BATCH === 0) yield 2 * SLOW * Math.min(BATCH, totals.length - index);
    chances[index] = (chanceOf.get(totals[index] as number) as number) / outOf;
  }
  return { totals, chances };
}

/**
 * The chances of the sums of one die, then two, and so on. Each is good until the next is asked for.
 * The running sum covers only the rising half, where it loses no precision, and is mirrored.
 */
function* sumsOf(sides: number, count: number): Generator<Float64Array> {
  let before = new Float64Array(count * (sides - 1) + 1);
  let after = new Float64Array(before.length);
  before[0] = 1;
  for (let dice = 1; dice <= count; dice++) {
    const last = dice * (sides - 1);
    let window = 0;
    for (let sum = 0; 2 * sum <= last; sum++) {
      window += (before[sum] as number) - (sum < sides ? 0 : (before[sum - sides] as number));
      after[sum] = after[last - sum] = window / sides;
    }
    yield after.subarray(0, last + 1);
    [before, after] = [after, before];
  }
}

function* sumAll({ count, sides }: Pool): Work<Float64Array> {
  let sums: Float64Array = Float64Array.of(1);
  for (sums of sumsOf(sides, count)) yield sums.length;
  return sums;
}

/** The chance of exactly so many hits in so many tries, for up to `most` tries. */
function binomial(most: number): (hits: number, tries: number, chance: number) => number {
  const logFactorial = new Float64Array(most + 1);
  for (let n = 2; n <= most; n++) logFactorial[n] = (logFactorial[n - 1] as number) + Math.log(n);
  const of = (n: number): number => logFactorial[n] as number;
  return (hits, tries, chance) => {
    const misses = tries - hits;
    const odds = (hits && hits * Math.log(chance)) + (misses && misses * Math.log1p(-chance));
    return Math.exp(of(tries) - of(hits) - of(misses) + odds);
  };
}

/** Splits by the lowest face kept and by how many dice beat it. Those are plain dice on the faces above it. */
function* sumHighest({ count, sides, keep }: Pool): Work<Float64Array> {
  const chances = new Float64Array(keep * (sides - 1) + 1);
  const exactly = binomial(count);
  for (let lowest = 1; lowest <= sides; lowest++) {
    const higher = sides - lowest;
    const sumsAbove = sumsOf(Math.max(1, higher), keep - 1);
    for (let above = 0; above < (higher === 0 ? 1 : keep); above++) {
      const sums: ArrayLike<number> = above === 0 ? [1] : sumsAbove.next().value;
      yield 2 * sums.length + 2 * SLOW * (count - keep + 1);
      let enoughLevel = 0;
      for (let level = keep - above; level <= count - above; level++) {
        enoughLevel += exactly(level, count - above, 1 / lowest);
      }
      const weight = exactly(above, count, higher / sides) * enoughLevel;
      const least = keep * (lowest - 1) + above;
      for (let sum = 0; sum < sums.length; sum++) (chances[least + sum] as number) += weight * (sums[sum] as number);
    }
  }
  return chances;
}

function* combine(operator: Operator, left: Distribution, right: Distribution): Work<Distribution> {
  const ends = ({ totals }: Distribution): number[] => [totals[0] as number, totals[totals.length - 1] as number];
  const corners = ends(left).flatMap((a) => ends(right).map((b) => operate(operator, a, b)));
  const least = Math.min(...corners);
  const span = Math.max(...corners) - least + 1;
  const dense = span <= MOST_TOTALS_WEIGHED ? new Float64Array(span) : undefined;
  const sparse = new Map<number, number>();
  for (let a = 0; a < left.totals.length; a++) {
    yield right.totals.length * (dense ? 3 : 5 * SLOW);
    for (let b = 0; b < right.totals.length; b++) {
      const total = operate(operator, left.totals[a] as number, right.totals[b] as number);
      const chance = (left.chances[a] as number) * (right.chances[b] as number);
      if (dense) (dense[total - least] as number) += chance;
      else sparse.set(total, (sparse.get(total) ?? 0) + chance);
    }
    checkTotals(sparse.size);
  }
  if (!dense) return yield* sorted(sparse);
  yield SLOW * dense.length;
  return countingFrom(least, dense);
}

export function* weighDice(dice: Dice): Work<Distribution> {
  if (dice.kind === "number") return { totals: [dice.value], chances: [1] };
  if (dice.kind === "operation") {
    return yield* combine(dice.operator, yield* weighDice(dice.left), yield* weighDice(dice.right));
  }
  checkTotals(dice.keep * (dice.sides - 1) + 1);
  const chances = yield* dice.keep === dice.count ? sumAll(dice) : sumHighest(dice);
  return countingFrom(boundsOf(dice).min, dice.best === "lowest" ? chances.reverse() : chances);
}

/** Each total beside its chance. */
export function* listed({ totals, chances }: Distribution): Work<[total: number, chance: number][]> {
  const list: [number, number][] = [];
  for (let index = 0; index < totals.length; index++) {
    if (index % BATCH === BATCH - 1) yield 2 * SLOW * BATCH;
    list.push([totals[index] as number, chances[index] as number]);
  }
  return list;
}

/** The same throws, read by `settle`. One that it gives no total for is thrown again. Empty if none settles. */
export function* settled({ totals, chances }: Distribution, settle: Boost["settle"]): Work<Distribution> {
  const chanceOf = new Map<number, number>();
  let standing = 0;
  for (let index = 0; index < totals.length; index++) {
    if (index % BATCH === BATCH - 1) yield 5 * SLOW * BATCH;
    const total = settle(totals[index] as number);
    if (total === undefined) continue;
    standing += chances[index] as number;
    chanceOf.set(total, (chanceOf.get(total) ?? 0) + (chances[index] as number));
  }
  return yield* sorted(chanceOf, standing);
}
