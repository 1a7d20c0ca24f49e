import type { Line } from "../kernel/index.ts";
import { type Entry, isOpen, type Mark } from "./format.ts";

function features({ rolls }: Line): boolean {
  return !!rolls?.some(({ featured }) => featured);
}

/**
 * An entry in memory, with what a view asks of every recent one at hand. The rest can be packed into one text, since
 * the garbage collector would otherwise walk every line and die of every table that a server has open.
 */
export class HeldEntry implements Mark {
  readonly seq: number;
  readonly depth: number;
  readonly told: number;
  readonly revision: number;
  readonly parentSeq: number;
  readonly scene: Entry["scene"];
  /** Whether players saw anything of it. */
  readonly open: boolean;
  /** Whether they know of it: they saw something, or a die of theirs was typed in for it. */
  readonly known: boolean;
  /** Whether it has a line, a heading and a featured roll. Secret ones count. */
  readonly tells: boolean;
  readonly heads: boolean;
  readonly features: boolean;
  /** Whether it only made notes, and left the clock alone. */
  readonly bookkeeping: boolean;
  #entry: Entry | string;

  constructor(entry: Entry) {
    const { lines, facts } = entry;
    this.seq = entry.seq;
    this.depth = entry.depth;
    this.told = entry.told;
    this.revision = entry.revision;
    this.parentSeq = entry.parent.seq;
    this.scene = entry.scene;
    this.open = isOpen(entry);
    this.known = this.open || entry.answers.some(({ hero }) => hero !== undefined);
    this.tells = lines.length > 0;
    this.heads = lines.some(({ tone }) => tone === "heading");
    this.features = lines.some(features);
    this.bookkeeping = lines.every(({ tone }) => tone === "note") && !facts.some(({ type }) => type === "clock-moved");
    this.#entry = entry;
  }

  read(): Entry {
    return typeof this.#entry === "string" ? JSON.parse(this.#entry) : this.#entry;
  }

  /** One that saved a table is left as it is: that can be huge, and the state holds it anyway. */
  pack(): void {
    if (typeof this.#entry === "string" || this.#entry.facts.some(({ type }) => type === "table-saved")) return;
    // V8 makes the text in pieces, and joins them only when something reads it.
    this.#entry = JSON.stringify(this.#entry).trim();
  }
}
