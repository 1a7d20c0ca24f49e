import { byKind, capitalised, chanceOf, chartOf, defineOdds, field, inWords, percent } from "../../system.ts";
import { isTroubled, NIGHT_KINDS, rollNight, sleepFactor } from "./night-kind.ts";
import { sleepersAmong } from "./sleep.ts";

export const sleepOdds = defineOdds({
  id: "sleep",
  help: "The four kinds of night in a dungeon, for each sleeper. With no names, for the whole party.",
  examples: ["odds sleep Ada", "odds sleep"],
  input: { heroes: field.heroes() },
  answer(world, { heroes }, solver) {
    const sleepers = sleepersAmong(world, heroes);
    const nights = sleepers.map((hero) => {
      const rolled = solver.outcomes((chance) => rollNight(chance, world, hero));
      return { hero: world.hero(hero), kinds: byKind(rolled, NIGHT_KINDS, (kind) => kind) };
    });
    const quiet = nights.reduce((all, { kinds }) => all * (1 - chanceOf(kinds, isTroubled)), 1);
    const outcomes = nights.map(({ hero, kinds }) => [hero.name, Object.fromEntries(kinds)] as const);
    const alone = sleepers.length === 1;
    const [well, badly] = alone
      ? ["sure to sleep well", "to sleep badly"]
      : ["everyone is sure to sleep well", "that someone sleeps badly"];
    const troubled = nights.some(({ kinds }) => chanceOf(kinds, isTroubled) > 0);
    return {
      title: `A night in the dungeon for ${world.name(...sleepers)}`,
      phrase: troubled ? `${inWords(1 - quiet)} ${badly}` : well,
      lines: alone ? [] : [`Everyone sleeps well ${percent(quiet)} of the time.`],
      charts: nights.map(({ hero, kinds }) =>
        chartOf(`${hero.name}, Sleep-Factor ${sleepFactor(hero)}`, kinds, capitalised),
      ),
      figures: {
        outcomes: alone ? outcomes[0]?.[1] : undefined,
        sleepers: Object.fromEntries(outcomes),
        troubled: 1 - quiet,
      },
    };
  },
});
