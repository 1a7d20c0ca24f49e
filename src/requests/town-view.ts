// The towns and what is owed there, as one viewer may see them. People are fetched apart, a page at a time.
import { type Action, formatClock, type HeroId, type Viewer, type World } from "../kernel/index.ts";
import {
  DEBTS,
  type Debt,
  isKnown,
  isMet,
  LOOSE_ENDS,
  type LooseEnd,
  onTheRoad,
  PEOPLE,
  placeNow,
  ROAD,
  reputationOf,
  SUGGESTIONS,
  type Suggestion,
  type Tavern,
  TOWNS,
  type Town,
  tavernsIn,
  whenDue,
} from "../rules/index.ts";
import { type TonightsHook, tonightsHooks } from "./tonights-hooks.ts";

export interface TavernView extends Pick<Tavern, "name" | "character" | "feature" | "drink" | "visits"> {
  readonly keeper?: string;
}

export interface TownCard extends Pick<Town, "name" | "size"> {
  readonly here: boolean;
  /** Whether it stands for the road and its wayside inns. */
  readonly road: boolean;
  /** Players get those that the party has been to. */
  readonly taverns: readonly TavernView[];
  /** Those that are not 0. */
  readonly reputations: readonly { readonly hero: HeroId; readonly name: string; readonly reputation: number }[];
}

export interface DebtView extends Pick<Debt, "hero" | "to" | "gp" | "due"> {
  /** The hero's. */
  readonly name: string;
  readonly time: string;
  readonly overdue: boolean;
  /** On the debt that `pay` would settle first, if this viewer may pay it and the purse is not empty. */
  readonly pay?: Action;
  /** For the GM alone: the number that `debt` takes, the creditor's, and whether players know nothing of it. */
  readonly id?: number;
  readonly person?: number;
  readonly secret?: boolean;
}

export interface LooseEndView extends Pick<LooseEnd, "id" | "hero" | "label" | "scene" | "due" | "person" | "who"> {
  /** The hero's. */
  readonly name: string;
  /** "on Day 9, 18:00", or "on the next visit to Oxby". */
  readonly when: string;
  /** Whether it can happen where the party is. */
  readonly here: boolean;
  readonly actions: readonly Action[];
}

/** To rewrite one, run `suggestion` with its `todo` and a `text`. */
export interface SuggestionView extends Pick<Suggestion, "todo" | "about" | "text" | "end" | "person"> {
  readonly hero?: HeroId;
  readonly actions: readonly Action[];
}

export interface TownView {
  /** Where the party is comes first. */
  readonly towns: readonly TownCard[];
  /** Oldest first. */
  readonly debts: readonly DebtView[];
  readonly gm?: {
    readonly hooks: readonly TonightsHook[];
    /** Soonest first, and then what waits for a visit. */
    readonly coming: readonly LooseEndView[];
    /** Latest first. */
    readonly suggestions: readonly SuggestionView[];
  };
}

function townsOf(world: World, gm: boolean): TownCard[] {
  const road = onTheRoad(world) || tavernsIn(world, ROAD.id).length > 0 ? [ROAD] : [];
  const cards = [...world.all(TOWNS), ...road].map(({ id, name, size }) => ({
    name,
    size,
    here: id === placeNow(world)?.id,
    road: id === ROAD.id,
    taverns: tavernsIn(world, id)
      .filter(({ visits }) => gm || visits > 0)
      .map(({ name, character, feature, drink, visits, keeper }) => {
        const person = world.find(PEOPLE, keeper);
        const known = person && (gm || isMet(world, person));
        return { name, character, feature, drink, visits, keeper: known ? person.name : undefined };
      }),
    reputations: world.state.heroes
      .map(({ id: hero, name }) => ({ hero, name, reputation: reputationOf(world, hero, id) }))
      .filter(({ reputation }) => reputation !== 0),
  }));
  return cards.sort((a, b) => Number(b.here) - Number(a.here));
}

function debtsOf(world: World, viewer: Viewer): DebtView[] {
  const gm = viewer.role === "gm";
  const payers = new Set(gm ? world.state.heroes.map(({ id }) => id) : viewer.role === "player" ? viewer.heroes : []);
  const shown = world.all(DEBTS).filter((debt) => gm || isKnown(world, debt));
  return shown.map((debt) => {
    const { id, hero, person, gp, due } = debt;
    const { name, gold, dead } = world.hero(hero);
    const pays = isKnown(world, debt) && payers.delete(hero) && gold > 0 && !dead;
    return {
      hero,
      name,
      to: debt.to,
      gp,
      due,
      time: formatClock(due),
      overdue: due <= world.clock,
      pay: pays ? { label: "Pay", command: "pay", input: { hero, gp: Math.min(gp, gold) }, hero } : undefined,
      ...(gm && { id, person: world.find(PEOPLE, person)?.id, secret: !isKnown(world, debt) }),
    };
  });
}

function comingOf(world: World): LooseEndView[] {
  const ahead = ({ due = 0 }: LooseEnd): number => (due > world.clock ? due : Number.MAX_SAFE_INTEGER);
  const ends = world.all(LOOSE_ENDS).toSorted((a, b) => ahead(a) - ahead(b));
  return ends.map((end) => {
    const { id, hero, label, scene, due, person, who, town } = end;
    return {
      ...{ id, hero, label, scene, due, who },
      person: world.find(PEOPLE, person)?.id,
      name: world.name(hero),
      when: whenDue(world, end),
      here: town === undefined || town === placeNow(world)?.id,
      actions: [
        { label: "Play it now", command: "loose-end", input: { end: id, now: true } },
        { label: "Drop it", command: "loose-end", input: { end: id, drop: true } },
      ],
    };
  });
}

function suggestionsOf(world: World): SuggestionView[] {
  const actions = new Map(world.state.todos.map(({ id, actions }) => [id, actions]));
  const open = world.all(SUGGESTIONS).toReversed();
  return open.map(({ todo, about, text, end, person, whose }) => {
    const hero = world.state.heroes.find(({ id }) => id === whose)?.id;
    return { todo, about, text, end, person: world.find(PEOPLE, person)?.id, hero, actions: actions.get(todo) ?? [] };
  });
}

export function viewTown(world: World, viewer: Viewer): TownView {
  const gm = viewer.role === "gm";
  const open = { towns: townsOf(world, gm), debts: debtsOf(world, viewer) };
  if (!gm) return open;
  const ahead = { coming: comingOf(world), suggestions: suggestionsOf(world) };
  return { ...open, gm: { hooks: tonightsHooks(world, { debts: open.debts, ...ahead }), ...ahead } };
}
