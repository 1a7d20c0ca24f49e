// A person as one viewer may see them.
import { type Collection, folded, formatClock, type HeroId, type TieKind, type World } from "../../kernel/index.ts";
import { publicFace } from "./casting.ts";
import { ENCOUNTERS, type Encounter, isKnown, isMet, PEOPLE, type Person, TIES, type Tie } from "./people.ts";
import { homeOf, ROAD, TOWNS } from "./places.ts";
import { TAVERNS } from "./taverns.ts";
import { PRONOUN_FORMS } from "./traits.ts";

export interface PersonCard
  extends Pick<Person, "name" | "role" | "face">,
    Partial<Pick<Person, "id" | "at" | "story" | "want" | "secret" | "met">> {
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
const USUAL_PAGE = 30;

/** Only the GM's have ids, since ids count those whom players have not met. */
export function cardsOf(
  world: World,
  people: readonly Person[],
  gm: boolean,
  mostHistory: number = MOST_HISTORY,
): PersonCard[] {
  const byPerson = <T extends Tie | Encounter>(things: Collection<T>): Map<number, T[]> => {
    const found = new Map(people.map(({ id }) => [id, [] as T[]]));
    for (const thing of world.all(things)) if (gm || isKnown(world, thing)) found.get(thing.person)?.push(thing);
    return found;
  };
  const [ties, scenes] = [byPerson(TIES), byPerson(ENCOUNTERS)];
  const keeps = new Map(world.all(TAVERNS).map(({ keeper, name }) => [keeper, name]));
  return people.map((person) => {
    const { id, name, role, face, story, want, secret, at, pronouns = "they" } = person;
    const home = homeOf(world, person);
    const latest = new Map(ties.get(id)?.map(({ hero, tie }) => [hero, tie]));
    return {
      name,
      role,
      face,
      pronouns: `${pronouns}/${PRONOUN_FORMS[pronouns].them}`,
      looks: publicFace(person),
      town: (home === ROAD.id ? ROAD : world.find(TOWNS, home))?.name,
      keeps: keeps.get(id),
      ties: [...latest].map(([hero, tie]) => ({ hero, name: world.name(hero), tie })),
      history: (scenes.get(id) ?? [])
        .slice(-mostHistory)
        .reverse()
        .map(({ at, text }) => ({ at, time: formatClock(at), text })),
      ...(gm && { id, at, story, want, secret, met: isMet(world, person) }),
    };
  });
}

export interface PeopleSearch {
  /** For the GM, only the person with this number. */
  readonly id?: number;
  /** Every word must be in what the viewer may read of them. */
  readonly search?: string;
  /** The name of their home town. */
  readonly town?: string;
  /** Only those with a tie to this hero. */
  readonly hero?: HeroId;
  /** From 1. One past the end gives the last. */
  readonly page?: number;
  readonly count?: number;
}

export interface PeoplePage {
  /** Latest first. */
  readonly people: readonly PersonCard[];
  readonly total: number;
  readonly page: number;
  readonly pages: number;
}

function searchPeople(world: World, gm: boolean, { id: only, search = "", town, hero }: PeopleSearch): Person[] {
  if (gm && only) return [world.find(PEOPLE, only) ?? []].flat();
  const words = folded(search).split(/\s+/).filter(Boolean);
  const towns = new Map<number | undefined, string>([ROAD, ...world.all(TOWNS)].map(({ id, name }) => [id, name]));
  const ties = world.all(TIES).filter((tie) => tie.hero === hero && (gm || isKnown(world, tie)));
  const tied = new Set(ties.map(({ person }) => person));
  const fits = (person: Person): boolean => {
    const { id, name, role, face, story, want, secret } = person;
    const home = towns.get(homeOf(world, person)) ?? "";
    if (!(gm || isMet(world, person)) || (hero && !tied.has(id)) || (town && folded(town) !== folded(home)))
      return false;
    if (words.length === 0) return true;
    const text = folded([name, role, face, home, ...(gm ? [story, want, secret] : [])].join(" "));
    return words.every((word) => text.includes(word));
  };
  return world.all(PEOPLE).filter(fits).reverse();
}

/** A page of those whom the viewer knows of. */
export function peoplePage(world: World, gm: boolean, asked: PeopleSearch): PeoplePage {
  const { count = USUAL_PAGE } = asked;
  const found = searchPeople(world, gm, asked);
  const pages = Math.max(1, Math.ceil(found.length / count));
  const page = Math.min(asked.page ?? 1, pages);
  return {
    people: cardsOf(world, found.slice((page - 1) * count, page * count), gm),
    total: found.length,
    page,
    pages,
  };
}

/** What only the GM knows of somebody, as sentences. */
export function backstoryOf({ story, want, secret }: Pick<PersonCard, "story" | "want" | "secret">): string[] {
  return [story, want && `Wants ${want}.`, secret && `In secret, ${secret}.`].flatMap((text) => text || []);
}
