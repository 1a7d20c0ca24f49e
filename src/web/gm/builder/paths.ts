// Reading and changing a document by the keys that lead into it.
import type { Path } from "../../../rules/index.ts";

/** The lists whose items are each drawn with their own mistakes beneath them. */
const ITEMS = "steps pass fail else party bands options asks tiers tables rows outcomes".split(" ");

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], root);
}

/**
 * A copy that shares all that did not change. `undefined` takes the key, or the item of a list, out, and with
 * the last key goes what held it.
 */
export function withValueAt<T>(root: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const inner = withValueAt(valueAt(root, [key]), rest, value);
  if (typeof key === "number")
    return ((root ?? []) as unknown[]).toSpliced(key, 1, ...(inner === undefined ? [] : [inner])) as T;
  const copy: Record<string, unknown> = { ...root, [key]: inner };
  if (inner === undefined) delete copy[key];
  return (Object.keys(copy).length > 0 ? copy : undefined) as T;
}

export function startsWith(path: Path, start: Path): boolean {
  return start.every((key, index) => path[index] === key);
}

/** The step, row or other item that a path lies in. Outside any, it is the document's own key. */
export function itemOf(path: Path): Path {
  const last = path.findLastIndex((key, index) => typeof key === "number" && ITEMS.includes(String(path[index - 1])));
  return path.slice(0, Math.max(1, last + 1));
}
