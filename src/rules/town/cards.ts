// A person as one viewer may see them.
import { folded, formatClock, type HeroId, type TieKind, type World } from "../../kernel/index.ts";
import { publicFace } from "./casting.ts";
import { ENCOUNTERS, isKnown, isMet, latestOf, PEOPLE, type Person, TIES } from "./people.ts";
import { homeOf, ROAD, TOWNS } from "./places.ts";
import { TAVERNS } from "./taverns.ts";

export const PRONOUN_FORMS = {
  she: ["she", "her", "her"],
  he: ["he", "him", "his"],
  they: ["they", "them", "their"],
} as const;

export interface PersonCard
  extends Pick<Person, "name" | "role">,
    Partial<Pick<Person, "id" | "story" | "want" | "secret" | "met">> {
  /** "she/her". */
  readonly pronouns: string;
  /** "a cooper with ink on both ears". */
  readonly looks: string;
  readonly town?: string;
  /** The tavern that they keep. */
  readonly keeps?: string;
  readonly ties: readonly { readonly hero: HeroId; readonly name: string; readonly tie: TieKind }[];
  /** The latest scenes, latest first. */
  readonly history: readonly { readonly at: number; readonly time: string; readonly text: string }[];
}

const MOST_HISTORY = 20;

/** Only the GM's has the id, since ids count those whom players have not met. */
export function cardOf(world: World, person: Person, gm: boolean): PersonCard {
  const { id, name, role, story, want, secret, pronouns = "they" } = person;
  const shown = (thing: { person: number; secret?: string }): boolean =>
    thing.person === id && (gm || isKnown(world, thing));
  const home = homeOf(world, person);
  const ties = new Map(world.all(TIES).flatMap((tie) => (shown(tie) ? [[tie.hero, tie.tie] as const] : [])));
  return {
    name,
    role,
    pronouns: PRONOUN_FORMS[pronouns].slice(0, 2).join("/"),
    looks: publicFace(person),
    town: (home === ROAD.id ? ROAD : world.find(TOWNS, home))?.name,
    keeps: world.all(TAVERNS).find(({ keeper }) => keeper === id)?.name,
    ties: [...ties].map(([hero, tie]) => ({ hero, name: world.name(hero), tie })),
    history: latestOf(world.all(ENCOUNTERS), MOST_HISTORY, shown).map(({ at, text }) => ({
      at,
      time: formatClock(at),
      text,
    })),
    ...(gm && { id, story, want, secret, met: isMet(world, person) }),
  };
}

/** Those whom the viewer knows of, latest first, with every one of the words in what the viewer may read of them. */
export function searchPeople(world: World, gm: boolean, search: string = ""): Person[] {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const towns = new Map<number | undefined, string>(world.all(TOWNS).map(({ id, name }) => [id, name]));
  const matches = (person: Person): boolean => {
    const { name, role, face, story, want, secret } = person;
    const open = [name, role, face, towns.get(homeOf(world, person))];
    const text = (gm ? [...open, story, want, secret] : open).join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  };
  return world
    .all(PEOPLE)
    .filter((person) => (gm || isMet(world, person)) && (words.length === 0 || matches(person)))
    .reverse();
}
