// YAML that a person typed, as plain data that still knows its lines.
import {
  type Document,
  type ErrorCode,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
  visit,
  type YAMLError,
} from "yaml";
import { quote } from "../../dice/index.ts";
import type { Path } from "../../rules/index.ts";
import { tidy } from "../text/plain-text.ts";

export const YAML_LIMITS = { characters: 1_000_000, aliases: 100, nesting: 100 } as const;

interface Fault {
  readonly line?: number;
  /** A sentence, with the remedy. */
  readonly message: string;
}

interface ReadYaml {
  readonly value: unknown;
  /** The line of what is at this path or, where that is missing, of the nearest thing around it. */
  lineOf(path: Path): number;
  /** What to add to a complaint about this path, where YAML has read it otherwise than its writer meant. */
  hintAt(path: Path, complaint: string): string | undefined;
}

const USE_QUOTES = 'Put the whole value in "double quotes".';
const LINE_UP = "It does not line up with the lines around it. Check its indent, and any quote or bracket above it.";
const TOO_DEEP = "It is nested too deeply. Flatten it.";
const TOO_ALIASED = `Its *aliases repeat too much: they stop at ${YAML_LIMITS.aliases}. Write those parts out, or use a repeat step.`;
const MARKED = `A value that starts with ! or & or * means something else in YAML. ${USE_QUOTES}`;

const REMEDIES: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: "Inside double quotes, write a backslash twice.",
  BAD_SCALAR_START: `A value cannot start with that mark. ${USE_QUOTES}`,
  MULTIPLE_DOCS: "A file holds one pastime. Put what follows in a file of its own.",
  RESOURCE_EXHAUSTION: TOO_DEEP,
  TAB_AS_INDENT: "It is indented with a tab. Use spaces.",
  TAG_RESOLVE_FAILED: MARKED,
};

function remedyFor({ code, message }: YAMLError, line: string): string {
  if (/:\s+\{(?:hero|person|town|@)\w*\}/.test(line)) return `This value starts with a {blank}. ${USE_QUOTES}`;
  if (REMEDIES[code]) return REMEDIES[code];
  if (/closing .*quote/.test(message)) return "A quote is opened and never closed. Close it.";
  if (/must .*end with a [\]}]/.test(message)) return "A bracket is still open here. Close it.";
  if (/^Nested mappings/.test(message) && /: .*:( |$)/.test(line)) return `This value has a colon in it. ${USE_QUOTES}`;
  if (/^Unexpected .* at node end/.test(message))
    return `Something follows the closing quote or bracket. ${USE_QUOTES} Write a quote inside them as \\".`;
  return LINE_UP;
}

/** A quote that is never closed is noticed only where it gives out, which may be many lines on. */
function startOf({ code, pos: [noticed] }: YAMLError, document: Document): number {
  let start = noticed;
  if (code !== "MISSING_CHAR") return start;
  visit(document, {
    Scalar(_, { type, range }) {
      if (type?.startsWith("QUOTE") && range?.[1] === noticed) start = range[0];
    },
  });
  return start;
}

/** The first thing that YAML allows and a document does not. On the way, line breaks in text become spaces, and keys left empty go. */
function screen(document: Document): { node: Node; message: string } | undefined {
  let found: ReturnType<typeof screen>;
  let aliases = 0;
  const anchors = new Set<string>();
  const stop = (node: Node, message: string): symbol => {
    found = { node, message };
    return visit.BREAK;
  };
  visit(document, {
    Node(_, node, around) {
      if (around.length > 2 * YAML_LIMITS.nesting) return stop(node, TOO_DEEP);
      if (isAlias(node)) {
        if (!anchors.has(node.source)) return stop(node, MARKED);
        return ++aliases > YAML_LIMITS.aliases ? stop(node, TOO_ALIASED) : undefined;
      }
      if (node.tag) return stop(node, MARKED);
      if (node.anchor) anchors.add(node.anchor);
      if (isScalar(node) && typeof node.value === "string") {
        if (node.type === "PLAIN" && /^[^\s#]/.test(node.comment ?? ""))
          return stop(node, `YAML drops everything after a #. ${USE_QUOTES} For a comment, put a space after the #.`);
        if (node.value.includes("\n")) node.value = tidy(node.value);
      }
      if (!isMap(node)) return undefined;
      const keys = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key)) return stop(node, `Brackets or braces start this. ${USE_QUOTES}`);
        if (keys.has(String(key.value)))
          return stop(key, `${quote(String(key.value))} is given twice. Take one out, or start a new item with "- ".`);
        keys.add(String(key.value));
      }
      if (!node.flow)
        node.items = node.items.filter(
          ({ value }, at) => at === 0 || !isScalar(value) || value.source !== "" || value.value !== null,
        );
      return undefined;
    },
  });
  return found;
}

/** As far along the path as the document goes: the node there, and the key or item that opens it. */
function follow(document: Document, path: Path): { node: unknown; opener: unknown; around: unknown; whole: boolean } {
  let place = {
    node: document.contents as unknown,
    opener: document.contents as unknown,
    around: undefined as unknown,
  };
  for (const step of path) {
    const around = isAlias(place.node) ? place.node.resolve(document) : place.node;
    const pair = isMap(around) ? around.items.find(({ key }) => String((key as Scalar).value) === step) : undefined;
    const item = isSeq(around) ? around.items[Number(step)] : undefined;
    if (!pair && !item) return { ...place, whole: false };
    place = { node: pair ? pair.value : item, opener: pair?.key ?? item, around };
  }
  return { ...place, whole: true };
}

function hintAt(document: Document, path: Path, complaint: string): string | undefined {
  const { node, around, whole } = follow(document, path);
  if (!whole) return undefined;
  if (isMap(node) && node.flow && node.items.every(({ value }) => value === null)) return USE_QUOTES;
  if (isScalar(node) && node.type === "PLAIN" && typeof node.value !== "string" && / must be text/.test(complaint))
    return USE_QUOTES;
  if (
    isScalar(node) &&
    node.type !== "PLAIN" &&
    /^(-?\d+|true|false)$/.test(String(node.value)) &&
    / must be (\d|true)| not valid/.test(complaint)
  )
    return "Take its quotes off.";
  if (node === null && isMap(around) && around.flow) return "Inside braces, words with a comma need quotes.";
  return undefined;
}

export function readYaml(given: string): ReadYaml | Fault {
  if (given.length > YAML_LIMITS.characters) return { message: "A pastime's file stops at 1 MB. Shorten it." };
  // A web page gives the spaces in its examples as no-break spaces.
  const text = given
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \u00a0-]+|:\u00a0/gm, (lead) => lead.replaceAll("\u00a0", " "));
  const lineCounter = new LineCounter();
  const lineAt = (offset: number = 0): number => Math.max(1, lineCounter.linePos(offset).line);
  const document = parseDocument(text, {
    lineCounter,
    prettyErrors: false,
    uniqueKeys: false,
    schema: "core",
    merge: true,
  });
  const [error] = document.errors;
  if (error) {
    const line = lineAt(startOf(error, document));
    return { line, message: remedyFor(error, text.split("\n")[line - 1]?.slice(0, 500) ?? "") };
  }
  const barred = screen(document);
  if (barred) return { line: lineAt(barred.node.range?.[0]), message: barred.message };
  try {
    return {
      value: document.toJS({ maxAliasCount: YAML_LIMITS.aliases }),
      lineOf(path) {
        const { opener } = follow(document, path);
        return lineAt(isNode(opener) ? opener.range?.[0] : 0);
      },
      hintAt: (path, complaint) => hintAt(document, path, complaint),
    };
  } catch (error) {
    return {
      message: error instanceof ReferenceError ? TOO_ALIASED : "A << must be followed by the *alias of a set of keys.",
    };
  }
}
