import {
  checkClockIsFree,
  companyFor,
  defineCommand,
  field,
  folded,
  type HeroId,
  type Play,
  slot,
  type World,
} from "../../system.ts";
import { sleepUntilMorning } from "./night.ts";
import { isTroubled, type NightKind, rollNight, sleepFactor } from "./night-kind.ts";
import { oncePerDungeon } from "./settings.ts";
import { tonight } from "./tonight.ts";

/** The dungeons that have had their night of events. */
const haunted = slot<readonly string[]>("sleep.dungeons", []);

const OPENINGS = [
  "The door is wedged, the lantern is shuttered, and the dark comes right up to the edge of the blankets.",
  "The stone gives back no warmth. Far below, something is dragged a little way, and then stops.",
  "Somebody says goodnight, and everybody wishes that they had not heard the echo.",
];

const NIGHTS: Readonly<Record<NightKind, readonly string[]>> = {
  deep: ["sleeps as if at home, and deeper", "drops into sleep like a stone down a well"],
  sound: ["sleeps soundly", "sleeps well enough, considering", "is snoring within the minute"],
  restless: ["sleeps badly", "turns over, and over again", "sleeps in scraps"],
  sleepless: ["gets no rest at all", "might as well not have lain down"],
};

export function sleepersAmong(world: World, named: readonly HeroId[]): readonly HeroId[] {
  return companyFor(world, "camp", named);
}

/** Whether tonight may have events. If it does, it is the dungeon's one night of them. */
function claimEvents(play: Play, dungeon: string | undefined): boolean {
  if (dungeon === undefined) return true;
  const known = play.recall(haunted);
  if (!known.includes(folded(dungeon))) play.remember(haunted, [...known, folded(dungeon)]);
  else if (play.setting(oncePerDungeon)) {
    play.confide(`${dungeon} has had its night of events, so none is rolled.`, { tone: "note" });
    return false;
  }
  return true;
}

export const sleep = defineCommand({
  id: "sleep",
  title: "Sleep in a dungeon",
  help: "Take a long rest somewhere dreadful. The worse a hero is hurt, the likelier a secret event. By default the whole party sleeps.",
  examples: ["sleep", 'sleep Ada Bo --dungeon "The Barrow"', "sleep --dice 32,78"],
  who: "gm",
  movesClock: true,
  odds: "sleep",
  input: {
    heroes: field.heroes(),
    dungeon: field.text({ label: "Dungeon", help: "its name, for the once-a-dungeon setting", max: 60 }).optional(),
    all: field.toggle({ label: "Straight to morning", help: "instead of an event for each tap" }).or(false),
  },
  actsFor: (world, { heroes }) => sleepersAmong(world, heroes),
  run(play, { heroes, dungeon, all }) {
    checkClockIsFree(play);
    const sleepers = sleepersAmong(play, heroes);
    play.open(`A night in ${dungeon ?? "the dungeon"}`);
    play.say(play.rotate("sleep opening", OPENINGS));
    const nights = play.each(sleepers, (hero) => {
      const kind = rollNight(play, play, hero);
      const { name, hp, hpMax } = play.hero(hero);
      const detail = [`Sleep-Factor ${sleepFactor({ hp, hpMax })} (${hp} of ${hpMax} HP): a ${kind} night`];
      play.say(`${name} ${play.rotate(`sleep ${kind}`, NIGHTS[kind], hero)}.`, { hero, detail });
      return [hero, kind] as const;
    });
    const restless = nights.flatMap(([hero, kind]) => (isTroubled(kind) ? hero : []));
    const troubled = restless.length > 0 && claimEvents(play, dungeon) ? restless : [];
    play.remember(tonight, {
      sleepers,
      kinds: Object.fromEntries(nights),
      troubled,
      limits: {},
      atDawn: [],
      lines: [],
    });
    if (troubled.length > 0) play.note("The party sleeps.");
    if (troubled.length === 0 || all || !play.paced) sleepUntilMorning(play);
    return { nights: Object.fromEntries(nights.map(([hero, kind]) => [play.name(hero), kind])) };
  },
});
