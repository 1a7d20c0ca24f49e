import type { Pastime } from "../../../system.ts";
import { MISHAPS } from "./spree-mishaps.ts";

export const spree: Pastime = {
  pastime: 1,
  id: "spree",
  name: "A spree",
  tagline: "Gold for XP, and a save against regret",
  about:
    "One night of spending. The bill is d6 × 100 gp in a village, d8 × 150 in a town and d10 × 200 in a city, and earns as much XP. A hero who is short pays all, owes the rest and gets half the XP. Then comes a save against poison, and a failure is one of twenty mishaps.",
  credit: "After the carousing rule of Jeff Rients, Jeff's Gameblog, 2008. The mishaps and the words are ours.",
  picture: "spree",
  offeredIn: ["osr"],
  asks: [
    {
      name: "size",
      kind: "tier",
      label: "Size of the place",
      default: "@townSize",
      tiers: [
        { id: "village", label: "A village: d6 × 100", values: { die: 6, price: 100 } },
        { id: "town", label: "A town: d8 × 150", values: { die: 8, price: 150 } },
        { id: "city", label: "A city: d10 × 200", values: { die: 10, price: 200 } },
      ],
    },
  ],
  takes: "a night",
  steps: [
    { set: "bill", to: "1d@die * @price", label: "The bill" },
    {
      if: "@gold >= @bill",
      steps: [
        {
          say: [
            "{hero} buys a round for the room, then for the street, and at some point for a horse. It comes to {@bill} gp.",
            "{hero} asks what the dearest bottle in {town} is, and whether it has any brothers. The night costs {@bill} gp.",
            "{hero} hires a band, and a second band to drown out the first. By midnight {@bill} gp has found new homes.",
            "{hero} sets out to drink in every tavern in {town}, in alphabetical order, and gets through {@bill} gp.",
            "Somebody asks who is paying for all this, and {hero} happens to be stretching. That will be {@bill} gp.",
            "{hero} spends {@bill} gp on wine, oysters and fireworks, and learns a good deal about keeping them apart.",
          ],
        },
        { xp: "@bill" },
      ],
      else: [
        {
          say: [
            "The bill comes to {@bill} gp. {hero} turns out every pocket, and then, with less hope, both boots.",
            "{hero} has been saying “put it on the slate” since dusk. They have sent out for more slate. It says {@bill} gp.",
            "{hero} reads the bill twice, and tries it upside down. It is {@bill} gp from every side, and the purse is not.",
            "At {@bill} gp the music stops. {hero} has rather less than that, and a very large person is closing the door.",
          ],
        },
        { xp: "@bill / 2" },
      ],
    },
    { gold: "-@bill" },
    {
      save: "poison",
      pass: [
        { outcome: "clean" },
        {
          say: [
            "{hero} ends the night in the right bed, wearing nearly all the right clothes.",
            "{hero} walks home in a straight line, and goes back to do it again for those who missed it.",
            "{hero} is offered one last drink, and astonishes everyone by going to bed.",
            "Several people do unforgivable things tonight. {hero} only holds their coats.",
            "{hero} remembers the whole evening, and there is nothing in it that a magistrate could use.",
          ],
        },
      ],
      fail: [{ outcome: "mishap" }, { table: MISHAPS.name }],
    },
  ],
  outcomes: [
    { id: "clean", label: "Home in one piece" },
    { id: "mishap", label: "A mishap" },
  ],
  tables: [MISHAPS],
};
