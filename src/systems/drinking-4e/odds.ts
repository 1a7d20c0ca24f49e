// The odds of a race. Racers do not affect each other, so each is followed alone.
import { companyFor, defineOdds, Rehearsal, type World } from "../../system.ts";
import { stillIn } from "../drinking-common/match.ts";
import { byRound, chancesSoFar, forAllOthers, matchOdds } from "../drinking-common/odds.ts";
import { race, raceNow } from "./race.ts";
import { gulpOf, mugsFor, NO_TALLY, placeInRace, type Tally, takeTurn } from "./race-steps.ts";
import { keyFor } from "./steps.ts";

interface Racer {
  readonly world: World;
  readonly tally: Tally;
}

const { heroes: racers, drink: drinkField, complexity: complexityField } = race.input;

export const raceOdds = defineOdds({
  id: "race",
  help: "Who wins a drinking race, in 4e. With no names, drink or complexity, the one under way.",
  examples: ["odds race Ada Bo --drink ale --complexity 3"],
  input: { heroes: racers, drink: drinkField.optional(), complexity: complexityField.optional() },
  async answer(world, { heroes, drink: named, complexity }, solver) {
    const underWay = heroes.length === 0 && !named && !complexity ? raceNow(world) : undefined;
    const drink = underWay?.drink ?? named ?? drinkField.read(undefined, world);
    const goal = underWay?.goal ?? mugsFor(complexityField.read(complexity, world));
    const entrants = underWay ? stillIn(world, underWay) : companyFor(world, "evening", heroes);
    const finishedBy: number[][] = [];
    for (const hero of entrants) {
      const keyOf = keyFor(hero, drink, [gulpOf(world, hero)]);
      const placeOf = (racer: Racer): string => placeInRace(racer.world, hero, racer.tally, goal);
      const ends = await solver.follow<Racer>({
        start: { world, tally: underWay?.tallies[hero] ?? NO_TALLY },
        key: (racer) => `${racer.tally.mugs} ${racer.tally.failures} ${keyOf(racer.world)}`,
        round: [
          (chance, racer) => {
            const play = new Rehearsal(racer.world, chance);
            return { world: play, tally: takeTurn(play, hero, drink, racer.tally).tally };
          },
        ],
        over: (racer) => placeOf(racer) !== "racing",
      });
      finishedBy.push(chancesSoFar(ends, (racer) => placeOf(racer) === "finished"));
    }
    // Those earlier in the order must not have finished by the end of the round, and those later by its start.
    let wins = entrants.map(() => 0);
    let before = entrants.map(() => 1);
    for (const finished of byRound(finishedBy)) {
      const unfinished = finished.map((chance) => 1 - chance);
      const unbeaten = forAllOthers(unfinished, before);
      wins = wins.map((won, at) => won + ((before[at] ?? 0) - (unfinished[at] ?? 0)) * (unbeaten[at] ?? 0));
      before = unfinished;
    }
    return matchOdds(world, `A race through ${goal} mugs of ${drink.name}`, entrants, wins, "Nobody finishes");
  },
});
