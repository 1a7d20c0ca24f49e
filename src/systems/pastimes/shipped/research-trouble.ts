import type { PastimeTable } from "../../../system.ts";
import { later, tableOf } from "./common.ts";

export const RESEARCH_TROUBLE: PastimeTable = tableOf("Research trouble", "1d8", [
  {
    title: "The bookmark",
    text: "{hero} keeps a place in a six-hundred-year-old psalter with the nearest flat thing, which is a kipper.",
    steps: [
      { meet: "librarian", tie: "enemy" },
      { owe: "2d6 * 10", label: "The damage" },
    ],
  },
  {
    title: "The rival",
    text: "Somebody has been about to publish on {@topic} for thirty-one years, and has seen what {hero} is reading.",
    steps: [
      { meet: "scholar", tie: "enemy" },
      later(
        "2d6 days",
        "{person} attacks {hero} in print.",
        "A pamphlet by {person} is all over {town}. It is called “Some Errors of {hero}”, and is volume one.",
        { reputation: -1 },
        {
          todo: "{hero} can win back 1 reputation by debating {person}: Intelligence, DC 13. A footnote in the pamphlet lets slip one true thing about {@topic}.",
        },
      ),
    ],
  },
  {
    title: "Aloud",
    text: "{hero}'s lips move when reading. With most books this does not matter.",
    steps: [
      {
        effect: "Haunted by a footnote",
        for: "9 days",
        note: "A small voice corrects whatever is said.",
        modifiers: ["deception=-2", "history=+2"],
      },
    ],
  },
  {
    title: "The small print",
    text: "{hero} reads for five days by one candle, in a hand like a trodden spider, and has just apologised to a hatstand.",
    steps: [{ effect: "Scholar's squint", for: "1d4 + 2 days", modifiers: ["perception=-2"], ailment: true }],
  },
  {
    title: "The list",
    text: "{hero} signs for a book on {@topic}. The six names above have all been neatly crossed out.",
    steps: [
      { meet: "under-librarian" },
      {
        secret:
          "{person} reports everyone who asks about {@topic} to a society that meets in a crypt, and has reported {hero}.",
      },
      later(
        "1d6 + 3 days",
        "Somebody warns {hero} off {@topic}.",
        "{hero}'s room has been searched, and left tidier. On the pillow is a card: “Have you considered botany?”",
        {
          todo: "Two cultists now follow {hero}. If caught, they give up {person}, and one more true thing about {@topic}.",
        },
      ),
    ],
  },
  {
    title: "The stowaway",
    text: "A small book has followed {hero} home. It has been taken back twice, and is under the bed again.",
    steps: [
      { meet: "librarian" },
      later(
        "14 days",
        "{person} comes for the book that followed {hero}.",
        "{person} calls on {hero} with a net and a pair of thick gloves. The book is overdue, and has had pamphlets.",
        { owe: 15 },
      ),
    ],
  },
  {
    title: "The lost reader",
    text: "Behind the atlases {hero} finds a reader who came in to check a date, and would like to know who is king now.",
    steps: [
      { meet: "antiquary", tie: "friend" },
      later(
        "1d6 + 1 days",
        "{person} asks {hero} for help in going home.",
        "{person} has been home, and comes to tell {hero} that there are other people in it.",
        {
          todo: "{person} offers {hero} half of the 240 gp under the old hearth for getting it out. The house is now the watch's barracks.",
        },
      ),
    ],
  },
  {
    title: "The shelves",
    text: "{hero} leans on a bookcase. It leans on the next one. There are forty, and it takes a surprisingly long time.",
    steps: [
      { reputation: -1 },
      { meet: "archivist", tie: "enemy" },
      { effect: "Barred from the archives", for: "30 days" },
    ],
  },
]);
