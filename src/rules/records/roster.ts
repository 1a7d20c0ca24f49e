// Adding heroes and correcting their sheets, as people and files do.
import {
  checkHeroName,
  field,
  type Game,
  HERO_LIMITS,
  type HeroId,
  type Play,
  type Shape,
} from "../../kernel/index.ts";
import { type Character, viewCharacter } from "../character.ts";
import { editHero, fieldsOf, newHero, SHEET, type Sheet } from "../sheet.ts";
import { ARRIVALS, type Arrival, importHero } from "./arrivals.ts";

const FIELDS = { name: field.text({ label: "Name", positional: true, max: HERO_LIMITS.name }), ...SHEET };

export class Roster {
  /** A hero's name, and the values that a sheet has in every game. */
  static readonly fields: typeof FIELDS = FIELDS;
  /** Takes the heroes that were read from a file. */
  static readonly arrivals: typeof ARRIVALS = ARRIVALS;
  readonly #play: Play;

  constructor(play: Play) {
    this.#play = play;
  }

  /** The values that only this game has, for a command's `inputIn`. */
  static fieldsIn({ values }: Game): Shape {
    return fieldsOf(values);
  }

  /** A value that this game does not have is left off. */
  add(name: string, sheet: Sheet & { readonly [ownValue: string]: unknown }): HeroId {
    return newHero(this.#play, name, sheet);
  }

  /** Corrects a sheet, and gives each value in words: "HP 7/22". */
  edit(hero: HeroId, sheet: Sheet, name?: string): string[] {
    const values = editHero(this.#play, hero, sheet);
    if (name) {
      checkHeroName(this.#play, name, hero);
      this.#play.correct(hero, { name });
    }
    return values;
  }

  /** Adds each, or brings up to date the hero who has that name, and says so. */
  import(arrivals: readonly Arrival[]): Character[] {
    const play = this.#play;
    return arrivals.map((each) => importHero(play, each)).map((id) => viewCharacter(play, play.hero(id), true));
  }
}
