import { Refusal } from "../../dice/index.ts";
import { heroesIn, type Shape } from "../contract/fields.ts";
import type { Command } from "../contract/system.ts";
import type { HeroId } from "../state/state.ts";
import type { World } from "../state/world.ts";

/** Who is looking or acting. */
export type Viewer =
  | { readonly role: "gm" }
  | { readonly role: "player"; readonly heroes: readonly HeroId[] }
  | { readonly role: "screen" };

export const GM: Viewer = { role: "gm" };

/** Whether the viewer may act for this hero or, given none, for the GM. */
export function speaksFor(viewer: Viewer, hero: HeroId | undefined): boolean {
  return viewer.role === "gm" || (viewer.role === "player" && hero !== undefined && viewer.heroes.includes(hero));
}

/** The heroes that a command with this parsed input acts for. */
export function actorsOf(world: World, command: Command, input: Readonly<Record<string, unknown>>): readonly HeroId[] {
  return command.actsFor?.(world, input) ?? heroesIn(command.input, input);
}

export function mayRun(viewer: Viewer, command: Command, actors: readonly HeroId[]): boolean {
  if (viewer.role !== "player") return viewer.role === "gm";
  return command.who === "player" && viewer.heroes.length > 0 && actors.every((hero) => speaksFor(viewer, hero));
}

/** Refuses input in which anyone but the GM has filled one of the GM's fields. */
export function checkMayGive(viewer: Viewer, shape: Shape, raw: Readonly<Record<string, unknown>>): void {
  if (viewer.role === "gm") return;
  for (const [name, { form }] of Object.entries(shape)) {
    if (form.gmOnly && raw[name] !== undefined)
      throw new Refusal("not-allowed", `Only the GM can give that: ${form.label}.`);
  }
}
