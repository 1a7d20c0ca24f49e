import { distance } from "fastest-levenshtein";
import { quote, Refusal } from "../../dice/index.ts";

/** "Ada", "Ada and Bo", "Ada, Bo and Cy". */
export function listOf(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${joiner} ${items.at(-1)}`;
}

/** The same, cut short after `most`: "Ada, Bo and 3 more". */
export function someOf(items: readonly string[], most: number, joiner: "and" | "or" = "and"): string {
  return listOf(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items, joiner);
}

/** "1 boon", "3 boons". */
export function counted(count: number, one: string, many: string = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "+2", "−3". */
export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The form in which two names are the same name. */
export function folded(name: string): string {
  return name.normalize("NFC").trim().toLowerCase();
}

/** Heroes' names as typed on one line, between commas or semicolons: "Ada, Salt and Pepper, and Bo". Twins are refused. */
export function namesIn(text: string): string[] {
  const names = text
    .split(/[,;\n]/)
    .map((name) => name.trim().replace(/^and\s+/, ""))
    .filter(Boolean);
  const seen = new Set<string>();
  for (const name of names) {
    if (seen.has(folded(name)))
      throw new Refusal("name-taken", `${quote(name)} is there twice. Give each hero a name of their own.`);
    seen.add(folded(name));
  }
  return names;
}

/** "Minor Wild Magic" as `minor-wild-magic`. */
export function slugOf(name: string): string {
  return (folded(name).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [folded(name)]).join("-");
}

/** A name as the start of a file's name, safe on any file system. */
export function fileStem(name: string): string {
  return slugOf(name).replace(/[^\p{L}\p{M}\p{N}-]/gu, "") || "untitled";
}

/** Control characters, and the marks that reorder the text around them. */
export const UNPRINTABLE: RegExp = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|\p{Cs}/u;

/** A refusal for a name that matches nothing. It suggests a near miss, or else lists what there is. */
export function unknownName(kind: string, name: string, known: readonly string[], most: number = 24): Refusal {
  const wanted = folded(name).slice(0, 80);
  const [nearest] = known
    .map((each) => ({ each, away: folded(each).startsWith(wanted) ? 1 : distance(wanted, folded(each)) }))
    .filter(({ away }) => wanted !== "" && away <= Math.max(1, Math.min(3, wanted.length / 2)))
    .sort((a, b) => a.away - b.away);
  const hint = nearest ? ` Did you mean ${nearest.each}?` : "";
  const choices = known.length === 0 ? " There are none yet." : ` Choose from ${someOf(known, most, "or")}.`;
  return new Refusal("not-found", `There is no ${kind} called ${quote(name)}.${hint}${choices}`);
}

/** The item with this name, in any letter case. */
export function findNamed<T>(kind: string, name: string, items: readonly T[], nameOf: (item: T) => string): T {
  const wanted = folded(name);
  const found = items.find((item) => folded(nameOf(item)) === wanted);
  if (found === undefined) throw unknownName(kind, name, items.map(nameOf));
  return found;
}

/** "Weather 2", cut to fit in `longest` characters. By default, that suits a table's name. */
export function copyName(name: string, copy: number, longest: number = 112): string {
  const stem = name.slice(0, longest - ` ${copy}`.length).replace(/\p{Cs}$/u, "");
  return `${stem.trimEnd()} ${copy}`;
}

/** The name itself if it is free, and otherwise with the first number that makes it so. */
export function unusedName(name: string, taken: readonly string[], longest?: number): string {
  const names = new Set(taken.map(folded));
  let unused = name;
  for (let copy = 2; names.has(folded(unused)); copy++) unused = copyName(name, copy, longest);
  return unused;
}

/** A line that stands for several alike says so: "Nothing stirs. (3 times)". */
export function repeated(text: string, times: number = 1): string {
  return times > 1 ? `${text} (${times} times)` : text;
}
