import {
  changeGold,
  checkClockIsFree,
  companyFor,
  counted,
  defineCommand,
  defineSystem,
  field,
  formatClock,
  formatDuration,
  grantBoons,
  type HeroId,
  type Plannable,
  type Play,
  passDaysAtEase,
  plannable,
  Refusal,
  readInput,
} from "../../system.ts";
import { CHART, type ChartLine, chartSetting, linesOf, revelDuration, rollRevel, sourceLineFor } from "./chart.ts";
import { revelOdds } from "./odds.ts";
import { tellScenes } from "./scenes.ts";

const RESTLESS = [
  "tries hard to relax, which is the trouble",
  "spends the whole time sharpening things",
  "keeps waking at the hour of the second watch, and standing it",
  "has drawn up a timetable for resting, and fallen behind with it",
  "sits with a back to the wall even in the bath",
  "has a pleasant enough time, and is none the better for it",
];

/** Rolls one reveller's d100, and gives the line that it wins. */
function tellRevel(play: Play, hero: HeroId, duration: number, benefit?: string): ChartLine | undefined {
  const { roll, line } = rollRevel(play, linesOf(play), duration, hero);
  const like = line && sourceLineFor(line);
  const tale = `${play.name(hero)} ${play.rotate(`revel ${like?.boons ?? 0}`, like?.tales ?? RESTLESS, hero)}.`;
  const prize = line
    ? `${counted(line.boons, "boon")}${benefit ? ` (${benefit})` : ""}, good for ${formatDuration(line.minutes)}.`
    : "No boons.";
  const why = line
    ? `is within the ${line.chance}% of the line for ${formatDuration(line.minutes)}`
    : "wins no line of the chart";
  play.say(`${tale} ${prize}`, { hero, detail: [`${roll} ${why}`] });
  return line;
}

const planned: Plannable = {
  id: "revel",
  name: "A revel",
  odds: revelOdds.id,
  ways: (world) =>
    linesOf(world)
      .map(({ minutes }) => formatDuration(minutes))
      .map((duration) => ({ label: duration, wishes: { duration } })),
  minutes(world, wishes) {
    if (wishes.duration === undefined) throw new Refusal("bad-input", "A revel needs a length, such as duration=1w.");
    return readInput({ duration: revelDuration }, wishes, world).duration;
  },
  settle(play, hero, minutes) {
    tellScenes(play, hero, minutes);
    const line = tellRevel(play, hero, minutes);
    if (line) grantBoons(play, hero, line.boons, line.minutes);
  },
};

const revel = defineCommand({
  id: "revel",
  title: "Revel",
  help: "Spend a day or more at ease, for a chance of boons. By default the party goes, without its hirelings.",
  examples: ["revel 1w", "revel 3mo Ada Bo --cost 100", 'revel 1mo --benefit "advantage on one check"'],
  who: "gm",
  movesClock: true,
  odds: revelOdds.id,
  input: {
    duration: revelDuration,
    heroes: field.heroes(),
    cost: field.number({ label: "Cost", help: "gold for each reveller", min: 0, max: 1e9, fractions: true }).or(0),
    benefit: field.text({ label: "Benefit", help: "what a boon gives; by default, a boosted reroll" }).optional(),
  },
  actsFor: (world, { heroes }) => companyFor(world, "days", heroes),
  run(play, { duration, heroes, cost, benefit }) {
    checkClockIsFree(play);
    const revellers = companyFor(play, "days", heroes);
    play.open(`A revel of ${formatDuration(duration)}`);
    for (const hero of revellers) tellScenes(play, hero, duration);
    const won = play.each(revellers, (hero) => ({ hero, line: tellRevel(play, hero, duration, benefit) }));
    if (cost > 0) for (const hero of revellers) changeGold(play, hero, -cost);
    passDaysAtEase(play, duration);
    for (const { hero, line } of won)
      if (line && !play.hero(hero).dead) grantBoons(play, hero, line.boons, line.minutes, benefit);
    play.note(`It is ${formatClock(play.clock)}.`);
  },
});

export const revels = defineSystem({
  id: "revels",
  name: "Revels",
  credit: '"Carousing for ttRPG Characters", Owen K.C. Stephens, 2022',
  about: `The party relaxes for a stated time, each in the way that suits them, at a cost per head that the GM may name. Every night of it is a long rest. Each reveller rolls d100 and wins the best line that is no longer than the time spent and whose chance is at least the roll: ${CHART.map(({ minutes, chance, boons }) => `${formatDuration(minutes)}, ${chance}% for ${counted(boons, "boon")}`).join("; ")}.

A boon is a boosted reroll unless the GM names another benefit. It lands in the better half of the possible totals, the middle one included. The method "until" rolls until it does, and serves any dice. "half" rolls a die of half the size, and "fold" moves a bad face into the good half; those two serve one even-sided die, or 3d6 rolled low.`,
  commands: [revel],
  settings: [chartSetting],
  odds: [revelOdds],
  hooks: [plannable.on(planned)],
  rulings: [
    {
      kind: "ours",
      topic: "A rest every night",
      text: "Everyone has a long rest each night, whether they revel or not. The rests take the app's dice, and are told in one line.",
    },
    {
      kind: "ours",
      topic: "Scenes",
      text: "Each reveller has one scene in a week, two in a month and three in a season, mostly with people of the town. They roll nothing, and may make a friend.",
    },
    {
      kind: "ours",
      topic: "A chart of your own",
      text: "It has up to 10 lines, each of whole days. The best line is the one with the most boons, and of two alike the longer.",
    },
    {
      kind: "ruling",
      topic: "Lapsing boons",
      text: "Boons lapse their line's duration after the revel ends. Until then they serve on any adventure, and those that lapse soonest are spent first.",
    },
    {
      kind: "ruling",
      topic: "Folding 3d6",
      text: "Rolling low, 9 comes off a 12–18. An 11 is in neither half, so it is rolled again.",
    },
  ],
});
