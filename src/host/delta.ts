// The difference between two JSON values, as a page reads it. `shown.ts` writes it.

type Edits = readonly (readonly [key: string | number, delta: Delta])[];

/** A value gone, a new value, an object with some keys edited, or a list moved along and then edited. */
export type Delta =
  | readonly []
  | readonly [value: unknown]
  | readonly [edits: Edits, object: 0]
  | readonly [edits: Edits, shift: number, length: number];

type Keyed = Readonly<Record<string, unknown>>;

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
