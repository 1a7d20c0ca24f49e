import { later, type UnnumberedRow } from "./common.ts";

/** Rows 11 to 20. */
export const LATER_MISHAPS: readonly UnnumberedRow[] = [
  {
    title: "The new best friend",
    text: "{hero} meets the only person who has ever truly understood. They embrace several times.",
    steps: [
      {
        check: "perception",
        dc: 13,
        pass: [
          {
            say: "{hero} finds a third hand in the purse, and shakes it. Its owner is charmed to meet a professional.",
          },
          { meet: "pickpocket", tie: "friend" },
        ],
        fail: [
          { say: "{hero} walks home feeling wonderfully light, especially on the side where the purse hangs." },
          { gold: "-@gold / 4" },
          { meet: "pickpocket" },
          {
            secret:
              "{person} robbed {hero}, and can be found most nights at the same table, understanding somebody else.",
          },
        ],
      },
    ],
  },
  {
    title: "The vow",
    text: "At three in the morning {hero} is overcome by the beauty of a small roadside god, and promises it things.",
    steps: [
      { luck: 1 },
      { meet: "shrine keeper" },
      later(
        "2d6 days",
        "A small god calls in {hero}'s vow.",
        "Every cup that {hero} lifts today has a tiny reproachful face at the bottom. {person} comes round to explain why.",
        {
          todo: "{hero} vowed to fetch the shrine's bell back from the nearest dungeon. {person} can pay only in blessings, and the bell rings whenever it is carried.",
        },
      ),
    ],
  },
  {
    title: "The pie",
    text: "{hero} buys a pie from a man who is running, and eats it without asking what from.",
    steps: [
      {
        check: "con-save",
        dc: 12,
        pass: [{ say: "The pie puts up a fight, and loses. {hero} keeps the little collar as a souvenir." }],
        fail: [
          { say: "{hero} is going to be seeing a good deal more of that pie." },
          { effect: "Gutter gripe", for: "1d4 + 3 days", modifiers: ["con-check=-2", "con-save=-2"], ailment: true },
        ],
      },
    ],
  },
  {
    title: "The investment",
    text: "{hero} is let in on the ground floor of a scheme to sell ice to the south, by barge, in summer.",
    steps: [
      { meet: "speculator" },
      { owe: 100 },
      {
        later: "3d6 + 7 days",
        label: "{person} has news of {hero}'s ice.",
        steps: [
          {
            if: "1d6 = 6",
            label: "The ice arrives, on a 6",
            steps: [
              {
                say: "{person} is back, sunburnt and weeping with joy. A prince had a fever, and bought all of {hero}'s ice.",
              },
              { todo: "{person} has 400 gp for {hero}, and wants to put it all into sand." },
            ],
            else: [{ say: "{person} is back, and solemnly hands {hero} a share of the cargo. It is in a bucket." }],
          },
        ],
      },
    ],
  },
  {
    title: "The ban",
    text: "{hero} shows the best tavern in {town} how the trick with the tablecloth is done. Then how it is done with the carpet.",
    steps: [
      { meet: "innkeeper", tie: "enemy" },
      { owe: "2d6 * 10", label: "The breakages" },
      { effect: "Barred from the best tavern", for: "30 days" },
    ],
  },
  {
    title: "The shilling",
    text: "{hero} finds a coin at the bottom of a free drink, and a friendly soldier with a list asks how that name is spelt.",
    steps: [
      { meet: "recruiting sergeant" },
      {
        check: "persuasion",
        dc: 13,
        pass: [
          {
            say: "{hero} describes a few recent adventures. {person} goes pale, and crosses the name out for the good of the regiment.",
          },
        ],
        fail: [
          { say: "{hero} spells it, twice, and is now a pikeman." },
          later(
            "7 days",
            "The regiment marches, and {person} comes for {hero}.",
            "There is a drum outside. {person} has come for {hero}, with a pike and a pair of boots in the wrong size.",
            {
              todo: "{person} will let {hero} go for 75 gp, for a substitute, or for the return of the regiment's mascot, a bear, which has deserted.",
            },
          ),
        ],
      },
    ],
  },
  {
    title: "The loose tongue",
    text: "{hero} tells one person, in the strictest confidence and at a shout, exactly where the treasure came from.",
    steps: [
      { meet: "treasure hunter" },
      { secret: "{person} drew {hero}'s directions on a cuff, and is hiring four ruffians and a mule." },
      later(
        "1d4 + 3 days",
        "{person} sets out for the place that {hero} described.",
        "Word reaches {hero} that {person} has left {town} with a mule, a great deal of rope, and some familiar directions.",
        {
          todo: "Put {person} and four ruffians in the party's last dungeon, two rooms further in than the party got, and stuck.",
        },
      ),
    ],
  },
  {
    title: "The wizard's hat",
    text: "{hero} tries on a hat that has been left on a chair, and does the voice. The wizard is standing just behind.",
    steps: [
      { meet: "wizard" },
      {
        save: "spells",
        pass: [
          {
            say: "The spell glances off {hero}, and the landlord's cat becomes a slightly different cat. {person} calls it even.",
          },
        ],
        fail: [
          { say: "{person} says that since {hero} likes the voice so much, {hero} may keep it." },
          { effect: "Cursed with the voice", for: "7 days", modifiers: ["cha-check=-2"], ailment: true },
        ],
      },
    ],
  },
  {
    title: "The funeral",
    text: "{hero} lies down for a moment in a long, well-padded box, and comes round during the eulogy.",
    steps: [
      {
        check: "cha",
        dc: 12,
        pass: [
          {
            say: "{hero} sits up and forgives everyone. It is being called a miracle, and the widow has asked {hero} to dinner.",
          },
          { meet: "rich widow", tie: "patron" },
        ],
        fail: [
          { say: "{hero} sits up and asks for bacon. The family would like to know where Grandfather is." },
          { meet: "undertaker", tie: "enemy" },
          {
            todo: "{person} wants the body that {hero} moved. It is at the tavern, in a corner seat, and is ahead at cards.",
          },
        ],
      },
    ],
  },
  {
    title: "The fire",
    text: "{hero} demonstrates how the dragon did it, with a mouthful of brandy and a candle. The likeness is remarkable.",
    steps: [
      {
        check: "dex",
        dc: 13,
        pass: [
          { say: "{hero} gets the curtains into the horse trough just in time, and loses only the eyebrows." },
          {
            effect: "No eyebrows",
            for: "21 days",
            note: "Looks astonished by everything.",
            modifiers: ["intimidation=-2"],
          },
        ],
        fail: [
          {
            say: "Nobody is hurt, and {town} had been meaning to widen that street. But everyone saw {hero} holding the candle.",
          },
          { reputation: -2 },
          { meet: "alderman", tie: "enemy" },
          { owe: "1d6 * 100", label: "The rebuilding", for: "60 days" },
        ],
      },
    ],
  },
];
