// The one exit for a campaign's data. A view is built up from nothing, by picking what its viewer may see.
import {
  type Action,
  actorsOf,
  fold,
  formatClock,
  formatDuration,
  type HeroId,
  type Json,
  type Line,
  mayRun,
  type Npc,
  type OddsLink,
  type Option,
  type Panel,
  type Rulebook,
  reusing,
  type Secret,
  speaksFor,
  type Todo,
  type Viewer,
  World,
} from "../../kernel/index.ts";
import { type Character, viewCharacter } from "../../rules/index.ts";
import type { Entry, Head, Waiting } from "../format.ts";
import { fixableOf, labelOf, latestOf, typedDice } from "../history.ts";
import { linkFor, seesOdds } from "../odds.ts";
import { type OpenQuestion, questionsFor } from "../questions.ts";
import { type GameView, viewGame } from "./game.ts";
import { linesFor, type StoryEntry, storyEntry } from "./story.ts";

export interface QuestionView {
  readonly id: string;
  readonly kind: "roll" | "choice";
  readonly system: string;
  readonly prompt: string;
  /** Whose it is. With none, it is the GM's. */
  readonly hero?: HeroId;
  /** Whether this viewer may answer it. */
  readonly mine: boolean;
  readonly secret: boolean;
  /** The ids that answer a choice. A roll has none. */
  readonly options: readonly string[];
  /** The same options, with their labels. */
  readonly choices: readonly Option[];
  readonly about?: Json;
  readonly odds?: OddsLink;
  readonly roll?: { readonly dice: string; readonly min: number; readonly max: number };
}

/** Something that ends or happens at a known time. */
export interface Upcoming {
  readonly at: number;
  readonly time: string;
  readonly left: string;
  readonly text: string;
  readonly hero?: HeroId;
}

export interface GmView {
  readonly todos: readonly Todo[];
  readonly secrets: readonly Secret[];
  readonly npcs: readonly Npc[];
  readonly settings: Readonly<Record<string, Json>>;
  readonly undo?: { readonly target: string; readonly label: string };
  readonly redo?: { readonly label: string };
  /** The dice typed in for the latest command, which `fix` can change. */
  readonly typed: readonly {
    readonly die: number;
    readonly hero?: HeroId;
    readonly label: string;
    readonly dice: string;
    readonly value: number;
  }[];
}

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
  readonly pending: readonly Line[];
  /** The system that said the last of it. */
  readonly pendingSystem?: string;
  readonly characters: readonly Character[];
  readonly panels: readonly (Panel & { readonly system: string })[];
  readonly timeline: readonly Upcoming[];
  /** The latest entries, oldest first. */
  readonly story: readonly StoryEntry[];
  readonly gm?: GmView;
}

/** What views are made from. `recent` holds the latest entries that this viewer can see. */
export interface Scene {
  readonly head: Head;
  readonly world: World;
  readonly recent: readonly Entry[];
}

export function viewQuestion(viewer: Viewer, { id, question, waiting }: OpenQuestion, world: World): QuestionView {
  const { kind, prompt, hero, secret } = question;
  const common = { id, kind, system: waiting.system, prompt, hero, mine: speaksFor(viewer, hero), secret };
  if (question.kind === "roll") {
    return { options: [], choices: [], roll: { dice: question.dice, min: question.min, max: question.max }, ...common };
  }
  return {
    options: question.options.map((option) => option.id),
    choices: question.options,
    about: question.about,
    odds: seesOdds(viewer, world) ? question.odds : undefined,
    ...common,
  };
}

/** The campaign with as much of its waiting commands as the viewer may see. */
export function worldFor(viewer: Viewer, { head, world }: Pick<Scene, "head" | "world">): World {
  const facts = head.waiting.flatMap((waiting) => (viewer.role === "gm" ? waiting.progress : waiting.shown).facts);
  return facts.length === 0 ? world : new World(world.rules, fold(world.state, facts));
}

function timelineOf(world: World, gm: boolean): Upcoming[] {
  const endings = world.state.effects
    .filter((effect) => gm || !world.veiled(effect))
    .flatMap(({ until, name, hero }) => (until === null ? [] : [{ at: until, text: `${name} ends`, hero }]));
  const timers = world.state.timers
    .filter(({ open }) => gm || open)
    .map(({ at, label, hero }) => ({ at, text: label, hero }));
  return [...endings, ...timers]
    .sort((a, b) => a.at - b.at)
    .map((item) => ({
      time: formatClock(item.at),
      left: formatDuration(Math.max(0, item.at - world.clock), 2),
      ...item,
    }));
}

const settingsOf = reusing(({ state }, rules: Rulebook): GmView["settings"] =>
  Object.fromEntries([...rules.settings].map(([key, { initial }]) => [key, state.settings[key] ?? initial])),
);

function viewForGm({ head, recent }: Scene, world: World): GmView {
  const { state } = world;
  const latest = latestOf(head, recent.at(-1));
  const undone = head.undone.at(-1);
  return {
    todos: state.todos,
    secrets: state.secrets,
    npcs: state.npcs,
    settings: settingsOf(world, world.rules),
    undo: latest && { target: latest.target, label: latest.label },
    redo: undone && { label: labelOf(undone) },
    typed: typedDice(fixableOf(latest, recent.at(-1))).map(({ key, label = "", dice = "", value }, index) => ({
      die: index + 1,
      hero: state.heroes.find(({ id }) => key.startsWith(`${id}/`))?.id,
      label,
      dice,
      value: Number(value),
    })),
  };
}

/** What is the same for everyone who is shown a scene. Its characters and panels still hold everyone's actions. */
type Common = Pick<View, "time" | "pending" | "pendingSystem" | "characters" | "panels" | "timeline" | "story"> & {
  readonly world: World;
};

const commons = new WeakMap<Scene, Common>();

function commonTo(viewer: Viewer, scene: Scene): Common {
  const gm = viewer.role === "gm";
  const world = worldFor(viewer, scene);
  const saidBy = ({ progress, shown }: Waiting): readonly Line[] => linesFor(viewer, (gm ? progress : shown).lines);
  return {
    world,
    time: formatClock(world.clock),
    pending: scene.head.waiting.flatMap(saidBy),
    pendingSystem: scene.head.waiting.findLast((each) => saidBy(each).length > 0)?.system,
    characters: world.state.heroes.map((hero) => viewCharacter(world, hero, gm)),
    panels: world.rules.systems.flatMap(({ id: system, panel: panelOf }) => {
      const panel = panelOf?.(world);
      return panel ? [{ system, ...panel }] : [];
    }),
    timeline: timelineOf(world, gm),
    story: scene.recent.map((entry) => storyEntry(viewer, entry)),
  };
}

function hasActions({ actions }: Character): boolean {
  return actions.length > 0;
}

/** A scene is either the GM's or everyone else's, and a table's phones share the work of viewing it. */
export function viewOf(viewer: Viewer, scene: Scene): View {
  const gm = viewer.role === "gm";
  const { head } = scene;
  const common = commons.get(scene) ?? commonTo(viewer, scene);
  commons.set(scene, common);
  const { world, characters } = common;
  const waiting = questionsFor(viewer, head.waiting).map((open) => viewQuestion(viewer, open, world));
  const odds = seesOdds(viewer, world);
  const allowed = (actions: readonly Action[]): Action[] =>
    actions.flatMap((action) => {
      if (!world.rules.has(action.command)) return [];
      const { command } = world.rules.command(action.command);
      if (!gm && !mayRun(viewer, command, actorsOf(world, command, action.input))) return [];
      return { ...action, odds: odds ? (action.odds ?? linkFor(world, command, action.input)) : undefined };
    });
  return {
    viewer,
    name: head.name,
    game: world.game.id,
    rules: viewGame(world),
    clock: world.clock,
    time: common.time,
    odds,
    waiting,
    pending: common.pending,
    pendingSystem: common.pendingSystem,
    characters: characters.some(hasActions)
      ? characters.map((each) => (hasActions(each) ? { ...each, actions: allowed(each.actions) } : each))
      : characters,
    panels: common.panels.map((panel) => {
      const busy = waiting.some((question) => question.system === panel.system);
      return { ...panel, actions: busy ? [] : allowed(panel.actions) };
    }),
    timeline: common.timeline,
    story: common.story,
    ...(gm && { gm: viewForGm(scene, world) }),
  };
}
