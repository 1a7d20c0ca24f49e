import type { Pastime, PastimeStep } from "../../../system.ts";
import { AFTER_XANATHAR, CONTESTED, counting, troubleOn } from "./common.ts";
import { GAMBLING_TROUBLE } from "./gamble-trouble.ts";

function hand(check: string, won: readonly string[], lost: readonly string[]): PastimeStep {
  return { check, dc: CONTESTED, bonus: "@gambling", pass: [{ say: won }], fail: [{ say: lost }] };
}

export const gamble: Pastime = {
  pastime: 1,
  id: "gamble",
  name: "Gambling",
  tagline: "Read them, fool them, stare them down",
  about:
    "Stake 10 to 1,000 gp on five days at the tables. Insight, Deception and Intimidation are each rolled with the gambling skill, against a DC of 2d10 + 5. Three successes win as much as the stake, and two win half. One loses half, and none loses it all and leaves as much again owing. One time in ten there is trouble.",
  credit: AFTER_XANATHAR,
  picture: "gamble",
  asks: [{ name: "stake", kind: "number", min: 10, max: 1000, default: 10 }],
  takes: "5 days",
  cost: { each: "@stake" },
  steps: [
    hand(
      "insight",
      [
        "{hero} notices that the dealer's ears move when the cards are good.",
        "The widow across the table hums hymns when she is bluffing, and {hero} knows the hymns.",
        "{hero} watches the players for a day, and then, more profitably, the mirror behind them.",
      ],
      [
        "{hero} builds a whole strategy on a man's twitch. It is just a twitch.",
        "{hero} looks round the table for the fool, and cannot see one anywhere.",
        "{hero} takes pity on a dear old soul who keeps asking which ones are trumps.",
      ],
    ),
    hand(
      "deception",
      [
        "{hero} takes a pot with a two, a five and the card with the rules on it.",
        "{hero} sighs over four kings so piteously that the whole table raises.",
        "{hero} keeps a face like a shut door for nine hours, partly by being asleep.",
      ],
      [
        "{hero} picks up a wonderful hand, and says “ooh”.",
        "{hero} bluffs magnificently, in a very well polished breastplate.",
        "{hero}'s face gives nothing away. {hero}'s foot is telling the whole street.",
      ],
    ),
    hand(
      "intimidation",
      [
        "{hero} raises, and cracks a walnut with one hand. Everybody folds, including the next table.",
        "On the last night {hero} asks softly whether the banker is quite sure. The banker is not.",
        "{hero} lays a dagger on the table, only to get at an itch, and wins three hands running.",
      ],
      [
        "{hero} fixes the banker with a terrible stare, and is asked if it is something in the eye.",
        "{hero} rises slowly and with menace, into a low beam.",
        "{hero} growls “do you know who I am?” They do, and they call.",
      ],
    ),
    { outcome: "{@successes}" },
    {
      by: "@successes",
      bands: [
        {
          range: 0,
          steps: [
            { meet: "card player" },
            {
              say: [
                "The stake is gone by the third day. {person} kindly lends {hero} as much again, and then wins that.",
                "{hero} loses everything, and then, to win it back, some of {person}'s.",
                "{hero} leaves with an empty purse and a small piece of paper. {person} has the other half of the paper.",
              ],
            },
            { owe: "@stake" },
          ],
        },
        {
          range: 1,
          steps: [
            {
              say: [
                "{hero} gets away with half the stake, by having forgotten which boot it was in.",
                "{hero} leaves half the stake behind, and calls it the price of an education.",
                "Half of {hero}'s stake comes home. It does not want to talk about the other half.",
              ],
            },
            { gold: "@stake / 2" },
          ],
        },
        {
          range: 2,
          steps: [
            {
              say: [
                "{hero} gets up from the table half as rich again, and, which is harder, stays up.",
                "{hero} comes out ahead by half the stake, and will be explaining how for weeks.",
                "{hero} wins back the stake, half as much again, and somebody's hat.",
              ],
            },
            { gold: "@stake * 1.5" },
          ],
        },
        {
          range: 3,
          steps: [
            {
              say: [
                "{hero} doubles the stake. The house sends over a bottle, and a list of other houses.",
                "{hero} walks home with twice the stake, clinking like a cart full of spoons.",
                "They search {hero}'s sleeves twice, find only arms, and pay double.",
              ],
            },
            { gold: "@stake * 2" },
          ],
        },
      ],
    },
    troubleOn(GAMBLING_TROUBLE),
  ],
  outcomes: counting("Lost it, and owes as much", "Lost half", "Won half as much again", "Doubled it"),
  tables: [GAMBLING_TROUBLE],
};
