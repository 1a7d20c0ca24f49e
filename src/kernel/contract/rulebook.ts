import { quote, Refusal } from "../../dice/index.ts";
import type { Table } from "../state/state.ts";
import { listOf, unknownName } from "../text/words.ts";
import { oddsOf } from "./command-odds.ts";
import { field } from "./fields.ts";
import { type Game, gamesOf, isPlayedIn } from "./game.ts";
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

/** The command as this game has it. Input that only other games have is known, so that it is refused with the reason. */
function asPlayedIn(game: Game, games: readonly Game[], command: Command): Command {
  const { inputIn } = command;
  if (!inputIn) return command;
  const foreign = games.flatMap((other) =>
    Object.entries(inputIn(other)).map(([name, { form }]) => {
      const refuse = (): never => {
        const owners = games.filter((each) => name in inputIn(each)).map((each) => each.name);
        throw new Refusal("bad-input", `${form.label} is no part of ${game.name}. It belongs to ${listOf(owners)}.`);
      };
      return [name, field.data({ label: form.label }, refuse).optional()] as const;
    }),
  );
  const own = { ...command.input, ...inputIn(game) };
  return { ...command, input: { ...own, ...Object.fromEntries(foreign), ...own } };
}

const made = new WeakMap<readonly System[], Rulebook>();

/** The systems that one game plays with, indexed. The game's own settings stand as the first of them. */
export class Rulebook {
  readonly game: Game;
  /** Every game that the systems know. */
  readonly games: readonly Game[];
  readonly systems: readonly System[];
  readonly tables: readonly Table[];
  readonly settings: ReadonlyMap<string, Setting>;
  readonly effects: ReadonlyMap<string, EffectKind>;
  readonly timers: ReadonlyMap<string, TimerKind>;
  readonly rowRules: ReadonlyMap<string, RowRule>;
  readonly odds: ReadonlyMap<string, OddsQuestion>;
  /** Those that name one hero. */
  readonly heroCommands: readonly Command[];
  /** The sources of every system, whichever game it is for. */
  readonly credits: readonly string[];
  readonly #commands: ReadonlyMap<string, { readonly command: Command; readonly system: System }>;
  readonly #listeners = new Map<string, unknown[]>();
  readonly #all: readonly System[];
  readonly #byGame: Map<string, Rulebook>;

  constructor(all: readonly System[], gameId: string, byGame: Map<string, Rulebook> = new Map()) {
    const games = indexed("game", gamesOf(all), ({ id }) => id);
    const game = games.get(gameId);
    if (!game)
      throw new Refusal("not-found", `No system that is loaded has the game ${quote(gameId)}. Load the one that does.`);
    const { name, about, settings } = game;
    const systems: System[] = [
      { id: "game", name, about, settings, commands: [] },
      ...all.filter((system) => isPlayedIn(system, game)),
    ];
    this.game = game;
    this.games = [...games.values()];
    this.#all = all;
    this.#byGame = byGame.set(gameId, this);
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
    this.odds = byId("odds question", oddsOf);
    this.#commands = byId("command", (system) =>
      system.commands.map((command) => ({ id: command.id, command: asPlayedIn(game, this.games, command), system })),
    );
    this.heroCommands = systems
      .flatMap(({ commands }) => commands)
      .filter(({ input }) => Object.values(input).some(({ form }) => form.kind === "hero" && form.required));
    this.settings = indexed(
      "setting",
      systems.flatMap((system) => system.settings ?? []),
      ({ key }) => key,
    );
    for (const { hook, value } of systems.flatMap((system) => system.hooks ?? [])) {
      this.#listeners.set(hook, [...this.listeners(hook), value]);
    }
  }

  /** Every campaign that plays these systems in this game shares one. */
  static shared(all: readonly System[], gameId: string): Rulebook {
    const known = made.get(all)?.inGame(gameId) ?? new Rulebook(all, gameId);
    made.set(all, known);
    return known;
  }

  /** The same systems, for a campaign that has moved to this game. */
  inGame(id: string): Rulebook {
    return this.#byGame.get(id) ?? new Rulebook(this.#all, id, this.#byGame);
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
    throw this.#missing("odds question", id, this.odds, oddsOf);
  }

  #missing(
    kind: string,
    id: string,
    known: ReadonlyMap<string, unknown>,
    of: (system: System) => readonly { readonly id: string }[] | undefined,
  ): Refusal {
    const elsewhere = this.#all.find((system) => of(system)?.some((each) => each.id === id));
    if (!elsewhere) return unknownName(kind, id, [...known.keys()]);
    const games = listOf(
      this.games.filter((game) => isPlayedIn(elsewhere, game)).map((game) => game.id),
      "or",
    );
    return new Refusal("not-now", `"${id}" belongs to ${elsewhere.name}. It needs a campaign whose game is ${games}.`);
  }
}
