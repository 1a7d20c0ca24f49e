import {
  ABILITIES,
  type Action,
  type Effect,
  formatDuration,
  type Going,
  type Hero,
  type HeroId,
  type Outing,
  outingsOf,
  reusing,
  slugOf,
  type World,
} from "../kernel/index.ts";
import { describeModifiers } from "./describe-modifiers.ts";
import { countBoons } from "./luck.ts";
import { rollKind } from "./roll-kinds.ts";
import { valuesOf } from "./sheet.ts";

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
  /** The ids of the commands on one hero that make sense for this one just now. */
  readonly commands: readonly string[];
}

function viewEffect(world: World, effect: Effect, gm: boolean): EffectView {
  const cover = world.veiled(effect) ? world.openName(effect) : undefined;
  if (cover && !gm) return { id: slugOf(cover), name: cover, until: null };
  const { id, name, until, uses, key } = effect;
  const left = until === null ? undefined : formatDuration(until - world.clock, 2);
  return { id, name, until, left, uses, ...(gm && { key, cover }) };
}

type Additions = Pick<Character, "summaries" | "actions" | "commands">;

type Present = Omit<Character, keyof Additions | Exclude<keyof Hero, "abilities">>;

const CON_SAVE = rollKind("con-save");

function commandsFor(world: World, hero: HeroId, gm: boolean): string[] {
  const alive = !world.hero(hero).dead;
  return world.rules.heroCommands
    .filter((command) => (gm || command.who === "player") && (command.suits?.(world, hero) ?? alive))
    .map(({ id }) => id);
}

/** What the systems add to a hero. It may depend on anything in the world. */
function additionsTo(world: World, hero: HeroId, known: readonly Effect[], gm: boolean): Additions {
  const extras = world.rules.systems.flatMap((system) => system.describeHero?.(world, hero) ?? []);
  const offered = known.flatMap((effect) => world.rules.effects.get(effect.id)?.actions?.(world, effect) ?? []);
  return Object.assign({}, world.game.describeHero?.(world, hero), ...extras.map(({ fields }) => fields), {
    summaries: extras.flatMap(({ summary }) => summary ?? []),
    commands: commandsFor(world, hero, gm),
    actions: [...offered, ...extras.flatMap(({ actions = [] }) => actions)],
  });
}

function presentOf(world: World, hero: Hero, effects: readonly Effect[], gm: boolean): Present {
  const { id } = hero;
  const shown = Object.entries(valuesOf(world.game)).flatMap(([name, { show }]) =>
    show ? [[name, show(hero, world)]] : [],
  );
  // A veiled effect shows players its notes only where its own system wrote them to be seen.
  const noted = effects.filter((effect) => gm || !world.veiled(effect) || world.rules.effects.has(effect.id));
  return {
    abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, world.score(id, ability)])) as Hero["abilities"],
    values: Object.fromEntries(shown),
    boons: countBoons(world, id),
    conscious: world.conscious(id),
    outings: outingsOf(world, id),
    conSave: world.bonus(id, CON_SAVE) + world.weigh(id, CON_SAVE.tags).bonus,
    effects: effects.map((effect) => viewEffect(world, effect, gm)),
    applies: [
      ...describeModifiers(effects.flatMap((effect) => effect.modifiers)),
      ...new Set(noted.flatMap((effect) => effect.notes)),
    ],
  };
}

function describe(world: World, hero: Hero, gm: boolean): Character {
  const effects = world.effects(hero.id).sort((a, b) => a.since - b.since);
  const additions = additionsTo(world, hero.id, gm ? effects : effects.filter((effect) => !world.veiled(effect)), gm);
  const { stats: _, ...sheet } = hero;
  return { ...sheet, ...presentOf(world, hero, effects, gm), ...additions };
}

const forGm = reusing((world, hero: Hero) => describe(world, hero, true));
const forOthers = reusing((world, hero: Hero) => describe(world, hero, false));

/**
 * Holds every action that the hero's effects offer; the view keeps those that its viewer may take. A hero whom an
 * action left alone gives the same object as before, which spares a host from comparing it.
 */
export function viewCharacter(world: World, hero: Hero, gm: boolean): Character {
  return (gm ? forGm : forOthers)(world, hero);
}
