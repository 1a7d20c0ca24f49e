// A game of your own. Make a campaign in it with `smallhours --system mice.mjs new Burrow --game mice`.
import { defineSystem, HOUR, rollKind, stat } from "smallhours/system";

export default defineSystem({
  id: "mice",
  name: "Mice",
  about: "Adds a game.",
  commands: [],
  addsGames: [
    {
      id: "mice",
      name: "Mice at Arms",
      about: "A score over 12 is worth +1. Every save is a d20 that must reach the mouse's grit.",
      coin: "pips",
      rests: { short: 10, long: 6 * HOUR, healsAll: true },
      values: { grit: stat("grit", { label: "Grit", min: 1, max: 20, usual: () => 12 }) },
      modifier: (score) => (score > 12 ? 1 : 0),
      save: (world, hero) => ({ kind: rollKind("save"), dc: world.stat(hero, "grit") }),
    },
  ],
});
