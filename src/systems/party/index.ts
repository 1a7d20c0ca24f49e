import { defineSystem, describeModifiers, ROLL_KINDS, type Ruling } from "../../system.ts";
import { hangover, poisoned, unconscious } from "./conditions.ts";
import { deathSave, deathSaves, describeDeathSaves, dying, stabilize } from "./dying.ts";
import { edition } from "./edition.ts";
import { addEffect, damage, endEffectNow, extendEffect, grantBoonsNow, revive } from "./last-word.ts";
import { done, forget, npc, reveal, set, todo } from "./notebook.ts";
import { diceOdds } from "./odds.ts";
import { BOUGHT_REROLL, check, PLAIN_ROLL, reroll, roll, spendNamedBoon } from "./rolls.ts";
import { sampleParty } from "./sample.ts";
import { add, edit, remove } from "./sheet.ts";
import { rest, wait } from "./time.ts";

const rulings: readonly Ruling[] = [
  {
    kind: "ours",
    topic: "The clock",
    text: "It counts whole minutes from day 1 at 18:00. A month is 30 days and a year 12 months. A party action moves it once. Waiting heals nobody, and heroes left out of a night or a revel get an ordinary long rest. One in the deep sleep gets nothing from any rest after that first night. Days at ease hold a long rest every night, on the app's dice, told in one line.",
  },
  {
    kind: "ours",
    topic: "Who goes",
    text: "With nobody named, the party goes. Hirelings stay home from nights out, revels and drinking unless named, and do sleep in dungeons. A hero who is jailed, in a coma or in the deep sleep goes nowhere. One who has passed out misses a night out, but can be put to bed in a dungeon or join a revel.",
  },
  {
    kind: "ours",
    topic: "Timers",
    text: "They fire in order, each at its own minute. They use dice already typed, or else the app's, and offer no rerolls. Their damage stops at 1 HP.",
  },
  {
    kind: "ours",
    topic: "Gold and luck",
    text: "Neither goes below 0. A loss is told in full, and a shortfall in gold becomes a debt, due in 30 days.",
  },
  {
    kind: "ours",
    topic: "A ceiling on luck",
    text: "Gains of safe luck stop at it, hazard luck that becomes safe included. It takes nothing from a hero who already holds more, and a correction can pass it.",
  },
  {
    kind: "ours",
    topic: "A lifetime for luck",
    text: "Each point lapses that long after it was won, and the oldest is spent first. Luck held when the dial is turned on counts from then.",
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
    text: "A point of luck buys a plain reroll and a boon a boosted one. A failed save or check offers one to a hero who can pay, unless the die already shows its best. It has the advantage or disadvantage of the first roll, and the new roll stands.",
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
    spendNamedBoon,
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
  effects: [hangover, unconscious, poisoned, dying],
  odds: [diceOdds],
  rulings,
  scoreRolls: [PLAIN_ROLL, BOUGHT_REROLL, ...ROLL_KINDS.map(({ label }) => label)],
  describeHero(world, hero) {
    if (!world.effect(hero, dying.id)) return {};
    const saves = world.recall(deathSaves, hero);
    return { fields: { deathSaves: { ...saves } }, summary: `Death saves: ${describeDeathSaves(saves)}` };
  },
});
