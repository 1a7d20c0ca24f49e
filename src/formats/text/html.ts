// The headings, tables and lists of a web page, as the Markdown that would make them.
import { withoutUnshown } from "./plain-text.ts";

const STRUCTURE = /<(\/?)(table|tr|t[dh]|caption|h[1-6]|[ou]l|li)(?:\s[^<>]*)?>|\s+|\|/gi;

/** Leaves text with no table or list in HTML as it is. In any other, line numbers are those of the result. */
export function htmlToMarkdown(html: string): string {
  const shown = withoutUnshown(html);
  if (!/^\s{0,99}<(table|[ou]l)[\s>]|<html[\s>]|<\/table>/im.test(shown)) return shown;
  let inside = false;
  let list = "";
  return shown.replace(STRUCTURE, (text, closing?: string, name?: string) => {
    const tag = name?.toLowerCase();
    if (!tag) return !inside ? text : text === "|" ? "\\|" : " ";
    if (tag === "table" || (!inside && /^[ou]l$/.test(tag))) {
      [inside, list] = [!closing, closing ? "" : tag];
      return "\n\n";
    }
    if (tag === list) [inside, list] = [false, ""];
    if (tag === "tr") return closing ? "" : "\n";
    if (tag === "td" || tag === "th") return closing ? "" : "|";
    if (tag === "li" && list !== "table") return closing ? "" : list === "ol" ? "\n1. " : "\n- ";
    if (tag === "caption" || (tag[0] === "h" && !inside)) return closing ? "\n" : "\n# ";
    return inside ? " " : "\n\n";
  });
}
