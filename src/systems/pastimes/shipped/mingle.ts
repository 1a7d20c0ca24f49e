import type { Pastime, PastimeStep } from "../../../system.ts";
import { AFTER_XANATHAR, counting, troubleOn } from "./common.ts";
import { MINGLING_TROUBLE } from "./mingle-trouble.ts";

const CROWDS = {
  commoners: "(1d6: 1=carter; 2=midwife; 3=rat-catcher; 4=ferry keeper; 5=gravedigger; 6=cook)",
  burghers: "(1d6: 1=goldsmith; 2=notary; 3=apothecary; 4=vintner; 5=alderman; 6=spice merchant)",
  nobles: "(1d6: 1=dowager; 2=ambassador; 3=bishop; 4=royal falconer; 5=heir to a barony; 6=judge)",
};

function meeting(tie: "friend" | "enemy"): PastimeStep {
  return { by: "@among", bands: Object.entries(CROWDS).map(([range, meet]) => ({ range, steps: [{ meet, tie }] })) };
}

const FRIENDSHIP: PastimeStep = {
  say: [
    "{hero} and {person} discover that they cannot stand the same person.",
    "{hero} laughs at {person}'s joke, and is the first who ever has.",
    "{person}'s dog, which hates everybody, goes to sleep on {hero}'s foot. That settles it.",
    "{hero} takes the blame for a noise that {person} made. It will not be forgotten.",
    "{hero} and {person} are locked in a pantry for three hours, and come out with a secret handshake.",
    "{hero} asks about {person}'s bad knee, and stays for the whole answer.",
    "{person} beats {hero} at skittles, and has seldom met anyone so likeable.",
    "{hero} helps {person} to get a wardrobe down a staircase. People have married on less.",
  ],
};

export const mingle: Pastime = {
  pastime: 1,
  id: "mingle",
  name: "Mingling",
  tagline: "Five days of making friends, mostly",
  about:
    "Five days in company, at 10 gp among commoners, 50 among burghers or 250 among nobles. A Persuasion check of up to 5 makes an enemy, 11 makes a friend, 16 two and 21 three. One time in ten there is trouble.",
  credit: AFTER_XANATHAR,
  picture: "mingle",
  asks: [
    {
      name: "among",
      kind: "tier",
      default: "commoners",
      tiers: [
        { id: "commoners", label: "Commoners: 10 gp", values: { price: 10 } },
        { id: "burghers", label: "Burghers: 50 gp", values: { price: 50 } },
        { id: "nobles", label: "Nobles: 250 gp", values: { price: 250 } },
      ],
    },
  ],
  takes: "5 days",
  cost: { each: "@price" },
  steps: [
    {
      say: [
        "{hero} spends five days among the {@among} of {town}, remembering names.",
        "For five days, wherever three {@among} are gathered, the fourth is {hero}.",
        "{hero} goes to every wedding, wake and christening that the {@among} of {town} can provide.",
        "{hero} has a wash, and is let loose among the {@among}.",
      ],
    },
    { check: "persuasion", as: "total" },
    {
      by: "@total",
      bands: [
        {
          range: "5 or less",
          steps: [
            { outcome: "enemy" },
            meeting("enemy"),
            {
              say: [
                "{hero} asks who on earth painted that dreadful picture. {person} did.",
                "{hero} tells a very funny story about a local idiot, and {person} recognises it from the inside.",
                "{hero} gets {person}'s name wrong for five days, differently each time.",
                "{hero} sits in {person}'s chair. It has been {person}'s chair for thirty years.",
              ],
            },
          ],
        },
        {
          range: "6-10",
          steps: [
            { outcome: 0 },
            {
              say: [
                "Everyone agrees that they really must have {hero} round some time. No time is mentioned.",
                "{hero} makes a deep impression on several people, all of whom think that it was somebody else.",
                "{hero} learns a great deal about the price of wool, and is twice handed a coat.",
              ],
            },
          ],
        },
        ...["11-15", "16-20", "21+"].map((range, index) => ({
          range,
          steps: [{ set: "friends", to: index + 1 }, { outcome: index + 1 }],
        })),
      ],
    },
    { repeat: "@friends", steps: [meeting("friend"), FRIENDSHIP] },
    troubleOn(MINGLING_TROUBLE),
  ],
  outcomes: [{ id: "enemy", label: "An enemy" }, ...counting("Nobody", "One friend", "Two friends", "Three friends")],
  tables: [MINGLING_TROUBLE],
};
