// A pastime as one YAML file, laid out to be read and edited by hand.
import { Document, isCollection, isMap, isScalar, isSeq, type Pair, type Scalar, visit, type YAMLMap } from "yaml";
import { Refusal } from "../../dice/index.ts";
import { VERBS, type World } from "../../kernel/index.ts";
import { describePath, type Pastime, pastimeProblems } from "../../rules/index.ts";
import type { Exported } from "../tables/write-table.ts";

const HEADING = " A pastime for Small Hours. Bring it in on the Import page, or with: smallhours import FILE";
/** A set of keys goes on one line if it is no longer than this. */
const SHORT = 72;

const TOP: readonly string[] = [
  ...["pastime", "id", "name", "tagline", "about", "credit", "picture", "offeredIn"],
  ...["asks", "takes", "cost", "party", "steps", "outcomes", "best", "tables"],
];
const SET_APART = ["asks", "party", "steps", "outcomes", "tables"];
const LISTS = ["tiers", "rows", "bands", "options", "steps", "else", "pass", "fail"];

const keyOf = ({ key }: Pair): string => String((key as Scalar).value);

/** What a thing is comes first, and the lists inside it last. */
function orderInner(map: YAMLMap): void {
  const keys = map.items.map(keyOf);
  const lead = ["range", "name", "id", ...VERBS].find(
    (key) => keys.includes(key) && !(key === "if" && keys[0] === "label"),
  );
  const rank = (pair: Pair): number => (keyOf(pair) === lead ? -1 : LISTS.indexOf(keyOf(pair)) + 1);
  map.items.sort((a, b) => rank(a) - rank(b));
}

function isBrief(node: unknown): boolean {
  if (!isCollection(node)) return false;
  const values = isMap(node) ? node.items.map(({ value }) => value) : node.items;
  return values.every(isScalar) && JSON.stringify(node.toJSON()).length <= SHORT;
}

/** It also writes a draft that has mistakes in it. */
export function writePastimeText(pastime: Pastime): string {
  const document = new Document(JSON.parse(JSON.stringify(pastime)));
  const top = document.contents as YAMLMap;
  document.commentBefore = HEADING;
  top.items.sort((a, b) => TOP.indexOf(keyOf(a)) - TOP.indexOf(keyOf(b)));
  for (const pair of top.items) (pair.key as Scalar).spaceBefore = SET_APART.includes(keyOf(pair));
  visit(document, {
    Collection(_, node) {
      if (node === top) return;
      if (isMap(node)) orderInner(node);
      node.flow = isBrief(node) && (isSeq(node) || node.items.length > 1);
    },
  });
  return document.toString({
    lineWidth: 0,
    blockQuote: false,
    singleQuote: false,
    doubleQuotedMinMultiLineLength: 0,
  });
}

/** `pastime` holds its tables. One of the campaign's may have brought more than a file can hold. */
export function writePastime(pastime: Pastime, world: World): Exported {
  const [problem] = pastimeProblems(pastime, world);
  if (problem)
    throw new Refusal(
      "bad-input",
      `${pastime.name} could not be imported again as it is. In ${describePath(problem.path) || "all"}: ${problem.message}`,
    );
  const dropped = (pastime.tables ?? []).flatMap(({ name, rows }) => {
    const source = world.findTable(name);
    const copied =
      source?.rows.length === rows.length && source.rows.every(({ text }, at) => text === [rows[at]?.text].flat()[0]);
    return copied && source.rows.some(({ rule }) => rule) ? `the built-in rules of some rows of ${name}` : [];
  });
  return { fileName: `${pastime.id}.yaml`, text: writePastimeText(pastime), dropped };
}
