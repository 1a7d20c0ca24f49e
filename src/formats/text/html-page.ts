// The headings, tables and lists of a web page, as the Markdown that would make them.
import { Refusal } from "../../dice/index.ts";
import { FILE_LIMITS } from "../file-text.ts";
import { type Attributes, BLOCK, visit } from "./html.ts";

const MOST_SPANNED = 500_000;

/** Writes a page's tables' rows as they come. A cell that spans rows is repeated in each. */
class PipeTables {
  readonly #carried: { text: string; rows: number }[] = [];
  readonly #cells: string[] = [];
  /** Whether there have been only header cells, all in the first row. */
  #heading = true;
  /** How many more characters spans may add. Otherwise a few bytes could ask for gigabytes. */
  #room = MOST_SPANNED;

  begin(): void {
    this.#carried.length = 0;
    this.#heading = true;
  }

  add(text: string, { colspan, rowspan }: Attributes, isHeader: boolean): void {
    this.#heading &&= isHeader;
    this.#carry();
    const width = Math.min(Number(colspan) || 1, FILE_LIMITS.columns);
    // A roll is not repeated, so that the rows beside it are read as one.
    const again = this.#cells.length === 0 && /^\W*\d/.test(text) ? "" : text;
    for (let part = 0; part < width && this.#cells.length <= FILE_LIMITS.columns; part++) {
      this.#carried[this.#cells.length] = { text: part ? "" : again, rows: (Number(rowspan) || 1) - 1 };
      if (part) this.#span("");
      else this.#cells.push(text);
    }
  }

  endRow(): string {
    if (this.#cells.length === 0) return "";
    this.#carry();
    const divider = this.#heading ? "|-|\n" : "";
    this.#heading = false;
    return `|${this.#cells.splice(0).join("|")}|\n${divider}`;
  }

  #span(text: string): void {
    this.#room -= text.length + 1;
    if (this.#room < 0) throw new Refusal("too-large", "Too many of its cells span others. Split the merged cells.");
    this.#cells.push(text);
  }

  #carry(): void {
    for (let above = this.#carried[this.#cells.length]; above && above.rows-- > 0; ) {
      this.#span(above.text);
      above = this.#carried[this.#cells.length];
    }
  }
}

/** Tables and lists inside a cell or an item are only its words. */
function structureOf(html: string): string {
  const out: string[] = [];
  const open: string[] = [];
  const table = new PipeTables();
  let cell: { readonly from: number; readonly attributes: Attributes } | undefined;
  let [number, titling] = [1, false];
  const isGroup = (name: string): boolean => name === "table" || name === "ol" || name === "ul";
  const isTitle = (name: string): boolean => (open.length === 0 ? /^h[1-6]$/ : /^caption$/).test(name) && !cell;
  visit(html, {
    text(text) {
      if (open.length === 0 && !titling) out.push(text);
      else if (cell || titling || open[0] !== "table") out.push(text.replace(/\s+/g, " ").replaceAll("|", "&#124;"));
    },
    open(name, attributes) {
      if (isGroup(name) && open.push(name) === 1) {
        table.begin();
        number = Number(attributes.start) || 1;
        out.push("\n\n");
      } else if (isTitle(name)) {
        titling = true;
        out.push("\n# ");
      } else if (open.length === 1 && open[0] === "table" && /^t[dh]$/.test(name) && !cell) {
        cell = { from: out.length, attributes };
      } else if (open.length === 1 && open[0] !== "table" && name === "li") {
        number = Number(attributes.value) || number;
        out.push(open[0] === "ol" ? `\n${number++}. ` : "\n- ");
      } else if (BLOCK.has(name)) out.push(open.length > 0 || titling ? " " : "\n");
    },
    close(name) {
      if (isGroup(name) && open.pop() && open.length === 0) out.push(`${table.endRow()}\n\n`);
      else if (titling && isTitle(name)) {
        titling = false;
        out.push("\n");
      } else if (open.length === 1 && cell && /^t[dh]$/.test(name)) {
        table.add(out.splice(cell.from).join("").trim(), cell.attributes, name === "th");
        cell = undefined;
      } else if (open.length === 1 && name === "tr") out.push(table.endRow());
      else if (BLOCK.has(name)) out.push(open.length > 0 || titling ? " " : "\n");
    },
  });
  return out.join("");
}

/** Text with no table or list in HTML loses only what is not shown. In any other, line numbers are the result's. */
export function htmlToMarkdown(html: string): string {
  if (!html.includes("<")) return html;
  const shown: string[] = [];
  let [structured, inPipes] = [false, false];
  const keep = (source: string): void => {
    shown.push(source);
    const lineStart = source.lastIndexOf("\n");
    inPipes = (inPipes && lineStart < 0) || source.includes("|", lineStart);
  };
  visit(html, {
    text: keep,
    unshown: (source) => keep(source.replace(/[^\n]+/g, "")),
    close: (_, source) => keep(source),
    open(name, _, source) {
      // A list in a Markdown table's cell is only that cell's words.
      structured ||= name === "table" || name === "html" || (!inPipes && (name === "ol" || name === "ul"));
      keep(source);
    },
  });
  return structured ? structureOf(html) : shown.join("");
}
