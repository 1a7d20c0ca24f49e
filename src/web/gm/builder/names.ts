// The names in a document: those of its values and tables, and changing one everywhere that it is used.
import { capitalised, folded, type PastimeStep, slugOf, stepsWithin } from "../../../kernel/index.ts";
import { askLabel, KNOWN_VALUES, type Pastime, RUN_VALUES, stepListsOf } from "../../../rules/index.ts";

/** A pastime, or only the steps of one row. */
export type Written = Pick<Pastime, "steps"> & Partial<Pastime>;

interface OwnValue {
  readonly name: string;
  readonly label: string;
}

const LONGEST_NAME = 26;

export function everyStep(written: Written): PastimeStep[] {
  return stepListsOf(written as Pastime).flatMap(({ steps }) => stepsWithin(steps));
}

/** A name that several steps set comes once for each. */
export function ownValues(written: Written): OwnValue[] {
  const asked = (written.asks ?? []).flatMap((ask) => [
    { name: ask.name, label: askLabel(ask) },
    ...Object.keys((ask.kind === "tier" && ask.tiers[0]?.values) || {}).map((name) => {
      return { name, label: `${capitalised(name)}, by ${askLabel(ask)}` };
    }),
  ]);
  const set = everyStep(written).flatMap((step) => {
    if ("set" in step) return { name: step.set, label: step.label ?? "Worked out in a step" };
    return [
      ...("as" in step && step.as ? [{ name: step.as, label: "The total of a roll" }] : []),
      ...("natural" in step && step.natural ? [{ name: step.natural, label: "What a d20 showed" }] : []),
    ];
  });
  return [...asked, ...set];
}

/** "Entry fee" as `entryFee`. One that is taken, or that the sheet has, gets a number. */
export function nameFrom(words: string, taken: readonly string[] = []): string {
  const typed = words.trim().replace(/^@/, "");
  const joined = /^[a-z]\w*$/.test(typed)
    ? typed
    : slugOf(typed).replace(/-(.)/g, (_, first: string) => first.toUpperCase());
  const stem = joined.replace(/^[^a-z]+|\W/gi, "").slice(0, LONGEST_NAME) || "value";
  const isFree = (name: string): boolean => !taken.includes(name) && !KNOWN_VALUES.has(name) && !RUN_VALUES.has(name);
  let name = stem;
  for (let number = 2; !isFree(name); number++) name = `${stem}${number}`;
  return name;
}

export function freshName(written: Written, words: string): string {
  return nameFrom(
    words,
    ownValues(written).map(({ name }) => name),
  );
}

/** An id for a pastime of this name that is none of those taken. */
export function idFrom(name: string, taken: readonly string[]): string {
  const stem =
    slugOf(name)
      .replace(/[^a-z0-9-]/g, "")
      .replace(/^-+|-+$/g, "")
      .slice(0, 36) || "pastime";
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}-${number}`;
  return id;
}

function withTexts<T>(written: T, change: (text: string, key: string) => string): T {
  return JSON.parse(JSON.stringify(written), (key, value) => (typeof value === "string" ? change(value, key) : value));
}

/** After a value has been given a new name. Its uses follow, unless something else still sets the old one. */
export function followValue<T extends Written>(written: T, old: string, name: string): T {
  if (ownValues(written).some((value) => value.name === old)) return written;
  return withTexts(written, (text) => text.replace(/@(\w+)/g, (use, each) => (each === old ? `@${name}` : use)));
}

/** After a table has been given a new name. The steps and rows that roll it follow. */
export function followTable<T extends Written>(written: T, old: string, name: string): T {
  const isOld = (each: string): boolean => folded(each) === folded(old);
  if (written.tables?.some((table) => isOld(table.name))) return written;
  return withTexts(written, (text, key) =>
    key === "table" && isOld(text)
      ? name
      : text.replace(/\[\[([^[\]]*)\]\]/g, (link, each) => (isOld(each) ? `[[${name}]]` : link)),
  );
}
