// The shape of a pastime and of its steps. It checks a document, and the published JSON Schema is made from it.
import * as z from "zod/mini";
import { listOf, TIE_KINDS, UNPRINTABLE, type Verb } from "../../kernel/index.ts";
import { PASTIME_LIMITS, PASTIME_VERSION } from "./document.ts";

type Schema = z.ZodMiniType;

/** What a `save` step can be against. */
export const THREATS = ["poison", "fear", "spells", "paralysis", "breath", "wands", "death"] as const;

const text = (longest: number = PASTIME_LIMITS.text): Schema =>
  z.string("must be text").check(
    z.minLength(1, "cannot be empty"),
    z.maxLength(longest, `stops at ${longest} characters`),
    z.refine(
      (each) => !UNPRINTABLE.test(each),
      "has a line break or a control character in it. Keep it to one plain line",
    ),
  );
const list = (item: Schema, most: number, least: number = 0): Schema =>
  z
    .array(item, "must be a list")
    .check(z.minLength(least, `needs at least ${least}`), z.maxLength(most, `stops at ${most}`));
const oneOf = (...values: readonly string[]): Schema => z.enum(values, `must be ${listOf(values, "or")}`);
const either = (what: string, ...kinds: readonly Schema[]): Schema => z.union(kinds, `must be ${what}`);

/** Those in `may` can be left out, and no other key is allowed. */
function fields(must: Record<string, Schema>, may: Record<string, Schema> = {}): z.ZodMiniObject {
  const optional = Object.entries(may).map(([key, schema]) => [key, z.optional(schema)]);
  return z.strictObject({ ...must, ...Object.fromEntries(optional) }, "must be a set of keys and values");
}

function atoms(): Record<"short" | "name" | "formula" | "value" | "wordings" | "toggle", Schema> {
  return {
    short: text(120),
    name: z
      .string("must be a name")
      .check(z.regex(/^[A-Za-z]\w{0,29}$/, "must be one word of letters and digits, with no @")),
    formula: either("a number or a formula", z.number(), text(300)),
    value: either("a number or a few words", z.number(), text(120)),
    wordings: either("text, or a list of up to 20 wordings", text(), list(text(), 20, 1)),
    toggle: z.boolean("must be true or false"),
  };
}

/** Each kind of step. `steps` stands for the lists inside one. */
export function stepSchemas(steps: Schema): Record<Verb, z.ZodMiniObject> {
  const { short, name, formula, value, wordings, toggle } = atoms();
  const label = short;
  const when = either("true, or a condition", toggle, formula);
  const tested = { label, as: name, natural: name, advantage: when, disadvantage: when, pass: steps, fail: steps };
  const amount = (verb: Verb, more: Record<string, Schema> = {}): z.ZodMiniObject =>
    fields({ [verb]: formula }, { label, ...more });
  const modifier = fields(
    { on: short },
    {
      when: short,
      unless: short,
      bonus: z.int().check(z.minimum(-50), z.maximum(50)),
      edge: oneOf("advantage", "disadvantage"),
    },
  );
  return {
    set: fields({ set: name, to: formula }, { label }),
    check: fields({ check: short }, { dc: formula, bonus: formula, against: short, ...tested }),
    save: fields({ save: oneOf(...THREATS) }, tested),
    table: fields({ table: short }, { plus: formula, as: name }),
    if: fields({ if: formula, steps }, { else: steps, label }),
    by: fields({ by: formula, bands: list(fields({ range: value, steps }), 40, 1) }, { label }),
    choose: fields(
      { choose: text(), options: list(fields({ label, steps }, { if: formula }), PASTIME_LIMITS.options, 1) },
      { picks: formula },
    ),
    repeat: fields({ repeat: formula, steps }, { while: formula }),
    gold: amount("gold"),
    xp: amount("xp"),
    luck: amount("luck"),
    hp: amount("hp"),
    boons: amount("boons", { for: short, benefit: short }),
    reputation: amount("reputation"),
    owe: amount("owe", { for: short }),
    counter: fields({ counter: short, add: formula }, { of: oneOf("hero", "town"), label }),
    effect: fields(
      { effect: short },
      {
        for: short,
        note: text(),
        modifiers: list(either("written as stealth=-2", short, modifier), 20),
        ailment: toggle,
      },
    ),
    cure: fields({ cure: oneOf("ailment") }),
    meet: fields({ meet: text(300) }, { tie: oneOf(...TIE_KINDS) }),
    say: fields({ say: wordings }),
    secret: fields({ secret: text() }),
    todo: fields({ todo: text() }),
    later: fields({ later: short, label: text(300), steps }),
    outcome: fields({ outcome: value }),
  };
}

export function pastimeSchema(steps: Schema): z.ZodMiniObject {
  const { short, name, formula, value, wordings, toggle } = atoms();
  const ask = (kind: string, must: Record<string, Schema> = {}, may: Record<string, Schema> = {}): z.ZodMiniObject =>
    fields({ name, kind: z.literal(kind), ...must }, { label: short, default: value, ...may });
  const tier = fields(
    { id: short },
    { label: short, values: z.record(name as z.ZodMiniString, value, "must be names with their values") },
  );
  const asks = z.discriminatedUnion(
    "kind",
    [
      ask("tier", { tiers: list(tier, 20, 1) }),
      ask("number", { min: formula, max: formula }),
      ask("skill", {}, { from: list(short, 40, 1) }),
      ask("words"),
      ask("rival"),
    ],
    "must be tier, number, skill, words or rival",
  );
  const row = fields({ range: value, text: wordings }, { title: short, cover: wordings, steps });
  const table = fields(
    { name: short, dice: short, rows: list(row, PASTIME_LIMITS.rows, 1) },
    { secret: toggle, credit: text() },
  );
  const id = z
    .string("must be text")
    .check(z.regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "must be small letters, digits and dashes, as pit-fight"));
  return fields(
    {
      pastime: z.literal(PASTIME_VERSION, `must be ${PASTIME_VERSION}, the version of this form`),
      id,
      name: text(PASTIME_LIMITS.name),
      steps,
    },
    {
      tagline: text(60),
      about: text(),
      credit: text(),
      picture: short,
      offeredIn: list(short, 20),
      asks: list(asks, PASTIME_LIMITS.asks),
      takes: short,
      cost: fields({}, { each: formula, daily: formula, shared: formula }),
      party: steps,
      outcomes: list(fields({ id: value }, { label: short }), 40),
      best: formula,
      tables: list(table, PASTIME_LIMITS.tables),
    },
  );
}

/** The whole form as one schema, steps inside steps and all. */
export function wholePastimeSchema(): z.ZodMiniType {
  const steps: Schema = z.array(z.lazy(() => step));
  const step: Schema = z.union(Object.values(stepSchemas(steps)));
  return pastimeSchema(steps);
}
