import type { Row } from "../state/state.ts";

export type Range = Pick<Row, "min" | "max">;

const NUMBER = String.raw`([-−–+]?\d{1,13})`;
const MORE = "more|higher|above|over|up|greater";
const LESS = "less|lower|below|under|fewer";

function numberOf(text: string): number {
  return text === "00" ? 100 : text === "000" ? 1000 : Number(text.replace(/^[−–]/, "-")) + 0;
}

function between(first: number, second: number): Range {
  return { min: Math.min(first, second), max: Math.max(first, second) };
}

/** A range that starts at 00 counts from zero, and one such as 97-0 runs to the top of its die. */
function dashed(first: string, second: string): Range {
  const start = /^0+$/.test(first) ? 0 : numberOf(first);
  return between(start, second === "0" && start > 1 && start < 100 ? 10 ** String(start).length : numberOf(second));
}

/** "4, 5, 6" is a range only if it skips nothing. */
function listed(list: string): Range | undefined {
  const numbers = list.match(/\d+/g)?.map(numberOf) ?? [];
  const [first = 0] = numbers;
  const unbroken = numbers.every((number, index) => number === first + index);
  return unbroken ? between(first, first + numbers.length - 1) : undefined;
}

const SPELLINGS: readonly (readonly [string, (first: string, second: string) => Range | undefined])[] = [
  [NUMBER, (only) => between(numberOf(only), numberOf(only))],
  [`${NUMBER} ?[-−‐‒–—―~〜]{1,2}? ?${NUMBER}`, dashed],
  [
    `${NUMBER} ?(?:to|\\.\\.\\.?) ?${NUMBER}`,
    (from, to) => between(/^0+$/.test(from) ? 0 : numberOf(from), numberOf(to)),
  ],
  [`${NUMBER} ?(?:\\+|(?:or|and|&) (?:${MORE}))`, (min) => ({ min: numberOf(min), max: null })],
  [`(?:≥|>=) ?${NUMBER}`, (min) => ({ min: numberOf(min), max: null })],
  [`(?:>|(?:${MORE})(?: than)?) ?${NUMBER}`, (bar) => ({ min: numberOf(bar) + 1, max: null })],
  [`${NUMBER} ?(?:[-−–]|(?:or|and|&) (?:${LESS}))`, (max) => ({ min: null, max: numberOf(max) })],
  [`(?:≤|<=|up to) ?${NUMBER}`, (max) => ({ min: null, max: numberOf(max) })],
  [`(?:<|(?:${LESS})(?: than)?) ?${NUMBER}`, (bar) => ({ min: null, max: numberOf(bar) - 1 })],
  [String.raw`(\d+(?:(?: ?[,/&] ?|,? or )\d+)+)`, listed],
  ["any roll", () => ({ min: null, max: null })],
];
const FORMS = SPELLINGS.map(([pattern, read]) => [new RegExp(`^${pattern}%?$`), read] as const);

/** Reads `7`, `01–05`, `98-00`, `10+`, `2 or less`, `<5`, `1, 2` or `-2 to -3`. Anything else gives nothing. */
export function parseRange(text: string): Range | undefined {
  if (text.length > 60) return undefined;
  const plain = text.normalize("NFKC").trim().toLowerCase().replace(/\s+/g, " ");
  for (const [pattern, read] of FORMS) {
    const found = pattern.exec(plain);
    if (found) return read(found[1] ?? "", found[2] ?? "");
  }
  return undefined;
}

/** A range as `parseRange` reads it back. */
export function formatRange({ min, max }: Range): string {
  if (min === null) return max === null ? "any roll" : `${max} or less`;
  if (max === null) return `${min}+`;
  return min === max ? String(min) : min < 0 ? `${min} to ${max}` : `${min}-${max}`;
}

export function covers({ min, max }: Range, total: number): boolean {
  return (min === null || total >= min) && (max === null || total <= max);
}

/** How many of these rising totals are below this one. */
export function countBelow(totals: ArrayLike<number>, total: number): number {
  let [low, high] = [0, totals.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((totals[middle] as number) < total) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Ranges in order of their starts: each one's place in the table, its start, and the highest end so far. */
interface Index {
  readonly places: readonly number[];
  readonly starts: readonly number[];
  readonly reach: readonly number[];
}

/** The odds look up every total, which would otherwise take a pass over the whole table each. */
const indexes = new WeakMap<readonly Range[], Index>();

function indexFor(ranges: readonly Range[]): Index {
  const start = (place: number): number => ranges[place]?.min ?? -Number.MAX_VALUE;
  const places = [...ranges.keys()].sort((a, b) => start(a) - start(b));
  let highest = -Number.MAX_VALUE;
  const reach = places.map((place) => {
    highest = Math.max(highest, ranges[place]?.max ?? Number.MAX_VALUE);
    return highest;
  });
  const index = { places, starts: places.map(start), reach };
  indexes.set(ranges, index);
  return index;
}

/** The ranges that a total gives: the nearest beyond either end, all that overlap, and none in a gap. */
export function rangesFor<R extends Range>(ranges: readonly R[], total: number): R[] {
  const { places, starts, reach } = indexes.get(ranges) ?? indexFor(ranges);
  const nearest = Math.max(starts[0] ?? total, Math.min(reach.at(-1) ?? total, total));
  return places
    .slice(countBelow(reach, nearest), countBelow(starts, nearest + 1))
    .sort((a, b) => a - b)
    .map((place) => ranges[place] as R)
    .filter((range) => covers(range, nearest));
}

/** A run of totals that are all on the same ranges. */
interface Stretch<R> extends Range {
  /** Good until the next stretch is asked for. It is empty in a gap. */
  readonly on: ReadonlySet<R>;
}

/** Cuts the line from the lowest range to the highest wherever a range begins or ends. */
export function* stretchesOf<R extends Range>(ranges: readonly R[]): Generator<Stretch<R>> {
  const edges = ranges.flatMap((range) => [
    { range, at: range.min ?? -Number.MAX_VALUE, begins: true },
    { range, at: (range.max ?? Number.MAX_VALUE) + 1, begins: false },
  ]);
  const end = (total: number): number | null => (Math.abs(total) === Number.MAX_VALUE ? null : total);
  const on = new Set<R>();
  for (const [index, { range, at, begins }] of edges.sort((a, b) => a.at - b.at).entries()) {
    if (begins) on.add(range);
    else on.delete(range);
    const next = edges[index + 1]?.at ?? at;
    if (next > at) yield { min: end(at), max: end(next - 1), on };
  }
}
