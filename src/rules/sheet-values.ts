// The values that a sheet has in every game, and the makings of a game's own.

import { quote, Refusal } from "../dice/index.ts";
import { type Ability, capitalised, field, folded, type Hero, readNumber, type SheetValue } from "../kernel/index.ts";
import { ABILITY_NAMES, rollKind } from "./roll-kinds.ts";

const MOST_HP = 9999;

type Plain = { [Name in keyof Hero]: Hero[Name] extends number ? Name : never }[keyof Hero];
type NumberLook = Parameters<typeof field.number>[0];

/** A number that the hero holds under this name. With a `tracked` label, it is in "For your sheets". */
function plain(name: Plain, look: NumberLook, tracked?: string): SheetValue<number, number> {
  const show = (hero: Hero): number => hero[name];
  return {
    field: field.number(look),
    show,
    write: (_, value) => ({ [name]: value }),
    tracked: tracked === undefined ? undefined : { label: tracked, read: show },
  };
}

function score(ability: Ability): SheetValue<number, number> {
  const label = ABILITY_NAMES[ability];
  return {
    field: field.number({ label, min: 1, max: 30 }),
    short: capitalised(ability),
    show: ({ abilities }) => abilities[ability],
    write: ({ abilities }, value) => ({ abilities: { ...abilities, [ability]: value } }),
    tracked: { label, read: ({ id }, world) => world.score(id, ability) },
  };
}

interface StatLook extends NumberLook, Pick<SheetValue, "short" | "bearsOn"> {
  usual(hero: Hero): number;
}

/** A number that only one game has. List it in the game's `values` under this name; `world.stat` reads it. */
export function stat(name: string, { usual, short, bearsOn, ...look }: StatLook): SheetValue<number, number> {
  return {
    field: field.number(look),
    short,
    bearsOn,
    usual,
    show: (hero) => hero.stats[name] ?? usual(hero),
    write: (_, value) => ({ stats: { [name]: value } }),
  };
}

function readHp(text: string): { now: number; max?: number } {
  const [now, max, ...rest] = text.split("/");
  if (rest.length > 0) throw new Refusal("bad-input", `${quote(text)} is not hit points. Give 7/22, or 7.`);
  return {
    now: readNumber(now, "HP", 0, MOST_HP),
    max: max === undefined ? max : readNumber(max, "Maximum HP", 1, MOST_HP),
  };
}

/** `null` takes a bonus off the sheet. */
function readBonuses(items: readonly string[]): Record<string, number | null> {
  const entries = items.map((item) => {
    const [name = "", value] = item.split("=");
    if (value === undefined) throw new Refusal("bad-input", `${quote(item)} is not a bonus. Write it as wis-save=5.`);
    const { id, label } = rollKind(name);
    return [id, ["", "none"].includes(folded(value)) ? null : readNumber(value, label, -50, 50)];
  });
  return Object.fromEntries(entries);
}

function sheetValue<In, Out>(value: SheetValue<In, Out>): SheetValue<In, Out> {
  return value;
}

/** They are written in this order, so `hp` finds a maximum that came with it. */
export const COMMON_VALUES = {
  level: plain("level", { label: "Level", min: 0, max: 30 }),
  str: score("str"),
  dex: score("dex"),
  con: score("con"),
  int: score("int"),
  wis: score("wis"),
  cha: score("cha"),
  hpMax: sheetValue({
    field: field.number({ label: "Maximum HP", help: "on its own, it heals nobody", min: 1, max: MOST_HP }),
    short: "HP max",
    show: ({ hpMax }) => hpMax,
    write({ hp, hpMax, given }, value) {
      const neverHurt = hp === hpMax && !given.includes("hp");
      return { hpMax: value, hp: neverHurt ? value : Math.min(hp, value) };
    },
  }),
  hp: sheetValue({
    field: field
      .text({ label: "HP", help: "now and at most, as 7/22; one number leaves a known maximum as it is" })
      .map(readHp),
    short: "HP now",
    show: ({ hp }) => hp,
    write(hero, { now, max }) {
      const guessed = !hero.given.includes("hpMax");
      const hpMax = max ?? (guessed ? Math.max(now, hero.hpMax) : hero.hpMax);
      if (now > hpMax)
        throw new Refusal(
          "bad-input",
          `${now} HP is over the maximum of ${hpMax}. Raise the maximum too, as ${now}/${now}.`,
        );
      const learnt = guessed && (max !== undefined || hpMax !== hero.hpMax);
      return { hp: now, hpMax, ...(learnt && { given: [...hero.given, "hpMax"] }) };
    },
    tracked: { label: "HP", read: ({ hp }) => hp, most: ({ hpMax }) => hpMax },
  }),
  tempHp: { ...plain("tempHp", { label: "Temporary HP", min: 0, max: MOST_HP }, "Temporary HP"), short: "Temp HP" },
  hitDie: sheetValue({
    field: field
      .text({ label: "Hit die", help: "its sides" })
      .map((text) => readNumber(text.replace(/^1?d/i, ""), "Hit die", 2, 20)),
    show: ({ hitDie }) => `d${hitDie}`,
    write: (_, hitDie) => ({ hitDie }),
  }),
  gold: plain("gold", { label: "Gold", min: 0, max: 1e9, fractions: true }, "Gold"),
  xp: plain("xp", { label: "XP", min: 0, max: 1e9 }, "XP"),
  luck: plain("luck", { label: "Luck", min: 0, max: 999, gmOnly: true }, "Luck"),
  gambling: { ...plain("gambling", { label: "Gambling skill", min: 0, max: 50 }), short: "Gambling" },
  bonus: sheetValue({
    field: field
      .list({ label: "Bonuses", help: "whole bonuses, as wis-save=5,heal=7; heal=none removes one" })
      .map(readBonuses),
    write(hero, bonuses) {
      const kept = Object.entries({ ...hero.bonuses, ...bonuses }).filter(([, bonus]) => bonus !== null);
      return { bonuses: Object.fromEntries(kept) as Hero["bonuses"] };
    },
  }),
  tag: sheetValue({
    field: field.list({ label: "Tags", help: "bard, thief, caster, wrestler, hireling; or none" }),
    write: (_, tags) => ({ tags: [...new Set(tags.map(folded))].filter((tag) => tag !== "none") }),
  }),
  guest: sheetValue({
    field: field.toggle({ label: "Not in the party", help: "plays only when named", gmOnly: true }),
    write: (_, guest) => ({ guest }),
  }),
};
