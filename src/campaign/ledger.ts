import { Refusal } from "../dice/index.ts";
import { emptyState, type State } from "../kernel/index.ts";
import { type Entry, FORMAT, type LogRecord, type Mark } from "./format.ts";
import { currentRecord } from "./format-1.ts";
import { HeldEntry } from "./held-entry.ts";
import { KEPT_EVERY, SNAPSHOT_EVERY, stateAfter, stateIn } from "./snapshots.ts";
import type { Store } from "./store.ts";

const PAGE = 24;
const REMEMBERED = 256;

type Test = (entry: HeldEntry) => boolean;

/** Reads the log. Its time and memory depend on how far back it is asked to look, never on the log's length. */
export class Ledger {
  readonly #store: Store;
  readonly #game: string;
  readonly #recent = new Map<number, HeldEntry>();

  constructor(store: Store, game: string) {
    this.#store = store;
    this.#game = game;
  }

  remember(records: readonly LogRecord[]): void {
    for (const record of records) {
      this.#recent.delete(record.seq);
      if (record.kind === "entry") this.#recent.set(record.seq, new HeldEntry(record));
    }
    for (const seq of this.#recent.keys()) {
      if (this.#recent.size <= REMEMBERED) break;
      this.#recent.delete(seq);
    }
  }

  /** A server holds many campaigns open, so each keeps only the entries that its views are made from. */
  forgetBefore(oldest: number): void {
    for (const seq of this.#recent.keys()) if (seq < oldest) this.#recent.delete(seq);
  }

  pack(): void {
    for (const held of this.#recent.values()) held.pack();
  }

  async entry(seq: number, page: number = PAGE): Promise<Entry> {
    return (await this.#fetch(seq, page)).read();
  }

  /**
   * Up to `count` entries that stand at or before a mark and are `wanted`, oldest first. They go back no further than
   * the latest of them that `stops`.
   */
  async standing(mark: Mark, count: number, wanted: Test, stops?: Test): Promise<HeldEntry[]> {
    const found: HeldEntry[] = [];
    for (let { seq } = mark; seq > 0 && found.length < count; ) {
      const entry = this.#recent.get(seq) ?? (await this.#fetch(seq));
      seq = entry.parentSeq;
      if (!wanted(entry)) continue;
      found.push(entry);
      if (stops?.(entry)) break;
    }
    return found.toReversed();
  }

  /** The same, of all entries. */
  since(mark: Mark, count: number, stops?: Test): Promise<HeldEntry[]> {
    return this.standing(mark, count, () => true, stops);
  }

  /** A mark not far after the last entry that is `early`, found without reading those between. */
  async seek(tip: Mark, early: (mark: Mark) => boolean): Promise<Mark> {
    let mark = tip;
    for (let low = 1, high = early(tip) ? 0 : Math.floor(tip.depth / KEPT_EVERY); low <= high; ) {
      const middle = (low + high) >>> 1;
      const snapshot = await this.#store.snapshot(middle * KEPT_EVERY);
      const entry = snapshot && (await this.entry(snapshot.seq, 1));
      if (!entry || early(entry)) low = middle + 1;
      else [mark, high] = [entry, middle - 1];
    }
    return mark;
  }

  /** Folds the facts up to a mark, from the nearest snapshot. No rule runs. */
  async stateAt(mark: Mark): Promise<State> {
    const since: Entry[] = [];
    let state = emptyState(this.#game);
    for (let { seq, depth } = mark; seq > 0; ) {
      const snapshot = depth % SNAPSHOT_EVERY === 0 ? await this.#store.snapshot(depth) : undefined;
      const usable = snapshot?.seq === seq && snapshot.format === FORMAT;
      const saved = usable && (await stateIn(snapshot, this.#store, (at) => this.entry(at, 1)));
      if (saved) {
        state = saved;
        break;
      }
      const entry = this.#recent.get(seq)?.read() ?? (await this.entry(seq));
      since.push(entry);
      ({ seq, depth } = entry.parent);
    }
    return since.reduceRight((before, entry) => stateAfter(entry, before), state);
  }

  /** It reads a `page` of records that ends there, since the one before is usually wanted next. */
  async #fetch(seq: number, page: number = PAGE): Promise<HeldEntry> {
    if (!this.#recent.has(seq))
      this.remember((await this.#store.records(Math.max(1, seq - page + 1), seq)).map(currentRecord));
    const entry = this.#recent.get(seq);
    if (entry) return entry;
    throw new Refusal(
      "damaged",
      `The campaign is damaged: entry ${seq} of its log is missing. Restore it from a backup.`,
    );
  }
}
