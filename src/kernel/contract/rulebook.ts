import { Refusal } from "../../dice/index.ts";
import type { Game, Table } from "../state/state.ts";
import { listOf, unknownName } from "../text/words.ts";
import type { OddsQuestion } from "./odds.ts";
import type { Command, EffectKind, RowRule, Setting, System, TimerKind } from "./system.ts";

function indexed<T>(kind: string, items: readonly T[], idOf: (item: T) => string): ReadonlyMap<string, T> {
  const index = new Map<string, T>();
  for (const item of items) {
    if (index.has(idOf(item)))
      throw new Refusal("name-taken", `Two systems define the ${kind} "${idOf(item)}". Rename one.`);
    index.set(idOf(item), item);
  }
  return index;
}

/** The systems that one game plays with, indexed. */
export class Rulebook {
  readonly systems: readonly System[];
  readonly tables: readonly Table[];
  readonly settings: ReadonlyMap<string, Setting>;
  readonly effects: ReadonlyMap<string, EffectKind>;
  readonly timers: ReadonlyMap<string, TimerKind>;
  readonly rowRules: ReadonlyMap<string, RowRule>;
  readonly odds: ReadonlyMap<string, OddsQuestion>;
  /** The sources of every system, whichever game it is for. */
  readonly credits: readonly string[];
  readonly #commands: ReadonlyMap<string, { readonly command: Command; readonly system: System }>;
  readonly #listeners = new Map<string, unknown[]>();
  readonly #otherGames: readonly System[];

  constructor(all: readonly System[], game: Game) {
    const systems = all.filter(({ games }) => !games || games.includes(game));
    const byId = <T extends { readonly id: string }>(
      kind: string,
      of: (system: System) => readonly T[] | undefined,
    ): ReadonlyMap<string, T> =>
      indexed(
        kind,
        systems.flatMap((system) => of(system) ?? []),
        ({ id }) => id,
      );
    this.systems = [...byId("system", (system) => [system]).values()];
    this.credits = all.flatMap(({ credit }) => credit ?? []);
    this.tables = [...byId("table", (system) => system.tables).values()];
    this.effects = byId("effect", (system) => system.effects);
    this.timers = byId("timer", (system) => system.timers);
    this.rowRules = byId("row rule", (system) => system.rowRules);
    this.odds = byId("odds question", (system) => system.odds);
    this.#commands = byId("command", (system) =>
      system.commands.map((command) => ({ id: command.id, command, system })),
    );
    this.settings = indexed(
      "setting",
      systems.flatMap((system) => system.settings ?? []),
      ({ key }) => key,
    );
    this.#otherGames = all.filter((system) => !systems.includes(system));
    for (const { hook, value } of systems.flatMap((system) => system.hooks ?? [])) {
      this.#listeners.set(hook, [...this.listeners(hook), value]);
    }
  }

  listeners(hook: string): readonly unknown[] {
    return this.#listeners.get(hook) ?? [];
  }

  has(command: string): boolean {
    return this.#commands.has(command);
  }

  command(id: string): { readonly command: Command; readonly system: System } {
    const found = this.#commands.get(id);
    if (found) return found;
    throw this.#missing("command", id, this.#commands, (system) => system.commands);
  }

  oddsQuestion(id: string): OddsQuestion {
    const found = this.odds.get(id);
    if (found) return found;
    throw this.#missing("odds question", id, this.odds, (system) => system.odds);
  }

  #missing(
    kind: string,
    id: string,
    known: ReadonlyMap<string, unknown>,
    of: (system: System) => readonly { readonly id: string }[] | undefined,
  ): Refusal {
    const elsewhere = this.#otherGames.find((system) => of(system)?.some((each) => each.id === id));
    if (!elsewhere?.games) return unknownName(kind, id, [...known.keys()]);
    const games = listOf(elsewhere.games, "or");
    return new Refusal("not-now", `"${id}" belongs to ${elsewhere.name}. It needs a campaign whose game is ${games}.`);
  }
}
