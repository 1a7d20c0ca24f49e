// A scene that leaves its mark on the town: history, ties, debts and loose ends. The odds hear none of it but the debts.
import { DAY, type HeroId, type Play, type RowScene, type TieKind } from "../../kernel/index.ts";
import { Backdrop, type BackdropOptions, exploits } from "./backdrop.ts";
import { backstoryOf } from "./cards.ts";
import { castPerson, type Wanted } from "./casting.ts";
import { owe } from "./debts.ts";
import { deal } from "./decks.ts";
import { isBarred, LOOSE_ENDS, type LooseEnd, leaveLooseEnd } from "./loose-ends.ts";
import { type Person, recordEncounter, setTie, tieBetween } from "./people.ts";
import { townNow } from "./places.ts";
import { type Ideas, suggest } from "./suggestions.ts";

const MOST_EXPLOITS = 4;

/** Something that will come back to the first of the heroes. */
interface Promised {
  /** For the GM's timeline. */
  readonly label: string;
  /** The least and the most days until then. With none, it waits for the next visit or night out. */
  readonly days?: readonly [least: number, most: number];
  /** Whether it finds the hero wherever they are. Otherwise it waits for them in this town. */
  readonly anywhere?: boolean;
  /** Whether it may be promised while the very same is still to come. */
  readonly again?: boolean;
  /** Wordings of what is read aloud then. */
  readonly lines: readonly string[];
  /** What the GM is offered to run. */
  readonly ideas?: Ideas;
}

/** Its words may hold any of a backdrop's blanks. */
export class TownScene extends Backdrop {
  readonly #secret: string | undefined;

  constructor(
    play: Play,
    { heroes, secret, cast, blank }: Pick<RowScene, "heroes" | "secret" | "cast"> & Pick<BackdropOptions, "blank">,
  ) {
    super(play, heroes, { secret: secret !== undefined, cast, blank });
    this.#secret = secret;
  }

  /** Whether its person had been met before. */
  get returns(): boolean {
    return this.present?.known ?? false;
  }

  /** What its person is to the first hero, as players know it. */
  get tie(): TieKind | undefined {
    return this.present && tieBetween(this.play, this.#hero, this.present.person.id);
  }

  get #hero(): HeroId {
    return this.heroes[0] as HeroId;
  }

  get #style(): { hero?: HeroId; secret: boolean } {
    return { hero: this.heroes.length === 1 ? this.#hero : undefined, secret: this.#secret !== undefined };
  }

  #word(wordings: readonly string[]): string {
    return this.word(`${this.#secret ? "secret " : ""}${wordings[0]?.slice(0, 32)}`, wordings);
  }

  /** Finds its `{person}`, unless it has one. */
  meet(wanted: Wanted = {}): this {
    if (this.play.telling) this.present ??= castPerson(this.play, this.#hero, wanted, this.#secret);
    return this;
  }

  /** Makes somebody its `{person}`, to be introduced by their face. */
  bring(person: Person): this {
    this.present = { person, known: false };
    return this;
  }

  /** Reads out the wording whose turn it is. */
  tell(wordings: readonly string[]): this {
    if (this.play.telling) this.play.say(this.close(this.fill(this.#word(wordings))), this.#style);
    return this;
  }

  /** Gives the GM its person's past, want and secret, for somebody whom they are about to play. */
  brief(): this {
    const { name, ...notes } = this.present?.person ?? {};
    const backstory = backstoryOf(notes).join(" ");
    if (backstory) this.play.confide(`${name}: ${backstory}`, { tone: "note" });
    return this;
  }

  /** Adds to its person's history, if it has one. The words follow "who": "lost a hat to {hero} at cards". */
  recall(text: string): this {
    if (this.present)
      recordEncounter(this.play, this.present.person.id, this.plain(text), { with: this.#hero, secret: this.#secret });
    return this;
  }

  /** Makes its person this to each of the heroes. */
  bind(tie: TieKind): this {
    const { play, present } = this;
    for (const hero of this.heroes) {
      if (!present || tieBetween(play, hero, present.person.id) === tie) continue;
      setTie(play, { hero, person: present.person.id, tie, secret: this.#secret });
      play.note(`${present.person.name} is now ${play.name(hero)}'s ${tie}.`, { ...this.#style, hero });
    }
    return this;
  }

  /** A good time with somebody met before makes a friend, where there was no tie. */
  warm(): this {
    return this.returns && !this.tie ? this.bind("friend") : this;
  }

  /** Gives the heroes something to be reminded of, as their `{past}`: "the morning in the coffin". */
  liveDown(what: string): this {
    const { play } = this;
    if (!play.telling || this.#secret) return this;
    const text = this.plain(what);
    for (const hero of this.heroes) {
      const others = play.recall(exploits, hero).filter((each) => each.text !== text);
      play.remember(exploits, [...others, { at: play.clock, text }].slice(-MOST_EXPLOITS), hero);
    }
    return this;
  }

  /** Each of the heroes owes its person this much. */
  charge(gp: number): this {
    for (const hero of this.heroes) owe(this.play, hero, gp, { from: this.present?.person, secret: this.#secret });
    return this;
  }

  /** A to-do that comes with an answer. */
  suggest(about: string, ideas: Ideas): this {
    suggest(this.play, this.plain(about), ideas, { person: this.present?.person.id, whose: this.#hero });
    return this;
  }

  promise(promised: Promised): this {
    return this.#leave(promised, { person: this.present?.person.id });
  }

  #leave({ label, days, anywhere, again, lines, ideas }: Promised, rest: Partial<LooseEnd>): this {
    const { play } = this;
    if (!play.telling) return this;
    const named = this.plain(label);
    if (!again && play.all(LOOSE_ENDS).some((end) => end.label === named && end.secret === this.#secret)) return this;
    const [least, most] = days ?? [0, 0];
    const spans = Array.from({ length: most - least + 1 }, (_, more) => (least + more) * DAY);
    const end = {
      hero: this.#hero,
      label: named,
      due: days && play.clock + deal(play, `due ${days}`, spans, !!this.#secret),
      town: anywhere ? undefined : townNow(play)?.id,
      name: "A loose end",
      steps: [{ say: this.#word(lines) }],
      values: {},
      secret: this.#secret,
      ...rest,
    };
    const { id } = leaveLooseEnd(play, end, ideas !== undefined);
    if (ideas) suggest(play, end.label, ideas, { end: id, person: end.person, whose: end.hero });
    return this;
  }

  /** Bars the first hero from the tavern that they are in, until it is `lifted` by its keeper, in lines that may name `{@tavern}`. */
  bar(said: readonly string[], lifted: Promised): this {
    const { tavern } = this;
    if (!tavern || this.#secret || isBarred(this.play, this.#hero, tavern.id)) return this;
    recordEncounter(this.play, tavern.keeper, this.plain("barred {hero} from {tavern}"), { with: this.#hero });
    return this.tell(said).#leave(lifted, {
      person: tavern.keeper,
      barredFrom: tavern.id,
      values: { tavern: tavern.name },
    });
  }
}
