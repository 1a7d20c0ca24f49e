import { Refusal } from "../../dice/index.ts";
import type { HeroChange } from "../state/facts.ts";
import type { Hero, HeroId } from "../state/state.ts";
import type { World } from "../state/world.ts";
import { folded } from "../text/words.ts";
import type { Play } from "./play.ts";

export const HERO_LIMITS = { heroes: 200, name: 60 } as const;

export const DEFAULT_SHEET: Omit<Hero, "id" | "name"> = {
  level: 1,
  abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
  hp: 10,
  hpMax: 10,
  tempHp: 0,
  hitDie: 8,
  hitDiceSpent: 0,
  gold: 0,
  xp: 0,
  luck: 0,
  poison: "none",
  bonuses: {},
  stats: {},
  gambling: 0,
  tags: [],
  guest: false,
  dead: false,
  given: [],
};

export function findHero(world: World, name: string): Hero | undefined {
  return world.state.heroes.find((hero) => folded(hero.name) === folded(name));
}

/** Refuses a name that another hero has, or that would read as a hero's id. */
export function checkHeroName(world: World, name: string, owner?: HeroId): void {
  const holder = findHero(world, name);
  if (holder && holder.id !== owner) {
    throw new Refusal(
      "name-taken",
      `There is already a hero called ${holder.name}. Choose another name, or edit that hero.`,
    );
  }
  if (/^@\d+$/.test(name)) throw new Refusal("bad-input", `${name} is how heroes are numbered. Choose another name.`);
}

export function addHero(play: Play, name: string, sheet: HeroChange = {}): HeroId {
  checkHeroName(play, name);
  if (play.state.heroes.length >= HERO_LIMITS.heroes) {
    throw new Refusal("too-large", "A campaign holds up to 200 heroes. Remove one first.");
  }
  const id = `@${play.issue("hero")}`;
  play.record({ type: "hero-added", hero: { id, ...DEFAULT_SHEET, ...sheet, name } });
  return id;
}

/** Refuses for a hero who is asleep or senseless. */
export function checkConscious(world: World, hero: HeroId): void {
  if (!world.conscious(hero))
    throw new Refusal("not-now", `${world.name(hero)} is not conscious. Let time pass, or leave them out.`);
}
