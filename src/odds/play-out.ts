// The odds of a whole rule. Each step is rehearsed over every fall of its dice, and positions merge between steps.

import type { Work } from "../dice/index.ts";
import { type Chance, type ChoiceAsk, type Expected, type Playout, Rehearsal, type World } from "../kernel/index.ts";
import { PATH_COST } from "./budget.ts";
import { type Bench, Enumerator, onceEach } from "./enumerator.ts";

/** What one rehearsal of a step costs, on top of its path. */
const REHEARSAL_COST = 4 * PATH_COST;

interface Worth {
  readonly score: number;
  readonly means: readonly number[];
  readonly outcomes: ReadonlyMap<string, number>;
}

interface Position<Run> {
  readonly world: World;
  readonly run: Run;
  /** The ways on from it, once they are known, and the positions that they reach. */
  ways?: Way<Run>;
  reaches?: Position<Run>[];
  worth?: Worth;
}

/** A fork within one step, or its end. A way with no chance is one that a player picks. */
interface Way<Run> {
  readonly chance?: number;
  readonly onward: Way<Run>[];
  end?: Position<Run>;
}

class Chooser extends Enumerator {
  chose = false;

  override choose<Id extends string>({ options }: ChoiceAsk<Id>): Id {
    this.chose = true;
    return this.pass(this.known() ?? this.open({ outcomes: options.map(({ id }) => id) })) as Id;
  }
}

function worthOf<Run>({ end, onward }: Way<Run>): Worth {
  if (end?.worth) return end.worth;
  const ways = onward.flatMap((way) => ({ ...worthOf(way), chance: way.chance }));
  const [first] = ways;
  if (first && first.chance === undefined)
    return ways.reduce((best, way) => (way.score > best.score + 1e-9 ? way : best));
  const worth = { score: 0, means: [] as number[], outcomes: new Map<string, number>() };
  for (const { chance = 0, score, means, outcomes } of ways) {
    worth.score += chance * score;
    for (const [index, mean] of means.entries()) worth.means[index] = (worth.means[index] ?? 0) + chance * mean;
    for (const [outcome, share] of outcomes)
      worth.outcomes.set(outcome, (worth.outcomes.get(outcome) ?? 0) + chance * share);
  }
  return worth;
}

export function* playOut<Run>(bench: Bench, playout: Playout<Run>): Work<Expected> {
  const chooser = new Chooser(bench);
  const keyOf = ({ world, run }: Position<Run>): string => playout.key(world, run);
  const known = onceEach(keyOf, (position: Position<Run>) => position);
  const positionAt = (world: World, run: Run): Position<Run> => {
    const finish = playout.finish(world, run);
    if (!finish) return known({ world, run });
    const { score, figures: means, outcome } = finish;
    return { world, run, worth: { score, means, outcomes: new Map(outcome === undefined ? [] : [[outcome, 1]]) } };
  };

  function* explore(position: Position<Run>): Work<void> {
    const root: Way<Run> = { onward: [] };
    const reaches: Position<Run>[] = [];
    const step = (chance: Chance): Position<Run> => {
      const play = new Rehearsal(position.world, chance);
      return positionAt(play, playout.step(play, position.run));
    };
    const reached = (end: Position<Run>): void => {
      let way = root;
      for (const { taken, chance } of chooser.trail()) {
        way.onward[taken] ??= { chance, onward: [] };
        way = way.onward[taken];
      }
      way.end = end;
      reaches.push(end);
    };
    while (chooser.nextPath(step, reached)) yield REHEARSAL_COST;
    yield REHEARSAL_COST;
    Object.assign(position, { ways: root, reaches });
  }

  const start = positionAt(playout.world, playout.start);
  const stack = [start];
  for (let position = stack.at(-1); position; position = stack.at(-1)) {
    if (!position.worth && !position.ways) yield* explore(position);
    const next = position.reaches?.pop();
    if (next) {
      if (!next.worth) stack.push(next);
      continue;
    }
    if (position.ways) Object.assign(position, { worth: worthOf(position.ways), ways: undefined });
    stack.pop();
  }
  const { outcomes, means } = start.worth as Worth;
  return { outcomes: [...outcomes], means, chose: chooser.chose };
}
