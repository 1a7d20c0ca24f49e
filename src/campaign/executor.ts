import { fairRandom, quote, Refusal, seededRandom } from "../dice/index.ts";
import {
  actorsOf,
  checkClockIsFree,
  checkMayGive,
  type FollowUp,
  GM,
  type Input,
  isPublic,
  type Line,
  mayRun,
  type Progress,
  type Replay,
  type Run,
  readInput,
  runCommand,
  type Supply,
  speaksFor,
  type Viewer,
} from "../kernel/index.ts";
import { standsWithout } from "./corrections.ts";
import type { Draft } from "./draft.ts";
import type { Call, Entry, RealDice, Waiting } from "./format.ts";
import { canBegin, inTheWay, willMoveClock } from "./obstacles.ts";
import { blockedBy } from "./questions.ts";
import { sceneSoFar, type ToldLine } from "./views/story.ts";

export interface ActOptions {
  /** Real dice, in the order that the rules ask. When they run out the app rolls. */
  readonly dice?: readonly (number | string)[];
  /** Answers to choices, in order. */
  readonly choices?: readonly string[];
  /** Repeatable rolls. Only the GM may send one. */
  readonly seed?: number;
  /** Who is asked for dice instead of having them rolled. A waiting command keeps what it was last given. */
  readonly realDice?: RealDice;
  /** Stop after each step for a tap, as the page does, instead of playing on. */
  readonly paced?: boolean;
  /**
   * Any unique text. An action sent again with the same token counts once, among the last 64. A sender that waits for
   * each action before its next can write `sender:number`, and its latest is then known however many others follow.
   */
  readonly token?: string;
}

const MOST_STEPS = 5000;
export const NOTHING: Progress = { lines: [], facts: [] };

type Replies = Replay["replies"];

/** The lines that were not there before. Dice that no line has claimed yet are left for their line. */
function linesAdded(before: readonly ToldLine[], after: readonly ToldLine[]): ToldLine[] {
  const old = before.map(({ text }) => text);
  return after.filter(({ text }) => {
    const index = old.indexOf(text);
    if (index >= 0) old.splice(index, 1);
    return index < 0 && text !== "";
  });
}

/** Runs commands onto a draft for one viewer: starting them, resuming them, and playing on to those that follow. */
export class Executor {
  readonly #draft: Draft;
  readonly #viewer: Viewer;
  readonly #options: ActOptions;
  readonly #supply: Omit<Supply, "rollsReal">;
  /** What this action has newly told its viewer. */
  readonly lines: ToldLine[] = [];
  result: unknown;
  /** The revisions that name the commands which this action has played. */
  resumed: readonly number[] = [];

  constructor(draft: Draft, viewer: Viewer, options: ActOptions) {
    if (options.seed !== undefined && viewer.role !== "gm")
      throw new Refusal("not-allowed", "Only the GM may send a seed.");
    this.#draft = draft;
    this.#viewer = viewer;
    this.#options = options;
    this.#supply = {
      random: options.seed === undefined ? fairRandom : seededRandom(options.seed),
      forWords: options.seed === undefined ? fairRandom : seededRandom(~options.seed),
      dice: [...(options.dice ?? [])],
      choices: [...(options.choices ?? [])],
      speaksFor: (hero) => speaksFor(viewer, hero),
    };
  }

  get leftover(): (number | string)[] {
    return [...this.#supply.dice, ...this.#supply.choices];
  }

  /** `check` may refuse the call, once its input has been read. */
  start(id: string, raw: Readonly<Record<string, unknown>>, check?: (call: Call) => void): void {
    const { world } = this.#draft;
    const viewer = this.#viewer;
    const { command } = world.rules.command(id);
    if (!mayRun(viewer, command, [])) throw new Refusal("not-allowed", `Only the GM can do that: ${command.title}.`);
    checkMayGive(viewer, command.input, raw);
    const waiting = this.#fresh({ command: id, input: raw as Input }, this.#options);
    if (!mayRun(viewer, command, waiting.actors)) {
      throw new Refusal("not-allowed", `That is for the player of ${world.name(...waiting.actors)}, or the GM.`);
    }
    if (!command.edits && !command.looks) check?.(waiting);
    if (command.looks) this.#run(waiting, new Map(), this.#supply, false);
    else this.resume(waiting, new Map());
  }

  /** Runs a command again with more answers, and plays on. */
  resume(from: Waiting, replies: Replies): void {
    this.#draft.setUndone([]);
    const { realDice = from.realDice, paced = from.paced } = this.#options;
    let next = this.#run({ ...from, realDice, paced }, replies, this.#supply);
    for (let steps = 0; next && (!paced || next.atOnce); steps++) {
      if (steps > MOST_STEPS)
        throw new Refusal("too-large", "That would play on for over 5,000 steps, so it was not begun.");
      const { world, head } = this.#draft;
      const waiting = this.#fresh(next, { realDice, paced });
      // What cannot go on yet stays as saved state, to be taken up once the way is clear.
      if (!canBegin(world, head.waiting, waiting.command, waiting.actors)) break;
      const joined = next.atOnce && { follows: head.tip.seq, title: from.title };
      next = this.#run({ ...waiting, ...joined }, new Map(), this.#supply);
    }
    this.resumed = [from.revision, this.#draft.head.revision];
    this.refresh(...this.resumed);
  }

  /** Runs a waiting command again with no new answers, putting these questions again. */
  reask(waiting: Waiting, keys: readonly string[]): void {
    const silent = { ...this.#supply, dice: [], choices: [] };
    this.#run(waiting, new Map(keys.map((key) => [key, null])), silent, false);
  }

  /** Plays a retracted correction or note again, without a word. */
  replay(entry: Entry): void {
    const { result, lines } = this;
    const said = lines.length;
    // Under its old revision, since the fixed command may be waiting under this one.
    this.reask({ ...this.reopen(entry), revision: entry.revision }, []);
    [this.result, lines.length] = [result, said];
    this.refresh();
  }

  /** Brings the other waiting commands up to date with the state. One is heard from only if that finishes it. */
  refresh(...except: readonly number[]): void {
    const { result } = this;
    for (const waiting of this.#draft.head.waiting.filter(({ revision }) => !except.includes(revision))) {
      const said = this.lines.length;
      try {
        this.reask(
          this.#withNeededCorrections(waiting),
          waiting.questions.map(({ key }) => key),
        );
      } catch (error) {
        // It can no longer run. Its question stays, so that answering says why and the GM can cancel it.
        if (!(error instanceof Refusal)) throw error;
        this.#draft.setWaiting(waiting.revision, { ...waiting, progress: NOTHING, shown: NOTHING });
      }
      if (this.#draft.head.waiting.some(({ revision }) => revision === waiting.revision)) this.lines.length = said;
    }
    this.result = result;
  }

  /** A call that has not run yet, or one taken out of the log to run again. */
  reopen(call: Call, { realDice = false, paced = false }: ActOptions = this.#options): Waiting {
    const { world, head } = this.#draft;
    const { command, system, title, input, by, answers, scene, corrections } = call;
    const actors = actorsOf(world, world.rules.command(command).command, input);
    return {
      command,
      system,
      title,
      input,
      by,
      answers,
      scene,
      corrections,
      realDice,
      paced,
      actors,
      revision: head.revision,
      asker: undefined,
      questions: [],
      steps: [],
      progress: NOTHING,
      shown: NOTHING,
    };
  }

  #withNeededCorrections(waiting: Waiting): Waiting {
    const { world, head } = this.#draft;
    const { command, input, answers, paced, corrections: all = [] } = waiting;
    const latest = all.filter(({ entry }) => entry === head.records);
    if (latest.length === 0 || !world.rules.has(command)) return waiting;
    const corrections = all.filter((each) => !latest.includes(each));
    const asking = { ...this.#supply, dice: [], choices: [], rollsReal: () => true };
    const replay = { answers, corrections, replies: new Map(), by: waiting.by };
    const again = (): readonly Line[] =>
      runCommand(world, world.rules.command(command).command, input, asking, replay, paced).lines;
    return standsWithout(waiting, latest, again) ? { ...waiting, corrections } : waiting;
  }

  #fresh({ command: id, input: raw }: FollowUp, options: ActOptions): Waiting {
    const { world } = this.#draft;
    const { command, system } = world.rules.command(id);
    const input = readInput(command.input, raw, world) as Input;
    const by = this.#viewer.role === "player" ? this.#viewer.heroes : undefined;
    const title = command.titleOf?.(world, input) ?? command.title;
    const scene = { gm: this.#draft.issue("scene") };
    return this.reopen({ command: id, system: system.id, title, input, by, answers: [], scene }, options);
  }

  #run(from: Waiting, given: Replies, lists: Omit<Supply, "rollsReal">, guarded: boolean = true): FollowUp | undefined {
    const draft = this.#draft;
    if (!draft.world.rules.has(from.command)) {
      const remedy = "Load that system again to answer, or have the GM cancel the question.";
      throw new Refusal("not-now", `${from.title} belongs to ${quote(from.system)}, which is not loaded. ${remedy}`);
    }
    const { command, system } = draft.world.rules.command(from.command);
    // Only a command that has not begun can be in the wrong: an older one came first.
    const guard = (run?: Run): void => {
      if (!guarded || from.questions.length > 0) return;
      const declared = willMoveClock(draft.world, command);
      const movesClock = declared || (run !== undefined && run.state.clock !== draft.world.clock);
      const other = inTheWay(
        draft.head.waiting,
        { movesClock, edits: command.edits },
        (run ?? from).actors,
        from.revision,
      );
      if (other) throw blockedBy(this.#viewer, other, draft.world);
      if (declared && !run) checkClockIsFree(draft.world, system);
    };
    const { realDice } = from;
    const rollsReal = (hero: string = GM.role): boolean =>
      typeof realDice === "boolean" ? realDice : realDice.includes(hero);
    // A die that someone has been asked for stays theirs to roll, unless this action brings dice for it.
    const stillAsked = from.questions.filter(({ kind }) => kind === "roll" && lists.dice.length === 0);
    const replies = new Map([...stillAsked.map(({ key }) => [key, null] as const), ...given]);
    guard();
    const run = runCommand(
      draft.world,
      command,
      from.input,
      { rollsReal, issued: draft.head.issued, ...lists },
      { answers: from.answers, replies, corrections: from.corrections, by: from.by },
      from.paced,
    );
    guard(run);

    const { answers, actors, questions, lines, facts, sits, overruled } = run;
    const progress = { lines, facts, sits, overruled };
    const over = questions.length === 0;
    // Behind a secret question, players keep what they last saw.
    const shown = over
      ? progress
      : (run.beforeCurtain ?? (questions.some(({ secret }) => secret) ? from.shown : progress));
    const opens = from.scene.open === undefined && !command.looks && shown.lines.some(isPublic);
    const scene = opens ? { gm: from.scene.gm, open: draft.issue("open-scene") } : from.scene;
    const asker = from.asker ?? (questions.some(({ hero }) => hero) ? draft.issue("asker") : undefined);
    const now = { ...from, answers, actors, questions, progress, shown, scene, asker };
    this.lines.push(...linesAdded(sceneSoFar(this.#viewer, from).lines, sceneSoFar(this.#viewer, now).lines));
    draft.setWaiting(from.revision, over ? undefined : now);
    if (!over) return undefined;
    if (!command.looks) draft.append(now, run);
    this.result = run.result ?? this.result;
    return run.followUp;
  }
}
