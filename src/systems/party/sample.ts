import { defineCommand, type HeroChange, sheetKit } from "../../system.ts";

/** Just back from a delve: rich enough to carouse, and hurt enough to sleep badly. */
const SAMPLE: Readonly<Record<string, HeroChange>> = {
  Brannoch: {
    abilities: { str: 16, dex: 10, con: 16, int: 9, wis: 12, cha: 8 },
    hp: 19,
    hpMax: 31,
    hitDie: 10,
    gold: 45,
    poison: "resistant",
    tags: ["wrestler"],
  },
  Isolde: {
    abilities: { str: 9, dex: 14, con: 12, int: 12, wis: 10, cha: 17 },
    hp: 14,
    hpMax: 21,
    hitDie: 8,
    gold: 60,
    tags: ["bard", "caster"],
  },
  Pip: {
    abilities: { str: 8, dex: 17, con: 13, int: 13, wis: 12, cha: 13 },
    hp: 7,
    hpMax: 22,
    hitDie: 8,
    gold: 85,
    gambling: 2,
    tags: ["thief"],
  },
  Wren: {
    abilities: { str: 8, dex: 13, con: 10, int: 17, wis: 14, cha: 11 },
    hp: 6,
    hpMax: 14,
    hitDie: 6,
    gold: 25,
    tags: ["caster"],
  },
};

export const sampleParty = defineCommand({
  id: "sample-party",
  title: "Add the sample party",
  help: "Add four ready-made heroes, just back from a delve.",
  examples: ["sample-party"],
  who: "gm",
  input: {},
  run(play) {
    const given = ["level", "hp", "hpMax", "hitDie", "gold", "poison", "tag", ...sheetKit.ABILITIES];
    const heroes = Object.entries(SAMPLE).map(([name, sheet]) =>
      sheetKit.addHero(play, name, { level: 3, given, ...sheet }),
    );
    play.say(`${play.name(...heroes)} limp into town with full purses and an evening to spare.`);
  },
});
