// Playing a roll on a table: its words, and then its steps and its rule.
import {
  addTodo,
  type Drawn,
  drawFrom,
  fillIn,
  type PastimeStep,
  type Play,
  type Table,
  type TableRoll,
} from "../../kernel/index.ts";
import { playSteps } from "../steps/interpreter.ts";
import { startOf } from "../steps/run.ts";
import { rollsIn, stepOfEffect } from "./row-effects.ts";
import { inSecretRule, playRule, type RowTold, tellRow } from "./tell-rows.ts";

/** A to-do is noted once for all who share the row. Any other step is taken for each of them. */
function playRow(play: Play, table: Table, total: number, { row, scene }: RowTold): void {
  const { heroes, later, secret } = scene;
  const forEach = (steps: readonly PastimeStep[]): void => {
    for (const hero of heroes) {
      const start = { ...startOf(steps, { roll: total, ...rollsIn(scene) }, secret), person: scene.cast?.person };
      if (!play.hero(hero).dead) playSteps(play, { hero, name: table.name, later }, start);
    }
  };
  for (const effect of row.effects ?? []) {
    if (effect.kind === "todo")
      addTodo(play, fillIn(effect.text, play.name(...heroes) || "Someone", heroes.length > 1));
    else forEach([stepOfEffect(effect)]);
  }
  forEach(row.steps ?? []);
  if (row.rule && heroes.length > 0) playRule(play, table, row.rule, scene);
}

/** Tells the rows drawn and plays what they do. Gives their text, which is the truth if they are secret. */
export function playRows(play: Play, table: Table, drawn: Drawn, options: TableRoll = {}): string {
  const texts = drawn.rows.map((row) => {
    const { text, told } = tellRow(play, table, drawn, row, options);
    for (const each of told) playRow(play, table, drawn.total, each);
    return text;
  });
  return texts.join("\n");
}

/** Rolls a table, by id or name, and plays the result. Rolled by a secret row's rule, it is secret too. */
export function rollTable(play: Play, name: string, asked: TableRoll = {}): Drawn & { readonly text: string } {
  const options = inSecretRule(play) ? { ...asked, secret: true } : asked;
  const table = play.table(name);
  const drawn = drawFrom(play, table, options);
  return { ...drawn, text: playRows(play, table, drawn, options) };
}
