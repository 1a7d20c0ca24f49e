// A pastime in play is saved state and short commands: the setting out, a turn for each hero, and a night's morning.
import {
  A_NIGHT,
  type Consequence,
  checkClockIsFree,
  companyFor,
  defineCommand,
  field,
  formatClock,
  type HeroId,
  type Panel,
  type Pastime,
  PastimeRules,
  type PastimeTerms,
  Places,
  type Play,
  passDaysAtEase,
  Refusal,
  roundCoin,
  slot,
  type Values,
  type Wishes,
  type World,
  waitForEvening,
} from "../../system.ts";
import { gmAllows } from "./leave.ts";
import { breakDay } from "./morning.ts";
import { allPastimes, findPastime, pastimeField, pastimeNamed, pastimesFor } from "./shelf.ts";
import { SHIPPED } from "./shipped/index.ts";
import { wishesField } from "./wishes.ts";

interface Settling {
  readonly turns: readonly PastimeTerms[];
  /** How each finished turn came out, by hero. */
  readonly outcomes: Readonly<Record<HeroId, string>>;
  /** What the party's steps set, once they have been taken. */
  readonly shared?: Values;
  readonly atDawn: readonly Consequence[];
}

const outingSlot = slot<Settling | null>("pastimes.outing", null);
/** The pastime as it was when it began: its id, if it is one that ships. */
const playedSlot = slot<Pastime | string | null>("pastimes.played", null);

interface UnderWay extends Settling {
  readonly pastime: Pastime;
  /** Whose turn it is. With none, only a night's morning is left. */
  readonly turn?: PastimeTerms;
}

export function underWay(world: World): UnderWay | undefined {
  const [outing, played] = [world.recall(outingSlot), world.recall(playedSlot)];
  const pastime = typeof played === "string" ? SHIPPED.find(({ id }) => id === played) : played;
  if (!outing || !pastime) return undefined;
  const turns = outing.turns.filter(({ hero }) => world.state.heroes.some(({ id, dead }) => id === hero && !dead));
  return { ...outing, turns, pastime, turn: turns.find(({ hero }) => outing.outcomes[hero] === undefined) };
}

/** Each hero's terms. Refuses unless all can pay. */
function termsOfAll(world: World, pastime: Pastime, heroes: readonly HeroId[], wishes: Wishes): PastimeTerms[] {
  const turns = heroes.map((hero) => new PastimeRules(pastime).terms(world, hero, wishes, heroes.length));
  const short = turns.flatMap((terms) => terms.short ?? []);
  if (short.length > 0) {
    const remedy = turns.length > short.length ? " Name only those who can pay." : "";
    throw new Refusal("not-now", `${pastime.name} is paid for first. ${short.slice(0, 4).join(". ")}.${remedy}`);
  }
  return turns;
}

export function companyOf(world: World, { takes }: Pastime, named: readonly HeroId[]): readonly HeroId[] {
  return companyFor(world, takes === undefined || takes === A_NIGHT ? "evening" : "days", named);
}

export function payFirst(play: Play, hero: HeroId, cost: number, what?: string): void {
  const { coin } = play.game;
  const gold = roundCoin(play.hero(hero).gold - cost);
  play.change(hero, { gold });
  play.note(`${play.name(hero)} pays ${cost} ${coin}${what ? ` for ${what}` : ""}, and has ${gold} ${coin}.`, { hero });
}

/** The cost is paid, and then the days go by, once for all. */
export function setOut(play: Play, turns: readonly PastimeTerms[]): void {
  for (const { hero, cost } of turns) if (cost > 0) payFirst(play, hero, cost);
  const minutes = Math.max(...turns.map((terms) => terms.minutes));
  if (minutes > 0) passDaysAtEase(play, minutes);
}

function finish(play: Play, { pastime, atDawn, turns, outcomes }: UnderWay): { outcomes: Record<string, string> } {
  play.remember(outingSlot, null);
  play.remember(playedSlot, null);
  if (pastime.takes === A_NIGHT)
    breakDay(
      play,
      turns.map(({ hero }) => hero),
      atDawn,
    );
  if (pastime.takes !== undefined) play.note(`It is ${formatClock(play.clock)}.`);
  play.rises = true;
  return { outcomes: Object.fromEntries(turns.map(({ hero }) => [play.name(hero), outcomes[hero] ?? ""])) };
}

/** Names the step that comes next. Where nobody taps for steps, one undo takes back the whole pastime. */
function playOn(play: Play, atOnce: boolean): unknown {
  const now = underWay(play) as UnderWay;
  if (!now.turn && now.pastime.takes !== A_NIGHT) return finish(play, now);
  const step = now.turn
    ? { command: playTurn.id, input: { hero: now.turn.hero } }
    : { command: endPastime.id, input: {} };
  play.followUp = { ...step, atOnce: atOnce || !play.paced };
  return undefined;
}

export const playPastime = defineCommand({
  id: "play",
  title: "Play a pastime",
  help: "Play a pastime, for those named or else the party. The clock moves once. A player needs the GM's leave for that.",
  examples: [
    "play gamble Ada --with stake=100",
    "play feast --with tier=2",
    "play work Ada --with days=10,skill=athletics",
  ],
  who: "player",
  odds: "play",
  input: { pastime: pastimeField, heroes: field.heroes(), with: wishesField },
  titleOf: (world, { pastime }) => findPastime(pastime, allPastimes(world))?.name ?? "Play a pastime",
  actsFor: (world, { heroes }) => (heroes.length > 0 ? heroes : world.party()),
  run(play, input) {
    const pastime = pastimeNamed(input.pastime, pastimesFor(play, play.byPlayer));
    const other = underWay(play)?.pastime;
    if (other) throw new Refusal("not-now", `${other.name} is still under way. Play it to its end first.`);
    if (pastime.takes !== undefined) checkClockIsFree(play);
    const plan = (): PastimeTerms[] => termsOfAll(play, pastime, companyOf(play, pastime, input.heroes), input.with);
    if (pastime.takes !== undefined && play.byPlayer && !gmAllows(play, pastime, plan())) {
      play.note("The GM says: not now.");
      return undefined;
    }
    if (pastime.takes === A_NIGHT) waitForEvening(play);
    const turns = plan();
    play.sit(pastime.name, `play:${pastime.id}`, { id: pastime.id, picture: pastime.picture });
    play.say(pastime.name, { tone: "heading" });
    new Places(play).enter();
    setOut(play, turns);
    play.remember(playedSlot, SHIPPED.includes(pastime) ? pastime.id : pastime);
    play.remember(outingSlot, { turns, outcomes: {}, atDawn: [] });
    return playOn(play, turns.length === 1);
  },
});

export const playTurn = defineCommand({
  id: "play-turn",
  title: "A turn at a pastime",
  help: "Settle the pastime under way for the hero whose turn it is.",
  examples: ["play-turn Ada"],
  who: "player",
  input: { hero: field.hero() },
  titleOf: (world, { hero }) => `${world.name(hero)}'s turn`,
  suits: (world, hero) => underWay(world)?.turn?.hero === hero,
  run(play, { hero }): unknown {
    const now = underWay(play);
    if (now?.turn?.hero !== hero)
      throw new Refusal(
        "not-now",
        now?.turn ? `It is ${play.name(now.turn.hero)}'s turn.` : "Nobody has a turn to take at a pastime.",
      );
    const { pastime, turn, turns, outcomes } = now;
    if (turns.length > 1) play.say(`${play.name(hero)}'s turn`, { tone: "heading", hero });
    const atDawn = [...now.atDawn];
    const later = pastime.takes === A_NIGHT ? atDawn : undefined;
    const { outcome, shared } = new PastimeRules(pastime).takeTurn(play, turn, now.shared, later);
    play.remember(outingSlot, { turns, outcomes: { ...outcomes, [hero]: outcome }, shared, atDawn });
    return playOn(play, false);
  },
});

export const endPastime = defineCommand({
  id: "end-pastime",
  title: "End the pastime",
  help: "End the pastime under way, with its morning if it took a night. Whoever has not had their turn goes without.",
  examples: ["end-pastime"],
  who: "gm",
  movesClock: (world) => underWay(world)?.pastime.takes === A_NIGHT,
  input: {},
  actsFor: (world) => underWay(world)?.turns.map(({ hero }) => hero) ?? [],
  run(play) {
    const now = underWay(play);
    if (!now) throw new Refusal("not-now", "No pastime is under way.");
    if (now.turn) play.note(`${now.pastime.name} is cut short.`);
    return finish(play, now);
  },
});

/** For the pastime's screen. */
export interface OutingView {
  readonly id: string;
  readonly picture?: string;
  readonly turn?: HeroId;
  readonly heroes: readonly { readonly hero: HeroId; readonly done: boolean }[];
}

export function outingPanel(world: World): Panel<OutingView> | undefined {
  const now = underWay(world);
  if (!now) return undefined;
  const { pastime, turns, turn, outcomes } = now;
  const end = {
    label: turn ? "Cut it short" : pastime.takes === A_NIGHT ? "Morning" : "Finish",
    command: endPastime.id,
    input: {},
  };
  const hero = turn?.hero;
  return {
    title: pastime.name,
    lines: [
      hero
        ? `It is ${world.name(hero)}'s turn.`
        : pastime.takes === A_NIGHT
          ? "Only the morning is left."
          : "No turn is left.",
    ],
    actions: hero
      ? [{ label: `Roll for ${world.name(hero)}`, command: playTurn.id, input: { hero }, hero }, end]
      : [end],
    data: {
      id: pastime.id,
      picture: pastime.picture,
      turn: hero,
      heroes: turns.map((each) => ({ hero: each.hero, done: outcomes[each.hero] !== undefined })),
    },
  };
}
