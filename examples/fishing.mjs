// Night fishing: a whole house-rule system. Play it with `smallhours --system fishing.mjs fish Pip`.
import {
  beginEffect,
  changeGold,
  checkConscious,
  DAY,
  defineCommand,
  defineSetting,
  defineSystem,
  field,
  rested,
  rollCheck,
  rollKind,
  rollTable,
  slot,
} from "smallhours/system";

const difficulty = defineSetting({
  key: "fishing.dc",
  field: field.number({ label: "DC of the first cast", min: 1, max: 30 }),
  initial: 10,
});

const casts = slot("fishing.casts", 0);

const wellFed = { id: "well-fed", name: "Well fed", modifiers: [{ on: "con-save", bonus: 1 }] };

const snags = {
  id: "fishing-snags",
  name: "Fishing Snags",
  dice: "1d4",
  rows: [
    { min: 1, max: 2, text: "{hero} lands a boot, with [[2d4]] snails in it." },
    { min: 3, max: 3, text: "{hero} loses the hook to (1d2: 1=a willow; 2=a passing barge)." },
    { min: 4, max: 4, text: "{hero} sits still, and for once thinks of nothing at all." },
  ],
};

const fish = defineCommand({
  id: "fish",
  title: "Cast a line",
  help: "Fish by night. Each cast is harder than the last, until a long rest.",
  examples: ["fish Pip", "fish Pip --lantern"],
  who: "player",
  input: { hero: field.hero(), lantern: field.toggle({ label: "Lantern", help: "+2 to the cast" }).or(false) },
  run(play, { hero, lantern }) {
    checkConscious(play, hero);
    const dc = play.setting(difficulty) + 2 * play.recall(casts, hero);
    play.remember(casts, play.recall(casts, hero) + 1, hero);

    const extras = { Lantern: { bonus: lantern ? 2 : 0 } };
    const { passed, detail } = rollCheck(play, { key: "cast", hero, kind: rollKind("survival"), dc, extras });
    if (!passed) {
      play.say(`Nothing bites for ${play.name(hero)}.`, { hero, detail });
      rollTable(play, snags.id, { heroes: [hero] });
      return { pounds: 0 };
    }

    const pounds = play.roll({ key: "weight", label: "Its weight", dice: "2d6", hero });
    play.say(`${play.name(hero)} lands a pike of ${pounds} pounds.`, { hero, detail });
    const options = [
      { id: "sell", label: `Sell it for ${pounds} gp` },
      { id: "cook", label: "Cook it" },
    ];
    if (play.choose({ key: "catch", hero, prompt: "What becomes of the pike?", options }) === "sell") {
      changeGold(play, hero, pounds);
    } else {
      for (const diner of play.party()) beginEffect(play, diner, wellFed.id, { minutes: DAY });
      play.say("Everyone eats well.");
    }
    return { pounds };
  },
  outcomes: { names: ["a pike", "nothing"], of: ({ pounds }) => (pounds > 0 ? "a pike" : "nothing") },
});

export default defineSystem({
  id: "fishing",
  name: "Night fishing",
  about: "Make a Survival check to land a pike, then sell it or feed the party. Each cast adds 2 to the DC.",
  commands: [fish],
  settings: [difficulty],
  effects: [wellFed],
  tables: [snags],
  hooks: [
    rested.on((play, hero, rest) => {
      if (rest === "long") play.remember(casts, null, hero);
    }),
  ],
  describeHero: (world, hero) => ({
    actions: world.conscious(hero) ? [{ label: "Cast a line", command: "fish", input: { hero }, hero }] : [],
  }),
});
