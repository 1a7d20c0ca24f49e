// The middle of the totals that dice can show. Multiplied dice leave holes, so totals are kept as unbroken runs.
import { boundsOf, type Dice, type Operator } from "./notation.ts";
import { Refusal } from "./refusal.ts";

/** For the whole of the notation. A rule cannot be paused here, so it is a few milliseconds' worth. */
const MOST_PAIRS = 50_000;

/** Each run's first and last total, in rising order. */
interface Runs {
  readonly firsts: readonly number[];
  readonly lasts: readonly number[];
}

function sizeOf({ firsts, lasts }: Runs): number {
  return firsts.reduce((size, first, run) => size + (lasts[run] as number) - first + 1, 0);
}

/** Every total as a run of its own. */
function singly({ firsts, lasts }: Runs): Runs {
  const totals: number[] = [];
  firsts.forEach((first, run) => {
    for (let total = first; total <= (lasts[run] as number); total++) totals.push(total);
  });
  return { firsts: totals, lasts: totals };
}

/** The ends can be sorted apart: there is a hole wherever as many runs have ended as have begun. */
function joined(starts: Float64Array, ends: Float64Array): Runs {
  const firsts: number[] = [];
  const lasts: number[] = [];
  starts.sort();
  ends.sort();
  for (let run = 0; run < starts.length; run++) {
    if (run === 0 || (starts[run] as number) > (ends[run - 1] as number) + 1) firsts.push(starts[run] as number);
    lasts[firsts.length - 1] = ends[run] as number;
  }
  return { firsts, lasts };
}

function paired(operator: Operator, left: Runs, right: Runs): Runs {
  const starts = new Float64Array(left.firsts.length * right.firsts.length);
  const ends = new Float64Array(starts.length);
  for (let a = 0, pair = 0; a < left.firsts.length; a++) {
    const [from, to] = [left.firsts[a] as number, left.lasts[a] as number];
    for (let b = 0; b < right.firsts.length; b++, pair++) {
      const first = right.firsts[b] as number;
      const last = right.lasts[b] as number;
      starts[pair] = operator === "+" ? from + first : operator === "-" ? from - last : from * first + 0;
      ends[pair] = operator === "+" ? to + last : operator === "-" ? to - first : to * last + 0;
    }
  }
  return joined(starts, ends);
}

function runsOf(dice: Dice, work: { pairs: number }): Runs {
  if (dice.kind !== "operation") {
    const { min, max } = boundsOf(dice);
    return { firsts: [min], lasts: [max] };
  }
  const [left, right] = [runsOf(dice.left, work), runsOf(dice.right, work)];
  const product = dice.operator === "*";
  work.pairs += product ? sizeOf(left) * sizeOf(right) : left.firsts.length * right.firsts.length;
  if (work.pairs > MOST_PAIRS) {
    throw new Refusal(
      "too-large",
      "Those multiplied dice pair up in over 50,000 ways, the limit for a boost. Boost simpler dice.",
    );
  }
  return product ? paired("*", singly(left), singly(right)) : paired(dice.operator, left, right);
}

/** The worst total in the better half. An odd number of totals puts the middle one in both halves. */
export function middleTotal(dice: Dice, low: boolean): number {
  const runs = runsOf(dice, { pairs: 0 });
  let place = (low ? Math.floor : Math.ceil)((sizeOf(runs) - 1) / 2);
  for (let run = 0; ; run++) {
    const [first, last] = [runs.firsts[run] as number, runs.lasts[run] as number];
    if (first + place <= last) return first + place;
    place -= last - first + 1;
  }
}
