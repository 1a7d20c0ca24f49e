import {
  BOOST_METHODS,
  boost,
  chartOf,
  defineOdds,
  field,
  meanOf,
  Refusal,
  roughly,
  type Spread,
} from "../../system.ts";

const MOST_BARS = 24;
/** In a long chart, totals this far into either tail share its end bar. */
const TAIL = 0.0005;

/** The lowest total that leaves this much chance at or below it. */
function quantile(totals: Spread<number>, share: number): number {
  let below = 0;
  const reached = totals.find((each) => {
    below += each[1];
    return below >= share - 1e-9;
  });
  return reached?.[0] ?? Number.NaN;
}

/** Few enough bars to read: where there are many totals, each bar takes a run of them. */
function bars(totals: Spread<number>): Spread<string> {
  const few = totals.length <= MOST_BARS;
  const [from, to] = [quantile(totals, TAIL), quantile(totals, 1 - TAIL)];
  const width = Math.ceil((to - from + 1) / MOST_BARS);
  const runs = new Map<number, { first: number; last: number; chance: number }>();
  for (const [total, chance] of totals) {
    const place = few ? total : Math.floor((Math.max(from, Math.min(to, total)) - from) / width);
    const run = runs.get(place);
    if (run) {
      run.last = total;
      run.chance += chance;
    } else runs.set(place, { first: total, last: total, chance });
  }
  return [...runs.values()].map(({ first, last, chance }) => [
    first === last ? roughly(first) : `${roughly(first)} to ${roughly(last)}`,
    chance,
  ]);
}

export const diceOdds = defineOdds({
  id: "dice",
  help: "The chance of every total of some dice, plain or boosted by a boon.",
  examples: ["odds dice 4d6kh3", "odds dice 3d6 --boosted --low --method fold"],
  standalone: true,
  input: {
    notation: field.dice({ label: "Dice", positional: true }),
    boosted: field.toggle({ label: "Boosted", help: "as a boon rerolls it" }).or(false),
    low: field.toggle({ label: "Low is good" }).or(false),
    method: field.choice({ label: "Method", help: "how the roll is boosted", options: BOOST_METHODS }).optional(),
  },
  async answer(_, { notation, boosted, low, method }, solver) {
    if (!boosted && (low || method)) {
      throw new Refusal(
        "bad-input",
        `${low ? "Rolling low" : "A method"} matters only to a boosted roll. Ask for a boosted one.`,
      );
    }
    const way = boosted ? boost(notation, method ?? "until", low) : undefined;
    const totals = await solver.dice(way ?? notation);
    const mean = meanOf(totals, Number);
    const [from, to] = [quantile(totals, 0.1), quantile(totals, 0.9)];
    return {
      title: way ? `${notation}, boosted (${way.text})` : notation,
      phrase: `${roughly(mean)} on average`,
      lines: from < to ? [`At least 4 in 5 rolls come to between ${roughly(from)} and ${roughly(to)}.`] : [],
      charts: [chartOf("The total", bars(totals))],
      // There can be 200,000, and a page asks for none of them.
      get figures() {
        return { outcomes: Object.fromEntries(totals), mean };
      },
    };
  },
});
