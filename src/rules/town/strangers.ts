// Making somebody up.
import { folded, type Play } from "../../kernel/index.ts";
import { deal } from "./decks.ts";
import { meetNpc, PEOPLE, type Person } from "./people.ts";
import { FACES, FAMILY, GIVEN, PASTS, type Pronouns, SECRETS, TRADES, WANTS } from "./traits.ts";

const SHARES: readonly Pronouns[] = ["she", "she", "she", "she", "he", "he", "he", "he", "they"];
const MOST_TRIES = 8;

/** Roles whose word settles it. */
const SHE =
  /\b(widow|lady|duchess|countess|baroness|dowager|heiress|priestess|abbess|nun|aunt|mother|\w*(wife|woman|maid))$/i;
const HE = /\b(widower|lord|duke|count|baron|abbot|monk|friar|uncle|father|(noble|gentle|watch|boat)?man)$/i;

function pronounsFor(role: string): Pronouns | undefined {
  return SHE.test(role) ? "she" : HE.test(role) ? "he" : undefined;
}

/** No part of it is part of a hero's. It is nobody else's either, as long as the names last. */
function freshName(play: Play, pronouns: Pronouns, secret: boolean): string {
  const heroes = new Set(play.state.heroes.flatMap(({ name }) => folded(name).split(/\s+/)));
  const part = (deck: string, names: readonly string[]): string => {
    let name = deal(play, deck, names, secret);
    for (let left = 2 * names.length; left > 0 && heroes.has(folded(name)); left--)
      name = deal(play, deck, names, secret);
    return name;
  };
  for (let tries = 1; ; tries++) {
    const name = `${part(`given ${pronouns}`, GIVEN[pronouns])} ${part("family", FAMILY)}`;
    const taken = play.all(PEOPLE).some((other) => other.name === name && other.face && !other.veil === !secret);
    if (!taken || tries === MOST_TRIES) return name;
  }
}

/** Keeps somebody new. Whatever is not given is dealt. */
export function inventPerson(play: Play, given: Partial<Omit<Person, "id" | "at">>): Person {
  const secret = given.veil !== undefined;
  const trait = <T>(deck: string, cards: readonly T[]): T => deal(play, deck, cards, secret);
  const role = given.role ?? trait("trade", TRADES);
  if (!play.telling) return meetNpc(play, { name: "Somebody", story: "", ...given, role });
  const pronouns = given.pronouns ?? pronounsFor(role) ?? trait("pronouns", SHARES);
  return meetNpc(play, {
    met: true,
    ...given,
    name: given.name ?? freshName(play, pronouns, secret),
    role,
    pronouns,
    face: trait("face", FACES),
    story: `${trait("past", PASTS)}.`,
    want: trait("want", WANTS),
    secret: trait("secret", SECRETS),
  });
}
