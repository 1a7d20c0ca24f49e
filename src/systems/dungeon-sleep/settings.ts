import { type Check, defineSetting, field, type HeroId, saveAgainst, type World } from "../../system.ts";

export const healing = defineSetting({
  key: "sleep.healing",
  field: field.choice({
    label: "A night's healing",
    noun: "way of healing",
    options: [
      { id: "standard", label: "1 + Con modifier + level" },
      { id: "one", label: "1 HP" },
      { id: "one-plus-con", label: "1 + Con modifier" },
      { id: "hit-die", label: "One hit die" },
      { id: "full", label: "All HP" },
    ],
  }),
  initial: "standard",
  ruling: "A night's healing",
});

export const doubles = defineSetting({
  key: "sleep.doubles",
  field: field.choice({
    label: "Deep sleep heals",
    noun: "reward for doubles",
    options: [
      { id: "hit-die", label: "A hit die more" },
      { id: "twice", label: "Twice as much" },
    ],
  }),
  initial: "hit-die",
  ruling: "Doubles",
});

export const onlyBelowHalf = defineSetting({
  key: "sleep.onlyBelowHalf",
  field: field.toggle({ label: "Only the badly hurt roll", help: "a Sleep-Factor of 50 or more sleeps soundly" }),
  initial: false,
});

export const oncePerDungeon = defineSetting({
  key: "sleep.oncePerDungeon",
  field: field.toggle({ label: "Once a dungeon", help: "one night of events for each named dungeon" }),
  initial: false,
  ruling: "Once a dungeon",
});

export const wandering = defineSetting({
  key: "sleep.wandering",
  field: field.number({ label: "Wandering monsters", help: "the chance in 6", min: 0, max: 6 }),
  initial: 1,
});

export const saveDc = defineSetting({
  key: "sleep.dc",
  field: field.number({ label: "DC of its saves", help: "0 leaves it to the game", min: 0, max: 30 }),
  initial: 0,
  ruling: "Saves",
});

/** A save that an event calls for, in the night or after it. */
export function sleepSave(world: World, hero: HeroId, against: string): Check {
  const save = saveAgainst(world, hero, against);
  return { ...save, dc: world.setting(saveDc) || save.dc };
}
