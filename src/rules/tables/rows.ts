// Playing a roll on a table: its words, its secrets, its effects and its rule.
import { Refusal } from "../../dice/index.ts";
import {
  type Consequence,
  type Drawn,
  drawFrom,
  keepSecret,
  type Play,
  type RowScene,
  signed,
  TABLE_LIMITS,
  type Table,
  type TableRoll,
} from "../../kernel/index.ts";
import { befall } from "./consequences.ts";
import { playRowEffect } from "./row-effects.ts";
import { Teller, type Told } from "./teller.ts";

/** For each play, whether the rows whose rules are now running are secret, innermost last. */
const runningRules = new WeakMap<Play, boolean[]>();

function playRule(play: Play, table: Table, rule: string, scene: RowScene): void {
  const running = runningRules.get(play) ?? [];
  if (running.length >= TABLE_LIMITS.depth) {
    throw new Refusal("too-large", `The rules of ${table.name} went 50 tables deep. Give it more rows that end.`);
  }
  runningRules.set(play, [...running, scene.secret !== undefined]);
  try {
    play.rules.rowRules.get(rule)?.play(play, scene);
  } finally {
    runningRules.set(play, running);
  }
}

/** Tells the rows drawn and plays their effects and rules. Gives their text, which is the truth if they are secret. */
export function playRows(play: Play, table: Table, drawn: Drawn, options: TableRoll = {}): string {
  const { heroes = [], later = (consequence: Consequence): void => befall(play, consequence) } = options;
  const { modifier } = drawn;
  const hidden = !!(options.secret || table.secret);
  const hero = heroes.length === 1 ? heroes[0] : undefined;
  const detail = [
    `${table.name}: ${modifier === 0 ? "" : `${drawn.total - modifier} ${signed(modifier)} = `}${drawn.total}`,
  ];
  const texts = drawn.rows.map((row, index) => {
    const teller = new Teller(play, heroes);
    const text = teller.row(table, row, hidden);
    const confide = (title: string, truth: string, cover: string, why?: string[]): string => {
      play.confide(`${title}: ${truth}`, { hero, detail: why });
      return keepSecret(play, { title, truth, cover, hero });
    };
    let secret: string | undefined;
    if (hidden) {
      const cover = row.covers?.length ? teller.words(teller.wording(table, row, row.covers)) : "";
      if (cover) play.say(cover, { hero });
      secret = confide(row.title ?? table.name, text, cover, detail);
    } else play.say(text, { hero, detail });
    const holders = new Map<Told, string>();
    for (const withheld of teller.withheld) {
      const id = confide(withheld.table.name, withheld.text, text);
      for (const told of withheld.told) holders.set(told, id);
    }
    for (const remark of [...(index === 0 ? drawn.remarks : []), ...teller.remarks])
      play.note(remark, { secret: hidden });
    for (const told of teller.told) {
      const scene = { heroes, text: told.text, rolled: told.rolled, secret: holders.get(told) ?? secret, later };
      for (const effect of told.row.effects ?? []) playRowEffect(play, effect, scene);
      if (told.row.rule && heroes.length > 0) playRule(play, table, told.row.rule, scene);
    }
    return text;
  });
  return texts.join("\n");
}

/** Rolls a table, by id or name, and plays the result. Rolled by a secret row's rule, it is secret too. */
export function rollTable(play: Play, name: string, asked: TableRoll = {}): Drawn & { readonly text: string } {
  const options = runningRules.get(play)?.includes(true) ? { ...asked, secret: true } : asked;
  const table = play.table(name);
  const drawn = drawFrom(play, table, options);
  return { ...drawn, text: playRows(play, table, drawn, options) };
}
