// An exported actor holds its numbers before any active effect. This applies the effects, as Foundry does on loading.
import { asNumber, at, listAt, numberAt, textAt } from "../loose-json.ts";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

export interface Change {
  readonly mode: string;
  readonly value: string;
  readonly priority: number;
}

/** An actor's or item's own data: `system` from Foundry 10, and `data` before. */
export function systemOf(document: unknown): unknown {
  return at(document, "system") ?? at(document, "data");
}

/** The changes in force, in order, by their path below the actor's own data or from `flags`. */
export function changesOf(effects: readonly unknown[]): ReadonlyMap<string, readonly Change[]> {
  const changes = new Map<string, Change[]>();
  for (const change of effects.flatMap((effect) => [
    ...listAt(effect, "changes"),
    ...listAt(effect, "system.changes"),
  ])) {
    const key = textAt(change, "key").replace(/^(system|data)\./, "");
    const mode = textAt(change, "type") || (MODES[numberAt(change, "mode") ?? 2] ?? "custom");
    const priority = numberAt(change, "priority") ?? MODES.indexOf(mode === "subtract" ? "add" : mode) * 10;
    const value = at(change, "value");
    const listed = Array.isArray(value) ? value.filter((each) => typeof each === "string").join() : undefined;
    if (!changes.has(key)) changes.set(key, []);
    changes.get(key)?.push({ mode, priority, value: listed ?? (value === true ? "true" : textAt(change, "value")) });
  }
  for (const list of changes.values()) list.sort((a, b) => a.priority - b.priority);
  return changes;
}

export function itemsOf(actor: unknown, type: string): unknown[] {
  return listAt(actor, "items").filter((item) => at(item, "type") === type);
}

export function changed(base: number, mode: string, amount: number): number {
  if (mode === "multiply") return base * amount;
  if (mode === "subtract") return base - amount;
  if (mode === "downgrade") return Math.min(base, amount);
  if (mode === "upgrade") return Math.max(base, amount);
  return mode === "override" ? amount : base + amount;
}

/** For a system whose effects hold only plain numbers: the number at a path, after the effects of the items in use. */
export function numbersOf(actor: unknown, inUse: (item: unknown) => boolean): (path: string) => number | undefined {
  const items = listAt(actor, "items");
  const ids = new Set(items.map((item) => textAt(item, "_id")));
  // Older versions copied an item's effects onto the actor, where they name it as their origin.
  const own = listAt(actor, "effects").filter((effect) => !ids.has(sourceOf(effect) ?? "none"));
  const carried = items.filter(inUse).flatMap((item) => listAt(item, "effects"));
  const effects = [...own, ...carried.filter((effect) => at(effect, "transfer") !== false)];
  const changes = changesOf(effects.filter((effect) => at(effect, "disabled") !== true));
  return (path) =>
    (changes.get(path) ?? []).reduce(
      (value, change) => {
        const amount = asNumber(change.value);
        return amount === undefined ? value : changed(value ?? 0, change.mode, amount);
      },
      numberAt(systemOf(actor), path),
    );
}

/** The id of the item that an effect came from. */
export function sourceOf(effect: unknown): string | undefined {
  return /Item\.(\w+)$/.exec(textAt(effect, "origin").slice(-60))?.[1];
}
