// The stages, what each drink has left in a hero, and the effects that show both.
import {
  beginEffect,
  capitalised,
  type EffectKind,
  endEffect,
  type HeroId,
  type Modifier,
  type Play,
  slot,
  type World,
} from "../../system.ts";
import type { Drink, DrinkLine, Gauge } from "../drinking-common/rules.ts";

export const STAGES = ["sober", "hung-over", "tipsy", "drunk", "hammered", "falling-down"] as const;
export type Stage = (typeof STAGES)[number];

const CLUMSY: readonly Modifier[] = [
  { on: "skill", unless: "endurance", bonus: -2 },
  { on: "attack", bonus: -1 },
];

const STAGE_LINES: Readonly<Record<Stage, DrinkLine>> = {
  sober: {},
  "hung-over": {
    modifiers: ["attack", "perception"].map((on) => ({ on, bonus: -1 })),
    notes: ["Lifts only with an Endurance or Heal check after a short rest"],
  },
  tipsy: { modifiers: ["perception", "insight"].map((on) => ({ on, bonus: -2 })) },
  drunk: { modifiers: CLUMSY },
  hammered: { modifiers: CLUMSY, notes: ["Dazed"] },
  "falling-down": { modifiers: CLUMSY, notes: ["Dazed", "Slowed", "Prone"] },
};

export function stepOf(stage: Stage): number {
  return STAGES.indexOf(stage);
}

/** Whether it is past hung-over. */
export function isDrunk(stage: Stage): boolean {
  return stepOf(stage) >= stepOf("tipsy");
}

export function worse(stage: Stage): Stage {
  return isDrunk(stage) ? (STAGES[stepOf(stage) + 1] ?? stage) : "tipsy";
}

/** "falling-down drunk", for a sentence. */
export function describeStage(stage: Stage): string {
  return stage === "falling-down" ? "falling-down drunk" : stage;
}

export const MODERATE_DCS = [
  12, 13, 13, 14, 15, 15, 16, 16, 17, 18, 19, 20, 20, 21, 22, 22, 23, 23, 24, 25, 26, 27, 27, 28, 29, 29, 30, 30, 31,
  32,
];

export function moderateDc(world: World, hero: HeroId): number {
  return MODERATE_DCS[Math.min(world.hero(hero).level || 1, MODERATE_DCS.length) - 1] as number;
}

/** Which of one drink's lines a hero is under. */
export type Marks = { readonly hit: boolean; readonly effects: number; readonly extra: boolean };

const UNMARKED: Marks = { hit: false, effects: 0, extra: false };

export function modifiersOf({ hit, effect, extra }: Drink, marks: Marks): Modifier[] {
  const stacked = (marks.effects > 0 && effect?.modifiers) || [];
  return [
    ...((marks.hit && hit?.modifiers) || []),
    ...stacked.map((modifier) => ({ ...modifier, bonus: (modifier.bonus ?? 0) * marks.effects })),
    ...((marks.extra && extra?.modifiers) || []),
  ];
}

interface Dose {
  readonly drink: Drink;
  readonly marks: Marks;
}

const stageSlot = slot<Stage>("drinking.stage", "sober");
const doses = slot<readonly Dose[]>("drinking.doses", []);

export function stageOf(world: World, hero: HeroId): Stage {
  return world.recall(stageSlot, hero);
}

export function gaugeOf(world: World, hero: HeroId): Gauge {
  const stage = stageOf(world, hero);
  return { name: capitalised(stage), step: stepOf(stage), steps: STAGES.length - 1 };
}

export function marksOf(world: World, hero: HeroId, { id }: Drink): Marks {
  return world.recall(doses, hero).find(({ drink }) => drink.id === id)?.marks ?? UNMARKED;
}

/** The key of the effect that holds a drink's lines. */
export function keyOf({ id }: Drink): string {
  return `${drinkLines.id}:${id}`;
}

function otherDoses(world: World, hero: HeroId, key: string): Dose[] {
  return world.recall(doses, hero).filter(({ drink }) => keyOf(drink) !== key);
}

export const drinkLines: EffectKind = {
  id: "drink",
  name: "Drink",
  givenBy: "drink",
  tags: ["ailment"],
  ended(play, { hero, key }) {
    const others = otherDoses(play, hero, key);
    play.remember(doses, others.length > 0 ? others : null, hero);
  },
};

export function mark(play: Play, hero: HeroId, drink: Drink, marks: Marks): void {
  const key = keyOf(drink);
  const lines = [marks.hit && drink.hit, marks.effects > 0 && drink.effect, marks.extra && drink.extra];
  if (lines.some(Boolean)) {
    play.remember(doses, [...otherDoses(play, hero, key), { drink, marks }], hero);
    beginEffect(play, hero, drinkLines.id, {
      key,
      name: capitalised(drink.name) + (marks.effects > 1 ? ` ×${marks.effects}` : ""),
      modifiers: modifiersOf(drink, marks),
      notes: lines.flatMap((line) => (line ? (line.notes ?? []) : [])),
    });
  } else endEffect(play, hero, key);
}

export function endDrinkLines(play: Play, hero: HeroId): void {
  for (const { drink } of play.recall(doses, hero)) endEffect(play, hero, keyOf(drink));
}

/** However it ends, the hero is sober. */
export const intoxicated: EffectKind = {
  id: "intoxicated",
  name: "Intoxicated",
  givenBy: "set-drunk",
  tags: ["ailment"],
  farewell: (name) => `${name} is sober.`,
  ended: forgetDrink,
};

export function forgetDrink(play: Play, { hero }: { readonly hero: HeroId }): void {
  endDrinkLines(play, hero);
  play.remember(doses, null, hero);
  play.remember(stageSlot, null, hero);
}

/** Any improvement ends the Extras, and one to hung-over or better ends the Hit and Effect lines too. */
export function setStage(play: Play, hero: HeroId, stage: Stage): void {
  if (stage === "sober") {
    endEffect(play, hero, intoxicated.id);
    endDrinkLines(play, hero);
    return;
  }
  const improves = stepOf(stage) < stepOf(stageOf(play, hero));
  play.remember(stageSlot, stage, hero);
  beginEffect(play, hero, intoxicated.id, { name: capitalised(stage), notes: [], ...STAGE_LINES[stage] });
  if (!improves) return;
  if (!isDrunk(stage)) endDrinkLines(play, hero);
  for (const { drink, marks } of play.recall(doses, hero)) mark(play, hero, drink, { ...marks, extra: false });
}
