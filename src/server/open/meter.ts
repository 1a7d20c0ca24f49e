// How much of a shared thread each GM takes.
import { Allowance } from "../../host/allowance.ts";

/** In milliseconds. A busy table takes about one a second. */
const SHARE = { burst: 1000, perSecond: 50 };
/** A longer hold than this is felt at other tables, so it counts by its square: one of 100 ms is the whole burst. */
const UNFELT_MS = 10;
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
  meter.spend(held * Math.max(1, held / UNFELT_MS));
}

/** A tick that is asked for from a microtask comes once no microtask is left. */
function endHoldAfterMicrotasks(): void {
  process.nextTick(endHold);
}

export class Meter {
  readonly #allowance = new Allowance(SHARE);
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

  spend(milliseconds: number): void {
    if (this.#allowance.spend(milliseconds) < 0) this.#overdrawn();
  }

  /** It looks at random, so that many short pieces of work count as much as one long one. */
  #watch(): void {
    this.#looking ??= setTimeout(
      () => {
        this.#looking = undefined;
        if (this.#sliced === 0) return;
        this.spend(LOOK_MS);
        this.#watch();
      },
      2 * LOOK_MS * Math.random(),
    ).unref();
  }
}
