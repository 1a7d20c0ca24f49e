import { defineSystem, describeModifiers, playersSeeOdds, ROLL_KINDS, type Ruling } from "../../system.ts";
import { boon, hangover, poisoned, unconscious } from "./conditions.ts";
import { deathSave, deathSaves, describeDeathSaves, dying, stabilize } from "./dying.ts";
import { edition } from "./edition.ts";
import { addEffect, damage, endEffectNow, extendEffect, grantBoonsNow, revive } from "./last-word.ts";
import { done, forget, npc, reveal, set, todo } from "./notebook.ts";
import { diceOdds, rerollOdds } from "./odds.ts";
import { BOUGHT_REROLL, check, PLAIN_ROLL, reroll, roll, spendBoon } from "./rolls.ts";
import { sampleParty } from "./sample.ts";
import { add, edit, remove } from "./sheet.ts";
import { rest, wait } from "./time.ts";

const rulings: readonly Ruling[] = [
  {
    kind: "ours",
    topic: "The clock",
    text: "It counts whole minutes from day 1 at 18:00. A month is 30 days and a year 12 months. A party action moves it once. Waiting heals nobody, and heroes left out of a night or a revel get an ordinary long rest.",
  },
  {
    kind: "ours",
    topic: "Timers",
    text: "They fire in order, each at its own minute. They use dice already typed, or else the app's, and offer no rerolls. Their damage stops at 1 HP.",
  },
  {
    kind: "ours",
    topic: "Gold and luck",
    text: "Neither goes below 0. A loss is told in full, and a shortfall in gold becomes a to-do.",
  },
  {
    kind: "ours",
    topic: "Tables",
    text: "A total beyond either end takes the nearest row, one in a gap is rolled again, and one in an overlap gives every matching row. The result says so.",
  },
  {
    kind: "ours",
    topic: "Death",
    text: "Nobody dies without the GM's word. Any result that kills asks the GM first, and players see nothing of it until then.",
  },
  {
    kind: "ours",
    topic: "Rerolls",
    text: "A point of luck buys a plain reroll and a boon a boosted one. A failed save or check offers one to a hero who can pay. It has the advantage or disadvantage of the first roll, and the new roll stands.",
  },
  {
    kind: "ours",
    topic: "Bonuses",
    text: "A bonus on the sheet is the whole bonus, and moves when an effect changes the score behind it. With none, a roll adds its ability's modifier, and a 4e check adds half the level too. Any advantage and any disadvantage cancel.",
  },
];

export const party = defineSystem({
  id: "party",
  name: "The party",
  about: `Heroes, the clock, rests, luck and boons: the common ground on which the other systems meet. Every effect on a hero applies by itself to each roll that the app asks for.

A hangover, outside 4e: ${describeModifiers(hangover.modifiers ?? []).join(". ")}.

A dying hero is at 0 HP, and the clock stands still until that is settled. A death save succeeds on 10 or more, a 1 is two failures, a 20 survives at once, and three of a kind decide it. First aid or a spell can stabilize them instead.`,
  commands: [
    add,
    edit,
    remove,
    sampleParty,
    wait,
    rest,
    roll,
    check,
    reroll,
    spendBoon,
    deathSave,
    stabilize,
    addEffect,
    extendEffect,
    endEffectNow,
    grantBoonsNow,
    damage,
    revive,
    todo,
    done,
    npc,
    forget,
    reveal,
    set,
    edition,
  ],
  effects: [hangover, unconscious, poisoned, dying, boon],
  settings: [playersSeeOdds],
  odds: [diceOdds, rerollOdds],
  rulings,
  scoreRolls: [PLAIN_ROLL, BOUGHT_REROLL, ...ROLL_KINDS.map(({ label }) => label)],
  describeHero(world, hero) {
    if (!world.effect(hero, dying.id)) return {};
    const saves = world.recall(deathSaves, hero);
    return { fields: { deathSaves: { ...saves } }, summary: `Death saves: ${describeDeathSaves(saves)}` };
  },
});
