import { Field, folded, quote, Refusal, type Wishes } from "../../system.ts";

const MOST_WISHES = 16;

/** A comma starts another only where a name and = follow it, so that a few words may hold one. */
function pairsIn(text: string): [string, string][] {
  return text.split(/,(?=\s*\w+\s*=)/).map((item) => {
    const [, name, value] = /^\s*(\w+)\s*=(.*)$/.exec(item) ?? [];
    if (name && value) return [name, value];
    throw new Refusal("bad-input", `${quote(item)} is not a name and a value. Write it as stake=100.`);
  });
}

function readWishes(raw: unknown): Wishes {
  const typed = typeof raw === "string" || Array.isArray(raw);
  const pairs = typed
    ? [raw].flat().flatMap((each) => pairsIn(String(each).slice(0, 1000)))
    : Object.entries(Object(raw));
  if (pairs.length > MOST_WISHES) throw new Refusal("too-large", "No pastime asks for that many things.");
  const names = pairs.map(([name]) => folded(name));
  const twice = names.find((name, index) => names.indexOf(name) < index);
  if (twice !== undefined) throw new Refusal("bad-input", `${quote(twice)} is given twice. Give it once.`);
  const given = pairs.filter(([, value]) => value !== undefined && value !== "");
  return Object.fromEntries(
    given.map(([name, value]) => [name, typeof value === "number" ? value : String(value).slice(0, 200)]),
  );
}

/** What a pastime asks for: `stake=100,skill=athletics`, or an object. */
export const wishesField: Field<string | readonly string[] | Wishes | undefined, Wishes> = new Field(
  { kind: "list", label: "With", help: "what it asks for, as stake=100", required: false },
  (raw = {}) => readWishes(raw),
);
