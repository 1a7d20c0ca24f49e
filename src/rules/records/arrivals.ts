// The heroes that were read from a file, as this campaign's game has room for them.
import * as z from "zod/mini";
import { Refusal } from "../../dice/index.ts";
import {
  ABILITIES,
  Field,
  field,
  findHero,
  folded,
  HERO_LIMITS,
  type HeroId,
  isPlayedIn,
  listOf,
  type Play,
  readInput,
  readNumber,
  signed,
  type World,
} from "../../kernel/index.ts";
import { type FoundHero, listIn } from "../found.ts";
import { checkSheet, editHero, newHero, type Sheet, valuesOf } from "../sheet.ts";

export interface Arrival {
  readonly name: string;
  readonly line?: number;
  readonly sheet: Sheet;
  readonly notes: readonly string[];
}

const FOUND_HERO = z.object({
  name: z.string(),
  line: z.optional(z.int()),
  game: z.optional(z.string()),
  sheet: z.record(z.string(), z.unknown()),
  modifiers: z.optional(z.partialRecord(z.enum(ABILITIES), z.string())),
});
type Found = z.infer<typeof FOUND_HERO>;

const NAME = field.text({ label: "The name", max: HERO_LIMITS.name });
/** Every score, from the middle outwards. */
const SCORES = Array.from({ length: 30 }, (_, index) => index + 1).sort((a, b) => Math.abs(a - 10) - Math.abs(b - 10));

/** Names the hero, and their line, in any refusal. */
function about<T>({ name, line }: Pick<Found, "name" | "line">, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const whose = `${line ? `Line ${line}, ` : ""}${name.slice(0, HERO_LIMITS.name)}`;
    throw new Refusal(error.code, `${whose}: ${error.message}\nNothing was imported.`);
  }
}

/** A score that the hero has stands, if it gives that modifier. */
function scoresFor({ name, modifiers = {} }: Found, world: World): Record<string, number> {
  const entries = ABILITIES.flatMap((ability) => {
    if (modifiers[ability] === undefined) return [];
    const modifier = readNumber(modifiers[ability], "A modifier", -50, 50);
    const candidates = [findHero(world, name)?.abilities[ability] ?? 10, ...SCORES];
    const score = candidates.find((each) => world.game.modifier(each) === modifier);
    if (score) return [[ability, score] as const];
    throw new Refusal("bad-input", `No score gives a modifier of ${signed(modifier)} in ${world.game.name}.`);
  });
  return Object.fromEntries(entries);
}

/** What this game's sheet has no value for stays behind. So do whole bonuses that another game's rules worked out. */
function carriedOver({ name, game, sheet }: Found, world: World): { sheet: Found["sheet"]; notes: string[] } {
  const values = valuesOf(world.game);
  const foreign = game !== undefined && !isPlayedIn({ games: [game] }, world.game);
  const given = Object.entries(sheet).filter(([, value]) => value !== undefined);
  const carries = ([key]: [string, unknown]): boolean => Object.hasOwn(values, key) && !(foreign && key === "bonus");
  const left = given
    .filter((entry) => !carries(entry) && entry[1] !== 0 && entry[1] !== "none")
    .map(([key]) => (key === "bonus" ? "skill and save bonuses" : key.replace(/[A-Z]/g, " $&").toLowerCase()));
  const note = [
    foreign && `${name} was made for another game, and brings what carries over to ${world.game.name}.`,
    left.length > 0 && `${foreign ? "Left behind" : `${world.game.name} has no place for ${name}'s`}: ${listOf(left)}.`,
  ].filter(Boolean);
  return { sheet: Object.fromEntries(given.filter(carries)), notes: note.length > 0 ? [note.join(" ")] : [] };
}

function readArrivals(items: readonly unknown[], world: World): Arrival[] {
  const names = new Set<string>();
  return items.map((item) => {
    const found = FOUND_HERO.safeParse(item).data;
    if (!found) throw new Refusal("bad-input", "Each hero needs a name and a sheet.");
    return about(found, () => {
      const name = NAME.read(found.name, world);
      const carried = carriedOver(found, world);
      const typed = { ...scoresFor(found, world), ...carried.sheet, name };
      const sheet: Sheet = readInput(world.rules.command("add").command.input, typed, world);
      checkSheet(world.game, sheet);
      if (names.has(folded(name))) throw new Refusal("name-taken", "An earlier hero has that name too.");
      names.add(folded(name));
      const guessed = found.modifiers ? [`${name} came with modifiers, and has scores that give them.`] : [];
      return { name, line: found.line, sheet, notes: [...carried.notes, ...guessed] };
    });
  });
}

export const ARRIVALS: Field<readonly FoundHero[], Arrival[]> = new Field(
  { kind: "data", label: "Heroes", required: true },
  (raw, world) => readArrivals(listIn(raw, "heroes", HERO_LIMITS.heroes), world),
);

/** A hero who is already here keeps their luck, their effects and any tags that the GM gave them. */
export function importHero(play: Play, arrival: Arrival): HeroId {
  const { name, sheet } = arrival;
  const known = findHero(play, name);
  const hero = about(arrival, () => {
    if (!known) return newHero(play, name, sheet);
    editHero(play, known.id, { ...sheet, luck: undefined, tag: sheet.tag && [...known.tags, ...sheet.tag] });
    return known.id;
  });
  const { level, hp, hpMax } = play.hero(hero);
  const what = known ? `${known.name}'s sheet is brought up to date` : `${name} joins the party`;
  play.note(`${what}: level ${level}, ${hp}/${hpMax} HP.`, { hero });
  return hero;
}
