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

function games(count, table, command, input, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => playOut(table.campaign.world, { command, input }, random));
}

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
        const played = games(600, table, "reroll", { hero: "Ada", notation, boon, ...way }, seed);
        expectAgreement(
          odds.outcomes,
          played.map(({ result }) => result.total),
        );
      },
    ));

  test("for a night's sleep", () =>
    holds(5, evening, seed, async (evening, seed) => {
      const table = await seat(evening);
      const played = games(400, table, "sleep", { heroes: ["Ada"] }, seed);
      expectAgreement(
        (await figuresAt(table, "sleep", { heroes: "Ada" })).outcomes,
        played.map(({ result }) => result.nights.Ada),
      );
    }));

  test("for a revel", () =>
    holds(5, evening, fc.integer({ min: 1, max: 400 }), seed, async (evening, days, seed) => {
      const table = await seat(evening);
      const duration = `${days}d`;
      const played = games(400, table, "revel", { duration, heroes: ["Ada"] }, seed);
      expectAgreement(
        (await figuresAt(table, "revel", { duration })).outcomes,
        played.map(({ play }) => countBoons(play, ada(play).id)),
      );
    }));

  test("for a serving", () =>
    holds(
      12,
      evening,
      mishaps,
      drink,
      fc.constantFrom("shot", "flask", "tankard", "jug"),
      seed,
      async (evening, mishaps, drink, serving, seed) => {
        const table = await atTheBar(evening, mishaps);
        const order = { hero: "Ada", drink, serving };
        const { outcomes, passOut, dying } = await figuresAt(table, "drink", order);
        const after = games(300, table, "drink", order, seed).map(({ play }) => ada(play));
        expectAgreement(
          outcomes,
          after.map(({ drinking }) => drinking.stage ?? drinking.level),
        );
        const fates = after.map(({ conscious, drinking }) =>
          conscious ? "awake" : drinking.level === 7 ? "dying" : "passOut",
        );
        expectAgreement({ passOut, dying, awake: Math.max(0, 1 - passOut - dying) }, fates);
      },
    ));

  test("for a contest", () =>
    holds(5, evening, mishaps, fare, seed, async (evening, mishaps, fare, seed) => {
      const table = await atTheBar(evening, mishaps);
      const played = games(200, table, "contest", { heroes: NAMES, ...fare }, seed);
      const { outcomes, dying } = await figuresAt(table, "contest", { heroes: NAMES, ...fare });
      expectAgreement(
        outcomes,
        played.map(({ result }) => result.winner ?? "draw"),
      );
      expectAgreement(
        { true: dying, false: 1 - dying },
        played.map(({ play }) => play.state.effects.some(({ id }) => id === "dying")),
      );
    }));

  test("for dying in a contest over ale", async () => {
    const table = await sit({ heroes: { Ada: {}, Bo: {} } });
    const { dying } = await figuresAt(table, "contest");
    const played = games(1500, table, "contest", {}, 1);
    expectAgreement(
      { true: dying, false: 1 - dying },
      played.map(({ play }) => play.state.effects.some(({ id }) => id === "dying")),
    );
  });

  test("for a race", () =>
    holds(
      5,
      evening,
      mishaps,
      drink,
      fc.integer({ min: 1, max: 3 }),
      seed,
      async (evening, mishaps, drink, complexity, seed) => {
        const table = await atTheBar({ ...evening, game: "4e" }, mishaps);
        const played = games(300, table, "race", { drink, complexity }, seed);
        expectAgreement(
          (await figuresAt(table, "race", { drink, complexity })).outcomes,
          played.map(({ result }) => result.winner ?? "draw"),
        );
      },
    ));

  /** Plays Ada's turn, making each choice as the odds on its buttons advise. */
  async function expectTurnsAgree(table, policy, count, seed) {
    const advice = new Map();
    const { world } = table.campaign;
    const choose = (ask, play) => {
      if (ask.key === "stop" && policy === "first") return "stop";
      const moment = JSON.stringify([ask.key, play.recall({ name: "carousing.night" }).turn, ada(play).luck]);
      if (advice.has(moment)) return advice.get(moment);
      throw { moment, input: { ...ask.odds.input, policy }, world: new World(play.rules, play.state) };
    };
    const turns = [];
    while (turns.length < count) {
      try {
        const first = { command: "carouse", input: { heroes: ["Ada"] } };
        turns.push(playOut(world, first, seededRandom(seed + turns.length), { choose, until: "carouse-morning" }).play);
      } catch (asked) {
        if (!asked.moment) throw asked;
        const { options } = await world.rules.oddsQuestion("carouse").answer(asked.world, asked.input, newSolver());
        advice.set(asked.moment, (options.find(({ best }) => best) ?? options[0]).id);
      }
    }
    const { bust, wildEnd, meanLuck } = await figuresAt(table, "carouse", { hero: "Ada", policy });
    const endings = turns.map((play) => Object.values(play.recall({ name: "carousing.night" }).endings)[0]);
    expectAgreement({ bust, wild: wildEnd - bust, stopped: 1 - wildEnd }, endings);
    expectMean(
      meanLuck,
      turns.map((play) => ada(play).luck - table.hero("Ada").luck),
    );
  }

  test.each([
    ["first", 2, 400],
    ["best", 1, 200],
  ])("for a carousing turn, stopping at the %s time", (policy, runs, count) =>
    holds(runs, evening, seed, async (evening, seed) => expectTurnsAgree(await seat(evening), policy, count, seed)),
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
    await expectTurnsAgree(table, "first", 600, 1);
  });
});
