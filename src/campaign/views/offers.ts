// The actions that a viewer is offered. Each can be taken just now, by that viewer.
import { type Action, actorsOf, mayRun, type Viewer, type World } from "../../kernel/index.ts";
import { canBegin } from "../obstacles.ts";
import { linkFor, seesOdds } from "../odds.ts";
import type { Position } from "./position.ts";

type Offer = (actions: readonly Action[]) => Action[];

/** `world` holds as much of the waiting commands as the viewer may see. */
export function offering(viewer: Viewer, { head, world: settled }: Position, world: World, step: number): Offer {
  const odds = seesOdds(viewer, world);
  // A command runs on the settled state, which has no effect that a waiting one began.
  const begun = world === settled ? [] : world.state.effects.filter(({ hero, key }) => !settled.effect(hero, key));
  return (actions) =>
    actions.flatMap((action) => {
      if (!world.rules.has(action.command)) return [];
      const { command } = world.rules.command(action.command);
      const actors = actorsOf(world, command, action.input);
      if (!mayRun(viewer, command, actors) || !canBegin(settled, head.waiting, command.id, actors)) return [];
      if (begun.some(({ hero }) => hero === action.hero)) return [];
      const link = odds ? (action.odds ?? linkFor(world, command, action.input)) : undefined;
      return { ...action, priority: action.priority ?? "aside", step, odds: link };
    });
}

/** By default, a panel's first action is what comes next. */
export function ranked(actions: readonly Action[]): readonly Action[] {
  const [first, ...others] = actions;
  return first ? [{ ...first, priority: first.priority ?? "next" }, ...others] : actions;
}

export function nextAmong(actions: readonly Action[]): Action | undefined {
  return actions.find(({ priority }) => priority === "urgent") ?? actions.find(({ priority }) => priority === "next");
}
