import { useLayoutEffect } from "preact/hooks";
import type { Scene } from "../../../campaign/index.ts";
import type { HeroId } from "../../../kernel/index.ts";
import type { HeroPlan, StretchView } from "../../../systems/pastimes/downtime/index.ts";
import { myHeroes, notice, view } from "../../session.ts";
import { scenesOf } from "../../story.ts";
import { playing } from "../sitting.ts";
import { ownPart } from "./own-part.ts";

export const DOWNTIME = "downtime";

/** The open stretch, while its plans can still change. */
export function beingPlanned(): StretchView | undefined {
  const stretch = playing(DOWNTIME).panels[0]?.data as StretchView | undefined;
  return stretch?.passed === undefined ? stretch : undefined;
}

export function planOf(hero: HeroId): HeroPlan | undefined {
  return beingPlanned()?.plans.find((plan) => plan.hero === hero);
}

/**
 * Just after a step of downtime, its scenes about the viewer's heroes, if there are any. One step can tell of the
 * whole party's month, and a phone has room for its own, so no notice tells the rest over them.
 */
export function useOwnDowntime(): Scene[] | undefined {
  const { sitting } = playing(DOWNTIME);
  const told = sitting?.ended ? sitting.scenes : view.value.now.slice(-1);
  const shown =
    sitting &&
    ownPart(
      scenesOf(told),
      myHeroes().map(({ id }) => id),
    );
  const said = shown && notice.value?.kind === "result" ? notice.value.lines : [];
  const crowds = said.some(({ tone }) => tone === "heading");
  useLayoutEffect(() => {
    if (crowds) notice.value = undefined;
  }, [crowds]);
  return shown;
}
