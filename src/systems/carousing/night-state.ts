import {
  type Action,
  type Consequence,
  type Drawn,
  goingOf,
  type HeroId,
  luckOf,
  mostLuck,
  type Panel,
  type Play,
  slot,
  type World,
} from "../../system.ts";
import { type Ending, HAZARD_NUMBERS, NEW_TURN, type Roller, type Turn } from "./turn.ts";

/** A turn as it is remembered. While a question waits it may be part way through a roll, or `facing` the stranger. */
export type TurnSoFar = Turn & { readonly facing?: boolean };

/** A night in progress. */
export interface Night {
  readonly carousers: readonly HeroId[];
  /** How each finished turn ended. */
  readonly endings: Readonly<Record<HeroId, Ending>>;
  /** The turn under way, once it has a roll in it. */
  readonly turn?: TurnSoFar & { readonly hero: HeroId };
  /** Once everyone has rolled for it. */
  readonly morning?: Morning;
}

/** Those who wake together, and the row that they share. */
export interface Waking {
  readonly heroes: readonly HeroId[];
  readonly drawn: Drawn;
}

export interface Morning {
  readonly totals: Readonly<Record<HeroId, number>>;
  readonly untold: readonly Waking[];
  /** What the wakings told so far have in store for 08:00. */
  readonly atDawn: readonly Consequence[];
}

export const nightSlot = slot<Night | null>("carousing.night", null);

/** The night as it stands, for the rules and for the carousing screen. */
export interface NightNow extends Pick<Night, "carousers" | "endings"> {
  /** Whose turn it is. With none, only the morning is left. */
  readonly roller?: HeroId;
  readonly hazards: readonly number[];
  readonly established: boolean;
  /** Whether the morning is being told. */
  readonly waking: boolean;
}

/** Leaves out anyone who has died or been removed since it began, and passes over anyone who has passed out. */
export function nightNow(world: World): NightNow | undefined {
  const night = world.recall(nightSlot);
  if (!night) return undefined;
  const carousers = night.carousers.filter((id) => world.state.heroes.some((hero) => hero.id === id && !hero.dead));
  const plays = (hero: HeroId): boolean =>
    !night.endings[hero] && (goingOf(world, hero, "evening").goes !== "never" || night.turn?.hero === hero);
  const roller = night.morning ? undefined : carousers.find(plays);
  const turn = night.turn?.hero === roller ? night.turn : undefined;
  return {
    carousers,
    endings: night.endings,
    roller,
    hazards: turn?.hazards ?? [],
    established: turn?.established ?? false,
    waking: night.morning !== undefined,
  };
}

/** The wakings still to tell, without anyone who has died or left. */
export function untoldWakings(world: World): Waking[] {
  const carousers = nightNow(world)?.carousers ?? [];
  return (world.recall(nightSlot)?.morning?.untold ?? [])
    .map(({ heroes, drawn }) => ({ heroes: heroes.filter((hero) => carousers.includes(hero)), drawn }))
    .filter(({ heroes }) => heroes.length > 0);
}

function morningActions(world: World): Action[] {
  const [next, another] = untoldWakings(world);
  const step = { command: "carouse-morning", input: {} };
  if (!next) return [{ label: "Morning", ...step }];
  const label = `And ${world.name(...next.heroes)}?`;
  return [{ label, ...step }, ...(another ? [{ ...step, label: "Tell the rest", input: { all: true } }] : [])];
}

/** What is left to do of a night, if one is under way. */
export function describeUnderWay(world: World): string | undefined {
  const night = nightNow(world);
  if (!night) return undefined;
  const remedy = night.roller ? "Carouse to the end of it, or call last orders" : "Carouse on to the morning after";
  return `a night out is still under way. ${remedy}.`;
}

/** The hero's turn, if it is under way. */
export function turnUnderWay(world: World, hero: HeroId): TurnSoFar | undefined {
  const turn = world.recall(nightSlot)?.turn;
  return turn?.hero === hero ? { ...NEW_TURN, ...turn } : undefined;
}

export function rememberTurn(play: Play, hero: HeroId, turn: TurnSoFar): void {
  const night = play.recall(nightSlot);
  if (night) play.remember(nightSlot, { ...night, turn: { ...turn, hero } });
}

export function rollerIn(play: Play, hero: HeroId): Roller {
  return {
    hero,
    name: play.name(hero),
    chance: play,
    luck: luckOf(play, hero),
    room: () => Math.max(0, mostLuck(play) - play.hero(hero).luck),
  };
}

export function nightPanel(world: World): Panel<NightNow> | undefined {
  const night = nightNow(world);
  if (!night) return undefined;
  const { roller: hero, hazards } = night;
  if (!hero) {
    return {
      title: night.waking ? "The morning after" : "The night is over",
      lines: [],
      actions: morningActions(world),
      data: night,
    };
  }
  const { name, luck } = world.hero(hero);
  return {
    title: `${name} has the dice`,
    lines: [`${luck} safe luck, ${hazards.length} at risk.`],
    tokens: HAZARD_NUMBERS.map((number) => ({ label: String(number), on: hazards.includes(number) })),
    actions: [
      { label: `Roll for ${name}`, command: "carouse-roll", input: { hero }, hero, dice: "2d6" },
      { label: "Last orders", command: "last-orders", input: {} },
    ],
    data: night,
  };
}
