import type { Pastime, PastimeStep } from "../../../system.ts";
import { FEAST_ROWS } from "./feast-rows.ts";

const TIERS: readonly (readonly [name: string, price: number])[] = [
  ["Stew and a barrel", 30],
  ["A goose and a fiddler", 100],
  ["The whole tavern", 300],
  ["An ox in the square", 600],
  ["The guildhall, with jugglers", 900],
  ["Barges and fireworks", 1200],
  ["Wine in the fountains", 1800],
];

const XP_BY_TOTAL = { "2 or less": 2, "3-5": 3, "6-8": 4, "9-11": 5, "12+": 6 };

/** A table that is pasted in may give XP of its own, and then that stands. */
const earning = (xp: number): PastimeStep[] => [{ outcome: xp }, { if: "@xp = @xpBefore", steps: [{ xp }] }];

export const feast: Pastime = {
  pastime: 1,
  id: "feast",
  name: "A feast",
  tagline: "One bill for the party, and XP for all",
  about:
    "The party shares the cost of one great night equally, from 30 gp at tier 0 to 1,800 at tier 6. Each hero rolls d8 + the tier on fourteen rows, and earns from 2 to 6 XP. Only totals of 5 or less cost more gold.",
  credit:
    "It has the shape of carousing in Shadowdark, by The Arcane Library, so that an owner of that book can paste its table in. The rows here are ours.",
  picture: "feast",
  offeredIn: ["shadowdark"],
  asks: [
    {
      name: "tier",
      kind: "tier",
      label: "How grand",
      default: "0",
      tiers: TIERS.map(([name, price], plus) => ({
        id: String(plus),
        label: `${name}: ${price.toLocaleString("en")} gp, +${plus}`,
        values: { price, plus },
      })),
    },
  ],
  takes: "a night",
  cost: { shared: "@price" },
  party: [
    {
      say: [
        "Word goes round {town} that somebody else is paying, and {town} puts on its loosest trousers.",
        "The tables are pushed together, the cook is told to be brave, and the doors are propped open.",
        "Twelve were invited. Everyone who comes is the cousin of one of them.",
        "It begins with a short grace and a long toast, and nobody in {town} gets any sleep.",
      ],
    },
  ],
  steps: [
    { set: "xpBefore", to: "@xp" },
    { table: FEAST_ROWS.name, plus: "@plus", as: "total" },
    { by: "@total", bands: Object.entries(XP_BY_TOTAL).map(([range, xp]) => ({ range, steps: earning(xp) })) },
  ],
  outcomes: Object.values(XP_BY_TOTAL).map((xp) => ({ id: xp, label: `${xp} XP` })),
  tables: [FEAST_ROWS],
};
