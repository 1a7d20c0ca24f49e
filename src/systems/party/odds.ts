import {
  chanceOf,
  chartOf,
  defineOdds,
  diceKit,
  field,
  inWords,
  luckKit,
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
    method: field
      .choice({ label: "Method", help: "how the roll is boosted", options: diceKit.BOOST_METHODS })
      .optional(),
  },
  async answer(_, { notation, boosted, low, method }, solver) {
    if (!boosted && (low || method)) {
      throw new Refusal(
        "bad-input",
        `${low ? "Rolling low" : "A method"} matters only to a boosted roll. Ask for a boosted one.`,
      );
    }
    const dice = diceKit.parseDice(notation);
    const way = boosted ? diceKit.boost(dice, method ?? "until", low) : undefined;
    const totals = await solver.dice(way?.dice ?? dice, way?.settle);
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

export const rerollOdds = defineOdds({
  id: "reroll",
  help: "The chance that a failed d20 passes when it is rerolled, with luck or with a boon.",
  examples: ["odds reroll 14", "odds reroll 17 --edge advantage"],
  standalone: true,
  input: {
    face: field.number({ label: "Face", help: "the lowest that passes", min: 1, max: 21, positional: true }),
    edge: field.choice({ label: "Edge", options: ["none", "advantage", "disadvantage"] }).or("none"),
  },
  answer(_, { face, edge }, solver) {
    const [luck = 0, boon = 0] = (["luck", "boon"] as const).map((payment) => {
      const faces = solver.outcomes((chance) =>
        luckKit.rerollD20(chance, { key: "reroll", label: "Reroll" }, edge, payment),
      );
      return chanceOf(faces, (rolled) => rolled >= face);
    });
    return {
      title: `A reroll that needs ${face} or more${edge === "none" ? "" : `, with ${edge}`}`,
      phrase: `${inWords(luck)} to pass with luck`,
      options: [
        { id: "keep", phrase: "it stays a failure" },
        { id: "luck", phrase: `${inWords(luck)} to pass` },
        { id: "boon", phrase: `${inWords(boon)} to pass` },
      ],
      lines: [],
      charts: [
        chartOf("The chance to pass", [
          ["With luck", luck],
          ["With a boon", boon],
        ]),
      ],
      figures: { luck, boon },
    };
  },
});
