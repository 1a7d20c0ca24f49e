// The one interpreter of steps, for pastimes and for rows. It is an ordinary rule on `Play`, taken a step at a time.

import { quote, Refusal } from "../../dice/index.ts";
import {
  type Band,
  type Consequence,
  capitalised,
  covers,
  drawFrom,
  type Formula,
  folded,
  listOf,
  type Offered,
  type PastimeStep,
  type Play,
  parseRange,
  roundCoin,
  type StepKinds,
  slugOf,
  type Verb,
  verbOf,
} from "../../kernel/index.ts";
import { befall } from "../tables/consequences.ts";
import { rollsIn, stepsOfRow } from "../tables/row-effects.ts";
import { playRule, tellRow } from "../tables/tell-rows.ts";
import { DEEDS, wordsOf } from "./deeds.ts";
import type { Value } from "./formula.ts";
import { tidy } from "./known-values.ts";
import { BLANK, reckon } from "./reckon.ts";
import {
  reckoningOf,
  type Scope,
  type StepRun,
  type Taking,
  tableIn,
  voiceOf,
  type Way,
  withSteps,
  withTask,
  withValue,
} from "./run.ts";
import { takeCheck, takeSave } from "./tests.ts";

export const STEP_LIMITS = { taken: 10_000, repeats: 360, depth: 12 } as const;

type Handler<V extends Verb> = (taking: Taking, step: StepKinds[V]) => StepRun | undefined;

/** Works out a formula, and gives any dice in it a line. */
function reckonAloud(taking: Taking, verb: Verb, formula: Formula, label: string = taking.scope.name): Value {
  const reckoning = reckoningOf(taking, `row-${verb}`, label);
  const sums: number[] = [];
  const roll = (dice: string): number => {
    sums.push(reckoning.roll?.(dice) ?? 0);
    return sums.at(-1) as number;
  };
  const value = reckon({ ...reckoning, roll }, formula);
  const { hero } = taking.scope;
  if (sums.length > 0) {
    const shown =
      verb === "if" || verb === "repeat"
        ? listOf(sums.map(String))
        : typeof value === "number"
          ? roundCoin(value)
          : value;
    const verdict = verb === "if" && label !== taking.scope.name ? `, so ${value ? "yes" : "no"}` : "";
    taking.play.note(`${label}, for ${taking.play.name(hero)}: ${shown}${verdict}.`, { hero, secret: !!taking.secret });
  }
  return value;
}

function rollOnTable(taking: Taking, step: StepKinds["table"]): StepRun {
  const { play, scope, secret } = taking;
  const table = tableIn(play, scope.tables, step.table);
  if (!table)
    throw new Refusal(
      "not-found",
      `${scope.name} rolls on ${quote(step.table)}, and there is no such table. Import it, or change that step.`,
    );
  const extra = Math.floor(
    tidy(Number(reckon(reckoningOf(taking, "row-plus", `Added to ${table.name}`), step.plus ?? 0))),
  );
  const options = { heroes: [scope.hero], extra, secret: !!secret, later: scope.later };
  const drawn = drawFrom(play, table, options);
  const run = withValue(withValue(taking.run, "roll", drawn.total), step.as, drawn.total);
  const voice = voiceOf({ ...taking, run });
  const told = drawn.rows.flatMap((row) => tellRow(play, table, drawn, row, options, voice).told);
  return told
    .filter(({ row }) => row.rule || stepsOfRow(row).length > 0)
    .reduceRight((after, { row, scene }) => withTask(after, { kind: "row", table, row, scene }, scene.secret), run);
}

function repeatOnce(taking: Taking, step: StepKinds["repeat"], left: number): StepRun {
  const { run, secret } = taking;
  if (left < 1 || !reckonAloud(taking, "repeat", step.while ?? 1)) return run;
  return withSteps(withTask(run, { kind: "repeat", step, left: left - 1 }, secret), step.steps, secret);
}

/** What answers a choice on the command line: its label, as `go-again`. */
export function optionId({ label }: Pick<Offered, "label">): string {
  return slugOf(label.replace(BLANK, "").replaceAll("{hero}", "")) || "this";
}

/** Several are picked one at a time, and each is played as it is picked. */
function chooseOnce(taking: Taking, step: StepKinds["choose"], left: number, taken: readonly number[]): StepRun {
  const { play, scope, run, secret } = taking;
  const open = [...step.options.entries()].filter(
    ([index, option]) => !taken.includes(index) && reckon(reckoningOf(taking), option.if ?? 1),
  );
  if (left < 1 || open.length === 0) return run;
  const ways = open.slice(0, left >= open.length ? 1 : undefined).map(([index, { label, steps }]): Way => {
    const more =
      left > 1 ? withTask(run, { kind: "choose", step, left: left - 1, taken: [...taken, index] }, secret) : run;
    const told = play.telling ? wordsOf(taking, label) : label;
    return { id: optionId({ label }), label: told, steps, run: withSteps(more, steps, secret) };
  });
  const options = ways.map(({ id, label }) => ({ id, label }));
  const prompt = play.telling ? wordsOf(taking, step.choose) + (left > 1 ? ` (${left} to pick)` : "") : "";
  const weighed = scope.weigh?.(ways);
  try {
    const id = play.choose({ key: "pick", hero: scope.hero, prompt, options, secret: !!secret, odds: weighed?.odds });
    return (ways.find((way) => way.id === id) as Way).run;
  } catch (pause) {
    weighed?.waits();
    throw pause;
  }
}

function bandFor({ bands }: StepKinds["by"], value: Value): Band | undefined {
  return bands.find(({ range }) => {
    if (typeof value === "string") return folded(String(range)) === folded(value);
    const span = parseRange(String(range));
    return span && covers(span, Math.floor(tidy(value)));
  });
}

const HANDLERS: { readonly [V in Verb]?: Handler<V> } = {
  ...DEEDS,
  set: (taking, { set, to, label = capitalised(set) }) =>
    withValue(taking.run, set, reckonAloud(taking, "set", to, label)),
  check: takeCheck,
  save: takeSave,
  table: rollOnTable,
  if: (taking, step) =>
    withSteps(taking.run, reckonAloud(taking, "if", step.if, step.label) ? step.steps : step.else, taking.secret),
  by: (taking, step) =>
    withSteps(taking.run, bandFor(step, reckonAloud(taking, "by", step.by, step.label))?.steps, taking.secret),
  choose: (taking, step) =>
    chooseOnce(taking, step, Math.floor(Number(reckon(reckoningOf(taking), step.picks ?? 1))), []),
  repeat(taking, step) {
    const times = Math.min(
      STEP_LIMITS.repeats,
      Math.floor(Number(reckonAloud(taking, "set", step.repeat, "How many times"))),
    );
    return withTask(taking.run, { kind: "repeat", step, left: times }, taking.secret);
  },
};

/** Does the next thing on a run's agenda. */
export function takeNext(play: Play, scope: Scope, before: StepRun): StepRun {
  if (!before.agenda) return before;
  if (before.taken >= STEP_LIMITS.taken)
    throw new Refusal(
      "too-large",
      `${scope.name} went past 10,000 steps for one hero. Lower its repeats, or give its tables more rows that end.`,
    );
  const { task, secret, rest } = before.agenda;
  const run = { ...before, agenda: rest, taken: before.taken + 1 };
  const taking = { play, scope, run, secret };
  switch (task.kind) {
    case "repeat":
      return repeatOnce(taking, task.step, task.left);
    case "choose":
      return chooseOnce(taking, task.step, task.left, task.taken);
    case "row": {
      const { table, row, scene } = task;
      // The scene was told on an earlier step, whose Play the odds have since left behind.
      const later = scope.later ?? ((consequence: Consequence): void => befall(play, consequence));
      if (row.rule) playRule(play, table, row.rule, { ...scene, later });
      const [values, person] = [{ ...run.values, ...rollsIn(scene) }, scene.cast?.person ?? run.person];
      return withSteps({ ...run, values, person }, stepsOfRow(row), secret);
    }
    case "steps": {
      const step = task.steps[task.at] as PastimeStep;
      const onward = withSteps(run, task.steps, secret, task.at + 1);
      const handler = HANDLERS[verbOf(step) as Verb] as Handler<Verb>;
      return handler({ ...taking, run: onward }, step) ?? onward;
    }
  }
}

/** Plays a run to its end, or to the hero's. */
export function playSteps(play: Play, scope: Scope, start: StepRun): StepRun {
  let run = start;
  while (run.agenda && !play.hero(scope.hero).dead) run = takeNext(play, scope, run);
  return run;
}
