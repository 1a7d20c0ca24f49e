// What a contest and a race share. Each is saved state and short commands, one entry a round.
import { type Action, goingOf, type HeroId, type Play, Refusal, slot, type World } from "../../system.ts";
import { charge } from "./prices.ts";
import { AT_THE_BAR, type Drink, type Gauge } from "./rules.ts";

export interface Match {
  /** Its rounds are played by the command `KIND-round`. */
  readonly kind: "contest" | "race";
  readonly drink: Drink;
  readonly entrants: readonly HeroId[];
  /** Those who have conceded, or been put out by its rules. */
  readonly out: readonly HeroId[];
  /** How many rounds have been played. */
  readonly rounds: number;
  /** How many drinks each has been poured, to be paid for at the end. */
  readonly tab?: Readonly<Record<HeroId, number>>;
}

const matchSlot = slot<Match | null>("bar.match", null);

/** The match under way, without anyone who has been removed from the campaign since it began. */
export function matchNow(world: World): Match | undefined {
  const match = world.recall(matchSlot);
  if (!match) return undefined;
  return { ...match, entrants: match.entrants.filter((id) => world.state.heroes.some((hero) => hero.id === id)) };
}

/** The match under way, if it is of this kind. */
export function matchOf<M extends Match>(world: World, kind: M["kind"]): M | undefined {
  const match = matchNow(world);
  return match?.kind === kind ? (match as M) : undefined;
}

export function noMatch(kind: string): never {
  throw new Refusal("not-now", `No ${kind} is under way. Start one first.`);
}

export function isIn(world: World, { entrants, out }: Match, hero: HeroId): boolean {
  return entrants.includes(hero) && !out.includes(hero) && goingOf(world, hero, "evening").goes !== "never";
}

/** Those who can drink on and have not left it, in order. */
export function stillIn(world: World, match: Match | undefined = matchNow(world)): HeroId[] {
  return match?.entrants.filter((hero) => isIn(world, match, hero)) ?? [];
}

export function describeUnderWay({ kind }: Match): string {
  return `a drinking ${kind} is still under way. Play the next ${kind} round at the bar, or call it off.`;
}

/** Saves the match, and names its next round as the step that follows. */
export function playOn<M extends Match>(play: Play, match: M, atOnce: boolean = false): void {
  play.remember(matchSlot, match);
  play.followUp = { command: `${match.kind}-round`, input: {}, atOnce };
}

export function beginMatch<M extends Match>(play: Play, match: M): void {
  const other = matchNow(play);
  if (other) throw new Refusal("not-now", `Not yet: ${describeUnderWay(other)}`);
  play.sit(AT_THE_BAR);
  play.say(`A drinking ${match.kind}`, { tone: "heading" });
  playOn(play, match);
}

/** What the last round's command returns. With no winner it is a draw, or nobody finished. */
export type Verdict = { readonly winner: string | null; readonly rounds: number };

export function endMatch(play: Play, { rounds, entrants, drink, tab }: Match, text: string, winner?: HeroId): Verdict {
  play.remember(matchSlot, null);
  play.say(text, { hero: winner });
  for (const hero of entrants) charge(play, hero, drink, tab?.[hero] ?? 0);
  return { winner: winner ? play.name(winner) : null, rounds };
}

/** An entrant, for a screen. */
export interface Contestant extends Gauge {
  readonly hero: HeroId;
  readonly heroName: string;
  readonly state: "in" | "out" | "under";
}

export function contestantOf(world: World, match: Match, hero: HeroId, gauge: Gauge): Contestant {
  const state = world.conscious(hero) ? (isIn(world, match, hero) ? "in" : "out") : "under";
  return { hero, heroName: world.name(hero), state, ...gauge };
}

/** "Tipsy", or "Shitfaced, under the table". */
export function describeContestant({ name, state }: Contestant): string {
  return name + { in: "", out: ", out of it", under: ", under the table" }[state];
}

export function matchActions(world: World, match: Match): Action[] {
  return [
    { label: `Round ${match.rounds + 1}`, command: `${match.kind}-round`, input: {} },
    ...stillIn(world, match).map((hero) => {
      return { label: `${world.name(hero)} concedes`, command: "concede", input: { hero }, hero };
    }),
    { label: "Call it off", command: "call-off", input: {} },
  ];
}
