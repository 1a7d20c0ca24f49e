// Speed drinking, as a skill challenge.
import {
  companyFor,
  counted,
  defineCommand,
  field,
  type HeroId,
  type Panel,
  type Play,
  type World,
} from "../../system.ts";
import {
  beginMatch,
  type Contestant,
  contestantOf,
  describeContestant,
  endMatch,
  type Match,
  matchActions,
  matchOf,
  noMatch,
  playOn,
  stillIn,
} from "../drinking-common/match.ts";
import { drinkField } from "../drinking-common/rules.ts";
import { MOST_FAILURES, mugsFor, NO_TALLY, placeInRace, type Tally, takeTurn } from "./race-steps.ts";
import { describeChange } from "./serving.ts";
import { gaugeOf, stageOf } from "./track.ts";

interface Race extends Match {
  readonly kind: "race";
  /** How many mugs finish it. */
  readonly goal: number;
  readonly tallies: Readonly<Record<HeroId, Tally>>;
}

export function raceNow(world: World): Race | undefined {
  return matchOf<Race>(world, "race");
}

export const race = defineCommand({
  id: "race",
  odds: "race",
  title: "Drinking race",
  help: "Race to empty the mugs, as a skill challenge of Endurance. Racers go in the order named, and the first to finish while awake wins.",
  examples: ["race Ada Bo --drink ale", "race --drink mead --complexity 3"],
  who: "gm",
  input: {
    heroes: field.heroes(),
    drink: drinkField(false).or("ale"),
    complexity: field.number({ label: "Complexity", help: "1 to 5, for 4 to 12 mugs", min: 1, max: 5 }).or(1),
  },
  actsFor: (world, { heroes }) => companyFor(world, "evening", heroes),
  run(play, { heroes, drink, complexity }) {
    const entrants = companyFor(play, "evening", heroes);
    const goal = mugsFor(complexity);
    beginMatch<Race>(play, { kind: "race", drink, entrants, out: [], rounds: 0, goal, tallies: {} });
    const each = entrants.length > 1 ? "each of " : "";
    play.say(
      `${goal} mugs of ${drink.name} are lined up for ${each}${play.name(...entrants)}. Three fumbles and you are out.`,
    );
  },
});

function playTurn(play: Play, { drink, goal, tallies }: Race, hero: HeroId): Tally {
  const [before, stage] = [tallies[hero] ?? NO_TALLY, stageOf(play, hero)];
  const { tally: after, detail } = takeTurn(play, hero, drink, before);
  const fumble =
    after.failures < MOST_FAILURES ? `: ${counted(after.failures, "fumble")}` : " a third time, and is out";
  const deed =
    after.mugs > before.mugs
      ? `empties mug ${after.mugs} of ${goal}, ${describeChange(play, hero, stage)}`
      : `splutters${fumble}`;
  play.say(`${play.name(hero)} ${deed}.`, { hero, detail });
  return after;
}

export const raceRound = defineCommand({
  id: "race-round",
  odds: "race",
  title: "A round of the race",
  help: "Play on with the race under way.",
  examples: ["race-round"],
  who: "gm",
  input: {},
  actsFor: (world) => stillIn(world),
  run(play) {
    let match = raceNow(play) ?? noMatch("race");
    const racers = stillIn(play, match);
    if (racers.length > 0) {
      match = { ...match, rounds: match.rounds + 1 };
      play.note(`Round ${match.rounds}.`);
    }
    for (const hero of racers) {
      const tally = playTurn(play, match, hero);
      const place = placeInRace(play, hero, tally, match.goal);
      const tallies = { ...match.tallies, [hero]: tally };
      const tab = { ...match.tab, [hero]: tally.mugs };
      match = { ...match, tallies, tab, out: place === "out" ? [...match.out, hero] : match.out };
      if (place === "finished")
        return endMatch(play, match, `${play.name(hero)} slams down the last mug, and wins the race.`, hero);
    }
    if (stillIn(play, match).length === 0) return endMatch(play, match, "Nobody is left to finish, so nobody wins.");
    playOn(play, match);
    return undefined;
  },
});

/** For the race's screen. */
export interface RaceView extends Race {
  /** In the order of their turns. `place` is where each stands, from 1. */
  readonly contestants: readonly (Contestant & Tally & { readonly place: number })[];
}

/** Those still in lead, by mugs. Of two who are level, the one whose turn comes first would finish first. */
function byStanding(a: Contestant & Tally, b: Contestant & Tally): number {
  return Number(b.state === "in") - Number(a.state === "in") || b.mugs - a.mugs;
}

export function racePanel(world: World): Panel<RaceView> | undefined {
  const match = raceNow(world);
  if (!match) return undefined;
  const racers = match.entrants.map((hero) => {
    return { ...contestantOf(world, match, hero, gaugeOf(world, hero)), ...(match.tallies[hero] ?? NO_TALLY) };
  });
  const standings = racers.toSorted(byStanding);
  const contestants = racers.map((racer) => ({ ...racer, place: standings.indexOf(racer) + 1 }));
  const turns = stillIn(world, match).map((hero) => world.name(hero));
  return {
    title: `A race through ${match.goal} mugs of ${match.drink.name}`,
    lines: [
      ...standings.map(
        (racer, ahead) =>
          `${ahead + 1}. ${racer.heroName}: ${counted(racer.mugs, "mug")}, ${counted(racer.failures, "fumble")}. ${describeContestant(racer)}.`,
      ),
      ...(turns.length > 1 ? [`Turns go ${turns.join(", then ")}.`] : []),
    ],
    actions: matchActions(world, match),
    data: { ...match, contestants },
  };
}
