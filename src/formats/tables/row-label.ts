// The number that starts a row in running text: "7.", "01 – 05 •", "(3)", "10+:".
import { parseRange, type Range } from "../../kernel/index.ts";

export interface Labelled extends Range {
  readonly label: string;
  /** The mark after the number, which is empty where only a space follows it. */
  readonly mark: string;
  readonly text: string;
}

const NUMBER = String.raw`[-−–+]?\p{Nd}{1,9}`;
const ENDS = String.raw`\+|%| (?:or|and) (?:more|higher|above|over|up|less|lower|below|under)`;
const FORMS = [
  `${NUMBER}(?: ?(?:[-−‐‑‒–—~]{1,2}|to|\\.\\.) ?${NUMBER})%?`,
  `${NUMBER}(?:(?:, ?| or | ?& ?|/)${NUMBER}){1,9}`,
  `(?:[≤≥]|[<>]=?)? ?${NUMBER}(?:${ENDS})?`,
].map((form) => new RegExp(`^[(#]?(${form})(?:([.):]{1,2})(?!\\d)| ?([-–—•|=:]) |([、．）])|(?= |$))`, "iu"));

/** Takes a tidied line. */
export function labelled(line: string): Labelled | undefined {
  for (const form of FORMS) {
    const [start, label = "", ...marks] = form.exec(line) ?? [];
    const range = start === undefined ? undefined : parseRange(label);
    if (range) return { ...range, label, mark: marks.join(""), text: line.slice(start?.length).trim() };
  }
  return undefined;
}

const GLUED = /^(\d{1,4}(?:[-–]\d{1,4})?)([-–—.:)])(?=\p{L})/u;

/** In a list of "1-Rain" and "2-Fog", puts a space after each number, so that "4-2 bailiffs" is no range. */
export function unglued(lines: readonly string[]): readonly string[] {
  const glued = lines.flatMap((line) => {
    const [, label = "", glue] = GLUED.exec(line) ?? [];
    const range = parseRange(label);
    return range ? { range, glue } : [];
  });
  const others = lines.filter((line) => /^\d/.test(line)).length - glued.length;
  const rising = glued.slice(1).filter(({ range }, index) => (range.min ?? 0) > (glued[index]?.range.max ?? 0));
  if (glued.length < 2 || glued.length < others || (glued[0]?.range.min ?? 0) > 3 || rising.length === 0) return lines;
  let top = 0;
  return lines.map((line, index) => {
    const [start = "", label = "", glue] = GLUED.exec(line) ?? /^(\d{1,4})([-–—.:)])(?=\S)/.exec(line) ?? [];
    const [range, whole, rest] = [parseRange(label), labelled(line), line.slice(start.length)];
    const next = Number.parseInt(lines[index + 1] ?? "", 10);
    const isRange =
      whole && whole.min !== whole.max && whole.min === top + 1 && next !== top + 2 && /^\P{Ll}/u.test(whole.text);
    const isRow = range && glue === glued[0]?.glue && !isRange && (range.min === top + 1 || /^\p{Lu}/u.test(rest));
    top = (isRow ? range.max : isRange ? whole.max : top) ?? top;
    return isRow ? `${label}${/[.)]/.test(glue ?? "") ? glue : ":"} ${rest}` : line;
  });
}

/** Joins a line to the one that it wrapped from. A word split at a hyphen keeps the hyphen. */
export function unwrapped(lines: readonly string[]): string {
  return lines.map((line, index) => (index < lines.length - 1 && !/\p{L}-$/u.test(line) ? `${line} ` : line)).join("");
}
