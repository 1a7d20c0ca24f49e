import { parseDice, Refusal, totalOf } from "../../dice/index.ts";
import type { Rulebook } from "../contract/rulebook.ts";
import { applyFact, condense, type Fact, type HeroChange } from "../state/facts.ts";
import type { Played } from "../state/sitting.ts";
import type { Action, HeroId, Json, State } from "../state/state.ts";
import type { Collection, Thing } from "../state/things.ts";
import { type Slot, slotKey, World } from "../state/world.ts";
import { type Answer, type Answers, Pause, type Question } from "./answers.ts";
import type { Chance, ChoiceAsk, RollAsk } from "./chance.ts";
import { type Correction, type Overruled, PendingCorrections } from "./corrections.ts";
import { type Line, type LineStyle, Narration } from "./narration.ts";

const MOST_ROLLS = 100_000;

/** What has been said and settled up to some point in a command. */
export interface Progress {
  readonly lines: readonly Line[];
  readonly facts: readonly Fact[];
  /** The sitting that it is part of. */
  readonly sits?: { readonly title: string; readonly at: number; readonly pastime?: string; readonly played?: Played };
  readonly overruled?: readonly Overruled[];
}

/** A command that follows this one as an entry of its own. */
export interface FollowUp extends Pick<Action, "command" | "input"> {
  /** Whether it goes ahead even at a table that taps for each step. One undo then takes back both. */
  readonly atOnce?: boolean;
}

/**
 * What a rule works with: the campaign as it stands, dice and choices, a voice, and a pen for facts.
 * A rule is a plain synchronous function of this. It may be stopped at any roll or choice and run again from the
 * top, so it never catches, awaits, or keeps anything outside it.
 */
export class Play extends World implements Chance {
  readonly #answers: Answers;
  readonly #facts: Fact[] = [];
  #narration = new Narration();
  #aside = false;
  #sits: Progress["sits"];
  readonly #corrections: PendingCorrections;
  #inEach = 0;
  /** Whether the table taps for each step, as on the page, instead of playing on. */
  readonly paced: boolean;
  /** The heroes that this command has acted for. */
  readonly actors = new Set<HeroId>();
  /** The last id of each kind that it has given out. */
  readonly issued: Record<string, number> = {};
  followUp: FollowUp | undefined;
  /** Whether it brought a sheet into line with the real one. */
  corrects = false;
  /** Whether it ends its sitting, even if the clock has not moved. */
  rises = false;
  /** Whether a player began the command, as against the GM. */
  byPlayer = false;
  /** Whether anybody hears it. The odds do not, so what only picks words can be left out for them. */
  readonly telling: boolean = true;
  /** All that players may see while the command waits. */
  beforeCurtain: Progress | undefined;

  constructor(
    rules: Rulebook,
    state: State,
    answers: Answers,
    paced: boolean,
    corrections: readonly Correction[] = [],
  ) {
    const pending = new PendingCorrections(state, corrections);
    super(rules, pending.before);
    this.#corrections = pending;
    this.#answers = answers;
    this.paced = paced;
  }

  roll(ask: RollAsk): number {
    if (ask.hero) this.actors.add(ask.hero);
    if (this.#answers.used.length >= MOST_ROLLS) {
      throw new Refusal("too-large", "That would take over 100,000 rolls. Do it in smaller steps.");
    }
    return totalOf(typeof ask.dice === "string" ? parseDice(ask.dice) : ask.dice, (pool) => {
      const answer = this.#answers.roll(ask, pool, this.#aside);
      const { value, dice = "", faces, was } = this.#pass(answer, ask.hero);
      const { label, behalf: hero = ask.hero, secret, featured, blank } = ask;
      if (!ask.flavour)
        this.#narration.addRoll({ label, dice, sum: Number(value), faces, hero, secret, featured, blank, was });
      return Number(value);
    });
  }

  choose<Id extends string>(ask: ChoiceAsk<Id>): Id {
    if (ask.hero) this.actors.add(ask.hero);
    const [first, second] = ask.options;
    return (first && !second ? first.id : this.#pass(this.#answers.choose(ask), ask.hero).value) as Id;
  }

  /** Whether the hero's next roll would be a real die, typed already or asked for. */
  hasRealDice(hero: HeroId): boolean {
    return this.#answers.atHand(hero);
  }

  /** One of the items, by a roll that only picks words. */
  pick<T>(key: string, items: readonly T[]): T {
    return items[this.roll({ key, label: key, dice: `1d${items.length}`, flavour: true }) - 1] as T;
  }

  /** Maps items whose dice do not depend on each other, so that everyone is asked at once. */
  each<Item, T>(items: readonly Item[], rule: (item: Item) => T): T[] {
    const questions: Question[] = [];
    const results: T[] = [];
    const { unattended } = this.#answers;
    this.#inEach++;
    for (const item of items) {
      try {
        results.push(rule(item));
      } catch (thrown) {
        if (!(thrown instanceof Pause)) throw thrown;
        questions.push(...thrown.questions);
        this.#answers.unattended = unattended;
        this.#answers.holdsDice ||= !this.paced && questions.some(({ kind }) => kind === "choice");
      }
    }
    this.#inEach--;
    if (questions.length > 0) throw new Pause(questions);
    this.#catchUp();
    return results;
  }

  /** Whether timers are running, when nobody is asked for dice or offered a reroll. */
  get unattended(): boolean {
    return this.#answers.unattended;
  }

  /** Runs timers: the app rolls what has not been typed, and repeated results share a line. */
  leaveUnattended(rule: () => void): void {
    const before = this.#answers.unattended;
    this.#answers.unattended = true;
    this.shareLines(rule);
    this.#answers.unattended = before;
  }

  /** Runs a rule on the app's own dice. What it says is given back instead of told, for the caller to sum up. */
  aside(rule: () => void): { readonly lines: readonly Line[]; readonly rolled: boolean } {
    const [narration, aside, answered] = [this.#narration, this.#aside, this.#answers.used.length];
    [this.#narration, this.#aside] = [new Narration(), true];
    try {
      rule();
      const lines = this.#narration.lines(this.clock).filter(({ text }) => text);
      return { lines, rolled: this.#answers.used.length > answered };
    } finally {
      [this.#narration, this.#aside] = [narration, aside];
    }
  }

  /** Runs what a timer does. The odds take it back if it rolls. */
  tentatively(rule: () => void): void {
    rule();
  }

  /** Within the rule, a repeated result shares the line of its first telling. */
  shareLines(rule: () => void): void {
    this.#narration.sharingLines(rule);
  }

  /** Keeps the rest of the command from players until it is over. They are still asked for their own dice. */
  drawCurtain(): void {
    this.beforeCurtain ??= this.progress();
  }

  liftCurtain(): void {
    this.beforeCurtain = undefined;
  }

  /** What the rule says reaches only the GM, to read aloud. Gives the lines that players are owed, for `retell`. */
  withhold(rule: () => void): Line[] {
    return this.#narration.withholding(this.clock, rule);
  }

  retell(lines: readonly Line[]): void {
    this.#narration.retell(lines);
  }

  /** A line to read aloud. */
  say(text: string, style: LineStyle = {}): void {
    this.#narration.add({ text, at: this.clock, ...style });
  }

  /** Makes this part of a sitting at a pastime, by default its system's: the one that is going on, or else a new one with this title. */
  sit(title: string, pastime?: string, played?: Played): void {
    this.#sits ??= { title, at: this.clock, pastime, played };
  }

  /** Sits, under this heading. */
  open(title: string): void {
    this.sit(title);
    this.say(title, { tone: "heading" });
  }

  /** A line of bookkeeping. */
  note(text: string, style: LineStyle = {}): void {
    this.say(text, { tone: "note", ...style });
  }

  /** A line for the GM alone. */
  confide(text: string, style: LineStyle = {}): void {
    this.say(text, { ...style, secret: true });
  }

  record(fact: Fact): void {
    this.#facts.push(fact);
    this.current = applyFact(this.current, fact);
  }

  change(hero: HeroId, to: HeroChange): void {
    this.record({ type: "hero-changed", hero, to });
  }

  /** Brings a sheet into line with the real one, as against changing it in play. */
  correct(hero: HeroId, to: HeroChange): void {
    this.corrects = true;
    this.change(hero, to);
  }

  /** `null` puts the slot back to its initial value. */
  remember<T>(slot: Slot<T>, value: NoInfer<T> | null, hero?: HeroId): void {
    this.record({ type: "remembered", slot: slotKey(slot, hero), value: value as Json });
  }

  add<T extends Thing>({ kind }: Collection<T>, fields: Omit<T, "id">): T {
    const thing = { id: this.issue(kind), ...fields } as T;
    this.record({ type: "thing-added", kind, thing });
    return thing;
  }

  /** A field is changed only by a value: `undefined` is not stored. */
  update<T extends Thing>({ kind }: Collection<T>, id: number, to: Partial<Omit<T, "id">>): void {
    const given = Object.fromEntries(Object.entries(to).filter(([, value]) => value !== undefined));
    this.record({ type: "thing-changed", kind, id, to: given });
  }

  remove({ kind }: Collection<Thing>, id: number): void {
    this.record({ type: "thing-removed", kind, id });
  }

  /** The next number of a named counter, from 1. */
  count(name: string): number {
    const to = (this.state.counts[name] ?? 0) + 1;
    this.record({ type: "counted", name, to });
    return to;
  }

  /** A number for a hero or a thing. Unlike a count, it is never given again, even after an undo. */
  issue(kind: string): number {
    const to = this.#answers.issue(kind, this.state.counts[kind] ?? 0);
    this.record({ type: "counted", name: kind, to });
    this.issued[kind] = to;
    return to;
  }

  /**
   * The wording whose turn it is, by how often this voice has been heard. Inside `each`, name the hero: each then has a
   * turn of their own, so that a line already shown is not reworded when an earlier hero's die comes in.
   */
  rotate<T>(voice: string, wordings: readonly T[], hero?: HeroId): T {
    if (wordings.length === 1) return wordings[0] as T;
    const start = hero ? this.state.heroes.findIndex(({ id }) => id === hero) : 0;
    const heard = this.count(hero ? `heard ${voice} ${hero}` : `heard ${voice}`) - 1;
    return wordings[(start + heard) % wordings.length] as T;
  }

  progress(): Progress {
    return {
      lines: this.#narration.lines(this.clock),
      facts: condense([...this.#facts, ...this.#corrections.factsLeft(this.state)]),
      sits: this.#sits,
      overruled: this.#corrections.overruled(this.state),
    };
  }

  /** Ends the run, and gives the state that it leaves. */
  finish(): State {
    for (const { hero, to } of this.#corrections.due(this.state)) this.change(hero, to);
    return this.state;
  }

  #pass(answer: Answer, hero: HeroId | undefined): Answer {
    if (!this.#corrections.anyLeft) return answer;
    this.#corrections.pass(answer.key);
    this.#catchUp(hero);
    return answer;
  }

  /** Inside `each`, only the hero who has just answered is past all that was told of them. */
  #catchUp(answered?: HeroId): void {
    const due = this.#corrections.due(this.state, (hero) => this.#inEach === 0 || hero === answered);
    for (const { hero, to } of due) this.change(hero, to);
  }
}
