import { type Line, type Rulebook, type Run, type State, World } from "../kernel/index.ts";
import {
  type Call,
  type Entry,
  FORMAT,
  type Head,
  type LogRecord,
  markOf,
  type Snapshot,
  type Undone,
  type Waiting,
} from "./format.ts";
import { SNAPSHOT_EVERY, spentBy } from "./ledger.ts";
import { sheetChanges } from "./sheet-changes.ts";
import type { Commit } from "./store.ts";

const RECEIPTS = 64;

function senderOf(token: string): string {
  return token.slice(0, token.indexOf(":") + 1);
}

/** A sender's receipt stays until its next, so that a phone can sleep through any number of other people's actions. */
function withReceipt(receipts: readonly string[], token: string): string[] {
  const sender = senderOf(token);
  const kept = [...(sender ? receipts.filter((other) => !other.startsWith(sender)) : receipts), token];
  const alike = kept.filter((other) => other.includes(":") === token.includes(":"));
  return alike.length > RECEIPTS ? kept.filter((other) => other !== alike[0]) : kept;
}

export function isPublic(line: Line): boolean {
  return !line.secret;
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

  /** Adds a finished command to the log. */
  append(call: Call, run: Run): Entry {
    const { command, system, title, input, by } = call;
    const { tip: parent, revision, records } = this.head;
    const after = new World(this.world.rules, run.state);
    const entry: Entry = {
      kind: "entry",
      seq: records + 1,
      depth: parent.depth + 1,
      told: parent.told + Number(run.lines.some(isPublic)),
      revision,
      parent,
      at: this.world.clock,
      command,
      system,
      title,
      input,
      by,
      opens: run.opens,
      answers: run.answers,
      lines: run.lines,
      facts: run.facts,
      changes: sheetChanges(this.world, after, run.facts),
    };
    if (entry.depth % SNAPSHOT_EVERY === 0)
      this.#snapshots.push({ format: FORMAT, depth: entry.depth, seq: entry.seq, state: run.state });
    this.#log(entry, entry, run.state);
    this.head = { ...this.head, undone: [], issued: { ...this.head.issued, ...run.issued } };
    return entry;
  }

  retract(entry: Entry, before: State): void {
    this.#log({ kind: "retraction", seq: this.head.records + 1, target: entry.seq }, entry.parent, before);
  }

  restore(entry: Entry, after: State): void {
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
