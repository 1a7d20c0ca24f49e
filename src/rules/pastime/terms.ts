// The terms on which a hero takes up a pastime: what was asked for, how long it takes, and what it costs.

import { quote, Refusal } from "../../dice/index.ts";
import {
  ABILITIES,
  capitalised,
  checkConscious,
  DAY,
  type Formula,
  field,
  findNamed,
  folded,
  type HeroId,
  listOf,
  type RollKind,
  readNumber,
  roundCoin,
  unknownName,
  type World,
} from "../../kernel/index.ts";
import { ROLL_KINDS, rollKind } from "../roll-kinds.ts";
import type { Value } from "../steps/formula.ts";
import { type Reckoning, reckon, reckonSpan, type Values } from "../steps/reckon.ts";
import type { Scope } from "../steps/run.ts";
import { A_NIGHT, PASTIME_LIMITS, type Pastime, type PastimeAsk, tablesOf } from "./document.ts";

/** What somebody gave for a pastime's asks, by name. */
export type Wishes = Readonly<Record<string, string | number>>;

export interface PastimeTerms {
  readonly hero: HeroId;
  readonly values: Values;
  /** Whole days, in minutes. It is 0 for a night, and for no time. */
  readonly minutes: number;
  readonly cost: number;
  /** Why they cannot pay. */
  readonly short?: string;
}

export function askLabel({ name, label = capitalised(name) }: PastimeAsk): string {
  return label;
}

/** The skills and abilities that an ask allows, as this game names them. */
export function skillsFor({ game }: World, from?: readonly string[]): RollKind[] {
  const has = ({ id, tags }: RollKind): boolean =>
    tags.includes("skill")
      ? (game.skillFor ? game.skillFor(id) : id) === id
      : ABILITIES.some((ability) => ability === id);
  return from?.map((name) => rollKind(name, game.rolls)) ?? ROLL_KINDS.filter(has);
}

export function defaultOf(reckoning: Reckoning, ask: PastimeAsk): Value | undefined {
  const usual = ask.default ?? (ask.kind === "rival" ? 0 : undefined);
  return String(usual).startsWith("@") ? reckon(reckoning, String(usual)) : usual;
}

export function limitsOf(
  reckoning: Reckoning,
  ask: Extract<PastimeAsk, { kind: "number" }>,
): { min: number; max: number } {
  return { min: Math.ceil(Number(reckon(reckoning, ask.min))), max: Math.floor(Number(reckon(reckoning, ask.max))) };
}

function readRival({ world, hero }: Reckoning, typed: Value): Value {
  if (/^[-+−]?\d+$/.test(String(typed).trim())) return readNumber(typed, "A rival's bonus", -20, 30);
  const { id } = world.hero(String(typed));
  if (id === hero)
    throw new Refusal(
      "bad-input",
      `${world.name(hero)} needs somebody else for a rival. Name another hero, or give a bonus such as +2.`,
    );
  checkConscious(world, id);
  return id;
}

export function readAnswer(reckoning: Reckoning, ask: PastimeAsk, typed: Value): Values {
  const { world, hero } = reckoning;
  const label = askLabel(ask);
  switch (ask.kind) {
    case "tier": {
      const { id, values } = findNamed(`choice of ${quote(ask.name)}`, String(typed), ask.tiers, (tier) => tier.id);
      return { ...values, [ask.name]: id };
    }
    case "number": {
      const { min, max } = limitsOf(reckoning, ask);
      if (min > max)
        throw new Refusal(
          "not-now",
          `${label} must be at least ${min}, and for ${world.name(hero)} it stops at ${max}.`,
        );
      return { [ask.name]: readNumber(typed, label, min, max) };
    }
    case "skill": {
      const { id, tags } = rollKind(String(typed), world.game.rolls);
      const allowed = ask.from ? skillsFor(world, ask.from).some((kind) => kind.id === id) : tags.includes("check");
      if (!allowed)
        throw unknownName(
          label.toLowerCase(),
          String(typed),
          skillsFor(world, ask.from).map((kind) => kind.id),
        );
      return { [ask.name]: id };
    }
    case "words":
      return { [ask.name]: field.text({ label, max: 60 }).read(typed, world) };
    case "rival":
      return { [ask.name]: readRival(reckoning, typed) };
  }
}

function valuesFor(world: World, { name, asks = [] }: Pastime, hero: HeroId, given: Wishes, party: number): Values {
  const keyOf = (ask: PastimeAsk): string | undefined =>
    Object.keys(given).find((key) => folded(key) === folded(ask.name));
  const stray = Object.keys(given).find((key) => !asks.some((ask) => keyOf(ask) === key));
  if (stray !== undefined) {
    const wanted = listOf(asks.map((ask) => ask.name)) || "nothing";
    throw new Refusal("not-found", `${name} does not ask for ${quote(stray)}. It asks for ${wanted}.`);
  }
  const values: Record<string, Value> = { party };
  for (const ask of asks) {
    const reckoning = { world, hero, values };
    const typed = given[keyOf(ask) ?? ""] ?? defaultOf(reckoning, ask);
    if (typed === undefined)
      throw new Refusal("bad-input", `${name} needs to know: ${askLabel(ask)}. Give it as ${ask.name}=….`);
    Object.assign(values, readAnswer(reckoning, ask, typed));
  }
  return values;
}

export function termsFor(world: World, pastime: Pastime, hero: HeroId, given: Wishes, party: number): PastimeTerms {
  const { takes, cost: { each = 0, daily = 0, shared = 0 } = {} } = pastime;
  const values = valuesFor(world, pastime, hero, given, party);
  const reckoning = { world, hero, values };
  const days = takes === undefined || takes === A_NIGHT ? 0 : Math.ceil(reckonSpan(reckoning, takes) / DAY);
  if (days > PASTIME_LIMITS.days)
    throw new Refusal("too-large", "A pastime takes ten years at most. Give it fewer days.");
  const gold = (formula: Formula): number => Math.max(0, Number(reckon(reckoning, formula)));
  const cost = roundCoin(gold(each) + gold(daily) * (takes === A_NIGHT ? 1 : days) + gold(shared) / party);
  const { name, gold: purse } = world.hero(hero);
  const short = purse < cost && `${name} has ${purse} ${world.game.coin}, and it costs ${cost}`;
  return { hero, values, minutes: days * DAY, cost, ...(short && { short }) };
}

export function scopeOf(pastime: Pastime, hero: HeroId, later?: Scope["later"]): Scope {
  return { hero, name: pastime.name, tables: tablesOf(pastime), later };
}
