import type { Row, Table } from "../../system.ts";

export const CREDIT = '"Carousing Rules for Dungeons & Dragons", zarban.com, 2022';

/** A row whose wordings all end in the same dice. */
function worded(min: number, max: number, openings: readonly string[], ending: string, rest: Partial<Row> = {}): Row {
  const [text = "", ...wordings] = openings.map((opening) => opening + ending);
  return { min, max, text, wordings, ...rest };
}

const LOSE_A_GOLD_PER_LEVEL = [{ kind: "gold", amount: "-1", perLevel: true }] as const;

export const EVENTS: Table = {
  id: "carousing-events",
  name: "Carousing Events",
  dice: "1d20",
  credit: CREDIT,
  rows: [
    {
      min: null,
      max: -4,
      text: "{hero} reaches for the purse and finds it lighter. The money (1d6: 1=went on a game whose rules kept changing; 2-3=left with somebody who gave wonderful hugs; 4=bought something, and it is being delivered; 5=went to a person with remarkable eyes, who needed it more; 6=was last heard going plink, out in the privy).",
      effects: LOSE_A_GOLD_PER_LEVEL,
      rule: "carousing.delivery",
    },
    {
      min: -3,
      max: -2,
      text: "{hero} finds a dusty little bottle behind a loose brick, and reasons that it would not be in a tavern if it were not a drink. It was a potion, once. [[Minor Wild Magic]]",
    },
    {
      min: -1,
      max: 0,
      text: "Somebody large has been staring at {hero} from the shadows all evening, and has just put down their drink.",
      wordings: ["A hooded stranger has taken against {hero}'s face, and is crossing the room to discuss it."],
      rule: "carousing.brawl",
    },
    worded(
      1,
      2,
      [
        "{hero} goes very quiet, then very pale, and returns the last four drinks ",
        "{hero} says “I'm fine” twice, and is then thoroughly unwell ",
      ],
      "(1d6: 1=right there under the table; 2-3=in the street, before an audience; 4-6=in the privy, like a person of breeding).",
    ),
    worded(
      3,
      3,
      ["The room falls silent just in time to catch {hero} ", "People will be doing impressions for weeks of {hero} "],
      "(1d6: 1=being much too fond of a total stranger; 2=offering to fight a coat; 3=proving that the chandelier cannot bear weight; 4=insisting on roast swan, in a place that serves pie; 5=explaining the tides, wrongly, to a sailor; 6=listing the faults of the nobility, by name).",
      { rule: "carousing.damages" },
    ),
    {
      min: 4,
      max: 4,
      text: "{hero} steps out to the privy and meets a cosh. A minute later {hero} has a lump, muddy knees, a thinner purse and no jewellery at all.",
      wordings: [
        "“Is this yours?” asks a voice in the dark yard. {hero} looks, and wakes in the mud a minute later, relieved of coins and jewellery.",
      ],
      effects: [
        ...LOSE_A_GOLD_PER_LEVEL,
        { kind: "todo", text: "Cross any jewellery off {hero}'s sheet. A local ruffian has it." },
      ],
    },
    {
      min: 5,
      max: 5,
      text: "“Watch this,” says {hero}, and everybody does.",
      wordings: ["{hero} asks somebody to hold a drink.", "{hero} has done this a hundred times, and says so."],
      rule: "carousing.show-off",
    },
    worded(
      6,
      7,
      [
        "In the middle of a dance, {hero} begins to sob. Nobody understands how much {hero} loves ",
        "{hero} grips a stranger by both shoulders, eyes streaming, and delivers a speech in praise of ",
        "{hero} proposes a toast and cannot finish it for weeping. It was to ",
      ],
      "(1d8: 1=ale; 2=anything small and furry; 3=the folks back home; 4=a good lie-down; 5=these people, these ones right here; 6=birds, with their little legs; 7=unicorns; 8=this exact song).",
    ),
    worded(
      8,
      9,
      [
        "The band is excellent, and {hero} misses all of it, cornered by a damp-eyed ",
        "{hero} asks “Is this seat taken?” and loses an hour to a sorrowful ",
        "{hero} makes the mistake of saying “Cheer up” to a gloomy ",
      ],
      "(2d6: 2=halfling woman; 3=halfling man; 4-5=human woman; 6=human man; 7=dwarf man; 8=dwarf woman; 9-10=elf woman; 11-12=elf man) with a long tale of (1d6: 1=the one who got away; 2=a friend turned traitor; 3=a will, and who was left out of it; 4=a death that helped nobody; 5=a life given for another; 6=a mind coming slowly undone).",
    ),
    {
      min: 10,
      max: 11,
      text: "{hero} catches somebody's eye across the room, and the somebody comes over.",
      wordings: [
        "A drink arrives that {hero} did not order, and its sender is close behind.",
        "{hero} is on form tonight, and it has been noticed.",
      ],
      rule: "carousing.compliment",
    },
    worded(
      12,
      13,
      [
        "{hero} falls in with delightful company, and is astonished to learn how much there is to know about ",
        "Two hours vanish. {hero} now holds strong opinions on ",
        "{hero} is shushing the band, the better to hear a local expert on ",
      ],
      "(1d8: 1=tanning hides; 2=bees; 3=the making of shoes; 4=looms; 5=cartwheels, the wooden kind; 6=yeast; 7=hay; 8=what can and cannot be pickled).",
    ),
    worded(
      14,
      15,
      [
        "{hero} tips far too much to a young pair who bring the house down with ",
        "A hat comes round, and {hero} all but fills it. Well, they earned it: two youngsters, and ",
        "{hero} cheers until hoarse and tips like a duke, for two young hopefuls and ",
      ],
      "(1d10: 1=a dance on the tabletops; 2=duelling lutes; 3=a song in close harmony; 4=a dog that can count; 5=a monkey in a waistcoat; 6=a poem that makes the barman blush; 7=a poem that rhymes with “orange”; 8=five eggs and a cleaver, all in the air; 9=a backflip off the bar; 10=a saga of gold and glory, with all the voices).",
    ),
    {
      min: 16,
      max: 17,
      text: "{hero} sits in on a friendly game, and for once gets up at the right moment.",
      wordings: [
        "{hero} does not quite follow the rules of the card game, and wins anyway.",
        "Somebody bets that {hero} can't. {hero} can.",
      ],
      rule: "carousing.winnings",
    },
    worded(
      18,
      20,
      [
        "Between dances, {hero} is offered real work, with real money in it, by ",
        "“You look capable,” someone tells {hero}, and has a job in mind. It is ",
        "{hero} shares a jug, and comes away with a promising lead from ",
      ],
      "(1d6: 1=an envoy from abroad; 2=a trader from overseas; 3=a merchant of the town; 4=a town official; 5=an officer of the crown; 6=a minor noble on the road).",
      { rule: "carousing.patron" },
    ),
  ],
};

export const BRAWLS: Table = {
  id: "carousing-brawl",
  name: "Tavern Brawl",
  dice: "1d8",
  credit: CREDIT,
  rows: [
    {
      min: null,
      max: 2,
      text: "{hero} is flattened early, and spends the rest of the fight as furniture.",
      wordings: ["{hero} stops a stool with the forehead, and hears about the rest later."],
    },
    {
      min: 3,
      max: 4,
      text: "{hero} leaves by the window, with help.",
      wordings: ["{hero} is carried to the door by the belt, and posted through it."],
    },
    {
      min: 5,
      max: 5,
      text: "{hero} fights someone to a standstill, and they part with a nod.",
      wordings: ["{hero} and a carter trade blows until both are bored, then shake hands."],
    },
    {
      min: 6,
      max: 7,
      text: "{hero} wins, though with that black eye it is hard to tell.",
      wordings: ["{hero} is the one left standing, with a split lip to show for it."],
    },
    {
      min: 8,
      max: null,
      text: "{hero} clears a table, a bench and most of a family, without spilling a drop.",
      wordings: ["{hero} runs out of opponents, and looks round hopefully for more."],
    },
  ],
};

export const COMPLIMENTS: Table = {
  id: "carousing-compliments",
  name: "Compliments",
  dice: "1d8",
  credit: CREDIT,
  rows: [
    { min: 1, max: 1, text: "They simply have to know who makes {hero}'s clothes." },
    { min: 2, max: 2, text: "They ask whether {hero} has ever sat for a statue." },
    { min: 3, max: 3, text: "They have never met anyone who knows as much as {hero}." },
    { min: 4, max: 5, text: "They could listen to {hero}'s adventures all night, and nearly do." },
    { min: 6, max: 6, text: "They say {hero} is the funniest person in town, and wipe their eyes." },
    { min: 7, max: 7, text: "They want to know where {hero} learned to dance like that." },
    { min: 8, max: null, text: "They beg {hero} to sing the last verse again." },
  ],
};
