import type { Pastime, PastimeStep } from "../../../system.ts";
import { AFTER_XANATHAR } from "./common.ts";

function paid(wage: number, ...say: readonly string[]): PastimeStep[] {
  return [{ outcome: wage }, { say }, { gold: `${wage} * @days` }];
}

export const work: Pastime = {
  pastime: 1,
  id: "work",
  name: "Honest work",
  tagline: "A day's pay, for as long as you can bear it",
  about:
    "Work for 1 to 360 days. One check, of any skill or ability, sets the wage for them all: 0.2 gp a day on up to 9, 1 gp on up to 14, 2 gp on up to 20, and then 4 gp.",
  credit: AFTER_XANATHAR,
  picture: "work",
  asks: [
    { name: "days", kind: "number", min: 1, max: 360, default: 5 },
    { name: "skill", kind: "skill", default: "str" },
  ],
  takes: "@days days",
  steps: [
    { check: "@skill", as: "total" },
    {
      by: "@total",
      bands: [
        {
          range: "9 or less",
          steps: paid(
            0.2,
            "{hero} is tried at several things, and ends up standing in a field in place of a scarecrow that is being mended.",
            "{hero} is paid by the day, less breakages. It is close.",
            "{hero} finds work holding the other end of things.",
            "The foreman says that he has never seen anything like {hero}, and fetches his wife to look.",
          ),
        },
        {
          range: "10-14",
          steps: paid(
            1,
            "{hero} turns up, does the job and goes home, and is amazed that nothing in it was trapped.",
            "{hero} earns a fair wage, and develops strong opinions about the afternoon shift.",
            "{hero} gives satisfaction, once cured of listening at every door before opening it.",
            "{hero} works steadily, and is given a peg with somebody else's name over it.",
          ),
        },
        {
          range: "15-20",
          steps: paid(
            2,
            "{hero} is so useful that the others ask for a quiet word about slowing down.",
            "Customers start to ask for {hero} by name, and the master starts to say “we”.",
            "{hero} is given a rise, a stool, and a boy to shout at.",
            "{hero} finds a quicker way to do it, and has the sense to tell nobody.",
          ),
        },
        {
          range: "21+",
          steps: paid(
            4,
            "Two masters come to blows in the street over {hero}, who is paid by both to stay out of it.",
            "The guild examines {hero}'s work in silence, and one old man has to be helped from the room.",
            "{hero} could clearly make a safe, warm, prosperous life of this, and leaves just in time.",
            "In {town} they will be telling apprentices about {hero} for years, and the apprentices will hate it.",
          ),
        },
      ],
    },
  ],
  outcomes: [0.2, 1, 2, 4].map((id) => ({ id, label: `${id} gp a day` })),
};
