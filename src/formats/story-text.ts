// A recap, and its Markdown to keep.
import { textToMarkdown } from "./text/markdown-text.ts";

export interface Passage {
  readonly text: string;
  /** A `tally` says how a hero's sheet changed over the chapter. */
  readonly kind: "prose" | "heading" | "tally";
  readonly secret?: boolean;
}

export interface Chapter {
  readonly title: string;
  readonly time: string;
  readonly passages: readonly Passage[];
}

/** Text that begins a paragraph, and is not taken for a list or a quotation. */
export function paragraphMarkdown(text: string): string {
  return textToMarkdown(text.trim())
    .replace(/^[-+>=]/, "\\$&")
    .replace(/^(\d{1,9})([.)])/, "$1\\$2");
}

function passageMarkdown({ text, kind, secret }: Passage): string {
  const words = paragraphMarkdown(text);
  if (secret) return `> **GM only:** ${words}`;
  return kind === "heading" ? `### ${words}` : kind === "tally" ? `*${words}*` : words;
}

export function storyMarkdown(title: string, chapters: readonly Chapter[]): string {
  const parts = chapters.flatMap((chapter) => [
    `## ${textToMarkdown(chapter.title)}`,
    `*${chapter.time}*`,
    ...chapter.passages.map(passageMarkdown),
  ]);
  return `${[`# ${textToMarkdown(title)}`, ...(parts.length > 0 ? parts : ["Nothing has happened yet."])].join("\n\n")}\n`;
}
