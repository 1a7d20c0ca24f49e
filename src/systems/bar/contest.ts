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
import { drinkField, type Pour, type Serving } from "../drinking-common/rules.ts";
import { gameRules } from "./drinks.ts";
import { ORDER, pourOf } from "./orders.ts";

/** After this many rounds the cellar is dry, and it is a draw. */
export const MOST_ROUNDS = 1000;
/** Where the app plays on by itself, the rounds after these are told and undone a stretch at a time. */
const TOLD_SINGLY = 20;
const STRETCH = 100;

interface Contest extends Match {
  readonly kind: "contest";
  readonly opposed: boolean;
  /** What each is poured in a round. With none, one drink. */
  readonly serving?: Serving;
}

export function pourIn(world: World, { drink, serving = "double" }: Pick<Contest, "drink" | "serving">): Pour {
  return { ...pourOf(world, { drink, serving, abv: undefined }), toTheEnd: true };
}

/** "ale", or "ale, a tankard at a time". */
export function describeFare({ drink, serving }: Pour): string {
  return drink.name + (serving === "double" ? "" : `, a ${serving} at a time`);
}

export function contestNow(world: World): Contest | undefined {
  return matchOf<Contest>(world, "contest");
}

function nobodyCanLose(world: World, heroes: readonly HeroId[], pour: Pour): boolean {
  const drinkers = heroes.map((hero) => gameRules(world).drinker(world, hero, pour));
  return !drinkers.some((drinker) => drinker.canDrop(drinker.start));
}

/** Those named or else the party, if they can hold a contest over this drink. */
export function contestants(world: World, named: readonly HeroId[], pour: Pour): readonly HeroId[] {
  const heroes = companyFor(world, "evening", named);
  if (heroes.length < 2)
    throw new Refusal("bad-input", "A contest takes at least two. Choose another drinker, or bring in a barfly.");
  if (!nobodyCanLose(world, heroes, pour)) return heroes;
  throw new Refusal(
    "not-now",
    `Nobody can lose this contest: no amount of ${pour.drink.name} would put ${world.name(...heroes)} under. Try a stronger drink or another rival.`,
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
  if (nobodyCanLose(play, left, pourIn(play, contest)))
    return draw(`no amount of ${contest.drink.name} would put ${play.name(...left)} under`);
  return contest.rounds >= MOST_ROUNDS ? draw("the cellar is dry") : undefined;
}

export const contest = defineCommand({
  id: "contest",
  odds: "contest",
  title: "Drinking contest",
  help: "Hold a drinking contest: a serving each, round after round, and the last one awake wins. By default the whole party enters. Outside 4e it often leaves someone dying, so look at its odds first.",
  examples: [
    "contest Ada Borin --drink whiskey",
    "contest --drink ale --serving tankard --ask-dice",
    "contest Ada Bo --drink mead --opposed",
  ],
  who: "gm",
  input: {
    heroes: field.heroes(),
    drink: drinkField(false).or("ale"),
    serving: ORDER.serving,
    opposed: field.toggle({ label: "Opposed", help: "4e; rivals roll the attacks" }).or(false),
  },
  actsFor: (world, { heroes }) => companyFor(world, "evening", heroes),
  run(play, { heroes, drink, serving, opposed }) {
    if (opposed && !gameRules(play).attacks)
      throw new Refusal("bad-input", "An opposed contest needs a campaign whose game is 4e, where drinks attack.");
    const pour = pourIn(play, { drink, serving });
    const entrants = contestants(play, heroes, pour);
    beginMatch<Contest>(play, { kind: "contest", drink, serving, entrants, out: [], rounds: 0, opposed });
    play.say(`${play.name(...entrants)} square up over the ${describeFare(pour)}. The last one awake wins.`);
    const { peril } = gameRules(play);
    if (peril)
      play.confide(
        `A contest can leave drinkers dying: ${peril}. Nobody is asked to stop, but anyone may concede between rounds, and nobody dies without your word.`,
        { tone: "note" },
      );
  },
});

/** Gives the contest a round later. */
function pourRound(play: Play, before: Contest, drinkers: readonly HeroId[]): Contest {
  const pour = pourIn(play, before);
  play.each([...drinkers.entries()], ([index, hero]) => {
    const rival = before.opposed ? drinkers[(index + 1) % drinkers.length] : undefined;
    gameRules(play).serve(play, hero, { ...pour, rival });
  });
  const poured = drinkers.map((hero) => [hero, (before.tab?.[hero] ?? 0) + pour.drinks]);
  return { ...before, rounds: before.rounds + 1, tab: { ...before.tab, ...Object.fromEntries(poured) } };
}

/** Plays until the contest is decided, or this round is over. */
function playUpTo(play: Play, from: Contest, last: number): Verdict | undefined {
  let now = from;
  let verdict: Verdict | undefined;
  play.shareLines(() => {
    while (now.rounds < last && !verdict) {
      const drinkers = stillIn(play, now);
      now = pourRound(play, now, drinkers);
      verdict = judge(play, now, drinkers);
    }
  });
  if (!verdict) playOn(play, now);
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
  suits: (world, hero) => stillIn(world).includes(hero),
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
    title: `A contest over ${describeFare(pourIn(world, match))}`,
    lines: places.map((contestant) => `${contestant.heroName}: ${describeContestant(contestant)}.`),
    actions: matchActions(world, match),
    data: { ...match, contestants: places },
  };
}
