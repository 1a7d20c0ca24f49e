// One carouser's turn, in small steps on small values. Play (night.ts) and the odds (odds.ts) both take these steps.
import {
  type Chance,
  defineSetting,
  field,
  type HeroId,
  type OddsLink,
  type Option,
  type Stock,
} from "../../system.ts";

export const eventPenalty = defineSetting({
  key: "carousing.eventPenalty",
  field: field.choice({ label: "Event penalty", help: "what comes off the event's d20", options: ["hazards", "none"] }),
  initial: "hazards",
  ruling: "The event roll",
});

export type Ending = "stopped" | "wild" | "bust";

/** What comes next in a turn. A `last-event` is one after which the roller may stop. */
export type Phase = "throw" | "give-up" | "event" | "last-event" | "stop-or-roll" | Ending;

export type Turn = {
  /** The numbers standing, in order. Each is worth 1 luck at risk. */
  readonly hazards: readonly number[];
  /** Whether a hazard has stood at any point in this turn. */
  readonly established: boolean;
  readonly next: Phase;
};

export const NEW_TURN: Turn = { hazards: [], established: false, next: "throw" };

export const HAZARD_NUMBERS: readonly number[] = [3, 4, 5, 6, 8, 9, 10, 11];

export type Throw = "seven" | "crabs" | "bust" | "hazard";

/** Who is rolling, with their dice and their safe luck. The name is only for prompts. */
export interface Roller {
  readonly hero: HeroId;
  readonly name: string;
  readonly chance: Chance;
  readonly luck: Stock;
  /** How much more luck they can hold, for prompts. */
  room?(): number;
}

/** What a turn needs from the world around it. */
export interface Referee {
  readonly penalty: "hazards" | "none";
  threw?(thrown: Throw, total: number, turn: Turn): void;
  cleared?(hazard: number): void;
  /** Rolls an event and plays it. Gives the turn as `after` finds it once the event's total is known. */
  event(modifier: number, after: (wild: boolean) => Turn): Turn;
}

export function endingOf({ next }: Turn): Ending | undefined {
  return next === "stopped" || next === "wild" || next === "bust" ? next : undefined;
}

export function endsWildly(eventTotal: number): boolean {
  return eventTotal <= 0;
}

export function throwOf({ hazards }: Turn, total: number): Throw {
  if (total === 7) return "seven";
  if (!HAZARD_NUMBERS.includes(total)) return "crabs";
  return hazards.includes(total) ? "bust" : "hazard";
}

export const HAZARD_DICE = "Hazard dice";

export function rollHazardDice(chance: Chance, hero: HeroId, kind?: (total: number) => unknown): number {
  return chance.roll({ key: "hazard", label: HAZARD_DICE, dice: "2d6", hero, featured: true, kind });
}

function oddsFor(hero: HeroId): OddsLink {
  return { question: "carouse", input: { hero } };
}

function eventAfterPause({ hazards, established }: Omit<Turn, "next">): Turn {
  return { hazards, established, next: established ? "last-event" : "event" };
}

function throwDice(referee: Referee, { chance, hero, luck }: Roller, turn: Turn): Turn {
  const { hazards, established } = turn;
  const total = rollHazardDice(chance, hero, (each) => (throwOf(turn, each) === "hazard" ? each : throwOf(turn, each)));
  const thrown = throwOf(turn, total);
  referee.threw?.(thrown, total, turn);
  switch (thrown) {
    case "seven":
      luck.add(1);
      return eventAfterPause(turn);
    case "crabs":
      return { hazards, established, next: "give-up" };
    case "bust":
      return { hazards: [], established, next: "bust" };
    case "hazard": {
      const standing = HAZARD_NUMBERS.filter((number) => number === total || hazards.includes(number));
      return { hazards: standing, established: true, next: "event" };
    }
  }
}

/** On a 2 or 12 the roller gives up safe luck or a standing hazard, if they have either. */
function giveUpLuck(referee: Referee, { chance, hero, name, luck }: Roller, turn: Turn): Turn {
  const options: Option[] = turn.hazards.map((hazard) => ({
    id: String(hazard),
    label: `Clear the hazard on ${hazard}`,
  }));
  if (luck.any()) options.unshift({ id: "safe", label: "Lose 1 safe luck" });
  if (options.length === 0) return eventAfterPause(turn);
  const prompt = `Which point of luck does ${name} give up?`;
  const given = chance.choose({ key: "give-up", hero, prompt, options, about: turn, odds: oddsFor(hero) });
  if (given === "safe") luck.add(-1);
  else referee.cleared?.(Number(given));
  return eventAfterPause({
    hazards: turn.hazards.filter((hazard) => hazard !== Number(given)),
    established: turn.established,
  });
}

export function eventModifier(penalty: Referee["penalty"], hazards: number): number {
  return penalty === "hazards" ? 0 - hazards : 0;
}

function meetEvent(referee: Referee, { hazards, established, next }: Turn): Turn {
  const onward = next === "last-event" ? "stop-or-roll" : "throw";
  const modifier = eventModifier(referee.penalty, hazards.length);
  return referee.event(modifier, (wild) => ({ hazards, established, next: wild ? "wild" : onward }));
}

function stopOrRoll({ chance, hero, name, room }: Roller, turn: Turn): Turn {
  const { hazards, established } = turn;
  const kept = Math.min(hazards.length, room?.() ?? hazards.length);
  const options = [
    { id: "stop", label: kept > 0 ? `Stop, and keep ${kept} more luck` : "Stop" },
    { id: "roll", label: "Roll again", rolls: true },
  ];
  const prompt = `Does ${name} call it a night?`;
  const choice = chance.choose({ key: "stop", hero, prompt, options, about: turn, odds: oddsFor(hero) });
  return { hazards, established, next: choice === "stop" ? "stopped" : "throw" };
}

/** If the turn is over, its hazard luck becomes safe. After a bust none is left. */
export function bankIfOver({ luck }: Roller, turn: Turn): Turn {
  if (endingOf(turn)) luck.add(turn.hazards.length);
  return turn;
}

/** The one step that comes next in a turn that is not over. */
export function takeStep(referee: Referee, roller: Roller, turn: Turn): Turn {
  if (turn.next === "throw") return throwDice(referee, roller, turn);
  if (turn.next === "give-up") return giveUpLuck(referee, roller, turn);
  return bankIfOver(roller, turn.next === "stop-or-roll" ? stopOrRoll(roller, turn) : meetEvent(referee, turn));
}

/** Whether the roller fights the stranger, for 1 luck won or lost. With no safe luck there is no slipping away. */
export function faceStranger({ chance, hero, name, luck }: Roller, inTurn: boolean): boolean {
  const options = [
    { id: "fight", label: "Fight, and gain 1 luck" },
    ...(luck.any() ? [{ id: "avoid", label: "Slip away, for 1 luck" }] : []),
  ];
  const odds = inTurn ? oddsFor(hero) : undefined;
  const fights = chance.choose({ key: "stranger", hero, prompt: `Does ${name} fight?`, options, odds }) === "fight";
  luck.add(fights ? 1 : -1);
  return fights;
}
