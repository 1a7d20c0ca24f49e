// Format 1 is converted here as it is read, and its shapes go no further in. Its snapshots are passed over.
import type { Fact, Hero, HeroChange } from "../kernel/index.ts";
import { checkFormat, FORMAT, type Head, type LogRecord } from "./format.ts";

type OldSheet = HeroChange & { readonly fortitude?: number | null; readonly save?: number };

function sheetOf({ fortitude, save, ...sheet }: OldSheet): HeroChange {
  const stats = { ...(fortitude !== undefined && { fortitude }), ...(save !== undefined && { save }) };
  return Object.keys(stats).length > 0 ? { ...sheet, stats } : sheet;
}

function factOf(fact: Fact): Fact {
  if (fact.type === "hero-added") return { ...fact, hero: { xp: 0, ...sheetOf(fact.hero) } as Hero };
  return fact.type === "hero-changed" ? { ...fact, to: sheetOf(fact.to) } : fact;
}

export function currentRecord(record: LogRecord): LogRecord {
  return record.kind === "entry" ? { ...record, facts: record.facts.map(factOf) } : record;
}

/** Refuses a head from a newer format. */
export function currentHead(head: Head): Head {
  checkFormat(head.format, "This campaign");
  return head.format === FORMAT ? head : { ...head, format: FORMAT, issued: {} };
}
