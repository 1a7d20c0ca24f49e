// A stretch of downtime, and each hero's plan for it. Plans wait for as long as it takes.

import {
  A_NIGHT,
  counted,
  DAY,
  defineCommand,
  field,
  type HeroId,
  type OddsLink,
  PastimeRules,
  type PastimeTerms,
  type Plannable,
  type Play,
  plannable,
  Refusal,
  slot,
  slugOf,
  someOf,
  type Values,
  type Wishes,
  type World,
} from "../../../system.ts";
import { playOdds } from "../odds.ts";
import { pastimeField, pastimeNamed, pastimesFor } from "../shelf.ts";
import { wishesField } from "../wishes.ts";

/** One thing in a hero's plan. Each begins when the one before it ends. */
export interface Planned {
  readonly id: number;
  readonly pastime: string;
  readonly name: string;
  readonly wishes: Wishes;
  /** The same in words: "Stake 100". */
  readonly asked: readonly string[];
  readonly days: number;
  /** As it stood when it was planned, with nobody to share it. */
  readonly cost: number;
  readonly odds: OddsLink;
}

const MOST_PLANNED = 400;

/** How many days the open stretch has. */
export const stretchSlot = slot<number | null>("downtime.days", null);
export const planSlot = slot<readonly Planned[]>("downtime.plan", []);
/** Set once the time has begun to pass. */
export const passingSlot = slot<Passing | null>("downtime.passing", null);

/** What a hero is in the middle of. One who had to skip it has no terms, and `skip` tells why. */
export interface Begun {
  readonly ends: number;
  readonly terms?: PastimeTerms;
  readonly group?: string;
  readonly skip?: string;
}

export interface Passing {
  readonly start: number;
  /** Whether the GM taps for each scene. */
  readonly stepwise: boolean;
  /** Set only within a step, which lets that step move the clock. */
  readonly moving?: boolean;
  /** How much of each hero's plan is behind them. */
  readonly done: Readonly<Record<HeroId, number>>;
  readonly begun: Readonly<Record<HeroId, Begun>>;
  /** What was said of each hero's latest skip, until they begin something. It is not said again. */
  readonly skipping?: Readonly<Record<HeroId, string>>;
  /** What the party's steps set, for those who share a pastime. */
  readonly shared: Readonly<Record<string, Values>>;
}

export function daysIn(plan: readonly Planned[]): number {
  return plan.reduce((sum, { days }) => sum + days, 0);
}

/** The days of a stretch whose plans can still change. */
export function openStretch(world: World): number {
  const days = world.recall(stretchSlot);
  if (days === null) throw new Refusal("not-now", "No downtime is open. The GM opens a stretch of it first.");
  if (world.recall(passingSlot)) throw new Refusal("not-now", "The time is passing already, so the plans stand.");
  return days;
}

/** Those whose plans can still change. A command that acts for them holds the plans still while it waits for a die. */
export function planners(world: World): HeroId[] {
  const open = world.recall(stretchSlot) !== null && !world.recall(passingSlot);
  return open ? world.state.heroes.map(({ id }) => id) : [];
}

export function otherPlannable(world: World, id: string): Plannable | undefined {
  return plannable.all(world).find((each) => each.id === id);
}

export function plannedOther(world: World, other: Plannable, wishes: Wishes): Omit<Planned, "id"> {
  const days = Math.ceil(other.minutes(world, wishes) / DAY);
  const odds = { question: other.odds, input: wishes };
  return { pastime: other.id, name: other.name, wishes, asked: [], days, cost: 0, odds };
}

function plannedFrom(play: Play, hero: HeroId, called: string, wishes: Wishes): Omit<Planned, "id"> {
  const other = otherPlannable(play, slugOf(called));
  if (other) return plannedOther(play, other, wishes);
  const pastime = pastimeNamed(called, pastimesFor(play, play.byPlayer));
  const { id, name, takes } = pastime;
  const rules = new PastimeRules(pastime);
  const terms = rules.terms(play, hero, wishes);
  const { minutes, cost, values } = terms;
  // The plan says already how long it takes, and none of something is not worth a mention.
  const asked = rules
    .answers(play, terms)
    .filter((ask) => takes !== `@${ask.name} days` && values[ask.name] !== 0)
    .map(({ text }) => text);
  const odds = { question: playOdds.id, input: { pastime: id, heroes: [hero], with: wishes } };
  return { pastime: id, name, wishes, asked, days: takes === A_NIGHT ? 1 : minutes / DAY, cost, odds };
}

export function daysLeft(world: World, hero: HeroId): number {
  return openStretch(world) - daysIn(world.recall(planSlot, hero));
}

export function addToPlan(play: Play, hero: HeroId, pastime: string, wishes: Wishes, times: number = 1): void {
  const [name, before, left] = [play.name(hero), play.recall(planSlot, hero), daysLeft(play, hero)];
  const planned = plannedFrom(play, hero, pastime, wishes);
  const days = planned.days * times;
  const what = times > 1 ? `${planned.name}, ${times} times,` : planned.name;
  if (days > left)
    throw new Refusal(
      "bad-input",
      `${what} takes ${counted(days, "day")}, and ${name} has ${left} left. Take something off the plan, or choose something shorter.`,
    );
  if (before.length + times > MOST_PLANNED) throw new Refusal("too-large", "A plan holds up to 400 things.");
  const added = Array.from({ length: times }, () => ({ id: play.issue("planned"), ...planned }));
  play.remember(planSlot, [...before, ...added], hero);
  const rest = left > days ? `That leaves ${counted(left - days, "day")}.` : "That fills the time.";
  play.note(`${name} plans: ${what.replace(/,$/, "")}. ${rest}`, { hero });
}

export const openDowntime = defineCommand({
  id: "downtime",
  title: "Open downtime",
  help: "Open a stretch of days for everyone to plan, or change its length. The clock stands until you let the time pass.",
  examples: ["downtime 10d", "downtime 1mo"],
  who: "gm",
  input: { duration: field.duration({ label: "Downtime", positional: true, min: DAY }) },
  actsFor: planners,
  run(play, { duration }) {
    if (play.recall(stretchSlot) !== null) openStretch(play);
    const days = duration / DAY;
    if (!Number.isInteger(days))
      throw new Refusal("bad-input", `Downtime is whole days. Give ${Math.ceil(days)} days.`);
    if (days > PastimeRules.limits.days) throw new Refusal("too-large", "A stretch of downtime stops at ten years.");
    const over = play.state.heroes.find(({ id }) => daysIn(play.recall(planSlot, id)) > days);
    if (over)
      throw new Refusal(
        "not-now",
        `${over.name} has planned more than ${counted(days, "day")}. Shorten that plan first.`,
      );
    play.remember(stretchSlot, days);
    play.note(`There ${days === 1 ? "is" : "are"} ${counted(days, "day")} of downtime to plan.`);
  },
});

const plans = (world: World, hero: HeroId): boolean => planners(world).includes(hero) && !world.hero(hero).dead;

export const plan = defineCommand({
  id: "plan",
  title: "Plan downtime",
  help: "Add a pastime or a revel to the end of a hero's plan for the downtime that is open.",
  examples: ["plan Ada work --with days=10,skill=athletics", "plan Bo revel --with duration=1w"],
  who: "player",
  input: {
    hero: field.hero(),
    pastime: pastimeField,
    with: wishesField,
    times: field.number({ label: "Times", help: "one after another", min: 1, max: MOST_PLANNED }).or(1),
  },
  suits: plans,
  run: (play, { hero, pastime, with: wishes, times }) => addToPlan(play, hero, pastime, wishes, times),
});

export const unplan = defineCommand({
  id: "unplan",
  title: "Clear a plan",
  help: "Clear a hero's plan for the downtime, or take one thing off it.",
  examples: ["unplan Ada", "unplan Ada --item 3"],
  who: "player",
  input: {
    hero: field.hero({ dead: true }),
    item: field.number({ label: "Item", help: "its number", min: 1, max: 1e9 }).optional(),
  },
  suits: (world, hero) => plans(world, hero) && world.recall(planSlot, hero).length > 0,
  run(play, { hero, item }) {
    openStretch(play);
    const before = play.recall(planSlot, hero);
    const gone = before.filter(({ id }) => item === undefined || id === item);
    if (gone.length === 0)
      throw new Refusal(
        "stale",
        `${play.name(hero)}'s plan has ${item ? "changed, and that is no longer on it" : "nothing on it"}.`,
      );
    play.remember(
      planSlot,
      before.filter((planned) => !gone.includes(planned)),
      hero,
    );
    play.note(
      `${play.name(hero)} drops ${someOf(
        gone.map(({ name }) => name),
        4,
      )}.`,
      { hero },
    );
  },
});
