import type { Game } from "../system.ts";
import { fifth } from "./fifth.ts";

export const fifth2024 = {
  ...fifth,
  id: "5e-2024",
  name: "5th edition (2024)",
  about: "As the 2014 rules, except that a long rest returns every hit die. A campaign can move between the two.",
  edition: { of: "5e", id: "2024" },
  rests: { ...fifth.rests, hitDiceBack: undefined },
} satisfies Game;
