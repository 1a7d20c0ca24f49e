import type { Roll } from "../../kernel/index.ts";

/** "Carousing, 2d6: 7 (3, 4)" */
export function describeRoll({ label, dice, sum, faces = [], was }: Roll): string {
  const each = faces.length > 1 ? ` (${faces.join(", ")})` : "";
  return `${label}, ${dice}: ${sum}${each}${was === undefined ? "" : `, fixed from ${was}`}`;
}
