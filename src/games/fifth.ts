import { type Game, HOUR, rollKind } from "../system.ts";
import { abilityAgainst, FIFTH_VALUES, FOURTH_SKILLS, halfOverTen, halfTheHitDice } from "./common.ts";

const LACKS = ["dungeoneering", "endurance", "streetwise"];

export const fifth = {
  id: "5e",
  name: "5th edition",
  about:
    "The 2014 rules. A short rest takes an hour. A long rest takes 8, and restores all HP and half the hit dice, at least one. A save with no stated DC is DC 13: Wisdom against spells and fear, and otherwise Constitution.",
  edition: { of: "5e", id: "2014" },
  coin: "gp",
  rests: { short: HOUR, long: 8 * HOUR, healsAll: true, hitDiceBack: halfTheHitDice },
  values: FIFTH_VALUES,
  modifier: halfOverTen,
  skillFor: (skill) =>
    LACKS.includes(skill)
      ? undefined
      : (Object.keys(FOURTH_SKILLS).find((own) => FOURTH_SKILLS[own] === skill) ?? skill),
  save: (_world, _hero, against) => ({ kind: rollKind(`${abilityAgainst(against)}-save`), dc: 13 }),
} satisfies Game;
