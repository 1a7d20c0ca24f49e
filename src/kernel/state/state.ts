// What a campaign knows. All of it is plain JSON, and part of the save format.
import type { Sitting } from "./sitting.ts";
import type { PastimeStep } from "./steps.ts";
import type { Things } from "./things.ts";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json | undefined };

export const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"] as const;
export type Ability = (typeof ABILITIES)[number];

export type HeroId = string;

/** A hero's sheet, before any effect. */
export interface Hero {
  readonly id: HeroId;
  readonly name: string;
  readonly level: number;
  readonly abilities: Readonly<Record<Ability, number>>;
  readonly hp: number;
  readonly hpMax: number;
  readonly tempHp: number;
  readonly hitDie: number;
  readonly hitDiceSpent: number;
  readonly gold: number;
  readonly xp: number;
  readonly luck: number;
  readonly poison: "none" | "resistant" | "immune";
  /** Whole bonuses by name: `con-save`, `stealth`, `attack`. */
  readonly bonuses: Readonly<Record<string, number>>;
  /** Numbers that only its game has, by name. One that is absent or `null` is at its usual. */
  readonly stats: Readonly<Record<string, number | null>>;
  readonly gambling: number;
  readonly tags: readonly string[];
  /** Not in the party: plays only when named. */
  readonly guest: boolean;
  readonly dead: boolean;
  /** The sheet's values that somebody has filled in. The rest are defaults. */
  readonly given: readonly string[];
}

/** Changes a roll or a value. `on`, `when` and `unless` are tags of the roll: see `RollKind`. */
export type Modifier = {
  readonly on: string;
  readonly when?: string;
  readonly unless?: string;
  readonly bonus?: number;
  readonly edge?: "advantage" | "disadvantage";
};

/** Something that applies to a hero for a time. */
export interface Effect {
  readonly hero: HeroId;
  readonly id: string;
  /** Unique for the hero. It is the id, unless several of a kind can stand together. */
  readonly key: string;
  readonly name: string;
  readonly since: number;
  readonly until: number | null;
  readonly modifiers: readonly Modifier[];
  /** What it does that no modifier can say. */
  readonly notes: readonly string[];
  readonly tags: readonly string[];
  /** It ends when these run out. A roll that it modifies takes one. */
  readonly uses?: number;
  /** Until this secret is revealed, players see the cover name, and no end or count. */
  readonly veil?: { readonly secret: string; readonly name: string };
}

export interface Timer {
  /** Unique in the campaign: setting a timer again moves it. */
  readonly key: string;
  readonly handler: string;
  readonly at: number;
  readonly label: string;
  readonly hero?: HeroId;
  /** The key of the hero's effect with which the timer ends. */
  readonly effect?: string;
  /** Whether players see it on their timeline. */
  readonly open: boolean;
  readonly data?: Json;
}

/** An odds question with its input filled in. */
export interface OddsLink {
  readonly question: string;
  readonly input: { readonly [field: string]: Json | undefined };
}

/** A command with its input filled in, ready for one tap. */
export interface Action {
  readonly label: string;
  readonly command: string;
  readonly input: { readonly [field: string]: Json | undefined };
  /** The hero that it is for. */
  readonly hero?: HeroId;
  /** The roll that it opens with, so that someone with real dice can go straight to the number. */
  readonly dice?: string;
  /** The odds for its button. By default, its command's. */
  readonly odds?: OddsLink;
  /** What is `urgent` comes before anything else. By default a panel's first action is `next`, and all others `aside`. */
  readonly priority?: "urgent" | "next" | "aside";
  /** In a view: the step of play that it is offered for. Once it has been taken since then, it is refused. */
  readonly step?: number;
}

export interface Todo {
  readonly id: number;
  readonly text: string;
  readonly at: number;
  readonly actions: readonly Action[];
}

/** What only the GM knows, until it is revealed. */
export interface Secret {
  readonly id: string;
  readonly title: string;
  readonly truth: string;
  /** What the players were told instead. */
  readonly cover: string;
  readonly hero?: HeroId;
  readonly at: number;
}

export type RowEffect =
  /** `amount` is dice notation, and may be negative. */
  | { readonly kind: "gold" | "luck" | "hp"; readonly amount: string; readonly perLevel?: boolean }
  | {
      readonly kind: "condition";
      readonly name: string;
      readonly minutes: number | null;
      readonly note?: string;
      readonly modifiers?: readonly Modifier[];
    }
  | { readonly kind: "todo"; readonly text: string };

export interface Row {
  /** `null` is an open end. */
  readonly min: number | null;
  readonly max: number | null;
  /** May hold `{hero}`, `[[2d6]]`, `[[Other table]]` and `(1d4: 1=red; 2-4=green)`. */
  readonly text: string;
  /** Other wordings of the text, with the same dice, taken in turn. */
  readonly wordings?: readonly string[];
  readonly title?: string;
  /** In a secret table, what the players are told instead: its wordings, taken in turn. */
  readonly covers?: readonly string[];
  /** Rows with one voice share one count of how often they have been heard. */
  readonly voice?: string;
  /** Short forms of the commonest steps. They come before `steps`. */
  readonly effects?: readonly RowEffect[];
  readonly steps?: readonly PastimeStep[];
  /** The id of a system's function that plays the row's conditions. */
  readonly rule?: string;
}

export interface Table {
  /** A GM's table with the id of a built-in one takes its place. */
  readonly id: string;
  readonly name: string;
  readonly dice: string;
  readonly rows: readonly Row[];
  readonly secret?: boolean;
  /** The rules add nothing to a roll on it. */
  readonly plain?: boolean;
  readonly credit?: string;
}

export interface State {
  /** The id of the game. */
  readonly game: string;
  /** Minutes since day 1, 00:00. */
  readonly clock: number;
  readonly settings: Readonly<Record<string, Json>>;
  readonly heroes: readonly Hero[];
  readonly effects: readonly Effect[];
  /** In the order that they were set, which breaks ties. */
  readonly timers: readonly Timer[];
  readonly todos: readonly Todo[];
  readonly things: Things;
  readonly secrets: readonly Secret[];
  /** The GM's own tables. */
  readonly tables: readonly Table[];
  /** Counters by name: ids given out, and how often a wording has been heard. */
  readonly counts: Readonly<Record<string, number>>;
  /** The latest, whether or not it has ended. */
  readonly sitting: Sitting | null;
  /** The systems' own state, by slot. */
  readonly memory: Readonly<Record<string, Json>>;
}

export function emptyState(game: string): State {
  const lists = { heroes: [], effects: [], timers: [], todos: [], secrets: [], tables: [] };
  return { game, clock: 18 * 60, settings: {}, counts: {}, memory: {}, things: {}, sitting: null, ...lists };
}
