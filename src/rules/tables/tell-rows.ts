// Telling the rows of a roll: their words and their secrets. What they then do is for the caller to play.

import { Refusal } from "../../dice/index.ts";
import {
  type Consequence,
  type Drawn,
  keepSecret,
  type Play,
  type Row,
  type RowScene,
  signed,
  TABLE_LIMITS,
  type Table,
  type TableRoll,
} from "../../kernel/index.ts";
import { recordEncounter } from "../town/people.ts";
import { befall } from "./consequences.ts";
import { Teller, type Told, type Voice } from "./teller.ts";

/** For each play, whether the rows whose rules are now running are secret, innermost last. */
const runningRules = new WeakMap<Play, boolean[]>();

export function playRule(play: Play, table: Table, rule: string, scene: RowScene): void {
  const running = runningRules.get(play) ?? [];
  if (running.length >= TABLE_LIMITS.depth) {
    throw new Refusal("too-large", `The rules of ${table.name} went 50 tables deep. Give it more rows that end.`);
  }
  runningRules.set(play, [...running, scene.secret !== undefined]);
  try {
    const found = play.rules.rowRules.get(rule);
    found?.play?.(play, scene);
    if (play.telling) found?.tell?.(play, scene);
  } finally {
    runningRules.set(play, running);
  }
}

export function inSecretRule(play: Play): boolean {
  return runningRules.get(play)?.includes(true) ?? false;
}

/** A row that was met in telling another, or that one itself. */
export interface RowTold {
  readonly row: Row;
  readonly scene: RowScene;
}

/** Tells one of the rows drawn. Its text is the truth if it is secret. */
export function tellRow(
  play: Play,
  table: Table,
  drawn: Drawn,
  row: Row,
  options: TableRoll,
  voice?: Voice,
): { text: string; told: RowTold[] } {
  const { heroes = [], later = (consequence: Consequence): void => befall(play, consequence) } = options;
  const { total, modifier } = drawn;
  const hidden = !!(options.secret || table.secret);
  const hero = heroes.length === 1 ? heroes[0] : undefined;
  const detail = [`${table.name}: ${modifier === 0 ? "" : `${total - modifier} ${signed(modifier)} = `}${total}`];
  const teller = new Teller(play, heroes, voice);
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
  for (const remark of [...(row === drawn.rows[0] ? drawn.remarks : []), ...teller.remarks])
    play.note(remark, { secret: hidden });
  const { cast } = teller;
  if (cast && !teller.told.some(({ row }) => row.rule))
    recordEncounter(play, cast.person, `crossed paths with ${play.name(...heroes) || "the party"}`, {
      with: heroes[0],
    });
  const told = teller.told.map((each) => {
    return {
      row: each.row,
      scene: { heroes, text: each.text, rolled: each.rolled, secret: holders.get(each) ?? secret, cast, later },
    };
  });
  return { text, told };
}
