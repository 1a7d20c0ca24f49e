// What the rest of a run can still read and change. The odds merge positions by it, and stop where nothing is left to count.
import { type Verb, verbOf, type World } from "../../kernel/index.ts";
import { reachOf } from "./reach.ts";
import type { Agenda, Scope } from "./run.ts";

interface Outlook {
  readonly reads: ReadonlySet<string>;
  /** Whether it can change gold, XP, what is owed or the outcome. */
  readonly counts: boolean;
}

const COUNTED: readonly (Verb | undefined)[] = ["gold", "xp", "owe", "outcome"];

/** One to a question. */
export class Lookout {
  readonly #world: World;
  readonly #tables: Scope["tables"];
  readonly #ids = new Map<object, number>();
  readonly #ahead = new Map<string, Outlook>();

  constructor(world: World, { tables }: Scope) {
    this.#world = world;
    this.#tables = tables;
  }

  /** Names the place that an agenda has reached. */
  placeOf(agenda: Agenda | undefined): string {
    if (!agenda) return "";
    const { task } = agenda;
    const here =
      task.kind === "steps"
        ? `${this.#idOf(task.steps)}.${task.at}`
        : task.kind === "row"
          ? `${this.#idOf(task.row)}:${task.scene.rolled}`
          : `${this.#idOf(task.step)}:${task.left}:${"taken" in task ? task.taken.toSorted() : ""}`;
    return `${here} ${this.placeOf(agenda.rest)}`;
  }

  outlookOf(agenda: Agenda | undefined): Outlook {
    const place = this.placeOf(agenda);
    const outlook = this.#ahead.get(place) ?? this.#survey(agenda);
    this.#ahead.set(place, outlook);
    return outlook;
  }

  #idOf(thing: object): number {
    if (!this.#ids.has(thing)) this.#ids.set(thing, this.#ids.size);
    return this.#ids.get(thing) as number;
  }

  #survey(agenda: Agenda | undefined): Outlook {
    if (!agenda) return { reads: new Set(), counts: false };
    const { task } = agenda;
    const after = this.outlookOf(agenda.rest);
    const reads = new Set(after.reads);
    const start =
      task.kind === "row"
        ? { rows: [task.row] }
        : { steps: task.kind === "steps" ? task.steps.slice(task.at) : [task.step] };
    const { steps, ruled } = reachOf(this.#world, this.#tables, start);
    for (const step of steps) {
      const terms = [...Object.values(step), ...("options" in step ? step.options.map((option) => option.if) : [])];
      for (const term of terms)
        if (typeof term === "string") for (const [, name = ""] of term.matchAll(/@(\w+)/g)) reads.add(name);
    }
    return { reads, counts: after.counts || ruled || steps.some((step) => COUNTED.includes(verbOf(step))) };
  }
}
