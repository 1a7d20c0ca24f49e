// Filling in a sheet. People and files both change a hero through here.

import { Refusal } from "../dice/index.ts";
import {
  addHero,
  DEFAULT_SHEET,
  type Game,
  type Hero,
  type HeroChange,
  type HeroId,
  type Parsed,
  type Play,
  type SheetValue,
  withChange,
} from "../kernel/index.ts";
import { DYING_EFFECT } from "./health.ts";
import { COMMON_VALUES } from "./sheet-values.ts";

/** The fields that fill in these values. Each may be left out. */
export type FieldsOf<Values extends Readonly<Record<string, SheetValue>>> = {
  readonly [Name in keyof Values]: ReturnType<Values[Name]["field"]["optional"]>;
};

export function fieldsOf<Values extends Readonly<Record<string, SheetValue>>>(values: Values): FieldsOf<Values> {
  const fields = Object.entries(values).map(([name, value]) => [name, value.field.optional()]);
  return Object.fromEntries(fields);
}

/** The fields that a sheet has in every game. */
export const SHEET: FieldsOf<typeof COMMON_VALUES> = fieldsOf(COMMON_VALUES);

/** What was filled in, once read. The game's own values stand beside these. */
export type Sheet = Partial<Parsed<typeof SHEET>>;

/** Every value that a sheet has in this game. */
export function valuesOf(game: Game): Readonly<Record<string, SheetValue>> {
  return { ...COMMON_VALUES, ...game.values };
}

const listed = new WeakMap<Game, readonly (readonly [string, SheetValue])[]>();

/** The same, by name. */
export function valueList(game: Game): readonly (readonly [name: string, SheetValue])[] {
  const list = listed.get(game) ?? Object.entries(valuesOf(game));
  listed.set(game, list);
  return list;
}

function filledIn(game: Game, sheet: Readonly<Record<string, unknown>>): [string, SheetValue, unknown][] {
  return valueList(game).flatMap(([name, value]) => (sheet[name] === undefined ? [] : [[name, value, sheet[name]]]));
}

/** Only the values that were given, so that two people correcting different things both keep their change. */
function changeFor(game: Game, hero: Hero, sheet: Sheet): HeroChange {
  let change: HeroChange = {};
  for (const [name, { write }, value] of filledIn(game, sheet)) {
    change = withChange(change, write(withChange(hero, change), value));
    change = { ...change, given: [...new Set([...(change.given ?? hero.given), name])] };
  }
  return change;
}

/** One number for HP is the maximum too. */
function firstSheet(game: Game, sheet: Sheet): HeroChange {
  const { hp, hpMax } = sheet;
  const whole = hp && hpMax === undefined ? { ...sheet, hp: { ...hp, max: hp.max ?? Math.max(1, hp.now) } } : sheet;
  return changeFor(game, { id: "", name: "", ...DEFAULT_SHEET }, whole);
}

/** Refuses a sheet whose values contradict each other. */
export function checkSheet(game: Game, sheet: Sheet): void {
  firstSheet(game, sheet);
}

export function newHero(play: Play, name: string, sheet: Sheet): HeroId {
  return addHero(play, name, firstSheet(play.game, sheet));
}

/** Corrects a sheet, and gives each value in words: "HP 7/22". The dying and the dead stay at 0 HP. */
export function editHero(play: Play, id: HeroId, sheet: Sheet): string[] {
  const before = play.hero(id);
  const dying = play.effect(id, DYING_EFFECT);
  if (sheet.hp?.now && dying)
    throw new Refusal("not-now", `${before.name} is dying, and stays at 0 HP until stabilized.`);
  play.correct(id, { ...changeFor(play.game, before, sheet), ...((dying || before.dead) && { hp: 0, tempHp: 0 }) });
  const hero = play.hero(id);
  return filledIn(play.game, sheet).map(([name, value]) => {
    const shown = name === "hp" ? `${hero.hp}/${hero.hpMax}` : value.show?.(hero, play.game);
    return `${value.field.form.label} ${shown ?? "changed"}`;
  });
}
