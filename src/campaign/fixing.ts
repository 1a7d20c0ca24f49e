// What "fix a die" reaches: the latest command that rolled, past any corrections and notes since.
import { type Answer, GM, type HeroId, type Rulebook, speaksFor, type Viewer } from "../kernel/index.ts";
import { type Call, type Entry, isOpen, type Waiting } from "./format.ts";

export interface TypedDie {
  /** Its number for `fix`, from 1. */
  readonly die: number;
  readonly hero?: HeroId;
  readonly label: string;
  readonly dice: string;
  readonly value: number;
}

export interface Fix {
  /** Names it, so that a fix meant for something older is refused. */
  readonly target: string;
  readonly call: Entry | Waiting;
  readonly dice: readonly TypedDie[];
  /** The answers behind those dice. */
  readonly answers: readonly Answer[];
  /** A command that followed straight on from it, and has not begun. */
  readonly followUp?: Waiting;
}

/** A fix is offered among no more of the entries that its viewer knows of than this, and plays no more again. */
export const FIX_REACH = 64;

function heroOf({ key }: Pick<Answer, "key">): HeroId | undefined {
  const [owner] = key.split("/");
  return owner === GM.role ? undefined : owner;
}

function isTyped({ label }: Answer): boolean {
  return label !== undefined;
}

function typedIn({ answers }: Call): Answer[] {
  return answers.filter(isTyped);
}

function hasTyped({ answers }: Call): boolean {
  return answers.some(isTyped);
}

/** Whether it settles something by its number, which might be another's after a fix. */
export function settles({ facts }: Entry): boolean {
  return facts.some(({ type }) => type === "secret-revealed" || type === "todo-done");
}

export function isEdit(rules: Rulebook, { command }: Entry): boolean {
  return rules.has(command) && !!rules.command(command).command.edits;
}

/** A fix looks past corrections and notes. A player's also looks past all that they cannot see, lest it give that away. */
export function looksPast(rules: Rulebook, entry: Entry, gm: boolean): boolean {
  if (!gm && !isOpen(entry)) return true;
  return isEdit(rules, entry) && !settles(entry);
}

export function joinsOn({ follows, parent }: Entry): boolean {
  return follows === parent.seq;
}

export function lastTouched(waitings: readonly Waiting[]): Waiting | undefined {
  return waitings.toSorted((a, b) => touched(b) - touched(a))[0];
}

/** The revision of its last answer. */
export function touched(waiting: Waiting): number {
  return waiting.steps.at(-1)?.revision ?? waiting.revision;
}

/**
 * `entries` are the latest that the viewer knows of, oldest first. A player reaches only their own heroes' dice, and
 * sees past the GM's.
 */
export function fixOf(
  viewer: Viewer,
  rules: Rulebook,
  waitings: readonly Waiting[],
  entries: readonly Entry[],
): Fix | undefined {
  if (viewer.role === "screen" || !(entries.some(hasTyped) || waitings.some(hasTyped))) return undefined;
  const mine = (call: Call): Answer[] => typedIn(call).filter((answer) => speaksFor(viewer, answer.hero));
  const found = (call: Entry | Waiting, followUp?: Waiting): Fix | undefined => {
    const answers = mine(call);
    if (answers.length === 0) return undefined;
    const dice = answers.map(({ key, label = "", dice = "", value }, index) => {
      return { die: index + 1, hero: heroOf({ key }), label, dice, value: Number(value) };
    });
    const scene = viewer.role === "gm" ? call.scene.gm : call.scene.open;
    return { target: `${scene}.${answers.length}`, call, dice, answers, followUp };
  };
  let at = entries.findLastIndex((entry) => !looksPast(rules, entry, viewer.role === "gm") || mine(entry).length > 0);
  const entry = entries[at];
  const known = waitings.filter(
    (each) =>
      viewer.role === "gm" || mine(each).length > 0 || [...each.questions, ...each.steps].some(({ hero }) => hero),
  );
  const newest = lastTouched(known);
  const waiting = newest && touched(newest) >= (entry?.revision ?? 0) ? newest : undefined;
  if (waiting) {
    const unbegun =
      waiting.follows === undefined ? !waiting.answers.some(({ dice }) => dice) : typedIn(waiting).length === 0;
    if (!unbegun || waiting.steps.length > 0 || waiting.revision !== entry?.revision) return found(waiting);
  }
  while (at > 0 && entries[at]?.follows === entries[at - 1]?.seq && !hasTyped(entries[at] as Entry)) at--;
  const call = entries[at];
  return call && found(call, waiting);
}

/** A call without the choices that were made in the light of this die. */
export function withoutChoicesAfter(call: Waiting, die: Answer): Waiting {
  const roller = heroOf(die);
  const hangsOnIt = (answer: Answer): boolean =>
    !answer.dice && !answer.pinned && (roller === undefined || [roller, undefined].includes(heroOf(answer)));
  const dropped = call.answers
    .slice(call.answers.indexOf(die))
    .filter(hangsOnIt)
    .map(({ key }) => key);
  const kept = ({ key }: { readonly key: string }): boolean => !dropped.includes(key);
  return { ...call, answers: call.answers.filter(kept), steps: call.steps.filter(kept) };
}
