// A hero's sheet as people and files fill it in.
import { quote, Refusal } from "../dice/index.ts";
import {
  ABILITIES,
  type Ability,
  type Field,
  field,
  folded,
  type Hero,
  type HeroChange,
  type Parsed,
  readNumber,
} from "../kernel/index.ts";
import { ABILITY_NAMES, rollKind } from "./roll-kinds.ts";

const MOST_HP = 9999;
/** Stands in a hero's `given` once the maximum is known, since one field holds both halves of HP. */
const HP_MAX = "hpMax";

function optionalNumber(
  label: string,
  min: number,
  max: number,
  help?: string,
): Field<number | undefined, number | undefined> {
  return field.number({ label, min, max, help }).optional();
}

function score(ability: Ability): Field<number | undefined, number | undefined> {
  return optionalNumber(ABILITY_NAMES[ability], 1, 30);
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

export const SHEET = {
  level: optionalNumber("Level", 1, 30),
  str: score("str"),
  dex: score("dex"),
  con: score("con"),
  int: score("int"),
  wis: score("wis"),
  cha: score("cha"),
  hp: field
    .text({ label: "HP", help: "now and at most, as 7/22; one number leaves a known maximum as it is" })
    .map(readHp)
    .optional(),
  tempHp: optionalNumber("Temporary HP", 0, MOST_HP),
  hitDie: field
    .text({ label: "Hit die", help: "its sides" })
    .map((text) => readNumber(text.replace(/^1?d/i, ""), "Hit die", 2, 20))
    .optional(),
  hitDiceSpent: optionalNumber("Hit dice spent", 0, 30),
  gold: field.number({ label: "Gold", min: 0, max: 1e9, fractions: true }).optional(),
  luck: field.number({ label: "Luck", min: 0, max: 999, gmOnly: true }).optional(),
  conSave: optionalNumber("Con save", -50, 50, "the whole bonus; by default the Con modifier"),
  poison: field
    .choice({ label: "Poison", noun: "poison defence", options: ["none", "resistant", "immune"] })
    .optional(),
  fortitude: optionalNumber("Fortitude", 1, 99, "4e; by default 13 + level"),
  endurance: optionalNumber("Endurance", -50, 50, "4e; the whole bonus"),
  save: optionalNumber("Saving throw", 2, 20, "old school; the number to reach, by default 14"),
  gambling: optionalNumber("Gambling skill", 0, 50),
  bonus: field
    .list({ label: "Bonuses", help: "whole bonuses, as wis-save=5,heal=7; heal=none removes one" })
    .map(readBonuses)
    .optional(),
  tag: field.list({ label: "Tags", help: "bard, thief, caster, wrestler, hireling; or none" }).optional(),
  guest: field.toggle({ label: "Not in the party", help: "plays only when named", gmOnly: true }).optional(),
};

export type Sheet = Parsed<typeof SHEET>;

function defined<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

function hitPoints(
  hero: Omit<Hero, "id" | "name">,
  { now, max }: NonNullable<Sheet["hp"]>,
  isNew: boolean,
): HeroChange {
  const hpMax = max ?? (isNew || (!hero.given.includes(HP_MAX) && now > hero.hpMax) ? Math.max(1, now) : hero.hpMax);
  if (now > hpMax)
    throw new Refusal(
      "bad-input",
      `${now} HP is over the maximum of ${hpMax}. Raise the maximum too, as ${now}/${now}.`,
    );
  return { hp: now, hpMax };
}

/** Only the fields that were given, so that two people correcting different things both keep their change. */
export function changeFor(hero: Omit<Hero, "id" | "name">, sheet: Sheet, isNew: boolean): HeroChange {
  const { level, tempHp, hitDie, hitDiceSpent, gold, luck, poison, fortitude, save, gambling, guest } = sheet;
  const scores = defined(Object.fromEntries(ABILITIES.map((ability) => [ability, sheet[ability]])));
  const bonuses = { ...sheet.bonus, ...defined({ "con-save": sheet.conSave, endurance: sheet.endurance }) };
  const keptBonuses = Object.entries({ ...hero.bonuses, ...bonuses }).filter(
    (entry): entry is [string, number] => entry[1] !== null,
  );
  const health = sheet.hp && hitPoints(hero, sheet.hp, isNew);
  const maxIsKnown = health && (isNew || sheet.hp?.max !== undefined || health.hpMax !== hero.hpMax);
  return {
    ...defined({ level, tempHp, hitDie, hitDiceSpent, gold, luck, poison, fortitude, save, gambling, guest }),
    ...(Object.keys(scores).length > 0 && { abilities: { ...hero.abilities, ...scores } }),
    ...(Object.keys(bonuses).length > 0 && { bonuses: Object.fromEntries(keptBonuses) }),
    ...health,
    ...(sheet.tag && { tags: [...new Set(sheet.tag.map(folded))].filter((tag) => tag !== "none") }),
    given: [...new Set([...hero.given, ...filledIn(sheet), ...(maxIsKnown ? [HP_MAX] : [])])],
  };
}

/** The fields that were filled in. */
export function filledIn(sheet: Sheet): (keyof Sheet)[] {
  return Object.keys(defined(sheet)) as (keyof Sheet)[];
}
