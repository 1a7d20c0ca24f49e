// Text for a group's chat.
import type { Line } from "../kernel/index.ts";
import { JOINER } from "./text/joiner.ts";

/** What players may know of these lines, as text that pings nobody and runs no command. */
export function forChat(lines: readonly Pick<Line, "text" | "secret">[], between: string = "\n"): string {
  return lines
    .filter(({ text, secret }) => text !== "" && !secret)
    .map(({ text }) => text.replace(/@(?=\S)|<(?=[#!])|^(?=[/!])/g, `$&${JOINER}`))
    .join(between);
}
