import { defineCommand, Roster } from "../../system.ts";

/** Just back from a delve: rich enough to carouse, and hurt enough to sleep badly. */
const SAMPLE = {
  Brannoch: {
    ...{ str: 16, dex: 10, con: 16, int: 9, wis: 12, cha: 8 },
    hp: { now: 19 },
    hpMax: 31,
    hitDie: 10,
    gold: 45,
    poison: "resistant",
    tag: ["wrestler"],
  },
  Isolde: {
    ...{ str: 9, dex: 14, con: 12, int: 12, wis: 10, cha: 17 },
    hp: { now: 14 },
    hpMax: 21,
    hitDie: 8,
    gold: 60,
    poison: "none",
    tag: ["bard", "caster"],
  },
  Pip: {
    ...{ str: 8, dex: 17, con: 13, int: 13, wis: 12, cha: 13 },
    hp: { now: 7 },
    hpMax: 22,
    hitDie: 8,
    gold: 85,
    gambling: 2,
    poison: "none",
    tag: ["thief"],
  },
  Wren: {
    ...{ str: 8, dex: 13, con: 10, int: 17, wis: 14, cha: 11 },
    hp: { now: 6 },
    hpMax: 14,
    hitDie: 6,
    gold: 25,
    poison: "none",
    tag: ["caster"],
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
    const roster = new Roster(play);
    const heroes = Object.entries(SAMPLE).map(([name, sheet]) => roster.add(name, { level: 3, ...sheet }));
    play.say(`${play.name(...heroes)} limp into town with full purses and an evening to spare.`);
  },
});
