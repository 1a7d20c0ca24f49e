// One 4e drink. Servings and races take it in play, and the odds rehearse it.
import {
  applies,
  beginEffect,
  type Check,
  type HeroId,
  type Play,
  Rehearsal,
  rollCheck,
  rollKind,
  signed,
  UNCONSCIOUS,
  useEffectsOn,
  type World,
  worstTotal,
} from "../../system.ts";
import { anyMiss, type Drink, type Drinker, type Pour, usesLeft, WEAKEST_ABV } from "../drinking-common/rules.ts";
import { keyOf, type Marks, mark, marksOf, modifiersOf, type Stage, setStage, stageOf, worse } from "./track.ts";

const SAVE_DC = 10;
/** The ABV at which a drink with no attack of its own gains a point, from +2. */
const ATTACK_STEPS = [9, 20, 40, 60, 70];
const FORTITUDE = ["fortitude"];

export function fortitudeOf(world: World, hero: HeroId): number {
  return world.stat(hero, "fortitude") + world.weigh(hero, FORTITUDE).bonus;
}

/** Before the drinker's level. A drink too weak to matter has none. */
export function attackOf({ abv, attack }: Drink): number | undefined {
  return abv < WEAKEST_ABV ? undefined : (attack ?? 2 + ATTACK_STEPS.filter((step) => abv >= step).length);
}

function saveOf(hero: HeroId): Check {
  const [label, tags] = ["Save against passing out", ["against-passing-out"]];
  return { hero, key: "stay-awake", label, kind: rollKind("save"), tags, dc: SAVE_DC, miss: anyMiss };
}

/** The marks after one more drink, which has taken the drinker from one stage to another if it hit. */
function marked(drink: Drink, marks: Marks, stage: Stage, hit: boolean): Marks {
  return {
    hit: marks.hit || hit,
    effects: marks.effects + Number(drink.effect !== undefined),
    extra: marks.extra || (hit && worse(stage) !== stage && worse(stage) === drink.extra?.stage),
  };
}

/** Gives its arithmetic. */
export function takeDrink(play: Play, hero: HeroId, { drink, rival = hero }: Pour): string[] {
  const own = attackOf(drink);
  if (!play.conscious(hero) || own === undefined) return [];
  const [attack, fortitude] = [own + play.hero(hero).level, fortitudeOf(play, hero)];
  const label = `The ${drink.name}'s attack on ${play.name(hero)}`;
  const hits = (face: number): boolean => face === 20 || (face > 1 && face + attack >= fortitude);
  const face = play.roll({ key: `attack-${hero}`, label, dice: "1d20", hero: rival, behalf: hero, kind: hits });
  const [hit, before] = [hits(face), stageOf(play, hero)];
  const stage = hit ? worse(before) : before;
  useEffectsOn(play, hero, FORTITUDE);
  if (stage !== before) setStage(play, hero, stage);
  if (hit || drink.effect) mark(play, hero, drink, marked(drink, marksOf(play, hero, drink), before, hit));
  const natural = face === 1 || face === 20 ? "a natural " : "";
  const sum = `Attack: ${natural}${face} ${signed(attack)} = ${face + attack} against Fortitude ${fortitude}: ${hit ? `a hit, ${stage}` : "a miss"}`;
  if (!hit || stage !== "falling-down") return [sum];

  const { passed, detail } = rollCheck(play, saveOf(hero));
  const notes = ["Out cold until an extended rest"];
  if (!passed) beginEffect(play, hero, "unconscious", { tags: [UNCONSCIOUS, "until-long-rest"], notes });
  return [sum, ...detail];
}

/** A natural 20 always hits, so it comes down to the save, under the worst that the drink's lines could yet do. */
function canDrop(world: World, hero: HeroId, drink: Drink): boolean {
  const { effects, extra } = marksOf(world, hero, drink);
  const marks = { hit: true, effects: effects + 100, extra: extra || stageOf(world, hero) !== "falling-down" };
  const worst = modifiersOf(drink, marks).filter(({ bonus = 0 }) => bonus < 0);
  return attackOf(drink) !== undefined && worstTotal(world, saveOf(hero), { [keyOf(drink)]: worst }) < SAVE_DC;
}

/** Takes so many more drinks with no dice, if no roll among them could change anything. Gives whether it has. */
export function takeForegone(play: Play, hero: HeroId, drink: Drink, drinks: number): boolean {
  const marks = marksOf(play, hero, drink);
  if (stageOf(play, hero) !== "falling-down" || !marks.hit || canDrop(play, hero, drink)) return false;
  mark(play, hero, drink, { ...marks, effects: marks.effects + (drink.effect ? drinks : 0) });
  return true;
}

/** For the odds: all that bears on a hero's later drinks of one kind, and on any `other` rolls between them. */
export function keyFor(hero: HeroId, drink: Drink, other: readonly Check[] = []): (world: World) => string {
  const weighed = [FORTITUDE, ...[saveOf(hero), ...other].map(({ kind, tags = [] }) => [...kind.tags, ...tags])];
  const stacks = drink.effect?.modifiers?.some((line) => weighed.some((tags) => applies(line, tags)));
  return (world) => {
    const { hit, effects, extra } = marksOf(world, hero, drink);
    return `${stageOf(world, hero)} ${world.conscious(hero)} ${hit} ${stacks && effects} ${extra}${usesLeft(world, hero)}`;
  };
}

export function drinkerOf(start: World, hero: HeroId, pour: Pour): Drinker<World> {
  return {
    start,
    key: keyFor(hero, pour.drink),
    sip: [
      (chance, world) => {
        const play = new Rehearsal(world, chance);
        takeDrink(play, hero, pour);
        return play;
      },
    ],
    awake: (world) => world.conscious(hero),
    canDrop: (world) => canDrop(world, hero, pour.drink),
    place: (world) => stageOf(world, hero),
  };
}
