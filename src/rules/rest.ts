import {
  advanceTo,
  announce,
  beginEffect,
  cured,
  DAY,
  defineHook,
  type EventHook,
  endEffect,
  endTagged,
  formatClock,
  type HeroId,
  HOUR,
  type Hook,
  isDormant,
  MORNING,
  nextTimeOfDay,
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
  const resters = living(play).filter((hero) => !isDormant(play, hero));
  play.each(resters, (hero) => announce(rested, play, hero, "short"));
}

function tellHealed(play: Play, hero: HeroId, gained: number): void {
  const { name, hp, hpMax } = play.hero(hero);
  if (gained > 0) play.note(`${name} regains ${gained} HP, and has ${hp} of ${hpMax}.`, { hero });
}

/** Heals every wound and says so, and ends every ailment. */
export function makeWhole(play: Play, hero: HeroId): void {
  tellHealed(play, hero, heal(play, hero, play.hero(hero).hpMax));
  endTagged(play, hero, "ailment");
  announce(cured, play, hero);
}

function ordinaryHealing(play: Play, id: HeroId): number {
  const { hp, hpMax } = play.hero(id);
  return play.game.rests.healsAll || hp === hpMax ? hpMax : (nightsHealing.all(play)[0]?.(play, id) ?? 1);
}

/** No name that a GM gives an effect has this key. */
const ASLEEP = "rest:asleep";

export function goToSleep(play: Play): void {
  for (const hero of living(play))
    beginEffect(play, hero, "asleep", { key: ASLEEP, name: "Asleep", tags: [UNCONSCIOUS] });
}

/** Each sleeper in the morning, and whether the night does them any good. */
export function restersAt(world: World, settled?: ReadonlyMap<HeroId, number>): [hero: HeroId, rests: boolean][] {
  return living(world).map((hero) => [hero, settled?.has(hero) || !isDormant(world, hero)]);
}

/** Returns hit points and hit dice, and gives the hit points gained. */
export function healOvernight(play: Play, id: HeroId, amount: number = ordinaryHealing(play, id)): number {
  const { hitDiceSpent, tempHp } = play.hero(id);
  if (hitDiceSpent > 0 || tempHp > 0) {
    const back = play.game.rests.hitDiceBack?.(play.hero(id)) ?? hitDiceSpent;
    play.change(id, { tempHp: 0, hitDiceSpent: Math.max(0, hitDiceSpent - back) });
  }
  return heal(play, id, amount);
}

/** For one who has rested, `following` runs the rules that follow a long rest. */
export function wakeUp(play: Play, hero: HeroId, following?: (rules: () => void) => void): void {
  if (following) endTagged(play, hero, "until-long-rest");
  endEffect(play, hero, ASLEEP);
  if (!play.hero(hero).dead) following?.(() => announce(rested, play, hero, "long"));
}

interface LongRest {
  /** The minute of waking. By default, a long rest from now. */
  readonly until?: number;
  /** Hit points for those whose healing another rule has settled. Everyone else heals as usual, unless dormant. */
  readonly healing?: ReadonlyMap<HeroId, number>;
  /** Runs in the morning, before anyone heals or wakes. */
  atDawn?(): void;
}

/** Everyone sleeps from now until morning. */
export function longRest(
  play: Play,
  { until = play.clock + play.game.rests.long, healing, atDawn }: LongRest = {},
): void {
  goToSleep(play);
  advanceTo(play, until);
  atDawn?.();
  play.each(restersAt(play, healing), ([hero, rests]) => {
    const settled = healing?.get(hero);
    const gained = rests ? healOvernight(play, hero, settled) : 0;
    if (settled && gained === 0) play.note(`${play.name(hero)} has no wounds to heal.`, { hero });
    tellHealed(play, hero, gained);
    wakeUp(play, hero, rests ? (rules) => rules() : undefined);
  });
}

/** Rolls and tells how long a hangover will last, and gives the function that begins it. */
export function rollHangover(play: Play, hero: HeroId, dice: string = "3d4"): () => void {
  if (ownHangover.all(play).length > 0) return () => announce(ownHangover, play, hero);
  const hours = play.roll({ key: "hangover", label: "Hours of hangover", dice, hero });
  play.note(`${play.name(hero)} has a hangover for ${hours === 1 ? "an hour" : `${hours} hours`}.`, { hero });
  return () => void beginEffect(play, hero, "hangover", { minutes: hours * HOUR });
}

const DAYTIME = { from: 6 * HOUR, to: 18 * HOUR };

/** A night out that is begun by day first waits until 18:00. */
export function waitForEvening(play: Play): void {
  const time = play.clock % DAY;
  if (time < DAYTIME.from || time >= DAYTIME.to) return;
  advanceTo(play, nextTimeOfDay(play.clock, DAYTIME.to));
  play.note(`The day goes by. It is ${formatClock(play.clock)}.`);
}

/** A night out ends at the first 08:00 that is at least a long rest away, and counts as one. */
export function sleepOffTheNight(play: Play): void {
  longRest(play, { until: nextTimeOfDay(play.clock + play.game.rests.long, MORNING) });
}
