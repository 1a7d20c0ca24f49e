// What the builder asks about a pastime, or a row's steps, that the GM has not saved.

import type { CheckedText } from "../formats/pastimes/index.ts";
import type { Option, World } from "../kernel/index.ts";
import { ROLL_KINDS, rollOption, skillsFor } from "../rules/index.ts";

/** What this campaign gives a step to pick from. */
export interface StepTerms {
  /** Its abilities, skills and saves. */
  readonly rolls: readonly Option[];
  readonly effects: readonly string[];
  readonly tables: readonly string[];
}

export function stepTermsOf(world: World): StepTerms {
  const saves = ROLL_KINDS.filter(({ tags, ability }) => ability && tags.includes("save"));
  const kinds = new Map([...skillsFor(world), ...saves, ...(world.game.rolls ?? [])].map((kind) => [kind.id, kind]));
  const rolls = [...kinds.values()].map(rollOption);
  const effects = [...world.rules.effects.values()].flatMap(({ name, givenBy }) => (givenBy ? [] : name));
  const builtIn = (name: string): number => Number(world.rules.tables.some((table) => table.name === name));
  return {
    rolls: rolls.sort((a, b) => a.label.localeCompare(b.label, "en")),
    effects: effects.sort(),
    tables: world
      .tables()
      .map(({ name }) => name)
      .sort((a, b) => builtIn(a) - builtIn(b)),
  };
}

export async function checkText(world: World, text: string): Promise<CheckedText> {
  return (await import("../formats/pastimes/index.ts")).checkPastimeText(text, world);
}
