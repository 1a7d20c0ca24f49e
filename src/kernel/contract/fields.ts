// A command's input is described once, here. The command line and the page's forms are both made from it.
import { quote, Refusal, standardDice } from "../../dice/index.ts";
import type { Option } from "../run/chance.ts";
import type { HeroId, Table } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { formatDuration, nextTimeOfDay, parseDuration, parseTimeOfDay } from "../text/time.ts";
import { folded, UNPRINTABLE, unknownName } from "../text/words.ts";

export interface FieldForm {
  readonly kind: "text" | "number" | "switch" | "choice" | "hero" | "heroes" | "duration" | "dice" | "list" | "data";
  readonly label: string;
  readonly help?: string;
  readonly required: boolean;
  /** On the command line, an argument instead of a `--flag`. */
  readonly positional?: boolean;
  /** In a command that players may run, a field that only the GM sees and fills. */
  readonly gmOnly?: boolean;
  readonly min?: number;
  readonly max?: number;
  /** Text that may run over several lines. */
  readonly lines?: boolean;
  /** Text that may be empty, as when it is cleared. */
  readonly blank?: boolean;
  /** What is used when it is left out, as it would be typed. */
  readonly initial?: string | number | boolean;
  /** The choices, or for other kinds some suggestions. */
  readonly options?: readonly Option[] | ((world: World) => readonly Option[]);
}

type Look = Pick<FieldForm, "label" | "help" | "positional" | "gmOnly" | "options">;

/** Turns what a person typed, or a program passed, into a value that a rule can trust. `Out` must be JSON. */
export class Field<In, Out> {
  readonly form: FieldForm;
  readonly read: (raw: unknown, world: World) => Out;
  /** Never set: carries the type that programs pass. */
  declare readonly accepts: In;

  constructor(form: FieldForm, read: (raw: unknown, world: World) => Out) {
    this.form = form;
    this.read = read;
  }

  /** Its choices, or for other kinds its suggestions. */
  options(world: World): readonly Option[] {
    return optionsOf(this.form, world);
  }

  optional(): Field<In | undefined, Out | undefined> {
    const read = (raw: unknown, world: World): Out | undefined => (raw === undefined ? raw : this.read(raw, world));
    return new Field({ ...this.form, required: false }, read);
  }

  or(initial: In & (string | number | boolean)): Field<In | undefined, Out> {
    return new Field({ ...this.form, required: false, initial }, (raw, world) => this.read(raw ?? initial, world));
  }

  /** A further step of reading, which may refuse. */
  map<Next>(next: (value: Out, world: World) => Next): Field<In, Next> {
    return new Field(this.form, (raw, world) => next(this.read(raw, world), world));
  }
}

export function optionsOf({ options = [] }: Pick<FieldForm, "options">, world: World): readonly Option[] {
  return typeof options === "function" ? options(world) : options;
}

type TextLook = Pick<FieldForm, "label" | "max" | "lines" | "blank">;

function textOf(raw: unknown, { label, lines, blank }: TextLook, longest: number): string {
  if (typeof raw !== "string" && typeof raw !== "number") throw new Refusal("bad-input", `${label} must be text.`);
  const text = (lines ? String(raw).replace(/\r\n?/g, "\n").replaceAll("\t", " ") : String(raw)).trim();
  if (text === "" && !blank) throw new Refusal("bad-input", `${label} cannot be empty.`);
  if (text.length > longest) throw new Refusal("too-large", `${label} stops at ${longest} characters. Shorten it.`);
  if (UNPRINTABLE.test(lines ? text.replaceAll("\n", "") : text))
    throw new Refusal("bad-input", `${label} has a control character in it. Type it again as plain text.`);
  return text.normalize("NFC");
}

function text(look: Look & TextLook): Field<string, string> {
  return new Field({ kind: "text", required: true, ...look }, (raw) => textOf(raw, look, look.max ?? 200));
}

/** Without the commas or spaces that group a number's thousands: `1,200` as `1200`. `1,20` and `0,500` stay as they are. */
export function ungrouped(text: string): string {
  return text.replace(
    /(^|[^\w.,])([1-9]\d{0,2}(?:[,\u00a0\u202f ]\d{3})+)(?![\d,])/g,
    (_, start: string, number: string) => start + number.replace(/\D/g, ""),
  );
}

/** A number in a range, for use inside a field of one's own. */
export function readNumber(raw: unknown, label: string, min: number, max: number, fractions: boolean = false): number {
  const typed = typeof raw === "string" ? ungrouped(raw.trim()).replace("−", "-") : "";
  const value = typeof raw === "number" ? raw : /^[-+]?(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : Number.NaN;
  if (value >= min && value <= max && (fractions || Number.isInteger(value))) return value + 0;
  throw new Refusal(
    "bad-input",
    `${label} is a ${fractions ? "" : "whole "}number from ${min} to ${max}, not ${quote(raw)}.`,
  );
}

function number(
  look: Look & { readonly min: number; readonly max: number; readonly fractions?: boolean },
): Field<number, number> {
  const { fractions, ...form } = look;
  return new Field({ kind: "number", required: true, ...form }, (raw) =>
    readNumber(raw, look.label, look.min, look.max, fractions),
  );
}

function toggle(look: Look): Field<boolean, boolean> {
  return new Field({ kind: "switch", required: true, ...look }, (raw) => {
    const word = folded(String(raw));
    if (word === "on" || word === "true") return true;
    if (word === "off" || word === "false") return false;
    throw new Refusal("bad-input", `${look.label} is on or off, not ${quote(raw)}.`);
  });
}

type Choices<Id extends string> = readonly (Id | Option<Id>)[] | ((world: World) => readonly Option<Id>[]);

/** One of a list, by id or by label. `noun` names it in a refusal. */
function choice<const Id extends string>(
  look: Omit<Look, "options"> & { readonly options: Choices<Id>; readonly noun?: string },
): Field<Id, Id> {
  const { noun = look.label.toLowerCase(), options: given, ...rest } = look;
  const options =
    typeof given === "function" ? given : given.map((id) => (typeof id === "string" ? { id, label: id } : id));
  return new Field({ kind: "choice", required: true, ...rest, options }, (raw, world) => {
    const name = textOf(raw, look, 200);
    const all = optionsOf({ options }, world);
    const option =
      all.find(({ id }) => folded(id) === folded(name)) ?? all.find(({ label }) => folded(label) === folded(name));
    if (option) return option.id as Id;
    throw unknownName(
      noun,
      name,
      all.map(({ id }) => id),
    );
  });
}

type HeroLook = Partial<Look> & {
  /** Whether a dead hero may be named. */
  readonly dead?: boolean;
};

function readHero(raw: unknown, world: World, { dead }: HeroLook): HeroId {
  const hero = world.hero(textOf(raw, { label: "A hero's name" }, 200));
  if (hero.dead && !dead) throw new Refusal("not-now", `${hero.name} is dead. The GM can revive them.`);
  return hero.id;
}

/** A hero by name or id. */
function hero({ dead, ...look }: HeroLook = {}): Field<string, HeroId> {
  const form = { kind: "hero", label: "Hero", required: true, positional: true, ...look } as const;
  return new Field(form, (raw, world) => readHero(raw, world, { dead }));
}

/** Heroes in the order named. An empty list is for the rule to interpret, usually as the whole party. */
function heroes({ dead, ...look }: HeroLook = {}): Field<readonly string[] | undefined, readonly HeroId[]> {
  const form = { kind: "heroes", label: "Heroes", required: false, positional: true, ...look } as const;
  return new Field(form, (raw = [], world) => {
    const ids = [raw].flat().map((name) => readHero(name, world, { dead }));
    const twice = ids.find((id, index) => ids.indexOf(id) !== index);
    if (twice) throw new Refusal("bad-input", `${world.name(twice)} is named twice. Name each hero once.`);
    return ids;
  });
}

interface TableLook extends Look {
  /** Those to suggest. By default, all. */
  among?(world: World): readonly Table[];
  /** Looks before the usual search by id or name. */
  find?(world: World, name: string): Table | undefined;
}

/** A table's id, from its id or name. */
function table({ among = (world) => world.tables(), find, ...look }: TableLook): Field<string, string> {
  const options = (world: World): Option[] => among(world).map(({ name }) => ({ id: name, label: name }));
  return text({ options, ...look }).map((name, world) => (find?.(world, name) ?? world.table(name)).id);
}

interface DurationLook extends Look {
  readonly min?: number;
  /** Whether `morning`, `evening` or `14:30` is read as the time until then. */
  readonly orUntil?: boolean;
}

/** Minutes, from `2h` or `3 months`. */
function duration({ orUntil, ...look }: DurationLook): Field<string, number> {
  return new Field({ kind: "duration", required: true, ...look }, (raw, world) => {
    const typed = textOf(raw, look, 200);
    const until = orUntil ? parseTimeOfDay(typed) : undefined;
    const minutes = until === undefined ? parseDuration(typed) : nextTimeOfDay(world.clock + 1, until) - world.clock;
    if (minutes >= (look.min ?? 1)) return minutes;
    throw new Refusal(
      "bad-input",
      `${look.label} must be at least ${formatDuration(look.min ?? 1)}, not ${quote(raw)}.`,
    );
  });
}

/** Dice notation, in its standard spelling. */
function dice(look: Look): Field<string, string> {
  return new Field({ kind: "dice", required: true, ...look }, (raw) => standardDice(ungrouped(textOf(raw, look, 200))));
}

/** Short texts, given as a list or with commas between them. */
function list(look: Look): Field<string | readonly string[], readonly string[]> {
  return new Field({ kind: "list", required: true, ...look }, (raw) => {
    const items = [raw].flat().flatMap((item) => String(item).split(","));
    if (items.length > 100) throw new Refusal("too-large", `${look.label} stops at 100 items.`);
    return items.filter((item) => item.trim() !== "").map((item) => textOf(item, look, 200));
  });
}

/** Structured input that only a program or a designed screen can give. `read` validates it. */
function data<T>(look: Look, read: (raw: unknown, world: World) => T): Field<T, T> {
  return new Field({ kind: "data", required: true, ...look }, read);
}

export const field = { text, number, toggle, choice, hero, heroes, table, duration, dice, list, data } as const;

export type Shape = Readonly<Record<string, Field<unknown, unknown>>>;

/** What a rule receives. */
export type Parsed<S extends Shape> = { readonly [K in keyof S]: ReturnType<S[K]["read"]> };

/** What a program passes. */
export type Given<S extends Shape> = {
  readonly [K in keyof S as undefined extends S[K]["accepts"] ? never : K]: S[K]["accepts"];
} & { readonly [K in keyof S as undefined extends S[K]["accepts"] ? K : never]?: S[K]["accepts"] };

export function readInput<S extends Shape>(shape: S, raw: Readonly<Record<string, unknown>>, world: World): Parsed<S> {
  const stray = Object.keys(raw).find((name) => !Object.hasOwn(shape, name) && raw[name] !== undefined);
  if (stray !== undefined) throw unknownName("input", stray, Object.keys(shape));
  const entries = Object.entries(shape).map(([name, { form, read }]) => {
    const value = raw[name] ?? undefined;
    if (value === undefined && form.required) throw new Refusal("bad-input", `${form.label} is needed.`);
    return [name, read(value, world)];
  });
  return Object.fromEntries(entries) as Parsed<S>;
}

/** The heroes that a parsed input names. */
export function heroesIn(shape: Shape, input: Readonly<Record<string, unknown>>): HeroId[] {
  return Object.entries(shape)
    .filter(([, { form }]) => form.kind === "hero" || form.kind === "heroes")
    .flatMap(([name]) => (input[name] ?? []) as HeroId[]);
}
