import {
  A_NIGHT,
  capitalised,
  chartOf,
  clockHeldBy,
  defineOdds,
  field,
  inWords,
  listOf,
  type PastimeTerms,
  type Play,
  pastimeOdds,
  Refusal,
  roughly,
  termsFor,
  waitForEvening,
} from "../../system.ts";
import { companyOf, setOut, termsOfAll, topUp } from "./playing.ts";
import { draftField, pastimeField, pastimeNamed, pastimesFor } from "./shelf.ts";
import { wishesField } from "./wishes.ts";

function signedRoughly(mean: number): string {
  return `${mean > 0.005 ? "+" : ""}${roughly(mean)}`;
}

export const playOdds = defineOdds({
  id: "play",
  help: "A pastime for one hero, with best play at each choice: its outcomes, and the gold and XP to expect. Any others named share its cost.",
  examples: ["odds play gamble Ada --with stake=100", "odds play pit-fight Ada"],
  input: {
    pastime: pastimeField,
    heroes: field.heroes(),
    with: wishesField,
    draft: draftField,
  },
  async answer(world, input, solver, gm) {
    const pastime = input.draft ?? pastimeNamed(input.pastime, pastimesFor(world, !gm));
    if (!gm && pastime.tables?.some(({ secret }) => secret))
      throw new Refusal("not-allowed", `Only the GM knows the odds of ${pastime.name}.`);
    const heroes = companyOf(world, pastime, input.heroes);
    const [terms] = (
      input.draft
        ? heroes.map((hero) => termsFor(world, pastime, hero, input.with, heroes.length))
        : termsOfAll(world, pastime, heroes, input.with)
    ) as [PastimeTerms];
    const lacking = Math.max(0, terms.cost - world.hero(terms.hero).gold);
    const begin = (play: Play): void => {
      topUp(play, terms);
      if (pastime.takes === A_NIGHT && !clockHeldBy(play)) waitForEvening(play);
      setOut(play, [clockHeldBy(play) ? { ...terms, minutes: 0 } : terms]);
    };
    const { outcomes, chose, ...found } = await pastimeOdds(world, pastime, terms, begin, solver);
    const means = { ...found, meanGold: found.meanGold - lacking };
    const { coin } = world.game;
    const averages = [
      (Math.abs(means.meanGold) >= 0.005 || terms.cost > 0) && `${signedRoughly(means.meanGold)} ${coin}`,
      means.meanOwed >= 0.005 && `${roughly(means.meanOwed)} ${coin} owed`,
      Math.abs(means.meanXp) >= 0.005 && `${signedRoughly(means.meanXp)} XP`,
    ].filter((words) => words !== false);
    const labelOf = (id: string): string =>
      pastime.outcomes?.find((each) => String(each.id) === id)?.label ?? capitalised(id);
    const [likeliest] = outcomes.toSorted((a, b) => b[1] - a[1]);
    const phrase =
      averages.length > 0
        ? `${listOf(averages)} on average`
        : likeliest
          ? `${labelOf(likeliest[0])}: ${inWords(likeliest[1])}`
          : "no gold or XP at stake";
    return {
      title: `${pastime.name} for ${world.name(terms.hero)}`,
      phrase,
      lines: [
        ...(terms.cost > 0 ? [`That counts its cost of ${terms.cost} ${coin}.`] : []),
        ...(lacking > 0 ? ["The purse is taken to hold just that much."] : []),
        ...(chose
          ? [
              `Each choice is made for the most ${pastime.best === undefined ? "gold, less what is owed" : `of ${pastime.best}`}.`,
            ]
          : []),
        "No luck or boon is spent. Effects with a fixed end run out before the dice, and timers that roll are ignored.",
      ],
      charts: outcomes.length > 0 ? [chartOf("How it goes", outcomes, labelOf)] : [],
      figures: { outcomes: Object.fromEntries(outcomes), ...means },
    };
  },
});
