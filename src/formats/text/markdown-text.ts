// Markdown within a line. It is read here because CommonMark takes the stars of `1d4*10 or 1d6*5` for emphasis,
// and knows nothing of [[links]].
import { isDice } from "../../kernel/index.ts";
import { htmlToText } from "./plain-text.ts";

const LITERAL = /\\([!-/:-@[-`{-~])|`([^`]+)`|(!?)\[\[([^[\]]{1,200})\]\]/g;
const LINK = /(!?)\[([^[\]]*)\]\([^()[\]]*(?:\([^()]*\)[^()[\]]*)?\)/g;
const STRONG = /(?<!\*)\*{2,3}(?!\*)|~~|(?<!_)__(?!_)/g;
const EMPHASIS = /(?<![\p{L}\p{N}*_])(?:\*([^\s*](?:[^*]*[^\s*])?)\*|_([^\s_](?:[^_]*[^\s_])?)_)(?![\p{L}\p{N}])/gu;
/** Homebrewery's `{{class words}}`. */
const SPAN = /\{\{[^\s{}]* ([^{}]*)\}\}/g;

/** Hides marks from the passes that follow. The last of them, which reads HTML, brings them back. */
function shielded(text: string): string {
  return text.replace(/[*_~<&[\]{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** An Obsidian link as a row's markup. `blocks` has the names of the tables that carry a `^block-id`. */
function linkText(link: string, rolled: boolean, blocks: ReadonlyMap<string, string>): string {
  const [target = "", alias] = link.split(/\\?\|/);
  if (alias !== undefined && !rolled) return alias;
  const [note = "", block = ""] = target.split(/#?\^/);
  return `[[${blocks.get(block) ?? (note.split(/#(?=\S)/).at(-1) || block)}]]`;
}

/** Dice Roller's `dice: 2d6` and `dice: [[Note^block-id]]` become a row's own markup. */
function codeText(code: string, blocks: ReadonlyMap<string, string>): string {
  const formula = /^dice(?:-mod|[+-])?:(.*)/.exec(code)?.[1]?.trim();
  if (formula === undefined) return code;
  const link = /^\[\[([^[\]]+)\]\]/.exec(formula)?.[1];
  const [dice = ""] = formula.split(/\\?\|/);
  return link ? linkText(link, true, blocks) : isDice(dice) ? `[[${dice}]]` : formula;
}

export function markdownToText(markdown: string, blocks: ReadonlyMap<string, string>): string {
  if (!/[\\`[*_~{]/.test(markdown)) return htmlToText(markdown);
  const literal = (_: string, mark?: string, code?: string, bang = "", link = ""): string => {
    if (bang && /\.(png|jpe?g|webp|gif|svg)\b/i.test(link)) return "";
    return shielded(mark ?? (code ? codeText(code, blocks) : bang + linkText(link, false, blocks)));
  };
  return htmlToText(
    markdown
      .replace(LITERAL, literal)
      .replace(LINK, (_, image: string, label: string) => (image ? "" : label))
      .replace(SPAN, "$1")
      .replace(STRONG, "")
      .replace(EMPHASIS, "$1$2"),
  );
}

/** Text that Markdown shows as it is. A plain `[[name]]` or `[[2d6]]` stays bare, so that Obsidian links it. */
export function textToMarkdown(text: string): string {
  return text.replace(
    /(\[\[[\p{L}\p{N} '’,+×%-]{1,200}\]\])(?!\()|[\\`*_~|[\]<#$]|&(?=#?\w+;)|\{(?=\{)/gu,
    (mark, link?: string) => link ?? (mark === "<" ? "&lt;" : `\\${mark}`),
  );
}
