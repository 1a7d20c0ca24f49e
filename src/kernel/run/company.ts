// Who goes along when nobody is named, and who may go when they are.
import { Refusal } from "../../dice/index.ts";
import type { Effect, HeroId } from "../state/state.ts";
import { UNCONSCIOUS, type World } from "../state/world.ts";

/** The tag of an effect under which a hero goes nowhere. */
export const CONFINED = "confined";
/** The tag of an effect under which a hero goes nowhere, and no rest does anything for them. */
export const DORMANT = "dormant";

/** An `evening` is a night out or a drink, `days` are a revel or a pastime, and a `camp` is a night on an adventure. */
export type Outing = "evening" | "days" | "camp";

const OUTINGS: Readonly<Record<Outing, { readonly barredBy: readonly string[]; readonly hirelings: boolean }>> = {
  evening: { barredBy: [CONFINED, DORMANT, UNCONSCIOUS], hirelings: false },
  days: { barredBy: [CONFINED, DORMANT], hirelings: false },
  camp: { barredBy: [CONFINED, DORMANT], hirelings: true },
};

export type Going =
  | { readonly goes: "unasked" | "if-named" }
  /** `why` finishes a sentence that begins with the hero's name, in words that players may read. */
  | { readonly goes: "never"; readonly why: string };

const UNASKED: Going = { goes: "unasked" };
const IF_NAMED: Going = { goes: "if-named" };

/** Its kind's tags count too, since a saved effect may be older than they are. */
function effectTagged(world: World, hero: HeroId, tag: string): Effect | undefined {
  return world
    .effects(hero)
    .find(({ id, tags }) => tags.includes(tag) || world.rules.effects.get(id)?.tags?.includes(tag));
}

export function isDormant(world: World, hero: HeroId): boolean {
  return effectTagged(world, hero, DORMANT) !== undefined;
}

export function goingOf(world: World, hero: HeroId, outing: Outing): Going {
  const { dead, guest, tags } = world.hero(hero);
  const { barredBy, hirelings } = OUTINGS[outing];
  if (dead) return { goes: "never", why: "is dead" };
  for (const tag of barredBy) {
    const effect = effectTagged(world, hero, tag);
    if (!effect) continue;
    return { goes: "never", why: tag === UNCONSCIOUS ? "is not conscious" : `cannot go (${world.openName(effect)})` };
  }
  return guest || (!hirelings && tags.includes("hireling")) ? IF_NAMED : UNASKED;
}

export function outingsOf(world: World, hero: HeroId): Record<Outing, Going> {
  const entries = (Object.keys(OUTINGS) as Outing[]).map((outing) => [outing, goingOf(world, hero, outing)]);
  return Object.fromEntries(entries);
}

function whyNobodyGoes(world: World, outing: Outing): string {
  const party = world.party();
  if (party.length === 0) return "The party has nobody in it. Add a hero first.";
  return party.some((hero) => goingOf(world, hero, outing).goes === "if-named")
    ? "Only hirelings are in a state to do that, and they stay home unless named. Name them."
    : "Nobody in the party is in a state to do that.";
}

/**
 * The heroes named or, with none named, those who go unasked and are `able`. Refuses one who cannot go, and a company
 * of nobody.
 */
export function companyFor(
  world: World,
  outing: Outing,
  named: readonly HeroId[],
  able: (hero: HeroId) => boolean = () => true,
): readonly HeroId[] {
  for (const hero of named) {
    const going = goingOf(world, hero, outing);
    if (going.goes === "never")
      throw new Refusal("not-now", `${world.name(hero)} ${going.why}. Let time pass, or leave them out.`);
  }
  if (named.length > 0) return named;
  const heroes = world.party().filter((hero) => goingOf(world, hero, outing).goes === "unasked" && able(hero));
  if (heroes.length === 0) throw new Refusal("not-now", whyNobodyGoes(world, outing));
  return heroes;
}

/** The company for a pastime that takes `days`. */
export function namedOrParty(
  world: World,
  named: readonly HeroId[],
  able?: (hero: HeroId) => boolean,
): readonly HeroId[] {
  return companyFor(world, "days", named, able);
}
