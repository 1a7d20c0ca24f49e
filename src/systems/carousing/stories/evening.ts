// What each event leaves behind in the town, by the id of its row's rule.
import type { TownScene } from "../../../system.ts";
import { FAVOUR, GRUDGE, JEWELLERY, JOB, PURCHASE } from "./ideas.ts";
import { byFace, type Story } from "./story.ts";

/** By the 2d6 of the row's words, from 2. */
const MOURNERS =
  "she halfling; he halfling; she human; she human; he human; he dwarf; she dwarf; she elf; she elf; he elf; he elf";
const SORROWS = "a lost love; a false friend; an unjust will; a needless death; a brave death; a failing mind";
const SUBJECTS = "tanning; bees; shoemaking; looms; cartwheels; yeast; hay; pickling";
const LOVES = "ale; small animals; home; sleep; friendship; birds; unicorns; a song";
const FOLLIES =
  "the affair of the total stranger; the fight with the coat; the business with the chandelier; the night of the roast swan; the lecture on tides; the speech about the nobility";
const PATRONS = "foreign envoy; foreign merchant; merchant; local official; royal official; minor noble";

/** Once the stranger has been fought. Somebody who was an enemy already wants it settled properly. */
export function makeEnemy(scene: TownScene): void {
  if (!scene.cast) scene.meet({ rather: ["enemy"], never: ["friend", "lover", "patron"] }).tell(["It is {person}."]);
  if (scene.tie === "enemy")
    scene.promise({
      label: "{person} challenges {hero} to settle it.",
      days: [3, 9],
      ideas: GRUDGE,
      lines: [
        "A challenge from {person} is nailed to {hero}'s door, with more nails than it needs.",
        "Two solemn friends of {person} call on {hero}, to ask what day would be convenient.",
        "{person} has paid the crier to tell all {town} where {hero} can find {them}, and when.",
        "{person} has been seen running up hills with a log, and today sends {hero} the other glove.",
        "A brick arrives for {hero}, by the window, with the compliments of {person} and a time.",
        "{person} stops in front of {hero} in the market, and says that this has gone on long enough.",
      ],
    });
  scene.bind("enemy").recall("started a brawl with {hero} at {tavern}").liveDown("the brawl at {tavern}");
}

function playTheFool(scene: TownScene, face: number | undefined): void {
  const folly = byFace(face, FOLLIES);
  scene.recall(`saw {hero}'s part in ${folly}`).liveDown(folly);
  if (face !== 2 && face !== 3) return;
  scene.bar(
    [
      "{hero} may finish the night, says {keeper}, and then need not come back.",
      "{Keeper} takes a good long look at {hero}, so as to describe the face to the doorman.",
      "From tomorrow {hero} is barred, and {keeper} has the potboy witness it.",
    ],
    {
      label: "{hero} is let back into {tavern}.",
      days: [14, 28],
      lines: [
        "{person} sends word that {hero} may come back to {@tavern}, on the ground floor only.",
        "Takings are down at {@tavern}, and {person} finds it possible to forgive {hero}.",
        "The drawing of {hero} has come off the door of {@tavern}, and {person} says no more about it.",
      ],
    },
  );
}

function hearSadTale(scene: TownScene, [teller = 2, tale]: readonly number[]): void {
  const [pronouns, kin] = byFace(teller - 1, MOURNERS).split(" ") as ["she" | "he", string];
  const sorrow = byFace(tale, SORROWS);
  if (scene.meet({ pronouns, kin }).returns) {
    scene.tell([
      "{hero} never knew this about {person}.",
      "Under the handkerchief is {person}.",
      "{hero} takes a moment to recognise {person}.",
      "This is another side of {person}.",
    ]);
    if (scene.tie === "friend" || tale === 2 || tale === 3)
      scene.promise({
        label: `{person} asks for {hero}'s help over ${sorrow}.`,
        days: [5, 15],
        ideas: FAVOUR,
        lines: [
          "{person} is waiting on {hero}'s step, dry-eyed for once, and has decided to do something about it.",
          "A letter comes for {hero} from {person}, and begins “You were so kind as to listen.”",
          "{person} stops {hero} in the street: there has been news, and it is worse.",
        ],
      });
  } else
    scene.tell([
      "The mourner is {person}.",
      "Somewhere in the second hour, {hero} learns that this is {person}.",
      "The tale belongs to {person}, and is told with the dates.",
      "{Person} feels much better afterwards, and {hero} much worse.",
      "“Thank you for asking,” says {person}, though {hero} did not.",
      "Everybody else here has heard it from {person}, and can do the pauses.",
    ]);
  scene.recall(`told {hero} all about ${sorrow}`).warm();
}

function tipBuskers(scene: TownScene): void {
  if (scene.meet({ role: "busker" }).returns)
    scene.tell([
      "The one with the hat, and the new boots, is {person}.",
      "{Person} spotted {hero} from the door, and brought the bigger hat.",
      "The act has come on, and {person} dedicates the finish to {hero}.",
      "{Person} has a new partner, and will not discuss the old one.",
      "There is a painted board these days, with {person} at the top and {hero} thanked underneath.",
      "{Person} bites the coin from habit, and then apologises.",
      "Afterwards {person} comes over to ask {hero}, as a judge of these things, about the ending.",
    ]);
  else
    scene.tell([
      "The one holding the hat is {person}.",
      "{Person} does the bowing for both, and takes careful note of {hero}'s face.",
      "It is the first money that {person} has ever made by it.",
      "{Person} counts it, goes pale, and counts it again.",
    ]);
  scene.recall("was tipped far too much by {hero}").warm();
}

function offerJob(scene: TownScene, [face]: readonly number[]): void {
  scene.meet({ role: byFace(face, PATRONS), rather: ["patron"] });
  scene.tell(
    scene.returns
      ? ["It is {person} again, with something else in mind.", "{Person} does not waste time on the weather."]
      : [
          "The name is {person}.",
          "This is {person}, and the details are not for the taproom.",
          "{Person} will want an answer within the week.",
          "Hands are shaken with {person}, and nothing is put in writing.",
        ],
  );
  scene.brief().bind("patron").recall("offered {hero} a job");
  scene.promise({
    label: "{person} has a job for {hero}.",
    days: [3, 7],
    again: true,
    ideas: JOB,
    lines: [
      "{person} sends a servant to {hero}, with orders not to come back without an answer.",
      "{person} is at {hero}'s breakfast table, with a map held flat under the jam.",
      "A note from {person} asks whether {hero} was serious, or only drunk.",
      "{person} falls into step beside {hero} in the market, and picks up in the middle of a sentence.",
      "A closed carriage stops by {hero}, and {person} says that it is now or never.",
      "{person} has had a contract drawn up, and there is a space at the bottom the size of {hero}'s thumb.",
      "{hero} is sent for by {person}, and kept waiting just long enough to see what the furniture cost.",
      "{person} lets {hero} know that somebody cheaper has been asking about the job.",
    ],
  });
}

export const EVENING_STORIES: Readonly<Record<string, Story>> = {
  "carousing.delivery"(scene, [face]) {
    if (face === 4)
      scene.promise({
        label: "{hero}'s purchase is delivered. Have the other players vote on what it is, or use this.",
        days: [2, 6],
        again: true,
        ideas: PURCHASE,
        lines: ["A cart draws up outside, and the carter wants {hero} to sign for it."],
      });
    if (face === 2 || face === 3)
      scene.meet({ role: "pickpocket" }).tell(["The hugs were from {person}."]).recall("picked {hero}'s pocket");
    if (face === 5)
      scene.meet().tell(["The eyes belong to {person}."]).recall("was given {hero}'s money").bind("friend");
  },
  "carousing.unwell": (scene) => scene.recall("saw {hero} through a bad quarter of an hour").warm(),
  "carousing.damages": (scene, [face]) => playTheFool(scene, face),
  "carousing.mugging"(scene) {
    scene.meet({ role: "ruffian", never: ["friend", "lover"], rather: ["enemy"] });
    scene.tell(
      scene.returns
        ? [
            "{hero} would know those footsteps anywhere: {person}.",
            "It has all the marks of {person}.",
            "{Person} is becoming a regular expense.",
          ]
        : [
            "Everybody inside agrees that it will have been {person}.",
            "The potboy saw {person} running off, but will not say so twice.",
          ],
    );
    scene.bind("enemy").recall("coshed and robbed {hero}");
    scene.suggest("Cross any jewellery off {hero}'s sheet. {person} took it.", JEWELLERY);
  },
  "carousing.show-off": (scene) => scene.recall("watched {hero} come to grief showing off"),
  "carousing.weeping": (scene, [face]) => scene.recall(`heard {hero} weep over ${byFace(face, LOVES)}`).warm(),
  "carousing.sad-tale": hearSadTale,
  "carousing.compliment": (scene) => scene.recall("was very taken with {hero}").warm(),
  "carousing.lecture": (scene, [face]) => scene.recall(`taught {hero} about ${byFace(face, SUBJECTS)}`).warm(),
  "carousing.buskers": tipBuskers,
  "carousing.winnings": (scene) => scene.recall("lost money to {hero}"),
  "carousing.patron": offerJob,
};
