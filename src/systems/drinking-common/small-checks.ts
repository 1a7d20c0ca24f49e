// A run of checks on small values, for rules that the odds enumerate. It weighs as `rollCheck` does, with no World.
import {
  type Attempt,
  type Attempted,
  applies,
  type Chance,
  type Check,
  type HeroId,
  type Modifier,
  NO_REROLLS,
  type Rerolls,
  rerollsOf,
  rollAttempt,
  tagsOf,
  type Weight,
  type World,
  weigh,
} from "../../system.ts";

/** What checks can use up: luck, boons, and the uses left of each limited effect. */
export type Reserves = Rerolls & { readonly uses: readonly number[] };

/** What a hero's effects do to a run of checks. */
export interface Influences {
  readonly hero: HeroId;
  readonly name: string;
  readonly lasting: readonly Modifier[];
  /** Of the effects that have uses, in the order of `Reserves.uses`. */
  readonly limited: readonly (readonly Modifier[])[];
  readonly reserves: Reserves;
}

/** `leaveOut` holds the keys of effects that the run itself changes, whose modifiers it passes in as they stand. */
export function influencesOn(world: World, hero: HeroId, leaveOut: readonly string[] = []): Influences {
  const effects = world.effects(hero).filter(({ key, modifiers }) => modifiers.length > 0 && !leaveOut.includes(key));
  const limited = effects.filter(({ uses }) => uses !== undefined);
  return {
    hero,
    name: world.name(hero),
    lasting: effects.flatMap(({ uses, modifiers }) => (uses === undefined ? modifiers : [])),
    limited: limited.map(({ modifiers }) => modifiers),
    reserves: { ...rerollsOf(world, hero), uses: limited.map(({ uses = 0 }) => uses) },
  };
}

/** A roll or value with what the sheet gives it. */
export interface Measure {
  readonly tags: readonly string[];
  readonly base: number;
  /** Modifiers that come from no effect. */
  readonly extras?: readonly Modifier[];
}

export interface SmallCheck extends Measure {
  readonly check: Check;
}

export function smallCheck(world: World, check: Check): SmallCheck {
  const tags = tagsOf(check);
  const extras = Object.values(check.extras ?? {}).map((extra) => ({ ...extra, on: tags[0] ?? "" }));
  return { check, tags, base: world.bonus(check.hero, check.kind), extras };
}

export function weighSmall(
  { lasting, limited }: Influences,
  { uses }: Reserves,
  { tags, base, extras = [] }: Measure,
  more: readonly Modifier[],
): Weight {
  const live = limited.filter((_, index) => uses[index]);
  const { bonus, edge } = weigh(lasting.concat(extras, more, ...live), tags);
  return { bonus: base + bonus, edge };
}

/** The reserves once each limited effect that applies has given a use. */
export function afterUse({ limited }: Influences, reserves: Reserves, { tags }: Measure): Reserves {
  if (limited.length === 0) return reserves;
  const used = (index: number): boolean => limited[index]?.some((modifier) => applies(modifier, tags)) ?? false;
  return { ...reserves, uses: reserves.uses.map((left, index) => Math.max(0, left - Number(used(index)))) };
}

/** The lowest total that a check can come to, as its limited effects run out. */
export function worstTotal(
  influences: Influences,
  reserves: Reserves,
  measure: Measure,
  more: readonly Modifier[],
): number {
  const hinders = (index: number): boolean => weigh(influences.limited[index] ?? [], measure.tags).bonus < 0;
  const uses = reserves.uses.map((left, index) => (hinders(index) ? left : 0));
  return 1 + weighSmall(influences, { ...reserves, uses }, measure, more).bonus;
}

/** Rolls one check of the run. In play, give `attempted` to `settleCheck`, which records what it cost. */
export function stepCheck(
  chance: Chance,
  influences: Influences,
  reserves: Reserves,
  small: SmallCheck,
  dc: number,
  more: readonly Modifier[],
  miss?: Attempt["miss"],
): { readonly attempted: Attempted; readonly reserves: Reserves } {
  const { key, hero, kind, label = kind.label, rerolls = true } = small.check;
  const { bonus, edge } = weighSmall(influences, reserves, small, more);
  const attempt = { key, label, hero, name: influences.name, bonus, edge, dc, miss };
  const attempted = rollAttempt(chance, attempt, rerolls ? reserves : NO_REROLLS);
  const left = afterUse(influences, reserves, small);
  if (!attempted.paid) return { attempted, reserves: left };
  const spent = attempted.paid === "luck" ? { luck: left.luck - 1 } : { boons: left.boons - 1 };
  return { attempted, reserves: { ...left, ...spent } };
}
