import { afterStep, type SittingStep } from "./sitting.ts";
import type { Effect, Hero, HeroId, Json, Secret, State, Table, Timer, Todo } from "./state.ts";
import { type ThingFact, thingsAfter, thingsWithout } from "./things.ts";

/** Each value replaces the one before, but `stats` does so name by name. */
export type HeroChange = Partial<Omit<Hero, "id">>;

export function withChange<T extends HeroChange>(before: T, to: HeroChange): T {
  return to.stats ? { ...before, ...to, stats: { ...before.stats, ...to.stats } } : { ...before, ...to };
}

/** What happened. The set is closed, so a campaign opens without running any system's code. */
export type Fact =
  | { readonly type: "clock-moved"; readonly to: number }
  | { readonly type: "game-changed"; readonly to: string }
  | { readonly type: "setting-changed"; readonly key: string; readonly value: Json }
  | { readonly type: "hero-added"; readonly hero: Hero }
  | { readonly type: "hero-changed"; readonly hero: HeroId; readonly to: HeroChange }
  | { readonly type: "hero-removed"; readonly hero: HeroId }
  | { readonly type: "effect-began"; readonly effect: Effect }
  | { readonly type: "effect-ended"; readonly hero: HeroId; readonly key: string }
  | { readonly type: "timer-set"; readonly timer: Timer }
  | { readonly type: "timer-cleared"; readonly key: string }
  | { readonly type: "todo-noted"; readonly todo: Todo }
  | { readonly type: "todo-done"; readonly id: number }
  | ThingFact
  | { readonly type: "secret-kept"; readonly secret: Secret }
  | { readonly type: "secret-revealed"; readonly id: string }
  | { readonly type: "table-saved"; readonly table: Table }
  | { readonly type: "table-removed"; readonly id: string }
  | { readonly type: "sitting-moved"; readonly step: SittingStep }
  | { readonly type: "counted"; readonly name: string; readonly to: number }
  | { readonly type: "remembered"; readonly slot: string; readonly value: Json };

function without<T extends { readonly id: string | number }>(items: readonly T[], id: T["id"]): T[] {
  return items.filter((item) => item.id !== id);
}

function otherEffects(state: State, hero: HeroId, key: string): Effect[] {
  return state.effects.filter((effect) => effect.hero !== hero || effect.key !== key);
}

function otherTimers(state: State, key: string): Timer[] {
  return state.timers.filter((timer) => timer.key !== key);
}

function withoutHero(state: State, id: HeroId): State {
  return {
    ...state,
    heroes: without(state.heroes, id),
    effects: state.effects.filter((effect) => effect.hero !== id),
    timers: state.timers.filter((timer) => timer.hero !== id),
    things: thingsWithout(state.things, id),
    memory: Object.fromEntries(Object.entries(state.memory).filter(([slot]) => !slot.endsWith(`/${id}`))),
  };
}

export function applyFact(state: State, fact: Fact): State {
  switch (fact.type) {
    case "clock-moved":
      return { ...state, clock: fact.to };
    case "game-changed":
      return { ...state, game: fact.to };
    case "setting-changed":
      return { ...state, settings: { ...state.settings, [fact.key]: fact.value } };
    case "hero-added":
      return { ...state, heroes: [...state.heroes, fact.hero] };
    case "hero-changed":
      return {
        ...state,
        heroes: state.heroes.map((hero) => (hero.id === fact.hero ? withChange(hero, fact.to) : hero)),
      };
    case "hero-removed":
      return withoutHero(state, fact.hero);
    case "effect-began":
      return { ...state, effects: [...otherEffects(state, fact.effect.hero, fact.effect.key), fact.effect] };
    case "effect-ended":
      return { ...state, effects: otherEffects(state, fact.hero, fact.key) };
    case "timer-set":
      return { ...state, timers: [...otherTimers(state, fact.timer.key), fact.timer] };
    case "timer-cleared":
      return { ...state, timers: otherTimers(state, fact.key) };
    case "todo-noted":
      return { ...state, todos: [...without(state.todos, fact.todo.id), fact.todo] };
    case "todo-done":
      return { ...state, todos: without(state.todos, fact.id) };
    case "thing-added":
    case "thing-changed":
    case "thing-removed":
      return { ...state, things: thingsAfter(state.things, fact) };
    case "secret-kept":
      return { ...state, secrets: [...without(state.secrets, fact.secret.id), fact.secret] };
    case "secret-revealed":
      return { ...state, secrets: without(state.secrets, fact.id) };
    case "table-saved":
      return { ...state, tables: [...without(state.tables, fact.table.id), fact.table] };
    case "table-removed":
      return { ...state, tables: without(state.tables, fact.id) };
    case "sitting-moved":
      return { ...state, sitting: afterStep(state.sitting, fact.step) };
    case "counted":
      return { ...state, counts: { ...state.counts, [fact.name]: fact.to } };
    case "remembered": {
      if (fact.value !== null) return { ...state, memory: { ...state.memory, [fact.slot]: fact.value } };
      if (!(fact.slot in state.memory)) return state;
      const { [fact.slot]: _, ...memory } = state.memory;
      return { ...state, memory };
    }
  }
}

export function fold(state: State, facts: readonly Fact[]): State {
  return facts.reduce(applyFact, state);
}

/** What a fact settles, where a later fact about the same thing makes it needless. */
function subjectOf(fact: Fact): string | undefined {
  switch (fact.type) {
    case "clock-moved":
      return "clock";
    case "hero-changed":
      return `hero ${fact.hero}`;
    case "effect-began":
      return `effect ${fact.effect.hero} ${fact.effect.key}`;
    case "effect-ended":
      return `effect ${fact.hero} ${fact.key}`;
    case "timer-set":
      return `timer ${fact.timer.key}`;
    case "timer-cleared":
      return `timer ${fact.key}`;
    case "counted":
      return `count ${fact.name}`;
    case "remembered":
      return `slot ${fact.slot}`;
    default:
      return undefined;
  }
}

/** The fewest of these facts that fold to the same state, so that a century of timers makes a short entry. */
export function condense(facts: readonly Fact[]): Fact[] {
  const latest = new Map<string | number, Fact>();
  facts.forEach((fact, index) => {
    const subject = subjectOf(fact) ?? index;
    const earlier = latest.get(subject);
    latest.delete(subject);
    const merges = fact.type === "hero-changed" && earlier?.type === "hero-changed";
    latest.set(subject, merges ? { ...fact, to: withChange(earlier.to, fact.to) } : fact);
  });
  return [...latest.values()];
}
