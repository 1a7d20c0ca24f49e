// A scene as Discord shows it: headings in bold, and bookkeeping and dice in small print.

import type { Scene, StoryEntry } from "../../campaign/index.ts";
import { chatLines, inMessages, LONGEST_MESSAGE } from "../../formats/chat.ts";
import { describeRoll } from "../../formats/text/roll-text.ts";
import type { Line } from "../../kernel/index.ts";
import { repeated } from "../../kernel/index.ts";

const STYLES = { story: ["", ""], heading: ["**", "**"], note: ["-# ", ""], dice: ["-# 🎲 ", ""] } as const;

function styled(text: string, style: keyof typeof STYLES): string[] {
  const [before, after] = STYLES[style];
  return chatLines(text, LONGEST_MESSAGE - before.length - after.length)
    .filter((line) => line !== "")
    .map((line) => before + line.trimStart() + after);
}

/** A line stays in one message with its dice, if they fit. */
function blocksOf({ text, tone = "story", times, rolls = [] }: Line): string[] {
  const words = repeated(text, times);
  const dice = rolls.map((roll) => describeRoll(roll.blank ? { ...roll, label: "A detail" } : roll));
  return inMessages([...styled(words, tone), ...styled(dice.join(" · "), "dice")]);
}

export function messagesOf({ lines }: Scene): string[] {
  return inMessages(lines.flatMap(blocksOf));
}

/** Scenes of mere bookkeeping share a message while they have one topic, as the plans for a downtime do. */
export function topicOf({ system, at, lines }: StoryEntry): string | undefined {
  return lines.every(({ tone, rolls }) => tone === "note" && !rolls) ? `${system} ${at}` : undefined;
}
