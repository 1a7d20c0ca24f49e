// Which of a dnd5e actor's effects are in force.
import { at, listAt, textAt } from "../loose-json.ts";
import { sourceOf, systemOf } from "./foundry-effects.ts";

/** These are worn or held only in name, so their effects need no `equipped`. */
const CARRIED = /^(potion|food|poison|scroll|ammo)$/;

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

/** A rider sleeps on its item until an enchantment copies it, under another id. */
function effectsOf(item: unknown): unknown[] {
  const riders = new Set(listAt(item, "flags.dnd5e.riders.effect"));
  return listAt(item, "effects").filter((effect) => !riders.has(at(effect, "_id")));
}

export function activeEffects(actor: unknown): unknown[] {
  const items = listAt(actor, "items");
  const idle = new Set(items.filter((item) => !isInUse(item)).map((item) => textAt(item, "_id")));
  const copied = copiesItemEffects(actor);
  const own = listAt(actor, "effects").filter((effect) => {
    const source = sourceOf(effect);
    return !copied || source === undefined || !idle.has(source);
  });
  const carried = (copied ? [] : items.filter(isInUse))
    .flatMap(effectsOf)
    .filter((effect) => at(effect, "transfer") === true && at(effect, "type") !== "enchantment");
  return [...own, ...carried].filter((effect) => at(effect, "disabled") !== true);
}
