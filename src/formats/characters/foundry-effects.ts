// An exported actor holds its numbers before any active effect. This applies the effects, as Foundry does on loading.
import { at, listAt, numberAt, textAt } from "../loose-json.ts";

const MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
/** These are worn or held only in name, so their effects need no `equipped`. */
const CARRIED = /^(potion|food|poison|scroll|ammo)$/;

export interface Change {
  readonly mode: string;
  readonly value: string;
  readonly priority: number;
}

/** An actor's or item's own data: `system` from Foundry 10, and `data` before. */
export function systemOf(document: unknown): unknown {
  return at(document, "system") ?? at(document, "data");
}

function isInUse(item: unknown): boolean {
  const system = systemOf(item);
  const attunement = at(system, "attunement");
  const carried =
    at(item, "type") === "consumable" && CARRIED.test(textAt(system, "type.value") || textAt(system, "consumableType"));
  if (at(system, "equipped") === false && !carried) return false;
  return attunement !== 1 && (attunement !== "required" || at(system, "attuned") === true);
}

/** Before dnd5e 3.0, an item's effects were copied onto the actor, so they are counted there alone. */
function copiesItemEffects(actor: unknown): boolean {
  const version = textAt(actor, "_stats.systemVersion") || textAt(actor, "flags.exportSource.systemVersion");
  if (version) return Number.parseInt(version, 10) < 3;
  return (
    at(actor, "system") === undefined ||
    listAt(actor, "items").some((item) => typeof at(item, "system.attunement") === "number")
  );
}

function activeEffects(actor: unknown): unknown[] {
  const items = listAt(actor, "items");
  const idle = new Set(items.filter((item) => !isInUse(item)).map((item) => textAt(item, "_id")));
  const copied = copiesItemEffects(actor);
  const own = listAt(actor, "effects").filter((effect) => {
    const source = /Item\.(\w+)$/.exec(textAt(effect, "origin").slice(-60))?.[1];
    return !copied || source === undefined || !idle.has(source);
  });
  const carried = (copied ? [] : items.filter(isInUse))
    .flatMap((item) => listAt(item, "effects"))
    .filter((effect) => at(effect, "transfer") === true && at(effect, "type") !== "enchantment");
  return [...own, ...carried].filter((effect) => at(effect, "disabled") !== true);
}

/** The changes in force, in order, by their path below the actor's own data or from `flags`. */
export function changesOf(actor: unknown): ReadonlyMap<string, readonly Change[]> {
  const changes = new Map<string, Change[]>();
  for (const change of activeEffects(actor).flatMap((effect) => [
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

export function changed(base: number, mode: string, amount: number): number {
  if (mode === "multiply") return base * amount;
  if (mode === "subtract") return base - amount;
  if (mode === "downgrade") return Math.min(base, amount);
  if (mode === "upgrade") return Math.max(base, amount);
  return mode === "override" ? amount : base + amount;
}
