import {
  capitalised,
  cured,
  damaged,
  defineSystem,
  died,
  fellAsleep,
  type HeroId,
  listOf,
  type Play,
  rested,
  type Setting,
  survived,
  type World,
  woke,
} from "../../system.ts";
import { drinkingRules, type Gauge } from "../drinking-common/rules.ts";
import { cast, courage, dash, lurch } from "./actions.ts";
import { coma, cravingAfterRest, tempt } from "./addiction.ts";
import { boutOf, boutSlot, inBout, intoxicated, restateLevel, sobering, toleranceOf } from "./bout.ts";
import { drinkerOf } from "./drinker.ts";
import { addicted, addictionOf, craving, depthOf, driedOut, habitSlot, recovering } from "./habit.ts";
import { DYING, describeLevels, LEVEL_NAMES } from "./levels.ts";
import { badLiver, liverAfterRest, liverMends, liverOf, liverSlot, strainLiver } from "./liver.ts";
import { blackout, comeTo, forgetNight, goUnder, loseMemory } from "./passing-out.ts";
import { conReturns, lostCon, putAtLevel, survive } from "./poisoning.ts";
import { drug, regenerate, restoration, setAddiction, setLiverNow } from "./records.ts";
import { RULINGS } from "./rulings.ts";
import { serve } from "./serving.ts";
import {
  addiction,
  addictionDc,
  blackoutTable,
  combat,
  liverDamage,
  oneEffect,
  ounces,
  rerolls,
  risingDc,
} from "./settings.ts";
import { BANDS } from "./steps.ts";
import { asideSlot, resume, suspend, type Tracked } from "./suspending.ts";
import {
  beginShakes,
  beginWithdrawal,
  layersSlot,
  liftWithdrawal,
  pangs,
  shakes,
  shakesBegin,
  withdrawal,
} from "./withdrawal.ts";

function gauge(world: World, hero: HeroId): Gauge {
  const { level } = boutOf(world, hero);
  return { name: capitalised(LEVEL_NAMES[level] ?? ""), step: level, steps: DYING };
}

/** The setting, with what a change to it does to each hero. */
function applying(setting: Setting<boolean>, apply: (play: Play, hero: HeroId, on: boolean) => void): Setting<boolean> {
  const changed = (play: Play): void =>
    void play.each(play.state.heroes, ({ id }) => apply(play, id, play.setting(setting)));
  return { ...setting, changed };
}

function restateEffects(play: Play, hero: HeroId): void {
  restateLevel(play, hero);
  if (play.effect(hero, shakes.id)) beginShakes(play, hero);
}

const LIVER: Tracked = { name: "liver", effects: [badLiver], slots: [liverSlot] };
const HABIT: Tracked = {
  name: "addiction",
  effects: [addicted, withdrawal, shakes, craving, recovering],
  slots: [habitSlot, layersSlot],
};

/** A bout may have begun or ended while the habit was put aside. */
function resumeHabit(play: Play, hero: HeroId): void {
  if (!play.recall(asideSlot(HABIT), hero)) return;
  resume(play, hero, HABIT);
  const depth = depthOf(play, hero);
  if (inBout(play, hero)) liftWithdrawal(play, hero, boutOf(play, hero).level);
  else if (depth > 0) beginWithdrawal(play, hero, depth);
  if (play.effect(hero, shakes.id)) beginShakes(play, hero);
}

/** Nothing can be slept off while the clock is held by someone who is dying. */
function restHelps(world: World, hero: HeroId): boolean {
  const { level } = boutOf(world, hero);
  const outForHours = ["unconscious", blackout.id].some((id) => world.effect(hero, id)?.until);
  return level < DYING && (level > 0 || outForHours);
}

function forgetDrinker(play: Play, hero: HeroId): void {
  for (const each of [boutSlot, ...[LIVER, HABIT].flatMap((tracked) => [...tracked.slots, asideSlot(tracked)])])
    play.remember<unknown>(each, null, hero);
  forgetNight(play, hero);
}

export const drinking5e = defineSystem({
  id: "drinking-5e",
  name: "Drinking, 5e",
  pastime: "bar",
  notIn: ["4e"],
  credit: '"Jester\'s Drinking Rules", GM Binder, which credits /u/cipath, /u/theapoapostolov and /u/FTW_Yall',
  about: `A drink's strength gives it a modifier from 1 to 9, in bands that begin at ${listOf(BANDS.map((abv) => `${abv}%`))}. A shot has half of it, rounded up. Its liver value is 1 for a modifier of 1 to 3, 2 for 4 to 6 and 3 above that.

A bout starts at DC 8, and no save is needed while the DC is below tolerance, which is 10 + Con modifier. From then on each drink is a Con save. A failure raises the DC by the modifier and costs a level of intoxication, or 1d2 if missed by 8 or more. Poison resistance gives advantage, and immunity keeps one sober. The effects of levels 1 to 6 stack, and one level wears off for each hour without a drink.

${describeLevels()}

Level 6's d6 is 3d4 hours unconscious on 1 to 3, nothing on 4, and on 5 or 6 a blackout of 1d4 hours before those 3d4. Its d4 in a fight is prone on 1, stunned on 2, and on 3 sickness that costs the bonus action. Reaching level 6 rolls its d6 too, and 0 HP from its poison is also level 7. A survivor loses the last drink's liver value from Con, and a Con of 1 or less kills. A point returns every 1d4 weeks, or all of it with regenerate. Sleeping at level 4 or more ends in a hangover of 3d4 hours. Five variants are settings: a rising DC, combat penalties, one effect a level, liver damage and addiction. Switching either of the last two off puts aside what it tracks, with its clocks stopped, until it is on again.

With liver damage, a save missed by 15 or more at level 4, 5 or 6 adds points to the liver. Minor, major and severe damage hold up to 3, 5 and 6 points, and each point adds a d4, d6 or d8 of poison to every serving, other drug or poison. A Con save of DC 12, 15 or 20 follows each long rest, or the hero is poisoned until the next. It mends a step, or at minor a point, every 1d4 weeks.

With addiction, a d8 of 7 or more after a serving (6 for a moderate addict, 5 for a severe one) calls for a Con save, and a failure is a step deeper: casual, moderate, severe, and then 1d2 Int for good. An Int of 1 is a coma. After 7, 14 or 30 dry days, or a restoration, the addict is recovering for 3d4 months, and resists temptation with a DC 12 Wis save.

Withdrawal starts when a bout ends. A casual addict has disadvantage on checks until level 4, a moderate one on attacks and saves too until level 5, and a severe one also cannot concentrate until level 6. It adds 2, 5 or 10 to the addiction DC, makes temptation DC 11, 12 or 15, and each day does an eighth, a quarter or half of a hit die in psychic damage. The drawbacks of levels 1 to 4 set in after 7 dry days for a moderate addict, and 2 for a severe one.`,
  commands: [dash, courage, lurch, cast, tempt, drug, regenerate, restoration, loseMemory, setAddiction, setLiverNow],
  settings: [
    ounces,
    risingDc,
    applying(combat, restateEffects),
    applying(oneEffect, restateEffects),
    applying(liverDamage, (play, hero, on) => (on ? resume : suspend)(play, hero, LIVER)),
    applying(addiction, (play, hero, on) => (on ? resumeHabit(play, hero) : suspend(play, hero, HABIT))),
    addictionDc,
    rerolls,
    blackoutTable,
  ],
  effects: [intoxicated, blackout, lostCon, badLiver, addicted, withdrawal, shakes, craving, recovering, coma],
  timers: [sobering, conReturns, liverMends, pangs, shakesBegin, driedOut],
  rulings: RULINGS,
  hooks: [
    drinkingRules.on({
      track: LEVEL_NAMES.map((name, level) => ({ id: String(level), label: capitalised(name) })),
      attacks: false,
      against: "con",
      ouncesToADrink: (world) => Number(world.setting(ounces)),
      peril:
        "from level 6 each drink does a hit die of poison damage, and 0 HP or a badly missed save means death saves",
      gauge,
      drinker: drinkerOf,
      serve,
      put: (play, hero, level) => putAtLevel(play, hero, Number(level)),
    }),
    fellAsleep.on(goUnder),
    woke.on(comeTo),
    survived.on(survive),
    rested.on(liverAfterRest),
    rested.on(cravingAfterRest),
    damaged.on((play, hero, type) => type === "poison" && strainLiver(play, hero)),
    cured.on(forgetNight),
    died.on(forgetDrinker),
  ],
  describeHero(world, hero) {
    const { level, dc, saving } = boutOf(world, hero);
    const tolerance = toleranceOf(world, hero);
    const summary = `Drinking: DC ${dc}, tolerance ${tolerance}, ${saving ? "and each drink takes a save" : "no save yet"}`;
    const variants = { addiction: addictionOf(world, hero), liver: liverOf(world, hero) };
    return {
      fields: {
        drinking: { level, dc, tolerance, restHelps: restHelps(world, hero), ...variants, ...gauge(world, hero) },
      },
      summary: inBout(world, hero) && world.conscious(hero) ? summary : undefined,
    };
  },
});
