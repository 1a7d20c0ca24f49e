import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { guideOf } from "../src/campaign/index.ts";
import { emptyState, fold, World } from "../src/kernel/index.ts";
import { askOf } from "../src/requests/index.ts";
import { viewCharacter } from "../src/rules/index.ts";
import { attempt, command, evening, NAMES, played, seat, seed, settle } from "./support/random-play.ts";

const asSaved = (value) => JSON.parse(JSON.stringify(value));
const holds = (...args) => fc.assert(fc.asyncProperty(...args));

async function entriesOf(table) {
  const { store, head } = table.campaign;
  return (await store.records(1, head.records)).filter((record) => record.kind === "entry");
}

/** Rows that bring a patron, a mourner, a busker, a debt and a wedding, and change no sheet. */
const PLOTS = [
  ["events", 18, 3],
  ["events", 8, 7, 3],
  ["events", 14, 1],
  ["morning", 9, 5],
  ["morning", 19, 1, 6],
];

/** The GM notes somebody, plans for them, rolls a row in secret, and settles a suggestion. */
async function plot(table, seed) {
  const run = (command, input, dice) => attempt(table, { do: "run", command, input }, { seed, dice });
  const [name, ...dice] = PLOTS[seed % PLOTS.length];
  await run("roll", { table: `carousing-${name}`, hero: "Ada", secret: true }, dice);
  await run("npc", { name: "Old Marl", role: "ruffian", story: "A spy." });
  await run("promise", { hero: "Ada", label: "Marl strikes", with: "Old Marl", due: seed % 2 ? "5h" : undefined });
  await run("suggestion", { todo: table.state.things.suggestion?.at(-1)?.todo, again: seed % 3 > 0 });
}

describe("over random play", () => {
  test("undo restores each earlier state exactly, and redo each later one", () =>
    holds(evening, async (evening) => {
      const table = await played(evening);
      const states = [emptyState(evening.game)];
      for (const { facts } of await entriesOf(table)) states.push(fold(states.at(-1), facts));
      const views = [];
      const look = () => {
        expect(table.state).toEqual(states[table.campaign.head.tip.depth]);
        return table.view().gm.undo?.target;
      };
      for (let target = look(); target; target = look()) {
        views.push(target);
        await table.undo();
      }
      expect(table.state).toEqual(states[0]);
      for (const target of views.reverse()) {
        await table.redo();
        expect(look()).toBe(target);
      }
    }));

  test("reopening gives the same campaign, whatever was undone or is still waiting", () =>
    holds(evening, fc.nat(4), command, async (evening, undos, last) => {
      const table = await played(evening);
      for (let done = 0; done < undos; done++) await table.undo();
      await attempt(table, last, { realDice: true });
      const again = await table.reopened();
      expect(asSaved(again.state)).toEqual(asSaved(table.state));
      for (const as of [undefined, "Ada"]) {
        if (table.state.heroes.length > 0) expect(asSaved(again.view(as))).toEqual(asSaved(table.view(as)));
      }
    }));

  test("a hero viewed after every action looks as one viewed for the first time", () =>
    holds(evening, async (evening) => {
      const table = await seat(evening);
      const heroesOf = (world) =>
        [true, false].map((gm) => world.state.heroes.map((hero) => viewCharacter(world, hero, gm)));
      const compare = () => {
        const { world } = table.campaign;
        expect(heroesOf(world)).toEqual(heroesOf(new World(world.rules, structuredClone(world.state))));
      };
      for (const { act, seed } of evening.moves) {
        await attempt(table, act, { seed });
        await settle(table, seed);
        compare();
      }
      while (table.view().gm.undo) {
        await table.undo();
        compare();
      }
    }));

  test("two waits equal one as long as both", () =>
    holds(
      evening,
      fc.integer({ min: 1, max: 3000 }),
      fc.integer({ min: 1, max: 30_000 }),
      seed,
      async (evening, first, second, seed) => {
        const [whole, split] = [await played(evening), await played(evening)];
        const wait = (minutes) => ({ do: "run", command: "wait", input: { duration: `${minutes}m` } });
        if (!(await attempt(whole, wait(first + second), { seed }))) return;
        await settle(whole, seed);
        const { answers } = (await entriesOf(whole)).at(-1);
        // The town's decks are shuffled once, by dice that nobody can type.
        fc.pre(!answers.some(({ key }) => key.includes("npc-shuffle")));
        const options = {
          dice: answers.filter(({ dice, key }) => dice && !key.includes("npc-")).map(({ value }) => value),
        };
        const choices = answers.filter(({ dice, pinned }) => !dice && !pinned).map(({ value }) => value);
        const { leftover } = await split.act(wait(first), { ...options, choices });
        const rest = {
          dice: leftover.filter((each) => typeof each === "number"),
          choices: leftover.filter((each) => typeof each === "string"),
        };
        expect((await split.act(wait(second), rest)).leftover).toEqual([]);
        // An NPC's name is never a typed die, so it alone may differ.
        const settled = ({ state }) => ({
          ...state,
          things: Object.values(state.things).map(({ length }) => length),
          todos: state.todos.length,
          sitting: { ...state.sitting, ended: 0, heroes: 0, changes: new Set(state.sitting?.changes) },
        });
        expect(settled(split)).toEqual(settled(whole));
      },
    ));

  test("a command paused for every die and choice equals one that is given them all", () =>
    holds(evening, command, seed, async (evening, act, seed) => {
      const [paused, unpaused] = [await played(evening), await played(evening)];
      const before = (await entriesOf(paused)).length;
      if (!(await attempt(paused, act, { realDice: true }))) return;
      let diceAsked = 0;
      for (let step = 1, [question] = paused.view().waiting; question; [question] = paused.view().waiting) {
        if (question.options.length === 0) diceAsked++;
        const value = question.options[(seed + step) % question.options.length] ?? "roll";
        await (await paused.reopened()).answer(value, { seed: seed + step++ });
        await paused.campaign.reload();
      }
      const entries = (await entriesOf(paused)).slice(before);
      const answers = entries.flatMap((entry) => entry.answers);
      fc.pre(!answers.some(({ key }) => key.includes("npc-")));
      const dice = answers.filter(({ dice }) => dice).map(({ value }) => value);
      const choices = answers.filter(({ dice, pinned }) => !dice && !pinned).map(({ value }) => value);
      const words = (some) => some.flatMap(({ lines }) => lines.map(({ text }) => text));
      // The nights of days at ease take the app's dice, whatever is typed.
      fc.pre(dice.length === diceAsked || !words(entries).some((text) => /night('s|s') rest/.test(text)));
      const { leftover } = await unpaused.act(act, { dice, choices });
      expect(leftover).toEqual([]);
      expect(unpaused.state).toEqual(paused.state);
      expect(words((await entriesOf(unpaused)).slice(before))).toEqual(words(entries));
    }));

  test("campaigns that differ only in secrets look identical to a player", () =>
    holds(evening, fc.integer({ min: 2, max: 12 }), async (evening, rooms) => {
      const tables = [await seat(evening), await seat(evening)];
      const seen = [[], []];
      for (const [index, table] of tables.entries()) {
        const watch = async () => {
          for (const viewer of [...NAMES.map((name) => table.viewer(name)), { role: "screen" }]) {
            const guide = guideOf(viewer, table.campaign.worldFor(viewer));
            const ask = askOf(table.campaign, viewer);
            const town = [await ask("town", {}), await ask("people", {})];
            seen[index].push(
              JSON.stringify([table.campaign.view(viewer), await table.campaign.log(viewer, 1000), guide, town]),
            );
          }
        };
        await table.run("set", { key: "sleep.onlyBelowHalf", value: "off" });
        // One has the true dream and the other the false one. Only the second GM keeps notes and rolls in secret.
        await table.run("sleep", { heroes: ["Ada"] }, { dice: index === 0 ? [99, 10] : [99, 11, rooms], seed: 1 });
        for (const { act, seed } of evening.moves.filter(({ act }) => act.command !== "reveal")) {
          if (index === 1) await table.run("todo", { text: "Betray them" });
          if (index === 1) await table.run("roll", { notation: "3d6", secret: true });
          if (index === 1) await plot(table, seed);
          await attempt(table, act, { seed });
          await watch();
          await settle(table, seed);
          await watch();
        }
      }
      expect(tables[0].state.secrets[0].title).not.toBe(tables[1].state.secrets[0].title);
      for (const [index, sight] of seen[0].entries())
        if (sight !== seen[1][index]) expect(JSON.parse(seen[1][index])).toEqual(JSON.parse(sight));
      expect(seen[1].join() === seen[0].join()).toBe(true);
    }));
});
