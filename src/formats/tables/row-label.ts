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
  `${NUMBER}(?:(?:, ?| or |/)${NUMBER}){1,9}`,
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

/** Joins a line to the one that it wrapped from. A word split at a hyphen keeps the hyphen. */
export function unwrapped(lines: readonly string[]): string {
  return lines.map((line, index) => (index < lines.length - 1 && !/\p{L}-$/u.test(line) ? `${line} ` : line)).join("");
}
