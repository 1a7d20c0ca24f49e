// What somebody is told before they play: which pastimes there are, and what one would take and cost.
import {
  A_NIGHT,
  type AskView,
  defineCommand,
  field,
  formatDuration,
  type HeroId,
  type Pastime,
  PastimeRules,
  type Play,
  Refusal,
  type Wishes,
  type World,
} from "../../system.ts";
import { draftField, isOffered, originOf, pastimeField, pastimeNamed, pastimesFor } from "./shelf.ts";
import { wishesField } from "./wishes.ts";

export interface PastimeView extends Pick<Pastime, "id" | "name" | "tagline" | "about" | "credit" | "picture"> {
  readonly origin: ReturnType<typeof originOf>;
  readonly offered: boolean;
  readonly time: "none" | "night" | "days";
  /** "5 days", "as long as you choose". */
  readonly takes: string;
  readonly asks: readonly AskView[];
}

function viewPastime(world: World, pastime: Pastime, heroes: readonly HeroId[], given?: Wishes): PastimeView {
  const { id, name, tagline, about, credit, picture, takes } = pastime;
  const rules = new PastimeRules(pastime);
  return {
    ...{ id, name, tagline, about, credit, picture },
    origin: originOf(world, pastime),
    offered: isOffered(world, pastime),
    time: takes === undefined ? "none" : takes === A_NIGHT ? "night" : "days",
    takes: rules.takes,
    asks: rules.asks(world, heroes, given),
  };
}

/** As it is typed: `stake=10..1000`. */
function usageOf({ name, kind, options, min, max }: AskView): string {
  if (kind === "tier") return `${name}=${options?.map(({ id }) => id).join("|")}`;
  return `${name}=${min === undefined ? kind.toUpperCase() : `${min}..${max}`}`;
}

function tellInBrief(play: Play, { id, name, takes, asks }: PastimeView): void {
  const asked = asks.length > 0 ? `, with ${asks.map(usageOf).join(", ")}` : "";
  play.say(`${id}: ${name}. It takes ${takes}${asked}.`);
}

function tellAll(play: Play, pastimes: readonly PastimeView[]): void {
  if (pastimes.length === 0) play.say("The GM offers no pastimes just now.");
  for (const offered of [true, false]) {
    const group = pastimes.filter((pastime) => pastime.offered === offered);
    if (group.length > 0) play.say(`${offered ? "Offered" : "Not offered"} to the players`, { tone: "heading" });
    for (const pastime of group) tellInBrief(play, pastime);
  }
}

function tellInFull(play: Play, { name, about, credit, takes, asks, offered }: PastimeView): void {
  play.say(name, { tone: "heading" });
  if (about) play.say(about);
  play.say(`It takes ${takes}.${offered ? "" : " It is not offered to the players."}`);
  for (const ask of asks) {
    const { kind, label, initial, options = [] } = ask;
    play.say(`${label}: ${usageOf(ask)}${initial === undefined ? "" : `, by default ${initial}`}`);
    if (kind === "tier") for (const tier of options) play.note(`${tier.id}: ${tier.label}`);
    if (kind === "skill") play.note(options.map(({ id }) => id).join(", "));
    if (kind === "rival") play.note("Another hero's name, or somebody else's bonus, such as +2");
  }
  if (credit) play.note(credit);
}

export const listPastimes = defineCommand({
  id: "pastimes",
  title: "The pastimes",
  help: "List the pastimes, or explain one: how long it takes and what it asks for.",
  examples: ["pastimes", "pastimes feast"],
  who: "player",
  looks: true,
  input: {
    pastime: pastimeField.optional(),
    hero: field.hero({ positional: false, help: "whose limits to show" }).optional(),
  },
  run(play, { pastime, hero }) {
    const heroes = hero === undefined ? play.party() : [hero];
    const known = pastimesFor(play, play.byPlayer);
    const wanted = pastime === undefined ? known : [pastimeNamed(pastime, known)];
    const pastimes = wanted.map((each) => viewPastime(play, each, heroes));
    if (pastime !== undefined) tellInFull(play, pastimes[0] as PastimeView);
    else tellAll(play, pastimes);
    return { pastimes };
  },
});

/** What a pastime would take and cost, with as much as has been filled in. */
export interface Quote extends PastimeView {
  /** The values on a sheet that it uses. `saves` stands for the game's own that bear on them. */
  readonly uses: readonly string[];
  /** The labels of the asks that still need an answer. */
  readonly missing: readonly string[];
  /** The answers, with a stand-in for each that is missing: enough to ask for odds. */
  readonly assumed: Wishes;
  /** Why the answers will not do. There are then no `terms`. */
  readonly problem?: string;
  readonly terms: readonly {
    readonly hero: HeroId;
    readonly cost: number;
    readonly minutes: number;
    /** Why they cannot pay. */
    readonly short?: string;
  }[];
}

function quoteOf(world: World, pastime: Pastime, heroes: readonly HeroId[], given: Wishes): Quote {
  const view = viewPastime(world, pastime, heroes, given);
  const open = view.asks.filter(({ name, initial }) => (given[name] ?? initial) === undefined);
  const standIns = open.map(({ name, min, options }) => [name, min ?? options?.[0]?.id ?? "something"]);
  const assumed: Wishes = { ...given, ...Object.fromEntries(standIns) };
  const missing = open.map(({ label }) => label);
  const rules = new PastimeRules(pastime);
  const quote = { ...view, uses: rules.uses(world), missing, assumed };
  try {
    const terms = heroes.map((hero) => {
      const { cost, minutes, short } = rules.terms(world, hero, assumed, heroes.length);
      return { hero, cost, minutes, short };
    });
    const longest = Math.max(0, ...terms.map(({ minutes }) => minutes));
    return { ...quote, terms, takes: longest > 0 ? formatDuration(longest) : view.takes };
  } catch (error) {
    if (error instanceof Refusal) return { ...quote, terms: [], problem: error.message };
    throw error;
  }
}

export const quotePastime = defineCommand({
  id: "quote-pastime",
  title: "What a pastime costs",
  help: "Say how long a pastime would take those named, or else the party, and what each would pay first.",
  examples: ["quote-pastime feast --with tier=2"],
  who: "player",
  looks: true,
  input: { pastime: pastimeField, heroes: field.heroes(), with: wishesField, draft: draftField },
  run(play, input) {
    const pastime = input.draft ?? pastimeNamed(input.pastime, pastimesFor(play, play.byPlayer));
    const quote = quoteOf(play, pastime, input.heroes.length > 0 ? input.heroes : play.party(), input.with);
    play.say(quote.problem ?? `${quote.name} takes ${quote.takes}.`);
    for (const { hero, cost, short } of quote.terms)
      play.say(`${short ?? `${play.name(hero)} pays ${cost > 0 ? `${cost} ${play.game.coin}` : "nothing"} first`}.`);
    return quote;
  },
});
