// Falling into addiction, and being tempted.
import {
  beginEffect,
  CONFINED,
  checkConscious,
  DAY,
  defineCommand,
  type EffectKind,
  endEffect,
  field,
  type HeroId,
  type Play,
  Refusal,
  rollCheck,
  rollKind,
  UNCONSCIOUS,
  type World,
} from "../../system.ts";
import { anyMiss } from "../drinking-common/rules.ts";
import { FIRST_DC } from "./bout.ts";
import { changeHabit, craving, DEPTHS, depthOf, habitSlot, SEVERE, setDepth } from "./habit.ts";
import { addiction, addictionDc } from "./settings.ts";
import { withdrawalDc } from "./withdrawal.ts";

/** By depth, the lowest d8 that calls for a save. */
const RISKY_FROM = [7, 7, 6, 5];

export const coma: EffectKind = {
  id: "coma",
  name: "Coma",
  notes: ["Unconscious until the GM ends it"],
  tags: [UNCONSCIOUS, CONFINED],
  farewell: (name) => `${name} wakes at last.`,
};

function overkill(play: Play, hero: HeroId, detail: readonly string[]): void {
  const { name, abilities } = play.hero(hero);
  const loss = play.roll({ key: "overkill", label: "Intelligence lost", dice: "1d2", hero });
  const int = Math.max(1, abilities.int - loss);
  play.change(hero, { abilities: { ...abilities, int } });
  const lost = abilities.int - int;
  const toll = lost > 0 ? `takes ${lost} Intelligence from ${name}, for good` : `has no more to take from ${name}`;
  play.say(`The habit ${toll}${int > 1 ? "" : ", and leaves a coma"}.`, { hero, detail });
  if (int === 1) beginEffect(play, hero, coma.id);
}

/** A failed save ends the risk for a day. */
export function atRiskOfAddiction(world: World, hero: HeroId): boolean {
  return world.setting(addiction) && world.clock >= world.recall(habitSlot, hero).safeUntil;
}

/** Whether the next failed save could take the last of a hero's wits. */
export function nearComa(world: World, hero: HeroId): boolean {
  return atRiskOfAddiction(world, hero) && depthOf(world, hero) === SEVERE && world.hero(hero).abilities.int <= 3;
}

/** After a serving with this modifier. */
export function riskAddiction(play: Play, hero: HeroId, modifier: number): void {
  if (!atRiskOfAddiction(play, hero)) return;
  const depth = depthOf(play, hero);
  const name = play.name(hero);
  const risky = RISKY_FROM[depth] ?? 0;
  const face = play.roll({ key: "habit", label: "Addiction", dice: "1d8", hero, kind: (each) => each < risky });
  if (face < risky) {
    const detail = [`Addiction: ${face} is under the ${risky} that calls for a save`];
    play.note(`The drink gets no ${depth > 0 ? "tighter " : ""}hold on ${name} this time.`, { hero, detail });
    return;
  }
  const dc = (play.setting(addictionDc) || FIRST_DC + modifier) + withdrawalDc(play, hero, "addictionDc");
  const save = { hero, key: "addiction", kind: rollKind("con-save"), label: "Save against addiction", dc };
  const { passed, detail } = rollCheck(play, { ...save, miss: anyMiss });
  if (passed) {
    play.note(`${name} feels the pull of it, and shakes it off.`, { hero, detail });
    return;
  }
  changeHabit(play, hero, { safeUntil: play.clock + DAY });
  if (depth === SEVERE) overkill(play, hero, detail);
  else {
    play.say(`The drink has its hooks in: ${name} is a ${DEPTHS[depth + 1]} addict.`, { hero, detail });
    setDepth(play, hero, depth + 1);
  }
}

const RECOVERING_DC = 12;

/** Gives whether the hero holds out. A failure leaves a craving. */
function resistTemptation(play: Play, hero: HeroId, stress: boolean): boolean {
  const hooked = depthOf(play, hero) > 0;
  const dc = hooked ? 10 + withdrawalDc(play, hero, "temptationDc") : RECOVERING_DC;
  const extras = stress ? { Stress: { edge: "disadvantage" as const } } : undefined;
  const save = { hero, key: "temptation", kind: rollKind("wis-save"), label: "Save against temptation", dc, extras };
  const { passed, detail } = rollCheck(play, save);
  const fall = hooked ? "will do anything for a drink" : "goes after a drink, short of walking into danger for it";
  play.say(`${play.name(hero)} ${passed ? "looks at the bottle, and looks away" : fall}.`, { hero, detail });
  if (passed) endEffect(play, hero, craving.id);
  else beginEffect(play, hero, craving.id);
  return passed;
}

export function cravingAfterRest(play: Play, hero: HeroId, rest: "short" | "long"): void {
  if (rest === "long" && play.effect(hero, craving.id)) resistTemptation(play, hero, false);
}

export const tempt = defineCommand({
  id: "tempt",
  title: "Temptation",
  help: "Call for a Wisdom save against drink, from an addict or anyone who has been one.",
  examples: ["tempt Ada", "tempt Ada --stress", "tempt Ada --dry"],
  who: "gm",
  suits: (world, hero) => world.setting(addiction) && world.recall(habitSlot, hero).ever && world.conscious(hero),
  input: {
    hero: field.hero(),
    stress: field.toggle({ label: "Under stress", help: "gives disadvantage" }).or(false),
    dry: field.toggle({ label: "No drink at hand", help: "passes with no roll" }).or(false),
  },
  run(play, { hero, stress, dry }) {
    if (!play.recall(habitSlot, hero).ever)
      throw new Refusal("not-now", `${play.name(hero)} has never been addicted. Roll a plain Wisdom save as a check.`);
    checkConscious(play, hero);
    if (!dry) return { passed: resistTemptation(play, hero, stress) };
    endEffect(play, hero, craving.id);
    play.say(`There is not a drop to be had, and ${play.name(hero)}'s moment passes.`, { hero });
    return { passed: true };
  },
});
