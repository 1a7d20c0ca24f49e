// All that some steps and rows can lead to, through their branches and the tables that they roll.
import {
  listsIn,
  type PastimeStep,
  type Rehearsal,
  type Row,
  type Table,
  tablesRolledBy,
  type Verb,
  verbOf,
  type World,
} from "../../kernel/index.ts";
import { stepsOfRow } from "../tables/row-effects.ts";
import { type Scope, tableIn } from "./run.ts";

const ONLY_WORDS: readonly (Verb | undefined)[] = ["say", "secret", "todo", "later"];

interface Start {
  readonly steps?: readonly PastimeStep[];
  readonly rows?: readonly Row[];
}

interface Reach {
  /** Without those that only tell something. */
  readonly steps: readonly PastimeStep[];
  /** Whether it meets a row with a rule, which may do anything. */
  readonly ruled: boolean;
}

/** Whether the row has a rule that does more than make story. */
export function isRuled(world: World, { rule }: Row): boolean {
  return rule !== undefined && world.rules.rowRules.get(rule)?.play !== undefined;
}

/** The tables in the first rows' words are followed only if those are `untold`. */
export function reachOf(world: World, own: Scope["tables"], start: Start, untold: boolean = false): Reach {
  const steps = new Set(start.steps);
  const tables = new Set<Table | undefined>();
  const deeds: PastimeStep[] = [];
  let ruled = false;
  const meetRow = (row: Row, followsWords: boolean): void => {
    ruled ||= isRuled(world, row);
    for (const step of stepsOfRow(row)) steps.add(step);
    if (followsWords) for (const linked of tablesRolledBy(row)) meetTable(linked);
  };
  const meetTable = (name: string): void => {
    const table = tableIn(world, own, name);
    if (tables.has(table)) return;
    tables.add(table);
    for (const row of table?.rows ?? []) meetRow(row, true);
  };
  for (const row of start.rows ?? []) meetRow(row, untold);
  for (const step of steps) {
    if (ONLY_WORDS.includes(verbOf(step))) continue;
    deeds.push(step);
    if ("table" in step) meetTable(step.table);
    for (const list of listsIn(step)) for (const inner of list.steps) steps.add(inner);
  }
  return { steps: deeds, ruled };
}

/** Whether any of it can bear on the odds that are being worked out. */
export function bearsOn({ stake }: Rehearsal, { steps, ruled }: Reach): boolean {
  return ruled || steps.some((step) => !stake || verbOf(step) === "luck");
}
