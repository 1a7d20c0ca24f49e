// Passing out, blacking out, and what waking brings.
import {
  beginEffect,
  defineCommand,
  type EffectKind,
  endEffect,
  field,
  type HeroId,
  HOUR,
  type Play,
  Refusal,
  rollHangover,
  rollTable,
  slot,
} from "../../system.ts";
import { boutOf, restateLevel, setLevel } from "./bout.ts";
import { DRUNK } from "./levels.ts";
import { blackoutTable } from "./settings.ts";

const SLEPT_IT_OFF = 3 * HOUR;

/** The minute at which a hero went under with enough in them for a hangover. */
const underSince = slot<number | null>("drinking.under-since", null);

/** From the start of a blackout until the waking after it. */
interface LostNight {
  /** How long they will be unconscious once it ends, if that has been rolled. */
  readonly hours?: number;
  /** Whether waking rolls the table, or there is only lost memory. */
  readonly table: boolean;
}

const lostNight = slot<LostNight | null>("drinking.lost-night", null);

function rollHoursOut(play: Play, hero: HeroId): number {
  return play.roll({ key: "unconscious", label: "Hours unconscious", dice: "3d4", hero });
}

/** Gives the hours. */
export function passOut(play: Play, hero: HeroId, hours: number = rollHoursOut(play, hero)): number {
  beginEffect(play, hero, "unconscious", { minutes: hours * HOUR });
  endEffect(play, hero, blackout.id);
  return hours;
}

export function tellHoursOut(play: Play, hero: HeroId, hours: number): void {
  play.note(`${play.name(hero)} will be out cold for ${hours} hours.`, { hero });
}

export const blackout: EffectKind = {
  id: "blackout",
  name: "Blackout",
  notes: ["Will remember none of this"],
  farewell: (name) => `${name}'s blackout ends where blackouts do: on the floor.`,
  began: (play, { hero }) => play.remember(lostNight, { table: true }, hero),
  ended(play, { hero }) {
    const down = play.effect(hero, "unconscious") ?? play.effect(hero, "dying");
    if (!down) tellHoursOut(play, hero, passOut(play, hero, play.recall(lostNight, hero)?.hours));
  },
  actions: (world, { hero }) =>
    world.recall(lostNight, hero)?.table
      ? [{ label: "In combat: only lost memory", command: "lose-memory", input: { hero }, hero }]
      : [],
};

/** Gives the hours that it lasts, unless one is running already. */
export function blackOut(play: Play, hero: HeroId): number | undefined {
  if (play.effect(hero, blackout.id)) return undefined;
  const hours = play.roll({ key: "blackout", label: "Hours of blackout", dice: "1d4", hero });
  // A timer cannot ask for a die, so someone who rolls their own rolls this one ahead.
  const night = { table: true, hours: play.hasRealDice(hero) ? rollHoursOut(play, hero) : undefined };
  beginEffect(play, hero, blackout.id, { minutes: hours * HOUR });
  play.remember(lostNight, night, hero);
  return hours;
}

export const loseMemory = defineCommand({
  id: "lose-memory",
  title: "A blackout in combat",
  help: "Say that a blackout passes in a fight, or anywhere else that no table fits. Waking then brings only lost memory.",
  examples: ["lose-memory Ada"],
  who: "gm",
  suits: (world, hero) => !!world.recall(lostNight, hero)?.table,
  input: { hero: field.hero() },
  run(play, { hero }) {
    const night = play.recall(lostNight, hero);
    if (!night) throw new Refusal("not-now", `${play.name(hero)} has no blackout to wake from.`);
    play.remember(lostNight, { ...night, table: false }, hero);
    play.note(`${play.name(hero)}'s blackout will leave a gap and nothing more.`, { hero });
  },
});

export function goUnder(play: Play, hero: HeroId): void {
  if (boutOf(play, hero).level >= DRUNK || play.recall(lostNight, hero)) play.remember(underSince, play.clock, hero);
}

/** Someone made whole has nothing left to sleep off. */
export function forgetNight(play: Play, hero: HeroId): void {
  play.remember(underSince, null, hero);
  play.remember(lostNight, null, hero);
}

function wakeFromBlackout(play: Play, hero: HeroId): void {
  const night = play.recall(lostNight, hero);
  if (!night || play.effect(hero, blackout.id)) return;
  play.remember(lostNight, null, hero);
  play.say(`${play.name(hero)} has a hole where some hours used to be.`, { hero });
  const table = night.table && play.findTable(play.setting(blackoutTable));
  if (table) rollTable(play, table.id, { heroes: [hero] });
}

export function comeTo(play: Play, hero: HeroId): void {
  const since = play.recall(underSince, hero);
  if (since === null) return;
  play.remember(underSince, null, hero);
  const sleptItOff = play.clock - since >= SLEPT_IT_OFF;
  if (sleptItOff) setLevel(play, hero, 0);
  else restateLevel(play, hero);
  // The hangover is rolled first, but does not weigh on the rolls of the morning's row.
  const beginHangover = sleptItOff ? rollHangover(play, hero) : undefined;
  wakeFromBlackout(play, hero);
  if (!play.hero(hero).dead) beginHangover?.();
}
