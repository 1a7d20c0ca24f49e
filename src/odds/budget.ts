import { Refusal, type Work } from "../dice/index.ts";

/** Present in Node and in browsers. */
declare function setTimeout(then: (value?: unknown) => void, milliseconds: number): unknown;

/** Counted, not timed, so that a question is answered or refused alike on every machine. */
export const ODDS_LIMITS = {
  work: 250_000_000,
  atAStretch: 8_000_000,
  states: 50_000,
  paths: 20_000,
  depth: 1500,
} as const;

/** What one run of a rule's step costs, in plain sums. */
export const PATH_COST = 2000;

const SLICE_MILLISECONDS = 10;
const WORK_BETWEEN_LOOKS = 200_000;

export function tooLarge(limit: string): Refusal {
  return new Refusal(
    "too-large",
    `That is too much to work out exactly: it passed the limit of ${limit}. Ask about less.`,
  );
}

let sliceEnds = 0;
let lastInLine: Promise<unknown> = Promise.resolve();

/**
 * Resolves at once while the present slice of time lasts, and otherwise after other things have run. All questions
 * share the slices and take them in turn, so many questions hold the thread no longer than one.
 */
export async function nextSlice(): Promise<void> {
  if (Date.now() < sliceEnds) return;
  lastInLine = lastInLine.then(() => new Promise((resume) => setTimeout(resume, 0)));
  await lastInLine;
  sliceEnds = Date.now() + SLICE_MILLISECONDS;
}

/** The work that one question may take, done in slices between which other things run. */
export class Budget {
  #spent = 0;
  #nextLook = WORK_BETWEEN_LOOKS;

  /** What had been spent when it last could have paused. */
  #paused = 0;
  readonly #atAStretch: number;

  /** `atAStretch` limits the work between two chances to pause, for someone who must not hold the thread. */
  constructor(atAStretch: number = Number.POSITIVE_INFINITY) {
    this.#atAStretch = atAStretch;
  }

  spend(work: number): void {
    this.#spent += work;
    if (this.#spent - this.#paused > this.#atAStretch)
      throw tooLarge("8 million steps in one piece, for anyone but the GM");
    if (this.#spent > ODDS_LIMITS.work) throw tooLarge("250 million steps of arithmetic");
  }

  atOnce<Result>(work: Work<Result>): Result {
    for (;;) {
      const next = work.next();
      if (next.done) return next.value;
      this.spend(next.value);
    }
  }

  async inSlices<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      this.#paused = this.#spent;
      const next = work.next();
      if (next.done) return nextSlice().then(() => next.value);
      this.#paused = this.#spent + next.value;
      this.spend(next.value);
      if (this.#spent < this.#nextLook) continue;
      this.#nextLook = this.#spent + WORK_BETWEEN_LOOKS;
      await nextSlice();
    }
  }
}
