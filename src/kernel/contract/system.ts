// The contract between the kernel and a house-rule system.

import type { EffectStart } from "../run/effects.ts";
import type { Play } from "../run/play.ts";
import type { Action, Effect, HeroId, Json, Modifier, Table, Timer } from "../state/state.ts";
import type { World } from "../state/world.ts";
import type { Field, Parsed, Shape } from "./fields.ts";
import type { Game } from "./game.ts";
import type { Listener } from "./hooks.ts";
import type { OddsQuestion } from "./odds.ts";

export interface Command<Id extends string = string, S extends Shape = Shape, Result = unknown> {
  /** An imperative, and its name on the command line. */
  readonly id: Id;
  /** A few words for a button or a heading. */
  readonly title: string;
  readonly help: string;
  /** Command lines, without the program's name. */
  readonly examples: readonly string[];
  readonly input: S;
  /** More input, which depends on the game. */
  inputIn?(game: Game): Shape;
  /** `player` lets a player run it when they hold every hero that it names, or that `actsFor` gives. */
  readonly who: "gm" | "player";
  /** The heroes that it acts for, where its input does not say. */
  actsFor?(world: World, input: Parsed<S>): readonly HeroId[];
  /** The title of one use of it, where that can say more: "Ada's night". Only the GM sees it. */
  titleOf?(world: World, input: Parsed<S>): string;
  /** Whether a hero's sheet should list it just now. By default it does for the living. */
  suits?(world: World, hero: HeroId): boolean;
  /** It is refused while any question is open, or another system has something under way. */
  readonly movesClock?: boolean | ((world: World) => boolean);
  /** A correction or a note, which goes ahead while its hero has a question open. */
  readonly edits?: boolean;
  /** It only tells: it rolls and records nothing, and leaves no entry to undo. */
  readonly looks?: boolean;
  /** It needs no heroes, so the command line runs it even with no campaign. */
  readonly standalone?: boolean;
  /** The id of the odds question for its button. That takes those of this command's fields that it has too. */
  readonly odds?: string;
  /** With these, it has odds under its own id, worked out by rehearsing `run`. `of` sorts a result into one of the `names`. */
  readonly outcomes?: { readonly names: readonly string[]; of(result: Result, world: World): string };
  /** The rule. Whatever JSON it returns is the command's result, and goes to whoever ran it. */
  run(play: Play, input: Parsed<S>): Result;
}

export interface Setting<T extends Json = Json> {
  /** `system.name`. */
  readonly key: string;
  readonly field: Field<unknown, T>;
  readonly initial: T;
  /** The topic of the Ruling to show beside it. */
  readonly ruling?: string;
  /** Brings the heroes into line after a change. */
  changed?(play: Play): void;
}

export interface EffectKind {
  readonly id: string;
  readonly name: string;
  readonly modifiers?: readonly Modifier[];
  readonly notes?: readonly string[];
  /** The kernel knows `unconscious`, `confined`, `dormant`, `ailment`, `holds-clock` and `until-long-rest`. */
  readonly tags?: readonly string[];
  /** The command to use in place of `add-effect`, for an effect that shows a system's own state. */
  readonly givenBy?: string;
  /** Runs when the effect begins on a hero who lacked it: the place to set its timers. */
  began?(play: Play, effect: Effect): void;
  /** Runs when it has ended, whether by the clock, a rule or the GM. */
  ended?(play: Play, effect: Effect): void;
  /** The line for when it runs out, in place of the plain one. */
  farewell?(name: string): string;
  actions?(world: World, effect: Effect): readonly Action[];
}

export interface TimerKind {
  /** `system.name`. */
  readonly id: string;
  fire(play: Play, timer: Timer): void;
}

/** A row that has just been told, for its rule to finish. */
export interface RowScene {
  readonly heroes: readonly HeroId[];
  readonly text: string;
  /** What the dice in its text showed, from left to right. A GM's rewording may have fewer. */
  readonly rolled: readonly number[];
  /** The id of the secret that holds the row, if it is secret. */
  readonly secret?: string;
  /** The id of the person that its words brought in, and whether they had been met before. */
  readonly cast?: { readonly person: number; readonly known: boolean };
  later(consequence: Consequence): void;
}

/** What a row does to a hero once its time has come, as at dawn. Its dice have been rolled, so it can be saved until then. */
export type Consequence = { readonly hero: HeroId } & (
  | { readonly kind: "gold" | "xp" | "luck" | "hp"; readonly amount: number; readonly secret?: boolean }
  /** Uses add to those that the hero has. `told` gives it a line. */
  | { readonly kind: "effect"; readonly id: string; readonly start: EffectStart; readonly told?: boolean }
  | { readonly kind: "left-at"; readonly hp: number }
  /** Only ever after the GM's word. */
  | { readonly kind: "death" }
);

/** The conditions of a table's row, which names it by id. It runs after the row's text has been told. */
export interface RowRule {
  readonly id: string;
  play?(play: Play, scene: RowScene): void;
  /** What follows that only makes story. The odds leave it out, so it must change no roll and no sheet. */
  tell?(play: Play, scene: RowScene): void;
}

export interface Ruling {
  /** A `ruling` settles a silence or a contradiction in the source. What is `ours` is content that we supply. */
  readonly kind: "ruling" | "ours";
  readonly topic: string;
  readonly text: string;
}

/** Something in progress, shown to everyone. It must hold no secret. Actions are filtered for each viewer. */
export interface Panel<Data = unknown> {
  readonly title: string;
  readonly lines: readonly string[];
  /** Things on the table, such as the hazard numbers. Those that are `on` have a token. */
  readonly tokens?: readonly { readonly label: string; readonly on: boolean }[];
  readonly actions: readonly Action[];
  /** It is only waiting, and gives way to whatever else is played meanwhile. */
  readonly aside?: boolean;
  /** The same as JSON, for a screen designed for this system. */
  readonly data?: Data;
}

/** A system's additions to a hero's status, shown to everyone. */
export interface HeroExtras {
  /** Merged into the hero's JSON. */
  readonly fields?: { readonly [name: string]: Json };
  /** What those fields say that matters just now, in a line, for a status in plain text. */
  readonly summary?: string;
  readonly actions?: readonly Action[];
}

export interface System<
  Commands extends readonly Command[] = readonly Command[],
  Questions extends readonly OddsQuestion[] = readonly OddsQuestion[],
> {
  readonly id: string;
  readonly name: string;
  /** The rules as played, in a paragraph or two. */
  readonly about: string;
  readonly credit?: string;
  /** The pastime that its sittings, panel and questions belong to, where several systems share one. By default, its id. */
  readonly pastime?: string;
  /** The ids of the games that have it. By default, all but those that it is `notIn`. */
  readonly games?: readonly string[];
  readonly notIn?: readonly string[];
  /** Games that a campaign can be made in, once this system is loaded. */
  readonly addsGames?: readonly Game[];
  readonly commands: Commands;
  readonly settings?: readonly Setting[];
  readonly tables?: readonly Table[];
  readonly rowRules?: readonly RowRule[];
  readonly effects?: readonly EffectKind[];
  readonly timers?: readonly TimerKind[];
  readonly odds?: Questions;
  readonly rulings?: readonly Ruling[];
  readonly hooks?: readonly Listener[];
  /** The labels of rolls whose lines only keep the score. Those are read aloud, but left out of the recap. */
  readonly scoreRolls?: readonly string[];
  /** While it has steps left to play, which holds the clock: what is under way, and how to finish it. */
  underWay?(world: World): string | undefined;
  /** In brief, what players can look up in it. It is asked after each edit, and their pages ask again when it changes. */
  listed?(world: World): unknown;
  panel?(world: World): Panel | undefined;
  describeHero?(world: World, hero: HeroId): HeroExtras;
}

export function defineCommand<const Id extends string, S extends Shape, Result>(
  command: Command<Id, S, Result>,
): Command<Id, S, Result> {
  return command;
}

export function defineSetting<T extends Json>(setting: Setting<T>): Setting<T> {
  return setting;
}

export function defineSystem<
  const Commands extends readonly Command[],
  const Questions extends readonly OddsQuestion[] = [],
>(system: System<Commands, Questions>): System<Commands, Questions> {
  return system;
}

export function pastimeOf({ id, pastime = id }: System): string {
  return pastime;
}
