// A whole campaign as one text file. Each line is JSON: a label, the head with who rolls real dice, and then the
// log, record by record.

import * as z from "zod/mini";
import { Refusal } from "../dice/index.ts";
import { checksumOf, emptyState, fileStem, unusedName } from "../kernel/index.ts";
import { checkFormat, type Entry, FORMAT, type Head, type LogRecord, type Snapshot } from "./format.ts";
import { currentHead, currentRecord } from "./format-1.ts";
import { campaignName, LONGEST_NAME, shelve } from "./shelf.ts";
import { SNAPSHOT_EVERY, snapshotOf, spentBy, stateAfter } from "./snapshots.ts";
import { type FirstCommit, LARGEST_BACKUP, REAL_DICE_NOTE, type Shelf, type Store } from "./store.ts";

export interface Backup {
  readonly fileName: string;
  readonly text: string;
}

const OPENING = '{"smallhours":"backup",';
const PAGE = 2000;

const count = z.int().check(z.minimum(0));
const list = z.array(z.unknown());
const LABEL = z.object({ format: count, checksum: z.optional(z.unknown()) });
const HEAD = z.object({
  name: z.string(),
  game: z.string(),
  revision: count,
  records: count,
  tip: z.object({ seq: count, depth: count }),
  waiting: list,
  undone: list,
  receipts: list,
  realDice: z.optional(z.array(z.string())),
});

function checkSize(length: number): void {
  if (length > LARGEST_BACKUP) {
    throw new Refusal("too-large", "A backup stops at 400 MB. Copy the campaign's own file instead.");
  }
}

function damaged(how: string): Refusal {
  return new Refusal("damaged", `That backup is damaged: ${how}. Nothing was restored. Try another copy of it.`);
}

/** The campaign as it stood at this head, open questions and what redo would bring back included. */
export async function backUp(store: Store, head: Head): Promise<Backup> {
  const realDice = await store.note(REAL_DICE_NOTE);
  const lines = [JSON.stringify({ ...head, realDice: realDice && JSON.parse(realDice) })];
  let length = 0;
  for (let from = 1; from <= head.records; from += PAGE) {
    for (const record of await store.records(from, Math.min(head.records, from + PAGE - 1))) {
      const line = JSON.stringify(record);
      lines.push(line);
      length += line.length + 1;
    }
    checkSize(length);
  }
  if (lines.length !== head.records + 1) {
    throw new Refusal(
      "damaged",
      "Part of the campaign's log is missing, so it cannot be backed up. Keep older backups.",
    );
  }
  const label = JSON.stringify({ smallhours: "backup", format: FORMAT, checksum: checksumOf(lines) });
  return { fileName: `${fileStem(head.name)}.smallhours`, text: `${label}\n${lines.join("\n")}\n` };
}

function parseLine(line: string | undefined, number: number): unknown {
  try {
    return JSON.parse(line ?? "");
  } catch {
    throw damaged(`line ${number} is cut short or garbled`);
  }
}

function readBackup(text: string): Pick<FirstCommit, "head" | "records" | "notes"> {
  checkSize(text.length);
  const whole = text.trim();
  if (!whole.startsWith(OPENING)) {
    throw new Refusal("bad-input", "That is not a Small Hours backup. Choose a file that was made with Backup.");
  }
  const [first, ...lines] = whole
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const label = LABEL.safeParse(parseLine(first, 1)).data;
  if (!label) throw damaged("its first line has been changed");
  checkFormat(label.format, "That backup");
  const [head, ...records] = lines.map((line, index) => parseLine(line, index + 2));
  const promised = HEAD.safeParse(head).data?.records;
  if (promised === undefined) throw damaged("it holds no campaign");
  if (records.length !== promised) throw damaged(`it has ${records.length} of its ${promised} records`);
  if (checksumOf(lines) !== label.checksum) throw damaged("it has been changed since it was made");
  const { realDice, ...saved } = head as Head & { realDice?: readonly string[] };
  const notes = realDice && { [REAL_DICE_NOTE]: JSON.stringify(realDice) };
  return { head: currentHead(saved), notes, records: (records as LogRecord[]).map(currentRecord) };
}

/** The entries that stand, oldest first. */
function standingIn(head: Head, records: readonly LogRecord[]): Entry[] {
  const stray = records.findIndex((record, index) => record?.seq !== index + 1);
  if (stray >= 0) throw damaged(`record ${stray + 1} is out of place`);
  const entries: Entry[] = [];
  for (let { seq } = head.tip; seq !== 0; ) {
    const entry = records[seq - 1];
    if (entry?.kind !== "entry" || !(entry.parent?.seq < seq)) throw damaged(`entry ${seq} of its log is missing`);
    entries.push(entry);
    seq = entry.parent.seq;
  }
  return entries.reverse();
}

/** Folds the whole story, which proves that it opens, and keeps the snapshots that playing it would have left. */
function snapshotsOf(head: Head, entries: readonly Entry[]): Snapshot[] {
  const kept = new Map<number, Snapshot>();
  let state = emptyState(head.game);
  for (const entry of entries) {
    const { seq, depth } = entry;
    try {
      state = stateAfter(entry, state);
      if (!state) throw new TypeError("An unknown fact");
    } catch {
      throw damaged(`entry ${seq} of its log makes no sense`);
    }
    if (depth % SNAPSHOT_EVERY !== 0) continue;
    kept.set(depth, snapshotOf(entry, state));
    for (const spent of spentBy(depth)) kept.delete(spent);
  }
  return [...kept.values()];
}

/** Makes a new campaign from a backup's text, and makes it the current one. Gives its name, which was free. */
export async function restoreBackup(shelf: Shelf, text: string): Promise<string> {
  const { head, records, notes } = readBackup(text);
  const snapshots = snapshotsOf(head, standingIn(head, records));
  const name = unusedName(campaignName(head.name), await shelf.names(), LONGEST_NAME);
  return shelve(shelf, { head: { ...head, name }, records, snapshots, spent: [], notes });
}
