import { quote, Refusal } from "../dice/index.ts";
import { folded, GM, type Question, Rulebook, type System, type Viewer, World } from "../kernel/index.ts";
import { Draft } from "./draft.ts";
import { type ActOptions, Executor } from "./executor.ts";
import { fixOf } from "./fixing.ts";
import type { Head, Mark } from "./format.ts";
import { currentHead } from "./format-1.ts";
import { History } from "./history.ts";
import { Ledger } from "./ledger.ts";
import { checkIsTimely } from "./obstacles.ts";
import { questionsFor, questionToAnswer } from "./questions.ts";
import { queue } from "./queue.ts";
import type { Store } from "./store.ts";
import { type Positions, positionsAt, RECENT } from "./views/position.ts";
import { type QuestionView, viewQuestion } from "./views/question.ts";
import { type StoryEntry, storyEntry, type ToldLine, worldFor } from "./views/story.ts";
import { type View, Viewing, type ViewToSend } from "./views/view.ts";

/** Everything that can change a campaign. */
export type Act =
  /** With the `step` that it was offered for, it is refused if it has been played since. */
  | {
      readonly do: "run";
      readonly command: string;
      readonly input?: Readonly<Record<string, unknown>>;
      readonly step?: number;
    }
  /** A choice's id, a die's sum, or `roll` for the app to roll. */
  | { readonly do: "answer"; readonly value: string | number; readonly question?: string }
  | { readonly do: "cancel"; readonly question?: string }
  | { readonly do: "undo"; readonly target?: string }
  | { readonly do: "redo" }
  | { readonly do: "fix"; readonly value: string | number; readonly die?: number; readonly target?: string };

/** What an action did, as its viewer may know it. */
export interface Outcome<Result = unknown> {
  /** What the command returned, once it is over. */
  readonly result?: Result;
  /** What was newly said. */
  readonly lines: readonly ToldLine[];
  /** Every open question, and of those the ones that this action has just raised. */
  readonly waiting: readonly QuestionView[];
  readonly asked: readonly QuestionView[];
  /** Dice and choices that were given and not needed. */
  readonly leftover: readonly (string | number)[];
}

type Looked = Pick<Outcome, "result" | "lines">;

function fits(value: string | number): (question: Question) => boolean {
  const wanted = folded(String(value));
  return (question) =>
    question.kind === "roll" ? /^([-−–+]?\d+|roll)$/.test(wanted) : question.options.some(({ id }) => id === wanted);
}

/** An open campaign: the one writer of its store, and the one source of its views. */
export class Campaign {
  readonly store: Store;
  readonly #ledger: Ledger;
  readonly #listeners = new Set<() => void>();
  readonly #inTurn = queue();
  #positions: Positions;

  private constructor(store: Store, ledger: Ledger, positions: Positions) {
    this.store = store;
    this.#ledger = ledger;
    this.#positions = positions;
  }

  /** Takes over the store, and closes it if the campaign will not open. */
  static async open(store: Store, systems: readonly System[]): Promise<Campaign> {
    try {
      const head = currentHead(await store.head());
      const ledger = new Ledger(store, head.game);
      const world = new World(Rulebook.shared(systems, head.game), await ledger.stateAt(head.tip));
      return new Campaign(store, ledger, await positionsAt(ledger, head, world));
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  get head(): Head {
    return this.#positions.forGm.head;
  }

  /** The settled state, secrets and all. For a host's own use; whatever reaches a person comes from a view. */
  get world(): World {
    return this.#positions.forGm.world;
  }

  /** The state with as much of the waiting commands as the viewer may see. It still holds secrets. */
  worldFor(viewer: Viewer): World {
    return worldFor(viewer, this.#positions.forGm);
  }

  view(viewer: Viewer = GM): View {
    const view = this.viewToSend(viewer, new Viewing());
    return { ...view, story: view.story.toJSON() };
  }

  viewToSend(viewer: Viewer, viewing: Viewing): ViewToSend {
    return viewing.viewOf(viewer, viewer.role === "gm" ? this.#positions.forGm : this.#positions.forOthers);
  }

  /** The last `count` entries that the viewer can see, oldest first. With `before`, those numbered below it. */
  async log(
    viewer: Viewer = GM,
    count: number = RECENT,
    before: number = Number.POSITIVE_INFINITY,
  ): Promise<StoryEntry[]> {
    const gm = viewer.role === "gm";
    const early = ({ depth, told }: Mark): boolean => (gm ? depth : told) < before;
    const from = await this.#ledger.seek(this.head.tip, early);
    return (await this.#ledger.standing(from, count, (entry) => early(entry) && (gm || entry.open))).map((entry) =>
      storyEntry(viewer, entry.read()),
    );
  }

  /** Actions run one at a time. Each is stored before it resolves, or is refused and changes nothing. */
  act(act: Act, options: ActOptions = {}, viewer: Viewer = GM): Promise<Outcome> {
    return this.#inTurn(() => this.#act(act, options, viewer));
  }

  /** Runs a command that only tells. It is no action: nothing is stored, and no listener hears of it. */
  look(command: string, input: Readonly<Record<string, unknown>>, viewer: Viewer = GM): Looked {
    const { rules, state } = this.world;
    if (!rules.command(command).command.looks)
      throw new Refusal("bad-input", `${quote(command)} does more than tell. Run it as an action.`);
    const executor = new Executor(new Draft(rules, this.head, state, undefined), viewer, {});
    executor.start(command, input);
    return { result: executor.result, lines: executor.lines };
  }

  /** Catches up with a store that another writer, such as a second tab, has moved on. */
  reload(): Promise<void> {
    return this.#inTurn(async () => {
      const head = currentHead(await this.store.head());
      if (head.revision === this.head.revision) return;
      await this.#moveTo(head, new World(this.world.rules, await this.#ledger.stateAt(head.tip)));
    });
  }

  /** For a host of many campaigns, once its views are made: this one then costs less to keep, and more to view. */
  pack(): void {
    this.#ledger.pack();
  }

  /** Calls the listener after each change. Gives the function that stops it. */
  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.store.close());
  }

  async #moveTo(head: Head, world: World): Promise<void> {
    this.#positions = await positionsAt(this.#ledger, head, world, this.#positions);
    for (const listener of this.#listeners) listener();
  }

  #questions(viewer: Viewer, raisedBy: readonly number[] = []): Pick<Outcome, "waiting" | "asked"> {
    const open = questionsFor(viewer, this.head.waiting);
    const waiting = open.map((question) => viewQuestion(viewer, question, this.world));
    return { waiting, asked: waiting.filter((_, index) => raisedBy.includes(open[index]?.waiting.revision ?? 0)) };
  }

  async #act(act: Act, options: ActOptions, viewer: Viewer): Promise<Outcome> {
    if (options.token !== undefined && this.head.receipts.includes(options.token)) {
      return { lines: [], ...this.#questions(viewer), leftover: [] };
    }
    const draft = new Draft(this.world.rules, this.head, this.world.state, options.token);
    const executor = new Executor(draft, viewer, options);
    const said = await this.#perform(act, viewer, draft, executor);
    const commit = draft.commit();
    await this.store.commit(commit);
    this.#ledger.remember(commit.records);
    await this.#moveTo(draft.head, draft.world);
    const lines = said ? [{ id: act.do, text: said, tone: "note" as const, at: draft.world.clock }] : executor.lines;
    return {
      result: executor.result,
      lines,
      ...this.#questions(viewer, executor.resumed),
      leftover: executor.leftover,
    };
  }

  /** Gives a sentence where the action tells no story of its own. */
  async #perform(act: Act, viewer: Viewer, draft: Draft, executor: Executor): Promise<string | undefined> {
    const gm = viewer.role === "gm";
    const { recent, fixable } = this.#positions[gm ? "forGm" : "forOthers"];
    if (act.do === "run") {
      const { command, input = {}, step } = act;
      return void executor.start(command, input, (call) => step === undefined || checkIsTimely(call, step, recent, gm));
    }
    if (act.do === "answer") {
      const { waiting, question } = questionToAnswer(viewer, draft.head.waiting, act.question, fits(act.value));
      const steps = [...waiting.steps, { revision: draft.head.revision, key: question.key, hero: question.hero }];
      return void executor.resume({ ...waiting, steps }, new Map([[question.key, act.value]]));
    }
    const history = new History(draft, this.#ledger, executor);
    if (act.do === "fix" && viewer.role !== "screen")
      return void (await history.fix(
        fixOf(
          viewer,
          draft.world.rules,
          draft.head.waiting,
          fixable.map((entry) => entry.read()),
        ),
        act,
      ));
    if (!gm || act.do === "fix") throw new Refusal("not-allowed", `Only the GM can ${act.do}.`);
    if (act.do === "undo") return `Undone: ${await history.undo(act.target)}.`;
    if (act.do === "redo") return `Redone: ${await history.redo()}.`;
    const { waiting } = questionToAnswer(viewer, draft.head.waiting, act.question);
    history.cancel(waiting);
    return `Cancelled: ${waiting.title}.`;
  }
}
