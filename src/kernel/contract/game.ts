// The contract between the kernel and a game: all that differs from one game to the next.

import type { HeroChange } from "../state/facts.ts";
import type { RollKind } from "../state/roll-kind.ts";
import type { Ability, Hero, HeroId, Json } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { findNamed } from "../text/words.ts";
import type { Field } from "./fields.ts";
import type { Setting, System } from "./system.ts";

/** One value on a sheet. Commands, forms, imports and "For your sheets" are all made from these. */
export interface SheetValue<In = unknown, Out = unknown> {
  readonly field: Field<In, Out>;
  /** Its label where room is short: "Str". */
  readonly short?: string;
  /** What it bears on, so that a screen can offer it there: `drinking`, `saves`. */
  readonly bearsOn?: readonly string[];
  /** What a sheet shows, before any effect. A value without this is only a way to type others. */
  show?(hero: Hero, game: Game): number | string | undefined;
  write(hero: Hero, value: Out): HeroChange;
  /** Where it is kept in `Hero.stats`: what it is until somebody gives it. */
  usual?(hero: Hero): number;
  /** Where play changes it: the figure that a player copies to their real sheet. */
  readonly tracked?: { readonly label: string; read(hero: Hero, world: World): number; most?(hero: Hero): number };
}

/** What a d20 has to do when nobody names a DC: reach a number, or stay at or under an ability's score. */
export type Target = { readonly dc: number } | { readonly under: Ability };

export interface Game {
  /** As `new --game` takes it. */
  readonly id: string;
  readonly name: string;
  /** Its rests, saves and checks as played here, in a paragraph. */
  readonly about: string;
  /** A campaign can move between the editions `of` one game, and a system made for that game serves them all. */
  readonly edition?: { readonly of: string; readonly id: string };
  /** What gold is counted in: "gp". */
  readonly coin: string;
  readonly rests: {
    /** In minutes. */
    readonly short: number;
    readonly long: number;
    /** By default, "Long rest". */
    readonly longName?: string;
    /** Whether a long rest restores every hit point, or only a night's healing. */
    readonly healsAll: boolean;
    /** How many spent hit dice a long rest returns. By default, all. */
    hitDiceBack?(hero: Hero): number;
  };
  /** What its sheets have besides the values of every game, by the name of the input. */
  readonly values: Readonly<Record<string, SheetValue>>;
  /** Rolls that it has besides ability checks, skills and their saves. */
  readonly rolls?: readonly RollKind[];
  readonly settings?: readonly Setting[];
  modifier(score: number): number;
  /** What the hero's level adds to a check for which the sheet holds no bonus. */
  levelBonus?(hero: Hero): number;
  /** The roll that stands for a skill which a pastime names: another skill, or else `undefined` for its ability. By default, itself. */
  skillFor?(skill: string): string | undefined;
  /** The roll that saves against `spells`, `fear`, `poison` or the like, and the number to reach. */
  save(world: World, hero: HeroId, against: string): { readonly kind: RollKind; readonly dc: number };
  target?(world: World, hero: HeroId, kind: RollKind): Target | undefined;
  /** Merged into the hero's JSON. */
  describeHero?(world: World, hero: HeroId): { readonly [name: string]: Json };
}

export function gamesOf(systems: readonly System[]): Game[] {
  return systems.flatMap(({ addsGames = [] }) => addsGames);
}

/** The game with this id, in any letter case. */
export function gameNamed(systems: readonly System[], id: string): Game {
  return findNamed("game", id, gamesOf(systems), (game) => game.id);
}

export function isPlayedIn({ games, notIn }: Pick<System, "games" | "notIn">, { id, edition }: Game): boolean {
  const among = (ids: readonly string[]): boolean => ids.includes(id) || ids.includes(edition?.of ?? id);
  return (!games || among(games)) && !(notIn && among(notIn));
}
