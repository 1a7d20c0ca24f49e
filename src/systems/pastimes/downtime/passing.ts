// Letting a stretch pass. The clock moves once, and each pastime is settled as it ends, as an entry of its own.
import {
  boonsKeepUntil,
  counted,
  DAY,
  defineCommand,
  defineSetting,
  field,
  folded,
  formatClock,
  goingOf,
  type HeroId,
  Ledger,
  type Pastime,
  PastimeRules,
  type PastimeTerms,
  Places,
  type Play,
  passDaysAtEase,
  Refusal,
  roundCoin,
  slot,
  type World,
} from "../../../system.ts";
import { payFirst } from "../playing.ts";
import { allPastimes } from "../shelf.ts";
import { SHIPPED } from "../shipped/index.ts";
import {
  openStretch,
  otherPlannable,
  type Passing,
  type Planned,
  passingSlot,
  planners,
  planSlot,
  stretchSlot,
} from "./plans.ts";

/** The GM's own pastimes as they were when the time began to pass. */
const keptSlot = slot<readonly Pastime[]>("downtime.pastimes", []);

export const upkeep = defineSetting({
  key: "downtime.upkeep",
  field: field.number({
    label: "Upkeep",
    help: "gold a day for each hero, in downtime",
    min: 0,
    max: 1e6,
    fractions: true,
  }),
  initial: 0,
});

interface Turn {
  readonly hero: HeroId;
  readonly planned: Planned;
}

function pastimeOfPlan(world: World, { pastime }: Planned): Pastime | undefined {
  return [...world.recall(keptSlot), ...SHIPPED].find(({ id }) => id === pastime);
}

/** What each hero is at or has next, in the party's order. */
function turnsNow(world: World, { done }: Passing): Turn[] {
  return world.state.heroes.flatMap(({ id: hero }) => {
    const planned = world.recall(planSlot, hero)[done[hero] ?? 0];
    return planned ? { hero, planned } : [];
  });
}

/** The terms on which a hero begins something along with so many others, or else why they cannot. */
function termsOrWhyNot(world: World, { hero, planned }: Turn, party: number): PastimeTerms | string {
  const going = goingOf(world, hero, "days");
  if (going.goes === "never") return `${world.name(hero)} ${going.why}`;
  if (otherPlannable(world, planned.pastime)) return { hero, values: {}, minutes: planned.days * DAY, cost: 0 };
  const pastime = pastimeOfPlan(world, planned);
  if (!pastime) return "That pastime has been removed";
  try {
    const terms = new PastimeRules(pastime).terms(world, hero, planned.wishes, party);
    return terms.short ?? terms;
  } catch (error) {
    // What was asked for may no longer do, as when a stake has outgrown the purse. No dice are rolled in here.
    if (error instanceof Refusal) return error.message.replace(/\.$/, "");
    throw error;
  }
}

/** Those who begin the same thing on the same day share it. One who drops out leaves the others more to pay. */
function beginTogether(play: Play, turns: readonly Turn[], group: string): Passing["begun"] {
  const ends = ({ planned }: Turn): number => play.clock + planned.days * DAY;
  const offers = turns.map((turn) => termsOrWhyNot(play, turn, turns.length));
  const out = offers.findIndex((offer) => typeof offer === "string");
  const dropout = turns[out];
  if (dropout) {
    const { hero, planned } = dropout;
    const skip = `${offers[out]}. So ${play.name(hero)} skips ${planned.name}`;
    return { [hero]: { ends: ends(dropout), skip }, ...beginTogether(play, turns.toSpliced(out, 1), group) };
  }
  const begun = (offers as PastimeTerms[]).map((terms, index) => {
    const turn = turns[index] as Turn;
    if (terms.cost > 0) payFirst(play, terms.hero, terms.cost, turn.planned.name);
    return [terms.hero, { ends: ends(turn), terms, group }];
  });
  return Object.fromEntries(begun);
}

/** A run of the same thing, skipped for the same reason, is told once. */
function tellSkip(play: Play, { done, skipping }: Passing, { hero, planned }: Turn, skip: string): void {
  if (skipping?.[hero] === skip) return;
  const again = play.recall(planSlot, hero)[(done[hero] ?? 0) + 1]?.pastime === planned.pastime;
  play.say(`${skip}${again ? " for as long as that lasts" : ""}.`, { hero });
}

function beginWhatIsDue(play: Play, passing: Passing): Passing {
  const groups = new Map<string, Turn[]>();
  const due = turnsNow(play, passing).filter(({ hero }) => !passing.begun[hero]);
  for (const turn of due) {
    const { pastime, wishes } = turn.planned;
    const key = folded(JSON.stringify([play.clock, pastime, Object.entries(wishes).map(String).sort()]));
    groups.set(key, [...(groups.get(key) ?? []), turn]);
  }
  const begun = { ...passing.begun };
  for (const [group, turns] of groups) Object.assign(begun, beginTogether(play, turns, group));
  const skipping = { ...passing.skipping };
  for (const turn of due) {
    const { skip = "" } = begun[turn.hero] ?? {};
    if (skip) tellSkip(play, passing, turn, skip);
    skipping[turn.hero] = skip;
  }
  return { ...passing, begun, skipping };
}

function settle(play: Play, passing: Passing, { hero, planned }: Turn): Passing {
  const { [hero]: { terms, group = "" } = {}, ...begun } = passing.begun;
  const pastime = pastimeOfPlan(play, planned);
  let shared = passing.shared[group];
  if (terms && !play.hero(hero).dead) {
    play.say(`${planned.name}: ${play.name(hero)}, by ${formatClock(play.clock).split(",")[0]?.toLowerCase()}`, {
      tone: "heading",
      hero,
    });
    const other = otherPlannable(play, planned.pastime);
    if (other) other.settle(play, hero, terms.minutes);
    else if (pastime) ({ shared } = new PastimeRules(pastime).takeTurn(play, terms, shared));
  }
  const stillShared = Object.entries({ ...passing.shared, [group]: shared }).filter(
    ([key, values]) => values && Object.values(begun).some((each) => each.group === key),
  );
  return {
    ...passing,
    begun,
    done: { ...passing.done, [hero]: (passing.done[hero] ?? 0) + 1 },
    shared: Object.fromEntries(stillShared) as Passing["shared"],
  };
}

function close(play: Play): void {
  for (const each of [stretchSlot, passingSlot, keptSlot, boonsKeepUntil]) play.remember<unknown>(each, null);
  for (const { id } of play.state.heroes) play.remember(planSlot, null, id);
}

function finish(play: Play, { start }: Passing): void {
  const cost = roundCoin((play.setting(upkeep) * (play.clock - start)) / DAY);
  for (const hero of cost > 0 ? play.party() : []) {
    const owed = roundCoin(cost - play.hero(hero).gold);
    if (owed < cost) payFirst(play, hero, Math.min(cost, play.hero(hero).gold), "bed and board");
    if (owed <= 0) continue;
    play.note(`${play.name(hero)} is ${owed} ${play.game.coin} short for bed and board.`, { hero });
    new Ledger(play).owe(hero, owed);
  }
  close(play);
  play.note(`The downtime is over. It is ${formatClock(play.clock)}.`);
  play.rises = true;
}

function setOff(play: Play): Passing {
  const days = openStretch(play);
  const planned = new Set(
    play.state.heroes.flatMap(({ id }) => play.recall(planSlot, id).map(({ pastime }) => pastime)),
  );
  play.remember(
    keptSlot,
    allPastimes(play).filter((pastime) => planned.has(pastime.id) && !SHIPPED.includes(pastime)),
  );
  play.remember(boonsKeepUntil, play.clock + days * DAY);
  play.open(`${counted(days, "day")} of downtime`);
  new Places(play).enter();
  return { start: play.clock, stepwise: false, done: {}, begun: {}, shared: {} };
}

/**
 * Goes on to the next thing that ends, and settles it. Nothing begins until all that ends before it is settled. What
 * was skipped is no scene, so nothing stops for it.
 */
function passOn(play: Play, from: Passing): Passing | undefined {
  const endOf = ({ begun }: Passing, { hero }: Turn): number => begun[hero]?.ends ?? Number.POSITIVE_INFINITY;
  for (let passing = from; ; ) {
    if (!turnsNow(play, passing).some((turn) => endOf(passing, turn) <= play.clock))
      passing = beginWhatIsDue(play, passing);
    const [next] = turnsNow(play, passing).toSorted((a, b) => endOf(passing, a) - endOf(passing, b));
    const until = next ? endOf(passing, next) : passing.start + (play.recall(stretchSlot) ?? 0) * DAY;
    // The clock is held while the time passes, against everything but this.
    play.remember(passingSlot, { ...passing, moving: true });
    if (until > play.clock) passDaysAtEase(play, until - play.clock);
    if (!next) return void finish(play, passing);
    const played = passing.begun[next.hero]?.terms;
    passing = settle(play, passing, next);
    if (played) return passing;
  }
}

export const passTime = defineCommand({
  id: "pass-time",
  title: "Let the time pass",
  help: "Let the open stretch of downtime pass. Each pastime is settled as it ends, and days with no plan are rest.",
  examples: ["pass-time", "pass-time --ask-dice"],
  who: "gm",
  movesClock: true,
  input: { step: field.toggle({ label: "A scene at a time", help: "stop after each pastime" }).or(false) },
  actsFor: planners,
  run(play, { step }) {
    const before = play.recall(passingSlot) ?? setOff(play);
    const passing = passOn(play, { ...before, stepwise: step });
    if (!passing) return;
    play.remember(passingSlot, passing);
    if (!passing.stepwise) play.followUp = { command: "pass-time", input: {}, atOnce: true };
  },
});

export const endDowntime = defineCommand({
  id: "end-downtime",
  title: "Call off the downtime",
  help: "Close the stretch of downtime where it stands, and drop what is left of the plans.",
  examples: ["end-downtime"],
  who: "gm",
  input: {},
  actsFor: (world) => world.party(),
  run(play) {
    const passing = play.recall(passingSlot);
    if (passing) return finish(play, passing);
    openStretch(play);
    close(play);
    play.note("The downtime is called off.");
  },
});
