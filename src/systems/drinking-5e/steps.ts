// The arithmetic of a 5e drink, in small steps. The story is told in serving.ts, and the odds take them in drinker.ts.
import {
  type Chance,
  type Check,
  type CheckResult,
  type Drain,
  type Hero,
  type HeroId,
  type Play,
  rollCheck,
  rollKind,
  type World,
  worstTotal,
} from "../../system.ts";
import { type Pour, WEAKEST_ABV } from "../drinking-common/rules.ts";
import { boutOf, toleranceOf } from "./bout.ts";
import { DRUNK, DYING, LEGLESS } from "./levels.ts";
import { afterResistance, type Liver, liverOf, rollLiver, scarred } from "./liver.ts";
import { liverDamage, rerolls, risingDc } from "./settings.ts";

/** The ABV at which each of the nine modifiers begins. */
export const BANDS = [WEAKEST_ABV, 7, 13, 20, 40, 70, 87, 93, 97];
/** By how much a save must be missed to cost 1d2 levels, to be level 7, and to harm the liver. */
const MISSED = { badly: 8, mortally: 13, scarringly: 15 };
const MARKS = Object.values(MISSED);

/** Where a hero stands from one drink to the next. */
export type Drinking = {
  readonly level: number;
  readonly dc: number;
  readonly saving: boolean;
  readonly awake: boolean;
  readonly liver: Liver;
};

/** What stays the same from one drink to the next. */
export interface ServingTerms {
  readonly hero: HeroId;
  /** 0 for a drink that does nothing to this drinker. */
  readonly modifier: number;
  readonly liverValue: number;
  readonly tolerance: number;
  readonly hitDie: number;
  readonly poison: Hero["poison"];
  readonly save: Check;
  readonly risingDc: boolean;
  readonly liverDamage: boolean;
  readonly start: Drinking;
}

export type Stupor = "passes-out" | "stays-up" | "blacks-out";

/** Told what happens, as it happens, so that rolls which cannot change the outcome fall in their place. */
export interface Witness {
  rose(level: number): void;
  poisoned?(damage: number, by: "liver" | "drink"): void;
  tolerated?(dc: number): void;
  saved?(result: CheckResult, dc: number, dcAfter: number): void;
  reeled?(stupor: Stupor): void;
  scarred?(liver: Liver): void;
}

export function termsOf(world: World, hero: HeroId, { drink, serving }: Pour): ServingTerms {
  const { hitDie, poison } = world.hero(hero);
  const { level, dc, saving } = boutOf(world, hero);
  const band = poison === "immune" ? 0 : BANDS.filter((abv) => drink.abv >= abv).length;
  const extras = poison === "resistant" ? { "Poison resistance": { edge: "advantage" as const } } : undefined;
  const save = { hero, key: "drink", kind: rollKind("con-save"), tags: ["poison"], extras };
  const awake = world.conscious(hero);
  return {
    hero,
    modifier: serving === "shot" ? Math.ceil(band / 2) : band,
    liverValue: Math.ceil(band / 3),
    tolerance: toleranceOf(world, hero),
    hitDie,
    poison,
    save: { ...save, rerolls: world.setting(rerolls), miss: gravityOf },
    risingDc: world.setting(risingDc),
    liverDamage: world.setting(liverDamage),
    start: { level, dc, saving, awake, liver: liverOf(world, hero) },
  };
}

function collapse(state: Drinking, witness: Witness): Drinking {
  witness.rose(DYING);
  return { ...state, level: DYING, awake: false };
}

function poison(state: Drinking, damage: number, by: "liver" | "drink", drain: Drain, witness: Witness): Drinking {
  witness.poisoned?.(damage, by);
  return drain(damage) ? state : collapse(state, witness);
}

/** Before a serving, a bad liver takes its toll. */
export function liftServing(
  chance: Chance,
  state: Drinking,
  terms: ServingTerms,
  drain: Drain,
  witness: Witness,
): Drinking {
  if (!state.awake || terms.modifier === 0) return state;
  const damage = rollLiver(chance, terms.hero, state.liver, terms.poison);
  return damage === 0 ? state : poison(state, damage, "liver", drain, witness);
}

/** At level 6, each drink is poison. */
export function takePoison(
  chance: Chance,
  state: Drinking,
  terms: ServingTerms,
  drain: Drain,
  witness: Witness,
): Drinking {
  if (!state.awake || terms.modifier === 0 || state.level !== LEGLESS) return state;
  const face = chance.roll({
    key: "poison",
    label: "Poison damage",
    dice: `1d${terms.hitDie}`,
    hero: terms.hero,
  });
  return poison(state, afterResistance(face, terms.poison), "drink", drain, witness);
}

/** How many of the marks a miss has passed, which is all that matters about it. */
function gravityOf(missedBy: number): number {
  return MARKS.filter((mark) => missedBy >= mark).length;
}

function stuporOf(face: number): Stupor {
  return face <= 3 ? "passes-out" : face === 4 ? "stays-up" : "blacks-out";
}

function afterMiss(chance: Chance, state: Drinking, missedBy: number, hero: HeroId, witness: Witness): Drinking {
  let { level } = state;
  if (level === LEGLESS && missedBy >= MISSED.mortally) return collapse(state, witness);
  if (level < LEGLESS) {
    const levels =
      missedBy >= MISSED.badly ? chance.roll({ key: "levels", label: "Levels gained", dice: "1d2", hero }) : 1;
    level = Math.min(LEGLESS, level + levels);
    witness.rose(level);
  }
  if (level < LEGLESS) return { ...state, level };
  const stupor = stuporOf(
    chance.roll({ key: "stupor", label: "Staying conscious", dice: "1d6", hero, kind: stuporOf }),
  );
  witness.reeled?.(stupor);
  return { ...state, level, awake: stupor !== "passes-out" };
}

/** The rest of a drink, after any poison. */
export function takeDrink(play: Play, before: Drinking, terms: ServingTerms, witness: Witness): Drinking {
  const { hero, modifier } = terms;
  if (!before.awake || modifier === 0) return before;
  let state = before;
  const dc = state.saving ? state.dc : state.dc + modifier;
  if (!state.saving && dc < terms.tolerance) {
    witness.tolerated?.(dc);
    return { ...state, dc };
  }
  const result = rollCheck(play, { ...terms.save, dc });
  state = { ...state, saving: true, dc: dc + (result.passed ? Number(terms.risingDc) : modifier) };
  witness.saved?.(result, dc, state.dc);
  if (result.passed) return state;

  const missedBy = dc - result.total;
  state = afterMiss(play, state, missedBy, hero, witness);
  if (!terms.liverDamage || before.level < DRUNK || missedBy < MISSED.scarringly) return state;
  const liver = scarred(state.liver, terms.liverValue);
  witness.scarred?.(liver);
  return { ...state, liver };
}

/** Whether more of this drink, within one serving, can do anything but settle the DC. */
export function canWorsen(world: World, { level, dc, saving }: Drinking, terms: ServingTerms): boolean {
  const { modifier, tolerance } = terms;
  if (modifier === 0) return false;
  const settledDc = saving ? dc : dc + modifier * Math.max(1, Math.ceil((tolerance - dc) / modifier));
  return terms.risingDc || level === LEGLESS || worstTotal(world, terms.save) < settledDc;
}
