import { expect } from "vitest";
import { defineCommand, defineSystem, field } from "../../src/kernel/index.ts";
import { askOf } from "../../src/requests/index.ts";
import { SYSTEMS } from "../../src/systems/index.ts";

/** Asks as the GM, or `as` a hero's player. */
export function oddsAt(table, question, input = {}, as = undefined) {
  return askOf(table.campaign, table.viewer(as))("odds", { question, input });
}

export async function figuresAt(table, question, input = {}, as = undefined) {
  return (await oddsAt(table, question, input, as)).figures;
}

const record = defineCommand({
  id: "record",
  title: "Record a fact",
  help: "Record any fact.",
  examples: [],
  who: "gm",
  edits: true,
  input: { fact: field.data({ label: "Fact" }, (fact) => fact) },
  run: (play, { fact }) => play.record(fact),
});

/** The systems, with a way to set a scene that no command would. */
export const STAGED = [...SYSTEMS, defineSystem({ id: "staging", name: "Staging", about: "", commands: [record] })];

export function stage(table, fact) {
  return table.run("record", { fact });
}

/** Saves a table whose rows are `[min, max, text, more]`. */
export function saveTable(table, id, dice, rows, more = {}) {
  const saved = { id, name: id, dice, rows: rows.map(([min, max, text, rest]) => ({ min, max, text, ...rest })) };
  return stage(table, { type: "table-saved", table: { ...saved, ...more } });
}

export function luck(amount, more = {}) {
  return { effects: [{ kind: "luck", amount, ...more }] };
}

/** The chances sum to 1, and each is as often seen as it should be, give or take five standard errors. */
export function expectAgreement(chances, seen) {
  expect(Object.values(chances).reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(1, 9);
  for (const outcome of new Set([...Object.keys(chances), ...seen.map(String)])) {
    const chance = Math.min(1, chances[outcome] ?? 0);
    const count = seen.filter((each) => String(each) === outcome).length;
    const allowed = chance === 0 ? 0 : 5 * Math.sqrt(seen.length * chance * (1 - chance)) + 2;
    expect(
      Math.abs(count - seen.length * chance),
      `${outcome}: ${count} of ${seen.length} at ${chance}`,
    ).toBeLessThanOrEqual(allowed);
  }
}
