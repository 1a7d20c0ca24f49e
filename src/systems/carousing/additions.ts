// What a night out adds to the rolls on its tables.
import { counted, goingOf, type HeroId, type TableAddition, type World } from "../../system.ts";
import { EVENTS } from "./events.ts";
import { morningBonus } from "./morning.ts";
import { MORNINGS } from "./mornings.ts";
import { nightNow } from "./night-state.ts";
import { FIGHT, PRAISE } from "./row-rules.ts";
import { eventModifier, eventPenalty, HAZARD_NUMBERS } from "./turn.ts";

/** The usual count, and then the others from `least` to `most`. */
function counts(usual: number, least: number, most: number): number[] {
  return [...new Set([usual, ...Array.from({ length: most - least + 1 }, (_, index) => least + index)])];
}

/** Tonight's carousers, or else those who would go. */
function carousersIn(world: World): readonly HeroId[] {
  return (
    nightNow(world)?.carousers ?? world.party().filter((hero) => goingOf(world, hero, "evening").goes === "unasked")
  );
}

export const ADDITIONS: readonly TableAddition[] = [
  {
    table: EVENTS.id,
    what: "−1 for each standing hazard",
    cases(world) {
      const penalty = world.setting(eventPenalty);
      if (penalty === "none") return [];
      return counts(nightNow(world)?.hazards.length ?? 0, 0, HAZARD_NUMBERS.length).map((hazards) => ({
        label: counted(hazards, "hazard"),
        modifier: eventModifier(penalty, hazards),
      }));
    },
  },
  {
    table: MORNINGS.id,
    what: "1 for each other carouser",
    cases(world) {
      const out = Math.max(1, carousersIn(world).length);
      return counts(out, 1, Math.max(out, world.party().length)).map((carousers) => ({
        label: counted(carousers, "carouser"),
        modifier: morningBonus(carousers),
      }));
    },
  },
  {
    table: FIGHT.table,
    what: "the Strength modifier, and 1 for a wrestler",
    byHero: FIGHT.modifier,
  },
  { table: PRAISE.table, what: "2 for a bard", byHero: PRAISE.modifier },
];
