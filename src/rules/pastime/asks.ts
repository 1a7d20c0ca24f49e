// A pastime's asks as a form shows them, while they are being filled in.

import { Refusal } from "../../dice/index.ts";
import { capitalised, type HeroId, type Option, type World } from "../../kernel/index.ts";
import { rollOption } from "../roll-kinds.ts";
import type { Reckoning, Values } from "../steps/reckon.ts";
import type { Pastime, PastimeAsk } from "./document.ts";
import { askLabel, defaultOf, limitsOf, readAnswer, skillsFor, type Wishes } from "./terms.ts";

/** An ask, with enough to draw its field for one hero. */
export interface AskView {
  readonly name: string;
  readonly kind: PastimeAsk["kind"];
  readonly label: string;
  readonly options?: readonly Option[];
  readonly min?: number;
  readonly max?: number;
  readonly initial?: string | number;
}

function optionsOf(world: World, ask: PastimeAsk, hero: HeroId | undefined): Option[] | undefined {
  if (ask.kind === "tier") return ask.tiers.map(({ id, label = capitalised(id) }) => ({ id, label }));
  if (ask.kind === "skill") return skillsFor(world, ask.from).map(rollOption);
  if (ask.kind !== "rival") return undefined;
  const others = world.state.heroes.filter(({ id, dead }) => id !== hero && !dead);
  return others.map(({ id, name }) => ({ id, label: name }));
}

/** Gives nothing where the work is refused. */
function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function boundsOf(reckoning: Reckoning, ask: PastimeAsk): Pick<AskView, "min" | "max" | "initial"> {
  return { initial: defaultOf(reckoning, ask), ...(ask.kind === "number" && limitsOf(reckoning, ask)) };
}

/** Bounds and defaults are the hero's, and follow from the answers before them. A wrong answer is passed over. */
export function viewAsks(
  world: World,
  { asks = [] }: Pastime,
  heroes: readonly HeroId[],
  given: Wishes = {},
): AskView[] {
  const [hero] = heroes;
  let values: Values = { party: heroes.length };
  return asks.map((ask) => {
    const view = { name: ask.name, kind: ask.kind, label: askLabel(ask), options: optionsOf(world, ask, hero) };
    if (hero === undefined) return view;
    const reckoning = { world, hero, values };
    const bounds = unlessRefused(() => boundsOf(reckoning, ask));
    const answer = given[ask.name] ?? bounds?.initial;
    if (answer !== undefined) values = { ...values, ...unlessRefused(() => readAnswer(reckoning, ask, answer)) };
    return { ...view, ...bounds };
  });
}

/** "Stake: 100", "Skill: Athletics". */
export function describeAnswer({ name, label, options }: AskView, values: Values): string {
  return `${label}: ${options?.find(({ id }) => id === values[name])?.label ?? values[name]}`;
}
