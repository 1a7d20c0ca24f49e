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

const TWO_POINTS = 0.02;

/**
 * Each of `measures` is some chances that sum to 1, and what to read off a game. They must be within two points of
 * what is seen, and nothing may be seen that has no chance. It plays 3,000 games, and more while chance could explain
 * a gap. Gives the games.
 */
export async function expectAgreement(playOne, ...measures) {
  const games = [];
  const gaps = () =>
    measures.flatMap(([chances, read]) => {
      const seen = Object.fromEntries(Object.keys(chances).map((outcome) => [outcome, 0]));
      for (const game of games) seen[read(game)] = (seen[read(game)] ?? 0) + 1;
      return Object.entries(seen)
        .map(([outcome, count]) => ({ outcome, chance: chances[outcome] ?? 0, seen: count / games.length }))
        .filter(({ chance, seen }) => Math.abs(chance - seen) > (chance === 0 ? 0 : TWO_POINTS));
    });
  for (const [chances] of measures)
    expect(Object.values(chances).reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(1, 9);
  for (const count of [3000, 6000, 12_000]) {
    while (games.length < count) games.push(await playOne(games.length));
    if (gaps().length === 0) break;
  }
  expect(gaps()).toEqual([]);
  return games;
}
