// The tables that a row's rule goes on to roll.
import type { Table } from "../../system.ts";
import { CREDIT, worded } from "./rows.ts";

const TALKED_OF = { steps: [{ reputation: 1 }] };

export const BRAWLS: Table = {
  id: "carousing-brawl",
  name: "Tavern Brawl",
  dice: "1d8",
  credit: CREDIT,
  rows: [
    worded(null, 2, [
      "{hero} is flattened early, and spends the rest of the fight as furniture.",
      "{hero} stops a stool with the forehead, and hears about the rest later.",
      "{hero} is still taking off a coat when somebody's grandmother ends the matter.",
      "{hero} ducks a bottle very cleverly, straight into {feature}.",
      "{hero} is felled by {companion}, who is sorry, and had meant the one behind.",
      "{hero} calls for calm, and it is the one thing that everybody agrees to hit.",
      "{hero} steps in the spilled {drink}, and takes no further part.",
      "{hero} picks the smallest opponent in the room, who turns out to shoe oxen.",
      "{hero} is used to break a table, and then to break another.",
    ]),
    worded(3, 4, [
      "{hero} leaves by the window, with help.",
      "{hero} is carried to the door by the belt, and posted through it.",
      "{hero} travels the whole length of the bar, face down, and on into the yard.",
      "{Keeper} takes {hero} by one ear, and the ear goes outside.",
      "{hero} charges, the enemy steps aside, and somebody shuts the door.",
      "{hero} is rolled into the street in a barrel that still has some {drink} in it.",
      "{hero} is passed overhead from hand to hand, and set down in the horse trough.",
      "{hero} is thrown out, comes back for a hat, and is thrown out with the hat.",
      "{hero} goes down the coal chute, and is followed by the coal.",
      "{hero} is swept out with the broken glass, still explaining.",
      "{Companion} throws {hero} clear, rather further than was needed.",
      "{hero} ends the fight hanging from the sign of {tavern}, with a good view of it.",
    ]),
    worded(5, 5, [
      "{hero} fights someone to a standstill, and they part with a nod.",
      "{hero} and a carter trade blows until both are bored, then shake hands.",
      "{hero} and a laundress get each other in a headlock, and find that they have friends in common.",
      "{hero} and a tanner knock each other down at the same moment, and agree to stay there.",
      "{hero} and an opponent stop to carry {feature} to safety, and cannot get angry again.",
      "{hero} circles a ploughman for the entire fight, and both are praised for their footwork.",
    ]),
    worded(6, 7, [
      "{hero} wins, though with that black eye it is hard to tell.",
      "{hero} is the one left standing, with a split lip to show for it.",
      "{hero} wins by wearing out the other side's knuckles.",
      "{hero} comes out on top, and then has to look for a tooth among several.",
      "{hero} settles it with a ladle, and will be wearing the stew for days.",
      "{hero} wins, and asks {companion}, through a flattened nose, whether it shows.",
      "{hero} drops {feature} on the last of them, and on one foot.",
      "{hero} has the better of two brothers, and the worse of their sister, but takes it on points.",
      "{hero} is declared the winner by {keeper}, who has to hold up the arm and the rest of it too.",
      "{hero} wins, and finds out on sitting down where the fork went.",
      "{hero} finishes with one sleeve, one open eye and nobody left to hit.",
    ]),
    worded(
      8,
      null,
      [
        "{hero} clears a table, a bench and most of a family, without spilling a drop.",
        "{hero} runs out of opponents, and looks round hopefully for more.",
        "{hero} stacks the losers by the door, in order of size, for collection.",
        "{hero} does it all one-handed, having a pie in the other.",
        "{Keeper} watches {hero} finish, and asks about working market days.",
        "{hero} hits one person, once, and the rest remember appointments.",
      ],
      "",
      TALKED_OF,
    ),
  ],
};

export const COMPLIMENTS: Table = {
  id: "carousing-compliments",
  name: "Compliments",
  dice: "1d8",
  credit: CREDIT,
  rows: [
    worded(1, 1, [
      "“I simply have to know who makes your clothes,” {hero} is told.",
      "It is {hero}'s coat that has done it, and the burn marks are taken for a pattern.",
      "Nobody, it seems, has ever worn a hat the way that {hero} is wearing that one.",
    ]),
    worded(2, 2, [
      "The question is whether {hero} has ever sat for a statue.",
      "{hero} is asked to turn sideways again, just for a moment, in that light.",
      "{hero} learns of having remarkable ears, and cannot stop thinking about them.",
    ]),
    worded(3, 3, [
      "“I have never met anybody who knows so much,” {hero} is told.",
      "{hero} mentions what trolls dislike, and it is written down.",
      "{hero} gets one date right, and is taken for a scholar in hiding.",
    ]),
    worded(
      4,
      5,
      [
        "{hero}'s adventures could be listened to all night, and nearly are.",
        "{hero} has to tell the one about the trapdoor three times, and the pit gets deeper.",
        "By the end of {hero}'s story the next table has turned its chairs round.",
        "{hero} is begged for the true story of {past}, and improves it considerably.",
        "Every scar that {hero} can decently show gets its own gasp.",
      ],
      "",
      TALKED_OF,
    ),
    worded(6, 6, [
      "“You are the funniest person in town,” {hero} is told, between wheezes.",
      "{hero} does an impression of {keeper}, and has to wait while a back is thumped.",
      "{hero} makes a small remark about turnips, and will hear it quoted for weeks.",
    ]),
    worded(7, 7, [
      "“Where did you learn to dance like that?” {hero} is asked, and it is meant kindly.",
      "{hero} has been stamping out a spark, and is implored to teach the steps.",
      "{hero} is booked for every dance until the harvest.",
    ]),
    worded(8, null, [
      "{hero} is begged to sing the last verse again.",
      "{hero} was only humming, but is told that it was like being forgiven.",
      "{hero} is made to sing the one about the miller, and a hand is laid on a heart.",
    ]),
  ],
};

export const DISORDERS: Table = {
  id: "carousing-disorder",
  name: "Disturbing the Peace",
  dice: "1d6",
  credit: CREDIT,
  rows: [
    {
      min: 1,
      max: 1,
      text: "The charge sheet says that {hero} bathed in the horse trough, and asked passers-by for the soap.",
    },
    {
      min: 2,
      max: 3,
      text: "The charge sheet says that {hero} played dragons inside a merchant's coach, with brandy and a candle.",
    },
    {
      min: 4,
      max: 5,
      text: "The charge sheet says that {hero} tried to leave the market with a melon, claiming to be expecting it.",
    },
    {
      min: 6,
      max: 6,
      text: "The charge sheet says that {hero} tried to walk a nobleman's portrait home, because he looked lonely.",
    },
  ],
};
