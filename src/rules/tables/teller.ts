import { Refusal } from "../../dice/index.ts";
import {
  drawFrom,
  drawRows,
  fillIn,
  type HeroId,
  type Part,
  type Play,
  parseRowText,
  type Row,
  TABLE_LIMITS,
  type Table,
} from "../../kernel/index.ts";

export interface Told {
  readonly row: Row;
  readonly text: string;
  readonly rolled: readonly number[];
}

/** Words one row, rolling the dice and tables in its text. */
export class Teller {
  readonly #play: Play;
  readonly #heroes: readonly HeroId[];
  #rolls = 0;
  readonly remarks: string[] = [];
  /** The rows met, whose effects and rules are still to come. */
  readonly told: Told[] = [];
  /** Secret tables that a row in the open rolled. */
  readonly withheld: { table: Table; text: string; told: readonly Told[] }[] = [];

  constructor(play: Play, heroes: readonly HeroId[]) {
    this.#play = play;
    this.#heroes = heroes;
  }

  words(text: string): string {
    return fillIn(text, this.#play.name(...this.#heroes) || "Someone", this.#heroes.length > 1);
  }

  /** Whose turn it is among a row's wordings. Only what players hear is counted. */
  wording(table: Table, row: Row, wordings: readonly string[]): string {
    return this.#play.rotate(row.voice ?? `${table.id} ${row.min}`, wordings);
  }

  row(table: Table, row: Row, secret: boolean, depth: number = 0): string {
    const rolled: number[] = [];
    const source = secret ? row.text : this.wording(table, row, [row.text, ...(row.wordings ?? [])]);
    const text = this.#parts(parseRowText(source), table, secret, depth, rolled);
    this.told.push({ row, text, rolled });
    return text;
  }

  #parts(parts: readonly Part[], table: Table, secret: boolean, depth: number, rolled: number[]): string {
    let text = "";
    for (const part of parts) {
      if (part.kind !== "text" && (++this.#rolls > TABLE_LIMITS.rolls || depth > TABLE_LIMITS.depth)) {
        throw new Refusal(
          "too-large",
          `${table.name} went past 1,000 rolls or 50 tables deep in one result. Give it more rows that end.`,
        );
      }
      const ask = { key: `${table.id}-detail`, label: `A detail for ${table.name}`, hero: this.#heroes[0], secret };
      if (part.kind === "text") text += this.words(part.text);
      else if (part.kind === "table") text += this.#table(part.name, secret, depth);
      else if (part.kind === "dice") {
        const total = this.#play.roll({ dice: part.dice, ...ask });
        rolled.push(total);
        text += total;
      } else {
        const { total, rows, remarks } = drawRows(this.#play, part.branches, { dice: part.dice, ...ask });
        rolled.push(total);
        this.remarks.push(...remarks);
        text += rows.map((branch) => this.#parts(branch.parts, table, secret, depth, rolled)).join(" and ");
      }
      if (text.length > TABLE_LIMITS.characters) {
        throw new Refusal("too-large", `${table.name} gave over 100,000 characters in one result. Shorten its rows.`);
      }
    }
    return text;
  }

  #table(name: string, secret: boolean, depth: number): string {
    const table = this.#play.findTable(name);
    if (!table) return name;
    const { rows, remarks } = drawFrom(this.#play, table, { heroes: this.#heroes, secret });
    const [before, toldBefore] = [this.remarks.length, this.told.length];
    const text = rows.map((row) => this.row(table, row, secret || !!table.secret, depth + 1)).join(" ");
    this.remarks.push(...remarks);
    if (secret || !table.secret) return text;
    const truth = [text, ...this.remarks.splice(before)].join(" ");
    this.withheld.push({ table, text: truth, told: this.told.slice(toldBefore) });
    return "…";
  }
}
