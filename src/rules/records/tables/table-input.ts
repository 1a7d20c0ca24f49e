// A table as it arrives from a file, a screen or a program.
import * as z from "zod/mini";
import { DICE_LIMITS, parseDice, quote, Refusal, standardDice } from "../../../dice/index.ts";
import {
  isDice,
  LONGEST,
  type PastimeStep,
  type Row,
  TABLE_LIMITS,
  UNPRINTABLE,
  type World,
} from "../../../kernel/index.ts";
import type { FoundTable } from "../../found.ts";
import { describePath } from "../../pastime/problems.ts";
import { rowStepProblems } from "../../pastime/step-problems.ts";

function words(longest: number): z.ZodMiniType<string> {
  return z.string("must be text").check(
    z.maxLength(longest, `stops at ${longest} characters`),
    z.overwrite((text) =>
      text
        .replace(/\s{2,}|[^\S ]/g, " ")
        .trim()
        .normalize("NFC"),
    ),
    z.minLength(1, "cannot be empty"),
    z.refine((text) => !UNPRINTABLE.test(text), "has a control character in it"),
  );
}

const name = words(TABLE_LIMITS.name);
const text = words(TABLE_LIMITS.text);
const total = z.nullable(
  z
    .int("must be a whole number")
    .check(z.refine((value) => Math.abs(value) <= DICE_LIMITS.total, "stops at a trillion")),
);
const few = <T extends z.ZodMiniType>(item: T): z.ZodMiniOptional<z.ZodMiniArray<T>> =>
  z.optional(z.array(item).check(z.maxLength(20, "stop at 20")));

const modifier = z.object({
  on: name,
  when: z.optional(name),
  unless: z.optional(name),
  bonus: z.optional(z.int().check(z.minimum(-50), z.maximum(50))),
  edge: z.optional(z.enum(["advantage", "disadvantage"])),
});

const effect = z.discriminatedUnion("kind", [
  z.object({
    kind: z.enum(["gold", "luck", "hp"]),
    amount: words(DICE_LIMITS.length),
    perLevel: z.optional(z.boolean()),
  }),
  z.object({
    kind: z.literal("condition"),
    name,
    minutes: z.nullable(z.int().check(z.minimum(1), z.maximum(LONGEST))),
    note: z.optional(text),
    modifiers: few(modifier),
  }),
  z.object({ kind: z.literal("todo"), text }),
]);

const row = z.object({
  min: total,
  max: total,
  text,
  wordings: few(text),
  title: z.optional(name),
  covers: few(text),
  voice: z.optional(name),
  effects: few(effect),
  steps: z.optional(z.array(z.custom<PastimeStep>(), "must be a list")),
  rule: z.optional(name),
});

const table = z.object({
  name: name.check(z.refine((each) => !/\[\[|\]\]/.test(each), "cannot hold [[ or ]]")),
  dice: words(DICE_LIMITS.length),
  rows: z.array(row, "must be a list").check(z.minLength(1, "must be at least one")),
  secret: z.optional(z.boolean()),
  plain: z.optional(z.boolean()),
  credit: z.optional(text),
});

export function tooManyRows(): Refusal {
  return new Refusal(
    "too-large",
    "A campaign's tables stop at 200,000 rows in all. Split the file, or remove a table.",
  );
}

function checkRow({ min, max, effects = [], steps }: Row, index: number, world: World): void {
  const [problem] = steps ? rowStepProblems(steps, world) : [];
  if (problem) throw new Refusal("bad-input", `Row ${index + 1}, ${describePath(problem.path)}: ${problem.message}`);
  if (min !== null && max !== null && min > max) {
    throw new Refusal("bad-input", `Row ${index + 1} runs from ${min} down to ${max}. Put the lower number first.`);
  }
  for (const each of effects) if ("amount" in each) parseDice(each.amount);
}

export function readTable(raw: unknown, world: World): FoundTable {
  const { name: called = "", rows } = (raw ?? {}) as { name?: unknown; rows?: unknown };
  if (Array.isArray(rows) && rows.length > TABLE_LIMITS.rows) throw tooManyRows();
  const { data, error } = table.safeParse(raw);
  if (!data) {
    const { path = [], message = "" } = error?.issues[0] ?? {};
    const place =
      typeof path[1] === "number"
        ? `row ${path[1] + 1}'s ${String(path.findLast((key) => typeof key === "string"))}`
        : `its ${String(path[0] ?? "shape")}`;
    const whose = typeof called === "string" && called.trim() ? `In ${quote(called)}` : "In the table";
    throw new Refusal("bad-input", `${whose}, ${place} ${message === "Invalid input" ? "is not valid" : message}.`);
  }
  const dice = standardDice(data.dice);
  if (!isDice(dice)) throw new Refusal("bad-dice", `${data.name} needs dice to be rolled with, such as d20 or 2d6.`);
  for (const [index, each] of data.rows.entries()) checkRow(each, index, world);
  return { ...data, dice };
}
