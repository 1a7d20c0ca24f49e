// From the text in people's files to one plain line.
import { quote } from "../../dice/index.ts";
import { UNPRINTABLE } from "../../kernel/index.ts";
import { unreadable } from "../found.ts";

const UNSEEN = /[\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;

/** One line with single spaces, and without what a PDF or a word processor leaves behind. */
export function tidy(text: string): string {
  return text
    .replace(UNSEEN, "")
    .replace(/[\ufb00-\ufb06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim()
    .normalize("NFC");
}

/** Refuses text that is about to be stored and has lost some of its letters. */
export function legible(text: string, line?: number): string {
  const at = text.includes("\ufffd") ? text.indexOf("\ufffd") : text.search(UNPRINTABLE);
  if (at < 0) return text;
  const remedy =
    text[at] === "\ufffd"
      ? 'The file is probably in an older encoding: save it as UTF-8 (in Excel, "CSV UTF-8").'
      : "It holds a control character: take that out.";
  throw unreadable(`${quote(text.slice(Math.max(0, at - 30)))} is garbled. ${remedy}`, line);
}

/** What UTF-8 looks like once it has been opened in an older encoding and saved again: "Ã©" for "é". */
export const MISREAD: RegExp = /[ÃÐÑ][\u00a1-\u00bf]|â€/;
