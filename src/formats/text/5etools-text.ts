// The entries of 5etools: text with `{@tags}`, and objects that hold more of it.
import { isDice, signed } from "../../kernel/index.ts";
import { asText, at, listAt, numberAt, textAt } from "../loose-json.ts";

const INNERMOST = /\{@(\w+) ?([^{}]*)\}/g;
const DEEPEST = 8;
/** Tags whose parts after the first are an address, and never the words to show. */
const FIRST_PART =
  /^(5etools|adventure|book|color|filter|footnote|help|highlight|homebrew|link|loader|style|tip|area)$/;
/** Where the words to show are among a tag's parts, if not in the third. */
const SHOWN_AT: ReadonlyMap<string, number> = new Map(
  Object.entries({ card: 3, deity: 3, quickref: 4, classFeature: 5, subclass: 4, subclassFeature: 7 }),
);

function rolled(dice: string, label: string | undefined): string {
  if (!isDice(dice)) return label || dice.replace(/#\$.{0,200}?\$#/g, "?").replaceAll(";", "/");
  return label && !/d\d/i.test(label) ? `${label} ([[${dice}]])` : `[[${dice}]]`;
}

function tagText(tag: string, parts: readonly string[]): string {
  const [first = "", second] = parts;
  if (/^(dice|damage|autodice)$/.test(tag)) return rolled(first, second);
  if (/^scale(dice|damage)$/.test(tag)) return parts[4] || parts[2] || first;
  if (tag === "table") return `[[${first}]]`;
  if (tag === "dc") return `DC ${second || first}`;
  if (tag === "chance") return second || `${first} percent`;
  if (tag === "recharge") return `(Recharge ${first && first !== "6" ? `${first}–` : ""}6)`;
  if (tag === "hit" || tag === "d20") return second || (Number.isNaN(Number(first)) ? first : signed(Number(first)));
  if (tag === "h") return "Hit: ";
  return (!FIRST_PART.test(tag) && parts[SHOWN_AT.get(tag) ?? 2]) || first;
}

function withoutTags(text: string): string {
  let plain = text;
  for (let depth = 0; depth < DEEPEST && plain.includes("{@"); depth++) {
    plain = plain.replace(INNERMOST, (_, tag: string, parts: string) => tagText(tag, parts.split("|")));
  }
  return plain;
}

/** A cell's `roll`, as a range is written. */
export function rollOf(cell: unknown): string | undefined {
  const [exact, min, max] = ["exact", "min", "max"].map((key) => numberAt(cell, `roll.${key}`));
  // A padded zero is a d100's "00".
  const shown = (total: number): string => (total === 0 && at(cell, "roll.pad") ? "00" : String(total));
  if (exact !== undefined) return shown(exact);
  if (min !== undefined && max !== undefined) return `${shown(min)} to ${max === 0 && min > 0 ? 100 : max}`;
  return at(cell, "roll") === undefined ? undefined : JSON.stringify(at(cell, "roll"));
}

/** `inner` gives the words for a table inside the entry. */
export function entryText(entry: unknown, inner: (table: unknown) => string): string {
  const all = (entries: readonly unknown[], joint: string): string =>
    entries
      .map((each) => entryText(each, inner))
      .filter(Boolean)
      .join(joint);
  if (Array.isArray(entry)) return all(entry, " ");
  if (typeof entry !== "object" || entry === null) return withoutTags(asText(entry));
  if (Array.isArray(at(entry, "rows"))) return inner(entry);
  if (at(entry, "type") === "dice" && typeof at(entry, "toRoll") === "string")
    return rolled(textAt(entry, "toRoll"), undefined);
  const parts = [at(entry, "entry"), at(entry, "text"), ...listAt(entry, "entries"), all(listAt(entry, "items"), "; ")];
  const body = all(parts, /^inline/.test(textAt(entry, "type")) ? "" : " ") || (rollOf(entry) ?? "");
  const name = withoutTags(textAt(entry, "name"));
  return name && body ? `${name.replace(/[.:]$/, "")}: ${body}` : name || body;
}
