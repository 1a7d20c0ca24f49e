import { type Action, defineSystem, type EffectKind, nightsHealing, offersIdeas, type Ruling } from "../../system.ts";
import {
  astralSight,
  deepSleep,
  earBug,
  fearSave,
  illness,
  illnessSave,
  infection,
  insomnia,
  reaper,
  terror,
} from "./aftermath.ts";
import { CREDIT, SLEEP_EVENTS } from "./events.ts";
import { knowRoom, searchRoom, wander } from "./follow-ups.ts";
import { describeUnderWay, nightPanel, sleepEvent, sleepMorning } from "./night.ts";
import { oneNightsHealing, sleepFactor } from "./night-kind.ts";
import { HER_WANTS, nightVisitor } from "./night-visitor.ts";
import { sleepOdds } from "./odds.ts";
import { ROW_RULES } from "./row-rules.ts";
import { doubles, healing, oncePerDungeon, onlyBelowHalf, saveDc, wandering } from "./settings.ts";
import { sleep } from "./sleep.ts";

function offering(
  kind: EffectKind,
  ...actions: readonly (Omit<Action, "input"> & { input?: (hero: string) => Action["input"] })[]
): EffectKind {
  return {
    ...kind,
    actions: (_, { hero }) => actions.map((action) => ({ ...action, input: action.input?.(hero) ?? {}, hero })),
  };
}

const rulings: readonly Ruling[] = [
  { kind: "ruling", topic: "Doubles", text: "Doubles are 11, 22 and so on to 99, and also 100." },
  {
    kind: "ruling",
    topic: "A night's healing",
    text: "It is at least 1 HP, and is applied last, because events change it.",
  },
  {
    kind: "ours",
    topic: "Saves",
    text: "Each game has its own way to save, and its own number to reach. The GM can put one DC in that number's place.",
  },
  {
    kind: "ruling",
    topic: "Who rolls",
    text: "Players roll their d100 and their own saves, under neutral labels. The event's d20 and its dice are the GM's, and players never see a row's number or title, nor a hidden duration.",
  },
  {
    kind: "ours",
    topic: "Telling the night",
    text: "On the page, each event is rolled at the GM's tap, to be read aloud. Players' screens show none of it until the morning. The night stands as rolled: checks, damage and corrections go ahead meanwhile, and the healing is added to the HP as they then are.",
  },
  {
    kind: "ruling",
    topic: "Sleeping alone",
    text: "Events 6, 7 and 14 need a companion, so they are rolled again for a hero who sleeps alone.",
  },
  {
    kind: "ruling",
    topic: "Once a dungeon",
    text: "It counts nights for which the GM names the dungeon. On later nights there, the d100 still decides the healing.",
  },
  {
    kind: "ours",
    topic: "Event 4",
    text: "The source points to another article, so the visitor's scene and its to-do are ours.",
  },
  {
    kind: "ruling",
    topic: "Event 9",
    text: "A hero who is spared has two more events, each with its dice before the next d20. Another 9 is rolled again.",
  },
  {
    kind: "ruling",
    topic: "Event 16",
    text: "Every other sleeper saves against paralysis or heals nothing. The speaker sleeps through it.",
  },
  { kind: "ruling", topic: "Event 20", text: "It heals exactly 1 HP, or nothing after doubles." },
];

export const dungeonSleep = defineSystem({
  id: "dungeon-sleep",
  name: "Dungeon sleep",
  credit: CREDIT,
  about: `A long rest in which each sleeper rolls d100 against their Sleep-Factor, the percentage of their HP that is left. At or under it they sleep soundly and get a night's healing; with doubles the sleep is deep, and heals more. Over it they are restless, still heal, and have an event; with doubles they are sleepless, and heal nothing. Watches change nothing.

The twenty events are secret. Each has what the players are told, and a truth that only the GM sees until it is revealed. Players cannot tell the true dream (10) from the false one (11).`,
  commands: [sleep, sleepEvent, sleepMorning, wander, searchRoom, knowRoom],
  settings: [healing, doubles, saveDc, onlyBelowHalf, oncePerDungeon, wandering],
  tables: [SLEEP_EVENTS],
  rowRules: [...ROW_RULES, nightVisitor],
  effects: [
    infection,
    insomnia,
    reaper,
    deepSleep,
    illness,
    offering(
      earBug,
      { label: "Wandering check", command: wander.id },
      { label: "The insect is out", command: "end-effect", input: (hero) => ({ hero, effect: earBug.id }) },
    ),
    offering(terror, { label: "Forced out: wandering check", command: wander.id }),
    offering(astralSight, { label: "Know this room?", command: knowRoom.id, input: (hero) => ({ hero }) }),
  ],
  timers: [fearSave, illnessSave],
  odds: [sleepOdds],
  rulings,
  hooks: [nightsHealing.on(oneNightsHealing), offersIdeas.on(HER_WANTS)],
  underWay: describeUnderWay,
  panel: nightPanel,
  describeHero: (world, hero) => ({ fields: { sleepFactor: sleepFactor(world.hero(hero)) } }),
});
