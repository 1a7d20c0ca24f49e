// What the heroes owe and what is coming to them. Timers, ties and suggestions follow each change.
import { Refusal } from "../../dice/index.ts";
import { type Collection, type HeroId, type Play, roundCoin, type Thing, type World } from "../../kernel/index.ts";
import { bringDue, bringWaitingDue } from "../steps/coming-due.ts";
import { DEBTS, type Debt, debtsOf, owe, releaseCreditor, settleDebt, tieCreditor, timeDebt } from "../town/debts.ts";
import {
  dropLooseEnd,
  LOOSE_ENDS,
  type LooseEnd,
  leaveLooseEnd,
  sceneOf,
  timeLooseEnd,
  whenDue,
} from "../town/loose-ends.ts";
import { isKnown, makeKnown, PEOPLE } from "../town/people.ts";
import { townNow } from "../town/places.ts";
import { dealIdea, offersIdeas, SUGGESTIONS, withdrawSuggestions } from "../town/suggestions.ts";

export interface Owed extends Omit<Debt, "secret"> {
  /** Whether players may know of it. */
  readonly known: boolean;
}

export interface Coming extends Pick<LooseEnd, "id" | "hero" | "label" | "due" | "scene"> {
  /** "on Day 9, 18:00", or "on the next visit to Oxby". */
  readonly when: string;
  /** Its label, and what there is to run. */
  readonly text: string;
}

interface Terms {
  readonly person?: number;
  /** From now until it is due. */
  readonly minutes?: number;
}

function numbered<T extends Thing>(world: World, things: Collection<T>, noun: string, id: number): T {
  const thing = world.find(things, id);
  if (thing) return thing;
  throw new Refusal("not-found", `There is no ${noun} numbered ${id}. "hooks" lists them.`);
}

function owed(world: World, { secret, ...debt }: Debt): Owed {
  return { ...debt, known: isKnown(world, { secret }) };
}

function coming(world: World, end: LooseEnd): Coming {
  const { id, hero, label, due, scene } = end;
  return { id, hero, label, due, scene, when: whenDue(world, end), text: sceneOf(end) };
}

/** Debts and loose ends. It reads any `World`, and writes only to a `Play`. */
export class Ledger<W extends World> {
  readonly #world: W;

  constructor(world: W) {
    this.#world = world;
  }

  /** One hero's or everyone's, oldest first. */
  debts(hero?: HeroId): Owed[] {
    const world = this.#world;
    return (hero ? debtsOf(world, hero) : world.all(DEBTS)).map((debt) => owed(world, debt));
  }

  /** They are for the GM alone. */
  looseEnds(): Coming[] {
    return this.#world.all(LOOSE_ENDS).map((end) => coming(this.#world, end));
  }

  /** Adds a debt and says so: by default to a moneylender, and for 30 days. No gold moves. */
  owe(this: Ledger<Play>, hero: HeroId, gp: number, { person, minutes }: Terms = {}): void {
    const play = this.#world;
    if (person) makeKnown(play, person);
    owe(play, hero, roundCoin(gp), { from: play.find(PEOPLE, person), minutes });
  }

  /** Gives the debt as it now is. At 0 it is settled, and leaves the ledger. */
  changeDebt(this: Ledger<Play>, id: number, change: Terms & { readonly gp?: number }): Owed {
    const play = this.#world;
    const old = numbered(play, DEBTS, "debt", id);
    const gp = Math.max(0, roundCoin(change.gp ?? old.gp));
    if (gp === 0) {
      settleDebt(play, old);
      return owed(play, { ...old, gp });
    }
    const { id: person = old.person, name: to = old.to } = play.find(PEOPLE, change.person) ?? {};
    const debt = { ...old, gp, person, to, due: change.minutes ? play.clock + change.minutes : old.due };
    play.update(DEBTS, id, { gp, person, to, due: debt.due });
    if (person !== old.person) {
      if (isKnown(play, old)) makeKnown(play, person);
      releaseCreditor(play, old);
      tieCreditor(play, debt);
    }
    if (person !== old.person || debt.due !== old.due) timeDebt(play, debt);
    return owed(play, debt);
  }

  /** Adds a loose end, and gives its id. With no time, it waits for the next visit to this town. */
  promise(this: Ledger<Play>, hero: HeroId, label: string, { person, minutes }: Terms = {}): number {
    const play = this.#world;
    const when = minutes ? { due: play.clock + minutes } : { town: townNow(play)?.id };
    return leaveLooseEnd(play, { hero, label, person, name: label, steps: [], values: {}, ...when }).id;
  }

  /** Gives the loose end as it now is, or as it was if it is dropped. */
  changeLooseEnd(
    this: Ledger<Play>,
    id: number,
    change: Pick<Terms, "minutes"> & Partial<Pick<LooseEnd, "label" | "scene">> & { readonly drop?: boolean },
  ): Coming {
    const play = this.#world;
    const { label, scene, minutes, drop } = change;
    const old = numbered(play, LOOSE_ENDS, "loose end", id);
    if (scene || drop) withdrawSuggestions(play, (each) => each.end === id);
    if (drop) {
      dropLooseEnd(play, old);
      return coming(play, old);
    }
    play.update(LOOSE_ENDS, id, { label, scene, due: minutes && play.clock + minutes });
    const end = numbered(play, LOOSE_ENDS, "loose end", id);
    timeLooseEnd(play, end);
    return coming(play, end);
  }

  /** Plays this loose end now or, given none, all that have been waiting for the party where they now are. */
  bringDue(this: Ledger<Play>, id?: number): void {
    if (id === undefined) bringWaitingDue(this.#world);
    else bringDue(this.#world, numbered(this.#world, LOOSE_ENDS, "loose end", id));
  }

  /** Takes away a to-do, with whatever it suggests. */
  tickOff(this: Ledger<Play>, todo: number): void {
    const play = this.#world;
    play.record({ type: "todo-done", id: todo });
    for (const each of play.all(SUGGESTIONS)) if (each.todo === todo) play.remove(SUGGESTIONS, each.id);
  }

  /** Keeps what a to-do suggests, rolls it `again` or puts `text` in its place. Gives its words, and any loose end that they are for. */
  settleSuggestion(
    this: Ledger<Play>,
    id: number,
    { again, text: given }: { readonly again?: boolean; readonly text?: string },
  ): { words: string; end?: Coming } {
    const play = this.#world;
    const todo = play.state.todos.find((each) => each.id === id);
    const open = play.all(SUGGESTIONS).find((each) => each.todo === id);
    if (!todo || !open) throw new Refusal("not-found", `To-do ${id} has no suggestion to settle.`);
    const ideas = offersIdeas.all(play).find((each) => each.id === open.ideas);
    if (again && !ideas) throw new Refusal("not-now", "The rules that suggested this are not loaded. Rewrite it.");
    const text = again && ideas ? dealIdea(play, ideas) : (given ?? open.text);
    const end = play.find(LOOSE_ENDS, open.end);
    if (end) play.update(LOOSE_ENDS, end.id, { scene: text });
    if (again) play.update(SUGGESTIONS, open.id, { text });
    else withdrawSuggestions(play, (each) => each === open);
    const words = `${open.about} ${text}`;
    if (again || !end)
      play.record({ type: "todo-noted", todo: { ...todo, text: words, actions: again ? todo.actions : [] } });
    return { words, end: end && coming(play, { ...end, scene: text }) };
  }
}
