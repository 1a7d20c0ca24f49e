import { type PastimeStep, stepsWithin, type World } from "../../kernel/index.ts";

import { rollKind } from "../roll-kinds.ts";
import { valueList } from "../sheet.ts";
import type { Pastime } from "./document.ts";

function rolledOn({ game }: World, step: PastimeStep): string[] {
  if ("save" in step) return [step.save === "poison" ? "con" : step.save.replace(/-save$/, ""), "saves"];
  if (!("check" in step) || step.check.startsWith("@")) return [];
  return [rollKind(step.check, game.rolls).ability ?? []].flat();
}

/**
 * The names of what its own steps read or roll on, gold first. Those that a sheet has are worth a look before play.
 * Tables are left out, since they may be secret.
 */
export function sheetValuesOf(world: World, { tables, ...pastime }: Pastime): string[] {
  const named = [...JSON.stringify(pastime).matchAll(/@([A-Za-z]\w*?)(?:Score)?\b/g)].map(([, name]) => name);
  const rolled = stepsWithin([...(pastime.party ?? []), ...pastime.steps]).flatMap((step) => rolledOn(world, step));
  const onSheets = new Set([...valueList(world.game).map(([name]) => name), "saves"]);
  return [...new Set(["gold", ...rolled, ...named])].filter((name): name is string => onSheets.has(name as string));
}
