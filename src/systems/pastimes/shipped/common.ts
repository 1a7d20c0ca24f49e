// Shorthand for the documents that ship. All that it makes is plain data.
import type { Pastime, PastimeRow, PastimeStep, PastimeTable } from "../../../system.ts";

export const AFTER_XANATHAR = "The figures follow the downtime of Xanathar's Guide to Everything. The words are ours.";
export const AFTER_SRD =
  "After the System Reference Document 5.1 by Wizards of the Coast, CC BY 4.0. The words are ours.";

export type UnnumberedRow = Omit<PastimeRow, "range">;

/** One row to a total, from 1 up. */
export function tableOf(name: string, dice: string, rows: readonly UnnumberedRow[]): PastimeTable {
  return { name, dice, rows: rows.map((row, index) => ({ range: index + 1, ...row })) };
}

export function troubleOn({ name }: PastimeTable): PastimeStep {
  return { if: "1d10 = 1", label: "Trouble, on a 1", steps: [{ table: name }] };
}

export const CONTESTED = "2d10 + 5";

/** Outcomes from 0 up, by their labels. */
export function counting(...labels: readonly string[]): NonNullable<Pastime["outcomes"]> {
  return labels.map((label, id) => ({ id, label }));
}

/** A loose end that is a line to read aloud, and then whatever `steps` do. */
export function later(when: string, label: string, say: string, ...steps: readonly PastimeStep[]): PastimeStep {
  return { later: when, label, steps: [{ say }, ...steps] };
}
