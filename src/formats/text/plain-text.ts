// From the text in people's files to one plain line.
import { decodeHTMLStrict } from "entities/decode";
import { quote } from "../../dice/index.ts";
import { UNPRINTABLE } from "../../kernel/index.ts";
import { unreadable } from "../found.ts";

const INLINE = "a|abbr|b|big|cite|code|del|em|font|i|ins|kbd|mark|s|small|span|strike|strong|sub|sup|u|wbr";
const BLOCK =
  "article|aside|audio|blockquote|body|br|button|caption|center|col|colgroup|dd|details|div|dl|dt|embed|figcaption|" +
  "figure|footer|form|h[1-6]|head|header|hr|html|iframe|img|input|li|link|main|meta|nav|object|ol|p|pre|section|" +
  "summary|svg|table|tbody|td|tfoot|th|thead|title|tr|ul|video";
/** Only real tags go, so that a placeholder such as <villain> stays. */
const TAG = new RegExp(`</?(?:(${INLINE})|${BLOCK}|script|style|!doctype)(?:[\\s/][^<>]*)?>`, "gi");
const UNSHOWN = /<!--[\s\S]*?(?:-->|$)|<(script|style)\b[^<>]*>[\s\S]*?(?:<\/\1>|$)/gi;
const UNSEEN = /[\u00ad\u200b\u2060\ufeff\u202a-\u202e\u2066-\u2069]/g;

/** Takes out comments, scripts and styles, and keeps their line ends. */
export function withoutUnshown(html: string): string {
  return html.replace(UNSHOWN, (part) => part.replace(/[^\n]+/g, ""));
}

export function htmlToText(html: string): string {
  if (!/[<&]/.test(html)) return html;
  return decodeHTMLStrict(withoutUnshown(html).replace(TAG, (_, inline?: string) => (inline ? "" : " ")));
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[mark] ?? "&quot;");
}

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
