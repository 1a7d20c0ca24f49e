import { Refusal } from "../../dice/index.ts";
import { timePassing } from "../contract/hooks.ts";
import type { System } from "../contract/system.ts";
import type { Effect, Timer } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { listOf } from "../text/words.ts";
import { expireEffect } from "./effects.ts";
import type { Play } from "./play.ts";

const MOST_TIMERS = 50_000;

function describeHold(world: World, holder: Effect): string {
  const ways = world.rules.effects.get(holder.id)?.actions?.(world, holder) ?? [];
  const labels = ways.map(({ label }) => label.toLowerCase());
  const remedy = `Settle that first${labels.length > 0 ? `: ${listOf(labels, "or")}` : ""}.`;
  return `${world.name(holder.hero)} is ${world.openName(holder).toLowerCase()}. ${remedy}`;
}

/** What has to be settled before time can pass, apart from what this system has under way. */
export function clockHeldBy(world: World, except?: System): string | undefined {
  const holder = world.state.effects.find((effect) => effect.tags.includes("holds-clock"));
  if (holder) return describeHold(world, holder);
  return world.rules.systems.map((system) => (system === except ? undefined : system.underWay?.(world))).find(Boolean);
}

export function checkClockIsFree(world: World, except?: System): void {
  const reason = clockHeldBy(world, except);
  if (reason) throw new Refusal("not-now", `The clock cannot move: ${reason}`);
}

/** What falls due first. At one minute, effects end before timers fire. An unloaded system's timers stay pending. */
export function nextDue(world: World, by: number): { at: number; due: Effect | Timer } | undefined {
  let next: { at: number; due: Effect | Timer } | undefined;
  for (const due of world.state.effects) {
    if (due.until !== null && due.until < (next?.at ?? by + 1)) next = { at: due.until, due };
  }
  for (const due of world.state.timers) {
    if (due.at < (next?.at ?? by + 1) && world.rules.timers.has(due.handler)) next = { at: due.at, due };
  }
  return next;
}

/** Moves the clock to a minute, ending effects and firing timers on the way, each at the minute it falls due. */
export function advanceTo(play: Play, minute: number): void {
  checkClockIsFree(play);
  for (const listener of timePassing.all(play)) listener(play);
  const moveTo = (to: number): void => {
    if (to > play.clock) play.record({ type: "clock-moved", to });
  };
  play.leaveUnattended(() => {
    for (let fired = 0, next = nextDue(play, minute); next; next = nextDue(play, minute)) {
      if (++fired > MOST_TIMERS) {
        throw new Refusal(
          "too-large",
          "Over 50,000 timers would fire in that time. Wait for less, or end the effect that repeats.",
        );
      }
      moveTo(next.at);
      if ("handler" in next.due) {
        play.record({ type: "timer-cleared", key: next.due.key });
        const timer = next.due;
        play.tentatively(() => play.rules.timers.get(timer.handler)?.fire(play, timer));
      } else expireEffect(play, next.due);
    }
  });
  moveTo(minute);
}
