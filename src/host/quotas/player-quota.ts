// How much a player may add to a campaign. It goes by heroes, since anyone with the link can be any number of devices.
import type { Head } from "../../campaign/index.ts";
import { Refusal } from "../../dice/index.ts";
import type { HeroId } from "../../kernel/index.ts";
import { Allowance } from "./allowance.ts";
import { LIMITS } from "./limits.ts";

/** An entry keeps the input and the dice twice over, as answers and as words, and has fields of its own. */
const STORED = { perCharacter: 2, perAct: 400 };

export class PlayerQuota {
  readonly #allowances = new Map<HeroId, Allowance>();

  /** Refuses an act that the player of these heroes has no room for. `begins` is whether it starts a command. */
  check(heroes: readonly HeroId[], { waiting }: Head, begins: boolean): void {
    const owed = -Math.min(...heroes.map((hero) => this.#allowanceOf(hero).left));
    if (owed >= 0) {
      const seconds = Math.floor(owed / LIMITS.writing.perSecond) + 1;
      throw new Refusal("not-now", `That is a great deal of play in a short time. Try again in ${seconds} s.`);
    }
    const begun = waiting.filter(({ by }) => by?.some((hero) => heroes.includes(hero)));
    if (begins && begun.length >= LIMITS.waiting)
      throw new Refusal("not-now", "Many of your rolls are waiting for dice. Finish one, or ask the GM to cancel it.");
  }

  /** `exchange` is the act and what it said. */
  charge(heroes: readonly HeroId[], exchange: unknown): void {
    const bytes = STORED.perAct + STORED.perCharacter * JSON.stringify(exchange).length;
    for (const hero of heroes) this.#allowanceOf(hero).spend(bytes);
  }

  #allowanceOf(hero: HeroId): Allowance {
    const allowance = this.#allowances.get(hero) ?? new Allowance(LIMITS.writing);
    this.#allowances.set(hero, allowance);
    return allowance;
  }
}
