// What a `meet` step does.
import { type HeroId, type Play, TIE_KINDS, type TieKind } from "../../kernel/index.ts";
import { castPerson, placing } from "./casting.ts";
import { recordEncounter, setTie, tieBetween } from "./people.ts";

/** Roles that anybody might fill. */
const ANYBODY = /^(an? )?(somebody|someone|anybody|local|regular|neighbour|acquaintance)$/i;

/** What they are remembered for, before the hero's name. */
const DID: Readonly<Record<TieKind | "none", string>> = {
  friend: "hit it off with",
  enemy: "fell out with",
  lover: "fell for",
  patron: "took an interest in",
  creditor: "did business with",
  none: "crossed paths with",
};

/** " during a feast", " while gambling", or nothing for a name that would not read as an occasion. */
function during(name: string): string {
  const lower = name.toLowerCase();
  return /^an? /.test(lower) ? ` during ${lower}` : /^(\S+ )?\S{3,}ing$/.test(lower) ? ` while ${lower}` : "";
}

/** Brings somebody into the hero's pastime of this name, and gives their id. */
export function meetDuring(
  play: Play,
  { hero, name: pastime }: { readonly hero: HeroId; readonly name: string },
  { role, tie, secret }: { readonly role: string; readonly tie?: TieKind; readonly secret?: string },
): number {
  // A friend made is one more, and nobody is fetched back only to lose a better tie.
  const never = TIE_KINDS.filter((kind) => (tie ? kind !== tie || tie === "friend" : kind === "enemy"));
  const cast = castPerson(play, hero, { role: ANYBODY.test(role) ? undefined : role, never }, secret);
  const { id: person, name } = cast.person;
  const style = { hero, secret: !!secret };
  const placed = cast.known && placing(play, hero, cast);
  if (placed) play.say(`Here again is ${name}${placed.aside ? `, ${placed.aside}.` : `. ${placed.sentence}`}`, style);
  if (tie && tie !== tieBetween(play, hero, person)) {
    setTie(play, { hero, person, tie, secret });
    play.note(`${name}, ${cast.person.role}, is now ${play.name(hero)}'s ${tie}.`, style);
  }
  recordEncounter(play, person, `${DID[tie ?? "none"]} ${play.name(hero)}${during(pastime)}`, { with: hero, secret });
  return person;
}
