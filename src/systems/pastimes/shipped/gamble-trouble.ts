import type { PastimeTable } from "../../../system.ts";
import { later, tableOf } from "./common.ts";

/** Its debts come only later, so that what a gambler owes on leaving the table is the stake or nothing. */
export const GAMBLING_TROUBLE: PastimeTable = tableOf("Gambling trouble", "1d8", [
  {
    title: "The fifth ace",
    text: "{hero} stands up to leave, and an ace falls out of one sleeve. It is not even from the same pack.",
    steps: [
      { reputation: -1 },
      { meet: "card sharp" },
      { secret: "{person} planted the ace on {hero}, and has the other fifty-one sewn into a waistcoat." },
    ],
  },
  {
    title: "The raid",
    text: "The watch comes in by the door, and everyone but {hero} goes out by the window.",
    steps: [{ meet: "watch sergeant" }, { effect: "Jailed", for: "1d3 days" }],
  },
  {
    title: "The sore loser",
    text: "{hero} takes one small pot from somebody who has not lost a hand in eleven years, because nobody has dared.",
    steps: [
      { meet: "gang boss", tie: "enemy" },
      later(
        "1d6 + 3 days",
        "{person} wants a return match with {hero}.",
        "Two people with no necks bring {hero} a card. {person} would adore another game, tonight.",
        {
          todo: "Run {hero}'s game with {person}. Losing 25 gp convincingly, by Deception at DC 13, makes peace. Winning starts a fight with four thugs.",
        },
      ),
    ],
  },
  {
    title: "The napkin",
    text: "At some point {hero} signs a napkin for an admirer. There was some writing on the other side.",
    steps: [
      { meet: "moneylender" },
      later(
        "2d6 days",
        "{person} presents the napkin that {hero} signed.",
        "{person} calls on {hero} with a napkin, in a frame. It guarantees the losses of a man who has since gone to sea.",
        { owe: "@stake / 2" },
      ),
    ],
  },
  {
    title: "The deed",
    text: "In a side bet {hero} wins the deed to a windmill. The loser skips all the way home.",
    steps: [
      { meet: "miller" },
      later(
        "2d6 days",
        "The neighbours complain about {hero}'s windmill.",
        "A deputation has come to see {hero} about the windmill. It turns when there is no wind, and {person} has left the district.",
        {
          todo: "{hero}'s windmill is worth 300 gp once it is rid of the ghost, who is grinding something, and is nearly finished.",
        },
      ),
    ],
  },
  {
    title: "No windows",
    text: "{hero} has not seen daylight for five days, and has started trying to shuffle the toast.",
    steps: [
      { effect: "Seeing spades", for: "1d4 + 1 days", modifiers: ["perception=-2", "initiative=-1"], ailment: true },
    ],
  },
  {
    title: "The mascot",
    text: "A high roller threw three sixes just as {hero} sneezed, and will no longer play without {hero} and a pot of pepper.",
    steps: [
      { meet: "high roller", tie: "patron" },
      later(
        "1d6 + 5 days",
        "{person} needs {hero} at the big game.",
        "{person} sends a carriage for {hero}, and a pound of the best pepper. The big game is tonight.",
        {
          todo: "{person} pays {hero} 50 gp to stand by and sneeze. The other players take it for a signal, and one of them is a wizard.",
        },
      ),
    ],
  },
  {
    title: "The quiet player",
    text: "Late on the last night, short of small change, {hero} covers a bet with “my shadow, then”. The quiet player in the corner accepts.",
    steps: [
      { meet: "collector of shadows" },
      {
        effect: "No shadow",
        for: "13 days",
        note: "Dogs and priests notice.",
        modifiers: ["persuasion=-1", "stealth=+1"],
      },
      later(
        "13 days",
        "{person} returns {hero}'s shadow.",
        "{hero}'s shadow is back, with a note of thanks from {person}. It has put on weight, and it flinches at bells.",
        {
          todo: "Three witnesses saw {hero}'s shadow rob the temple. {person} will supply an alibi, for the loan of a reflection.",
        },
      ),
    ],
  },
]);
