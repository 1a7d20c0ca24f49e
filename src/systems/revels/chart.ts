import { type Chance, counted, DAY, field, formatDuration, type HeroId, MONTH, WEEK, YEAR } from "../../system.ts";

export interface ChartLine {
  readonly minutes: number;
  readonly chance: number;
  readonly boons: number;
  /** How such a revel went, in turn. */
  readonly tales: readonly string[];
}

export const CHART: readonly ChartLine[] = [
  {
    minutes: DAY,
    chance: 90,
    boons: 1,
    tales: [
      "has one perfect afternoon, and thinks of it often",
      "sleeps late, eats well and is rude to nobody",
      "finds a sunny wall and sits against it",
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

/** One reveller's d100: the best line that is no longer than the time spent and whose chance reaches the roll. */
export function rollRevel(
  chance: Chance,
  minutes: number,
  hero?: HeroId,
): { roll: number; line: ChartLine | undefined } {
  const roll = chance.roll({ key: "revel", label: "The revel", dice: "1d100", hero });
  return { roll, line: CHART.findLast((line) => line.minutes <= minutes && line.chance >= roll) };
}

export const revelDuration = field.duration({
  label: "A revel",
  help: "how long: 1d, 1w, 1mo, 3mo, 6mo, 1y",
  positional: true,
  min: DAY,
  options: CHART.map(({ minutes, chance, boons }) => {
    return {
      id: formatDuration(minutes),
      label: `${formatDuration(minutes)}: ${chance}% for ${counted(boons, "boon")}`,
    };
  }),
});
