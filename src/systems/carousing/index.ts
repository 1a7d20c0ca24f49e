import { addsToTable, defineSystem, offersIdeas, type Ruling } from "../../system.ts";
import { ADDITIONS } from "./additions.ts";
import { EVENTS } from "./events.ts";
import { MORNINGS } from "./mornings.ts";
import { carouse, carouseMorning, carouseRoll, lastOrders, nightCost } from "./night.ts";
import { describeUnderWay, nightPanel } from "./night-state.ts";
import { carouseOdds } from "./odds.ts";
import { jailed, ROW_RULES } from "./row-rules.ts";
import { CREDIT } from "./rows.ts";
import { BRAWLS, COMPLIMENTS, DISORDERS } from "./sequels.ts";
import { IDEAS } from "./stories/ideas.ts";
import { eventPenalty, HAZARD_DICE } from "./turn.ts";
import { WILD_MAGIC } from "./wild-magic.ts";

const rulings: readonly Ruling[] = [
  {
    kind: "ruling",
    topic: "The event roll",
    text: "The source has rows down to −4 but names no modifier, so the hazards now standing come off the d20. Its lowest row is read as −4 or lower.",
  },
  { kind: "ruling", topic: "A bust", text: "No event is rolled after a bust." },
  { kind: "ruling", topic: "An event of 0 or less", text: "It ends the turn wildly, but the hazard luck is kept." },
  {
    kind: "ruling",
    topic: "No rerolls",
    text: "The source forbids rerolls on its two tables. Here no roll of a carousing night can be rerolled.",
  },
  {
    kind: "ruling",
    topic: "The stranger",
    text: "Slipping away costs 1 safe luck, so a hero with none must fight. Every carouser then rolls d8 + Str modifier, +1 for a wrestler.",
  },
  {
    kind: "ruling",
    topic: "Gold in events",
    text: "Gold won or lost changes the purse, and event 16–17 wins level + gambling skill. The injury of 5 and the tip of 14–15 cost only pride. A bard's +2 on 10–11 goes on the d8.",
  },
  {
    kind: "ruling",
    topic: "Morning 1",
    text: "The source's d6 overlaps and has no 6. The constable is hostile on 1–2, irritated on 3–4 and understanding on 5–6.",
  },
  {
    kind: "ruling",
    topic: "Morning 3",
    text: "Bail is fetched from the hero's lodgings, so it comes out of the purse if the purse holds it.",
  },
  {
    kind: "ruling",
    topic: "Morning 10",
    text: "It has eight results, so it rolls a d8. Where the two arms roll the same colour, the right is bleached white.",
  },
  {
    kind: "ruling",
    topic: "Morning 11",
    text: "Each hero rolls d20 + Wis modifier + gambling skill. 13 or more wins 1 gp a level, and less loses it. This morning's hangover does not apply.",
  },
  {
    kind: "ours",
    topic: "Hangovers and the clock",
    text: "A wild night's hangover lasts 3d4 hours, or 1d4 on a morning of 20 or more; in 4e it is the Hung-over stage. A night that is begun between 06:00 and 18:00 first waits until 18:00. The clock then moves to the first 08:00 that is at least a long rest away, the night counts as one, and hangovers run from then.",
  },
  {
    kind: "ours",
    topic: "Minor Wild Magic",
    text: "Twenty small, mostly unwelcome effects that last hours or days on the clock, and never change luck.",
  },
  {
    kind: "ours",
    topic: "What the town remembers",
    text: "Whoever a row brings in is kept, and may come back. A fight or a cosh makes an enemy, a job a patron, and a good time with somebody met before a friend. Jobs, betrothals, bans, challenges and charges are loose ends. Morning 9 is a debt of 6 to 25 gp, by the trade. Reputation falls by 1 on event 3 and mornings 1 to 3, and rises by 1 on a brawl of 8 or more, a compliment of 4–5 and morning 7.",
  },
];

export const carousing = defineSystem({
  id: "carousing",
  name: "Hazard carousing",
  credit: CREDIT,
  about: `Carousers take one turn each, rolling 2d6 again and again. A 7 gives every carouser 1 safe luck. A 2 or 12 costs each of them 1, and the roller may pay with a standing hazard, which clears it. Any other number becomes a hazard, worth 1 luck at risk; roll it again and you bust, losing all hazard luck.

Every roll but a bust brings an event. Once a hazard has stood, the roller may stop after a 7, 2 or 12, and hazard luck becomes safe. Whoever busts, or gets an event of 0 or less, rolls for the morning after, +1 for each other carouser. Those on the same row wake together.`,
  commands: [carouse, carouseRoll, lastOrders, carouseMorning],
  settings: [eventPenalty, nightCost],
  tables: [EVENTS, MORNINGS, WILD_MAGIC, BRAWLS, COMPLIMENTS, DISORDERS],
  rowRules: ROW_RULES,
  effects: [jailed],
  odds: [carouseOdds],
  rulings,
  hooks: [...ADDITIONS.map(addsToTable.on), ...IDEAS.map(offersIdeas.on)],
  underWay: describeUnderWay,
  scoreRolls: [HAZARD_DICE],
  panel: nightPanel,
});
