// People, and what lies between them and the heroes.
import {
  type Collection,
  collection,
  type HeroId,
  type Play,
  type Thing,
  type TieKind,
  type World,
} from "../../kernel/index.ts";
import { townNow } from "./places.ts";
import { inventStranger } from "./strangers.ts";

export interface Person extends Thing {
  readonly name: string;
  readonly role: string;
  /** For the GM alone. */
  readonly story: string;
  /** When they were first met. */
  readonly at: number;
  /** The id of their home town. */
  readonly town?: number;
}

export interface Tie extends Thing {
  readonly hero: HeroId;
  readonly person: number;
  readonly tie: TieKind;
  /** Until this secret is revealed, players know nothing of it. */
  readonly secret?: string;
}

export const PEOPLE: Collection<Person> = collection("npc");
export const TIES: Collection<Tie> = collection("tie");

export function meetNpc(play: Play, npc: Omit<Person, "id" | "at">): Person {
  return play.add(PEOPLE, { at: play.clock, ...npc });
}

/** Makes someone up, and keeps them. `met` says how, for the GM. */
export function meetSomeone(play: Play, role: string, met: string): Person {
  const { name, story } = inventStranger(play, (taken) => play.all(PEOPLE).some((person) => person.name === taken));
  return meetNpc(play, { name, role, story: `${story} ${met}`, town: townNow(play)?.id });
}

/** A hero has one tie to a person, so a new one takes the place of the old. */
export function setTie(play: Play, tie: Omit<Tie, "id">): void {
  const old = play.all(TIES).find(({ hero, person }) => hero === tie.hero && person === tie.person);
  if (old) play.remove(TIES, old.id);
  play.add(TIES, tie);
}

/** Whether players may know of something that a secret row made. */
export function isKnown(world: World, { secret }: { readonly secret?: string }): boolean {
  return secret === undefined || !world.state.secrets.some(({ id }) => id === secret);
}
