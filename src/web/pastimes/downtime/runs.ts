import type { Planned } from "../../../systems/pastimes/downtime/plans.ts";

/** The same thing planned several times in a row. It has the id of the last. */
export interface PlannedRun extends Planned {
  readonly times: number;
}

export function runsOf(plan: readonly Planned[]): PlannedRun[] {
  const runs: PlannedRun[] = [];
  for (const planned of plan) {
    const last = runs.at(-1);
    const same = last?.name === planned.name && last.days === planned.days && `${last.asked}` === `${planned.asked}`;
    if (same) runs[runs.length - 1] = { ...planned, times: last.times + 1 };
    else runs.push({ ...planned, times: 1 });
  }
  return runs;
}

export function titleOf({ name, times }: PlannedRun): string {
  return times > 1 ? `${name} ×${times}` : name;
}

export function inDays(days: number): string {
  return days === 1 ? "1 day" : `${days} days`;
}
