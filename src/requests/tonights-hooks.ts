// The few things that are due or unresolved, for a GM with five minutes to prepare.
import { type Action, formatClock, type HeroId, WEEK, type World } from "../kernel/index.ts";
import { sceneOf } from "../rules/index.ts";
import type { DebtView, LooseEndView, SuggestionView } from "./town-view.ts";

export interface TonightsHook {
  readonly kind: "todo" | "suggestion" | "loose-end" | "debt";
  /** The number of its to-do, loose end or debt. A suggestion has its to-do's. */
  readonly id: number;
  readonly text: string;
  /** "since Day 2, 08:00", "on Day 9, 18:00". */
  readonly when: string;
  readonly hero?: HeroId;
  /** The id of the person that it is about. */
  readonly person?: number;
  readonly actions: readonly Action[];
}

const MOST_HOOKS = 6;

interface Outstanding {
  readonly debts: readonly DebtView[];
  readonly coming: readonly LooseEndView[];
  readonly suggestions: readonly SuggestionView[];
}

/** The latest to-dos, and what falls due here within a week. The three kinds take turns for the places. */
export function tonightsHooks(world: World, { debts, coming, suggestions }: Outstanding): TonightsHook[] {
  const soon = ({ hero, due = 0 }: DebtView | LooseEndView): boolean =>
    due <= world.clock + WEEK && !world.hero(hero).dead;
  const todos = world.state.todos
    .slice(-MOST_HOOKS)
    .reverse()
    .map(({ id, text, at, actions }): TonightsHook => {
      const { hero, person, end, todo } = suggestions.find((each) => each.todo === id) ?? {};
      const when = coming.find((each) => each.id === end)?.when ?? `since ${formatClock(at)}`;
      if (todo) return { kind: "suggestion", id, text, when, hero, person, actions };
      const done = { label: "Done", command: "done", input: { todo: id } };
      return { kind: "todo", id, text, when, actions: [...actions, done] };
    });
  const shown = new Set(suggestions.flatMap(({ todo, end }) => (todos.some(({ id }) => id === todo) ? [end] : [])));
  const ends = coming
    .filter((end) => end.here && soon(end) && !shown.has(end.id))
    .map(({ id, hero, person, when, actions, ...end }): TonightsHook => {
      return { kind: "loose-end", id, text: sceneOf(end), when, hero, person, actions };
    });
  const owed = debts
    .filter(soon)
    .sort((a, b) => b.due - a.due)
    .map(({ id = 0, hero, name, person, to, gp, time, overdue, pay }): TonightsHook => {
      const [text, when] = [`${name} owes ${to} ${gp} ${world.game.coin}.`, `${overdue ? "since" : "on"} ${time}`];
      return { kind: "debt", id, text, when, hero, person, actions: pay ? [pay] : [] };
    });
  const turns = Array.from({ length: MOST_HOOKS }, (_, turn) =>
    [todos, ends, owed].flatMap((each) => each[turn] ?? []),
  );
  const chosen = new Set(turns.flat().slice(0, MOST_HOOKS));
  return [...todos, ...ends, ...owed].filter((hook) => chosen.has(hook));
}
