import type { Act, ActOptions, Campaign as Engine, Outcome, StoryEntry, SystemGuide, View } from "../campaign/index.ts";
import type { Action, Odds, OddsLink, System, Viewer } from "../kernel/index.ts";
import { askOf, type Recap, type Reply, type RequestArgs, type RequestName } from "../requests/index.ts";
import type {
  Additions,
  Arguments,
  CommandInput,
  CommandName,
  CommandResult,
  OddsInput,
  OddsName,
  OddsResult,
} from "./names.ts";

/** Whatever a program is given is its own copy, so changing it cannot change the campaign. */
function copyOf<T>(json: T): T {
  return JSON.parse(JSON.stringify(json));
}

export interface AnswerOptions extends ActOptions {
  /** The question's id. By default, the first open one that the answer fits. */
  readonly question?: string;
}

/** A campaign as one viewer may see and use it. Nothing that comes out of it holds a secret kept from that viewer. */
export class Viewpoint {
  readonly #engine: Engine;
  readonly #viewer: Viewer;

  constructor(engine: Engine, viewer: Viewer) {
    this.#engine = engine;
    this.#viewer = viewer;
  }

  /** Runs a command until it is over or has a question. Either way it is stored before this resolves. */
  run<Name extends CommandName>(
    command: Name,
    ...[input, options]: Arguments<CommandInput<Name>, [options: ActOptions]>
  ): Promise<Outcome<CommandResult<Name>>> {
    return this.take({ command, input: input ?? {} }, options) as Promise<Outcome<CommandResult<Name>>>;
  }

  /** Runs an action that a view offers, or any command that is known only at run time. */
  take(
    { command, input, step }: Pick<Action, "command" | "step"> & { readonly input?: Readonly<Record<string, unknown>> },
    options?: ActOptions,
  ): Promise<Outcome> {
    return this.act({ do: "run", command, input, step }, options);
  }

  /** Answers with a choice's id, the sum of real dice, or `roll` for the app to roll. */
  answer(value: string | number, { question, ...options }: AnswerOptions = {}): Promise<Outcome> {
    return this.act({ do: "answer", value, question }, options);
  }

  /** Plays the latest command again with one typed die changed. `die` is its number in a view's `fix.dice`. */
  fix(value: string | number, die?: number): Promise<Outcome> {
    return this.act({ do: "fix", value, die });
  }

  /** Exact odds, as the campaign stands. It changes nothing. */
  odds<Name extends OddsName>(question: Name, ...input: Arguments<OddsInput<Name>>): Promise<OddsResult<Name>>;
  /** The odds that an action or a question in a view points to. */
  odds(link: OddsLink): Promise<Odds>;
  odds(asked: string | OddsLink, input?: unknown): Promise<unknown> {
    return this.ask("odds", typeof asked === "string" ? { question: asked, input: input as OddsLink["input"] } : asked);
  }

  view(): View {
    return copyOf(this.#engine.view(this.#viewer));
  }

  /** The last entries of the story, oldest first. With `before`, those numbered below it. */
  log(range: { readonly count?: number; readonly before?: number } = {}): Promise<StoryEntry[]> {
    return this.ask("log", range);
  }

  /** The latest evenings as prose, by default seven. The GM's holds the secrets. */
  recap(range: { readonly evenings?: number } = {}): Promise<Recap> {
    return this.ask("recap", range);
  }

  /** The towns, their taverns and what is owed. The GM's also has what is coming, and tonight's hooks. */
  town(): Promise<Reply<"town">> {
    return this.ask("town", {});
  }

  /** A page of the people that this viewer knows of, latest first. */
  people(search: RequestArgs<"people"> = {}): Promise<Reply<"people">> {
    return this.ask("people", search);
  }

  /** Each system with the commands that this viewer may run, and enough about their fields to draw a form. */
  guide(): Promise<SystemGuide[]> {
    return this.ask("guide", {});
  }

  /** Calls the listener with each new view. A change that this viewer cannot see calls nothing. Gives a way to stop. */
  subscribe(listener: (view: View) => void): () => void {
    const look = (): string => JSON.stringify(this.#engine.view(this.#viewer));
    let seen = look();
    let listening = true;
    const stop = this.#engine.subscribe(() => {
      const now = look();
      // Apart from the action, which is stored by now and must not fail with a listener.
      if (now !== seen) queueMicrotask(() => listening && listener(JSON.parse(now)));
      seen = now;
    });
    return () => {
      listening = false;
      stop();
    };
  }

  protected act(act: Act, options?: ActOptions): Promise<Outcome> {
    return this.ask("act", { act, options });
  }

  protected async ask<Name extends RequestName>(name: Name, args: RequestArgs<Name>): Promise<Reply<Name>> {
    return copyOf(await askOf(this.#engine, this.#viewer)(name, args));
  }
}

export type ViewpointWith<Added extends System> = Additions<Added> & Viewpoint;
