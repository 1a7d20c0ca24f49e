// HTML as people's files hold it: among Markdown, placeholders and comparisons.
import { decodeHTMLStrict } from "entities/decode";
import { Parser } from "htmlparser2";
import { Refusal } from "../../dice/index.ts";
import { lineAt } from "../found.ts";

const names = (list: string): ReadonlySet<string> => new Set(list.split(" "));
const INLINE = names("a abbr b big cite code del em font i ins kbd mark s small span strike strong sub sup u wbr");
export const BLOCK: ReadonlySet<string> = names(
  "article aside audio blockquote body br button caption center col colgroup dd details div dl dt embed figcaption " +
    "figure footer form h1 h2 h3 h4 h5 h6 head header hr html iframe img input li link main meta nav object ol p pre " +
    "section summary svg table tbody td tfoot th thead title tr ul video",
);
const UNSHOWN = names("script style");
/** Stands for a "<" that is text while the parser runs. Unicode keeps it for such use. */
const LESS_THAN = "\ufdd0";
const DEEPEST = 1000;

export type Attributes = Readonly<Record<string, string>>;

interface Visitor {
  /** Its entities are still as they were written. */
  text(text: string): void;
  open(name: string, attributes: Attributes, source: string): void;
  close(name: string, source: string): void;
  /** A comment, a script or a style. */
  unshown?(source: string): void;
}

/** People write "<villain>" and "Str<Dex" in their rows. A tag is one that HTML has, or one that is closed. */
function guarded(html: string): string {
  const closed = new Set(Array.from(html.matchAll(/<\/([a-z][\w:-]*)>/gi), ([, name = ""]) => name.toLowerCase()));
  const last = html.lastIndexOf(">");
  return html.replace(/<(?!!--|!doctype|\?xml)(?=(?:\/?([a-z][\w:-]*)[\s/>])?)/gi, (mark, name = "", at: number) =>
    at < last && [INLINE, BLOCK, UNSHOWN, closed].some((known) => known.has(name.toLowerCase())) ? mark : LESS_THAN,
  );
}

export function visit(html: string, visitor: Visitor): void {
  let [depth, hidden] = [0, false];
  const source = (): string => html.slice(parser.startIndex, parser.endIndex + 1);
  const parser: Parser = new Parser(
    {
      ontext: (text) => (hidden ? visitor.unshown?.(text) : visitor.text(text.replaceAll(LESS_THAN, "<"))),
      oncomment: (text) => visitor.unshown?.(text),
      onopentag(name, attributes, implied) {
        if (++depth > DEEPEST) {
          const line = lineAt(html, parser.startIndex);
          throw new Refusal("too-large", `Line ${line}: this HTML is nested over the limit of 1,000 levels.`);
        }
        hidden = UNSHOWN.has(name);
        if (!hidden) visitor.open(name, attributes, implied ? "" : source());
      },
      onclosetag(name, implied) {
        depth--;
        if (!hidden) visitor.close(name, implied ? "" : source());
        hidden = false;
      },
    },
    { decodeEntities: false },
  );
  parser.end(guarded(html));
}

export function htmlToText(html: string): string {
  if (!html.includes("<")) return html.includes("&") ? decodeHTMLStrict(html) : html;
  const parts: string[] = [];
  const part = (name: string): void => void (BLOCK.has(name) && parts.push(" "));
  visit(html, { text: (text) => parts.push(text), open: part, close: part });
  return decodeHTMLStrict(parts.join(""));
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => ({ "&": "&amp;", "<": "&lt;", ">": "&gt;" })[mark] ?? "&quot;");
}
