import type { Row } from "../../system.ts";

export const CREDIT = '"Carousing Rules for Dungeons & Dragons", zarban.com, 2022';

/** A row whose wordings all end in the same dice. */
export function worded(
  min: number | null,
  max: number | null,
  openings: readonly string[],
  ending: string = "",
  rest: Partial<Row> = {},
): Row {
  const [text = "", ...wordings] = openings.map((opening) => opening + ending);
  return { min, max, text, wordings, ...rest };
}
