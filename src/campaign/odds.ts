// Asking for odds. They are worked out beside the campaign's queue of actions, never in it, and change nothing.
import { Refusal } from "../dice/index.ts";
import {
  type Command,
  checkMayGive,
  type Effect,
  type Odds,
  type OddsLink,
  playersSeeOdds,
  readInput,
  slugOf,
  type Viewer,
  World,
} from "../kernel/index.ts";
import type { Campaign } from "./campaign.ts";
import type { Head } from "./format.ts";
import { type Queue, queue } from "./queue.ts";

const MOST_KEPT = { answers: 64, characters: 256 << 10 };
const MOST_AT_ONCE = 4;
const MOST_WAITING = 200;

export function seesOdds(viewer: Viewer, world: World): boolean {
  return viewer.role === "gm" || world.setting(playersSeeOdds);
}

/** Which odds go with a command, and which of its fields they take. */
export interface CommandOdds {
  readonly question: string;
  readonly fields: readonly string[];
}

export function oddsOfCommand(
  world: World,
  { id, outcomes, odds = outcomes && id, input }: Command,
): CommandOdds | undefined {
  const question = odds === undefined ? undefined : world.rules.odds.get(odds);
  return question && { question: question.id, fields: Object.keys(question.input).filter((name) => name in input) };
}

/** The odds of running a command with this input. */
export function linkFor(world: World, command: Command, input: OddsLink["input"]): OddsLink | undefined {
  const odds = oddsOfCommand(world, command);
  const given = Object.entries(input).filter(([name]) => odds?.fields.includes(name));
  return odds && { question: odds.question, input: Object.fromEntries(given) };
}

/** The world as players know it. Their odds are worked out from this, so they cannot depend on a secret. */
function withoutSecrets(world: World): World {
  const { game, clock, settings, heroes, effects, timers, tables, memory, things, secrets, counts } = world.state;
  const kept = new Set<unknown>(secrets.map(({ id }) => id));
  const isOpen = (thing: object): boolean => !("secret" in thing && kept.has(thing.secret));
  const asKnown = (effect: Effect): Effect => {
    if (!world.veiled(effect)) return effect;
    const { hero, since, modifiers, tags } = effect;
    const name = world.openName(effect);
    return { hero, id: slugOf(name), key: slugOf(name), name, since, until: null, modifiers, notes: [], tags };
  };
  return new World(world.rules, {
    game,
    clock,
    settings,
    heroes,
    memory,
    todos: [],
    things: Object.fromEntries(Object.entries(things).map(([kind, list]) => [kind, list.filter(isOpen)])),
    secrets: [],
    // They number what a rehearsal adds, which would otherwise take the place of something that is there.
    counts,
    sitting: null,
    effects: effects.map(asKnown),
    timers: timers.filter(({ open }) => open),
    tables: tables.filter(({ secret }) => !secret),
  });
}

interface Kept {
  readonly answer: Promise<Odds>;
  characters: number;
}

/** Answers for the campaign as it stands, oldest first. They go when it moves on. */
const answers = new WeakMap<Head, Map<string, Kept>>();

function forgetOldest(kept: Map<string, Kept>): void {
  let characters = [...kept.values()].reduce((sum, each) => sum + each.characters, 0);
  for (const [key, oldest] of kept) {
    if (kept.size <= MOST_KEPT.answers && characters <= MOST_KEPT.characters) return;
    kept.delete(key);
    characters -= oldest.characters;
  }
}

/** Questions that are worked on one at a time. A campaign has a lane for its GM, and one for everyone else. */
interface Lane {
  readonly inTurn: Queue;
  waiting: number;
}

const lanes = { gm: new WeakMap<Campaign, Lane>(), others: new WeakMap<Campaign, Lane>() };
/** Only so many lanes are served at once, so that memory is bounded however many campaigns ask. */
const atWork = queue(MOST_AT_ONCE);

function inTurn(campaign: Campaign, gm: boolean, work: () => Promise<Odds>): Promise<Odds> {
  const known = gm ? lanes.gm : lanes.others;
  const lane = known.get(campaign) ?? { inTurn: queue(), waiting: 0 };
  known.set(campaign, lane);
  if (lane.waiting >= MOST_WAITING)
    throw new Refusal("not-now", "Many odds are being worked out. Ask again in a moment.");
  lane.waiting++;
  return lane.inTurn(() => atWork(work)).finally(() => lane.waiting--);
}

/** Without `figures`, an answer is only its words and charts, which stay small whatever is asked. */
export async function askOdds(
  campaign: Campaign,
  viewer: Viewer,
  id: string,
  raw: Readonly<Record<string, unknown>>,
  figures: boolean = true,
): Promise<Odds> {
  const gm = viewer.role === "gm";
  const seen = campaign.worldFor(viewer);
  if (!seesOdds(viewer, seen)) throw new Refusal("not-allowed", "The GM keeps the odds at this table.");
  const world = gm ? seen : withoutSecrets(seen);
  const question = world.rules.oddsQuestion(id);
  checkMayGive(viewer, question.input, raw);
  const input = readInput(question.input, raw, world);

  const kept = answers.get(campaign.head) ?? new Map<string, Kept>();
  answers.set(campaign.head, kept);
  const key = JSON.stringify([gm, figures, id, input]);
  const work = async (): Promise<Odds> => {
    const { newSolver, nextSlice } = await import("../odds/index.ts");
    await nextSlice();
    const odds = await question.answer(world, input, newSolver(gm), gm);
    const { title, phrase, options, lines, charts } = odds;
    const answer = figures ? { ...odds } : { title, phrase, options, lines, charts, figures: {} };
    found.characters = JSON.stringify(answer).length;
    forgetOldest(kept);
    return answer;
  };
  const found: Kept = kept.get(key) ?? { answer: inTurn(campaign, gm, work), characters: 0 };
  forgetOldest(kept.set(key, found));
  return found.answer;
}
