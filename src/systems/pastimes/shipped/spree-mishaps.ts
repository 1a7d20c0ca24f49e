import type { PastimeStep, PastimeTable } from "../../../system.ts";
import { later, tableOf } from "./common.ts";
import { LATER_MISHAPS } from "./spree-later-mishaps.ts";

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
  ...LATER_MISHAPS,
]);
