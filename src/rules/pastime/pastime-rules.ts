// A pastime's document, as it is read, priced, played and weighed.
import {
  type Consequence,
  clockHeldBy,
  copyName,
  type HeroId,
  type Line,
  type Play,
  playSample,
  type Solver,
  type World,
} from "../../kernel/index.ts";
import { waitForEvening } from "../rest.ts";
import type { Values } from "../steps/reckon.ts";
import { type AskView, describeAnswer, viewAsks } from "./asks.ts";
import { A_NIGHT, describeTakes, PASTIME_LIMITS, type Pastime } from "./document.ts";
import { type PastimeOdds, pastimeOdds, untilDawn } from "./odds.ts";
import { readPastime } from "./problems.ts";
import { sheetValuesOf } from "./sheet-use.ts";
import { type PastimeTerms, termsFor, type Wishes } from "./terms.ts";
import { choiceOdds, takeTurn } from "./turn.ts";
import { withItsTables } from "./with-its-tables.ts";

/** Pays for a pastime, and passes its days. */
type SetOut = (play: Play, turns: readonly PastimeTerms[]) => void;

export class PastimeRules {
  static readonly limits: typeof PASTIME_LIMITS = PASTIME_LIMITS;
  /** Checks a document, and refuses it with its mistakes. */
  static readonly read: typeof readPastime = readPastime;
  /** The odds of each answer to the choice that a hero now faces in any pastime. */
  static readonly choiceOdds: typeof choiceOdds = choiceOdds;
  readonly #pastime: Pastime;

  constructor(pastime: Pastime) {
    this.#pastime = pastime;
  }

  /** Finishes "It takes". */
  get takes(): string {
    return describeTakes(this.#pastime);
  }

  /** Its asks as a form shows them. Bounds and defaults are those of the first hero. */
  asks(world: World, heroes: readonly HeroId[], given?: Wishes): AskView[] {
    return viewAsks(world, this.#pastime, heroes, given);
  }

  /** The values on a sheet that it reads or rolls on, gold first. */
  uses(world: World): string[] {
    return sheetValuesOf(world, this.#pastime);
  }

  /** `party` is how many share it. Refuses what was given wrongly, but not a hero who cannot pay. */
  terms(world: World, hero: HeroId, given: Wishes, party: number = 1): PastimeTerms {
    return termsFor(world, this.#pastime, hero, given, party);
  }

  /** What each ask was answered with, in words: "Stake: 100". */
  answers(world: World, { hero, values }: PastimeTerms): { name: string; text: string }[] {
    return this.asks(world, [hero]).map((ask) => ({ name: ask.name, text: describeAnswer(ask, values) }));
  }

  /** Takes one hero's steps, after the party's unless their values are `shared`. Given `atDawn`, hurts and effects wait in it. */
  takeTurn(play: Play, terms: PastimeTerms, shared?: Values, atDawn?: Consequence[]): ReturnType<typeof takeTurn> {
    const later = atDawn && untilDawn(play, (consequence) => atDawn.push(consequence));
    return takeTurn(play, this.#pastime, terms, shared, later);
  }

  /** As if the hero could just pay for it. */
  odds(world: World, terms: PastimeTerms, setOut: SetOut, solver: Solver): Promise<PastimeOdds> {
    const begin = (play: Play): void => {
      topUp(play, terms);
      if (this.#pastime.takes === A_NIGHT && !clockHeldBy(play)) waitForEvening(play);
      setOut(play, [whileTheClockAllows(play, terms)]);
    };
    return pastimeOdds(world, this.#pastime, terms, begin, solver);
  }

  /** What one play of it says, on the app's dice and as if the hero could just pay. Nothing is kept. */
  sample(world: World, terms: PastimeTerms, setOut: SetOut): readonly Line[] {
    return playSample(world, (play) => {
      topUp(play, terms);
      setOut(play, [whileTheClockAllows(play, terms)]);
      this.takeTurn(play, terms);
    });
  }

  /** The document with every table that it rolls, so that it plays the same in another campaign. */
  withItsTables(world: World): Pastime {
    return withItsTables(world, this.#pastime);
  }

  /** The document with the first number that makes its id free. */
  numbered(taken: readonly string[]): Pastime {
    const { id: stem, name } = this.#pastime;
    for (let number = 2; ; number++) {
      const id = `${stem.slice(0, 36)}-${number}`;
      if (!taken.includes(id)) return { ...this.#pastime, id, name: copyName(name, number, PASTIME_LIMITS.name) };
    }
  }
}

function topUp(play: Play, { hero, cost, short }: PastimeTerms): void {
  if (short) play.change(hero, { gold: cost });
}

function whileTheClockAllows(world: World, terms: PastimeTerms): PastimeTerms {
  return clockHeldBy(world) ? { ...terms, minutes: 0 } : terms;
}
