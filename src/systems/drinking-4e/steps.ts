// The arithmetic of a 4e drink, in small steps on small values. The story is told in serving.ts.
import { type Attempted, applies, type Chance, type HeroId, rollKind, type World } from "../../system.ts";
import { type Drink, type Drinker, type Pour, WEAKEST_ABV } from "../drinking-common/rules.ts";
import {
  afterUse,
  type Influences,
  influencesOn,
  type Measure,
  type Reserves,
  type SmallCheck,
  smallCheck,
  stepCheck,
  weighSmall,
  worstTotal,
} from "../drinking-common/small-checks.ts";
import { keyOf, type Marks, marksOf, modifiersOf, type Stage, stageOf, worse } from "./track.ts";

const SAVE_DC = 10;
/** The ABV at which a drink with no attack of its own gains a point, from +2. */
const ATTACK_STEPS = [9, 20, 40, 60, 70];

/** All that bears on a hero's later drinks of one kind. */
export type Drinking = {
  readonly stage: Stage;
  readonly awake: boolean;
  readonly marks: Marks;
  readonly reserves: Reserves;
};

/** What stays the same from one drink to the next. */
export interface Terms {
  readonly influences: Influences;
  readonly drink: Drink;
  /** The whole bonus. A drink too weak to matter has none. */
  readonly attack?: number;
  readonly roller: HeroId;
  readonly fortitude: Measure;
  readonly save: SmallCheck;
  readonly start: Drinking;
}

/** Told what happens, as it happens. The odds have none. */
export interface Witness {
  attacked(face: number, fortitude: number, hit: boolean, after: Drinking): void;
  saved(attempted: Attempted): void;
}

/** In 4e it never matters by how much a roll is missed. */
export function anyMiss(): string {
  return "miss";
}

function attackOf({ abv, attack }: Drink): number | undefined {
  return abv < WEAKEST_ABV ? undefined : (attack ?? 2 + ATTACK_STEPS.filter((step) => abv >= step).length);
}

export function termsOf(world: World, hero: HeroId, { drink, rival }: Pour): Terms {
  const influences = influencesOn(world, hero, [keyOf(drink)]);
  const attack = attackOf(drink);
  const save = { hero, key: "stay-awake", label: "Save against passing out", tags: ["against-passing-out"] };
  return {
    influences,
    drink,
    attack: attack === undefined ? attack : attack + world.hero(hero).level,
    roller: rival ?? hero,
    fortitude: { tags: ["fortitude"], base: world.stat(hero, "fortitude") },
    save: smallCheck(world, { ...save, kind: rollKind("save") }),
    start: {
      stage: stageOf(world, hero),
      awake: world.conscious(hero),
      marks: marksOf(world, hero, drink),
      reserves: influences.reserves,
    },
  };
}

/** The marks after one more drink, which has taken the drinker from one stage to another if it hit. */
function marked(drink: Drink, { marks, stage }: Drinking, hit: boolean): Marks {
  return {
    hit: marks.hit || hit,
    effects: marks.effects + Number(drink.effect !== undefined),
    extra: marks.extra || (hit && worse(stage) !== stage && worse(stage) === drink.extra?.stage),
  };
}

export function takeDrink(chance: Chance, before: Drinking, terms: Terms, witness?: Witness): Drinking {
  const { influences, drink, attack, roller } = terms;
  if (!before.awake || attack === undefined) return before;
  const fortitude = weighSmall(influences, before.reserves, terms.fortitude, modifiersOf(drink, before.marks)).bonus;
  const label = `The ${drink.name}'s attack on ${influences.name}`;
  const hits = (face: number): boolean => face === 20 || (face > 1 && face + attack >= fortitude);
  const face = chance.roll({
    key: `attack-${influences.hero}`,
    label,
    dice: "1d20",
    hero: roller,
    behalf: influences.hero,
    kind: hits,
  });
  const hit = hits(face);
  const after: Drinking = {
    stage: hit ? worse(before.stage) : before.stage,
    awake: true,
    marks: marked(drink, before, hit),
    reserves: afterUse(influences, before.reserves, terms.fortitude),
  };
  witness?.attacked(face, fortitude, hit, after);
  if (!hit || after.stage !== "falling-down") return after;

  const lines = modifiersOf(drink, after.marks);
  const { attempted, reserves } = stepCheck(chance, influences, after.reserves, terms.save, SAVE_DC, lines, anyMiss);
  witness?.saved(attempted);
  return { ...after, awake: attempted.passed, reserves };
}

/** A natural 20 always hits, so it comes down to the save, under the worst that the drink's lines could yet do. */
function canDrop({ stage, marks, reserves }: Drinking, { influences, drink, attack, save }: Terms): boolean {
  const extra = marks.extra || stage !== "falling-down";
  const worst = modifiersOf(drink, { hit: true, effects: marks.effects + 100, extra }).filter(
    ({ bonus = 0 }) => bonus < 0,
  );
  return attack !== undefined && worstTotal(influences, reserves, save, worst) < SAVE_DC;
}

/** The state after so many more drinks, if no roll among them could change it. */
export function foregone(state: Drinking, terms: Terms, drinks: number): Drinking | undefined {
  if (state.stage !== "falling-down" || !state.marks.hit || canDrop(state, terms)) return undefined;
  return { ...state, marks: { ...state.marks, effects: state.marks.effects + (terms.drink.effect ? drinks : 0) } };
}

export function drinkerOf(world: World, hero: HeroId, pour: Pour): Drinker<Drinking> {
  const terms = termsOf(world, hero, pour);
  const weighed = [terms.fortitude, terms.save];
  const stacks = pour.drink.effect?.modifiers?.some((line) => weighed.some(({ tags }) => applies(line, tags)));
  return {
    start: terms.start,
    key: (state) => JSON.stringify(stacks ? state : { ...state, marks: { ...state.marks, effects: 0 } }),
    sip: [(chance, state) => takeDrink(chance, state, terms)],
    awake: ({ awake }) => awake,
    canDrop: (state) => canDrop(state, terms),
    place: ({ stage }) => stage,
  };
}
