// A correction goes ahead while a command waits. The command runs again on the new sheet only if it then tells the same.

import {
  type Correction,
  condense,
  differences,
  type Fact,
  fold,
  GM,
  type Hero,
  type HeroId,
  type Input,
  type Line,
  type Run,
  roundCoin,
  type State,
  TALLIES,
  type Tally,
  type World,
  withinBounds,
} from "../kernel/index.ts";
import type { Entry, Waiting } from "./format.ts";
import { type Settled, worldFor } from "./views/story.ts";

/** A command's run, and the tallies that it corrects by a difference. */
interface Rebased extends Run {
  readonly relative?: ReadonlyMap<HeroId, readonly Tally[]>;
}

function heroIn({ heroes }: State, id: HeroId): Hero | undefined {
  return heroes.find((hero) => hero.id === id);
}

/**
 * Whoever corrects a number is looking at it with all that the waiting commands have done to it. The settled sheet moves
 * by the difference, so that cancelling or undoing one of them gives back what it took. Where that would leave the
 * sheet out of bounds, or tell of a secret change, the number is taken as it was given.
 */
export function beneathWaiting(run: Run, input: Input, campaign: Settled): Rebased {
  if (!run.corrects || campaign.head.waiting.length === 0) return run;
  const before = campaign.world.state;
  const states = [before, worldFor({ role: "screen" }, campaign).state, worldFor(GM, campaign).state, run.state];
  const relative = new Map<HeroId, readonly Tally[]>();
  const moves: Fact[] = [];
  for (const { id } of before.heroes) {
    const [settled, shown, actual, given] = states.map((state) => heroIn(state, id));
    if (!settled || !shown || !actual || !given || given === settled) continue;
    const moved = (name: Tally): number => roundCoin(settled[name] + given[name] - shown[name]);
    const names = TALLIES.filter(
      (name) =>
        input[name] !== undefined &&
        shown[name] !== settled[name] &&
        shown[name] === actual[name] &&
        [settled[name], shown[name], given[name], moved(name)].every(
          (each) => withinBounds(given, name, each) === each,
        ),
    );
    if (names.length === 0) continue;
    relative.set(id, names);
    moves.push({ type: "hero-changed", hero: id, to: Object.fromEntries(names.map((name) => [name, moved(name)])) });
  }
  return { ...run, facts: condense([...run.facts, ...moves]), state: fold(run.state, moves), relative };
}

/** Notes what an entry corrected on the sheets of heroes whom a waiting command has already rolled for or told of. */
export function withCorrections(
  waiting: Waiting,
  { seq: entry, input }: Entry,
  before: World,
  after: World,
  { relative }: Rebased,
): Waiting {
  const { answers, progress, questions, corrections = [] } = waiting;
  const begun = ({ id }: Hero): boolean =>
    answers.some(({ key, pinned }) => !pinned && key.startsWith(`${id}/`)) ||
    progress.lines.some(({ hero }) => hero === id);
  const open = questions.map(({ key }) => key);
  const stated = Object.keys(input).filter((name) => input[name] !== undefined);
  const made = before.state.heroes.filter(begun).flatMap((was): Correction[] => {
    const now = after.hero(was.id);
    return now === was
      ? []
      : [{ entry, hero: was.id, open, ...differences(was, now, stated), relative: relative?.get(was.id) }];
  });
  return { ...waiting, corrections: [...corrections, ...made] };
}

function toldIn(lines: readonly Line[]): string[] {
  return lines.flatMap(({ text, detail = [] }) => (text === "" ? [] : [text, ...detail].join("\n")));
}

/** Whether a waiting command can do without these corrections' help: `again` gives its lines on the new sheets. */
export function standsWithout(
  { progress }: Waiting,
  corrections: readonly Correction[],
  again: () => readonly Line[],
): boolean {
  const overwrites = ({ hero, to }: Correction): boolean =>
    progress.facts.some(
      (fact) => fact.type === "hero-changed" && fact.hero === hero && Object.keys(fact.to).some((name) => name in to),
    );
  if (corrections.some(overwrites)) return false;
  const told = toldIn(again());
  return toldIn(progress.lines).every((line) => told.includes(line));
}
