import type { TimerKind } from "../contract/system.ts";
import type { HeroId, Timer } from "../state/state.ts";
import type { World } from "../state/world.ts";
import type { Play } from "./play.ts";

interface TimerStart extends Pick<Timer, "label" | "hero" | "effect" | "data"> {
  /** At least 1. */
  readonly minutes: number;
  /** Whether players see it on their timeline. By default only the GM does. */
  readonly open?: boolean;
  /** The thing that it is about. Each has a timer of its own, whose `data` is its id. */
  readonly thing?: number;
}

function keyOf({ id }: Pick<TimerKind, "id">, owner?: HeroId | number): string {
  return owner ? `${id}/${owner}` : id;
}

/** Sets a timer. A hero has one of each kind, so setting it again moves it. */
export function setTimer(
  play: Play,
  kind: Pick<TimerKind, "id">,
  { minutes, open = false, thing, ...rest }: TimerStart,
): void {
  const timer = {
    key: keyOf(kind, thing ?? rest.hero),
    handler: kind.id,
    at: play.clock + Math.max(1, minutes),
    open,
    data: thing,
    ...rest,
  };
  play.record({ type: "timer-set", timer });
}

export function findTimer(world: World, kind: Pick<TimerKind, "id">, hero?: HeroId): Timer | undefined {
  const key = keyOf(kind, hero);
  return world.state.timers.find((timer) => timer.key === key);
}

/** `owner` is the hero or the thing that it was set for. */
export function clearTimer(play: Play, kind: Pick<TimerKind, "id">, owner?: HeroId | number): void {
  const key = keyOf(kind, owner);
  clearTimers(play, (timer) => timer.key === key);
}

export function clearTimers(play: Play, which: (timer: Timer) => boolean): void {
  for (const { key } of play.state.timers.filter(which)) play.record({ type: "timer-cleared", key });
}
