import type { Pastime, PastimeStep } from "../../../system.ts";
import { AFTER_XANATHAR, counting, troubleOn } from "./common.ts";
import { RESEARCH_TROUBLE } from "./research-trouble.ts";

function found(outcome: number, todo: string, ...say: readonly string[]): PastimeStep[] {
  return [{ outcome }, { say }, { todo }];
}

export const research: Pastime = {
  pastime: 1,
  id: "research",
  name: "Research",
  tagline: "Five days of dust, for up to three answers",
  about:
    "Five days in the archives cost 50 gp, and 100 more for each of up to six rare books. Each book adds 1 to an Intelligence check. A total of 6 earns one true answer from the GM, 11 two and 21 three. One time in ten there is trouble.",
  credit: AFTER_XANATHAR,
  picture: "research",
  asks: [
    { name: "topic", kind: "words" },
    { name: "books", kind: "number", label: "Rare books, at 100 gp each", min: 0, max: 6, default: 0 },
  ],
  takes: "5 days",
  cost: { each: "50 + 100 * @books" },
  steps: [
    { check: "int", bonus: "@books", as: "total" },
    {
      by: "@total",
      bands: [
        {
          range: "5 or less",
          steps: [
            { outcome: 0 },
            {
              say: [
                "{hero} looks up {@topic}, and is told to see another entry, which says to see the first. This takes five days.",
                "{hero} finds the one great work on {@topic}. So, some years ago, did a family of mice.",
                "{hero} sits down to read about {@topic}, and gets up five days later knowing all about bees.",
              ],
            },
          ],
        },
        {
          range: "6-10",
          steps: found(
            1,
            "Give {hero} one true answer about {@topic}. If the player has no question ready, tell where it is to be found.",
            "In nine hundred pages on {@topic}, {hero} finds one useful sentence. It is in the margin, and ends “you fool”.",
            "{hero} learns one solid fact about {@topic}, from the book that was propping up the desk.",
            "On the fifth day the woman who mops asks what {hero} is after, and turns out to know something about {@topic}.",
          ),
        },
        {
          range: "11-20",
          steps: found(
            2,
            "Give {hero} two true answers about {@topic}. If the player has no questions ready, tell where it is to be found, and what makes it dangerous.",
            "{hero} finds two scholars who spent their lives abusing each other about {@topic}. They agree on just two points.",
            "{hero} comes out grey with dust and a little deaf from the quiet, knowing two things about {@topic}.",
            "{hero} works out how the archive is arranged, which is by smell, and runs down two good leads on {@topic}.",
          ),
        },
        {
          range: "21+",
          steps: found(
            3,
            "Give {hero} three true answers about {@topic}. If the player has no questions ready, tell where it is to be found, what makes it dangerous, and who else is looking.",
            "{hero} is now the greatest living authority on {@topic}, and has a fair idea what happened to the last one.",
            "Two pages have been stuck together with jam for a century. Between them {hero} finds nearly everything about {@topic}.",
            "By the fifth day the librarians are bringing their questions about {@topic} to {hero}.",
          ),
        },
      ],
    },
    troubleOn(RESEARCH_TROUBLE),
  ],
  outcomes: counting("No answer", "One answer", "Two answers", "Three answers"),
  tables: [RESEARCH_TROUBLE],
};
