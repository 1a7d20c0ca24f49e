// A pastime's text form, checked, with the line of each mistake.
import type { World } from "../../kernel/index.ts";
import {
  describePath,
  moreMistakes,
  type Pastime,
  type Problem,
  pastimeProblems,
  pastimeShapeProblems,
} from "../../rules/index.ts";
import { unreadable } from "../found.ts";
import { legible } from "../text/plain-text.ts";
import { readYaml } from "./read-yaml.ts";

export interface TextProblem extends Problem {
  readonly line?: number;
}

export interface CheckedText {
  /** What the text says, if it is YAML at all. With no problems, it is a `Pastime`. */
  readonly document?: unknown;
  readonly problems: readonly TextProblem[];
}

/** By the file's ending, or by the key that gives the form's version. */
export function isPastimeText(text: string, fileName: string = ""): boolean {
  if (/\.ya?ml$/i.test(fileName)) return true;
  const opening = text.slice(0, 200_000);
  return /^[\s{]{0,9}"?pastime"? ?:\s{0,9}"?\d/m.test(opening) && /^ {0,9}steps ?:|"steps" ?:/m.test(opening);
}

/** With no campaign to check it against, only its shape is checked. */
export function checkPastimeText(text: string, world?: World): CheckedText {
  const yaml = readYaml(text);
  if ("message" in yaml) return { problems: [{ ...yaml, path: [] }] };
  const document = yaml.value;
  const problems = (world ? pastimeProblems(document, world) : pastimeShapeProblems(document)).map(
    ({ path, message }): TextProblem => ({
      path,
      message: [message, yaml.hintAt(path, message)].filter(Boolean).join(" "),
      line: path.length > 0 ? yaml.lineOf(path) : undefined,
    }),
  );
  return { document, problems };
}

/** Refuses with the first mistake, its line and its step. */
export function readPastimeText(text: string, world?: World): Pastime {
  const garbled = text.split("\n", 50_000).findIndex((line) => line.includes("\ufffd"));
  if (garbled >= 0) legible(text.split("\n")[garbled] ?? "", garbled + 1);
  const { document, problems } = checkPastimeText(text, world);
  const [first] = problems;
  if (!first) return JSON.parse(JSON.stringify(document));
  const place = first.path.some((key) => typeof key === "number") ? `In ${describePath(first.path)}: ` : "";
  throw unreadable(`${place}${first.message}${moreMistakes(problems.length - 1)}`, first.line);
}
