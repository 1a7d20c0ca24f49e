import {
  type Chance,
  counted,
  DAY,
  defineSetting,
  field,
  folded,
  formatDuration,
  type HeroId,
  MONTH,
  parseDuration,
  quote,
  Refusal,
  readNumber,
  WEEK,
  type World,
  YEAR,
} from "../../system.ts";

export interface ChartLine {
  readonly minutes: number;
  readonly chance: number;
  readonly boons: number;
}

interface SourceLine extends ChartLine {
  /** How such a revel went, in turn. */
  readonly tales: readonly string[];
}

export const CHART: readonly SourceLine[] = [
  {
    minutes: DAY,
    chance: 90,
    boons: 1,
    tales: [
      "has one perfect afternoon, and thinks of it often",
      "sleeps late, eats well and is rude to nobody",
      "finds a sunny wall and sits against it",
      "has a bath, and stays in it through two meals",
      "watches other people dig a drain, from dawn to dusk",
    ],
  },
  {
    minutes: WEEK,
    chance: 70,
    boons: 2,
    tales: [
      "stops checking doors for traps",
      "is heard humming, and denies it",
      "lets the belt out a notch, with no regrets",
      "sleeps through a thunderstorm, and then a parade",
      "has lost track of the days, and does not want it back",
      "goes out one morning without a weapon, and only notices at supper",
    ],
  },
  {
    minutes: MONTH,
    chance: 50,
    boons: 3,
    tales: [
      "comes back with a tan, a new song and a spring in the step",
      "now has a usual table, and a usual",
      "forgets, for days at a time, where the sword is",
      "is asked for directions by a stranger, and knows them",
      "has grown soft hands and opinions about cheese",
    ],
  },
  {
    minutes: 3 * MONTH,
    chance: 25,
    boons: 4,
    tales: ["looks five years younger and will not say how", "has a dance named after them in two villages"],
  },
  {
    minutes: 6 * MONTH,
    chance: 10,
    boons: 5,
    tales: ["is so rested that dogs follow them about", "has become a local custom"],
  },
  {
    minutes: YEAR,
    chance: 5,
    boons: 6,
    tales: ["has had the year that the ballads will skip, because nobody would believe it"],
  },
];

/** The source's line whose tales suit one of this length. */
export function sourceLineFor({ minutes }: ChartLine): SourceLine {
  return CHART.findLast((line) => line.minutes <= minutes) as SourceLine;
}

const MOST_LINES = 10;

function readLine(text: string): ChartLine {
  const [, length, chance, boons] = /^(.+?):?\s+(\S+?)\s*%\s*(?:for\s+)?(\S+)(?:\s+boons?)?$/i.exec(text) ?? [];
  if (length === undefined)
    throw new Refusal(
      "bad-input",
      `${quote(text)} is not a line of the chart. Give its length, chance and boons: 1w 70% 2.`,
    );
  const minutes = parseDuration(length);
  if (minutes % DAY !== 0)
    throw new Refusal("bad-input", `A line of the chart is whole days long, and ${quote(length)} is not.`);
  return {
    minutes,
    chance: readNumber(chance, `The chance for ${length}`, 1, 100),
    boons: readNumber(boons, `The number of boons for ${length}`, 1, 99),
  };
}

/** Shortest first. */
function readChart(text: string): ChartLine[] {
  const items = text.split(/[,;]/).flatMap((item) => item.trim() || []);
  if (items.length === 0 || items.length > MOST_LINES)
    throw new Refusal("bad-input", `The chart has 1 to ${MOST_LINES} lines, not ${items.length}.`);
  const lines = items.map(readLine).sort((a, b) => a.minutes - b.minutes);
  const twice = lines.find(({ minutes }, at) => minutes === lines[at + 1]?.minutes);
  if (twice) throw new Refusal("bad-input", `The chart has two lines for ${formatDuration(twice.minutes)}. Keep one.`);
  return lines;
}

const UNITS = [
  ["y", YEAR],
  ["mo", MONTH],
  ["w", WEEK],
  ["d", DAY],
] as const;

/** As it is kept and typed: short, so that the longest chart fits a setting. */
function writeChart(lines: readonly ChartLine[]): string {
  const written = lines.map(({ minutes, chance, boons }) => {
    const [unit, size] = UNITS.find(([, each]) => minutes % each === 0) as (typeof UNITS)[number];
    return `${minutes / size}${unit} ${chance}% ${boons}`;
  });
  return written.join(", ");
}

export const chartSetting = defineSetting({
  key: "revel.chart",
  field: field
    .text({
      label: "The revel's chart",
      help: 'length, chance and boons for each line, as 1d 90% 1, 1w 70% 2; or "default"',
    })
    .map((text) => writeChart(folded(text) === "default" ? CHART : readChart(text))),
  initial: writeChart(CHART),
  ruling: "A chart of your own",
});

/** The lines in force, shortest first. */
export function linesOf(world: World): ChartLine[] {
  return readChart(world.setting(chartSetting));
}

function describeLine({ minutes, chance, boons }: ChartLine): string {
  return `${formatDuration(minutes)}: ${chance}% for ${counted(boons, "boon")}`;
}

/** One reveller's d100: the best line that is no longer than the time spent and whose chance reaches the roll. */
export function rollRevel(
  chance: Chance,
  lines: readonly ChartLine[],
  minutes: number,
  hero?: HeroId,
): { roll: number; line: ChartLine | undefined } {
  const roll = chance.roll({ key: "revel", label: "The revel", dice: "1d100", hero });
  const won = lines.filter((line) => line.minutes <= minutes && line.chance >= roll);
  return { roll, line: won.sort((a, b) => a.boons - b.boons).at(-1) };
}

export const revelDuration = field.duration({
  label: "A revel",
  help: "how long: 1d, 1w, 1mo, 3mo, 6mo, 1y",
  positional: true,
  min: DAY,
  options: (world) => linesOf(world).map((line) => ({ id: formatDuration(line.minutes), label: describeLine(line) })),
});
