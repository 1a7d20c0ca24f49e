// Tells what kind of file some text is, and reads it.
import { quote, Refusal } from "../dice/index.ts";
import type { World } from "../kernel/index.ts";
import { FILE_LIMITS } from "./file-text.ts";
import { type Found, lineAt, unreadable } from "./found.ts";
import { isPastimeText, readPastimeText } from "./pastimes/index.ts";
import { readJson } from "./read-json.ts";
import { type Reading, Readings } from "./readings.ts";
import { delimiterOf, readSpreadsheet } from "./tables/csv.ts";
import { isStamp } from "./tables/guesses.ts";
import { readMarkdown } from "./tables/markdown.ts";
import { toldApart } from "./tables/rough-table.ts";
import { MISREAD } from "./text/plain-text.ts";

export interface FileRead extends Found {
  /** What the file left open, and how each was taken. */
  readonly readings: readonly Reading[];
}

const MOST_NOTES = 20;
const OTHER_FILES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, "That is a PDF. Copy the table's text out of it, and paste that or save it as a text file."],
  [/^PK\p{Cc}{2}/u, "That is a workbook, a document or a zip file. Save the sheet as CSV, or paste the table."],
  [/^\{\\rtf/, "That is a rich text file. Save it as plain text, or paste the table."],
  [/^\{"smallhours":"backup"/, "That is a backup of a whole campaign. Restore it instead."],
  [/^!import-table/, "Those are Roll20's chat commands, which are written but not read."],
  [/\0/, "That is not text, or is UTF-16 without a byte-order mark. Save it as UTF-8."],
];

function readText(text: string, fileName: string, readings: Readings): Found {
  const [, stem = "", ending = ""] = /^(.*?)(?:\.([a-z]{1,8}))?$/is.exec(fileName) ?? [];
  const kind = ending.toLowerCase();
  if (kind === "json" || /^(\[\s*)?\{\s*"/.test(text.trimStart())) return readJson(text, stem, readings);
  if (lineAt(text, text.length) > FILE_LIMITS.lines) {
    throw new Refusal("too-large", "That is over the limit of 500,000 lines. Split it up.");
  }
  const isSpreadsheet = kind === "csv" || kind === "tsv";
  const isMarkdown =
    /^[ \t>]{0,9}(?:\|[ \t:]{0,9}-(?:-|[ :]{0,9}\|)|:?-{2,999}:? ?\|)|^#{1,6}[ \u00a0]/m.test(text) ||
    /^ {0,9}\|.*\||^<(!doctype|html|meta|table|[ou]l|h\d|div)\b/i.test(text.trimStart().slice(0, 10_000));
  const delimiter = isMarkdown && !isSpreadsheet ? undefined : delimiterOf(text, stem, isSpreadsheet);
  if (delimiter) return readSpreadsheet(text, delimiter, stem, readings);
  const isList = isSpreadsheet && !isMarkdown && !/^"?\d[^d]/m.test(text) && text.trim().includes("\n");
  const isNames = !isMarkdown && readings.told("content") === "heroes";
  return isList || isNames ? readSpreadsheet(text, undefined, stem, readings) : readMarkdown(text, stem, readings);
}

/** Text that was copied from a chat comes inside a code fence. The lines keep their numbers. */
function unfenced(text: string): string {
  const body = text.trimEnd();
  return /^```\w*\n/.test(body) && body.endsWith("\n```") ? body.slice(body.indexOf("\n"), -3) : text;
}

/** Empties the comments that an exporter puts first, which would otherwise be taken for Markdown's headings. */
function unstamped(text: string): string {
  return text.replace(/^(?:(?:#|\/\/).*\n){1,20}/, (head) =>
    head.replace(/^(?:#|\/\/) ?(.*)/gm, (line, words: string) => (isStamp(words) ? "" : line)),
  );
}

function read(text: string, fileName: string, readings: Readings, world?: World): Found {
  if (text.length > FILE_LIMITS.size) throw new Refusal("too-large", "That is over the limit of 20 MB. Split it up.");
  const plain = unfenced(text.replace(/^\ufeff+/, "").replace(/\r\n?|[\f\u2028\u2029]/g, "\n"));
  const other = OTHER_FILES.find(([pattern]) => pattern.test(plain));
  if (other) throw unreadable(other[1]);
  const code = plain.indexOf("\u001b[");
  if (code >= 0) {
    throw unreadable("A terminal's colour codes start with a control character. Take them out.", lineAt(plain, code));
  }
  if (plain.trim() === "") throw unreadable("There is nothing in it.");
  if (isPastimeText(plain, fileName))
    return { heroes: [], tables: [], pastime: readPastimeText(plain, world), notes: [] };
  const { heroes, tables, notes } = readText(unstamped(plain), fileName, readings);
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

/**
 * The heroes and tables, or the pastime, in a file or a paste. The file's name, without its folder, names a table that has
 * no title. Given a campaign, a pastime is checked against it.
 */
export function readFile(text: string, fileName: string = "", readAs: readonly string[] = [], world?: World): FileRead {
  const readings = new Readings(readAs);
  return { ...read(text, fileName, readings, world), readings: readings.raised };
}

/** What a file left open before it was refused, since another reading may let it through. */
export function readingsIn(text: string, fileName: string = "", readAs: readonly string[] = []): Reading[] {
  const readings = new Readings(readAs);
  try {
    read(text, fileName, readings);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return readings.raised;
}
