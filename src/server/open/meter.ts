// How much of a shared thread each GM takes.
import { Allowance } from "../../host/allowance.ts";

/** In milliseconds. A busy table takes about one a second. */
const SHARE = { burst: 1000, perSecond: 50 };
/** Holds that are long enough to be felt at other tables. The burst is for code that is run for the first time. */
const FELT = { from: 40, burst: 400, perSecond: 1 };
const LOOK_MS = 100;

interface Hold {
  readonly meter: Meter;
  readonly wall: number;
  readonly cpu: number;
}

let hold: Hold | undefined;

function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Time in which another program had the processor is nobody's doing. */
function endHold(): void {
  if (!hold) return;
  const { meter, wall, cpu } = hold;
  hold = undefined;
  const held = Math.min(performance.now() - wall, cpuTime() - cpu);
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
  #looking: NodeJS.Timeout | undefined;

  constructor(overdrawn: () => void) {
    this.#overdrawn = overdrawn;
  }

  /** Whatever runs from now until the thread is next free is this meter's. */
  working(): void {
    if (hold?.meter === this) return;
    endHold();
    hold = { meter: this, wall: performance.now(), cpu: cpuTime() };
    void Promise.resolve().then(endHoldAfterMicrotasks);
  }

  /** For work that is done in slices, such as odds. It is charged for as long as any is under way. */
  async during<T>(work: Promise<T>): Promise<T> {
    if (this.#sliced++ === 0) this.#watch();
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
  #watch(): void {
    if (this.#looking) return;
    const [wall, cpu] = [performance.now(), cpuTime()];
    this.#looking = setTimeout(
      () => {
        this.#looking = undefined;
        if (this.#sliced === 0) return;
        this.spend(LOOK_MS * Math.min(1, (cpuTime() - cpu) / (performance.now() - wall)), false);
        this.#watch();
      },
      2 * LOOK_MS * Math.random(),
    ).unref();
  }
}
