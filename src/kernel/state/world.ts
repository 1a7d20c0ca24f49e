import type { Game } from "../contract/game.ts";
import type { Rulebook } from "../contract/rulebook.ts";
import type { Setting } from "../contract/system.ts";
import { findNamed, folded, listOf, unknownName } from "../text/words.ts";
import { type Weight, weigh } from "./modifiers.ts";
import type { RollKind } from "./roll-kind.ts";
import type { Ability, Effect, Hero, HeroId, Json, State, Table } from "./state.ts";
import { type Collection, placeOfThing, type Thing } from "./things.ts";

/** A typed place for a system's own state, one for the campaign or one for each hero. Its value must be JSON. */
export interface Slot<T> {
  readonly name: string;
  readonly initial: T;
}

export function slot<T>(name: string, initial: T): Slot<T> {
  return { name, initial };
}

/** Looking up a key that has just been joined takes several times as long as one that has been used before. */
const slotKeys = new Map<string, Map<HeroId, string>>();
const MOST_SLOT_KEYS = 10_000;
let slotKeysMade = 0;

export function slotKey({ name }: Slot<unknown>, hero?: HeroId): string {
  if (!hero) return name;
  const known = slotKeys.get(name)?.get(hero);
  if (known) return known;
  if (++slotKeysMade % MOST_SLOT_KEYS === 0) slotKeys.clear();
  const key = `${name}/${hero}`;
  slotKeys.set(name, (slotKeys.get(name) ?? new Map()).set(hero, key));
  return key;
}

/** The tag of an effect that leaves a hero asleep or senseless. */
export const UNCONSCIOUS = "unconscious";

/** A campaign's state, read through the rules in force. */
export class World {
  readonly rules: Rulebook;
  protected current: State;
  #index: { of: State["tables"]; byId: Map<string, Table>; ids: Map<string, string> } | undefined;

  constructor(rules: Rulebook, state: State) {
    this.rules = rules.inGame(state.game);
    this.current = state;
  }

  get state(): State {
    return this.current;
  }

  get clock(): number {
    return this.current.clock;
  }

  get game(): Game {
    return this.rules.game;
  }

  /** The living heroes, without guests. */
  party(): HeroId[] {
    return this.current.heroes.filter((hero) => !hero.dead && !hero.guest).map((hero) => hero.id);
  }

  hero(id: HeroId): Hero {
    return this.current.heroes.find((hero) => hero.id === id) ?? this.heroNamed(id);
  }

  heroNamed(name: string): Hero {
    return findNamed("hero", name, this.current.heroes, (hero) => hero.name);
  }

  /** "Ada", or "Ada and Bo". */
  name(...ids: readonly HeroId[]): string {
    return listOf(ids.map((id) => this.hero(id).name));
  }

  effects(hero: HeroId): Effect[] {
    return this.current.effects.filter((effect) => effect.hero === hero);
  }

  effect(hero: HeroId, key: string): Effect | undefined {
    return this.current.effects.find((effect) => effect.hero === hero && effect.key === key);
  }

  tagged(hero: HeroId, tag: string): Effect[] {
    return this.current.effects.filter((effect) => effect.hero === hero && effect.tags.includes(tag));
  }

  conscious(hero: HeroId): boolean {
    return !this.hero(hero).dead && this.tagged(hero, UNCONSCIOUS).length === 0;
  }

  /** Whether players may not yet know what this effect is. */
  veiled({ veil }: Effect): boolean {
    return veil !== undefined && this.current.secrets.some(({ id }) => id === veil.secret);
  }

  /** The effect's name as players know it. */
  openName(effect: Effect): string {
    return effect.veil && this.veiled(effect) ? effect.veil.name : effect.name;
  }

  /** What the hero's effects do to a roll or value with these tags. */
  weigh(hero: HeroId, tags: readonly string[]): Weight {
    return weigh(
      this.effects(hero).flatMap((effect) => effect.modifiers),
      tags,
    );
  }

  /** An ability score as it stands now. */
  score(hero: HeroId, ability: Ability): number {
    return Math.max(0, this.hero(hero).abilities[ability] + this.weigh(hero, [`${ability}-score`]).bonus);
  }

  modifier(hero: HeroId, ability: Ability): number {
    return this.game.modifier(this.score(hero, ability));
  }

  /** The sheet's bonus for a roll. A whole bonus on the sheet moves with the score behind it. */
  bonus(id: HeroId, { id: name, ability, tags }: RollKind): number {
    const hero = this.hero(id);
    const whole = hero.bonuses[name];
    if (!ability) return whole ?? 0;
    const now = this.modifier(id, ability);
    if (whole !== undefined) return whole + now - this.game.modifier(hero.abilities[ability]);
    return now + (tags.includes("save") ? 0 : (this.game.levelBonus?.(hero) ?? 0));
  }

  /** One of the game's own numbers, before any effect. */
  stat(id: HeroId, name: string): number {
    const hero = this.hero(id);
    return hero.stats[name] ?? this.game.values[name]?.usual?.(hero) ?? 0;
  }

  setting<T extends Json>(setting: Setting<T>): T {
    const chosen = this.current.settings[setting.key];
    return chosen === undefined ? setting.initial : (chosen as T);
  }

  recall<T>(slot: Slot<T>, hero?: HeroId): T {
    return (this.current.memory[slotKey(slot, hero)] ?? slot.initial) as T;
  }

  /** Oldest first. */
  all<T extends Thing>({ kind }: Collection<T>): readonly T[] {
    return (this.current.things[kind] ?? []) as readonly T[];
  }

  find<T extends Thing>(things: Collection<T>, id: number | undefined): T | undefined {
    const list = this.all(things);
    return id === undefined ? id : list[placeOfThing(list, id)];
  }

  /** The built-in tables, with the GM's own in their place or after them. */
  tables(): Table[] {
    return [...new Map([...this.rules.tables, ...this.current.tables].map((table) => [table.id, table])).values()];
  }

  /** The table with this id or name, if there is one. A built-in table's name also finds the one in its place. */
  findTable(name: string): Table | undefined {
    if (this.#index?.of !== this.current.tables) {
      const tables = this.tables();
      const ids = new Map([...this.rules.tables, ...tables].map(({ id, name }) => [folded(name), id]));
      this.#index = { of: this.current.tables, ids, byId: new Map(tables.map((table) => [table.id, table])) };
    }
    const { byId, ids } = this.#index;
    return byId.get(name) ?? byId.get(ids.get(folded(name)) ?? "");
  }

  table(name: string): Table {
    const table = this.findTable(name);
    if (table) return table;
    throw unknownName(
      "table",
      name,
      this.tables().map((each) => each.name),
    );
  }
}
