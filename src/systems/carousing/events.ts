import type { Table } from "../../system.ts";
import { CREDIT, worded } from "./rows.ts";
import { FOOLISH, MUGGED, POTION, SHOWING_OFF, STRANGER, UNWELL } from "./words/mishaps.ts";
import { ADMIRED, CORNERED, ENLIGHTENED, OFFERED, TIPPING, WEEPING, WINNING } from "./words/pleasures.ts";

const LOSE_A_GOLD_PER_LEVEL = [{ kind: "gold", amount: "-1", perLevel: true }] as const;

export const EVENTS: Table = {
  id: "carousing-events",
  name: "Carousing Events",
  dice: "1d20",
  credit: CREDIT,
  rows: [
    worded(
      null,
      -4,
      [
        "{hero} reaches for the purse and finds it lighter. The money ",
        "{hero} calls for a round, and has to send it back. As far as anybody can tell, the money ",
      ],
      "(1d6: 1=went on a game whose rules kept changing; 2-3=left with somebody who gave wonderful hugs; 4=bought something, and it is being delivered; 5=went to a person with remarkable eyes, who needed it more; 6=was last heard going plink, out in the privy).",
      { effects: LOSE_A_GOLD_PER_LEVEL, rule: "carousing.delivery" },
    ),
    worded(
      -3,
      -2,
      [
        "{hero} finds a dusty little bottle behind a loose brick, and reasons that it would not be in a tavern if it were not a drink. It was a potion, once. ",
        ...POTION,
      ],
      "[[Minor Wild Magic]]",
    ),
    worded(
      -1,
      0,
      [
        "Somebody large has been staring at {hero} from the shadows all evening, and has just put down their drink.",
        ...STRANGER,
      ],
      "",
      { rule: "carousing.brawl" },
    ),
    worded(
      1,
      2,
      UNWELL,
      "(1d6: 1=right there under the table; 2-3=in the street, before an audience; 4-6=in the privy, like a person of breeding).",
      { rule: "carousing.unwell" },
    ),
    worded(
      3,
      3,
      FOOLISH,
      "(1d6: 1=being much too fond of a total stranger; 2=offering to fight a coat; 3=proving that the chandelier cannot bear weight; 4=insisting on roast swan, in a place that serves pie; 5=explaining the tides, wrongly, to a sailor; 6=listing the faults of the nobility, by name).",
      { steps: [{ reputation: -1 }], rule: "carousing.damages" },
    ),
    worded(
      4,
      4,
      [
        "{hero} steps out to the privy and meets a cosh. A minute later {hero} has a lump, muddy knees, a thinner purse and no jewellery at all.",
        ...MUGGED,
      ],
      "",
      { effects: LOSE_A_GOLD_PER_LEVEL, rule: "carousing.mugging" },
    ),
    worded(5, 5, ["“Watch this,” says {hero}, and everybody does.", ...SHOWING_OFF], "", {
      rule: "carousing.show-off",
    }),
    worded(
      6,
      7,
      WEEPING,
      "(1d8: 1=ale; 2=anything small and furry; 3=the folks back home; 4=a good lie-down; 5=these people, these ones right here; 6=birds, with their little legs; 7=unicorns; 8=this exact song).",
      { rule: "carousing.weeping" },
    ),
    worded(
      8,
      9,
      CORNERED,
      "(2d6: 2=halfling woman; 3=halfling man; 4-5=woman; 6=man; 7=dwarf man; 8=dwarf woman; 9-10=elf woman; 11-12=elf man) with a long tale of (1d6: 1=the one who got away; 2=a friend turned traitor; 3=a will, and who was left out of it; 4=a death that helped nobody; 5=a life given for another; 6=a mind coming slowly undone).",
      { rule: "carousing.sad-tale" },
    ),
    worded(10, 11, ["{hero} catches somebody's eye across the room, and the somebody comes over.", ...ADMIRED], "", {
      rule: "carousing.compliment",
    }),
    worded(
      12,
      13,
      ENLIGHTENED,
      "(1d8: 1=tanning hides; 2=bees; 3=the making of shoes; 4=looms; 5=cartwheels, the wooden kind; 6=yeast; 7=hay; 8=what can and cannot be pickled).",
      { rule: "carousing.lecture" },
    ),
    worded(
      14,
      15,
      TIPPING,
      "(1d10: 1=a dance on the tabletops; 2=duelling lutes; 3=a song in close harmony; 4=a dog that can count; 5=a monkey in a waistcoat; 6=a poem that makes the barman blush; 7=a poem that rhymes with “orange”; 8=five eggs and a cleaver, all in the air; 9=a backflip off the bar; 10=a saga of gold and glory, with all the voices).",
      { rule: "carousing.buskers" },
    ),
    worded(16, 17, ["{hero} sits in on a friendly game, and for once gets up at the right moment.", ...WINNING], "", {
      rule: "carousing.winnings",
    }),
    worded(
      18,
      20,
      OFFERED,
      "(1d6: 1=an envoy from abroad; 2=a trader from overseas; 3=a merchant of the town; 4=a town official; 5=an officer of the crown; 6=a minor noble on the road).",
      { rule: "carousing.patron" },
    ),
  ],
};
