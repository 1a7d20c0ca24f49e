// Format 1 is converted here as it is read, and its shapes go no further in. Its snapshots are passed over.
import {
  type Answer,
  type Fact,
  type Hero,
  type HeroChange,
  isPublic,
  type SheetChange,
  type SittingStep,
} from "../kernel/index.ts";
import { PEOPLE, type Person } from "../rules/index.ts";
import {
  checkFormat,
  type Entry,
  FORMAT,
  type Head,
  isOpen,
  type LogRecord,
  type Undone,
  type Waiting,
} from "./format.ts";

type OldSheet = HeroChange & { readonly fortitude?: number | null; readonly save?: number };
type OldFact =
  Fact | { readonly type: "npc-met"; readonly npc: Person } | { readonly type: "npc-forgotten"; readonly id: number };
type OldEntry = Omit<Entry, "scene"> & { readonly opens?: string; readonly changes: readonly SheetChange[] };
type OldWaiting = Omit<Waiting, "scene"> & { readonly told?: number };
type OldUndone = { readonly entry: number; readonly title: string } | { readonly waiting: OldWaiting };

const AT_THE_BAR = ["drink", "round", "set-drunk", "contest", "race"];
/** These told a whole night or morning as one command, and one that is waiting still does. */
const TOLD_WHOLE = ["sleep", "carouse-morning"];

function sheetOf({ fortitude, save, ...sheet }: OldSheet): HeroChange {
  const stats = { ...(fortitude !== undefined && { fortitude }), ...(save !== undefined && { save }) };
  return Object.keys(stats).length > 0 ? { ...sheet, stats } : sheet;
}

/** Only somebody's story said whether they were met in play, or were the GM's own note. */
function personOf(npc: Person): Person {
  return { ...npc, met: npc.story.endsWith(" while carousing.") };
}

function factOf(fact: OldFact): Fact {
  if (fact.type === "npc-met") return { type: "thing-added", kind: PEOPLE.kind, thing: personOf(fact.npc) };
  if (fact.type === "npc-forgotten") return { type: "thing-removed", kind: PEOPLE.kind, id: fact.id };
  if (fact.type === "hero-added") return { ...fact, hero: { xp: 0, ...sheetOf(fact.hero) } as Hero };
  return fact.type === "hero-changed" ? { ...fact, to: sheetOf(fact.to) } : fact;
}

function answerOf(answer: Answer): Answer {
  return answer.key.includes("/dice-at-hand#") ? { ...answer, pinned: true } : answer;
}

function sittingStepOf({ command, system, opens, changes, lines, facts, told: id, at }: OldEntry): SittingStep {
  const [pastime, title] = AT_THE_BAR.includes(command) ? ["bar", "At the bar"] : [system, opens];
  const corrects = command === "edit" || command === "import";
  const about = corrects ? [] : [...(system === "party" ? [] : lines.filter(isPublic)), ...changes];
  return {
    opens: title === undefined ? undefined : { id, pastime, title, at },
    heroes: [...new Set(about.flatMap(({ hero }) => hero ?? []))],
    changes,
    corrects,
    underWay: command === "carouse" || undefined,
    ended: facts.findLast((fact) => fact.type === "clock-moved")?.to,
  };
}

export function currentRecord(record: LogRecord): LogRecord {
  if (record.kind !== "entry" || record.scene) return record;
  const old = record as unknown as OldEntry;
  const { opens: _, changes: __, ...entry } = old;
  return {
    ...entry,
    scene: { gm: entry.seq, open: isOpen(record) ? entry.told : undefined },
    answers: entry.answers.map(answerOf),
    facts: [...entry.facts.map(factOf), { type: "sitting-moved", step: sittingStepOf(old) }],
  };
}

/** Refuses a head from a newer format. */
export function currentHead(head: Head): Head {
  checkFormat(head.format, "This campaign");
  if (head.format === FORMAT) return head;
  const issued = { scene: head.records, "open-scene": head.tip.told + head.undone.length, asker: 0 };
  const waitingOf = ({ told: _, ...old }: OldWaiting): Waiting => ({
    ...old,
    asker: old.questions.some(({ hero }) => hero) ? ++issued.asker : undefined,
    input: TOLD_WHOLE.includes(old.command) ? { ...old.input, all: true } : old.input,
    answers: old.answers.map(answerOf),
    progress: { ...old.progress, facts: old.progress.facts.map(factOf) },
    shown: { ...old.shown, facts: old.shown.facts.map(factOf) },
    scene: { gm: ++issued.scene, open: old.shown.lines.some(isPublic) ? ++issued["open-scene"] : undefined },
  });
  const waiting = head.waiting.map(waitingOf);
  let then = waiting;
  const undone = (head.undone as readonly unknown[] as readonly OldUndone[]).toReversed().map((old): Undone => {
    if ("entry" in old) return { title: old.title, entries: [old.entry], waiting: then };
    const back = waitingOf(old.waiting);
    then = [...then.filter(({ revision }) => revision !== back.revision), back].sort((a, b) => a.revision - b.revision);
    return { title: back.title, entries: [], waiting: then };
  });
  return { ...head, format: FORMAT, issued, waiting, undone: undone.reverse() };
}
