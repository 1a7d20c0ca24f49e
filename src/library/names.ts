// What the compiler knows of a campaign's commands and odds, worked out from its systems' definitions.
import type { ActOptions, Outcome } from "../campaign/index.ts";
import type { GAMES } from "../games/index.ts";
import type { Game, Given, Shape, System } from "../kernel/index.ts";
import type { FieldsOf } from "../rules/index.ts";
import type { SYSTEMS } from "../systems/index.ts";

type BuiltIn = (typeof SYSTEMS)[number];
type CommandOf<Of extends System> = Of["commands"][number];
type QuestionOf<Of extends System> = NonNullable<Of["odds"]>[number];

type Named<Each, Name> = Each extends { readonly id: infer Id } ? (Name extends Id ? Each : never) : never;

/** TypeScript lets anything pass as `{}`, so what has no input has to say that it takes none. */
type InputOf<Each> = Each extends { readonly input: infer Fields extends Shape }
  ? keyof Fields extends never
    ? Readonly<Record<string, never>>
    : Given<Fields>
  : never;

type Returned<Each, Method extends string> =
  Each extends Record<Method, (...args: never) => infer Result> ? Awaited<Result> : never;

type Every<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void ? All : never;

type ValuesOf<Each> = Each extends Game ? Given<FieldsOf<Each["values"]>> : never;

/** The values of all the games. One that the campaign's game lacks is refused when it runs. */
type GameValues = Every<ValuesOf<(typeof GAMES)[number]>>;

/** A command that returns nothing may play on into one that does. */
type Promised<Result> = [Result] extends [ReturnType<() => void>] ? unknown : Result;

export type CommandName<Of extends System = BuiltIn> = CommandOf<Of>["id"];
export type CommandInput<Name, Of extends System = BuiltIn> = InputOf<Named<CommandOf<Of>, Name>> &
  (Name extends "add" | "edit" ? GameValues : unknown);
export type CommandResult<Name, Of extends System = BuiltIn> = Promised<Returned<Named<CommandOf<Of>, Name>, "run">>;

export type OddsName<Of extends System = BuiltIn> = QuestionOf<Of>["id"];
export type OddsInput<Name, Of extends System = BuiltIn> = InputOf<Named<QuestionOf<Of>, Name>>;
export type OddsResult<Name, Of extends System = BuiltIn> = Returned<Named<QuestionOf<Of>, Name>, "answer">;

/** The input may be left out where none of it is required. */
export type Arguments<Input, Rest extends unknown[] = []> =
  Record<never, never> extends Input ? [input?: Input, ...Partial<Rest>] : [input: Input, ...Partial<Rest>];

/** What added systems bring. They are overloads, so a campaign that has them still serves as a plain one. */
export interface Additions<Added extends System> {
  run<Name extends CommandName<Added>>(
    command: Name,
    ...rest: Arguments<CommandInput<Name, Added>, [options: ActOptions]>
  ): Promise<Outcome<CommandResult<Name, Added>>>;
  odds<Name extends OddsName<Added>>(
    question: Name,
    ...input: Arguments<OddsInput<Name, Added>>
  ): Promise<OddsResult<Name, Added>>;
}
