import { type Fact, fold, isPublic, type Rulebook, type Run, type State, World } from "../kernel/index.ts";
import { beneathWaiting, withCorrections } from "./corrections.ts";
import { type Entry, type Head, type LogRecord, markOf, type Snapshot, type Undone, type Waiting } from "./format.ts";
import { stepOf } from "./sitting-steps.ts";
import { noteTables, SNAPSHOT_EVERY, snapshotOf, spentBy, stateAfter } from "./snapshots.ts";
import type { Commit } from "./store.ts";

const RECEIPTS = 64;

function senderOf(token: string): string {
  return token.slice(0, token.indexOf(":") + 1);
}

/** A sender's receipt stays until its next, so that a phone can sleep through any number of other people's actions. */
function withReceipt(receipts: readonly string[], token: string): string[] {
  const sender = senderOf(token);
  const kept = (sender ? receipts.filter((other) => !other.startsWith(sender)) : receipts).concat(token);
  if (kept.length <= RECEIPTS) return kept;
  const alike = kept.filter((other) => other.includes(":") === token.includes(":"));
  return alike.length > RECEIPTS ? kept.filter((other) => other !== alike[0]) : kept;
}

/** The next revision of a campaign, while one action builds it. Nothing is real until its commit is stored. */
export class Draft {
  readonly #records: LogRecord[] = [];
  readonly #snapshots: Snapshot[] = [];
  head: Head;
  world: World;

  constructor(rules: Rulebook, head: Head, state: State, receipt: string | undefined) {
    const receipts = receipt === undefined ? head.receipts : withReceipt(head.receipts, receipt);
    this.head = { ...head, revision: head.revision + 1, receipts };
    this.world = new World(rules, state);
  }

  /** The next number of this kind, which no undo gives back. */
  issue(kind: string): number {
    const next = (this.head.issued[kind] ?? 0) + 1;
    this.head = { ...this.head, issued: { ...this.head.issued, [kind]: next } };
    return next;
  }

  /** Adds a finished command to the log. */
  append(call: Waiting, ran: Run): Entry {
    const { command, system, title, input, by, scene, corrections, paced, realDice, steps } = call;
    const { tip: parent, revision, records } = this.head;
    const before = this.world;
    const run = beneathWaiting(ran, input, this);
    const step = stepOf(before, new World(before.rules, run.state), call, run, false, this.head.waiting);
    const moved: Fact[] = step ? [{ type: "sitting-moved", step }] : [];
    const chose = run.answers.some(({ key, dice }) => key === steps.at(-1)?.key && !dice);
    const entry: Entry = {
      kind: "entry",
      seq: records + 1,
      depth: parent.depth + 1,
      told: parent.told + Number(run.lines.some(isPublic)),
      revision,
      parent,
      at: before.clock,
      command,
      system,
      title,
      input,
      by,
      scene,
      corrections,
      follows: steps.length === 0 ? call.follows : undefined,
      asked: chose ? { revision: call.revision, asker: call.asker, paced, realDice, steps } : undefined,
      answers: run.answers,
      lines: run.lines,
      facts: [...run.facts, ...moved],
    };
    const state = fold(run.state, moved);
    noteTables(entry);
    if (entry.depth % SNAPSHOT_EVERY === 0) this.#snapshots.push(snapshotOf(entry, state));
    this.#log(entry, entry, state);
    const issued = Object.entries(run.issued).filter(([kind, id]) => id > (this.head.issued[kind] ?? 0));
    const { waiting } = this.head;
    this.head = {
      ...this.head,
      undone: [],
      issued: issued.length > 0 ? { ...this.head.issued, ...Object.fromEntries(issued) } : this.head.issued,
      waiting: run.corrects ? waiting.map((each) => withCorrections(each, entry, before, this.world, run)) : waiting,
    };
    return entry;
  }

  /** Takes the latest entries out of the story. They are oldest first, and `before` is the state before them all. */
  retract(entries: readonly Entry[], before: State): void {
    for (const { seq, parent } of entries.toReversed())
      this.#log({ kind: "retraction", seq: this.head.records + 1, target: seq }, parent, before);
    const waiting = this.head.waiting.map((each) => {
      return {
        ...each,
        corrections: each.corrections?.filter((made) => !entries.some(({ seq }) => seq === made.entry)),
      };
    });
    this.head = { ...this.head, waiting };
  }

  restore(entry: Entry): void {
    const after = stateAfter(entry, this.world.state);
    this.#log({ kind: "restoration", seq: this.head.records + 1, target: entry.seq }, entry, after);
  }

  /** Puts a waiting command in the place of the one that began at this revision. Given none, only removes that. */
  setWaiting(revision: number, waiting?: Waiting): void {
    const others = this.head.waiting.filter((each) => each.revision !== revision);
    this.head = {
      ...this.head,
      waiting: [...others, ...(waiting ? [waiting] : [])].sort((a, b) => a.revision - b.revision),
    };
  }

  setUndone(undone: readonly Undone[]): void {
    this.head = { ...this.head, undone };
  }

  commit(): Commit {
    const spent = this.#snapshots.flatMap(({ depth }) => spentBy(depth));
    const snapshots = this.#snapshots.filter(({ depth }) => !spent.includes(depth));
    return { head: this.head, records: this.#records, snapshots, spent };
  }

  #log(record: LogRecord, tip: Head["tip"], state: State): void {
    this.#records.push(record);
    this.head = { ...this.head, records: record.seq, tip: markOf(tip) };
    this.world = new World(this.world.rules, state);
  }
}
