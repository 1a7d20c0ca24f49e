// A carousing night is saved state and short commands: one entry a roll.
import {
  changeGold,
  changeLuck,
  checkClockIsFree,
  companyFor,
  defineCommand,
  defineSetting,
  drawFrom,
  field,
  type HeroId,
  type Play,
  playRows,
  Refusal,
  TownScene,
  type World,
  waitForEvening,
} from "../../system.ts";
import { EVENTS } from "./events.ts";
import { playMorning } from "./morning.ts";
import {
  describeUnderWay,
  type NightNow,
  nightNow,
  nightSlot,
  rememberTurn,
  rollerIn,
  turnUnderWay,
} from "./night-state.ts";
import { tellOpening } from "./opening.ts";
import {
  bankIfOver,
  type Ending,
  endingOf,
  endsWildly,
  eventPenalty,
  NEW_TURN,
  type Referee,
  type Throw,
  type Turn,
  takeStep,
} from "./turn.ts";
import { BLURS } from "./words/nights.ts";

export const nightCost = defineSetting({
  key: "carousing.cost",
  field: field.number({ label: "Cost of a night", help: "gold for each carouser", min: 0, max: 1e6, fractions: true }),
  initial: 0,
});

function tonight(world: World): NightNow {
  const night = nightNow(world);
  if (night) return night;
  throw new Refusal("not-now", "Nobody is out carousing. Start a night first.");
}

function describeThrow(thrown: Throw, total: number, name: string, turn: Turn, alone: boolean): string {
  const atRisk = turn.hazards.length;
  if (thrown === "seven") return `Seven! ${alone ? name : "Everyone"} gains 1 luck.`;
  if (thrown === "crabs")
    return `${total === 2 ? "Two" : "Twelve"}, worse luck. ${alone ? name : "Everyone"} loses 1 luck.`;
  if (thrown === "bust") return `${total} again: ${name} busts, and loses ${atRisk} luck.`;
  return `${total} becomes a hazard. ${name} has ${atRisk + 1} luck at risk.`;
}

/** Names the step that comes next: another roll, or the morning. */
function playOn(play: Play, atOnce: boolean = false): void {
  const hero = tonight(play).roller;
  play.followUp = hero
    ? { command: carouseRoll.id, input: { hero }, atOnce }
    : { command: carouseMorning.id, input: {} };
}

function endTurn(play: Play, hero: HeroId, ending: Ending): void {
  const { carousers, endings } = tonight(play);
  play.remember(nightSlot, { carousers, endings: { ...endings, [hero]: ending } });
  const how = { stopped: "calls it a night", wild: "is past steering, but ends the night", bust: "is left" }[ending];
  play.note(`${play.name(hero)} ${how} with ${play.hero(hero).luck} luck.`, { hero });
}

/** Tells the story of a turn's steps, and brings in the other carousers and the event table. */
function refereeFor(play: Play, hero: HeroId): Referee {
  const others = tonight(play).carousers.filter((each) => each !== hero);
  return {
    penalty: play.setting(eventPenalty),
    threw(thrown, total, turn) {
      play.say(describeThrow(thrown, total, play.name(hero), turn, others.length === 0), { hero });
      if (thrown === "bust") new TownScene(play, { heroes: [hero] }).tell(BLURS);
      if (thrown !== "seven" && thrown !== "crabs") return;
      for (const other of others) changeLuck(play, other, thrown === "seven" ? 1 : -1);
    },
    cleared: (hazard) => play.note(`${play.name(hero)} gives up the hazard on ${hazard}.`, { hero }),
    event(modifier, after) {
      const table = play.table(EVENTS.id);
      const drawn = drawFrom(play, table, { heroes: [hero], modifier });
      const turn = after(endsWildly(drawn.total));
      rememberTurn(play, hero, turn);
      playRows(play, table, drawn, { heroes: [hero] });
      return turn;
    },
  };
}

function takeRoll(play: Play, hero: HeroId): void {
  const referee = refereeFor(play, hero);
  let turn = turnUnderWay(play, hero) ?? NEW_TURN;
  let hasChosen: boolean;
  do {
    hasChosen = turn.next === "stop-or-roll";
    turn = takeStep(referee, rollerIn(play, hero), turn);
    rememberTurn(play, hero, turn);
  } while (turn.next !== "throw" && !endingOf(turn));
  const ending = endingOf(turn);
  if (ending) endTurn(play, hero, ending);
  // Whoever has just chosen to roll should not have to tap for it as well.
  playOn(play, play.paced && !ending && hasChosen);
}

export const carouse = defineCommand({
  id: "carouse",
  title: "Carouse",
  help: "Go out for a night of hazard dice, one turn each in the order named. By default the whole party goes, or an unfinished night carries on.",
  examples: ["carouse", "carouse Ada Bo --ask-dice", "carouse Ada --dice 8,17,7,17 --choose stop"],
  who: "gm",
  input: { heroes: field.heroes() },
  actsFor: (world, { heroes }) => nightNow(world)?.carousers ?? heroes,
  run(play, { heroes }) {
    const night = nightNow(play);
    if (night && heroes.length > 0 && heroes.join() !== night.carousers.join())
      throw new Refusal("not-now", `Nobody new can go out: ${describeUnderWay(play)}`);
    if (night) play.note("The night goes on.");
    else {
      checkClockIsFree(play);
      waitForEvening(play);
      const carousers = companyFor(play, "evening", heroes);
      for (const hero of carousers) play.actors.add(hero);
      play.remember(nightSlot, { carousers, endings: {} });
      play.open("A night out");
      tellOpening(play, carousers);
      const cost = play.setting(nightCost);
      if (cost > 0) for (const hero of carousers) changeGold(play, hero, -cost);
    }
    playOn(play);
  },
});

export const carouseRoll = defineCommand({
  id: "carouse-roll",
  title: "A carousing roll",
  help: "Throw the hazard dice for the hero whose turn it is.",
  examples: ["carouse-roll Ada"],
  who: "player",
  input: { hero: field.hero() },
  odds: "carouse",
  suits: (world, hero) => nightNow(world)?.roller === hero,
  run(play, { hero }) {
    const { roller } = tonight(play);
    if (roller !== hero)
      throw new Refusal("not-now", roller ? `It is ${play.name(roller)}'s turn.` : "Everyone has had their turn.");
    takeRoll(play, hero);
  },
});

export const lastOrders = defineCommand({
  id: "last-orders",
  title: "Last orders",
  help: "Cut a night short. The roller keeps their hazard luck, and those still to play go home.",
  examples: ["last-orders"],
  who: "gm",
  input: {},
  actsFor: (world) => nightNow(world)?.carousers ?? [],
  run(play) {
    new TownScene(play, { heroes: tonight(play).carousers }).tell(["{Keeper} rings the bell, and means it."]);
    for (let night = tonight(play); night.roller; night = tonight(play)) {
      bankIfOver(rollerIn(play, night.roller), { ...night, next: "stopped" });
      endTurn(play, night.roller, "stopped");
    }
    playOn(play, play.paced);
  },
});

export const carouseMorning = defineCommand({
  id: "carouse-morning",
  title: "The morning after",
  help: "Find out how everyone wakes, once all have had their turn.",
  examples: ["carouse-morning"],
  who: "gm",
  movesClock: true,
  input: { all: field.toggle({ label: "All at once", help: "instead of a waking for each tap" }).or(false) },
  run(play, { all }) {
    const night = tonight(play);
    if (night.roller) throw new Refusal("not-now", `${play.name(night.roller)} still has the dice.`);
    playMorning(play, night, all || !play.paced);
  },
});
