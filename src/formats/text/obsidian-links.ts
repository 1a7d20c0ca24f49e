// Obsidian's links, and the rolls of its Dice Roller, as a row's own markup.
import { quote } from "../../dice/index.ts";
import { folded, isDice } from "../../kernel/index.ts";

const ROLLER = /^([^[\]]{0,40})(?:\[\[([^[\]]+)\]\]|\[[^[\]]*\]\((.+)\))(?:\|(.*))?$/;
const MOST_REPEATS = 10;

/** How a link names a table with a `^block-id`, or one column of it. */
export function blockKey(id: string, column: string = ""): string {
  return folded(column ? `${id}|${column}` : id);
}

/** Follows links to the tables of one note, and remembers what was asked for and what could not be done. */
export class LinkTargets {
  readonly #names: ReadonlyMap<string, string>;
  readonly linked: Set<string> = new Set();
  readonly notes: Set<string> = new Set();

  /** Takes the tables' names by their keys. */
  constructor(names: ReadonlyMap<string, string> = new Map()) {
    this.#names = names;
  }

  follow(id: string, column?: string): string | undefined {
    const key = blockKey(id, column);
    this.linked.add(key).add(blockKey(id));
    return this.#names.get(key) ?? this.#names.get(blockKey(id));
  }
}

/** "Wolf", from `beasts/Bestiary.md#Wolf` or `beasts/Wolf.md#^stats`. */
export function noteName(target: string): string {
  const [note = "", block = ""] = target.replaceAll("%20", " ").split(/#?(?:\^|%5E)/i);
  const [path = "", ...headings] = note.split(/#(?=\S)/);
  return headings.at(-1) || path.replace(/^.*\//, "").replace(/\.md$/i, "") || block;
}

function tableAt(target: string, links: LinkTargets, column?: string): string | undefined {
  const id = /(?:\^|%5E)([\w-]+)$/i.exec(target.slice(-200))?.[1];
  return id && links.follow(id, column);
}

/** What stands between `[[` and `]]`. */
export function wikiText(link: string, links: LinkTargets): string {
  const [target = "", alias] = link.split(/\\?\|/);
  return alias ?? `[[${isDice(target) ? target : (tableAt(target, links) ?? noteName(target))}]]`;
}

function rollerText(formula: string, links: LinkTargets): string {
  const [, lead = "", wiki, path, options = ""] = ROLLER.exec(formula) ?? [];
  const [target = ""] = (wiki ?? path ?? "").split("|");
  if (!target) {
    const [dice = ""] = formula.split("|");
    if (isDice(dice)) return `[[${dice.trim()}]]`;
    const tag = /^(?:\d+d?)?#(\S+)$/i.exec(dice)?.[1];
    links.notes.add(
      `${quote(formula)} ${tag ? "picks among other notes" : "is not plain dice"}, so it stays as words.`,
    );
    return tag ? `(something tagged ${tag})` : dice;
  }
  const table = tableAt(target, links, options.split("|")[0]?.trim());
  const name = table ?? noteName(target);
  if (!table)
    links.notes.add(`${quote(target)} is no table of this file. It is rolled once you have a table called ${name}.`);
  const times = lead.trim().replace(/^(\d+)d$/i, "$1") || "1";
  if (Number(times) >= 1 && Number(times) <= MOST_REPEATS)
    return Array.from({ length: Number(times) }, () => `[[${name}]]`).join(", ");
  links.notes.add(`${quote(formula)} rolls ${name} several times. Here it is rolled once, with how many beside it.`);
  return `${isDice(times) ? `[[${times}]]` : times} × [[${name}]]`;
}

/** What stands between backticks: `dice: 2d6`, `dice: [[Note^block-id]]`, or any other code. */
export function codeText(code: string, links: LinkTargets): string {
  const formula = /^dice(?:-mod|[+-])?:(.*)/.exec(code)?.[1];
  return formula === undefined ? code : rollerText(formula.trim().replaceAll("\\|", "|").slice(0, 400), links);
}
