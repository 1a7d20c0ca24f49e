import type { PastimeTable } from "../../../system.ts";
import { later, tableOf } from "./common.ts";

export const MINGLING_TROUBLE: PastimeTable = tableOf("Mingling trouble", "1d8", [
  {
    title: "The godparent",
    text: "{hero} holds a baby for a moment while a priest happens to be talking, and is now its godparent.",
    steps: [
      { meet: "proud parent", tie: "friend" },
      later(
        "2d6 + 7 days",
        "{person} needs {hero} to mind the baby.",
        "{person} hands {hero} a baby, a bag and a list, and is gone before the list has finished unrolling.",
        {
          todo: "{hero} has {person}'s baby for two days. It floats when it sneezes, and two robed strangers are asking after it.",
        },
      ),
    ],
  },
  {
    title: "The remark",
    text: "Something that {hero} said about the cheese has been round {town} three times, and is now about the mayor.",
    steps: [{ meet: "mayor", tie: "enemy" }, { reputation: -1 }],
  },
  {
    title: "The good cause",
    text: "{hero} nods politely through a long speech, and has thereby pledged to re-roof the orphanage.",
    steps: [{ meet: "almoner" }, { owe: "@price * 2" }, { reputation: 1 }],
  },
  {
    title: "The bore",
    text: "{hero} says “do go on” to somebody who has waited forty years to hear it.",
    steps: [
      { meet: "authority on drains", tie: "friend" },
      { effect: "Followed by a bore", for: "7 days", modifiers: ["stealth=-2"] },
      {
        secret: "In the ninth hour of talking, {person} will tell {hero} of a forgotten way into the nearest dungeon.",
      },
    ],
  },
  {
    title: "The fan",
    text: "{hero} borrows a fan to swat a wasp. In the language of fans, it is a proposal, and a rather coarse one.",
    steps: [
      { meet: "poet", tie: "lover" },
      { meet: "jealous suitor", tie: "enemy" },
      later(
        "1d6 + 2 days",
        "{person} calls {hero} out.",
        "{person} is under {hero}'s window with a sword, and has been crying.",
        {
          todo: "{person} demands a duel with {hero}, and has never held a sword. Help with a love letter would end the matter.",
        },
      ),
    ],
  },
  {
    title: "The cold",
    text: "{hero} has shaken two hundred hands this week, and one of them had just been sneezed into.",
    steps: [
      { effect: "Streaming cold", for: "1d4 + 4 days", modifiers: ["stealth=-2", "perception=-1"], ailment: true },
    ],
  },
  {
    title: "The parcel",
    text: "{hero} remarks that the geese are flying early this year. A stranger turns white, hands over a parcel, and leaves by the window.",
    steps: [
      { meet: "spy" },
      { secret: "The parcel that {person} gave {hero} holds wax copies of the keys to every gate in {town}." },
      later(
        "1d6 + 1 days",
        "{person} wants the parcel back from {hero}.",
        "{person} sits down next to {hero}, behind a false beard. There has been a mistake about some geese.",
        { todo: "{person} offers {hero} 50 gp for the parcel. The watch would give 100, and is across the street." },
      ),
    ],
  },
  {
    title: "The committee",
    text: "{hero} leaves the room for two minutes, and is elected treasurer of the midsummer pageant. The cash box holds a button.",
    steps: [
      { meet: "former treasurer" },
      {
        secret:
          "{person} spent the pageant's money on a racing pig, and put up {hero} to take the blame. The pig is very good.",
      },
      later(
        "14 days",
        "The pageant's books are opened, with {hero}'s name on them.",
        "The pageant committee would like {hero} to talk them through the button. {person} is studying the ceiling.",
        { todo: "{hero} has three days to find 80 gp or expose {person}, or else loses 1 reputation." },
      ),
    ],
  },
]);
