// Tables for the odds: what the rows of a roll come to, without the dice that only pick words.
import {
  type Chance,
  drawFrom,
  drawRows,
  type Json,
  merged,
  type Part,
  parseRowText,
  type Row,
  TABLE_LIMITS,
  tableNames,
  tablesRolledBy,
  type World,
} from "../../system.ts";

/** The parts of a row's text, if any of them can roll a table. */
function partsOf({ text }: Row): Part[] {
  return text.includes("[[") ? parseRowText(text) : [];
}

/** What the odds want to know of a table's rows. */
interface RowInterest<T extends Json> {
  matters(row: Row): boolean;
  /** What a row that matters does. */
  deeds(chance: Chance, row: Row): readonly T[];
}

/** Follows rows into the tables that they roll, as far as those can lead to a row that matters. One to a question. */
export class RowFollower<T extends Json> {
  readonly #world: World;
  readonly #interest: RowInterest<T>;
  readonly #leads = new Map<string, boolean>();

  constructor(world: World, interest: RowInterest<T>) {
    this.#world = world;
    this.#interest = interest;
  }

  /** The deeds of these rows and of those that they roll, in the order that play applies them. */
  deedsOf(chance: Chance, rows: readonly Row[], depth: number = 0): T[] {
    return rows.flatMap((row) => [
      ...partsOf(row).flatMap((part) => this.#deedsIn(chance, part, depth)),
      ...(this.#interest.matters(row) ? this.#interest.deeds(chance, row) : []),
    ]);
  }

  #deedsIn(chance: Chance, part: Part, depth: number): readonly T[] {
    if (depth > TABLE_LIMITS.depth || !tableNames(part).some((name) => this.leadsToAny(name))) return [];
    if (part.kind === "choice") {
      const { rows } = drawRows(chance, part.branches, { key: "detail", label: "A choice in a row", dice: part.dice });
      return rows.flatMap(({ parts }) => parts.flatMap((inner) => this.#deedsIn(chance, inner, depth)));
    }
    if (part.kind !== "table") return [];
    return merged(chance, `${depth} tables deep, ${part.name}`, (own) =>
      this.deedsOf(own, drawFrom(own, this.#world.table(part.name)).rows, depth + 1),
    );
  }

  /** Whether a roll on this table can meet a row that matters. */
  leadsToAny(name: string): boolean {
    const known = this.#leads.get(name);
    if (known !== undefined) return known;
    const reached = new Set([name]);
    for (const each of reached) {
      const rows = this.#leads.get(each) === false ? [] : (this.#world.findTable(each)?.rows ?? []);
      if (rows.some((row) => this.#interest.matters(row))) {
        this.#leads.set(name, true);
        return true;
      }
      for (const row of rows) for (const next of tablesRolledBy(row)) reached.add(next);
    }
    for (const each of reached) this.#leads.set(each, false);
    return false;
  }
}
