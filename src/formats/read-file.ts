// Tells what kind of file some text is, and reads it.
import { quote, Refusal } from "../dice/index.ts";
import { folded } from "../kernel/index.ts";
import type { FoundTable } from "../rules/index.ts";
import { isBeyondCharacter, readBeyondCharacter } from "./characters/dnd-beyond.ts";
import { isFoundryActor, readFoundryActor } from "./characters/foundry-actor.ts";
import { FILE_LIMITS } from "./file-text.ts";
import { type Found, lineAt, unreadable } from "./found.ts";
import { at, textAt } from "./loose-json.ts";
import { delimiterOf, readSpreadsheet } from "./tables/csv.ts";
import { isFoundryTable, readFoundryTable } from "./tables/foundry-table.ts";
import { readMarkdown } from "./tables/markdown.ts";
import { MISREAD } from "./text/plain-text.ts";

const MOST_NOTES = 20;
const OTHER_FILES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, "That is a PDF. Copy the table's text out of it, and paste that or save it as a text file."],
  [/^PK\p{Cc}{2}/u, "That is a workbook, a document or a zip file. Save the sheet as CSV, or paste the table."],
  [/^\{\\rtf/, "That is a rich text file. Save it as plain text, or paste the table."],
  [/^\{"smallhours":"backup"/, "That is a backup of a whole campaign. Restore it instead."],
  [/^!import-table/, "Those are Roll20's chat commands, which are written but not read."],
  [/\0/, "That is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8."],
];

function parseJson(text: string): unknown {
  let depth = 0;
  for (let index = 0, inText = false; index < text.length; index++) {
    const mark = text[index];
    if (mark === '"') inText = !inText;
    else if (inText) index += Number(mark === "\\");
    else if (mark === "]" || mark === "}") depth--;
    else if ((mark === "[" || mark === "{") && ++depth > FILE_LIMITS.nesting) {
      throw new Refusal("too-large", `Line ${lineAt(text, index)}: this JSON is nested over the limit of 100 levels.`);
    }
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as Error;
    const position = /position (\d+)/.exec(message)?.[1];
    const near = /^Unexpected token .{1,4}, (?:\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message)?.[1];
    const index = position ? Number(position) : near ? text.indexOf(near) + Math.min(10, near.length) : undefined;
    const cause =
      depth > 0 && (index === undefined || index >= text.trimEnd().length) ? "stops short" : "is broken here";
    throw unreadable(
      `The JSON ${cause}. Export or download the file again.`,
      lineAt(text, index ?? text.trimEnd().length),
    );
  }
}

function readDocument(json: unknown, fileStem: string): Found {
  for (const document of [
    json,
    at(json, "data"),
    at(json, "character"),
    at(json, "actor"),
    at(json, "data.character"),
  ]) {
    if (isFoundryTable(document)) return readFoundryTable(document, fileStem);
    if (isFoundryActor(document)) return readFoundryActor(document);
    if (isBeyondCharacter(document)) return readBeyondCharacter(document);
  }
  if (at(json, "success") === false) {
    throw unreadable(
      `D&D Beyond sent no character, only ${quote(textAt(json, "message"))}. Make the character public, and save it again.`,
    );
  }
  throw unreadable("That JSON is not a Foundry actor, a Foundry RollTable or a D&D Beyond character.");
}

function readJson(text: string, fileStem: string): Found {
  const all = [parseJson(text)].flat().map((json) => readDocument(json, fileStem));
  return {
    heroes: all.flatMap(({ heroes }) => heroes),
    tables: all.flatMap(({ tables }) => tables),
    notes: all.flatMap(({ notes }) => notes),
  };
}

function readText(text: string, fileName: string): Found {
  const [, stem = "", ending = ""] = /^(.*?)(?:\.([a-z]{1,8}))?$/is.exec(fileName) ?? [];
  const kind = ending.toLowerCase();
  if (kind === "json" || /^(\[\s*)?\{\s*"/.test(text.trimStart())) return readJson(text, stem);
  if (lineAt(text, text.length) > FILE_LIMITS.lines) {
    throw new Refusal("too-large", "That is over the limit of 500,000 lines. Split it up.");
  }
  const isSpreadsheet = kind === "csv" || kind === "tsv";
  const isMarkdown =
    /^[ \t>]{0,9}(?:\|[ \t:]{0,9}-{2}|:?-{2,999}:? ?\|)|^#{1,6}[ \u00a0]/m.test(text) ||
    /^ {0,9}\|.*\|/.test(text.trimStart().slice(0, 10_000));
  const delimiter = isMarkdown && !isSpreadsheet ? undefined : delimiterOf(text, stem, isSpreadsheet);
  if (delimiter) return readSpreadsheet(text, delimiter, stem);
  const isList = isSpreadsheet && !isMarkdown && !/^"?\d[^d]/m.test(text) && text.trim().includes("\n");
  return isList ? readSpreadsheet(text, undefined, stem) : readMarkdown(text, stem);
}

/** Text that was copied from a chat comes inside a code fence. The lines keep their numbers. */
function unfenced(text: string): string {
  const body = text.trimEnd();
  return /^```\w*\n/.test(body) && body.endsWith("\n```") ? body.slice(body.indexOf("\n"), -3) : text;
}

/** "Weather", then "Weather 2". */
function toldApart(tables: readonly FoundTable[]): FoundTable[] {
  const taken = new Set(tables.map(({ name }) => folded(name)));
  const seen = new Map<string, number>();
  return tables.map((table) => {
    let copy = (seen.get(folded(table.name)) ?? 0) + 1;
    const nameOf = (): string => `${table.name.slice(0, 110).replace(/\p{Cs}$/u, "")} ${copy}`;
    while (copy > 1 && taken.has(folded(nameOf()))) copy++;
    seen.set(folded(table.name), copy);
    return copy === 1 ? table : { ...table, name: nameOf() };
  });
}

/** The heroes and tables in a file or a paste. The file's name, without its folder, names a table that has no title. */
export function readFile(text: string, fileName: string = ""): Found {
  if (text.length > FILE_LIMITS.size) throw new Refusal("too-large", "That is over the limit of 20 MB. Split it up.");
  const plain = unfenced(text.replace(/^\ufeff+/, "").replace(/\r\n?|[\f\u2028\u2029]/g, "\n"));
  const other = OTHER_FILES.find(([pattern]) => pattern.test(plain));
  if (other) throw unreadable(other[1]);
  const code = plain.indexOf("\u001b[");
  if (code >= 0) {
    throw unreadable("A terminal's colour codes start with a control character. Take them out.", lineAt(plain, code));
  }
  if (plain.trim() === "") throw unreadable("There is nothing in it.");
  const { heroes, tables, notes } = readText(plain, fileName);
  if (heroes.length + tables.length === 0) {
    throw unreadable(
      'No table or party was found. Start each row with its roll, as in "1-3 Rain", or head a column "Name".',
    );
  }
  const words = [...heroes, ...tables]
    .map(({ name }) => name)
    .concat(tables.flatMap(({ rows }) => rows.map((row) => row.text)));
  const odd = words.find((each) => MISREAD.test(each));
  const warning =
    odd &&
    `${quote(odd.slice(Math.max(0, odd.search(MISREAD) - 20)))} looks garbled, as if it was once opened in the wrong encoding.`;
  const more = notes.length > MOST_NOTES ? [`There are ${notes.length - MOST_NOTES} more notes like these.`] : [];
  return {
    heroes,
    tables: toldApart(tables),
    notes: [...(warning ? [warning] : []), ...notes.slice(0, MOST_NOTES), ...more],
  };
}
