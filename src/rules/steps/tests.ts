// The steps that roll a d20: checks, saves and opposed checks.

import {
  type Chance,
  capitalised,
  type Formula,
  type HeroId,
  merged,
  type RollKind,
  type StepKinds,
} from "../../kernel/index.ts";
import { type Attempt, type Attempted, rollAttempt } from "../attempts.ts";
import { attemptAt, type Check, saveAgainst, settleCheck } from "../checks.ts";
import { NO_REROLLS, rerollsOf } from "../luck.ts";
import { rollKind } from "../roll-kinds.ts";
import { reputationOf } from "../town/places.ts";
import { parseFormula, partsOfSum, type Value } from "./formula.ts";
import { CALLABLES, tidy } from "./known-values.ts";
import { type Reckoning, reckon, reckonSum, valueNamed } from "./reckon.ts";
import { reckoningOf, type StepRun, type Taking, withSteps, withValue } from "./run.ts";

/** The roll that this game has for a skill or an ability, or for `@name` of one that was asked for. */
function kindFor(taking: Taking, name: string): RollKind {
  const { game } = taking.play;
  const kind = rollKind(
    name.startsWith("@") ? String(valueNamed(reckoningOf(taking), name.slice(1))) : name,
    game.rolls,
  );
  if (!kind.tags.includes("skill") || !game.skillFor) return kind;
  return rollKind(game.skillFor(kind.id) ?? kind.ability ?? kind.id);
}

function checkOf(taking: Taking, kind: RollKind, hero: HeroId, label?: string): Check {
  const charming = kind.tags.includes("cha-check");
  const extras = charming ? { Reputation: { bonus: reputationOf(taking.play, hero) } } : undefined;
  return { hero, key: "check", kind, label: label ?? kind.label, extras };
}

/** The check with what its step adds: a bonus, and any advantage or disadvantage whose condition holds. */
function withOwnTerms(taking: Taking, step: StepKinds["check" | "save"], plain: Check, bonus: number): Check {
  const { name } = taking.scope;
  const edge = (kind: "advantage" | "disadvantage"): { edge?: typeof kind } => {
    const when = step[kind] ?? false;
    return (typeof when === "boolean" ? when : reckon(reckoningOf(taking), when)) ? { edge: kind } : {};
  };
  const own = {
    [name]: { bonus },
    [`Helped in ${name}`]: edge("advantage"),
    [`Hindered in ${name}`]: edge("disadvantage"),
  };
  return { ...plain, extras: { ...plain.extras, ...own } };
}

function hasDice(formula: Formula): boolean {
  return partsOfSum(parseFormula(formula)).some(({ kind }) => kind === "dice");
}

/** The run after a test: its total and its die named, a pass counted, and the steps of its result to come. */
function afterTest(
  { run, secret }: Taking,
  step: StepKinds["check" | "save"],
  { total, face }: Pick<Attempted, "total" | "face">,
  passed: boolean | undefined,
): StepRun {
  const named = withValue(withValue(run, step.as, total), step.natural, face);
  if (passed === undefined) return named;
  const counted = passed ? withValue(named, "successes", Number(run.values.successes ?? 0) + 1) : named;
  return withSteps(counted, passed ? step.pass : step.fail, secret);
}

/** Where a step reads its die, the table is told of a 1 or a 20, which the total would hide. */
function naturalOf({ natural }: StepKinds["check" | "save"], { face }: Attempted): string {
  return natural && (face === 1 || face === 20) ? `, on a natural ${face}` : "";
}

/** The DC's dice come first and are the GM's. The bonus's come after the d20. */
function rollTest(
  taking: Taking,
  step: StepKinds["check" | "save"],
  plain: Check,
  dc?: Formula,
  bonus: Formula = 0,
): StepRun {
  const { play, scope, secret } = taking;
  const { hero } = scope;
  const reckoning = reckoningOf(taking);
  const number = (formula: Formula, roll?: Reckoning["roll"]): number =>
    Math.floor(tidy(Number(reckon({ ...reckoning, roll }, formula))));
  const rolled = hasDice(bonus);
  const check = withOwnTerms(taking, step, plain, rolled ? 0 : number(bonus));
  const attempt = attemptAt(play, check);
  const inHand = play.unattended ? NO_REROLLS : rerollsOf(play, hero);
  const miss = step.as === undefined && step.natural === undefined ? (): string => "miss" : undefined;
  const rollBonus = (chance: Chance): number =>
    number(bonus, (dice) => chance.roll({ key: "bonus", label: `Added to the ${attempt.label}`, dice, hero }));
  const rollAll = (chance: Chance): Attempted => {
    const against =
      dc === undefined
        ? plain.dc
        : number(dc, (dice) => chance.roll({ key: "dc", label: `Dice for the DC of the ${attempt.label}`, dice }));
    const more: Attempt["more"] = (kind) => merged(chance, `${key} bonus`, rollBonus, kind);
    return rollAttempt(chance, { ...attempt, dc: against, miss, more: rolled ? more : undefined }, inHand);
  };
  const read = [dc ?? 0, bonus].flatMap((formula) => partsOfSum(parseFormula(formula)));
  const terms = read.map((sum) =>
    sum.kind === "name"
      ? valueNamed(reckoning, sum.name)
      : sum.kind === "call" && CALLABLES.get(sum.name)?.takes[0] === "text"
        ? reckonSum(reckoning, sum)
        : "",
  );
  const key = JSON.stringify([attempt, dc, bonus, terms, !step.as, !step.natural]);
  const attempted = merged(
    play,
    key,
    rollAll,
    ({ passed, total, face }) => `${passed} ${step.as && total} ${step.natural && face}`,
  );
  const { total, passed, detail } = settleCheck(play, check, attempted);
  const judged = attempted.attempt.dc !== undefined;
  const verdict = judged ? ` against ${attempted.attempt.dc}, a ${passed ? "success" : "failure"}` : "";
  play.note(`${play.name(hero)}: ${attempt.label} ${total}${verdict}${naturalOf(step, attempted)}.`, {
    hero,
    detail,
    secret: !!secret,
  });
  return afterTest(taking, step, attempted, judged ? passed : undefined);
}

/** The rival is a hero's id, or the bonus of somebody else. */
function rollOpposed(taking: Taking, step: StepKinds["check"], kind: RollKind, rival: Value): StepRun {
  const { play, scope, secret } = taking;
  const bonus = Math.floor(Number(reckon(reckoningOf(taking), step.bonus ?? 0)));
  const own = withOwnTerms(taking, step, checkOf(taking, kind, scope.hero, step.label), bonus);
  const other = typeof rival === "string" ? checkOf(taking, kind, rival, step.label) : undefined;
  const mine = attemptAt(play, own);
  const theirs: Attempt = other
    ? attemptAt(play, other)
    : { key: "rival", label: `The rival's ${mine.label}`, name: "the rival", bonus: Number(rival), edge: "none" };
  const rollBoth = (chance: Chance): [Attempted, Attempted] => [
    rollAttempt(chance, mine, NO_REROLLS),
    rollAttempt(chance, theirs, NO_REROLLS),
  ];
  const marginOf = ([one, two]: readonly [Attempted, Attempted]): number => one.total - two.total;
  const both = merged(
    play,
    JSON.stringify([mine, theirs, !step.as, !step.natural]),
    rollBoth,
    (each) => `${step.as ? marginOf(each) : Math.sign(marginOf(each))} ${step.natural && each[0].face}`,
  );
  const detail = [
    ...settleCheck(play, own, both[0]).detail,
    ...(other ? settleCheck(play, other, both[1]).detail : []),
  ];
  const text = `${mine.label}: ${both[0].total} for ${mine.name}${naturalOf(step, both[0])}, and ${both[1].total} for ${theirs.name}.`;
  play.note(text, { detail, secret: !!secret });
  const margin = marginOf(both);
  return afterTest(taking, step, { total: margin, face: both[0].face }, margin === 0 ? undefined : margin > 0);
}

export function takeCheck(taking: Taking, step: StepKinds["check"]): StepRun {
  const kind = kindFor(taking, step.check);
  if (step.against) return rollOpposed(taking, step, kind, valueNamed(reckoningOf(taking), step.against.slice(1)));
  return rollTest(taking, step, checkOf(taking, kind, taking.scope.hero, step.label), step.dc, step.bonus);
}

export function takeSave(taking: Taking, step: StepKinds["save"]): StepRun {
  const save = saveAgainst(taking.play, taking.scope.hero, step.save);
  // Where a game's saves go by no ability, only the threat says which one it is.
  const byThreat = !save.kind.ability && !taking.secret && !step.save.endsWith("-save");
  const label = step.label ?? (byThreat ? `${capitalised(step.save)} save` : undefined);
  return rollTest(taking, step, { ...save, label });
}
