import {
  beginEffect,
  chanceOf,
  changeGold,
  chartOf,
  defineCommand,
  defineOdds,
  defineSetting,
  defineSystem,
  field,
  HOUR,
  inWords,
  rested,
  rollTable,
  setTimer,
  slot,
} from "../../src/system.ts";

// Darts: a system that uses every part of the contract, and that nothing in src/ knows about.

const bullseye = defineSetting({
  key: "darts.bullseye",
  field: field.number({ label: "Bullseye", min: 2, max: 20 }),
  initial: 18,
});
const score = slot("darts.score", 0);

const rematch = {
  id: "darts.rematch",
  fire: (play, { hero }) => play.say(`The champion wants a rematch with ${play.name(hero)}.`),
};

const aim = (chance, hero) => chance.roll({ key: "dart", label: "The throw", dice: "1d20", hero });
const isBullseye = (world, points) => points >= world.setting(bullseye);

const dartOdds = defineOdds({
  id: "dart",
  help: "The chance of a bullseye.",
  examples: ["odds dart Ada"],
  input: { hero: field.hero() },
  answer(world, { hero }, solver) {
    const throws = solver.outcomes((chance) => (isBullseye(world, aim(chance, hero)) ? "Bullseye" : "Miss"));
    const hit = chanceOf(throws, (thrown) => thrown === "Bullseye");
    return {
      title: `A dart for ${world.name(hero)}`,
      phrase: `${inWords(hit)} for a bullseye`,
      lines: [],
      charts: [chartOf("The throw", throws)],
      figures: { hit },
    };
  },
});

const throwDart = defineCommand({
  id: "throw-dart",
  title: "Throw a dart",
  help: "Throw a dart at the board.",
  examples: ["throw-dart Ada --stake 2"],
  who: "player",
  input: { hero: field.hero(), stake: field.number({ label: "Stake", min: 0, max: 10 }).or(1) },
  odds: dartOdds.id,
  run(play, { hero, stake }) {
    const points = aim(play, hero);
    play.remember(score, play.recall(score, hero) + points, hero);
    play.say(`${play.name(hero)} throws ${points}.`, { hero });
    if (!isBullseye(play, points)) return { points };
    const options = [
      { id: "coin", label: "Take the stake" },
      { id: "prize", label: "Take a prize" },
    ];
    if (play.choose({ key: "reward", hero, prompt: "Bullseye! Which reward?", options }) === "coin")
      changeGold(play, hero, stake);
    else rollTable(play, "dart-prizes", { heroes: [hero] });
    beginEffect(play, hero, "steady-hand", { minutes: HOUR });
    setTimer(play, rematch, { hero, minutes: 2 * HOUR, label: "Rematch", open: true });
    return { points };
  },
});

export const darts = defineSystem({
  id: "darts",
  name: "Darts",
  about: "Throw a d20 at the board.",
  commands: [throwDart],
  settings: [bullseye],
  effects: [{ id: "steady-hand", name: "Steady hand", modifiers: [{ on: "attack", bonus: 1 }] }],
  timers: [rematch],
  odds: [dartOdds],
  tables: [
    {
      id: "dart-prizes",
      name: "Dart Prizes",
      dice: "1d2",
      rows: [
        { min: 1, max: 1, text: "{hero} wins a goose." },
        { min: 2, max: 2, text: "{hero} wins a charm.", effects: [{ kind: "luck", amount: "1" }] },
      ],
    },
  ],
  rulings: [{ kind: "ours", topic: "Scores", text: "A long rest wipes the slate." }],
  hooks: [rested.on((play, hero, rest) => rest === "long" && play.remember(score, null, hero))],
  describeHero: (world, hero) => ({ fields: { darts: world.recall(score, hero) } }),
  panel(world) {
    const players = world.party().filter((hero) => world.recall(score, hero) > 0);
    if (players.length === 0) return undefined;
    return {
      title: "The dartboard",
      lines: players.map((hero) => `${world.name(hero)}: ${world.recall(score, hero)}`),
      actions: players.map((hero) => ({
        label: `Throw for ${world.name(hero)}`,
        command: "throw-dart",
        input: { hero },
        hero,
      })),
    };
  },
});
