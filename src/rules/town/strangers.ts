// The makings of somebody new.
import type { Play } from "../../kernel/index.ts";

const GIVEN =
  "Alder Berrin Calla Dunstan Edda Fenn Gisla Hob Ilse Joss Kestrel Lorne Mabyn Noll Orsolya Perrin Quill Rosamund Sabe Tamsin Ulric Vesna Wystan Yeva".split(
    " ",
  );
const FAMILY =
  "Ashgrove Bellwether Cobb Dray Eelbrook Fallow Garrity Hollin Inkpen Juniper Kettleby Larkspur Mudge Nettlefold Oakum Pike Rook Sallow Thackery Underhay Vane Whitlock".split(
    " ",
  );

const PASTS = [
  "was a ship's cook until the ship was eaten",
  "left a temple the night before taking vows",
  "is the seventh of seven children, and inherited a ladder",
  "once held a bridge for an afternoon, and has dined on it since",
  "grew up in a travelling circus, as the bottom of the pyramid",
  "made a fortune in salt and lost it in pepper",
  "was declared dead by mistake, and found it convenient",
  "spent nine years as a hostage at a foreign court, and misses it",
  "used to rob graves, but only of people who had it coming",
  "was raised by an aunt who turned out to be a spy",
  "walked out of a burning town with one suitcase, never since opened",
  "taught fencing to a prince, who lost",
];

const WANTS = [
  "to buy back the family mill",
  "word of a brother who went underground",
  "to see a certain magistrate ruined",
  "a quiet way across the border",
  "to be thought brave, just once",
  "the return of some unwise letters",
  "a cure that no priest will discuss",
  "a seat on the town council",
  "to finish a map that has killed two surveyors",
  "out of a betrothal, with honour",
];

const SECRETS = [
  "owes money to something that lives in a well",
  "cannot read, and has hidden it for thirty years",
  "is using a dead friend's name",
  "reports every week to the thieves' guild",
  "knows where the last expedition really ended",
  "has a second household in the next town",
  "is rightful heir to a ruin, and to what is in it",
  "does not cast a reflection on feast days",
  "started the fire",
  "is exactly as decent as they seem",
];

/** A name that no hero or person has, and a story for the GM. */
export function inventStranger(play: Play, taken: (name: string) => boolean): { name: string; story: string } {
  const given = GIVEN.filter((each) => !play.state.heroes.some(({ name }) => name.split(" ")[0] === each));
  const first = `${play.pick("npc-given", given.length > 0 ? given : GIVEN)} ${play.pick("npc-family", FAMILY)}`;
  let name = first;
  for (let count = 1; taken(name); count++) name = `${first} the Younger${count > 1 ? ` (${count})` : ""}`;
  const story = `${name} ${play.pick("npc-past", PASTS)}. Wants ${play.pick("npc-want", WANTS)}. In secret, ${play.pick("npc-secret", SECRETS)}.`;
  return { name, story };
}
