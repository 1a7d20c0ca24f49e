// Tells which program some JSON came from, and reads it.
import { parse } from "@humanwhocodes/momoa";
import { quote, Refusal } from "../dice/index.ts";
import { isBeyondCharacter, readBeyondCharacter } from "./characters/dnd-beyond.ts";
import { isFoundryActor, readFoundryActor } from "./characters/foundry-actor.ts";
import { isShadowdarkling, readShadowdarkling } from "./characters/shadowdark.ts";
import { FILE_LIMITS } from "./file-text.ts";
import { type Found, lineAt, unreadable } from "./found.ts";
import { at, textAt } from "./loose-json.ts";
import type { Readings } from "./readings.ts";
import { fiveToolsTablesIn, readFiveToolsTables } from "./tables/5etools.ts";
import { foundryTableNames, isFoundryTable, readFoundryTable } from "./tables/foundry-table.ts";

/** Where exporters put the document, if it is not the whole file. */
const WRAPPERS = ["data", "character", "actor", "data.character"];

/** How many brackets are still open at the end. */
function depthOf(text: string): number {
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
  return depth;
}

/** `JSON.parse` gives the place only in words, which differ in each browser. */
function faultIn(text: string): number | undefined {
  try {
    parse(text);
    return undefined;
  } catch (error) {
    return (error as { offset?: number }).offset;
  }
}

function parseJson(text: string): unknown {
  const depth = depthOf(text);
  try {
    return JSON.parse(text);
  } catch {
    const body = text.trimEnd();
    const index = faultIn(body);
    const short = depth > 0 && (index === undefined || !/[\]}]/.test(body.slice(index)));
    const line = short ? lineAt(text, body.length) : index === undefined ? undefined : lineAt(text, index);
    throw unreadable(`The JSON ${short ? "stops short" : "is broken here"}. Export or download the file again.`, line);
  }
}

function readDocument(json: unknown, fileStem: string, names: ReadonlyMap<string, string>, readings: Readings): Found {
  for (const document of [json, ...WRAPPERS.map((path) => at(json, path))]) {
    if (isFoundryTable(document)) return readFoundryTable(document, fileStem, names);
    if (isFoundryActor(document)) return readFoundryActor(document, textAt(json, "systemId"));
    if (isBeyondCharacter(document)) return readBeyondCharacter(document);
    if (isShadowdarkling(document)) return readShadowdarkling(document);
  }
  const tables = fiveToolsTablesIn(json);
  if (tables.length > 0) return readFiveToolsTables(tables, fileStem, readings);
  if (at(json, "success") === false) {
    throw unreadable(
      `D&D Beyond sent no character, only ${quote(textAt(json, "message"))}. Make the character public, and save it again.`,
    );
  }
  throw unreadable(
    "That JSON is not a Foundry actor or RollTable, a character from D&D Beyond or Shadowdarklings, or tables from 5etools.",
  );
}

export function readJson(text: string, fileStem: string, readings: Readings): Found {
  const documents = [parseJson(text)].flat();
  const names = foundryTableNames(documents);
  const all = documents.map((json) => readDocument(json, fileStem, names, readings));
  return {
    heroes: all.flatMap(({ heroes }) => heroes),
    tables: all.flatMap(({ tables }) => tables),
    notes: all.flatMap(({ notes }) => notes),
  };
}
