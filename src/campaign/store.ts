import { Refusal } from "../dice/index.ts";
import type { Head, LogRecord, Snapshot } from "./format.ts";

/** Everything that one action writes. It is stored whole or not at all. */
export interface Commit {
  readonly head: Head;
  readonly records: readonly LogRecord[];
  /** Each replaces any snapshot of the same depth. */
  readonly snapshots: readonly Snapshot[];
  /** The depths of snapshots that are no longer worth their room. */
  readonly spent: readonly number[];
}

/** What a new campaign begins with. */
export interface FirstCommit extends Commit {
  readonly notes?: Readonly<Record<string, string>>;
}

/** The note of who rolls real dice, as a JSON list of hero ids and `gm`. It is the only one that a backup holds. */
export const REAL_DICE_NOTE = "real-dice";

/** In characters, and near the longest text that JavaScript can hold. */
export const LARGEST_BACKUP = 400_000_000;

/** Storage failed so late that the change may stand or not. It is no refusal: open the campaign again to find out. */
export class Unconfirmed extends Error {
  override readonly name = "Unconfirmed";
}

/** One campaign's storage. */
export interface Store {
  head(): Promise<Head>;
  /** The records with these `seq`, inclusive, in order. */
  records(from: number, to: number): Promise<LogRecord[]>;
  snapshot(depth: number): Promise<Snapshot | undefined>;
  /**
   * Durable once it resolves. Rejects with `overtaken()` unless the stored revision is the one before. After a
   * `Refusal` none of it is stored; a store that cannot tell rejects with `Unconfirmed`.
   */
  commit(commit: Commit): Promise<void>;
  /** Text that a host keeps beside the campaign, such as its devices. It is in no view or undo. */
  note(key: string): Promise<string | undefined>;
  setNote(key: string, value: string): Promise<void>;
  close(): Promise<void>;
}

/** A set of campaigns. Names are exact here; `openCampaign` matches them in any letter case. */
export interface Shelf {
  names(): Promise<string[]>;
  /** Makes the campaign that the head names, whole or not at all. It never overwrites one. */
  create(first: FirstCommit): Promise<void>;
  open(name: string): Promise<Store>;
  /** The campaign last made or chosen. */
  current(): Promise<string | undefined>;
  use(name: string): Promise<void>;
}

export function overtaken(): Refusal {
  return new Refusal("stale", "The campaign was changed somewhere else just now. Look at it again, then retry.");
}

export function nameTaken(name: string): Refusal {
  return new Refusal("name-taken", `There is already a campaign called ${name}. Choose another name.`);
}
