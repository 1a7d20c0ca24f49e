// A system from outside may be plain JavaScript that no compiler has seen, so it is checked as it comes in.
import { quote, Refusal } from "../../dice/index.ts";
import { type Game, gamesOf } from "./game.ts";
import type { OddsQuestion } from "./odds.ts";
import { Rulebook } from "./rulebook.ts";
import type { Command, System } from "./system.ts";

type Needs<T> = { readonly [Key in keyof T]?: readonly [what: string, test: (value: unknown) => boolean] };

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const TEXT = ["some text", (value: unknown) => typeof value === "string"] as const;
const LIST = ["a list", Array.isArray] as const;
const OBJECTS = ["a list", (value: unknown) => Array.isArray(value) && value.every(isObject)] as const;
const MAYBE_OBJECTS = ["a list", (value: unknown) => OBJECTS[1](value ?? [])] as const;
const FUNCTION = ["a function", (value: unknown) => typeof value === "function"] as const;
const ID = [
  "a name such as dart-night",
  (value: unknown) => TEXT[1](value) && /^[a-z0-9][a-z0-9-]*$/.test(`${value}`),
] as const;

const SYSTEM: Needs<System> = {
  id: ID,
  name: TEXT,
  about: TEXT,
  commands: OBJECTS,
  settings: MAYBE_OBJECTS,
  tables: MAYBE_OBJECTS,
  rowRules: MAYBE_OBJECTS,
  effects: MAYBE_OBJECTS,
  timers: MAYBE_OBJECTS,
  odds: MAYBE_OBJECTS,
  rulings: MAYBE_OBJECTS,
  hooks: MAYBE_OBJECTS,
  addsGames: MAYBE_OBJECTS,
  scoreRolls: ["a list", (value) => Array.isArray(value ?? [])],
};

const COMMAND: Needs<Command> = {
  id: ID,
  title: TEXT,
  help: TEXT,
  examples: LIST,
  who: ['"gm" or "player"', (who) => who === "gm" || who === "player"],
  input: [
    "an object of fields, such as { hero: field.hero() }",
    (input) => isObject(input) && Object.values(input).every((each) => isObject(each) && "form" in each),
  ],
  run: ["a function that is not async", (run) => Object.prototype.toString.call(run) === "[object Function]"],
};

const ODDS: Needs<OddsQuestion> = {
  id: ID,
  help: TEXT,
  examples: LIST,
  input: COMMAND.input,
  answer: FUNCTION,
};

const GAME: Needs<Game> = {
  id: ID,
  name: TEXT,
  about: TEXT,
  coin: TEXT,
  rests: [
    "the minutes of each, such as { short: 10, long: 480, healsAll: true }",
    (rests) => ["short", "long"].every((length) => Number.isInteger(Object(rests)[length])),
  ],
  values: ["an object of values", (values) => isObject(values) && Object.values(values).every((each) => each?.field)],
  modifier: FUNCTION,
  save: FUNCTION,
};

function check<T extends object>(kind: string, given: T, needs: Needs<T>): void {
  for (const [key, [what, test]] of Object.entries(needs) as [keyof T & string, NonNullable<Needs<T>[keyof T]>][]) {
    if (test(given[key])) continue;
    const which = "id" in given ? `The ${kind} ${quote(given.id)}` : `A ${kind}`;
    throw new Refusal("bad-input", `${which} needs "${key}" to be ${what}.`);
  }
}

/** The systems with more added. Refuses one that is malformed, or that uses a name which another has. */
export function withSystems(systems: readonly System[], added: readonly System[]): readonly System[] {
  if (added.length === 0) return systems;
  for (const system of added) {
    if (!isObject(system)) throw new Refusal("bad-input", `${quote(system)} is not a system. Use defineSystem.`);
    check("system", system, SYSTEM);
    for (const command of system.commands) check("command", command, COMMAND);
    for (const question of system.odds ?? []) check("odds question", question, ODDS);
    for (const game of system.addsGames ?? []) check("game", game, GAME);
  }
  const all = [...systems, ...added];
  for (const { id } of gamesOf(all)) new Rulebook(all, id);
  return all;
}
