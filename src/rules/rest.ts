import {
  advanceTo,
  announce,
  beginEffect,
  defineHook,
  type EventHook,
  endEffect,
  endTagged,
  type HeroId,
  HOUR,
  type Hook,
  type Play,
  rested,
  UNCONSCIOUS,
  type World,
} from "../kernel/index.ts";
import { heal } from "./health.ts";

/** A game's own hangover, in place of the common one that lasts some hours. */
export const ownHangover: EventHook = defineHook("own-hangover");
/** The hit points of a night's healing, in a game whose long rest does not restore them all. */
export const nightsHealing: Hook<(play: Play, hero: HeroId) => number> = defineHook("nights-healing");

function living(world: World): HeroId[] {
  return world.state.heroes.filter((hero) => !hero.dead).map((hero) => hero.id);
}

export function shortRest(play: Play): void {
  advanceTo(play, play.clock + play.game.rests.short);
  play.each(living(play), (hero) => announce(rested, play, hero, "short"));
}

/** Heals, and says how it went. */
export function wakeHealed(play: Play, hero: HeroId, amount: number): void {
  const gained = heal(play, hero, amount);
  const { name, hp, hpMax } = play.hero(hero);
  if (gained > 0) play.note(`${name} regains ${gained} HP, and has ${hp} of ${hpMax}.`, { hero });
}

function ordinaryHealing(play: Play, id: HeroId): number {
  const { hp, hpMax } = play.hero(id);
  return play.game.rests.healsAll || hp === hpMax ? hpMax : (nightsHealing.all(play)[0]?.(play, id) ?? 1);
}

export interface LongRest {
  /** The minute of waking. By default, a long rest from now. */
  readonly until?: number;
  /** Hit points for those whose healing another rule has settled. Everyone else heals as usual. */
  readonly healing?: ReadonlyMap<HeroId, number>;
  /** Runs in the morning, before anyone heals or wakes. */
  atDawn?(): void;
}

/** Everyone sleeps from now until morning. */
export function longRest(
  play: Play,
  { until = play.clock + play.game.rests.long, healing, atDawn }: LongRest = {},
): void {
  for (const hero of living(play)) beginEffect(play, hero, "asleep", { name: "Asleep", tags: [UNCONSCIOUS] });
  advanceTo(play, until);
  atDawn?.();
  play.each(living(play), (id) => {
    const { hitDiceSpent, tempHp } = play.hero(id);
    wakeHealed(play, id, healing?.get(id) ?? ordinaryHealing(play, id));
    if (hitDiceSpent > 0 || tempHp > 0) {
      const back = play.game.rests.hitDiceBack?.(play.hero(id)) ?? hitDiceSpent;
      play.change(id, { tempHp: 0, hitDiceSpent: Math.max(0, hitDiceSpent - back) });
    }
    endTagged(play, id, "until-long-rest");
    endEffect(play, id, "asleep");
    if (!play.hero(id).dead) announce(rested, play, id, "long");
  });
}

/** Rolls and tells how long a hangover will last, and gives the function that begins it. */
export function rollHangover(play: Play, hero: HeroId, dice: string = "3d4"): () => void {
  if (ownHangover.all(play).length > 0) return () => announce(ownHangover, play, hero);
  const hours = play.roll({ key: "hangover", label: "Hours of hangover", dice, hero });
  play.note(`${play.name(hero)} has a hangover for ${hours === 1 ? "an hour" : `${hours} hours`}.`, { hero });
  return () => void beginEffect(play, hero, "hangover", { minutes: hours * HOUR });
}
