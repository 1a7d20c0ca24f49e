// Chat commands for Roll20's TableExport script. Its tables have weights instead of dice and ranges.
import { type Dice, parseDice, Refusal } from "../../dice/index.ts";
import { type Range, sharesOf, stretchesOf, type Table, withOpenEnds } from "../../kernel/index.ts";
import { escapeHtml } from "../text/html.ts";
import { JOINER } from "../text/joiner.ts";
import { droppedFrom, lossIn, type TableText, wordsOnly } from "./export-losses.ts";

const MOST_WEIGHT = 1e9;
const MOST_CHARACTERS = 20_000_000;
const ESCAPES: Readonly<Record<string, string>> = { "[": "<%%91%%>", "]": "<%%93%%>", "--": "<%%-%%>" };

/** Chat expands `@{…}`, `%{…}`, `?{…}`, `&{…}`, `{{…}}`, `#macro` and `[[…]]`, and the script splits at `--`. */
function inert(text: string): string {
  return escapeHtml(text.replace(/[@%?&^{](?=\{)|#(?=\S)|\[(?=\[)|\](?=\()|^(?=[!/-])/g, `$&${JOINER}`)).replace(
    /[[\]]|--/g,
    (mark) => ESCAPES[mark] ?? mark,
  );
}

function outcomesOf(dice: Dice): number {
  if (dice.kind === "operation") return outcomesOf(dice.left) * outcomesOf(dice.right);
  return dice.kind === "pool" ? dice.sides ** dice.count : 1;
}

/** One item for each run of totals, so that rows which overlap still come up together. */
function itemsOf({ name, rows }: Table): (Range & { text: string })[] {
  const items: (Range & { text: string })[] = [];
  let length = 0;
  for (const { min, max, on } of stretchesOf(withOpenEnds(rows))) {
    const text = [...on].map((row) => row.text).join(" ");
    length += text.length;
    if (length > MOST_CHARACTERS)
      throw new Refusal("too-large", `${name} would be over 20 MB for Roll20. Mend its overlaps.`);
    if (on.size > 0) items.push({ min, max, text });
  }
  return items;
}

export function writeRoll20(table: Table): TableText {
  const name = table.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "Table";
  const items = itemsOf(table);
  const shares = sharesOf(table.dice, [...items, ...withOpenEnds(table.rows)]);
  if (!shares)
    throw new Refusal("too-large", `${table.dice} has too many outcomes to weigh for Roll20. Use simpler dice.`);
  const outcomes = outcomesOf(parseDice(table.dice));
  const weightAt = (index: number): number => Math.round((shares[index] ?? 0) * Math.min(outcomes, MOST_WEIGHT));
  const lines = [
    `!import-table --${name} --${table.secret ? "hide" : "show"}`,
    ...items.flatMap(({ text }, index) =>
      weightAt(index) > 0 ? `!import-table-item --${name} --${inert(text)} --${weightAt(index)} --` : [],
    ),
  ];
  const dropped = [
    "the dice and ranges, which become weights with the same chances, so no modifier can be added",
    ...(outcomes > MOST_WEIGHT ? ["chances finer than one in a billion"] : []),
    ...lossIn(table.rows, "rows that only a modifier reaches", (_, index) => weightAt(items.length + index) === 0),
    ...droppedFrom(table),
    ...lossIn(table.rows, "the rolling of [[dice]] and [[tables]], which stay as words", ({ text }) =>
      text.includes("[["),
    ),
    ...wordsOnly(table.rows),
  ];
  return { text: `${lines.join("\n")}\n`, dropped };
}
