import { announce, fellAsleep, woke } from "../contract/hooks.ts";
import type { Effect, HeroId } from "../state/state.ts";
import { UNCONSCIOUS, type World } from "../state/world.ts";
import { formatDuration } from "../text/time.ts";
import type { Play } from "./play.ts";
import { clearTimers } from "./timers.ts";

export interface EffectStart
  extends Partial<Pick<Effect, "key" | "name" | "modifiers" | "notes" | "tags" | "uses" | "veil">> {
  /** How long it lasts. With none, it has no end. */
  readonly minutes?: number | null;
}

/**
 * Puts an effect on a hero, with the wording and modifiers of the kind that has this id unless `start` gives others.
 * If they have it already, it keeps the later end, and whatever `start` does not give.
 */
export function beginEffect(play: Play, hero: HeroId, id: string, start: EffectStart = {}): Effect {
  const kind = play.rules.effects.get(id);
  const { minutes = null, key = id } = start;
  const earlier = play.effect(hero, key);
  const { uses = earlier?.uses, veil = earlier?.veil } = start;
  const terms = earlier ?? kind;
  const end = minutes === null ? null : play.clock + minutes;
  const effect: Effect = {
    hero,
    id,
    key,
    name: start.name ?? terms?.name ?? id,
    since: earlier?.since ?? play.clock,
    until: end === null || earlier?.until === null ? null : Math.max(end, earlier?.until ?? end),
    modifiers: start.modifiers ?? terms?.modifiers ?? [],
    notes: start.notes ?? terms?.notes ?? [],
    tags: start.tags ?? terms?.tags ?? [],
    ...(uses !== undefined && { uses }),
    ...(veil && { veil }),
  };
  const fallsAsleep = effect.tags.includes(UNCONSCIOUS) && play.conscious(hero);
  play.record({ type: "effect-began", effect });
  if (!earlier) kind?.began?.(play, effect);
  if (fallsAsleep) announce(fellAsleep, play, hero);
  return effect;
}

/** "Cursed, for 2 hours": an effect with the time that it really has left, which may be longer than was asked for. */
export function describeEffect(world: World, { name, until }: Effect): string {
  return until === null ? name : `${name}, for ${formatDuration(until - world.clock)}`;
}

export function changeEffect(play: Play, effect: Effect, to: Partial<Pick<Effect, "until" | "uses" | "veil">>): void {
  play.record({ type: "effect-began", effect: { ...effect, ...to } });
}

/** Ends the hero's effect with this key, if they have it, and its timers. */
export function endEffect(play: Play, hero: HeroId, key: string): void {
  const effect = play.effect(hero, key);
  if (!effect) return;
  play.record({ type: "effect-ended", hero, key });
  clearTimers(play, (timer) => timer.hero === hero && timer.effect === key);
  const wakes = effect.tags.includes(UNCONSCIOUS);
  play.rules.effects.get(effect.id)?.ended?.(play, effect);
  if (wakes && play.conscious(hero)) announce(woke, play, hero);
}

/** Ends an effect that has run its course, and says so. */
export function expireEffect(play: Play, effect: Effect): void {
  const name = play.name(effect.hero);
  const farewell = play.rules.effects.get(effect.id)?.farewell?.(name);
  play.note(farewell ?? `${name}: ${play.openName(effect)} is over.`, { hero: effect.hero });
  endEffect(play, effect.hero, effect.key);
}

/** Takes one of an effect's uses, and ends it with the last. */
export function useEffect(play: Play, effect: Effect): void {
  if (effect.uses === undefined) return;
  if (effect.uses > 1) changeEffect(play, effect, { uses: effect.uses - 1 });
  else endEffect(play, effect.hero, effect.key);
}

export function endTagged(play: Play, hero: HeroId, tag: string): void {
  for (const { key } of play.tagged(hero, tag)) endEffect(play, hero, key);
}
