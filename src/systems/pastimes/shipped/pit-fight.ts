import type { Pastime, PastimeStep } from "../../../system.ts";
import { AFTER_XANATHAR, CONTESTED, counting, troubleOn } from "./common.ts";
import { PIT_TROUBLE } from "./pit-trouble.ts";

const purse = (gold: number, ...say: readonly string[]): PastimeStep[] => [{ say }, { gold }];

export const pitFight: Pastime = {
  pastime: 1,
  id: "pit-fight",
  name: "Pit fighting",
  tagline: "Three bouts, for up to 200 gp",
  about:
    "Five days in the pit. Athletics, Acrobatics and Constitution are each rolled against a DC of 2d10 + 5, and the last adds one hit die. One success wins 50 gp, two win 100 and three win 200. One time in ten there is trouble.",
  credit: AFTER_XANATHAR,
  picture: "pit-fight",
  takes: "5 days",
  steps: [
    {
      check: "athletics",
      dc: CONTESTED,
      pass: [
        {
          say: [
            "{hero} picks up the Mad Cooper, looks round for somewhere to put him, and chooses the third row.",
            "{hero} folds the Human Anvil in a place where he did not fold before.",
            "{hero} meets both of the Gristle Twins, and introduces them to each other.",
          ],
        },
      ],
      fail: [
        {
          say: [
            "{hero} gets a firm grip on Big Agnes, who does not notice, and is worn for the rest of the bout.",
            "{hero} learns why a man of that size is called the Plough.",
            "{hero} charges the Bishop, and is blessed with both hands.",
          ],
        },
      ],
    },
    {
      check: "acrobatics",
      dc: CONTESTED,
      pass: [
        {
          say: [
            "In the second bout {hero} steps aside, and the Bull of the Marshes fights the wall. The wall is given the decision.",
            "{hero} goes between the Steeple's legs so often that he falls over trying to look.",
            "{hero} slips on something, turns a full somersault, and lands on the favourite. It is called genius.",
          ],
        },
      ],
      fail: [
        {
          say: [
            "In the second bout {hero} ducks the left hand beautifully. There is also a right.",
            "{hero} feints one way and goes the other. The Weasel, who missed the feint, is waiting there.",
            "{hero} leaps from the rail with a terrible cry, at the place where the Eel used to be.",
          ],
        },
      ],
    },
    {
      check: "con",
      dc: CONTESTED,
      bonus: "1d@hitDie",
      pass: [
        {
          say: [
            "The last bout goes thirty rounds. {hero} keeps getting up until Old Mutton has to go home for his tea.",
            "The champion hits {hero} with everything, and retires with a broken hand.",
            "At the end of the last bout both fighters are unconscious, but {hero} is the one who is standing.",
          ],
        },
      ],
      fail: [
        {
          say: [
            "In the last bout {hero} has the champion worried, who thinks for a moment that {hero} is dead.",
            "{hero} hears the bell for the ninth round, and goes on hearing it until Thursday.",
            "{hero} is just getting a second wind when somebody explains that the bout ended an hour ago.",
          ],
        },
      ],
    },
    { outcome: "{@successes}" },
    {
      by: "@successes",
      bands: [
        {
          range: 0,
          steps: [
            {
              say: [
                "There is no purse, but {hero} is handed a tooth, and it may well be the right one.",
                "{hero} wins nothing, and is warmly invited back by all three opponents.",
              ],
            },
          ],
        },
        {
          range: 1,
          steps: purse(
            50,
            "One win in three earns {hero} the small purse, and a steak to wear.",
            "The promoter pays {hero} for one win, and gets the name nearly right.",
          ),
        },
        {
          range: 2,
          steps: purse(
            100,
            "Two wins earn {hero} a decent purse, and a nickname that cannot be used at home.",
            "{hero} is paid for two wins, and small children have begun to copy the limp.",
          ),
        },
        {
          range: 3,
          steps: purse(
            200,
            "{hero} takes the champion's purse and the champion's belt, which goes round twice.",
            "Unbeaten, {hero} is carried through {town} shoulder high, and under only one low arch.",
          ),
        },
      ],
    },
    troubleOn(PIT_TROUBLE),
  ],
  outcomes: counting("No wins", "One win: 50 gp", "Two wins: 100 gp", "Three wins: 200 gp"),
  tables: [PIT_TROUBLE],
};
