// Lists whose results have no numbers.
import { boundsOf, parseDice } from "../../dice/index.ts";
import { numbered } from "./rough-table.ts";
import { diceIn, withoutDice } from "./table-dice.ts";
import { BULLET, isHeader, type ListTable, LONGEST_TITLE, type TextLine } from "./text-lines.ts";

/** Lines that are no list: sentences that wrap, or a program. */
function isProse(items: readonly TextLine[]): boolean {
  const odd = items.filter(({ text }, index) => {
    const runsOn = text.length > 40 && /[\p{L},]$/u.test(text) && /^\p{Ll}/u.test(items[index + 1]?.text ?? "");
    return (runsOn && /^\p{Lu}/u.test(items[0]?.text ?? "")) || text.length > 300 || /[;{]$|^\}|^[\w.]+ ?=/.test(text);
  });
  return odd.length * 3 >= items.length;
}

function tableOf(lead: TextLine | undefined, items: readonly TextLine[]): ListTable[] {
  const dice = lead && isHeader(lead.text) ? diceIn(lead.text) : [];
  const counted = dice.some((each) => boundsOf(parseDice(each)).max === items.length);
  const bulleted = items.every(({ text }) => BULLET.test(text));
  if (items.length < (counted || bulleted ? 2 : 4) || (!counted && !bulleted && isProse(items))) return [];
  const rows = numbered(items.map(({ text, line }) => ({ line, text: text.replace(BULLET, "") })));
  const title = lead && lead.text.length <= LONGEST_TITLE ? withoutDice(lead.text).replace(/:$/, "") : undefined;
  const line = items[0]?.line ?? 0;
  return [{ line, title, dice: [], rows, unnumbered: true, sure: counted, lead: lead?.text ?? "", notes: [] }];
}

/** Lists with one result to a line, and a blank line between lists. */
export function plainLists(lines: readonly TextLine[]): ListTable[] {
  const spaced = lines.length >= 8 && lines.slice(2).every(({ afterBlank }) => afterBlank);
  const blocks: TextLine[][] = [];
  for (const line of lines) {
    if (blocks.length === 0 || (line.afterBlank && !spaced)) blocks.push([]);
    blocks.at(-1)?.push(line);
  }
  return blocks.flatMap((block, index) => {
    const [first, second] = block.map(({ text }) => text);
    const counts = diceIn(first ?? "").some((dice) => dice === `1d${block.length - 1}`) || /^d\d/i.test(first ?? "");
    const titled =
      ((counts || spaced) && isHeader(first ?? "")) ||
      first?.endsWith(":") ||
      (!BULLET.test(first ?? "") && BULLET.test(second ?? ""));
    const before = blocks[index - 1];
    return titled ? tableOf(block[0], block.slice(1)) : tableOf(before?.length === 1 ? before[0] : undefined, block);
  });
}
