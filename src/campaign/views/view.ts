// The one exit for a campaign's data. A view is built up from nothing, by picking what its viewer may see.

import {
  type Action,
  fold,
  formatClock,
  type Json,
  type Panel,
  pastimeOf,
  type Rulebook,
  type Secret,
  type State,
  type Todo,
  type Viewer,
  World,
} from "../../kernel/index.ts";
import { type Character, PEOPLE, type Person, viewCharacter } from "../../rules/index.ts";
import { fixOf, type TypedDie } from "../fixing.ts";
import { latestOf } from "../history.ts";
import { seesOdds } from "../odds.ts";
import { questionsFor } from "../questions.ts";
import { type GameView, viewGame } from "./game.ts";
import { nextAmong, offering, ranked } from "./offers.ts";
import type { Position } from "./position.ts";
import { type QuestionView, viewQuestion } from "./question.ts";
import { entriesNow, type SittingView, viewSitting } from "./sitting.ts";
import { progressFor, type Scene, type StoryEntry, sceneSoFar, storyEntry, type ToldLine } from "./story.ts";
import { timelineOf, type Upcoming } from "./timeline.ts";

export interface GmView {
  /** The latest, oldest first. The `todos` request has the earlier ones too. */
  readonly todos: readonly Todo[];
  readonly earlierTodos: number;
  readonly secrets: readonly Secret[];
  /** The latest few, oldest first. The `people` request has them all. */
  readonly npcs: readonly Person[];
  readonly settings: Readonly<Record<string, Json>>;
  readonly undo?: { readonly target: string; readonly label: string };
  readonly redo?: { readonly label: string };
  /** The dice typed in for the latest command, which `fix` can change. */
  readonly typed: readonly TypedDie[];
}

export type PanelView = Panel & { readonly system: string; readonly pastime: string };

export interface View {
  readonly viewer: Viewer;
  readonly name: string;
  /** The id of the game. */
  readonly game: string;
  readonly rules: GameView;
  readonly clock: number;
  readonly time: string;
  /** Whether this viewer may ask for odds. */
  readonly odds: boolean;
  readonly waiting: readonly QuestionView[];
  /** What the waiting commands have said so far. The clock and the sheets show their state so far too. */
  readonly pending: readonly ToldLine[];
  /** The same, as scenes. */
  readonly unfinished: readonly Scene[];
  /** The ids of the scenes being told just now, among `story` and `unfinished`. */
  readonly now: readonly string[];
  /** The sitting that is going on, or that ended within the last day. */
  readonly sitting?: SittingView;
  /** The step of play that this shows. A command sent with it is refused if the same has been played since. */
  readonly step: number;
  /** The id of the latest edit in `story`. When it changes, the guide's options may have changed too. */
  readonly edited?: string;
  /** Changes with what the systems list for players, which an edit can do untold. */
  readonly listed: string;
  /** The one thing for this viewer to do next, apart from answering a question. */
  readonly next?: Action;
  /** The dice lately typed in that this viewer may fix. */
  readonly fix?: { readonly target: string; readonly dice: readonly TypedDie[] };
  readonly characters: readonly Character[];
  readonly panels: readonly PanelView[];
  readonly timeline: readonly Upcoming[];
  /** The latest entries, oldest first. */
  readonly story: readonly StoryEntry[];
  readonly gm?: GmView;
}

/** The campaign with as much of its waiting commands as the viewer may see. */
export function worldFor(viewer: Viewer, { head, world }: Pick<Position, "head" | "world">): World {
  const facts = head.waiting.flatMap((waiting) => progressFor(viewer, waiting).facts);
  return facts.length === 0 ? world : new World(world.rules, fold(world.state, facts));
}

const settingsShown = new WeakMap<State["settings"], { readonly rules: Rulebook; readonly all: GmView["settings"] }>();

function settingsOf({ rules, state: { settings } }: World): GmView["settings"] {
  const last = settingsShown.get(settings);
  if (last?.rules === rules) return last.all;
  const all = Object.fromEntries([...rules.settings].map(([key, { initial }]) => [key, settings[key] ?? initial]));
  settingsShown.set(settings, { rules, all });
  return all;
}

const LATEST_TODOS = 50;
const LATEST_PEOPLE = 10;

function viewForGm({ head, recent }: Position, world: World, typed: readonly TypedDie[]): GmView {
  const { state } = world;
  const latest = latestOf(head, recent.at(-1));
  const undone = head.undone.at(-1);
  return {
    todos: state.todos.slice(-LATEST_TODOS),
    earlierTodos: Math.max(0, state.todos.length - LATEST_TODOS),
    secrets: state.secrets,
    npcs: world.all(PEOPLE).slice(-LATEST_PEOPLE),
    settings: settingsOf(world),
    undo: latest && { target: latest.target, label: latest.label },
    redo: undone && { label: undone.title },
    typed,
  };
}

/** What is the same for everyone who is shown a position. Its characters and panels still hold everyone's actions. */
interface Common extends Pick<View, "characters" | "panels"> {
  readonly world: World;
  readonly told: Pick<
    View,
    "time" | "pending" | "unfinished" | "now" | "sitting" | "edited" | "listed" | "timeline" | "story"
  >;
}

const commons = new WeakMap<Position, Common>();

function commonTo(viewer: Viewer, position: Position): Common {
  const gm = viewer.role === "gm";
  const { head, recent, story, edit, listed } = position;
  const world = worldFor(viewer, position);
  const telling = head.waiting.filter((waiting) => sceneSoFar(viewer, waiting).lines.length > 0);
  const unfinished = telling.map((waiting) => sceneSoFar(viewer, waiting));
  return {
    world,
    characters: world.state.heroes.map((hero) => viewCharacter(world, hero, gm)),
    panels: world.rules.systems.flatMap((system) => {
      const panel = system.panel?.(world);
      return panel ? { system: system.id, pastime: pastimeOf(system), ...panel, actions: ranked(panel.actions) } : [];
    }),
    told: {
      time: formatClock(world.clock),
      pending: unfinished.flatMap(({ lines }) => lines),
      unfinished,
      now: [...entriesNow(recent, telling).map((entry) => storyEntry(viewer, entry)), ...unfinished].map(
        ({ id }) => id,
      ),
      sitting: viewSitting(viewer, position, unfinished),
      edited: edit?.id,
      listed,
      timeline: timelineOf(world, gm),
      story,
    },
  };
}

function hasActions({ actions }: Character): boolean {
  return actions.length > 0;
}

/** A table's phones share the work of viewing a position. */
export function viewOf(viewer: Viewer, position: Position): View {
  const { head, step } = position;
  const common = commons.get(position) ?? commonTo(viewer, position);
  commons.set(position, common);
  const { world } = common;
  const offer = offering(viewer, position, world, step);
  const characters = common.characters.some(hasActions)
    ? common.characters.map((each) => (hasActions(each) ? { ...each, actions: offer(each.actions) } : each))
    : common.characters;
  const panels = common.panels.map((panel) => ({ ...panel, actions: offer(panel.actions) }));
  const fix = fixOf(viewer, world.rules, head.waiting, position.fixable);
  return {
    viewer,
    name: head.name,
    game: world.game.id,
    rules: viewGame(world),
    clock: world.clock,
    odds: seesOdds(viewer, world),
    waiting: questionsFor(viewer, head.waiting).map((open) => viewQuestion(viewer, open, world)),
    characters,
    panels,
    step,
    next: nextAmong([...characters, ...panels].flatMap(({ actions }) => actions)),
    fix: fix && { target: fix.target, dice: fix.dice },
    ...common.told,
    gm: viewer.role === "gm" ? viewForGm(position, world, fix?.dice ?? []) : undefined,
  };
}
