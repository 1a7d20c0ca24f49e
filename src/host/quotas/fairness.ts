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
  /** The first has its turn, and then goes last. */
  readonly #groups: { readonly group: Group; readonly pieces: (() => Promise<void>)[] }[] = [];

  constructor(turn: ThreadTurn) {
    this.#turn = turn;
  }

  run<T>(group: Group, work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const piece = (): Promise<void> => this.#turn().then(work).then(resolve, reject);
      const waiting = this.#groups.find((each) => each.group === group);
      if (waiting) waiting.pieces.push(piece);
      else if (this.#groups.push({ group, pieces: [piece] }) === 1) void this.#drain();
    });
  }

  async #drain(): Promise<void> {
    const groups = this.#groups;
    for (let first = groups[0]; first; first = groups[0]) {
      await first.pieces.shift()?.();
      groups.shift();
      if (first.pieces.length > 0) groups.push(first);
    }
  }
}
