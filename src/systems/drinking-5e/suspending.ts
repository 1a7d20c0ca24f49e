// A variant that is switched off puts aside what it tracks, with its clocks stopped, until it is switched on again.
import { type Effect, type HeroId, type Play, type Slot, slot, type Timer } from "../../system.ts";

/** What a variant keeps on a hero. Its timers are those that end with its effects. */
export interface Tracked {
  readonly name: string;
  readonly effects: readonly { readonly id: string }[];
  readonly slots: readonly Slot<unknown>[];
}

interface PutAside {
  readonly at: number;
  readonly effects: readonly Effect[];
  readonly timers: readonly Timer[];
  readonly slots: Readonly<Record<string, unknown>>;
}

export function asideSlot({ name }: Tracked): Slot<PutAside | null> {
  return slot<PutAside | null>(`drinking.suspended-${name}`, null);
}

/** The effects do not end as they would in play, so nothing follows from their going. */
export function suspend(play: Play, hero: HeroId, tracked: Tracked): void {
  const effects = play.effects(hero).filter(({ id }) => tracked.effects.some((kind) => kind.id === id));
  const kept = tracked.slots.filter((each) => play.recall(each, hero) !== each.initial);
  if (effects.length + kept.length === 0 || play.recall(asideSlot(tracked), hero)) return;
  const timers = play.state.timers.filter(
    (timer) => timer.hero === hero && effects.some(({ key }) => key === timer.effect),
  );
  const slots = Object.fromEntries(kept.map((each) => [each.name, play.recall(each, hero)]));
  play.remember(asideSlot(tracked), { at: play.clock, effects, timers, slots }, hero);
  for (const { key } of effects) play.record({ type: "effect-ended", hero, key });
  for (const { key } of timers) play.record({ type: "timer-cleared", key });
  for (const each of kept) play.remember(each, null, hero);
}

/** Everything has as long left as it had when it was put aside. */
export function resume(play: Play, hero: HeroId, tracked: Tracked): void {
  const aside = play.recall(asideSlot(tracked), hero);
  if (!aside) return;
  const pause = play.clock - aside.at;
  play.remember(asideSlot(tracked), null, hero);
  for (const each of tracked.slots) play.remember(each, aside.slots[each.name] ?? null, hero);
  for (const effect of aside.effects)
    play.record({ type: "effect-began", effect: { ...effect, until: effect.until && effect.until + pause } });
  for (const timer of aside.timers) play.record({ type: "timer-set", timer: { ...timer, at: timer.at + pause } });
}
