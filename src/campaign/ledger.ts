import { Refusal } from "../dice/index.ts";
import { emptyState, fold, type State } from "../kernel/index.ts";
import { type Entry, FORMAT, type LogRecord, type Mark } from "./format.ts";
import { currentRecord } from "./format-1.ts";
import type { Store } from "./store.ts";

const PAGE = 24;
const REMEMBERED = 256;

/** A snapshot is taken at every multiple of this depth. */
export const SNAPSHOT_EVERY = 16;

/** The older snapshot that a new one at this depth makes needless. One in 64 stays, to keep a deep undo quick. */
export function spentBy(depth: number): number[] {
  const older = depth - 8 * SNAPSHOT_EVERY;
  return older > 0 && older % (64 * SNAPSHOT_EVERY) !== 0 ? [older] : [];
}

/** Whether players saw anything of the entry. */
export function isOpen(entry: Entry): boolean {
  return entry.told > entry.parent.told;
}

/** Reads the log. Its time and memory depend on how far back it is asked to look, never on the log's length. */
export class Ledger {
  readonly #store: Store;
  readonly #game: string;
  readonly #recent = new Map<number, Entry>();

  constructor(store: Store, game: string) {
    this.#store = store;
    this.#game = game;
  }

  remember(records: readonly LogRecord[]): void {
    for (const record of records) {
      this.#recent.delete(record.seq);
      if (record.kind === "entry") this.#recent.set(record.seq, record);
    }
    for (const seq of this.#recent.keys()) {
      if (this.#recent.size <= REMEMBERED) break;
      this.#recent.delete(seq);
    }
  }

  async entry(seq: number): Promise<Entry> {
    if (!this.#recent.has(seq))
      this.remember((await this.#store.records(Math.max(1, seq - PAGE + 1), seq)).map(currentRecord));
    const entry = this.#recent.get(seq);
    if (entry) return entry;
    throw new Refusal(
      "damaged",
      `The campaign is damaged: entry ${seq} of its log is missing. Restore it from a backup.`,
    );
  }

  /** Up to `count` entries that stand at or before a mark and are `wanted`, oldest first. */
  async standing(mark: Mark, count: number, wanted: (entry: Entry) => boolean = () => true): Promise<Entry[]> {
    const found: Entry[] = [];
    for (let { seq } = mark; seq > 0 && found.length < count; ) {
      const entry = this.#recent.get(seq) ?? (await this.entry(seq));
      if (wanted(entry)) found.push(entry);
      seq = entry.parent.seq;
    }
    return found.reverse();
  }

  /** Folds the facts up to a mark, from the nearest snapshot. No rule runs. */
  async stateAt(mark: Mark): Promise<State> {
    const since: Entry["facts"][] = [];
    let state = emptyState(this.#game);
    for (let { seq, depth } = mark; seq > 0; ) {
      const snapshot = depth % SNAPSHOT_EVERY === 0 ? await this.#store.snapshot(depth) : undefined;
      if (snapshot?.seq === seq && snapshot.format === FORMAT) {
        state = snapshot.state;
        break;
      }
      const entry = this.#recent.get(seq) ?? (await this.entry(seq));
      since.push(entry.facts);
      ({ seq, depth } = entry.parent);
    }
    return since.reduceRight(fold, state);
  }
}
