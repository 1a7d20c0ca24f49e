import { capitalised, defineSystem, died, ownHangover, type Ruling, rested } from "../../system.ts";
import { drinkingRules } from "../drinking-common/rules.ts";
import { brawl } from "./brawl.ts";
import { raceOdds } from "./odds.ts";
import { race, racePanel, raceRound } from "./race.ts";
import { afterRest, healer, restHelps, wakeHungOver } from "./recovery.ts";
import { brace, braced, serve } from "./serving.ts";
import { drinkerOf, fortitudeOf } from "./steps.ts";
import {
  describeStage,
  drinkLines,
  forgetDrink,
  gaugeOf,
  intoxicated,
  MODERATE_DCS,
  moderateDc,
  STAGES,
  type Stage,
  setStage,
  stageOf,
} from "./track.ts";

const PINT = 16;

const rulings: readonly Ruling[] = [
  {
    kind: "ours",
    topic: "The track",
    text: "It is built on the three stages that the source names. Hung-over: −1 to attacks and Perception. Tipsy: −2 to Perception and Insight. Drunk: −2 to skill checks other than Endurance, and −1 to attacks. Hammered: as drunk, and dazed. Falling-down: as hammered, and slowed and prone.",
  },
  {
    kind: "ours",
    topic: "The drinks",
    text: "Each drink's attack and its Hit, Effect and Extra lines are ours, and are listed with the bar. A drink known only by its ABV attacks at level + 2, and 1 more from each of 9%, 20%, 40%, 60% and 70%.",
  },
  {
    kind: "ruling",
    topic: "Servings",
    text: "The source attacks once for each finished drink. A serving is one drink for each pint or part of one, so a tankard is one, a bottle 2, a waterskin 4, a jug 8 and a barrel 320.",
  },
  {
    kind: "ruling",
    topic: "Heal in place of Endurance",
    text: "Nobody is asked which check to make. An ally in the party who is awake, and whose sheet holds a Heal bonus, rolls whenever that is better than the drinker's Endurance. One ally can tend several drinkers.",
  },
  {
    kind: "ruling",
    topic: "Opposed contests",
    text: "Each drinker's attack is rolled by the next one still in, and the last one's by the first. Its bonus is unchanged. A power's bonus to Fortitude lasts for a stated number of drinks, or until a rest.",
  },
  {
    kind: "ours",
    topic: "Races",
    text: "A skill challenge of complexity 1 to 5 needs 4, 6, 8, 10 or 12 successes before 3 failures. Each round each racer makes an Endurance check at the moderate DC for their level, and a success empties a mug, which attacks as usual. The first to finish while awake wins on the spot, so name the racers in initiative order.",
  },
  {
    kind: "ours",
    topic: "Bar fights",
    text: "Where the heroes could not have expected the fight, it counts as one encounter level more for every two stages by which the party's average is past hung-over.",
  },
];

export const drinking4e = defineSystem({
  id: "drinking-4e",
  name: "Drinking, 4e",
  pastime: "bar",
  games: ["4e"],
  credit: '"Dungeons & Flagons: Alcohol Rules for Dungeons & Dragons 4e", At-Will, 2010',
  about: `Each drink attacks Fortitude. A natural 20 hits, a natural 1 misses, and nobody's attack penalties apply. A hit makes someone sober or hung-over tipsy, and anyone else one stage worse: drunk, hammered, falling-down. On reaching falling-down, and on each hit there, they save or are unconscious until an extended rest. A drink's Hit line counts once for its kind, its Effect line stacks with every drink, hit or miss, and its Extra applies if that drink brought the stage.

After each short rest, an Endurance check or an ally's Heal check, at the moderate DC for the drinker's level, is one stage better. An extended rest takes any drunk stage to hung-over. Hit and Effect lines end then, or on improving to hung-over. Extras end on any improvement. The moderate DCs for levels 1 to 30 are ${MODERATE_DCS.join(", ")}.

In a contest a rival may roll the attacks, and a power's bonus may be added to Fortitude. For a bar fight, the GM is advised on the opponents' stage, on trading the party's lost actions for extra moves by the sober, and on the encounter's level.`,
  commands: [race, raceRound, brace, brawl],
  settings: [healer],
  effects: [intoxicated, drinkLines, braced],
  odds: [raceOdds],
  rulings,
  hooks: [
    drinkingRules.on({
      track: STAGES.map((id) => ({ id, label: capitalised(id) })),
      attacks: true,
      against: "fortitude",
      barflyStats: (level, modifier) => ({ fortitude: 12 + level + modifier }),
      ouncesToADrink: () => PINT,
      gauge: gaugeOf,
      drinker: drinkerOf,
      serve,
      put(play, hero, stage) {
        play.note(`${play.name(hero)} is ${describeStage(stage as Stage)}.`, { hero });
        setStage(play, hero, stage as Stage);
      },
    }),
    rested.on(afterRest),
    ownHangover.on(wakeHungOver),
    died.on((play, hero) => forgetDrink(play, { hero })),
  ],
  panel: racePanel,
  describeHero: (world, hero) => ({
    fields: {
      drinking: {
        stage: stageOf(world, hero),
        ...gaugeOf(world, hero),
        dc: moderateDc(world, hero),
        restHelps: restHelps(world, hero),
      },
    },
    summary:
      stageOf(world, hero) === "sober"
        ? undefined
        : `Drinking: Fortitude ${fortitudeOf(world, hero)}, DC ${moderateDc(world, hero)} to improve after a short rest`,
  }),
});
