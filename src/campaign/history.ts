// Undo, redo and "fix a die".

import { quote, Refusal } from "../dice/index.ts";
import type { Act } from "./campaign.ts";
import type { Draft } from "./draft.ts";
import { type Executor, NOTHING } from "./executor.ts";
import { FIX_REACH, type Fix, joinsOn, lastTouched, settles, touched, withoutChoicesAfter } from "./fixing.ts";
import { type Call, type Entry, type Head, isOpen, type Waiting } from "./format.ts";
import type { Ledger } from "./ledger.ts";

/** What undo would take back. `target` names it, so that an undo meant for something older is refused. */
interface Latest {
  readonly target: string;
  readonly label: string;
  readonly waiting?: Waiting;
}

export function latestOf(head: Head, entry: Entry | undefined): Latest | undefined {
  const waiting = lastTouched(head.waiting);
  const labelOf = ({ title }: Call, answered: boolean): string => (answered ? `the last answer in ${title}` : title);
  if (waiting && touched(waiting) >= head.tip.revision)
    return { waiting, label: labelOf(waiting, waiting.steps.length > 0), target: `waiting ${touched(waiting)}` };
  return entry && { label: labelOf(entry, !!entry.asked), target: `entry ${entry.seq}` };
}

function tooLate(): Refusal {
  return new Refusal("not-now", "It is too late to fix that die. The GM's undo can take it back.");
}

export class History {
  readonly #draft: Draft;
  readonly #ledger: Ledger;
  readonly #executor: Executor;

  constructor(draft: Draft, ledger: Ledger, executor: Executor) {
    this.#draft = draft;
    this.#ledger = ledger;
    this.#executor = executor;
  }

  /** Takes back the last tap: an answer, a waiting command, or an entry with those that followed it at once. */
  async undo(target: string | undefined): Promise<string> {
    const draft = this.#draft;
    const before = draft.head;
    const latest = latestOf(before, await this.#tip());
    if (!latest) throw new Refusal("not-now", "Nothing has happened yet, so there is nothing to take back.");
    if (target !== undefined && target !== latest.target)
      throw new Refusal("stale", `Something newer has happened: ${latest.label}. Nothing was taken back.`);
    const { waiting, label: title } = latest;
    if (waiting) draft.setWaiting(waiting.revision);
    const reachesLog = !waiting || (waiting.steps.length === 0 && waiting.follows === before.tip.seq);
    const entries = reachesLog ? await this.#retractTap() : [];
    draft.setUndone([...before.undone, { title, entries: entries.map(({ seq }) => seq), waiting: before.waiting }]);
    if (reachesLog) this.#executor.refresh();
    const [first] = entries;
    const reopens = first?.asked && draft.world.rules.has(first.command);
    const answered = reopens ? { ...this.#executor.reopen(first), follows: first.follows, ...first.asked } : waiting;
    if (answered) this.#askAgain(answered);
    return title;
  }

  /** Drops a waiting command, with its answers. Redo brings it back. */
  cancel({ revision, title }: Waiting): void {
    this.#draft.setUndone([{ title, entries: [], waiting: this.#draft.head.waiting }]);
    this.#draft.setWaiting(revision);
  }

  async redo(): Promise<string> {
    const draft = this.#draft;
    const undone = draft.head.undone.at(-1);
    if (!undone) throw new Refusal("not-now", "There is nothing to redo.");
    for (const seq of undone.entries) draft.restore(await this.#ledger.entry(seq));
    draft.head = { ...draft.head, waiting: undone.waiting, undone: draft.head.undone.slice(0, -1) };
    return undone.title;
  }

  /** Plays a command again with one typed number changed. `die` counts from 1, and is the last by default. */
  async fix(fix: Fix | undefined, { value, die, target }: Extract<Act, { do: "fix" }>): Promise<void> {
    if (target !== undefined && target !== fix?.target)
      throw new Refusal("stale", "Something newer has been rolled, so no die was changed.");
    if (!fix)
      throw new Refusal(
        "not-now",
        "No die was typed in for the last roll that you can fix. The GM's undo takes it back whole.",
      );
    const { call, answers, followUp } = fix;
    const answer = answers[(die ?? answers.length) - 1];
    if (!answer)
      throw new Refusal("bad-input", `There is no typed die ${quote(die)}. Give one from 1 to ${answers.length}.`);
    if (followUp) this.#draft.setWaiting(followUp.revision);
    const later = "seq" in call ? await this.#entriesAfter(call) : [];
    if ("seq" in call) await this.#retract([call, ...later]);
    const again = "seq" in call ? this.#executor.reopen(call, followUp) : { ...call, progress: NOTHING };
    this.#executor.resume(withoutChoicesAfter(again, answer), new Map([[answer.key, value]]));
    for (const entry of later) if (!joinsOn(entry)) this.#replay(entry);
  }

  async #entriesAfter(call: Entry): Promise<Entry[]> {
    const [first, ...later] = await this.#ledger.since(this.#draft.head.tip, FIX_REACH, ({ seq }) => seq === call.seq);
    if (first?.seq !== call.seq) throw tooLate();
    return later.map((entry) => entry.read());
  }

  /** Why something secret cannot be played again is a secret too. */
  #replay(entry: Entry): void {
    if (settles(entry)) throw tooLate();
    try {
      this.#executor.replay(entry);
    } catch (error) {
      throw error instanceof Refusal && !isOpen(entry) ? tooLate() : error;
    }
  }

  /** Puts its last answered question again. What the app rolled is kept, so that answering again is never a free reroll. */
  #askAgain(waiting: Waiting): void {
    const step = waiting.steps.at(-1);
    if (!step) return;
    const answers = waiting.answers.filter(({ key, faces }) => key !== step.key || faces);
    this.#executor.reask({ ...waiting, answers, steps: waiting.steps.slice(0, -1) }, [step.key]);
  }

  async #retractTap(): Promise<Entry[]> {
    const held = await this.#ledger.since(
      this.#draft.head.tip,
      Number.POSITIVE_INFINITY,
      (each) => !joinsOn(each.read()),
    );
    const entries = held.map((each) => each.read());
    await this.#retract(entries);
    return entries;
  }

  /** The latest entries, oldest first. */
  async #retract(entries: readonly Entry[]): Promise<void> {
    const [first] = entries;
    if (first) this.#draft.retract(entries, await this.#ledger.stateAt(first.parent));
  }

  async #tip(): Promise<Entry | undefined> {
    const { seq } = this.#draft.head.tip;
    return seq > 0 ? this.#ledger.entry(seq) : undefined;
  }
}
