// Looking people up and changing them. Debts, loose ends, ties and history follow each change.
import { folded, type HeroId, type Play, TIE_KINDS, type TieKind, type World } from "../../kernel/index.ts";
import { backstoryOf, cardsOf, type PeoplePage, type PersonCard, peoplePage } from "../town/cards.ts";
import { DEBTS, timeDebt } from "../town/debts.ts";
import { LOOSE_ENDS, timeLooseEnd } from "../town/loose-ends.ts";
import {
  ENCOUNTERS,
  isKnown,
  latestOf,
  makeKnown,
  PEOPLE,
  type Person,
  personNamed,
  setTie,
  TIES,
} from "../town/people.ts";
import { PRONOUNS } from "../town/traits.ts";

/** What is still to come goes by the new name. What has been told stays as it was told. */
function rename(play: Play, { id, name: old }: Person, name: string): void {
  const renamed = (text: string): string => text.replaceAll(old, () => name);
  for (const debt of play.all(DEBTS).filter(({ person }) => person === id)) {
    play.update(DEBTS, debt.id, { to: name });
    timeDebt(play, { ...debt, to: name });
  }
  for (const end of play.all(LOOSE_ENDS).filter(({ person }) => person === id)) {
    const to = { who: name, label: renamed(end.label), scene: end.scene && renamed(end.scene) };
    play.update(LOOSE_ENDS, end.id, to);
    timeLooseEnd(play, { ...end, ...to });
  }
}

function describe(card: PersonCard, whole: boolean): string {
  const { id, name, pronouns, looks, town, keeps, ties, history, met } = card;
  const place = [keeps && `keeps ${keeps}`, town && `of ${town}`, met === false && "not yet met"];
  const facts = [looks, ...place, ...ties.map((each) => `${each.name}'s ${each.tie}`)].filter(Boolean).join("; ");
  const scenes = history.slice(0, whole ? undefined : 1).map(({ time, text }) => `${time}: ${text}.`);
  const head = `${id ? `${id}. ` : ""}${name} (${pronouns})${facts && `: ${facts}`}.`;
  return [head, ...backstoryOf(card), ...scenes].join(" ");
}

/** The campaign's people. It reads any `World`, and writes only to a `Play`. `meetNpc` adds one. */
export class Townsfolk<W extends World> {
  static readonly pronouns: typeof PRONOUNS = PRONOUNS;
  static readonly ties: typeof TIE_KINDS = TIE_KINDS;
  readonly #world: W;

  constructor(world: W) {
    this.#world = world;
  }

  /** By number, by name, or by a part of the name that only one has. It refuses any other. */
  named(name: string | number): Person {
    return personNamed(this.#world, String(name));
  }

  /** By number, or by their whole name. */
  find(name: string | number): Person | undefined {
    if (typeof name === "number") return this.#world.find(PEOPLE, name);
    return this.#world.all(PEOPLE).some((each) => folded(each.name) === folded(name)) ? this.named(name) : undefined;
  }

  /** A hero's latest ties as players know them, oldest first. */
  tiesOf(hero: HeroId, most: number): { name: string; tie: TieKind }[] {
    const world = this.#world;
    const ties = latestOf(world.all(TIES), most, (each) => each.hero === hero && isKnown(world, each));
    return [...new Map(ties.reverse().map(({ person, tie }) => [person, tie]))].flatMap(([id, tie]) => {
      const person = this.find(id);
      return person ? { name: person.name, tie } : [];
    });
  }

  /** Tells a page of people to whoever ran the command, as they may know them, and gives it. */
  list(this: Townsfolk<Play>, asked: { readonly search?: string; readonly page?: number }): PeoplePage {
    const play = this.#world;
    const found = peoplePage(play, !play.byPlayer, asked);
    for (const card of found.people) play.say(describe(card, found.total === 1), { secret: !play.byPlayer });
    return found;
  }

  /** All that the GM knows of them, in words. */
  describe(id: number): string {
    return describe(cardsOf(this.#world, [this.named(id)], true)[0] as PersonCard, false);
  }

  change(this: Townsfolk<Play>, id: number, to: Partial<Omit<Person, "id" | "at" | "veil">>): void {
    const old = this.named(id);
    this.#world.update(PEOPLE, id, to);
    if (to.name) rename(this.#world, old, to.name);
  }

  /** Says what somebody is to a hero, or that they are nothing. With a tie, players know of them. */
  tie(this: Townsfolk<Play>, hero: HeroId, person: number, tie: TieKind | undefined): void {
    const play = this.#world;
    for (const old of play.all(TIES)) if (old.hero === hero && old.person === person) play.remove(TIES, old.id);
    if (!tie) return;
    makeKnown(play, person);
    setTie(play, { hero, person, tie });
  }

  /** Their ties and history go with them. What is owed to them still stands. */
  forget(this: Townsfolk<Play>, id: number): void {
    const play = this.#world;
    play.remove(PEOPLE, id);
    for (const each of play.all(TIES)) if (each.person === id) play.remove(TIES, each.id);
    for (const each of play.all(ENCOUNTERS)) if (each.person === id) play.remove(ENCOUNTERS, each.id);
  }
}
