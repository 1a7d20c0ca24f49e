// What a pastime comes to in real play, found without the odds' own machinery.
import { seededRandom } from "../../src/dice/index.ts";
import { readInput, runCommand, World } from "../../src/kernel/index.ts";
import { totalOwed } from "../../src/rules/town/debts.ts";
import { underWay } from "../../src/systems/pastimes/playing.ts";

/** Each total of dice such as 2d10 or 3d6kh1, with its chance. */
function totalsOf(dice) {
  const [, count, sides, kept = count] = /^(\d+)d(\d+)(?:kh(\d+))?$/.exec(dice);
  const chances = new Map();
  for (let fall = 0; fall < sides ** count; fall++) {
    const faces = Array.from({ length: count }, (_, die) => (Math.floor(fall / sides ** die) % sides) + 1);
    const total = faces
      .sort((a, b) => b - a)
      .slice(0, kept)
      .reduce((sum, face) => sum + face);
    chances.set(total, (chances.get(total) ?? 0) + sides ** -count);
  }
  return [...chances];
}

/** Begins the pastime for Ada, and gives a way to run her turn from there as often as is wanted. */
function begin({ campaign: { world } }, pastime, wishes, real) {
  const hero = world.heroNamed("Ada").id;
  const supply = { random: seededRandom(1), dice: [], choices: [], speaksFor: () => true, rollsReal: () => real };
  const run = (on, id, input, answers = [], replies = new Map()) => {
    const { command } = on.rules.command(id);
    return runCommand(on, command, readInput(command.input, input, on), supply, { answers, replies }, true);
  };
  const begun = new World(world.rules, run(world, "play", { pastime, heroes: [hero], with: wishes }).state);
  return {
    turn: (answers, replies) => run(begun, "play-turn", { hero }, answers, replies),
    figuresOf({ state, result }) {
      const [now, was] = [new World(world.rules, state), world.hero(hero)];
      const outcome = result?.outcomes.Ada ?? underWay(now).outcomes[hero];
      return {
        [`outcome ${outcome}`]: 1,
        meanGold: now.hero(hero).gold - was.gold,
        meanOwed: totalOwed(now, hero) - totalOwed(world, hero),
        meanXp: now.hero(hero).xp - was.xp,
      };
    },
  };
}

function addTo(sums, figures, share) {
  for (const [name, figure] of Object.entries(figures)) sums[name] = (sums[name] ?? 0) + share * figure;
  return sums;
}

/** The app's odds, in the shape that the two below give. */
export function flattened({ outcomes, ...means }) {
  const possible = Object.entries(outcomes).filter(([, chance]) => chance > 0);
  return { ...Object.fromEntries(possible.map(([id, chance]) => [`outcome ${id}`, chance])), ...means };
}

/** Types in every sequence of real dice, and takes each choice for the most gold. */
export function everySequence(table, pastime, wishes) {
  const { turn, figuresOf } = begin(table, pastime, wishes, true);
  const onFrom = (run) => {
    const [question] = run.questions;
    if (!question) return figuresOf(run);
    const after = (value) => onFrom(turn(run.answers, new Map([[question.key, value]])));
    if (question.kind === "roll")
      return totalsOf(question.dice).reduce((sums, [total, chance]) => addTo(sums, after(total), chance), {});
    const worth = ({ meanGold, meanOwed }) => meanGold - meanOwed;
    return question.options
      .map(({ id }) => after(id))
      .reduce((best, each) => (worth(each) > worth(best) + 1e-9 ? each : best));
  };
  return onFrom(turn());
}

/** Plays it many times on seeded dice. `pick` answers a choice with an option's id. */
export function seededPlay(table, pastime, wishes, times, pick = ({ options }) => options.at(-1).id) {
  const { turn, figuresOf } = begin(table, pastime, wishes, false);
  const sums = {};
  for (let time = 0; time < times; time++) {
    let run = turn();
    while (run.questions.length > 0) run = turn(run.answers, new Map([[run.questions[0].key, pick(run.questions[0])]]));
    addTo(sums, figuresOf(run), 1 / times);
  }
  return sums;
}
