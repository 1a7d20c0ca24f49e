import { type Game, HOUR, rollKind } from "../system.ts";
import { abilityAgainst, FIFTH_VALUES, halfOverTen, noSkills } from "./common.ts";

export const shadowdark = {
  id: "shadowdark",
  name: "Shadowdark",
  about:
    "Modifiers run from −4 to +4. A short rest takes 10 minutes. A long rest takes 8 hours, and restores all HP. A save with no stated DC is an ability check, DC 12: Wisdom against spells and fear, and otherwise Constitution.",
  coin: "gp",
  rests: { short: 10, long: 8 * HOUR, healsAll: true },
  values: FIFTH_VALUES,
  modifier: (score) => Math.max(-4, Math.min(4, halfOverTen(score))),
  skillFor: noSkills,
  save(_world, _hero, against) {
    const check = rollKind(abilityAgainst(against));
    return { kind: { ...check, tags: [...check.tags, "save"] }, dc: 12 };
  },
} satisfies Game;
