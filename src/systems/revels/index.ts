import {
  advanceTo,
  changeGold,
  checkClockIsFree,
  companyFor,
  counted,
  DAY,
  defineCommand,
  defineSystem,
  field,
  formatClock,
  formatDuration,
  grantBoons,
  type HeroId,
  longRest,
  type World,
} from "../../system.ts";
import { CHART, revelDuration, rollRevel } from "./chart.ts";
import { revelOdds } from "./odds.ts";

const RESTLESS = [
  "tries hard to relax, which is the trouble",
  "spends the whole time sharpening things",
  "has a pleasant enough time, and is none the better for it",
];

function stillAils(world: World, hero: HeroId): boolean {
  const { hp, hpMax, dead } = world.hero(hero);
  return !dead && (hp < hpMax || world.tagged(hero, "ailment").length > 0);
}

const revel = defineCommand({
  id: "revel",
  title: "Revel",
  help: "Spend a day or more at ease, for a chance of boons. By default the whole party goes.",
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
    const end = play.clock + duration;
    play.open(`A revel of ${formatDuration(duration)}`);
    const won = play.each(revellers, (hero) => {
      const { roll, line } = rollRevel(play, duration, hero);
      const tale = `${play.name(hero)} ${play.rotate(`revel ${line?.boons ?? 0}`, line?.tales ?? RESTLESS, hero)}.`;
      const prize = line
        ? `${counted(line.boons, "boon")}${benefit ? ` (${benefit})` : ""}, good for ${formatDuration(line.minutes)}.`
        : "No boons.";
      const why = line
        ? `is within the ${line.chance}% of the line for ${formatDuration(line.minutes)}`
        : "is above every line";
      play.say(`${tale} ${prize}`, { hero, detail: [`${roll} ${why}`] });
      return { hero, line };
    });
    if (cost > 0) for (const hero of revellers) changeGold(play, hero, -cost);
    advanceTo(play, end - play.game.rests.long);
    longRest(play);
    for (const { hero, line } of won)
      if (line && !play.hero(hero).dead) grantBoons(play, hero, line.boons, line.minutes, benefit);
    play.note(`It is ${formatClock(play.clock)}.`);
    const ailing = duration > DAY ? revellers.filter((hero) => stillAils(play, hero)) : [];
    if (ailing.length > 0)
      play.confide(
        `A revel counts as one long rest, however long it is. If the days should have done more for ${play.name(...ailing)}, correct their HP or end what ails them.`,
        { tone: "note" },
      );
  },
});

export const revels = defineSystem({
  id: "revels",
  name: "Revels",
  credit: '"Carousing for ttRPG Characters", Owen K.C. Stephens, 2022',
  about: `The party relaxes for a stated time, each in the way that suits them, at a cost per head that the GM may name. It ends in a long rest. Each reveller rolls d100 and wins the best line that is no longer than the time spent and whose chance is at least the roll: ${CHART.map(({ minutes, chance, boons }) => `${formatDuration(minutes)}, ${chance}% for ${counted(boons, "boon")}`).join("; ")}.

A boon is a boosted reroll unless the GM names another benefit. It lands in the better half of the possible totals, the middle one included. The method "until" rolls until it does, and serves any dice. "half" rolls a die of half the size, and "fold" moves a bad face into the good half; those two serve one even-sided die, or 3d6 rolled low.`,
  commands: [revel],
  odds: [revelOdds],
  rulings: [
    {
      kind: "ours",
      topic: "One rest",
      text: "However long a revel is, it holds one long rest, at its end. In old school that is one night's healing, and in 4e whoever begins it drunk ends it hung-over. The GM is told of anyone who is still hurt or ailing.",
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
