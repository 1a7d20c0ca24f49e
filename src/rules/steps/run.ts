// Where a list of steps stands while it is played for one hero. It is never changed in place, so the odds can branch on it.
import {
  type Consequence,
  folded,
  type HeroId,
  type OddsLink,
  type PastimeStep,
  type Play,
  type Row,
  type RowScene,
  type StepKinds,
  type Table,
  type World,
} from "../../kernel/index.ts";
import type { Voice } from "../tables/teller.ts";
import { PEOPLE } from "../town/people.ts";
import type { Value } from "./formula.ts";
import { type Reckoning, type Values, valueInWords } from "./reckon.ts";

/** What stays the same all through. */
export interface Scope {
  readonly hero: HeroId;
  /** What is being played, for labels and refusals. */
  readonly name: string;
  /** Found before the campaign's own. */
  readonly tables?: readonly Table[];
  /** Puts off what befalls the hero, as until morning. */
  later?(consequence: Consequence): void;
  /** Gives a choice its odds, if it has any. `waits` is called only if the choice has to wait for its answer. */
  weigh?(ways: readonly Way[]): { readonly odds: OddsLink; waits(): void } | undefined;
}

/** One answer to a choice, and the run once it is given. */
export interface Way {
  readonly id: string;
  readonly label: string;
  readonly steps: readonly PastimeStep[];
  readonly run: StepRun;
}

/** Something still to do. */
export type Task =
  | { readonly kind: "steps"; readonly steps: readonly PastimeStep[]; readonly at: number }
  | { readonly kind: "repeat"; readonly step: StepKinds["repeat"]; readonly left: number }
  | {
      readonly kind: "choose";
      readonly step: StepKinds["choose"];
      readonly left: number;
      readonly taken: readonly number[];
    }
  | { readonly kind: "row"; readonly table: Table; readonly row: Row; readonly scene: RowScene };

export interface Agenda {
  readonly task: Task;
  /** The id of the secret that it is part of. */
  readonly secret?: string;
  readonly rest?: Agenda;
}

export interface StepRun {
  /** With none, it is over. */
  readonly agenda?: Agenda;
  readonly values: Values;
  readonly outcome?: string;
  /** The id of the last person met. */
  readonly person?: number;
  /** How many steps have been taken. */
  readonly taken: number;
}

/** One step as it is taken. The run's agenda holds what follows it. */
export interface Taking {
  readonly play: Play;
  readonly scope: Scope;
  readonly run: StepRun;
  readonly secret?: string;
}

export function startOf(steps: readonly PastimeStep[], values: Values = {}, secret?: string): StepRun {
  return withSteps({ values, taken: 0 }, steps, secret);
}

export function withTask(run: StepRun, task: Task, secret: string | undefined): StepRun {
  return { ...run, agenda: { task, secret, rest: run.agenda } };
}

export function withSteps(
  run: StepRun,
  steps: readonly PastimeStep[] | undefined,
  secret: string | undefined,
  at: number = 0,
): StepRun {
  return steps && at < steps.length ? withTask(run, { kind: "steps", steps, at }, secret) : run;
}

export function withValue(run: StepRun, name: string | undefined, value: Value): StepRun {
  return name === undefined ? run : { ...run, values: { ...run.values, [name]: value } };
}

/** With a `key` and a `label`, its dice are the hero's to roll. */
export function reckoningOf({ play, scope: { hero }, run, secret }: Taking, key?: string, label?: string): Reckoning {
  const roll =
    key && label ? (dice: string): number => play.roll({ key, label, dice, hero, secret: !!secret }) : undefined;
  return { world: play, hero, values: run.values, roll };
}

export function tableIn(world: World, tables: readonly Table[] = [], name: string): Table | undefined {
  return tables.find((table) => folded(table.name) === folded(name)) ?? world.findTable(name);
}

/** The values in which a loose end keeps its person's name, in case they are forgotten, and its town's. No formula can name them. */
export const KEPT_NAMES = { person: "person's name", town: "town's name" } as const;

/** What a run brings to the telling of its words. */
export function voiceOf(taking: Taking): Voice {
  const { play, run, scope } = taking;
  const blank = (name: string): string | undefined => {
    if (name.startsWith("@")) return valueInWords(reckoningOf(taking), name.slice(1));
    const met = name === "person" ? play.find(PEOPLE, run.person)?.name : undefined;
    return name === "person" || name === "town" ? (met ?? run.values[KEPT_NAMES[name]]?.toString()) : undefined;
  };
  return { tables: scope.tables, person: run.person, blank };
}
