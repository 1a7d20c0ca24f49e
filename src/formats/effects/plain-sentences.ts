// The sentences of a row that happen whatever else does.
import { parseRowText } from "../../kernel/index.ts";
import { ROW_DICE } from "../../rules/steps/known-values.ts";

/** What comes after one of these may hang on it, so nothing more is taken from the row. */
const FORK =
  /\b(if|unless|otherwise|else|whether|should|provided|succe\w+|fail\w*|saves?|saving|checks?|roll|dc|chance|choose|choice|pick|either|on an? (\d+|odd|even|hit|miss|pass|win|loss)|\d+[- ]in[- ]\d+)\b|(^|[\s(])\d+([-–]\d+)?\s?[=):]\s?[a-z]|(^|[,;:] )\d[-–]\d [a-z]/i;
/** The sentence is an offer, a denial, a rate, or for another time. */
const HEDGE =
  /\b(or|when(ever)?|while|until|once|except|without|instead|can|cannot|could|may|might|would|will|try|tries|offers?|no|not|never|nor|almost|nearly|each|every|per|daily|weekly|next|later|within|future|up to|at (least|most)|(who|any)(ever|one|body)|dream\w*|imagine|think|believe|to (avoid|escape|get|be|have|keep|stay|go|make|buy|gain|remove))\b|n't\b|'ll\b|\?/i;
/** It opens a way out of the sentence before. */
const WAY_OUT = /^(or|unless|otherwise|alternatively|except)\b|\b(avoid\w*|instead|negates?|halves|for half)\b/i;
/** These hold a hedging word, and hedge nothing. */
const HARMLESS =
  /\bper (character )?level\b|\bno (memory|idea|recollection)\b|\bnext (morning|day)\b|\bspend the next\b|(\band an? [\w' ]{1,24}) or \w+(?=\W*$)/gi;

const ABOUT_ANOTHER = /,? who\b(?!.* or )[^,;]*$/;
/** Columns end sentences too. Those copied from a PDF run together, with only a capital between them. */
const BREAK = /([.!?]["”)]?|;(?= [A-Z][\w ]{1,20}: )|[a-z](?= (?:Gain|Lose) )) /g;
/** Three of these in a row are alternatives, as "mild: …; bad: …; dire: …". */
const COLUMN = /(^|[.;] )\w+: /g;

/** Its dice are `@roll1` and on, as far as their order is sure. */
interface Wording {
  readonly text: string;
  readonly dice: readonly string[];
}

function spelledOut(markup: string): Wording {
  const dice: string[] = [];
  const pieces = parseRowText(markup).map((part) => {
    if (part.kind === "text") return part.text.replaceAll("@", "").replace(/\{(\w+)\|\w+\}/g, "$1");
    if (part.kind === "choice") return "(either)";
    return part.kind === "dice" && dice.push(part.dice) <= ROW_DICE.length ? `@roll${dice.length}` : "something";
  });
  return { text: pieces.join("").replaceAll("’", "'"), dice };
}

export function plainSentences(markup: string): Wording[] {
  const { text, dice } = spelledOut(markup);
  if ((text.match(COLUMN)?.length ?? 0) >= 3) return [];
  const sentences = text.replace(BREAK, "$1\n").split("\n");
  const fork = sentences.findIndex((sentence) => FORK.test(sentence));
  return sentences
    .slice(0, fork < 0 ? undefined : fork)
    .filter((_, index) => !WAY_OUT.test(sentences[index + 1] ?? ""))
    .map((sentence) => ({ text: sentence.replace(ABOUT_ANOTHER, ""), dice }))
    .filter((sentence) => !HEDGE.test(sentence.text.replace(HARMLESS, "")));
}
