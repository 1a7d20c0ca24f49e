// What stands in a command's way. The executor refuses by these, and a view offers nothing that they would stop.

import { Refusal } from "../dice/index.ts";
import { type Command, clockHeldBy, type HeroId, sameJson, type World } from "../kernel/index.ts";
import type { Call, Waiting } from "./format.ts";
import type { HeldEntry } from "./held-entry.ts";

/** The waiting command, other than the one begun at `revision`, that this would cut across. */
export function inTheWay(
  waitings: readonly Waiting[],
  { movesClock, edits }: { readonly movesClock: boolean; readonly edits?: boolean },
  actors: readonly HeroId[],
  revision?: number,
): Waiting | undefined {
  return waitings.find(
    (other) =>
      other.revision !== revision && (movesClock || (!edits && other.actors.some((hero) => actors.includes(hero)))),
  );
}

export function willMoveClock(world: World, { movesClock = false }: Command): boolean {
  return typeof movesClock === "boolean" ? movesClock : movesClock(world);
}

export function canBegin(world: World, waitings: readonly Waiting[], id: string, actors: readonly HeroId[]): boolean {
  const { command, system } = world.rules.command(id);
  const movesClock = willMoveClock(world, command);
  return (
    !inTheWay(waitings, { movesClock, edits: command.edits }, actors) && !(movesClock && clockHeldBy(world, system))
  );
}

/** The GM counts every scene, and anyone else only those that players have seen. */
function sceneNumberOf({ scene }: HeldEntry, gm: boolean): number {
  return gm ? scene.gm : (scene.open ?? 0);
}

/** The step of play that a view of these entries shows. */
export function stepAfter(entries: readonly HeldEntry[], gm: boolean): number {
  return Math.max(0, ...entries.map((entry) => sceneNumberOf(entry, gm)));
}

/** Refuses a call that was offered at this step, if the same has been done since. `seen` is the latest that its sender can see. */
export function checkIsTimely(call: Call, step: number, seen: readonly HeldEntry[], gm: boolean): void {
  const since = seen.filter((entry) => sceneNumberOf(entry, gm) > step);
  const isSame = ({ command, input }: Call): boolean => command === call.command && sameJson(input, call.input);
  if (since.some((entry) => isSame(entry.read())))
    throw new Refusal("stale", "That has been played already, so it was not played again.");
  if (since.length === seen.length && (seen[0]?.[gm ? "depth" : "told"] ?? 0) > 1)
    throw new Refusal("stale", "Play has moved on since that was offered, so it was not played.");
}
