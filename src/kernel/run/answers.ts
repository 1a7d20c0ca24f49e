import {
  boundsOf,
  formatDice,
  type Pool,
  quote,
  type Random,
  Refusal,
  readTyped,
  throwPool,
} from "../../dice/index.ts";
import type { HeroId, Json, OddsLink } from "../state/state.ts";
import { folded, listOf } from "../text/words.ts";
import type { ChoiceAsk, Option, RollAsk } from "./chance.ts";
import type { Correction } from "./corrections.ts";

/** A pool of more dice than this keeps only its sum. */
const MOST_FACES = 100;

/** Typed in place of a number: "roll for me". */
export const ROLL_FOR_ME = "roll";

/** A die or a choice that a command has had, kept so that running it again gives the same night. */
export interface Answer {
  /** Names the hero, the roll or choice, and which asking of it this was. */
  readonly key: string;
  readonly value: number | string;
  /** Absent for a choice. */
  readonly dice?: string;
  /** Present where the app rolled. */
  readonly faces?: readonly number[];
  /** Present where the number was typed in. */
  readonly label?: string;
  /** Whose player may fix it. With none, only the GM may. */
  readonly hero?: HeroId;
  /** What was typed before it was fixed. */
  readonly was?: number;
  /** Nobody gave it: it is something that the first run found, kept so that every run agrees. */
  readonly pinned?: true;
}

interface Asked {
  readonly key: string;
  readonly prompt: string;
  /** Who may answer besides the GM. */
  readonly hero?: HeroId;
  readonly secret: boolean;
}

export type Question =
  | (Asked & { readonly kind: "roll"; readonly dice: string; readonly min: number; readonly max: number })
  | (Asked & {
      readonly kind: "choice";
      readonly options: readonly Option[];
      readonly about?: Json;
      readonly odds?: OddsLink;
    });

/** Stops a rule that needs an answer. Only the kernel catches it. */
export class Pause {
  readonly questions: readonly Question[];

  constructor(questions: readonly Question[]) {
    this.questions = questions;
  }
}

/** Where new answers come from. The lists are used up in place, so they run on from one command to the next. */
export interface Supply {
  readonly random: Random;
  /** For dice that only pick words, so that under a seed they take nothing from those that decide. */
  readonly forWords?: Random;
  readonly dice: (string | number)[];
  readonly choices: string[];
  /** Whether the lists may answer for this hero or, given none, for the GM. */
  speaksFor(hero: HeroId | undefined): boolean;
  /** Whether this hero or, given none, the GM rolls real dice. */
  rollsReal(hero: HeroId | undefined): boolean;
  /** The highest id of each kind that was ever given out, undone or not. */
  readonly issued?: Readonly<Record<string, number>>;
}

/** What a command brings to another run. */
export interface Replay {
  readonly answers: readonly Answer[];
  /** New answers by key. `null` puts the question again. */
  readonly replies: ReadonlyMap<string, string | number | null>;
  readonly corrections?: readonly Correction[];
  /** The heroes of the player who began it. */
  readonly by?: readonly HeroId[];
}

function pickOption(typed: string | number, { options, prompt }: ChoiceAsk): string {
  const wanted = folded(String(typed));
  const option = options.find(({ id, label }) => folded(id) === wanted || folded(label) === wanted);
  if (option) return option.id;
  const ids = options.map(({ id }) => id);
  throw new Refusal("bad-input", `${quote(typed)} does not answer this: ${prompt}\nAnswer ${listOf(ids, "or")}.`);
}

/** Answers one run of one command: from what it had before, then from the lists, then by asking or rolling. */
export class Answers {
  readonly #supply: Supply;
  readonly #replies: Replay["replies"];
  readonly #earlier: ReadonlyMap<string, Answer>;
  readonly #askings = new Map<string, number>();
  /** The answers that this run has used, in order. */
  readonly used: Answer[] = [];
  /** While set, as for timers, nobody is asked for dice. */
  unattended = false;
  /** Once set, the app rolls nothing more in this run, so that dice typed with an open choice's answer fall in order. */
  holdsDice = false;

  constructor(supply: Supply, replay: Replay) {
    this.#supply = supply;
    this.#replies = replay.replies;
    this.#earlier = new Map(replay.answers.map((answer) => [answer.key, answer]));
  }

  /** Those used, and earlier ones that this run did not reach: dice once rolled are never given back. */
  kept(): Answer[] {
    const used = new Set(this.used.map(({ key }) => key));
    return [...this.used, ...[...this.#earlier.values()].filter(({ key }) => !used.has(key))];
  }

  /** The app rolls what is `aside`, as it does what only picks words. */
  roll(ask: RollAsk, pool: Pool, aside: boolean = false): Answer {
    const theirs = !aside && !ask.flavour;
    const key = this.#keyOf(ask);
    const dice = formatDice(pool);
    const hero = ask.secret ? undefined : ask.hero;
    let reply = this.#replies.get(key);
    const earlier = this.#earlier.get(key);
    if (earlier?.dice === dice && (reply === undefined || (reply === ROLL_FOR_ME && earlier.faces)))
      return this.#use(earlier);
    if (reply === undefined && theirs && this.#supply.speaksFor(hero)) reply = this.#supply.dice.shift();
    if (reply === null || (reply === undefined && theirs && !this.unattended && this.#supply.rollsReal(hero))) {
      throw new Pause([{ kind: "roll", key, prompt: ask.label, hero, secret: !!ask.secret, dice, ...boundsOf(pool) }]);
    }
    if (reply === undefined && this.holdsDice) throw new Pause([]);
    if (reply === undefined || reply === ROLL_FOR_ME) {
      const { sum, faces } = throwPool(pool, (ask.flavour && this.#supply.forWords) || this.#supply.random);
      return this.#use({ key, dice, value: sum, faces: faces.length > MOST_FACES ? [] : faces });
    }
    const value = readTyped(reply, pool, ask.label);
    const was = earlier?.dice === dice ? (earlier.was ?? Number(earlier.value)) : value;
    return this.#use({ key, dice, value, label: ask.label, hero, ...(was !== value && { was }) });
  }

  /** Whether the hero's next roll would be a real die. It is kept as an answer, so that every run agrees. */
  atHand(hero: HeroId): boolean {
    const key = this.#keyOf({ hero, key: "dice-at-hand" });
    const { dice, speaksFor, rollsReal } = this.#supply;
    const real = (dice.length > 0 && speaksFor(hero)) || (!this.unattended && rollsReal(hero));
    return this.#use(this.#earlier.get(key) ?? { key, value: real ? "yes" : "no", pinned: true }).value === "yes";
  }

  /** An id above `taken`. A command that runs again gets the one that it had, if that is still free. */
  issue(kind: string, taken: number): number {
    const key = this.#keyOf({ key: `issue-${kind}` });
    const earlier = Number(this.#earlier.get(key)?.value);
    const value = earlier > taken ? earlier : Math.max(taken, this.#supply.issued?.[kind] ?? 0) + 1;
    return Number(this.#use({ key, value, pinned: true }).value);
  }

  choose(ask: ChoiceAsk): Answer {
    const key = this.#keyOf(ask);
    const hero = ask.secret ? undefined : ask.hero;
    let reply = this.#replies.get(key);
    if (reply === undefined) {
      const earlier = this.#earlier.get(key);
      if (earlier && ask.options.some(({ id }) => id === earlier.value)) return this.#use(earlier);
      if (this.#supply.speaksFor(hero)) reply = this.#supply.choices.shift();
    }
    if (reply === undefined || reply === null) {
      const { prompt, options, about, odds } = ask;
      throw new Pause([{ kind: "choice", key, prompt, hero, secret: !!ask.secret, options, about, odds }]);
    }
    return this.#use({ key, value: pickOption(reply, ask) });
  }

  #use(answer: Answer): Answer {
    this.used.push(answer);
    return answer;
  }

  #keyOf({ hero, key }: Pick<RollAsk, "hero" | "key">): string {
    const name = `${hero ?? "gm"}/${key}`;
    const asking = (this.#askings.get(name) ?? 0) + 1;
    this.#askings.set(name, asking);
    return `${name}#${asking}`;
  }
}
