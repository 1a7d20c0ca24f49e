import {
  capitalised,
  chartOf,
  defineOdds,
  field,
  type HeroId,
  inWords,
  listOf,
  type Pastime,
  type PastimeOdds,
  PastimeRules,
  Refusal,
  roughly,
  type World,
} from "../../system.ts";
import { companyOf, setOut } from "./playing.ts";
import { draftField, pastimeField, pastimeNamed, pastimesFor } from "./shelf.ts";
import { wishesField } from "./wishes.ts";

function signedRoughly(mean: number): string {
  return `${mean > 0.005 ? "+" : ""}${roughly(mean)}`;
}

function labelOf(pastime: Pastime, id: string): string {
  return pastime.outcomes?.find((each) => String(each.id) === id)?.label ?? capitalised(id);
}

function aimOf({ best }: Pastime): string {
  return best === undefined ? "gold, less what is owed" : `of ${best}`;
}

type Prospects = Pick<PastimeOdds, "outcomes" | "meanGold" | "meanOwed" | "meanXp">;

function phraseOf({ game: { coin } }: World, pastime: Pastime, prospects: Prospects, costs: boolean = false): string {
  const { outcomes, meanGold, meanOwed, meanXp } = prospects;
  const averages = [
    (Math.abs(meanGold) >= 0.005 || costs) && `${signedRoughly(meanGold)} ${coin}`,
    meanOwed >= 0.005 && `${roughly(meanOwed)} ${coin} owed`,
    Math.abs(meanXp) >= 0.005 && `${signedRoughly(meanXp)} XP`,
  ].filter((words) => words !== false);
  if (averages.length > 0) return `${listOf(averages)} on average`;
  const [likeliest] = outcomes.toSorted((a, b) => b[1] - a[1]);
  return likeliest ? `${labelOf(pastime, likeliest[0])}: ${inWords(likeliest[1])}` : "no gold or XP at stake";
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
    const rules = new PastimeRules(pastime);
    const terms = rules.terms(world, heroes[0] as HeroId, input.with, heroes.length);
    const lacking = Math.max(0, terms.cost - world.hero(terms.hero).gold);
    const { outcomes, chose, meanGold, meanOwed, meanXp } = await rules.odds(world, terms, setOut, solver);
    const means = { meanGold: meanGold - lacking, meanOwed, meanXp };
    const { coin } = world.game;
    return {
      title: `${pastime.name} for ${world.name(terms.hero)}`,
      phrase: phraseOf(world, pastime, { outcomes, ...means }, terms.cost > 0),
      lines: [
        ...(terms.cost > 0 ? [`That counts its cost of ${terms.cost} ${coin}.`] : []),
        ...(lacking > 0
          ? [
              `${world.name(terms.hero)} is ${roughly(lacking)} ${coin} short of it, so the purse is taken to hold just that much.`,
            ]
          : []),
        ...(chose ? [`Each choice is made for the most ${aimOf(pastime)}.`] : []),
        "No luck or boon is spent. Effects with a fixed end run out before the dice, and timers that roll are ignored.",
      ],
      charts: outcomes.length > 0 ? [chartOf("How it goes", outcomes, (id) => labelOf(pastime, id))] : [],
      figures: { outcomes: Object.fromEntries(outcomes), ...means },
    };
  },
});

export const playChoiceOdds = defineOdds({
  id: "play-choice",
  help: "Each answer to the choice that a hero now faces in a pastime, with best play after it: the gold and XP to expect from here.",
  examples: ["odds play-choice Ada"],
  input: { hero: field.hero() },
  async answer(world, { hero }, solver) {
    const { pastime, ways, judged } = await PastimeRules.choiceOdds(world, hero, solver);
    const decides = new Set(ways.map(({ outcomes }) => String(outcomes))).size > 1;
    const options = ways.map((way) => {
      const phrase = phraseOf(world, pastime, decides ? way : { ...way, outcomes: [] });
      return { id: way.id, phrase, best: way.best };
    });
    const best = ways.filter((way) => way.best).map(({ label }) => `“${label}”`);
    const otherwise = judged ? "each answer is as good as the next" : "more than gold is at stake";
    return {
      title: `${pastime.name} for ${world.name(hero)}, from here`,
      phrase: best.length > 0 ? `the best play is ${listOf(best, "or")}` : otherwise,
      options,
      lines: [
        ...ways.map(({ label }, index) => `${label}: ${options[index]?.phrase}.`),
        ...(judged ? [`The best play is for the most ${aimOf(pastime)}.`] : []),
        "No luck or boon is spent.",
      ],
      charts: ways
        .filter(({ outcomes }) => outcomes.filter(([, chance]) => chance > 0).length > 1)
        .map(({ label, outcomes }) => chartOf(label, outcomes, (id) => labelOf(pastime, id))),
      figures: {
        choices: Object.fromEntries(
          ways.map(({ id, outcomes, meanGold, meanOwed, meanXp }) => [
            id,
            { outcomes: Object.fromEntries(outcomes), meanGold, meanOwed, meanXp },
          ]),
        ),
      },
    };
  },
});
