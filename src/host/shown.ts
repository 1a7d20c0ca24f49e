// What a page has been sent, and the `Delta` that brings it up to date, written straight as JSON. A delta depends on
// the values alone, so it tells no more than they do.
import { Story, type ViewToSend } from "../campaign/index.ts";
import type { Served } from "./protocol.ts";

/** Deltas already worked out, by the newer object. The pages at one table share most of their parts. */
export type Known = Map<object, { readonly before: object; readonly delta: string | undefined }>;

/** A page's state, with every key present. */
export type StateToSend = {
  readonly [Key in Exclude<keyof Served, "staleLink">]: Key extends "view" ? ViewToSend | undefined : Served[Key];
};

type Keyed = Record<string, unknown>;

const GONE = "[]";

function whole(value: unknown): string {
  return value === undefined ? GONE : `[${JSON.stringify(value)}]`;
}

function withEdit(edits: string, key: string | number, delta: string): string {
  return `${edits}${edits && ","}[${typeof key === "string" ? JSON.stringify(key) : key},${delta}]`;
}

function listDelta(before: readonly unknown[], after: readonly unknown[], known: Known): string | undefined {
  let edits = "";
  for (let index = 0; index < after.length; index++) {
    const edit = deltaOf(before[index], after[index], known);
    if (edit) edits = withEdit(edits, index, edit);
  }
  return edits || before.length !== after.length ? `[[${edits}],0,${after.length}]` : undefined;
}

/** Only an entry that is new to the page is told. */
function storyDelta(before: Story, after: Story, known: Known): string | undefined {
  const { length } = after;
  const shift = after.shiftFrom(before);
  let edits = "";
  for (let index = 0; index < length; index++) {
    if (after.keeps(index, before, index + shift)) continue;
    const edit = deltaOf(before.told(index + shift), after.told(index), known);
    if (edit) edits = withEdit(edits, index, edit);
  }
  return edits || shift !== 0 || before.length !== length ? `[[${edits}],${shift},${length}]` : undefined;
}

function keyedDelta(before: Keyed, after: Keyed, known: Known): string | undefined {
  let edits = "";
  for (const key in after) {
    const value = after[key];
    if (value === before[key]) continue;
    const edit = deltaOf(Object.hasOwn(before, key) ? before[key] : undefined, value, known);
    if (edit) edits = withEdit(edits, key, edit);
  }
  for (const key in before)
    if (before[key] !== undefined && !Object.hasOwn(after, key)) edits = withEdit(edits, key, GONE);
  return edits ? `[[${edits}],0]` : undefined;
}

function objectDelta(before: object, after: object, known: Known): string | undefined {
  if (before instanceof Story && after instanceof Story) return storyDelta(before, after, known);
  if (Array.isArray(before) !== Array.isArray(after)) return whole(after);
  return Array.isArray(after)
    ? listDelta(before as unknown[], after, known)
    : keyedDelta(before as Keyed, after as Keyed, known);
}

/** Gives nothing if the two are the same as JSON. */
export function deltaOf(before: unknown, after: unknown, known: Known): string | undefined {
  if (before === after) return undefined;
  if (typeof before !== "object" || typeof after !== "object" || !before || !after)
    return Object.is(before, after) ? undefined : whole(after);
  if (Array.isArray(before) && Array.isArray(after) && before.length + after.length === 0) return undefined;
  const found = known.get(after);
  if (found?.before === before) return found.delta;
  const delta = objectDelta(before, after, known);
  known.set(after, { before, delta });
  return delta;
}

/** Takes into `held` only the parts that differ. Both have the same keys. */
function catchUp(held: Keyed, next: Keyed, known: Known): string | undefined {
  let edits = "";
  for (const key in next) {
    const before = held[key];
    const after = next[key];
    if (before === after) continue;
    const inPlace = key === "view" && before && after;
    const edit = inPlace ? catchUp(before as Keyed, after as Keyed, known) : deltaOf(before, after, known);
    if (!edit) continue;
    if (!inPlace) held[key] = after;
    edits = withEdit(edits, key, edit);
  }
  return edits ? `[[${edits}],0]` : undefined;
}

/**
 * One page's state. It is changed in place, since whatever an action leaves behind until the next is long-lived to the
 * garbage collector, and a server of many tables would be paused for it.
 */
export class Shown {
  #held: Keyed | undefined;

  /** Gives the delta from the last state, if there is any. The state and its view are its own from here on. */
  moveTo(state: StateToSend, known: Known): string | undefined {
    if (this.#held) return catchUp(this.#held, state, known);
    this.#held = state;
    return whole(state);
  }
}
