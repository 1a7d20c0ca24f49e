// The difference between two JSON values. It depends on the values alone, so it tells no more than they do.

type Edits = readonly (readonly [key: string | number, delta: Delta])[];

/** A value gone, a new value, an object with some keys edited, or a list moved along and then edited. */
export type Delta =
  | readonly []
  | readonly [value: unknown]
  | readonly [edits: Edits, object: 0]
  | readonly [edits: Edits, shift: number, length: number];

/** Deltas already worked out, by the newer object. The pages at one table share most of their parts. */
export type Known = Map<object, { readonly before: object; readonly delta: Delta | undefined }>;

type Keyed = Readonly<Record<string, unknown>>;

function isKeyed(value: unknown): value is Keyed {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function own(value: Keyed, key: string): unknown {
  return Object.hasOwn(value, key) ? value[key] : undefined;
}

function numberOf(item: unknown): unknown {
  return isKeyed(item) ? item.number : undefined;
}

/** How far a window on numbered items, such as the latest entries of the story, has moved. */
function shiftOf(before: readonly unknown[], after: readonly unknown[]): number {
  const [from, to] = [numberOf(before[0]), numberOf(after[0])];
  return typeof from === "number" && typeof to === "number" ? to - from : 0;
}

function listDelta(before: readonly unknown[], after: readonly unknown[], known: Known): Delta | undefined {
  const shift = shiftOf(before, after);
  const edits: [number, Delta][] = [];
  for (let index = 0; index < after.length; index++) {
    const edit = deltaOf(before[index + shift], after[index], known);
    if (edit) edits.push([index, edit]);
  }
  return edits.length > 0 || shift !== 0 || before.length !== after.length ? [edits, shift, after.length] : undefined;
}

function keyedDelta(before: Keyed, after: Keyed, known: Known): Delta | undefined {
  const edits: [string, Delta][] = [];
  for (const key in after) {
    const value = after[key];
    const edit = value === before[key] ? undefined : deltaOf(own(before, key), value, known);
    if (edit) edits.push([key, edit]);
  }
  for (const key in before) if (before[key] !== undefined && !Object.hasOwn(after, key)) edits.push([key, []]);
  return edits.length > 0 ? [edits, 0] : undefined;
}

/** Gives nothing if the two are the same as JSON. */
export function deltaOf(before: unknown, after: unknown, known: Known = new Map()): Delta | undefined {
  if (Object.is(before, after)) return undefined;
  const lists = Array.isArray(before) && Array.isArray(after);
  if (!lists && !(isKeyed(before) && isKeyed(after))) return after === undefined ? [] : [after];
  const found = known.get(after);
  if (found?.before === before) return found.delta;
  const delta = lists ? listDelta(before, after, known) : keyedDelta(before as Keyed, after as Keyed, known);
  known.set(after, { before, delta });
  return delta;
}

/** Whatever did not change stays the same object. */
export function applyDelta(before: unknown, delta: Delta): unknown {
  if (delta.length === 0 || delta.length === 1) return delta[0];
  const old: Iterable<[string | number, unknown]> =
    delta.length === 2
      ? Object.entries(before as Keyed)
      : Array.from({ length: delta[2] }, (_, index) => [index, (before as unknown[])[index + delta[1]]]);
  const items = new Map(old);
  for (const [key, edit] of delta[0]) {
    if (edit.length === 0 && delta.length === 2) items.delete(key);
    else items.set(key, applyDelta(items.get(key), edit));
  }
  return delta.length === 2 ? Object.fromEntries(items) : [...items.values()];
}
