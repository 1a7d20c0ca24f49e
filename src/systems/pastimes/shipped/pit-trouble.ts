import type { PastimeTable } from "../../../system.ts";
import { later, tableOf } from "./common.ts";

export const PIT_TROUBLE: PastimeTable = tableOf("Pit trouble", "1d8", [
  {
    title: "The dive",
    text: "{hero} was meant to go down in the fourth. The note that explained this was used to stop a nosebleed.",
    steps: [
      { meet: "bookmaker", tie: "enemy" },
      later(
        "1d6 + 3 days",
        "{person} has a way for {hero} to make amends.",
        "{person} drops in on {hero}, and this time has brought somebody to read the note aloud.",
        {
          todo: "{person} will pay {hero} 100 gp to lose the next bout, and call it quits. The opponent has been paid to lose as well.",
        },
      ),
    ],
  },
  {
    title: "The rib",
    text: "Something in {hero}'s side now clicks. It is worst when laughing, breathing or keeping still.",
    steps: [
      { effect: "Cracked rib", for: "2d4 + 3 days", modifiers: ["athletics=-2", "acrobatics=-2"], ailment: true },
    ],
  },
  {
    title: "The mother",
    text: "One of {hero}'s opponents has a mother. She is four feet tall, she saw everything, and she taught him all he knows.",
    steps: [
      { meet: "retired champion", tie: "enemy" },
      later(
        "2d6 days",
        "{person} challenges {hero}.",
        "{person} stops {hero} in the market, puts down {their} shopping, and takes out {their} teeth.",
        {
          todo: "Run {hero}'s bout with {person}: best of three Athletics checks against {their} +7. Whoever loses politely is asked to supper.",
        },
      ),
    ],
  },
  {
    title: "The surgeon",
    text: "{hero} is stitched up between bouts by a kindly spectator, who turns out to charge by the stitch, and to have done a border.",
    steps: [{ meet: "barber-surgeon" }, { owe: "2d6 * 5", label: "The surgeon's bill" }],
  },
  {
    title: "The referee",
    text: "The best punch that {hero} has ever thrown lands squarely on the referee, who by day is the magistrate.",
    steps: [
      { meet: "magistrate", tie: "enemy" },
      { effect: "Jailed", for: "1d3 days" },
    ],
  },
  {
    title: "The admirer",
    text: "{hero} has an admirer, who has made a banner, knows all the figures, and would like to come along on everything.",
    steps: [
      { meet: "baker's apprentice", tie: "friend" },
      later(
        "2d6 + 3 days",
        "{person} tries to be like {hero}.",
        "{person} has signed up for the pit under the name of {hero} the Second, and is on tonight, against the Plough.",
        {
          todo: "{person} will be flattened unless {hero} takes the bout or talks the Plough round. He can be had for a dozen good buns.",
        },
      ),
    ],
  },
  {
    title: "The villain",
    text: "{hero} treads on the pit's beloved old cat. The promoter is delighted: the place has needed a villain for years.",
    steps: [
      { reputation: -1 },
      { meet: "fight promoter", tie: "patron" },
      { effect: "Hissed in the street", for: "14 days", modifiers: ["intimidation=+2"] },
    ],
  },
  {
    title: "The masked fighter",
    text: "An opponent's mask comes off in {hero}'s hand. Only {hero} sees the face, which is also on the coins.",
    steps: [
      { meet: "royal heir" },
      later(
        "2d6 days",
        "{person} sends for {hero}.",
        "A footman brings {hero} a mask on a cushion. {person} has a bout and a state banquet on the same night.",
        {
          todo: "{person} offers {hero} 150 gp to wear the mask for one bout. An assassin has just worked out who is usually under it.",
        },
      ),
    ],
  },
]);
