// A contest: a drink each, round after round, until one is left awake.
import {
  companyFor,
  counted,
  defineCommand,
  field,
  type HeroId,
  type Panel,
  type Play,
  Refusal,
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
  matchNow,
  matchOf,
  noMatch,
  playOn,
  stillIn,
  type Verdict,
} from "../drinking-common/match.ts";
import { type Drink, drinkField, single } from "../drinking-common/rules.ts";
import { gameRules } from "./drinks.ts";

/** After this many rounds the cellar is dry, and it is a draw. */
export const MOST_ROUNDS = 1000;
/** Where the app plays on by itself, the rounds after these are told and undone a stretch at a time. */
const TOLD_SINGLY = 20;
const STRETCH = 100;

export interface Contest extends Match {
  readonly kind: "contest";
  readonly opposed: boolean;
}

export function contestNow(world: World): Contest | undefined {
  return matchOf<Contest>(world, "contest");
}

function nobodyCanLose(world: World, heroes: readonly HeroId[], drink: Drink): boolean {
  const drinkers = heroes.map((hero) => gameRules(world).drinker(world, hero, single(drink)));
  return !drinkers.some((drinker) => drinker.canDrop(drinker.start));
}

/** Those named or else the party, if they can hold a contest over this drink. */
export function contestants(world: World, named: readonly HeroId[], drink: Drink): readonly HeroId[] {
  const heroes = companyFor(world, "evening", named);
  if (heroes.length < 2)
    throw new Refusal("bad-input", "A contest takes at least two. Choose another drinker, or bring in a barfly.");
  if (!nobodyCanLose(world, heroes, drink)) return heroes;
  throw new Refusal(
    "not-now",
    `Nobody can lose this contest: no amount of ${drink.name} would put ${world.name(...heroes)} under. Try a stronger drink or another rival.`,
  );
}

/** Ends the contest if it is decided. `before` are those who began the round. */
function judge(play: Play, contest: Contest, before: readonly HeroId[]): Verdict | undefined {
  const left = stillIn(play, contest);
  const [winner] = left;
  const after = contest.rounds > 0 ? ` after ${counted(contest.rounds, "round")}` : "";
  const draw = (why: string): Verdict => endMatch(play, contest, `It is a draw${after}: ${why}.`);
  if (!winner) return draw(before.length > 0 ? `${play.name(...before)} go down together` : "nobody is left");
  if (left.length === 1)
    return endMatch(play, contest, `${play.name(winner)} is the last one drinking, and wins${after}.`, winner);
  if (nobodyCanLose(play, left, contest.drink))
    return draw(`no amount of ${contest.drink.name} would put ${play.name(...left)} under`);
  return contest.rounds >= MOST_ROUNDS ? draw("the cellar is dry") : undefined;
}

export const contest = defineCommand({
  id: "contest",
  odds: "contest",
  title: "Drinking contest",
  help: "Hold a drinking contest: a drink each, round after round, and the last one awake wins. By default the whole party enters. Outside 4e it often leaves someone dying, so look at its odds first.",
  examples: [
    "contest Ada Borin --drink whiskey",
    "contest --drink ale --ask-dice",
    "contest Ada Bo --drink mead --opposed",
  ],
  who: "gm",
  input: {
    heroes: field.heroes(),
    drink: drinkField(false).or("ale"),
    opposed: field.toggle({ label: "Opposed", help: "4e; rivals roll the attacks" }).or(false),
  },
  actsFor: (world, { heroes }) => companyFor(world, "evening", heroes),
  run(play, { heroes, drink, opposed }) {
    if (opposed && !gameRules(play).attacks)
      throw new Refusal("bad-input", "An opposed contest needs a campaign whose game is 4e, where drinks attack.");
    const entrants = contestants(play, heroes, drink);
    beginMatch<Contest>(play, { kind: "contest", drink, entrants, out: [], rounds: 0, opposed });
    play.say(`${play.name(...entrants)} square up over the ${drink.name}. The last one awake wins.`);
    const { peril } = gameRules(play);
    if (peril)
      play.confide(
        `A contest can leave drinkers dying: ${peril}. Nobody is asked to stop, but anyone may concede between rounds, and nobody dies without your word.`,
        { tone: "note" },
      );
  },
});

function pourRound(play: Play, { drink, opposed }: Contest, drinkers: readonly HeroId[]): void {
  play.each([...drinkers.entries()], ([index, hero]) => {
    const rival = opposed ? drinkers[(index + 1) % drinkers.length] : undefined;
    gameRules(play).serve(play, hero, { ...single(drink), rival });
  });
}

/** Plays until the contest is decided, or this round is over. */
function playUpTo(play: Play, from: Contest, last: number): Verdict | undefined {
  let verdict: Verdict | undefined;
  play.shareLines(() => {
    for (let rounds = from.rounds + 1; rounds <= last && !verdict; rounds++) {
      const drinkers = stillIn(play, from);
      pourRound(play, from, drinkers);
      verdict = judge(play, { ...from, rounds }, drinkers);
    }
  });
  if (!verdict) playOn(play, { ...from, rounds: last });
  return verdict;
}

export const contestRound = defineCommand({
  id: "contest-round",
  odds: "contest",
  title: "A round of the contest",
  help: "Play on with the contest under way.",
  examples: ["contest-round"],
  who: "gm",
  input: {},
  actsFor: (world) => stillIn(world),
  run(play) {
    const before = contestNow(play) ?? noMatch("contest");
    const decided = judge(play, before, []);
    if (decided) return decided;
    const next = before.rounds + 1;
    const drags = next > TOLD_SINGLY && !play.paced && !stillIn(play, before).some((hero) => play.hasRealDice(hero));
    play.note(drags ? `From round ${next}, the mugs blur together.` : `Round ${next}.`);
    return playUpTo(play, before, drags ? before.rounds + STRETCH : next);
  },
});

export const concede = defineCommand({
  id: "concede",
  title: "Concede",
  help: "Leave a contest or a race between rounds.",
  examples: ["concede Ada"],
  who: "player",
  input: { hero: field.hero() },
  run(play, { hero }) {
    const before = matchNow(play) ?? noMatch("contest or race");
    if (!stillIn(play).includes(hero))
      throw new Refusal("not-now", `${play.name(hero)} is not in this ${before.kind}, or is already out of it.`);
    const match = { ...before, out: [...before.out, hero] };
    play.say(`${play.name(hero)} turns the mug upside down, and concedes.`, { hero });
    // A round with too few left to play it only gives the verdict, which should not wait for a tap.
    playOn(play, match, stillIn(play, match).length < (match.kind === "contest" ? 2 : 1));
  },
});

export const callOff = defineCommand({
  id: "call-off",
  title: "Call it off",
  help: "End a contest or a race with no winner. What has been drunk stays drunk.",
  examples: ["call-off"],
  who: "gm",
  input: {},
  actsFor: (world) => stillIn(world),
  run(play) {
    const match = matchNow(play) ?? noMatch("contest or race");
    return endMatch(play, match, `The ${match.kind} is called off, and all bets with it.`);
  },
});

/** For the contest's screen. */
export interface ContestView extends Contest {
  readonly contestants: readonly Contestant[];
}

export function contestPanel(world: World): Panel<ContestView> | undefined {
  const match = contestNow(world);
  if (!match) return undefined;
  const places = match.entrants.map((hero) => contestantOf(world, match, hero, gameRules(world).gauge(world, hero)));
  return {
    title: `A contest over ${match.drink.name}`,
    lines: places.map((contestant) => `${contestant.heroName}: ${describeContestant(contestant)}.`),
    actions: matchActions(world, match),
    data: { ...match, contestants: places },
  };
}
