// The odds against many games played by the commands themselves, under random settings and heroes.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal, seededRandom } from "../../src/dice/index.ts";
import { Answers, Play, readInput, World } from "../../src/kernel/index.ts";
import { newSolver } from "../../src/odds/index.ts";
import { countBoons, viewCharacter } from "../../src/rules/index.ts";
import { expectAgreement, figuresAt, luck, STAGED, saveTable } from "../support/odds.ts";
import { attempt, evening, NAMES, seat, seed } from "../support/random-play.ts";
import { sit } from "../support/table.ts";

const SCALE = Number(process.env.RUNS ?? 40) / 40;
const holds = (runs, ...args) =>
  fc.assert(fc.asyncProperty(...args), { numRuns: Math.ceil(runs * SCALE), endOnFailure: true });

const USUAL = ["keep", "drink", "spare", "stop"];
const asUsual = ({ options }) => (options.find(({ id }) => USUAL.includes(id)) ?? options[0]).id;
const usually = (ask) => (ask.key === "drink-on" ? "drink" : asUsual(ask));

/** Plays a command and those that follow it, but for `until`. Gives the world after them, and the last result. */
function playOut(world, first, random, { choose = usually, until = undefined } = {}) {
  const supply = { random, dice: [], choices: [], speaksFor: () => true, rollsReal: () => false };
  const answers = new Answers(supply, { answers: [], replies: new Map() });
  const play = new Play(world.rules, world.state, answers, false);
  answers.choose = (ask) => ({ value: choose(ask, play) });
  let result: unknown;
  for (let next = first; next && next.command !== until; next = play.followUp) {
    play.followUp = undefined;
    const { command } = play.rules.command(next.command);
    result = command.run(play, readInput(command.input, next.input, play));
  }
  return { play, result };
}

/** Plays one more game each time that it is called, and gives what `keep` takes from it. */
function games(table, command, input, seed, keep = ({ result }) => result) {
  const random = seededRandom(seed);
  return () => keep(playOut(table.campaign.world, { command, input }, random));
}

const winner = (result) => result.winner ?? "draw";
const contestOf = ({ play, result }) => ({ ...result, dying: play.state.effects.some(({ id }) => id === "dying") });
const eitherWay = (chance) => ({ true: chance, false: 1 - chance });

function expectMean(mean, seen) {
  const average = seen.reduce((sum, each) => sum + each) / seen.length;
  const variance = seen.reduce((sum, each) => sum + (each - average) ** 2, 0) / seen.length;
  expect(Math.abs(average - mean)).toBeLessThanOrEqual(5 * Math.sqrt(variance / seen.length));
}

const drink = fc.constantFrom("ale", "wine", "brandy", "whiskey", "firewater");
const fare = fc.record({
  drink: fc.constantFrom("whiskey", "firewater"),
  serving: fc.constantFrom("shot", "double", "flask", "bottle"),
});
const ada = (play) => viewCharacter(play, play.heroNamed("Ada"), true);

/** Things that bear on a drink. One that the game does not have is simply refused. */
const mishaps = fc.subarray([
  ["edit", { hero: "Ada", poison: "resistant" }],
  ["edit", { hero: "Bo", fortitude: 24, endurance: 9, conSave: 6 }],
  ["add-effect", { hero: "Ada", effect: "hangover", for: "3h" }],
  ["add-effect", { hero: "Bo", effect: "infection", for: "3h" }],
  ["set-addiction", { hero: "Ada", to: "severe" }],
  ["set-liver", { hero: "Ada", severity: "minor", points: 2 }],
  ["set-drunk", { hero: "Ada", to: "4" }],
  ["set-drunk", { hero: "Ada", to: "drunk" }],
  ["brace", { hero: "Ada", bonus: 5, drinks: 3 }],
]);

async function atTheBar(evening, mishaps) {
  const table = await seat(evening);
  for (const [command, input] of mishaps) await attempt(table, { do: "run", command, input }, { seed: 1 });
  return table;
}

describe("the odds sum to 1 and agree with played games", () => {
  test("for dice, plain and boosted", () =>
    holds(
      12,
      fc.constantFrom("4d6kh3", "2d20kl1+3", "(1d6+2)*3-1d4", "3d6", "1d8", "10-1d4"),
      fc.record({ boon: fc.boolean(), low: fc.boolean(), method: fc.constantFrom("until", "half", "fold") }),
      seed,
      async (notation, { boon, low, method }, seed) => {
        const table = await sit({ heroes: { Ada: { luck: 1 } } });
        await table.run("grant-boons", { hero: "Ada", count: 1 });
        const way = boon ? { low, method } : {};
        const odds = await figuresAt(table, "dice", { notation, boosted: boon, ...way }).catch((error) => error);
        fc.pre(!(odds instanceof Refusal));
        const played = games(table, "reroll", { hero: "Ada", notation, boon, ...way }, seed);
        await expectAgreement(played, [odds.outcomes, ({ total }) => total]);
      },
    ));

  test("for a night's sleep", () =>
    holds(3, evening, seed, async (evening, seed) => {
      const table = await seat(evening);
      const { outcomes } = await figuresAt(table, "sleep", { heroes: "Ada" });
      await expectAgreement(games(table, "sleep", { heroes: ["Ada"] }, seed), [outcomes, ({ nights }) => nights.Ada]);
    }));

  test("for a revel", () =>
    holds(2, evening, fc.integer({ min: 1, max: 400 }), seed, async (evening, days, seed) => {
      const table = await seat(evening);
      const duration = `${days}d`;
      const boons = games(table, "revel", { duration, heroes: ["Ada"] }, seed, ({ play }) =>
        countBoons(play, ada(play).id),
      );
      await expectAgreement(boons, [(await figuresAt(table, "revel", { duration })).outcomes, Number]);
    }));

  test("for a serving", () =>
    holds(
      6,
      evening,
      mishaps,
      drink,
      fc.constantFrom("shot", "flask", "tankard", "jug"),
      seed,
      async (evening, mishaps, drink, serving, seed) => {
        const table = await atTheBar(evening, mishaps);
        const order = { hero: "Ada", drink, serving };
        const { outcomes, passOut, dying } = await figuresAt(table, "drink", order);
        await expectAgreement(
          games(table, "drink", order, seed, ({ play }) => ada(play)),
          [outcomes, ({ drinking }) => drinking.stage ?? drinking.level],
          [
            { passOut, dying, awake: Math.max(0, 1 - passOut - dying) },
            ({ conscious, drinking }) => (conscious ? "awake" : drinking.level === 7 ? "dying" : "passOut"),
          ],
        );
      },
    ));

  test("for a contest", () =>
    holds(3, evening, mishaps, fare, seed, async (evening, mishaps, fare, seed) => {
      const table = await atTheBar(evening, mishaps);
      const { outcomes, dying } = await figuresAt(table, "contest", { heroes: NAMES, ...fare });
      const played = games(table, "contest", { heroes: NAMES, ...fare }, seed, contestOf);
      await expectAgreement(played, [outcomes, winner], [eitherWay(dying), (game) => game.dying]);
    }));

  test("for dying in a contest over ale", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    const { dying } = await figuresAt(table, "contest");
    await expectAgreement(games(table, "contest", {}, 1, contestOf), [eitherWay(dying), (game) => game.dying]);
  });

  test("for a contest that the addiction roll can end in a coma", async () => {
    const heroes = { Ada: { int: 2, con: 16, conSave: 3 }, Bo: { con: 16, conSave: 3 } };
    const table = await sit({ heroes, settings: { "drinking.addiction": "on", "drinking.addictionDc": "20" } });
    await table.run("set-addiction", { hero: "Ada", to: "severe" });
    const { outcomes } = await figuresAt(table, "contest", { drink: "whiskey" });
    expect(outcomes.Ada).toBeLessThan(0.1);
    await expectAgreement(games(table, "contest", { drink: "whiskey" }, 1), [outcomes, winner]);
  });

  test("for a race", () =>
    holds(
      3,
      evening,
      mishaps,
      drink,
      fc.integer({ min: 1, max: 3 }),
      seed,
      async (evening, mishaps, drink, complexity, seed) => {
        const table = await atTheBar({ ...evening, game: "4e" }, mishaps);
        const { outcomes } = await figuresAt(table, "race", { drink, complexity });
        await expectAgreement(games(table, "race", { drink, complexity }, seed), [outcomes, winner]);
      },
    ));

  /** Plays Ada's turn, making each choice as the odds on its buttons advise. */
  async function expectTurnsAgree(table, policy, seed) {
    const advice = new Map();
    const { world } = table.campaign;
    const choose = (ask, play) => {
      if (ask.key === "stop" && policy === "first") return "stop";
      const moment = JSON.stringify([
        ask.key,
        play.recall({ name: "carousing.night" }).turn,
        play.heroNamed("Ada").luck,
      ]);
      if (advice.has(moment)) return advice.get(moment);
      throw { moment, input: { ...ask.odds.input, policy }, world: new World(play.rules, play.state) };
    };
    async function playTurn(index) {
      try {
        const first = { command: "carouse", input: { heroes: ["Ada"] } };
        const { play } = playOut(world, first, seededRandom(seed + index), { choose, until: "carouse-morning" });
        const [ending] = Object.values(play.recall({ name: "carousing.night" }).endings);
        return { ending, gain: play.heroNamed("Ada").luck - table.hero("Ada").luck };
      } catch (asked) {
        if (!asked.moment) throw asked;
        const { options } = await world.rules.oddsQuestion("carouse").answer(asked.world, asked.input, newSolver());
        advice.set(asked.moment, (options.find(({ best }) => best) ?? options[0]).id);
        return playTurn(index);
      }
    }
    const { bust, wildEnd, meanLuck } = await figuresAt(table, "carouse", { hero: "Ada", policy });
    const endings = { bust, wild: wildEnd - bust, stopped: 1 - wildEnd };
    const turns = await expectAgreement(playTurn, [endings, ({ ending }) => ending]);
    expectMean(
      meanLuck,
      turns.map(({ gain }) => gain),
    );
  }

  test.each(["first", "best"])("for a carousing turn, stopping at the %s time", (policy) =>
    holds(1, evening, seed, async (evening, seed) => expectTurnsAgree(await seat(evening), policy, seed)),
  );

  test("for a carousing turn on the GM's own events, where luck runs out", async () => {
    const table = await sit({ systems: STAGED, heroes: { Ada: { luck: 1 } } });
    await saveTable(table, "Rerolls", "1d2", [
      [1, 1, "", luck("2")],
      [2, 2, "", luck("-1d3")],
    ]);
    await saveTable(table, "carousing-events", "1d8", [
      [null, 1, "", { rule: "carousing.brawl" }],
      [1, 3, "[[Rerolls]]", luck("-1")],
      [6, 8, "(1d2: 1=[[Rerolls]]; 2=no)"],
    ]);
    await expectTurnsAgree(table, "first", 1);
  });
});
