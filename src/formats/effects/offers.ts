// What an import offers the GM to make its rows do. This folder is light enough for any page to load.
import { Refusal } from "../../dice/index.ts";
import { formatRange, type PastimeStep, type Row, type Table } from "../../kernel/index.ts";
import { effectsNamedIn } from "./named-effects.ts";

/** Rows are looked at no further than this, so that a huge import is no slower. */
const MOST_ROWS = 2000;

export interface EffectOffer {
  /** Its row's place from 1, counting on through all the tables. */
  readonly number: number;
  /** The places of its table and of its row, from 0. */
  readonly table: number;
  readonly row: number;
  readonly range: string;
  readonly text: string;
  /** "Lose 10% of the purse; Gain 3 XP". */
  readonly label: string;
  readonly steps: readonly PastimeStep[];
}

const doesNothing = ({ effects, steps, rule }: Row): boolean => !effects?.length && !steps?.length && !rule;

/** One for each row that names an effect plainly and does nothing yet. */
export function offersIn(tables: readonly Pick<Table, "rows">[]): EffectOffer[] {
  return tables
    .flatMap(({ rows }, table) => rows.slice(0, MOST_ROWS).map((each, row) => ({ each, table, row })))
    .slice(0, MOST_ROWS)
    .flatMap(({ each, ...place }, index) => {
      const named = doesNothing(each) ? effectsNamedIn(each.text) : [];
      if (named.length === 0) return [];
      const label = named.map((effect) => effect.label).join("; ");
      return {
        number: index + 1,
        ...place,
        range: formatRange(each),
        text: each.text,
        label,
        steps: named.map(({ step }) => step),
      };
    });
}

/** The tables with the steps of those offers whose numbers are `accepted`. */
export function withOffers<T extends Pick<Table, "rows">>(
  tables: readonly T[],
  offers: readonly EffectOffer[],
  accepted: "all" | readonly number[],
): T[] {
  const taken = offers.filter(({ number }) => accepted === "all" || accepted.includes(number));
  if (accepted !== "all" && accepted.length > 0 && taken.length === 0)
    throw new Refusal("bad-input", "No effect with such a number is on offer. The preview lists them.");
  return tables.map((table, index) => {
    const steps = new Map(taken.filter((offer) => offer.table === index).map((offer) => [offer.row, offer.steps]));
    if (steps.size === 0) return table;
    return { ...table, rows: table.rows.map((row, at) => (steps.has(at) ? { ...row, steps: steps.get(at) } : row)) };
  });
}
