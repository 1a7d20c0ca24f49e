// A correction goes ahead while a command waits. The command runs again on the new sheet only if it then tells the same.

import { type Correction, differences, type Hero, type Line, type World } from "../kernel/index.ts";
import type { Entry, Waiting } from "./format.ts";

/** Notes what an entry corrected on the sheets of heroes whom a waiting command has already rolled for or told of. */
export function withCorrections(waiting: Waiting, { seq: entry, input }: Entry, before: World, after: World): Waiting {
  const { answers, progress, questions, corrections = [] } = waiting;
  const begun = ({ id }: Hero): boolean =>
    answers.some(({ key, pinned }) => !pinned && key.startsWith(`${id}/`)) ||
    progress.lines.some(({ hero }) => hero === id);
  const open = questions.map(({ key }) => key);
  const stated = Object.keys(input).filter((name) => input[name] !== undefined);
  const made = before.state.heroes.filter(begun).flatMap((was): Correction[] => {
    const now = after.hero(was.id);
    return now === was ? [] : [{ entry, hero: was.id, open, ...differences(was, now, stated) }];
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
