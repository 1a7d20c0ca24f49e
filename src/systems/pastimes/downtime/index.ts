import {
  type Action,
  counted,
  DAY,
  defineSystem,
  type HeroId,
  type Panel,
  plannable,
  someOf,
  type World,
} from "../../../system.ts";
import { planFor } from "./absent.ts";
import { endDowntime, passTime, upkeep } from "./passing.ts";
import {
  daysIn,
  openDowntime,
  type Planned,
  passingSlot,
  plan,
  plannedOther,
  planSlot,
  stretchSlot,
  unplan,
} from "./plans.ts";

export interface HeroPlan {
  readonly hero: HeroId;
  readonly planned: readonly Planned[];
  /** The days that it leaves for rest. */
  readonly free: number;
}

/** Something to plan that is no pastime's document, such as a revel. */
export interface OtherChoice {
  readonly id: string;
  readonly name: string;
  readonly ways: readonly (Omit<Planned, "id"> & { readonly label: string })[];
}

/** For the calendar. */
export interface StretchView {
  readonly days: number;
  /** The number of the day on which it begins. */
  readonly firstDay: number;
  /** Gold a day for each hero. */
  readonly upkeep: number;
  /** How many have gone, once the time has begun to pass. */
  readonly passed?: number;
  /** For everyone in the party, and anyone else who has a plan. */
  readonly plans: readonly HeroPlan[];
  readonly others: readonly OtherChoice[];
}

function describePlan(world: World, { hero, planned, free }: HeroPlan): string {
  const things = planned.map(({ id, name, days }) => `${name} (${counted(days, "day")}, item ${id})`);
  return `${world.name(hero)}: ${someOf([...things, ...(free > 0 ? [`${counted(free, "day")} of rest`] : [])], 8)}.`;
}

function othersToPlan(world: World): OtherChoice[] {
  return plannable.all(world).map((other) => ({
    id: other.id,
    name: other.name,
    ways: other.ways(world).map(({ label, wishes }) => ({ label, ...plannedOther(world, other, wishes) })),
  }));
}

function stretchPanel(world: World): Panel<StretchView> | undefined {
  const [days, passing] = [world.recall(stretchSlot), world.recall(passingSlot)];
  if (days === null) return undefined;
  const plans = world.state.heroes.flatMap(({ id: hero, dead, guest }) => {
    const planned = world.recall(planSlot, hero);
    return planned.length > 0 || !(dead || guest) ? { hero, planned, free: days - daysIn(planned) } : [];
  });
  const pass = (label: string, step: boolean): Action => ({ label, command: passTime.id, input: { step } });
  const ways = passing?.stepwise
    ? [pass("What next?", true), pass("Let the rest pass", false)]
    : [pass(passing ? "Carry on" : "Let the time pass", false), pass("A scene at a time", true)];
  return {
    title: `${counted(days, "day")} of downtime`,
    lines: plans.map((each) => describePlan(world, each)),
    // While plans are being made, other play goes on, and this is not what comes next.
    aside: !passing,
    actions: [...ways, { label: "Call it off", command: endDowntime.id, input: {} }].map((action) =>
      passing ? action : { ...action, priority: "aside" },
    ),
    data: {
      days,
      firstDay: Math.floor((passing?.start ?? world.clock) / DAY) + 1,
      upkeep: world.setting(upkeep),
      passed: passing ? Math.floor((world.clock - passing.start) / DAY) : undefined,
      plans,
      others: othersToPlan(world),
    },
  };
}

export const downtime = defineSystem({
  id: "downtime",
  name: "Downtime",
  about: `The GM opens a stretch of days, and each player plans their hero's part of it: offered pastimes and revels, one after another. The GM can plan for anyone, and an absent player's hero can be put to honest work in a tap. Then the clock moves once. Each pastime is paid for as it begins and settled as it ends, in the party's order where they end together. A night counts as one day, and those who begin the same thing on the same day share its cost. Days with no plan are rest.

A hero who is jailed, asleep or cannot pay when a pastime's turn comes skips it, and rests for those days. Boons won in a stretch start to lapse when it ends. Upkeep is paid then too, and a shortfall becomes a debt.`,
  commands: [openDowntime, plan, planFor, unplan, passTime, endDowntime],
  settings: [upkeep],
  underWay(world) {
    const passing = world.recall(passingSlot);
    return passing && !passing.moving
      ? "the downtime is still passing. Let the rest of it pass, or call it off."
      : undefined;
  },
  panel: stretchPanel,
});
