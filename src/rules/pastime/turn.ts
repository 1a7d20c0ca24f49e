// One hero's turn at a pastime, and the odds of each answer to a choice at which it waits.
import { Refusal } from "../../dice/index.ts";
import {
  type HeroId,
  type PastimeStep,
  type Play,
  type Solver,
  slot,
  type Verb,
  verbOf,
  type World,
} from "../../kernel/index.ts";
import { playSteps } from "../steps/interpreter.ts";
import { reachOf } from "../steps/reach.ts";
import type { Values } from "../steps/reckon.ts";
import { type Agenda, type Scope, type StepRun, startOf, tableIn, type Way } from "../steps/run.ts";
import type { Pastime } from "./document.ts";
import { oddsFrom, type PastimeOdds } from "./odds.ts";
import { type PastimeTerms, scopeOf } from "./terms.ts";

interface Choosing {
  readonly pastime: Pastime;
  readonly ways: readonly Way[];
}

/** Held only by a command that waits. Played on with its answer, the command never sets it. */
const choosingSlot = slot<Choosing | null>("pastimes.choosing", null);

/** The steps that only steer, or whose whole worth is in gold. */
const WEIGHED: readonly (Verb | undefined)[] = [
  ...(["set", "check", "save", "table", "if", "by", "choose", "repeat"] as const),
  ...(["gold", "owe", "outcome"] as const),
];

function followedBy(agenda: Agenda | undefined, rest: Agenda | undefined): Agenda | undefined {
  return agenda ? { ...agenda, rest: followedBy(agenda.rest, rest) } : rest;
}

/** Takes one hero's steps, after the party's if they are the first. Gives the outcome, and the party's values. */
export function takeTurn(
  play: Play,
  pastime: Pastime,
  { hero, values }: PastimeTerms,
  shared?: Values,
  later?: Scope["later"],
): { outcome: string; shared: Values } {
  const scope = scopeOf(pastime, hero, later);
  const before = (next: readonly PastimeStep[]): Scope => ({
    ...scope,
    weigh(found) {
      if (rollsSecretly(play, pastime, scope)) return undefined;
      const onward = (run: StepRun): StepRun => ({ ...run, agenda: followedBy(run.agenda, startOf(next).agenda) });
      const ways = found.map((way) => ({ ...way, run: onward(way.run) }));
      return {
        odds: { question: "play-choice", input: { hero } },
        waits: () => play.remember(choosingSlot, JSON.parse(JSON.stringify({ pastime, ways })), hero),
      };
    },
  });
  const afterParty = shared ?? playSteps(play, before(pastime.steps), startOf(pastime.party ?? [], values)).values;
  const common =
    shared ?? Object.fromEntries(Object.entries(afterParty).filter(([name, value]) => values[name] !== value));
  return {
    outcome: playSteps(play, before([]), startOf(pastime.steps, { ...values, ...common })).outcome ?? "",
    shared: common,
  };
}

/** Odds from part of the way through such a pastime would give away what was rolled. */
function rollsSecretly(world: World, { party = [], steps }: Pastime, { tables }: Scope): boolean {
  const reached = reachOf(world, tables, { steps: [...party, ...steps] }).steps;
  return reached.some((step) => "table" in step && tableIn(world, tables, step.table)?.secret);
}

interface ChoiceOdds {
  readonly pastime: Pastime;
  readonly ways: readonly (PastimeOdds & Pick<Way, "id" | "label"> & { readonly best: boolean })[];
  /** Whether the answers can be ranked: the pastime says what is best, or they differ only in gold. */
  readonly judged: boolean;
}

/** None is `best` where all are alike, or where they cannot be ranked. */
export async function choiceOdds(world: World, hero: HeroId, solver: Solver): Promise<ChoiceOdds> {
  const choosing = world.recall(choosingSlot, hero);
  if (!choosing) throw new Refusal("not-now", `${world.name(hero)} has no choice with odds to make in a pastime.`);
  const { pastime } = choosing;
  const found = [];
  for (const { id, label, run } of choosing.ways)
    found.push({ id, label, ...(await oddsFrom(world, pastime, hero, () => run, solver)) });
  const reach = reachOf(world, scopeOf(pastime, hero).tables, { steps: choosing.ways.flatMap(({ steps }) => steps) });
  const judged =
    pastime.best !== undefined || (!reach.ruled && reach.steps.every((step) => WEIGHED.includes(verbOf(step))));
  const most = Math.max(...found.map(({ meanScore }) => meanScore));
  const tops = found.filter(({ meanScore }) => meanScore > most - 1e-9);
  const ranked = judged && tops.length < found.length;
  return { pastime, judged, ways: found.map((way) => ({ ...way, best: ranked && tops.includes(way) })) };
}
