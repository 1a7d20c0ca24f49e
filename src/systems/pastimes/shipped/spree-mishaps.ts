import type { PastimeStep, PastimeTable } from "../../../system.ts";
import { later, tableOf } from "./common.ts";

const bruised = (dice: string): PastimeStep => ({ hp: `-min(${dice}, max(0, @hp - 1))`, label: "Bruises" });

export const MISHAPS: PastimeTable = tableOf("Spree mishaps", "1d20", [
  {
    title: "The speech",
    text: "{hero} climbs on a table to say a few words about the people of {town}, and finds that there are a great many words.",
    steps: [
      {
        check: "performance",
        dc: 13,
        pass: [{ say: "They take it for satire, and carry {hero} twice round the pump." }, { reputation: 1 }],
        fail: [{ say: "{hero} names names. The names are all present." }, { reputation: -1 }],
      },
    ],
  },
  {
    title: "The brawl",
    text: "{hero} settles a point of grammar with a stool, and the whole room turns out to have views.",
    steps: [
      { meet: "drover", tie: "enemy" },
      {
        check: "athletics",
        dc: 12,
        pass: [{ say: "{hero} is the last one upright. {person}, under the piano, is taking it personally." }],
        fail: [
          { say: "{person} wins the argument, using {hero} to open a window." },
          bruised("1d6"),
          { effect: "Black eye", for: "5 days", modifiers: ["perception=-2"] },
        ],
      },
    ],
  },
  {
    title: "The watch",
    text: "{hero} arrests a sergeant of the watch for being drunk and disorderly. The sergeant is neither.",
    steps: [
      { meet: "watch sergeant" },
      {
        choose: "{person} offers {hero} the fine or the cells. Which is it?",
        options: [
          {
            label: "Pay 50 gp",
            if: "@gold >= 50",
            steps: [{ say: "{person} counts it twice, and asks for the helmet back." }, { gold: -50 }],
          },
          {
            label: "Go to jail",
            steps: [
              { say: "{person} shows {hero} to a cell with a view of another cell." },
              { effect: "Jailed", for: "1d4 days" },
            ],
          },
        ],
      },
    ],
  },
  {
    title: "The betrothal",
    text: "{hero} goes down on one knee to look for a dropped ring, finds it, and holds it up. Somebody says yes.",
    steps: [
      { meet: "chandler's heir", tie: "lover" },
      later(
        "2d6 + 7 days",
        "{hero} is to marry {person}.",
        "Bells are ringing in {town}. {person} is at the temple with sixty relations, and all of them are looking up the road for {hero}.",
        {
          todo: "Run {hero}'s wedding to {person}. Going through with it brings a room over the shop. Not turning up brings three brothers with a boathook.",
        },
      ),
    ],
  },
  {
    title: "The dice",
    text: "{hero} discovers an infallible system at dice, and explains it to the people who own the dice.",
    steps: [
      {
        check: "insight",
        dc: 13,
        pass: [{ say: "{hero} notices that one die has two fives, and leaves by way of the privy, no poorer." }],
        fail: [
          { say: "The system needs only one more throw to come right, eleven times running." },
          { gold: "-@gold / 2" },
          { meet: "dice sharp", tie: "enemy" },
        ],
      },
    ],
  },
  {
    title: "The tattoo",
    text: [
      "{hero} asks a tattooist for a rampant dragon. The tattooist has had just as good a night, and has only ever seen a duck.",
      "{hero} has a fearsome motto tattooed in the old tongue. Scholars will confirm that it says “this side up”.",
    ],
    steps: [
      { gold: -10 },
      { effect: "Regrettable tattoo", note: "Anyone who has seen it can describe it to the watch." },
      {
        secret:
          "The lines of {hero}'s tattoo were traced from the nearest paper, which was a map of the sewers under the mint.",
      },
    ],
  },
  {
    title: "The duel",
    text: "{hero} returns a dropped glove to its owner, briskly, across the face.",
    steps: [
      { meet: "fencing master", tie: "enemy" },
      later(
        "1d4 + 2 days",
        "{person} expects {hero} at dawn, with swords.",
        "It is dawn behind the tannery. {person} has brought two swords, a surgeon and a light breakfast, and is waiting for {hero}.",
        {
          todo: "Run {hero}'s duel with {person}, to first blood: three opposed attack rolls. The loser buys the breakfast. Staying away costs 1 reputation.",
        },
      ),
    ],
  },
  {
    title: "The goat",
    text: "{hero} waves to a friend across what proves to be an auction, and is now the owner of a champion goat.",
    steps: [
      { gold: "-2d6 * 5", label: "The price of the goat" },
      { effect: "Followed by a goat", for: "14 days", note: "Her name is Duchess.", modifiers: ["stealth=-2"] },
      { meet: "goat breeder" },
      later(
        "14 days",
        "{person} wants the goat back from {hero}.",
        "{person} has tracked {hero} down, hat in hand. The rest of the herd will not eat without Duchess.",
        { todo: "{person} offers {hero} 60 gp for the goat. She has eaten one paper that {hero} needed." },
      ),
    ],
  },
  {
    title: "The roof",
    text: "{hero} bets the room that the temple's weathercock can be ridden.",
    steps: [
      {
        check: "acrobatics",
        dc: 13,
        pass: [
          { say: "It can. {hero} points north-east for a quarter of an hour, to wild applause." },
          { gold: "2d6 * 5", label: "The winnings" },
        ],
        fail: [
          { say: "{hero} comes down by way of the gutter, a pear tree and the sexton." },
          bruised("1d6"),
          { effect: "Turned ankle", for: "4 days", modifiers: ["dex-check=-2"], ailment: true },
        ],
      },
    ],
  },
  {
    title: "The lodge",
    text: "Looking for the privy, {hero} gives a door three knocks and a hiccup. That is the password.",
    steps: [
      {
        check: "deception",
        dc: 12,
        pass: [
          { say: "By cockcrow {hero} is Junior Warden of the Ancient Order of the Eel, and has an apron." },
          { meet: "lodge master", tie: "patron" },
          later(
            "3d6 days",
            "The Order of the Eel has a task for {hero}.",
            "{person} shakes {hero}'s hand in a complicated way. The Order requires a small service.",
            {
              todo: "{person} will pay {hero} 100 gp to take a sealed barrel to the next town by night. The barrel talks, and makes a better offer.",
            },
          ),
        ],
        fail: [
          { say: "{hero} laughs at the hats. Eleven of the best-connected people in {town} make a note." },
          { meet: "lodge master", tie: "enemy" },
        ],
      },
    ],
  },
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
]);
