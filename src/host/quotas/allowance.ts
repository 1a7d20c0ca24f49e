interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** So much at once, and then so much a second. It can be overdrawn, by what turns out to cost more than was left. */
export class Allowance {
  readonly #rate: Rate;
  #left: number;
  #at = Date.now();

  constructor(rate: Rate) {
    this.#rate = rate;
    this.#left = rate.burst;
  }

  get left(): number {
    const now = Date.now();
    const earned = (Math.max(0, now - this.#at) * this.#rate.perSecond) / 1000;
    this.#at = now;
    this.#left = Math.min(this.#rate.burst, this.#left + earned);
    return this.#left;
  }

  /** Gives what is left. */
  spend(amount: number): number {
    this.#left = this.left - amount;
    return this.#left;
  }
}
