import {
  ABILITIES,
  type Action,
  type Effect,
  formatDuration,
  type Going,
  type Hero,
  type HeroExtras,
  type HeroId,
  type Json,
  type Outing,
  outingsOf,
  type Rulebook,
  type State,
  sameJson,
  slugOf,
  type World,
  weigh,
} from "../kernel/index.ts";
import { describeModifiers } from "./describe-modifiers.ts";
import { countBoons } from "./luck.ts";
import { rollKind } from "./roll-kinds.ts";
import { valueList } from "./sheet.ts";

export interface EffectView {
  readonly id: string;
  readonly name: string;
  /** `null` where no end is set, or the viewer may not know it. */
  readonly until: number | null;
  /** "3 hours". */
  readonly left?: string;
  readonly uses?: number;
  /** For the GM: how to name it in a command, and what players know it as while it is secret. */
  readonly key?: string;
  readonly cover?: string;
}

/** A hero as they stand now. The game and the systems add fields of their own. */
export interface Character extends Omit<Hero, "stats"> {
  /** Each value that the game's sheet shows, before any effect: the values to edit. */
  readonly values: Readonly<Record<string, number | string | undefined>>;
  readonly boons: number;
  readonly conscious: boolean;
  /** Whether they go on each kind of outing unasked, only if named, or not at all. */
  readonly outings: Readonly<Record<Outing, Going>>;
  readonly conSave: number;
  readonly effects: readonly EffectView[];
  /** Everything that the effects do, merged, in plain words. */
  readonly applies: readonly string[];
  /** The systems' own fields, in plain words. */
  readonly summaries: readonly string[];
  readonly actions: readonly Action[];
}

function viewEffect(world: World, effect: Effect, gm: boolean): EffectView {
  const cover = world.veiled(effect) ? world.openName(effect) : undefined;
  if (cover && !gm) return { id: slugOf(cover), name: cover, until: null };
  const { id, name, until, uses, key } = effect;
  const left = until === null ? undefined : formatDuration(until - world.clock, 2);
  return { id, name, until, left, uses, ...(gm && { key, cover }) };
}

type Present = Omit<Character, "id" | "summaries" | "actions">;

/** What the game and the systems say of a hero, merged. It may depend on anything in the world. */
interface Additions extends Pick<Character, "summaries" | "actions"> {
  readonly fields: NonNullable<HeroExtras["fields"]>;
}

/** The last description of a sheet, with all that it was made from. */
interface Kept {
  readonly rules: Rulebook;
  readonly makings: readonly unknown[];
  readonly present: Present;
  readonly additions: Additions;
  readonly offered: readonly Action[];
  readonly character: Character;
}

const CON_SAVE = rollKind("con-save");

const kept = { gm: new WeakMap<Hero, Kept>(), others: new WeakMap<Hero, Kept>() };
/** The GM and the players are usually shown the same state. */
const lastAsked = new WeakMap<Hero, { state: State; rules: Rulebook; additions: Additions }>();

const NO_ADDITIONS: Additions = { fields: {}, summaries: [], actions: [] };

function oldIfSame<T>(old: T, value: T): T {
  return sameJson(old, value) ? old : value;
}

/** Whatever says the same as before is the same object as before. */
function askAbout(world: World, hero: HeroId, before: Additions): Additions {
  const fields: Record<string, Json> = { ...world.game.describeHero?.(world, hero) };
  const summaries: string[] = [];
  const actions: Action[] = [];
  for (const system of world.rules.systems) {
    const extras = system.describeHero?.(world, hero);
    if (!extras) continue;
    for (const name in extras.fields) fields[name] = oldIfSame(before.fields[name], extras.fields[name]) as Json;
    if (extras.summary !== undefined) summaries.push(extras.summary);
    if (extras.actions) actions.push(...extras.actions);
  }
  return oldIfSame(before, {
    fields,
    summaries: oldIfSame(before.summaries, summaries),
    actions: oldIfSame(before.actions, actions),
  });
}

function additionsTo(world: World, hero: Hero): Additions {
  const { state, rules } = world;
  const last = lastAsked.get(hero);
  if (last?.state === state && last.rules === rules) return last.additions;
  const additions = askAbout(world, hero.id, last?.additions ?? NO_ADDITIONS);
  if (last) Object.assign(last, { state, rules, additions });
  else lastAsked.set(hero, { state, rules, additions });
  return additions;
}

/** It reads only the game, the sheet, its effects, whether those are veiled, and the clock. */
function presentOf(world: World, hero: Hero, effects: readonly Effect[], gm: boolean): Present {
  const { stats: _, ...sheet } = hero;
  const { id } = hero;
  const values: Record<string, number | string | undefined> = {};
  for (const [name, { show }] of valueList(world.game)) if (show) values[name] = show(hero, world.game);
  const modifiers = effects.flatMap((effect) => effect.modifiers);
  // A veiled effect shows players its notes only where its own system wrote them to be seen.
  const noted = effects.filter((effect) => gm || !world.veiled(effect) || world.rules.effects.has(effect.id));
  const scores = (): Hero["abilities"] =>
    Object.fromEntries(ABILITIES.map((ability) => [ability, world.score(id, ability)])) as Hero["abilities"];
  return {
    values,
    boons: countBoons(world, id),
    conscious: world.conscious(id),
    outings: outingsOf(world, id),
    conSave: world.bonus(id, CON_SAVE) + weigh(modifiers, CON_SAVE.tags).bonus,
    effects: effects.map((effect) => viewEffect(world, effect, gm)),
    applies: [...describeModifiers(modifiers), ...new Set(noted.flatMap((effect) => effect.notes))],
    ...sheet,
    abilities: modifiers.length > 0 ? scores() : hero.abilities,
  };
}

function sameItems(one: readonly unknown[], other: readonly unknown[] = []): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/**
 * Holds every action that the hero's effects offer; the view keeps those that its viewer may take. A hero who comes
 * out as before is the same object as before, which spares a host from comparing it for each device.
 */
export function viewCharacter(world: World, hero: Hero, gm: boolean): Character {
  const { rules } = world;
  const effects = world.effects(hero.id).sort((a, b) => a.since - b.since);
  // Only effects look different to the GM.
  const cache = gm && effects.length > 0 ? kept.gm : kept.others;
  const last = cache.get(hero);
  const makings = effects.flatMap((effect) => [effect, world.veiled(effect), world.clock]);
  const offered = effects.flatMap(
    (effect) => ((gm || !world.veiled(effect)) && rules.effects.get(effect.id)?.actions?.(world, effect)) || [],
  );
  const present =
    last?.rules === rules && sameItems(makings, last.makings) ? last.present : presentOf(world, hero, effects, gm);
  const additions = additionsTo(world, hero);
  if (last?.present === present && last.additions === additions && sameJson(offered, last.offered))
    return last.character;
  // V8 keeps so many properties compactly only if a literal, which does not begin with a spread, makes them.
  const character: Character = {
    id: hero.id,
    ...present,
    ...additions.fields,
    summaries: additions.summaries,
    actions: hero.dead ? [] : offered.concat(additions.actions),
  };
  cache.set(hero, { rules, makings, present, additions, offered, character });
  return character;
}
