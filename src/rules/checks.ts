import {
  type Ability,
  applies,
  type HeroId,
  type Modifier,
  type Play,
  type RollKind,
  useEffect,
  type Weight,
  type World,
  weigh,
} from "../kernel/index.ts";
import { type Attempt, type Attempted, describeSum, rollAttempt } from "./attempts.ts";
import { describeModifiers } from "./describe-modifiers.ts";
import { NO_REROLLS, pay, rerollsOf } from "./luck.ts";

/** A d20 roll by a hero: a check, a save or an attack. */
export interface Check {
  readonly hero: HeroId;
  /** Whose line shows the dice, where the hero rolls for another. */
  readonly behalf?: HeroId;
  readonly key: string;
  readonly kind: RollKind;
  /** By default, the kind's. */
  readonly label?: string;
  /** Circumstances that modifiers may look for: `poison`, `in-sunlight`. */
  readonly tags?: readonly string[];
  /** Modifiers that come from no effect, by their reason. */
  readonly extras?: Readonly<Record<string, Omit<Modifier, "on">>>;
  readonly dc?: number;
  /** In place of a DC: it passes at or under this ability's score, which bonuses raise. */
  readonly under?: Ability;
  /** Whether a failure offers a reroll to a hero who can pay. By default it does. */
  readonly rerolls?: boolean;
  /** All that the rule makes of a miss by this much. Given this, the odds try one pass and one miss of each kind. */
  miss?(by: number): unknown;
}

export interface CheckResult extends Pick<Attempted, "face" | "total" | "passed" | "paid"> {
  /** The sum, then what applied and why. */
  readonly detail: readonly string[];
}

function tagsOf({ kind, tags = [] }: Check): string[] {
  return [...kind.tags, ...tags];
}

/** The modifiers that apply to a check, by their reason. */
function sourcesOf(world: World, check: Check): (readonly [reason: string, modifiers: readonly Modifier[]])[] {
  const tags = tagsOf(check);
  const extras = Object.entries(check.extras ?? {}).filter(([, { bonus, edge }]) => bonus || edge);
  return [
    ...world.effects(check.hero).map((effect) => [world.openName(effect), effect.modifiers] as const),
    ...extras.map(([reason, extra]) => [reason, [{ ...extra, on: tags[0] ?? "" }]] as const),
  ].map(([reason, modifiers]) => [reason, modifiers.filter((modifier) => applies(modifier, tags))]);
}

/** The whole bonus and edge of a check. */
export function weighCheck(world: World, check: Check): Weight {
  const modifiers = sourcesOf(world, check).flatMap(([, each]) => each);
  const { bonus, edge } = weigh(modifiers, tagsOf(check));
  return { bonus: bonus + world.bonus(check.hero, check.kind), edge };
}

/** The lowest that a check can come to as the hero's effects are used up, were some of them to have `other` modifiers. */
export function worstTotal(
  world: World,
  check: Check,
  other: Readonly<Record<string, readonly Modifier[]>> = {},
): number {
  const tags = tagsOf(check);
  const lost = world.effects(check.hero).map(({ key, uses, modifiers }) => {
    const { bonus } = weigh(modifiers, tags);
    return key in other ? bonus : uses === undefined ? 0 : Math.max(0, bonus);
  });
  const gained = weigh(Object.values(other).flat(), tags).bonus;
  return lost.reduce((total, bonus) => total - bonus, 1 + weighCheck(world, check).bonus + gained);
}

/** Takes a use from each of the hero's effects that weighed on a roll or value with these tags. */
export function useEffectsOn(play: Play, hero: HeroId, tags: readonly string[]): void {
  for (const effect of play.effects(hero)) {
    if (effect.modifiers.some((modifier) => applies(modifier, tags))) useEffect(play, effect);
  }
}

function describeAttempt(world: World, check: Check, { attempt, first, face, paid }: Attempted): string[] {
  const edge = attempt.edge === "none" ? "" : ` with ${attempt.edge}`;
  return [
    `${attempt.label}${edge}: ${describeSum(attempt, first)}`,
    ...sourcesOf(world, check).flatMap(([reason, modifiers]) =>
      describeModifiers(modifiers).map((text) => `${reason}: ${text}`),
    ),
    ...(paid ? [`Rerolled with ${paid === "luck" ? "a point of luck" : "a boon"}: ${describeSum(attempt, face)}`] : []),
  ];
}

/** Records what an attempt at this check cost, and gives its arithmetic. */
export function settleCheck(play: Play, check: Check, attempted: Attempted): CheckResult {
  const { face, total, passed, paid } = attempted;
  const detail = play.telling ? describeAttempt(play, check, attempted) : [];
  if (paid) pay(play, check.hero, paid);
  useEffectsOn(play, check.hero, tagsOf(check));
  return { face, total, passed, paid, detail };
}

/** A check with its sums done, from every effect that applies. */
export function attemptAt(world: World, check: Check): Attempt {
  const { hero, behalf, key, label = check.kind.label, dc, under, miss } = check;
  const { bonus, edge } = weighCheck(world, check);
  const sums = under
    ? { bonus: 0, dc: world.score(hero, under) + bonus - world.modifier(hero, under), low: true }
    : { bonus, dc };
  return { key, label, hero, behalf, name: world.name(hero), edge, miss, ...sums };
}

/** Rolls a check with every effect that applies, and offers one reroll if it fails. The caller tells the result. */
export function rollCheck(play: Play, check: Check): CheckResult {
  const inHand = check.rerolls !== false && !play.unattended ? rerollsOf(play, check.hero) : NO_REROLLS;
  return settleCheck(play, check, rollAttempt(play, attemptAt(play, check), inHand));
}

/** A saving throw against `spells`, `fear`, `poison` or the like, as this game makes one. Its label names no threat. */
export function saveAgainst(world: World, hero: HeroId, against: string): Check {
  return { hero, key: "save", tags: [against], ...world.game.save(world, hero, against) };
}
