import {
  type BestPlay,
  byKind,
  type Chart,
  chanceOf,
  chartOf,
  defineOdds,
  drawFrom,
  field,
  type Gambler,
  type HeroId,
  inWords,
  mostLuck,
  type Odds,
  type Play,
  type Prospect,
  percent,
  playRows,
  Rehearsal,
  roughly,
  type Solver,
  type Spread,
  type World,
} from "../../system.ts";
import { EVENTS } from "./events.ts";
import { nightSlot, type TurnSoFar, turnUnderWay } from "./night-state.ts";
import { meetStranger } from "./row-rules.ts";
import {
  bankIfOver,
  type Ending,
  endingOf,
  endsWildly,
  eventPenalty,
  NEW_TURN,
  type Phase,
  type Referee,
  rollHazardDice,
  type Throw,
  takeStep,
  throwOf,
} from "./turn.ts";

const ENDINGS: Readonly<Record<Ending, string>> = { stopped: "Stops in time", wild: "An event ends it", bust: "Busts" };
const THROWS: Readonly<Record<Throw, string>> = {
  seven: "Seven",
  hazard: "A new hazard",
  crabs: "Two or twelve",
  bust: "Bust",
};
const PHASES: readonly Phase[] = ["throw", "give-up", "event", "last-event", "stop-or-roll"];

/** `resumed` marks a turn that was caught inside a step, with the end of that step still to play. */
type Position = TurnSoFar & { readonly resumed?: boolean };

/**
 * Hazards that are as likely as each other to come up are interchangeable, which leaves a third of the positions. Once
 * the dice will not be thrown again, all that matters is how many there are.
 */
function keysFor(totals: Spread<number>, stopsFirst: boolean): (position: Position) => number {
  const worth: number[] = [];
  for (const [total, chance] of totals) worth[total] = 16 * 9 ** totals.findIndex(([, other]) => other === chance);
  return ({ hazards, established, next, resumed }) => {
    if (resumed) return -1;
    const isLeaving = stopsFirst && established && next !== "throw" && next !== "event";
    let key = 2 * PHASES.indexOf(next) + Number(established);
    for (const hazard of hazards) key += isLeaving ? 16 : (worth[hazard] as number);
    return key;
  };
}

/** The night with the roller alone in it, since nothing that befalls the others changes the roller's luck. */
function rehearseNight(world: World, hero: HeroId, gambler: Gambler): Play {
  const play = new Rehearsal(world, gambler, { hero, luck: gambler });
  play.remember(nightSlot, { carousers: [hero], endings: {} });
  return play;
}

/** Plays an event's rows by their own rules, once each unless they can read the total. Gives whether it ends the turn. */
function rehearseEvent(world: World, hero: HeroId, gambler: Gambler, modifier: number): boolean {
  const table = world.table(EVENTS.id);
  return gambler.once(`event ${modifier}`, (drawing) => {
    const drawn = drawFrom(drawing, table, { heroes: [hero], modifier });
    const readsTotal = drawn.rows.some(({ steps, text }) => steps || text.includes("[["));
    const key = `rows ${drawn.rows.map((row) => table.rows.indexOf(row))} ${readsTotal && drawn.total}`;
    drawing.once(key, (playing) => {
      playRows(rehearseNight(world, hero, playing), table, drawn, { heroes: [hero] });
    });
    return endsWildly(drawn.total);
  });
}

function solveTurn(
  world: World,
  hero: HeroId,
  turn: TurnSoFar,
  stopsFirst: boolean,
  solver: Solver,
): Promise<BestPlay<Ending>> {
  const { name, luck: stock } = world.hero(hero);
  const penalty = world.setting(eventPenalty);
  return solver.bestPlay<Position, Ending>({
    start: turn.facing || endingOf(turn) ? { ...turn, resumed: true } : turn,
    stock,
    most: mostLuck(world),
    key: keysFor(
      solver.outcomes((chance) => rollHazardDice(chance, hero)),
      stopsFirst,
    ),
    ending: (position) => (position.resumed ? undefined : endingOf(position)),
    policy: ({ key }) => (stopsFirst && key === "stop" ? "stop" : undefined),
    step(gambler, position) {
      const roller = { hero, name, chance: gambler, luck: gambler };
      const referee: Referee = {
        penalty,
        event: (modifier, after) => after(rehearseEvent(world, hero, gambler, modifier)),
      };
      if (!position.resumed) return takeStep(referee, roller, position);
      if (position.facing) meetStranger(rehearseNight(world, hero, gambler), hero);
      const { hazards, established, next } = position;
      return bankIfOver(roller, { hazards, established, next });
    },
  });
}

function chartBy<Kind extends string>(
  title: string,
  spread: Spread<Kind>,
  labels: Readonly<Record<Kind, string>>,
): Chart {
  return chartOf(
    title,
    byKind(spread, Object.keys(labels) as Kind[], (kind) => kind),
    (kind) => labels[kind],
  );
}

function chances({ endings }: Prospect<Ending>): { bust: number; wildEnd: number } {
  return {
    bust: chanceOf(endings, (ending) => ending === "bust"),
    wildEnd: chanceOf(endings, (ending) => ending !== "stopped"),
  };
}

function describeOptions({ options }: BestPlay<Ending>, toBust: string): Pick<Odds, "options" | "lines"> {
  const nameOf = (id: string): string =>
    ({ stop: "Stopping", roll: "Rolling on", safe: "Losing safe luck", fight: "Fighting", avoid: "Slipping away" })[
      id
    ] ?? `Clearing the ${id}`;
  const allAlike = options.every(({ best }) => best);
  return {
    options: options.map(({ id, stock, best }) => ({
      id,
      phrase:
        id === "roll" ? toBust : id === "stop" ? `ends on ${roughly(stock)} luck` : `${roughly(stock)} luck on average`,
      best: best && !allAlike,
    })),
    lines: options.map((option) => {
      const verdict = option.best && !allAlike ? " This is the best play." : "";
      if (option.id === "stop") return `Stopping ends the turn on ${roughly(option.stock)} luck.${verdict}`;
      return `${nameOf(option.id)} ends it on ${roughly(option.stock)} luck on average, and wildly ${percent(chances(option).wildEnd)} of the time.${verdict}`;
    }),
  };
}

export const carouseOdds = defineOdds({
  id: "carouse",
  help: "A whole carousing turn, or the rest of the one under way: busting, a wild ending and the luck to expect.",
  examples: ["odds carouse Ada", "odds carouse Ada --policy first"],
  input: {
    hero: field.hero(),
    policy: field
      .choice({
        label: "When to stop",
        noun: "policy",
        help: "at the first chance, or when it is best for luck",
        options: ["first", "best"],
      })
      .or("best"),
  },
  async answer(world, { hero, policy }, solver) {
    const { name, luck } = world.hero(hero);
    const underWay = turnUnderWay(world, hero);
    const turn = underWay ?? NEW_TURN;
    const play = await solveTurn(world, hero, turn, policy === "first", solver);
    const { bust, wildEnd } = chances(play);
    const throws = solver.outcomes((chance) => throwOf(turn, rollHazardDice(chance, hero)));
    const nextBust = chanceOf(throws, (thrown) => thrown === "bust");
    const toBust = `${inWords(nextBust)} to bust`;
    const throwsNext = turn.next !== "give-up" && !endingOf(turn);
    const { options, lines } = describeOptions(play, toBust);
    const manner = policy === "first" ? "Stopping at the first chance" : "With the best play";
    const rollingOn = play.options.find(({ id }) => id === "roll");
    return {
      title: underWay ? `${name}'s turn from here` : `A carousing turn for ${name}`,
      phrase: underWay && throwsNext ? toBust : `${roughly(play.stock)} luck on average`,
      options,
      lines:
        lines.length > 0
          ? lines
          : [
              `${manner}, ${name} goes from ${luck} safe luck to ${roughly(play.stock)} on average. The turn ends wildly ${percent(wildEnd)} of the time, busts included.`,
            ],
      charts: [
        ...(underWay && throwsNext ? [chartBy("The next roll", throws, THROWS)] : []),
        chartBy(
          rollingOn ? "How the turn ends, rolling on" : "How the turn ends",
          (rollingOn ?? play).endings,
          ENDINGS,
        ),
      ],
      figures: {
        bust,
        wildEnd,
        meanLuck: play.stock - luck,
        nextBust: throwsNext ? nextBust : undefined,
        choices: Object.fromEntries(
          play.options.map((option) => [option.id, { ...chances(option), meanLuck: option.stock - luck }]),
        ),
      },
    };
  },
});
