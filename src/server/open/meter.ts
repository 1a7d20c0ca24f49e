// How much of a shared thread each GM takes.
import { Allowance } from "../../host/quotas/allowance.ts";

/** In milliseconds. A busy table takes about one a second. */
const SHARE = { burst: 1000, perSecond: 50 };
/** Holds that are long enough to be felt at other tables. The burst is for code that is run for the first time. */
const FELT = { from: 40, burst: 400, perSecond: 1 };
/** Asking for the processor's time costs more than asking the clock, so it is asked no more often than this. */
const FINEST_MS = 5;
const LOOK_MS = 100;

interface Reading {
  readonly wall: number;
  readonly cpu: number;
}

function read(): Reading {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now(), cpu: (user + system) / 1000 };
}

let lastRead = read();
let hold: { readonly meter: Meter; readonly since: number } | undefined;

/** Time in which another program had the processor is nobody's doing. */
function endHold(): void {
  if (!hold) return;
  const { meter, since } = hold;
  hold = undefined;
  const elapsed = performance.now() - since;
  const held = elapsed < FINEST_MS ? elapsed : Math.min(elapsed, read().cpu - lastRead.cpu);
  meter.spend(held, held >= FELT.from);
}

/** A tick that is asked for from a microtask comes once no microtask is left. */
function endHoldAfterMicrotasks(): void {
  process.nextTick(endHold);
}

export class Meter {
  readonly #share = new Allowance(SHARE);
  readonly #felt = new Allowance(FELT);
  readonly #overdrawn: () => void;
  #sliced = 0;
  #looking = false;

  constructor(overdrawn: () => void) {
    this.#overdrawn = overdrawn;
  }

  /** Whatever runs from now until the thread is next free is this meter's. */
  working(): void {
    if (hold?.meter === this) return;
    endHold();
    hold = { meter: this, since: performance.now() };
    if (hold.since - lastRead.wall > FINEST_MS) lastRead = read();
    void Promise.resolve().then(endHoldAfterMicrotasks);
  }

  /** For work that is done in slices, such as odds. It is charged for as long as any is under way. */
  async during<T>(work: Promise<T>): Promise<T> {
    this.#sliced++;
    this.#lookLater();
    try {
      return await work;
    } finally {
      this.#sliced--;
    }
  }

  spend(milliseconds: number, felt: boolean): void {
    if (this.#share.spend(milliseconds) < 0 || (felt && this.#felt.spend(milliseconds) < 0)) this.#overdrawn();
  }

  /** It looks at random, so that many short pieces of work count as much as one long one. */
  #lookLater(): void {
    if (this.#looking) return;
    this.#looking = true;
    const before = read();
    const look = (): void => {
      this.#looking = false;
      if (this.#sliced === 0) return;
      const { wall, cpu } = read();
      this.spend(LOOK_MS * Math.min(1, (cpu - before.cpu) / (wall - before.wall)), false);
      this.#lookLater();
    };
    setTimeout(look, 2 * LOOK_MS * Math.random()).unref();
  }
}
