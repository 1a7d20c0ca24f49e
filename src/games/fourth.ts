import { type Game, HOUR, rollKind, stat } from "../system.ts";
import { FOURTH_SKILLS, halfOverTen, wholeBonus } from "./common.ts";

const LACKS = ["animal-handling", "investigation", "performance", "survival"];

export const fourth = {
  id: "4e",
  name: "4th edition",
  about:
    "A short rest takes 5 minutes. An extended rest takes 6 hours, and restores all HP. A check adds half the level, unless the sheet has its whole bonus. A saving throw is a d20 of 10 or more. Fortitude is 13 + level until you give it.",
  coin: "gp",
  rests: { short: 5, long: 6 * HOUR, longName: "Extended rest", healsAll: true },
  values: {
    fortitude: stat("fortitude", {
      label: "Fortitude",
      help: "4e; by default 13 + level",
      min: 1,
      max: 99,
      bearsOn: ["drinking"],
      usual: ({ level }) => 13 + level,
    }),
    endurance: wholeBonus("endurance", "Endurance", "4e; the whole bonus"),
  },
  modifier: halfOverTen,
  levelBonus: ({ level }) => Math.floor(level / 2),
  skillFor: (skill) => (LACKS.includes(skill) ? undefined : (FOURTH_SKILLS[skill] ?? skill)),
  save: () => ({ kind: rollKind("save"), dc: 10 }),
  describeHero: (world, hero) => ({
    fortitude: world.stat(hero, "fortitude") + world.weigh(hero, ["fortitude"]).bonus,
  }),
} satisfies Game;
