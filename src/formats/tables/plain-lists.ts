// Lists whose results have no numbers.
import type { Readings } from "../readings.ts";
import { headsOthers } from "./guesses.ts";
import { numbered } from "./rough-table.ts";
import { diceIn, diceOfLength } from "./table-dice.ts";
import { BULLET, isHeader, type ListTable, LONGEST_TITLE, type TextLine, titleOf } from "./text-lines.ts";

/** Lines that are no list: sentences that wrap, or a program. */
function isProse(items: readonly TextLine[]): boolean {
  const odd = items.filter(({ text }, index) => {
    const runsOn = text.length > 40 && /[\p{L},]$/u.test(text) && /^\p{Ll}/u.test(items[index + 1]?.text ?? "");
    return (runsOn && /^\p{Lu}/u.test(items[0]?.text ?? "")) || text.length > 300 || /[;{]$|^\}|^[\w.]+ ?=/.test(text);
  });
  return odd.length * 3 >= items.length;
}

function tableOf(lead: TextLine | undefined, items: readonly TextLine[], fewest: number): ListTable[] {
  const dice = lead && isHeader(lead.text) ? diceIn(lead.text) : [];
  const counted = diceOfLength(dice, items.length) !== undefined;
  const bulleted = items.every(({ text }) => BULLET.test(text));
  if (items.length < (counted || bulleted ? 2 : fewest) || (!counted && !bulleted && isProse(items))) return [];
  const rows = numbered(items.map(({ text, line }) => ({ line, text: text.replace(BULLET, "") })));
  const title = lead && lead.text.length <= LONGEST_TITLE ? titleOf(lead.text) : undefined;
  const line = items[0]?.line ?? 0;
  return [{ line, title, dice: [], rows, unnumbered: true, sure: counted, lead: lead?.text ?? "", notes: [] }];
}

/** Lists with one result to a line, and a blank line between lists. */
export function plainLists(lines: readonly TextLine[], readings: Readings): ListTable[] {
  const spaced = lines.length >= 8 && lines.slice(2).every(({ afterBlank }) => afterBlank);
  const blocks: TextLine[][] = [];
  for (const line of lines) {
    if (blocks.length === 0 || (line.afterBlank && !spaced)) blocks.push([]);
    blocks.at(-1)?.push(line);
  }
  // What the GM has said is a list is one, however short.
  const fewest = readings.told("top") || readings.told("numbers") || readings.told("content") ? 2 : 4;
  return blocks.flatMap((block, index) => {
    const [first = "", ...rest] = block.map(({ text }) => text);
    const counts = diceOfLength(diceIn(first), rest.length) || /^d\d/i.test(first);
    const titled =
      ((counts || spaced) && isHeader(first)) ||
      first.endsWith(":") ||
      (!BULLET.test(first) && BULLET.test(rest[0] ?? ""));
    const before = blocks[index - 1];
    const lead = before?.length === 1 ? before[0] : undefined;
    if (titled) return tableOf(block[0], block.slice(1), fewest);
    if (lead || BULLET.test(first)) return tableOf(lead, block, fewest);
    const as = readings.told("top") ?? (headsOthers(first, rest) ? "header" : "row");
    const tables = as === "header" ? tableOf(block[0], block.slice(1), fewest - 1) : tableOf(undefined, block, fewest);
    return tables.map((table) => ({ ...table, readings: [{ doubt: "top", as }] }));
  });
}
