// Fills a scene's blanks from the town: its tavern and keeper, somebody who turns up, and the heroes' own past.
import { capitalised, fillIn, type HeroId, type Play, type RowScene, slot } from "../../kernel/index.ts";
import { type Cast, castPerson, placing, shortName, type Wanted } from "./casting.ts";
import { isMet, PEOPLE } from "./people.ts";
import { enterTown, onTheRoad, townNow } from "./places.ts";
import { type Tavern, tavernNow } from "./taverns.ts";
import { PRONOUN_FORMS } from "./traits.ts";

/** A capital letter in a blank gives one in its words. */
const BACKDROP_BLANK =
  /\{(@[A-Za-z]\w*|[Pp]erson|[Ff]oe|them|their|[Tt]own|[Tt]avern|[Kk]eeper|[Ff]eature|drink|[Cc]ompanion|[Pp]ast)\}/g;
const OF_A_TAVERN = ["tavern", "keeper", "feature", "drink"];
const FOE: Wanted = { rather: ["enemy"], never: ["friend", "lover", "patron"] };

/** What a hero is still hearing about, as "the morning in the coffin". Latest last. */
export const exploits = slot<readonly { readonly at: number; readonly text: string }[]>("town.exploits", []);

export interface BackdropOptions {
  /** Nothing that players could notice is made or changed for its words. */
  readonly secret?: boolean;
  /** Whether `{person}` may bring somebody in. By default it may, in the open. */
  readonly casts?: boolean;
  /** Somebody who has been introduced already. */
  readonly cast?: RowScene["cast"];
  /** Is asked first for each blank. Only it can fill those such as `{@stake}`. */
  blank?(name: string): string | undefined;
}

export class Backdrop {
  protected readonly play: Play;
  protected readonly heroes: readonly HeroId[];
  protected present: Cast | undefined;
  protected introduced: boolean;
  readonly #secret: boolean;
  readonly #casts: boolean;
  readonly #blank: BackdropOptions["blank"];
  #afterword = "";
  #companion: HeroId | undefined;
  #exploit: string | undefined;

  constructor(
    play: Play,
    heroes: readonly HeroId[],
    { secret = false, casts = !secret, cast, blank }: BackdropOptions = {},
  ) {
    const person = cast && play.find(PEOPLE, cast.person);
    this.play = play;
    this.heroes = heroes;
    this.present = person && { person, known: cast.known };
    this.introduced = person !== undefined;
    this.#secret = secret;
    this.#casts = casts;
    this.#blank = blank;
  }

  /** Whoever the words have brought in. */
  get cast(): RowScene["cast"] {
    return this.present && { person: this.present.person.id, known: this.present.known };
  }

  /** The wording whose turn it is, passing over those that need a tavern, a companion or a past where there is none. */
  word(voice: string, wordings: readonly string[]): string {
    for (let left = this.play.telling ? wordings.length : 0; left > 0; left--) {
      const wording = this.play.rotate(voice, wordings);
      if ([...wording.matchAll(BACKDROP_BLANK)].every(([, name = ""]) => this.#has(name.toLowerCase()))) return wording;
    }
    return wordings[0] as string;
  }

  /** As it is read aloud: somebody is introduced when first named, and after that goes by their first name. */
  fill(text: string): string {
    return this.#filled(text, (name, next) => {
      if (!this.present && this.#casts && this.play.telling)
        this.present = castPerson(this.play, this.heroes[0], name === "foe" ? FOE : {});
      if (!this.present) return "somebody";
      if (this.introduced) return shortName(this.present.person);
      this.introduced = true;
      const placed = placing(this.play, this.heroes[0], this.present);
      if (placed?.aside && next.startsWith(".")) return `${this.present.person.name}, ${placed.aside}`;
      this.#afterword = placed ? ` ${placed.sentence}` : "";
      return this.present.person.name;
    });
  }

  /** Ends a passage with the sentence that places its person, if naming them left no room for that. */
  close(passage: string): string {
    const afterword = this.#afterword;
    this.#afterword = "";
    return passage + afterword;
  }

  /** For a prompt or a note: it brings nobody in, and gives names whole. */
  plain(text: string): string {
    return this.#filled(text, () => this.present?.person.name ?? "somebody");
  }

  #filled(text: string, somebody: (blank: string, next: string) => string): string {
    const names = this.play.name(...this.heroes) || "Someone";
    const pieces = text.split(BACKDROP_BLANK);
    const filled = pieces.map((piece, at) => {
      if (at % 2 === 0) return fillIn(piece, names, this.heroes.length > 1);
      const given = this.#blank?.(piece);
      if (given !== undefined || piece.startsWith("@")) return given ?? `{${piece}}`;
      const name = piece.toLowerCase();
      const words = name === "person" || name === "foe" ? somebody(name, pieces[at + 1] ?? "") : this.#wordsFor(name);
      return name === piece ? words : capitalised(words);
    });
    return filled.join("");
  }

  #has(name: string): boolean {
    if (OF_A_TAVERN.includes(name)) return this.tavern !== undefined;
    if (name === "town") return !onTheRoad(this.play);
    if (name === "companion") return this.#companions().length > 0;
    return name !== "past" || this.#past().length > 0;
  }

  protected get tavern(): Tavern | undefined {
    return tavernNow(this.play);
  }

  #companions(): HeroId[] {
    const { play, heroes } = this;
    const { sitting } = play.state;
    const about = (hero: HeroId): boolean => !sitting || sitting.ended !== undefined || sitting.heroes.includes(hero);
    return play.party().filter((hero) => !heroes.includes(hero) && about(hero) && play.conscious(hero));
  }

  /** Tonight's doings are not the past yet. */
  #past(): string[] {
    const [hero] = this.heroes;
    const all = hero ? this.play.recall(exploits, hero) : [];
    return all.flatMap(({ at, text }) => (at < this.play.clock ? text : []));
  }

  #inTurn(voice: string, items: readonly string[]): string | undefined {
    return this.#secret || items.length === 0 ? items[0] : this.play.rotate(voice, items);
  }

  #wordsFor(name: string): string {
    const { play, tavern } = this;
    const pronouns = this.present?.person.pronouns ?? "they";
    switch (name) {
      case "them":
      case "their":
        return PRONOUN_FORMS[pronouns][name];
      case "town":
        if (!this.#secret) enterTown(play);
        return townNow(play)?.name ?? "these parts";
      case "keeper": {
        const keeper = play.find(PEOPLE, tavern?.keeper);
        return keeper && isMet(play, keeper) ? shortName(keeper) : "the innkeeper";
      }
      case "companion": {
        this.#companion ??= this.#inTurn("companion", this.#companions());
        return this.#companion ? play.name(this.#companion) : "a friend";
      }
      case "past":
        this.#exploit ??= this.#inTurn("past", this.#past().reverse());
        return this.#exploit ?? "last time";
      case "tavern":
        return tavern?.name ?? "the tavern";
      default:
        return name === "feature" ? (tavern?.feature ?? "the hearth") : (tavern?.drink ?? "ale");
    }
  }
}
