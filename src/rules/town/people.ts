// People, and what lies between them and the heroes.

import { quote, Refusal } from "../../dice/index.ts";
import {
  type Collection,
  collection,
  folded,
  type HeroId,
  type Play,
  type Thing,
  type TieKind,
  unknownName,
  type World,
} from "../../kernel/index.ts";
import type { Pronouns } from "./traits.ts";

/** Players who have met them may know all but `story`, `want` and `secret`. */
export interface Person extends Thing {
  readonly name: string;
  readonly role: string;
  /** Their past, and the GM's notes. */
  readonly story: string;
  /** When they were first met or noted. */
  readonly at: number;
  /** The id of their home town, or `ROAD`. With none, it is the first town. */
  readonly town?: number;
  readonly pronouns?: Pronouns;
  /** What anyone can see. It follows the role: "with ink on both ears". */
  readonly face?: string;
  /** "dwarf", once a scene has said so. */
  readonly kin?: string;
  /** It follows "Wants". */
  readonly want?: string;
  /** It follows "In secret,". */
  readonly secret?: string;
  /** Read it with `isMet`. */
  readonly met?: boolean;
  /** The id of the secret in which they were met. */
  readonly veil?: string;
}

export interface Tie extends Thing {
  readonly hero: HeroId;
  readonly person: number;
  readonly tie: TieKind;
  /** Until this secret is revealed, players know nothing of it. */
  readonly secret?: string;
}

/** A scene that somebody was in. */
export interface Encounter extends Thing {
  readonly person: number;
  readonly at: number;
  /** It follows their name, or "who": "lost a hat to Ada at cards". */
  readonly text: string;
  /** The hero whose scene it was. */
  readonly with?: HeroId;
  readonly secret?: string;
}

export const PEOPLE: Collection<Person> = collection("npc");
export const TIES: Collection<Tie> = collection("tie");
export const ENCOUNTERS: Collection<Encounter> = collection("encounter");

export function meetNpc(play: Play, npc: Omit<Person, "id" | "at">): Person {
  return play.add(PEOPLE, { at: play.clock, ...npc });
}

/** Whether players may know of something that a secret row made. */
export function isKnown(world: World, { secret }: Pick<Tie, "secret">): boolean {
  return secret === undefined || !world.state.secrets.some(({ id }) => id === secret);
}

/** Whether players know of them. */
export function isMet(world: World, { met = false, veil }: Person): boolean {
  return met && isKnown(world, { secret: veil });
}

export function makeKnown(play: Play, id: number): void {
  const person = play.find(PEOPLE, id);
  if (person && !isMet(play, person)) play.update(PEOPLE, id, { met: true, veil: "" });
}

/** The latest of the things that pass, latest first. It looks no further than it must. */
export function latestOf<T>(things: readonly T[], most: number, passes: (thing: T) => boolean): T[] {
  const found: T[] = [];
  for (let at = things.length - 1; at >= 0 && found.length < most; at--)
    if (passes(things[at] as T)) found.push(things[at] as T);
  return found;
}

/** As players know it. */
export function tieBetween(world: World, hero: HeroId, person: number): TieKind | undefined {
  return world.all(TIES).findLast((tie) => tie.person === person && tie.hero === hero && isKnown(world, tie))?.tie;
}

/** A hero has one tie to a person, so a new one takes the place of the old. A secret one leaves what players know. */
export function setTie(play: Play, tie: Omit<Tie, "id">): void {
  for (const old of play.all(TIES).filter(({ hero, person }) => person === tie.person && hero === tie.hero))
    if (isKnown(play, old) === isKnown(play, tie)) play.remove(TIES, old.id);
  play.add(TIES, tie);
}

/** Adds a scene to somebody's history. */
export function recordEncounter(
  play: Play,
  person: number,
  text: string,
  rest: Pick<Encounter, "with" | "secret">,
): void {
  if (play.telling) play.add(ENCOUNTERS, { person, at: play.clock, text, ...rest });
}

/** By id, as `12` or `#12`, by name, or by a part of the name that only one has. */
export function personNamed(world: World, name: string): Person {
  const people = world.all(PEOPLE);
  const wanted = folded(name);
  const byId = /^#?\d+$/.test(wanted) && world.find(PEOPLE, Number(wanted.replace("#", "")));
  if (byId) return byId;
  const whole = people.filter((person) => folded(person.name) === wanted);
  const found = whole.length > 0 ? whole : people.filter((person) => folded(person.name).split(" ").includes(wanted));
  if (found.length === 1) return found[0] as Person;
  if (found.length === 0)
    throw unknownName(
      "person",
      name,
      people.map((person) => person.name),
    );
  const choices = found.slice(0, 8).map(({ id, name, role }) => `${id} for ${name}${role && ` (${role})`}`);
  throw new Refusal(
    "bad-input",
    `${found.length} people are called ${quote(name)}. Give a number: ${choices.join(", ")}.`,
  );
}
