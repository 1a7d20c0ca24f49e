// Sharing one thread. A campaign offers one piece of work at a time, and campaigns take their turns in order.
import type { Store } from "../../campaign/index.ts";

/** Resolves when the caller may have the thread. */
export type ThreadTurn = () => Promise<void>;

/** How long a pass of the event loop goes on giving turns. */
const PASS_MS = 4;

/** Turns are given in order, and the network is heard whenever they have taken a moment. `defer` waits for the next pass. */
export function turns(defer: (then: () => void) => unknown): ThreadTurn {
  const waiting: (() => void)[] = [];
  let began: number | undefined;
  const endPass = (): void => {
    began = undefined;
  };
  const next = (): void => {
    if (began === undefined) {
      began = Date.now();
      defer(endPass);
    } else if (Math.abs(Date.now() - began) >= PASS_MS) return void defer(next);
    waiting.shift()?.();
  };
  return () =>
    new Promise((resume) => {
      if (waiting.push(resume) === 1 && began === undefined) next();
      else defer(next);
    });
}

/** Each reading of the log waits for a turn, so that a long walk through it holds up no other campaign. */
export function readInTurns(store: Store, turn: ThreadTurn): Store {
  return {
    records: (from, to) => turn().then(() => store.records(from, to)),
    head: () => store.head(),
    snapshot: (depth) => store.snapshot(depth),
    commit: (commit) => store.commit(commit),
    note: (key) => store.note(key),
    setNote: (key, value) => store.setNote(key, value),
    close: () => store.close(),
  };
}

/** Runs work one piece at a time. Groups take turns, however much each has waiting, and each goes in its own order. */
export class FairQueue<Group> {
  readonly #turn: ThreadTurn;
  readonly #waiting = new Map<Group, (() => Promise<void>)[]>();

  constructor(turn: ThreadTurn) {
    this.#turn = turn;
  }

  run<T>(group: Group, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const idle = this.#waiting.size === 0;
      const pieces = this.#waiting.get(group) ?? [];
      pieces.push(() => this.#turn().then(work).then(resolve, reject));
      this.#waiting.set(group, pieces);
      if (idle) void this.#drain();
    });
  }

  /** A map's loop reaches what is added meanwhile, so a group that is put back goes last. */
  async #drain(): Promise<void> {
    for (const [group, pieces] of this.#waiting) {
      await pieces.shift()?.();
      this.#waiting.delete(group);
      if (pieces.length > 0) this.#waiting.set(group, pieces);
    }
  }
}
