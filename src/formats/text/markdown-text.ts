// Markdown within a line. It is read here because CommonMark takes the stars of `1d4*10 or 1d6*5` for emphasis,
// and knows nothing of [[links]].

import { htmlToText } from "./html.ts";
import { codeText, type LinkTargets, noteName, wikiText } from "./obsidian-links.ts";

const LITERAL = /\\([!-/:-@[-`{-~])|`([^`]+)`|(!?)\[\[([^[\]]{1,200})\]\]/g;
const LINK = /(!?)\[([^[\]]*)\]\(([^()[\]]*(?:\([^()]*\)[^()[\]]*)?)\)/g;
const BLOCK_ID = / \^[a-z\d-]{4,}$/i;
const MARKS = /\*{2,}|_{2,}|~~/g;
const EMPHASIS = /(^|[^\p{L}\p{N}*_])(?:\*([^\s*](?:[^*]*[^\s*])?)\*|_([^\s_](?:[^_]*[^\s_])?)_)(?![\p{L}\p{N}])/gu;
/** Homebrewery's `{{class words}}`. */
const SPAN = /\{\{[^\s{}]* ([^{}]*)\}\}/g;

/** Hides marks from the passes that follow. The last of them, which reads HTML, brings them back. */
function shielded(text: string): string {
  return text.replace(/[*_~<&[\]{}]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export function markdownToText(markdown: string, links: LinkTargets): string {
  if (!/[\\`[*_~{^]/.test(markdown)) return htmlToText(markdown);
  const literal = (_: string, mark?: string, code?: string, bang = "", link = ""): string => {
    if (bang && /\.(png|jpe?g|webp|gif|svg)\b/i.test(link)) return "";
    return shielded(mark ?? (code ? codeText(code, links) : bang + wikiText(link, links)));
  };
  const linkText = (_: string, image: string, label: string, target: string): string =>
    image ? "" : label || shielded(noteName(target));
  return htmlToText(
    markdown
      .replace(BLOCK_ID, "")
      .replace(LITERAL, literal)
      .replace(LINK, linkText)
      .replace(SPAN, "$1")
      .replace(MARKS, (run) => (run.length === 2 || run === "***" ? "" : run))
      .replace(EMPHASIS, "$1$2$3"),
  );
}

/** Text that Markdown shows as it is. A plain `[[name]]` or `[[2d6]]` stays bare, so that Obsidian links it. */
export function textToMarkdown(text: string): string {
  return text.replace(
    /(\[\[[\p{L}\p{N} '’,+×%-]{1,200}\]\])(?!\()|[\\`*_~|[\]<#$^]|&(?=#?\w+;)|\{(?=\{)/gu,
    (mark, link?: string) => link ?? (mark === "<" ? "&lt;" : `\\${mark}`),
  );
}
