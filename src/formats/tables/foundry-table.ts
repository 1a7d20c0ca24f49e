// Foundry's RollTable. Versions 9 to 14 are read, and version 12 is written, which later ones migrate.
import { boundsOf, parseDice, quote, standardDice } from "../../dice/index.ts";
import { counted, isDice, type Row, someOf, type Table } from "../../kernel/index.ts";
import { type Found, unreadable } from "../found.ts";
import { at, listAt, numberAt, textAt } from "../loose-json.ts";
import { type Documents, fromFoundry, isFoundryId, linkText, toFoundry } from "../text/foundry-text.ts";
import { escapeHtml } from "../text/html.ts";
import { tidy } from "../text/plain-text.ts";
import { droppedFrom, lossIn, type TableText, wordsOnly } from "./export-losses.ts";
import { nameFrom, numbered, rowText, tableName } from "./rough-table.ts";
import { diceFor, diceIn } from "./table-dice.ts";

function resultText(result: unknown, documents: Documents): string {
  if (typeof result === "string") return fromFoundry(result, documents);
  const [text = "", name = "", description = ""] = ["text", "name", "description"].map((key) =>
    fromFoundry(textAt(result, key), documents),
  );
  const title = tidy(text) ? text : name;
  const target = ["documentUuid", "documentCollection", "collection"].map((key) => textAt(result, key)).join(" ");
  const isText = /^(0|text)$/.test(textAt(result, "type"));
  const linked = !isText && /\bRollTable\b/.test(target);
  const id = isText ? "" : textAt(result, "documentUuid") || textAt(result, "documentId") || textAt(result, "resultId");
  const path = [linked ? "RollTable" : "", id].join(".");
  const lead =
    id || (linked && tidy(title))
      ? linkText("UUID", path.replace(/^\./, ""), tidy(title) || undefined, documents)
      : title;
  if (tidy(text) || !tidy(description)) return lead;
  return !tidy(lead) || (!linked && tidy(description).startsWith(tidy(lead)))
    ? description
    : `${lead.trim()}: ${description}`;
}

/** Ranges are trusted over weights, as they are in Foundry. */
function rowsOf(results: readonly unknown[], name: string, documents: Documents): Row[] {
  const texts = results.map((result) => rowText(resultText(result, documents)));
  if (results.every((result) => listAt(result, "range").length === 0)) {
    const items = results.map((result, index) => ({
      line: 0,
      text: texts[index] ?? "",
      weight: Math.max(1, Math.round(numberAt(result, "weight") ?? 1)),
    }));
    return numbered(items).map(({ min, max, text }) => ({ min, max, text }));
  }
  const rows = results.map((result, index) => {
    const [from, to = from] = [numberAt(result, "range.0"), numberAt(result, "range.1")];
    const text = texts[index] ?? "";
    if (from === undefined || to === undefined || !Number.isInteger(from) || !Number.isInteger(to)) {
      throw unreadable(`Result ${index + 1} of ${name}, ${quote(text)}, has no range of whole numbers.`);
    }
    return { min: Math.min(from, to), max: Math.max(from, to), text };
  });
  return rows.sort((a, b) => a.min - b.min);
}

export function isFoundryTable(json: unknown): boolean {
  const results = at(json, "results");
  return (
    Array.isArray(results) &&
    (at(json, "formula") !== undefined || (typeof at(json, "name") === "string" && results.length > 0))
  );
}

/** The names of the tables among a file's documents, by their ids. */
export function foundryTableNames(documents: readonly unknown[]): ReadonlyMap<string, string> {
  const tables = documents.filter((each) => isFoundryTable(each) && textAt(each, "_id") && textAt(each, "name"));
  return new Map(tables.map((table) => [textAt(table, "_id"), tableName(textAt(table, "name"))]));
}

export function readFoundryTable(json: unknown, fileStem: string, names: ReadonlyMap<string, string>): Found {
  const title = nameFrom([textAt(json, "name"), fileStem]);
  const name = tableName(title.name);
  const results = listAt(json, "results");
  if (results.length === 0) throw unreadable(`${name} has no results.`);
  if (results.every((result) => typeof result === "string" && isFoundryId(result))) {
    throw unreadable(
      `${name} has only the ids of its results, as in a compendium's source. Use Export Data in Foundry.`,
    );
  }
  const lost: string[] = [];
  const rows = rowsOf(results, name, { names, lost: (link) => lost.push(link) });
  const formula = textAt(json, "formula").trim();
  const dice = isDice(formula) ? standardDice(formula) : diceFor(rows, diceIn(formula).slice(0, 1));
  const notes = [
    ...(formula && !isDice(formula)
      ? [`${name}: the formula ${quote(formula)} is not plain dice, so it is rolled with ${dice}.`]
      : []),
    ...(at(json, "replacement") === false ? [`${name}: here a result can come up again after it has been drawn.`] : []),
    ...(lost.length > 0
      ? [
          `${name}: ${counted(lost.length, "link")} had no label, and could not be followed out of the file: ${someOf(lost, 3)}.`,
        ]
      : []),
  ];
  const secret = at(json, "flags.smallhours.secret") === true;
  return {
    heroes: [],
    tables: [{ name, dice, rows, ...(secret && { secret }), ...(title.untitled && { keepBoth: true }) }],
    notes,
  };
}

export function writeFoundryTable(table: Table): TableText {
  const bounds = boundsOf(parseDice(table.dice));
  const results = table.rows.map(({ min, max, text }, index) => {
    const from = min ?? Math.min(bounds.min, max ?? bounds.min);
    const to = max ?? Math.max(bounds.max, from);
    const _id = `row${String(index + 1).padStart(13, "0")}`;
    return { _id, type: "text", text: toFoundry(text), range: [from, to], weight: to - from + 1, drawn: false };
  });
  const document = {
    name: table.name,
    formula: table.dice,
    description: escapeHtml(table.credit ?? ""),
    replacement: true,
    displayRoll: true,
    results,
    ...(table.secret && { flags: { smallhours: { secret: true } } }),
    _stats: { coreVersion: "12.331" },
  };
  const dropped = [
    ...droppedFrom(table, ["credit"]),
    ...lossIn(
      table.rows,
      "open ends, which now stop where the dice do",
      ({ min, max }) => min === null || max === null,
    ),
    ...lossIn(table.rows, "the rolling of other tables, which become links", (_, index) =>
      results[index]?.text.includes("@RollTable["),
    ),
    ...wordsOnly(table.rows),
  ];
  return { text: `${JSON.stringify(document, null, 2)}\n`, dropped };
}
