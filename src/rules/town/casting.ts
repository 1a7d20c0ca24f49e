// Who turns up when a scene needs somebody: about half the time, a fitting person already known there.
import {
  capitalised,
  DAY,
  folded,
  type HeroId,
  HOUR,
  type Play,
  type TieKind,
  type World,
} from "../../kernel/index.ts";
import { deal } from "./decks.ts";
import { ENCOUNTERS, isKnown, isMet, latestOf, PEOPLE, type Person, TIES, tieBetween } from "./people.ts";
import { enterTown, homeOf, placeNow } from "./places.ts";
import { inventPerson } from "./strangers.ts";
import { TAVERNS } from "./taverns.ts";
import { GIVEN, type Pronouns } from "./traits.ts";

export interface Wanted {
  /** With none, anybody will do. */
  readonly role?: string;
  readonly kin?: string;
  readonly pronouns?: Pronouns;
  /** Ties to the hero that would make nonsense of the scene. By default, an enemy's. */
  readonly never?: readonly TieKind[];
  /** Somebody with one of these ties to the hero comes before anybody else. */
  readonly rather?: readonly TieKind[];
}

export interface Cast {
  readonly person: Person;
  readonly known: boolean;
}

/** So many of a town's latest people, and of a hero's latest ties, may come back. */
const REGULARS = 60;
/** Whoever has had a scene sits out the rest of the night. */
const REST = 12 * HOUR;
/** It leans to those known, since often none of them fits. */
const TURNS_UP = ["stranger", "stranger", "own", "own", "anybody"] as const;

function regularsOf(world: World, hero: HeroId | undefined, fits: (person: Person) => boolean): Person[] {
  const tied = latestOf(world.all(TIES), REGULARS / 4, (tie) => tie.hero === hero && isKnown(world, tie));
  const latest = latestOf(world.all(PEOPLE), REGULARS, fits);
  const older = tied.flatMap(({ person }) => world.find(PEOPLE, person) ?? []).filter(fits);
  return [...new Set([...latest, ...older])];
}

/** Those who fit, the longest unseen first. If `own`, and the hero has a history with some of them, only those. */
function candidates(world: World, hero: HeroId | undefined, wanted: Wanted, own: boolean): Person[] {
  const { role, kin, pronouns, never = ["enemy"], rather = [] } = wanted;
  const here = placeNow(world)?.id;
  const keepers = new Set(role ? [] : world.all(TAVERNS).map(({ keeper }) => keeper));
  const trade = role && folded(role);
  const fits = (person: Person): boolean =>
    homeOf(world, person) === here &&
    (!trade || person.role.toLowerCase() === trade) &&
    (!pronouns || person.pronouns === pronouns) &&
    (!kin || (person.kin ?? kin) === kin) &&
    !keepers.has(person.id) &&
    isMet(world, person);
  const lately = latestOf(world.all(ENCOUNTERS), 4 * REGULARS, (scene) => isKnown(world, scene));
  const shared = new Set(lately.flatMap((scene) => (scene.with === hero ? scene.person : [])));
  const seen = new Map(lately.reverse().map(({ person, at }) => [person, at]));
  const ties = new Map<number, TieKind>();
  for (const tie of world.all(TIES)) if (tie.hero === hero && isKnown(world, tie)) ties.set(tie.person, tie.tie);
  const has = (kinds: readonly TieKind[], { id }: Person): boolean => kinds.some((kind) => kind === ties.get(id));
  const lastSeen = ({ id }: Person): number => seen.get(id) ?? -REST;
  const free = regularsOf(world, hero, fits)
    .filter((person) => !has(never, person) && world.clock - lastSeen(person) >= REST)
    .sort((a, b) => lastSeen(a) - lastSeen(b));
  const best = [free.filter((person) => has(rather, person)), free.filter(({ id }) => own && shared.has(id))];
  return best.find(({ length }) => length > 0) ?? free;
}

/** Somebody for a scene of this hero's. The odds always get a stranger. */
export function castPerson(play: Play, hero: HeroId | undefined, wanted: Wanted, secret?: string): Cast {
  const { role, kin, pronouns } = wanted;
  const town = (secret ? placeNow(play) : enterTown(play))?.id;
  const who = deal(play, "who", TURNS_UP, !!secret);
  const known = who === "stranger" ? [] : candidates(play, hero, wanted, who === "own");
  const person = known.length > 0 && known[deal(play, "which", [0, 1, 2], !!secret) % known.length];
  if (!person) return { person: inventPerson(play, { role, kin, pronouns, town, veil: secret }), known: false };
  if (kin && !person.kin && !secret) play.update(PEOPLE, person.id, { kin });
  return { person, known: true };
}

/** What they are called once they have been introduced. */
export function shortName({ name, pronouns = "they" }: Person): string {
  const [first = name] = name.split(" ");
  return GIVEN[pronouns].includes(first) ? first : name;
}

function withArticle(noun: string): string {
  return /^(an?|the) /i.test(noun) ? noun : `${/^[aeiou]|^heir/i.test(noun) ? "an" : "a"} ${noun}`;
}

/** "a cooper with ink on both ears". A campaign from before towns may have "woke up beside Ada" for a role. */
export function publicFace({ role, face }: Person): string {
  const trade = role.startsWith("woke up ") ? `somebody who ${role}` : role && withArticle(role);
  return [trade || (face && "somebody"), face].filter(Boolean).join(" ");
}

/** Each is for fewer days than its number. */
const AGO = [
  [4, "only the other day"],
  [11, "last week"],
  [18, "a fortnight ago"],
  [28, "some weeks back"],
  [60, "last month"],
  [330, "months ago"],
] as const;

function ago(minutes: number): string {
  return AGO.find(([days]) => minutes < days * DAY)?.[1] ?? "long ago";
}

/** The words that place somebody for those listening. */
interface Placing {
  /** To follow their name: "who last week lost a hat to Ada". There is none where there is a tie to tell as well. */
  readonly aside?: string;
  /** "Last week Maud lost a hat to Ada." */
  readonly sentence: string;
}

/** A stranger is placed by their face. Anybody else is placed by their last scene with the hero, or else with anybody. */
export function placing(world: World, hero: HeroId | undefined, { person, known }: Cast): Placing | undefined {
  const name = shortName(person);
  const scenes = known ? world.all(ENCOUNTERS).filter((each) => each.person === person.id && isKnown(world, each)) : [];
  const last = scenes.findLast((scene) => scene.with === hero) ?? scenes.at(-1);
  const tie = known && hero && tieBetween(world, hero, person.id);
  const is = tie ? withArticle(tie) : publicFace(person);
  if (!last) return is ? { aside: is, sentence: `${name} is ${is}.` } : undefined;
  const [when, did] = [ago(world.clock - last.at), last.text];
  if (!tie) return { aside: `who ${when} ${did}`, sentence: `${capitalised(when)} ${name} ${did}.` };
  const sentences = [
    `${capitalised(when)} ${name}, by now ${is}, ${did}.`,
    `This is the ${tie} who ${when} ${did}.`,
    `${name} is ${is}, and ${when} ${did}.`,
  ];
  return { sentence: sentences[scenes.length % sentences.length] as string };
}
