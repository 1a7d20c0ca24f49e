// Text for a group's chat, by Discord's rules of markup and length.
import type { Line } from "../kernel/index.ts";
import type { Chapter } from "./story-text.ts";
import { JOINER } from "./text/joiner.ts";

export const LONGEST_MESSAGE = 2000;

/** A web address is matched only to be left alone, since a backslash would become part of it. */
const MARKUP = /(https?:\/\/[a-z\d][\w./?=&#%+~-]*)|[\\*_~|`[]/gi;
/** What makes a line a heading, a quotation, a list or small print. */
const LINE_MARKUP = /^([^\S\n]*(?:\d+(?=\.\s))?)([#>]|-(?=[\s#])|\.(?=\s))/gm;
/** Mentions, channels, times, emoji, and what chat programs and their bots take for commands. */
const LIVE = /@(?=\S)|<(?=[#!/]|\w*:)|:(?=[\w+-]+:)|^[^\S\n]*(?=[/!]|s\/)/gm;

function escaped(text: string): string {
  return text
    .replace(MARKUP, (mark, address?: string) => address ?? `\\${mark}`)
    .replace(LINE_MARKUP, "$1\\$2")
    .replace(LIVE, `$&${JOINER}`);
}

/** Where to end a line that may not pass `most`: after a sentence or a word if one is near, and never within a character. */
function breakIn(text: string, most: number): number {
  const near = [". ", " "].map((mark) => text.lastIndexOf(mark, most - mark.length) + mark.length);
  return near.find((at) => at > Math.max(1, most / 2)) ?? most - Number((text.codePointAt(most - 1) ?? 0) > 0xffff);
}

/** The text as lines that chat shows as they are, none longer than `room`. They ping nobody and run no command. */
export function chatLines(text: string, room: number = LONGEST_MESSAGE): string[] {
  const lines: string[] = [];
  for (let rest of text.split(/\r\n?|[\n\u2028\u2029]/)) {
    do {
      let end = rest.length > room ? breakIn(rest, room) : rest.length;
      while (escaped(rest.slice(0, end)).length > room) end = breakIn(rest, Math.floor(end * 0.9));
      lines.push(escaped(rest.slice(0, end)).trimEnd());
      rest = rest.slice(end);
    } while (rest !== "");
  }
  return lines;
}

/** Joins blocks, each short enough for a message, into as few messages as hold them. */
export function inMessages(blocks: readonly string[]): string[] {
  const messages: string[] = [];
  for (const block of blocks) {
    const last = messages.at(-1);
    if (last === undefined || last.length + block.length >= LONGEST_MESSAGE) messages.push(block);
    else messages[messages.length - 1] = `${last}\n${block}`;
  }
  return messages.map((message) => message.trim()).filter((message) => message !== "");
}

/** What players may know of these lines, as text that chat shows as it is. */
export function forChat(lines: readonly Pick<Line, "text" | "secret">[], between: string = "\n"): string {
  return lines
    .filter(({ text, secret }) => text !== "" && !secret)
    .map(({ text }) => chatLines(text).join("\n"))
    .join(between);
}

/** What `forChat` gave, in pieces that each fit one message. */
export function inPieces(chat: string): string[] {
  return inMessages(chat.split("\n"));
}

export function storyForChat(chapters: readonly Chapter[]): string {
  return forChat(
    chapters.flatMap(({ title, time, passages }) => [{ text: `${title} (${time})` }, ...passages]),
    "\n\n",
  );
}
