// The one exit for a campaign's data. A view is built up from nothing, by picking what its viewer may see.

import {
  type Action,
  formatClock,
  type Json,
  type Panel,
  pastimeOf,
  type Rulebook,
  type Secret,
  type State,
  type Todo,
  type Viewer,
  type World,
} from "../../kernel/index.ts";
import { type Character, PEOPLE, type Person, viewCharacter } from "../../rules/index.ts";
import { fixOf, type TypedDie } from "../fixing.ts";
import type { Entry } from "../format.ts";
import { latestOf } from "../history.ts";
import { seesOdds } from "../odds.ts";
import { questionsFor } from "../questions.ts";
import { type GameView, viewGame } from "./game.ts";
import { nextAmong, offering, ranked } from "./offers.ts";
import type { Position } from "./position.ts";
import { type QuestionView, viewQuestion } from "./question.ts";
import { entriesNow, idsOf, type SittingView, viewSitting } from "./sitting.ts";
import { type Scene, Story, type StoryEntry, sceneIdOf, sceneSoFar, type ToldLine, worldFor } from "./story.ts";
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

/** The same as JSON, with its story not yet told. */
export type ViewToSend = Omit<View, "story"> & { readonly story: Story };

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

function lastOf<T>(list: readonly T[], most: number): readonly T[] {
  return list.length > most ? list.slice(-most) : list;
}

function viewForGm({ head, recent }: Position, world: World, typed: readonly TypedDie[]): GmView {
  const { state } = world;
  const latest = latestOf(head, recent.at(-1)?.read());
  const undone = head.undone.at(-1);
  return {
    todos: lastOf(state.todos, LATEST_TODOS),
    earlierTodos: Math.max(0, state.todos.length - LATEST_TODOS),
    secrets: state.secrets,
    npcs: lastOf(world.all(PEOPLE), LATEST_PEOPLE),
    settings: settingsOf(world),
    undo: latest && { target: latest.target, label: latest.label },
    redo: undone && { label: undone.title },
    typed,
  };
}

/** What is the same for everyone who is shown a position. Its characters and panels still hold everyone's actions. */
type Common = { readonly world: World; readonly fixable: readonly Entry[] } & Pick<
  ViewToSend,
  "characters" | "panels" | "time" | "pending" | "unfinished" | "now" | "sitting" | "edited" | "timeline" | "story"
>;

function panelsOf(world: World): PanelView[] {
  const panels: PanelView[] = [];
  for (const system of world.rules.systems) {
    const panel = system.panel?.(world);
    if (panel) panels.push({ system: system.id, pastime: pastimeOf(system), ...panel, actions: ranked(panel.actions) });
  }
  return panels;
}

function commonTo(viewer: Viewer, position: Position): Common {
  const gm = viewer.role === "gm";
  const { head, recent, edit } = position;
  const world = worldFor(viewer, position);
  const telling = head.waiting.filter((waiting) => sceneSoFar(viewer, waiting).lines.length > 0);
  const unfinished = telling.map((waiting) => sceneSoFar(viewer, waiting));
  return {
    world,
    fixable: position.fixable.map((entry) => entry.read()),
    characters: world.state.heroes.map((hero) => viewCharacter(world, hero, gm)),
    panels: panelsOf(world),
    time: formatClock(world.clock),
    pending: unfinished.flatMap(({ lines }) => lines),
    unfinished,
    now: idsOf(viewer, entriesNow(recent, telling), unfinished),
    sitting: viewSitting(viewer, position, unfinished),
    edited: edit && sceneIdOf(viewer, edit),
    timeline: timelineOf(world, gm),
    story: new Story(viewer, recent),
  };
}

function hasActions({ actions }: Character | Panel): boolean {
  return actions.length > 0;
}

type Offers = Pick<View, "characters" | "panels" | "next">;

function offeredTo(viewer: Viewer, position: Position, common: Common): Offers {
  if (!common.characters.some(hasActions) && !common.panels.some(hasActions)) return common;
  const offer = offering(viewer, position, common.world, position.step);
  const offered = <T extends Character | Panel>(each: T): T =>
    hasActions(each) ? { ...each, actions: offer(each.actions) } : each;
  const characters = common.characters.some(hasActions) ? common.characters.map(offered) : common.characters;
  const panels = common.panels.map(offered);
  return { characters, panels, next: nextAmong([...characters, ...panels].flatMap(({ actions }) => actions)) };
}

/** Views that are made together, such as those of a table's phones, share the work of viewing a position. */
export class Viewing {
  readonly #commons = new Map<Position, Common>();

  viewOf(viewer: Viewer, position: Position): ViewToSend {
    const { head, step, listed } = position;
    const common = this.#commons.get(position) ?? commonTo(viewer, position);
    this.#commons.set(position, common);
    const { world } = common;
    const { characters, panels, next } = offeredTo(viewer, position, common);
    const fix = fixOf(viewer, world.rules, head.waiting, common.fixable);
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
      next,
      fix: fix && { target: fix.target, dice: fix.dice },
      time: common.time,
      pending: common.pending,
      unfinished: common.unfinished,
      now: common.now,
      sitting: common.sitting,
      edited: common.edited,
      listed,
      timeline: common.timeline,
      story: common.story,
      gm: viewer.role === "gm" ? viewForGm(position, world, fix?.dice ?? []) : undefined,
    };
  }
}
