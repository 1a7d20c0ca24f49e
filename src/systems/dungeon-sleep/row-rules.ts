// What each event tracks, beyond its words.
import {
  type Action,
  counted,
  DAY,
  drawFrom,
  gmLetsDie,
  type HeroId,
  type Play,
  playRows,
  Refusal,
  type Row,
  type RowRule,
  type RowScene,
} from "../../system.ts";
import {
  astralFactor,
  astralSight,
  deepSleep,
  earBug,
  illness,
  infection,
  insomnia,
  reaper,
  terror,
} from "./aftermath.ts";
import { SleepEvent } from "./event.ts";
import { SLEEP_EVENTS } from "./events.ts";
import { rollRoundsToNextCheck, rollWandering, SEARCH_ROOM } from "./follow-ups.ts";
import { sleepFactor } from "./night-kind.ts";
import { breathing, companionsOf, leftwardFrom, limitHealing } from "./tonight.ts";

const NEEDS_COMPANY = ["sleep.theft", "sleep.reaper", "sleep.voices"];
const LAST_SLEEP = "sleep.last-sleep";
const MOST_TRIES = 1000;

/** Rolls and plays one event for a sleeper, rolling again for one that cannot happen to them. */
export function playEvent(play: Play, hero: HeroId, later: RowScene["later"], spared: boolean = false): void {
  const table = play.table(SLEEP_EVENTS.id);
  const barred = [...(companionsOf(play, hero).length === 0 ? NEEDS_COMPANY : []), ...(spared ? [LAST_SLEEP] : [])];
  const possible = ({ rule = "" }: Row): boolean => !barred.includes(rule);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const drawn = drawFrom(play, table, { heroes: [hero] });
    if (!drawn.rows.every(possible)) continue;
    playRows(play, table, drawn, { heroes: [hero], later });
    return;
  }
  throw new Refusal(
    "bad-input",
    `${table.name} has no row that can happen to ${play.name(hero)} tonight. Give it one.`,
  );
}

function theft(event: SleepEvent): void {
  const { play, hero } = event;
  const companion = event.randomCompanion();
  if (!companion) return;
  const [holder, owner] = play.hero(hero).tags.includes("thief") ? [hero, companion] : [companion, hero];
  const refuses = `has it, dreamed of ${play.name(owner)} creeping up to steal it, and is not letting go`;
  const returned = event.save(holder, "spells", `has it, blinks, and hands it back to ${play.name(owner)}`, refuses);
  if (!returned)
    event.todo(`Choose the prized thing of ${play.name(owner)}'s that ${play.name(holder)} now guards as their own.`);
}

function vision(event: SleepEvent): void {
  const circle = leftwardFrom(event.play, event.hero);
  const marked = circle[(event.roll("Count leftward", "1d6") - 1) % circle.length];
  if (!marked) return;
  const uses = event.roll("Death saves", "2d4");
  event.play.say(`It is looking down at ${event.play.name(marked)}.`, { hero: marked });
  event.play.confide(`${event.play.name(marked)} has disadvantage on their next ${uses} death saves.`, {
    tone: "note",
  });
  event.afflict(reaper, { uses }, marked);
}

function lastSleep({ play, hero, name, scene }: SleepEvent): void {
  if (gmLetsDie(play, hero, `${name} is about to die in their sleep.`, "two other events instead")) {
    play.say(
      `In the morning ${name} does not get up. There is no wound. Nobody who sees the face will ever describe it.`,
      { hero },
    );
    scene.later({ kind: "death", hero });
    return;
  }
  for (const _ of ["first", "second"]) if (breathing(play, [hero]).length > 0) playEvent(play, hero, scene.later, true);
}

function voices(event: SleepEvent): void {
  const { play, hero, name } = event;
  const hirelings = companionsOf(play, hero)
    .map((id) => play.hero(id))
    .filter(({ tags }) => tags.includes("hireling"));
  const [victim] = hirelings.sort((a, b) => b.level - a.level);
  if (victim && gmLetsDie(play, victim.id, `${name} stabs ${victim.name} in the night.`, "they live, at 1 HP")) {
    play.say(`${victim.name} is found at dawn, stabbed many times. ${name} does not need to be told who did it.`, {
      hero: victim.id,
    });
    event.scene.later({ kind: "death", hero: victim.id });
  } else if (victim) {
    play.say(
      `${victim.name} is found at dawn, stabbed and barely breathing. ${name} does not need to be told who did it.`,
      { hero: victim.id },
    );
    limitHealing(play, [victim.id], 0);
    event.scene.later({ kind: "left-at", hero: victim.id, hp: 1 });
  } else {
    const companion = event.randomCompanion();
    if (!companion) return;
    play.say(`${play.name(companion)} wakes to find ${name} kneeling there, and a blade resting under the chin.`, {
      hero: companion,
    });
    const resists = event.save(
      hero,
      "spells",
      "shudders, and lets the knife fall",
      "leans on the knife. Roll for initiative",
    );
    if (!resists) event.todo(`Run the fight: ${name} is trying to kill ${play.name(companion)}.`);
  }
}

function tongues(event: SleepEvent): void {
  const { play, hero, name } = event;
  const listeners = companionsOf(play, hero);
  const rigid = play.each(listeners, (listener) =>
    event.save(listener, "paralysis", "gets back to sleep in the end", "lies rigid until morning") ? [] : [listener],
  );
  limitHealing(play, rigid.flat(), 0);
  const casters = listeners.filter((listener) => play.hero(listener).tags.includes("caster"));
  if (casters.length === 0)
    play.confide(
      "No listener is tagged as a caster. If one of them is, a save against spells with advantage knows the language.",
      { tone: "note" },
    );
  const learning = { extras: { Learning: { edge: "advantage" } } } as const;
  const knows = play.each(casters, (caster) =>
    event.save(caster, "spells", "knows that language", "cannot place the language", learning),
  );
  const understood = casters.filter((_, index) => knows[index]);
  if (understood.length > 0)
    event.todo(`Tell ${play.name(...understood)} something useful about this dungeon, from what ${name} said asleep.`);
}

function astralJourney(event: SleepEvent): void {
  const { play, hero, name } = event;
  const seconds = event.roll("Seconds with the map", "3d6") + play.hero(hero).level;
  play.confide(`Show ${name}'s player the whole map for ${seconds} seconds.`, { hero, countdown: seconds });
  play.remember(astralFactor, sleepFactor(play.hero(hero)), hero);
  limitHealing(play, [hero], 0);
  event.afflict(astralSight, { minutes: DAY });
}

function nightmare({ play, hero, name }: SleepEvent): void {
  play.confide(
    `Rattle some dice first, as you would for wandering monsters. Then run the spider as a true fight: 8 hit dice, armour as plate, a bite of 2d6 with deadly venom, and eyes only for ${name}. As the first venom save is rolled, ${name} wakes to a quiet camp. Then black water pours in, and the sleepers, when shaken, are bones. Then ${name} really wakes, screaming.`,
    { hero },
  );
  limitHealing(play, [hero], 1);
}

const RULES: Readonly<Record<string, (event: SleepEvent) => void>> = {
  "sleep.sleepwalker": (event) => event.todo(`Find the room on your map. ${event.scene.text}`),
  "sleep.infection": (event) => event.afflictForHours(infection),
  "sleep.ear": (event) => {
    rollRoundsToNextCheck(event.play);
    event.afflict(earBug);
  },
  "sleep.gremlins": (event) => {
    const search = (todo: number): Action[] => [{ label: "Search this room", command: SEARCH_ROOM, input: { todo } }];
    event.todo(`Gremlins have hidden ${event.name}'s best weapon or spellbook somewhere in this dungeon.`, search);
  },
  "sleep.theft": theft,
  "sleep.reaper": vision,
  "sleep.warning": (event) => event.afflict(terror),
  [LAST_SLEEP]: lastSleep,
  "sleep.false-dream": (event) =>
    event.todo(`Choose the room, and describe it as if the dream were true. ${event.scene.text}`),
  "sleep.long-sleep": (event) => {
    const days = event.roll("Days asleep", "1d4+1");
    event.play.confide(`${event.name} sleeps for ${counted(days, "more day")}.`, { tone: "note" });
    event.afflict(deepSleep, { minutes: days * DAY });
  },
  "sleep.voices": voices,
  "sleep.open-door": ({ play }) => void rollWandering(play, "Something comes through the open door, and has surprise."),
  "sleep.tongues": tongues,
  "sleep.insomnia": (event) => event.afflictForHours(insomnia),
  "sleep.rats": (event) => {
    const disease = { tags: ["poison", "disease"] };
    const resists = event.save(
      event.hero,
      "poison",
      "is no worse than nibbled",
      "is too weak to stand by morning",
      disease,
    );
    if (!resists) event.afflict(illness);
  },
  "sleep.astral": astralJourney,
  "sleep.nightmare": nightmare,
};

export const ROW_RULES: readonly RowRule[] = Object.entries(RULES).map(([id, rule]) => ({
  id,
  play(play, scene) {
    for (const hero of scene.heroes) rule(new SleepEvent(play, hero, scene));
  },
}));
