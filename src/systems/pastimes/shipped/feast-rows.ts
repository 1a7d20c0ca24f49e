import type { PastimeTable } from "../../../system.ts";
import { later, tableOf } from "./common.ts";

/** A whole party rolls here at once, on eight rows of the fourteen, so each has more than one wording. */
export const FEAST_ROWS: PastimeTable = tableOf("How the feast goes", "1d8", [
  {
    title: "The carving",
    text: [
      "{hero} insists on carving, with the weapon that is used for work. The table was an heirloom.",
      "{hero} swings from the chandelier, which was only ever meant to hold candles, and briefly does not.",
    ],
    steps: [{ gold: "-@gold * 20%" }, { meet: "innkeeper", tie: "enemy" }, { reputation: -1 }],
  },
  {
    title: "The toast",
    text: [
      "{hero} toasts the magistrate and the magistrate's charming mother. It is the magistrate's wife. There proves to be a fine for that.",
      "{hero} does a wicked impression of the magistrate for the stranger in the next seat, who fines {hero} in the very same voice.",
    ],
    steps: [{ gold: "-@gold * 15%" }, { meet: "magistrate", tie: "enemy" }],
  },
  {
    title: "The eating match",
    text: [
      "{hero} bets on outeating a small, quiet grandmother. She is still going when they carry {hero} out.",
      "{hero} wagers that nobody could finish the whole cheese, and to prove it, fails to.",
    ],
    steps: [
      { gold: "-@gold * 10%" },
      { effect: "Overstuffed", for: "2 days", modifiers: ["dex-check=-1"], ailment: true },
    ],
  },
  {
    title: "The cousin",
    text: [
      "{hero} is reunited with a long-lost cousin, lends the cousin a little money, and only later remembers having no aunts or uncles.",
      "A stranger has {hero}'s very own nose, and a sad story. {hero} pays for the story. The nose is found later, under a chair.",
    ],
    steps: [
      { gold: "-@gold * 10%" },
      { meet: "swindler" },
      later(
        "2d6 days",
        "{person} is still trading on being {hero}'s cousin.",
        "A tailor, a vintner and a man with a parrot all wish to speak to {hero} about cousin {person}.",
        {
          todo: "{person} has run up 40 gp in {hero}'s name. If caught, {person} offers the key to a tax collector's back door instead.",
        },
      ),
    ],
  },
  {
    title: "The tip",
    text: [
      "{hero} goes into the kitchen to kiss the cook, and tips everyone there, including a boy who came to deliver turnips.",
      "{hero} is so moved by the gravy as to press money on the cook, and stay to dry the dishes.",
    ],
    steps: [{ gold: "-@gold * 5%" }, { meet: "cook", tie: "friend" }],
  },
  {
    title: "The song",
    text: [
      "{hero} leads all forty verses of a song that had six when the evening began.",
      "{hero} sings the high part, the low part and the part of the drowning sailor. People will be humming it for weeks.",
      "{hero} teaches the room a marching song, and the room marches, twice round {town} and through a wedding.",
    ],
    steps: [
      { effect: "Hoarse", for: "2 days", modifiers: ["persuasion=-1"] },
      { meet: "fiddler", tie: "friend" },
    ],
  },
  {
    title: "Under the table",
    text: [
      "{hero} slides under the table, and finds somebody already living there who knows a great deal.",
      "{hero} is seated by mistake next to the guest whom nobody will sit next to, and has the best talk in years.",
      "{hero} steps out for air, and shares a drumstick with somebody who is coming up out of a drain.",
    ],
    steps: [
      { meet: "rat-catcher", tie: "friend" },
      {
        todo: "{person} tells {hero} of a dry drain that comes up inside the richest house in {town}. It is true, and something nests halfway along.",
      },
    ],
  },
  {
    title: "The bean",
    text: [
      "{hero} nearly breaks a tooth on the bean in the cake, and is crowned with a colander until morning.",
      "{hero} gets the big half of the wishbone, against a blacksmith.",
      "{hero} knocks over the salt, and it falls in the shape of a thumbs-up.",
    ],
    steps: [{ luck: 1 }],
  },
  {
    title: "The dance",
    text: [
      "{hero} is pulled into a dance with no known steps, by somebody who does not let go when it ends.",
      "{hero} and a stranger reach for the same last dumpling. Neither gives way. By dawn it is serious.",
      "{hero} treads on the same foot in three dances running, and its owner asks for a fourth.",
    ],
    steps: [
      { meet: "(1d3: 1=glassblower; 2=river pilot; 3=falconer)", tie: "lover" },
      later(
        "2d6 + 3 days",
        "{person}'s family asks {hero} to dinner.",
        "A note comes for {hero} from {person}: “Dinner with my family. Wear something without holes. Do not mention the dungeon.”",
        {
          todo: "Run {hero}'s dinner with {person}'s family. The mother was an adventurer, and left something behind down there that she wants back.",
        },
      ),
    ],
  },
  {
    title: "The fishbone",
    text: [
      "{hero} slaps a stranger on the back out of sheer good cheer. A fishbone flies across the room, and a life is saved.",
      "{hero} throws a jug of water at a friend, misses, and puts out a guest whom nobody had noticed was alight.",
      "{hero} borrows a chair just as its owner is about to sit, and the crossbow bolt passes harmlessly overhead.",
    ],
    steps: [{ meet: "(1d3: 1=spice merchant; 2=harbour master; 3=judge)", tie: "friend" }, { reputation: 1 }],
  },
  {
    title: "The tale",
    text: [
      "{hero} tells the story of the last expedition with the cruets as monsters. Somebody rich has stopped eating to listen.",
      "{hero} shows the table a scar, and where the rest of it goes. A guest in very good gloves asks for a private word.",
      "{hero} identifies the centrepiece as cursed, correctly. Its owner has been looking for somebody like that.",
    ],
    steps: [
      { meet: "collector", tie: "patron" },
      later(
        "1d6 + 2 days",
        "{person} has a job for {hero}.",
        "A carriage stops beside {hero}, and {person} lets down the window. There is a little matter of a tomb.",
        {
          todo: "{person} offers {hero} 200 gp to put a jade mask back in the tomb that it came from. Its owner is already out looking for it.",
        },
      ),
    ],
  },
  {
    title: "The peace",
    text: [
      "{hero} muddles the place cards, and seats two families together who have been feuding for ninety years. By the pudding there is an engagement.",
      "{hero} asks two ancient enemies what it was all about. Neither can remember, and the whole hall weeps.",
    ],
    steps: [{ meet: "miller", tie: "friend" }, { meet: "vintner", tie: "friend" }, { reputation: 1 }],
  },
  {
    title: "The uninvited guest",
    text: [
      "{hero} gives up a seat to a ragged old traveller, who eats nine dinners, winks, and leaves by way of the chimney.",
      "{hero} pours a cup for a guest whom nobody else can see. It is emptied, and something pats {hero} on the head.",
    ],
    steps: [
      { luck: 1 },
      { effect: "A guest's blessing", for: "14 days", modifiers: ["save=+1"] },
      {
        secret:
          "{hero}'s guest was the god of leftovers, who will turn up once more, when the party is down to its last ration.",
      },
    ],
  },
  {
    title: "The holiday",
    text: [
      "The council of {town}, meeting under the dessert table, votes to hold this feast every year and to name it after {hero}.",
      "{hero} is given the freedom of {town}, the right to drive geese over its bridge, and a statue, for now in butter.",
    ],
    steps: [
      { reputation: 2 },
      { meet: "mayor", tie: "patron" },
      later(
        "30 days",
        "{person} unveils the statue of {hero}.",
        "{person} pulls the sheet off {hero}'s statue. The sculptor worked from descriptions, given that night.",
        {
          todo: "At the unveiling, {person} asks {hero} in front of everyone to rid {town} of the thing in the millpond, for 300 gp. It is the mayor's brother.",
        },
      ),
    ],
  },
]);
