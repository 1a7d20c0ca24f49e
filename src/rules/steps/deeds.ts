// The steps that change something or tell something, and lead nowhere else.

import { Refusal } from "../../dice/index.ts";
import {
  addTodo,
  type Consequence,
  counted,
  type EffectKind,
  expireEffect,
  type Formula,
  keepSecret,
  roundCoin,
  type StepKinds,
  slugOf,
  type Verb,
  type Wordings,
  type World,
} from "../../kernel/index.ts";
import { grantBoons } from "../luck.ts";
import { readModifier } from "../read-modifier.ts";
import { befall } from "../tables/consequences.ts";
import { Teller } from "../tables/teller.ts";
import { owe } from "../town/debts.ts";
import { LOOSE_ENDS, leaveLooseEnd, NEXT_VISIT } from "../town/loose-ends.ts";
import { meetDuring } from "../town/meeting.ts";
import { PEOPLE } from "../town/people.ts";
import { changeReputation, townNow } from "../town/places.ts";
import { countOf, setCounter } from "./counters.ts";
import { tidy } from "./known-values.ts";
import { reckon, reckonSpan, withValues } from "./reckon.ts";
import { KEPT_NAMES, reckoningOf, type StepRun, type Taking, voiceOf } from "./run.ts";

type Deed<V extends Verb> = (taking: Taking, step: StepKinds[V]) => StepRun | undefined;

const MOST_BOONS = 99;
/** The value that counts how many loose ends have led to this run. No formula can name it. */
const GENERATION = "loose ends before";
const SEQUELS = { deep: 12, waiting: 100 } as const;

/** Loose ends that leave more of themselves must die out. */
function nextGeneration({ play, scope: { hero, name }, run }: Taking): number {
  const before = Number(run.values[GENERATION] ?? 0);
  const waiting = (): number => play.all(LOOSE_ENDS).filter((end) => end.hero === hero && end.name === name).length;
  if (before === 0 || (before < SEQUELS.deep && waiting() < SEQUELS.waiting)) return before + 1;
  throw new Refusal(
    "too-large",
    "One loose end leads to another at most 12 times, with 100 waiting. Let the chain end.",
  );
}

/** Its dice only pick words. */
export function wordsOf(taking: Taking, wordings: Wordings): string {
  const { play, scope } = taking;
  const [text = "", ...others] = [wordings].flat();
  const row = { min: null, max: null, text, wordings: others, voice: `said ${text.slice(0, 40)}` };
  const table = { id: "npc-words", name: scope.name, dice: "1", rows: [row] };
  const teller = new Teller(play, [scope.hero], { ...voiceOf(taking), aside: true });
  return teller.row(table, row, !!taking.secret);
}

function wholeOf(taking: Taking, verb: Verb, label: string, formula: Formula): number {
  return Math.trunc(tidy(Number(reckon(reckoningOf(taking, `row-${verb}`, label), formula))));
}

function spanOf(taking: Taking, label: string, span: string | undefined): number | undefined {
  return span === undefined ? span : reckonSpan(reckoningOf(taking, "row-span", label), span);
}

function give({ play, scope }: Taking, consequence: Consequence): undefined {
  if (scope.later) scope.later(consequence);
  else befall(play, consequence);
}

function giveAmount(taking: Taking, kind: "gold" | "xp" | "luck" | "hp", label: string, formula: Formula): undefined {
  const amount =
    kind === "gold"
      ? roundCoin(Number(reckon(reckoningOf(taking, "row-gold", label), formula)))
      : wholeOf(taking, kind, label, formula);
  if (amount !== 0) give(taking, { kind, hero: taking.scope.hero, amount, secret: !!taking.secret });
}

/** The kind of effect with this name, if the rules know one. Refuses one that shows a system's own state. */
export function givableKind(world: World, name: string): EffectKind | undefined {
  const kind = world.rules.effects.get(slugOf(name));
  if (!kind?.givenBy) return kind;
  throw new Refusal("bad-input", `${kind.name} is not an effect that a step can give. Call it something else.`);
}

/** An effect that the rules know, such as Hangover or Jailed, brings its own terms. */
function giveEffect(taking: Taking, step: StepKinds["effect"]): undefined {
  const { play, scope, secret } = taking;
  const name = withValues(reckoningOf(taking), step.effect);
  const kind = givableKind(play, name);
  const start = {
    name,
    minutes: spanOf(taking, `How long ${name} lasts`, step.for) ?? null,
    modifiers: step.modifiers?.map((modifier) => (typeof modifier === "string" ? readModifier(modifier) : modifier)),
    notes: step.note ? [withValues(reckoningOf(taking), step.note)] : undefined,
    tags: step.ailment ? [...new Set([...(kind?.tags ?? []), "ailment"])] : undefined,
    veil: secret ? { secret, name: "Something amiss" } : undefined,
  };
  give(taking, { kind: "effect", hero: scope.hero, id: slugOf(name), start, told: true });
}

function cureAilment({ play, scope: { hero } }: Taking): undefined {
  const ailments = play.tagged(hero, "ailment");
  const options = ailments.map((effect, index) => ({ id: String(index + 1), label: play.openName(effect) }));
  const prompt = `Which ailment does ${play.name(hero)} shake off?`;
  const ailment = options.length > 0 && ailments[Number(play.choose({ key: "cure", hero, prompt, options })) - 1];
  if (ailment) expireEffect(play, ailment);
}

export const DEEDS: { readonly [V in Verb]?: Deed<V> } = {
  gold: (taking, { gold, label = "Gold" }) => giveAmount(taking, "gold", label, gold),
  xp: (taking, { xp, label = "XP" }) => giveAmount(taking, "xp", label, xp),
  luck: (taking, { luck, label = "Luck" }) => giveAmount(taking, "luck", label, luck),
  hp: (taking, { hp, label = "Hit points" }) => giveAmount(taking, "hp", label, hp),
  boons(taking, { boons, benefit, label = "Boons", for: span }) {
    const { play, scope, secret } = taking;
    const count = Math.min(MOST_BOONS, wholeOf(taking, "boons", label, boons));
    if (count < 1) return;
    grantBoons(play, scope.hero, count, spanOf(taking, "How long the boons last", span) ?? null, benefit);
    play.note(`${play.name(scope.hero)} gains ${counted(count, "boon")}${benefit ? ` (${benefit})` : ""}.`, {
      hero: scope.hero,
      secret: !!secret,
    });
  },
  reputation(taking, { reputation, label = "Reputation" }) {
    changeReputation(taking.play, taking.scope.hero, wholeOf(taking, "reputation", label, reputation), !!taking.secret);
  },
  owe(taking, { owe: amount, label = "Gold owed", for: span }) {
    const { play, scope, run, secret } = taking;
    const gp = roundCoin(Number(reckon(reckoningOf(taking, "row-owe", label), amount)));
    if (gp > 0)
      owe(play, scope.hero, gp, {
        from: play.find(PEOPLE, run.person),
        minutes: spanOf(taking, "Time to pay", span),
        secret,
      });
  },
  counter(taking, { counter, add, of, label }) {
    const name = withValues(reckoningOf(taking), counter);
    const hero = of === "town" ? undefined : taking.scope.hero;
    const more = Number(reckon(reckoningOf(taking, "row-counter", label ?? name), add));
    setCounter(taking.play, name, countOf(taking.play, name, hero) + more, hero, !!taking.secret);
  },
  effect: giveEffect,
  cure: cureAilment,
  meet(taking, { meet: words, tie }) {
    const { play, scope, run, secret } = taking;
    return { ...run, person: meetDuring(play, scope, { role: wordsOf(taking, words), tie, secret }) };
  },
  say(taking, { say }) {
    if (taking.play.telling)
      taking.play.say(wordsOf(taking, say), { hero: taking.scope.hero, secret: !!taking.secret });
  },
  secret(taking, { secret }) {
    const { play, scope } = taking;
    if (!play.telling) return;
    const truth = wordsOf(taking, secret);
    play.confide(truth, { hero: scope.hero });
    keepSecret(play, { title: scope.name, truth, cover: "", hero: scope.hero });
  },
  todo(taking, { todo }) {
    if (taking.play.telling) addTodo(taking.play, wordsOf(taking, todo));
  },
  later(taking, { later, label, steps }) {
    const { play, scope, run, secret } = taking;
    const { hero, name, tables = [] } = scope;
    if (!play.telling) return;
    const roll = (dice: string): number => play.roll({ key: "npc-due", label, dice, flavour: true });
    const when =
      later === NEXT_VISIT
        ? { town: townNow(play)?.id }
        : { due: play.clock + reckonSpan({ ...reckoningOf(taking), roll }, later) };
    const values = { ...run.values, [GENERATION]: nextGeneration(taking) };
    const text = wordsOf(taking, label);
    const town = townNow(play)?.name;
    const needed = JSON.stringify(steps).includes('"table":') ? tables : undefined;
    leaveLooseEnd(play, {
      hero,
      label: text,
      ...when,
      name,
      steps,
      tables: needed,
      values: town ? { [KEPT_NAMES.town]: town, ...values } : values,
      person: run.person,
      secret,
    });
  },
  outcome: (taking, { outcome }) => ({ ...taking.run, outcome: withValues(reckoningOf(taking), String(outcome)) }),
};
