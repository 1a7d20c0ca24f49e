import fc from "fast-check";
import { Refusal } from "../../src/dice/index.ts";
import { GAMES } from "../../src/games/index.ts";
import { optionsOf } from "../../src/kernel/index.ts";
import { sit } from "./table.ts";

export const NAMES = ["Ada", "Bo", "Cy"];

const hero = fc.constantFrom(...NAMES);
const someHeroes = fc.subarray(NAMES);
const drink = fc.constantFrom("ale", "whiskey", "firewater");
const run = (command, input = {}) =>
  fc.record({ do: fc.constant("run"), command: fc.constant(command), input: fc.record(input) });

/** Everything that a table might do. A move that the game or the moment does not allow is simply refused. */
export const command = fc.oneof(
  run("carouse", { heroes: someHeroes }),
  run("sleep", { heroes: someHeroes }),
  run("sleep"),
  run("revel", { duration: fc.constantFrom("1d", "1w", "1mo"), heroes: someHeroes, cost: fc.nat(20) }),
  run("wait", { duration: fc.constantFrom("10m", "3h", "morning", "2d") }),
  run("rest", { length: fc.constantFrom("short", "long") }),
  run("edit", { hero, hp: fc.constantFrom("1/20", "3/20", "9/20"), luck: fc.nat(2) }),
  run("check", { hero, what: fc.constantFrom("stealth", "con-save", "death-save"), dc: fc.constant(15) }),
  run("reroll", { hero, boon: fc.boolean() }),
  run("add-effect", {
    hero,
    effect: fc.constantFrom("hangover", "terror", "illness", "dying"),
    for: fc.constantFrom("2h", "3d"),
  }),
  run("death-save", { hero }),
  run("stabilize", { hero }),
  run("revive", { hero }),
  run("reveal"),
  fc.oneof(run("town", { name: fc.constantFrom("Oxby", "Highgate") }), run("road"), run("pay", { hero })),
  run("roll", { table: fc.constantFrom("carousing-events", "carousing-morning"), hero }),
  {
    weight: 3,
    arbitrary: run("drink", { hero, drink, serving: fc.constantFrom("shot", "double", "flask", "bottle") }),
  },
  run("round", { drink, serving: fc.constantFrom("double", "vial") }),
  run("contest", { heroes: someHeroes, drink: fc.constant("firewater"), opposed: fc.boolean() }),
  run("race", { heroes: someHeroes, drink }),
  run("set-drunk", { hero, to: fc.constantFrom("sober", "drunk", "6", "7", "falling-down") }),
  fc.oneof(
    run("set-addiction", { hero, to: fc.constantFrom("casual", "moderate", "severe", "recovering") }),
    run("set-liver", { hero, severity: fc.constantFrom("minor", "severe"), points: fc.constant(2) }),
  ),
  fc.oneof(
    ...["dash", "courage", "lurch", "cast", "tempt", "drug", "regenerate"].map((id) => run(id, { hero })),
    run("restoration", { hero, spell: fc.constantFrom("lesser", "greater") }),
    run("damage", { hero, amount: fc.constant(2), type: fc.constant("poison") }),
    run("brace", { hero, bonus: fc.constant(3) }),
  ),
);

const sheet = fc.record({
  level: fc.integer({ min: 1, max: 9 }),
  con: fc.integer({ min: 6, max: 18 }),
  hp: fc.integer({ min: 1, max: 12 }).map((hp) => `${hp}/20`),
  gold: fc.nat(30),
  luck: fc.nat(2),
  tag: fc.subarray(["bard", "thief", "caster", "wrestler", "hireling"]),
});

export const seed = fc.nat();

const planning = run("plan", {
  hero,
  pastime: fc.constantFrom("work", "pit-fight", "recuperate", "gamble", "mingle", "spree", "feast"),
});

/** A stretch of downtime, from its opening to its end, with other play in between. */
const downtime = fc
  .tuple(
    run("downtime", { duration: fc.constantFrom("6d", "12d", "40d") }),
    fc.array(planning, { minLength: 1, maxLength: 4 }),
    fc.array(
      fc.oneof(
        command,
        run("plan", { hero, pastime: fc.constant("revel"), with: fc.constant("duration=1d") }),
        run("unplan", { hero }),
        run("plan-for"),
        run("pass-time", { step: fc.constant(true) }),
      ),
      { maxLength: 3 },
    ),
    fc.oneof({ weight: 5, arbitrary: run("pass-time") }, run("end-downtime")),
  )
  .map((acts) => acts.flat());

const someMoves = fc.array(fc.record({ act: command, seed }), { minLength: 3, maxLength: 14 });

/** One in three has a stretch of downtime among them. */
const moves = fc
  .tuple(someMoves, fc.oneof(fc.constant([]), fc.constant([]), downtime), fc.nat(14), seed)
  .map(([moves, acts, at, seed]) => moves.toSpliced(at, 0, ...acts.map((act, index) => ({ act, seed: seed + index }))));

/** A game, a party, perhaps a town, a value for every setting, and some moves with a seed each. */
export const evening = fc.record({
  game: fc.constantFrom(...GAMES.map(({ id }) => id)),
  town: fc.option(seed, { nil: undefined, freq: 3 }),
  sheets: fc.tuple(sheet, sheet, sheet),
  settings: fc.array(fc.nat(5), { minLength: 20, maxLength: 20 }),
  moves,
});

/** Acts, and gives nothing if the act is refused. */
export async function attempt(table, act, options) {
  try {
    return await table.act(act, options);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Answers every question that comes up, in a way that the seed decides. */
export async function settle(table, seed) {
  for (let step = 1, [question] = table.view().waiting; question; [question] = table.view().waiting) {
    const value = question.options[(seed + step) % question.options.length] ?? "roll";
    await table.answer(value, { seed: seed + step++ });
  }
}

export async function seat({ game, town, sheets, settings }) {
  const table = await sit({ game, heroes: Object.fromEntries(NAMES.map((name, index) => [name, sheets[index]])) });
  const { world } = table.campaign;
  for (const [index, { key, field }] of [...world.rules.settings.values()].entries()) {
    // Switches are mostly on, since variants are off by default.
    const values =
      field.form.kind === "switch" ? ["on", "on", "off"] : optionsOf(field.form, world).map(({ id }) => id);
    if (values.length > 0) await table.run("set", { key, value: values[(settings[index] ?? 0) % values.length] });
  }
  if (town !== undefined) await table.run("town", { name: "Oxby" }, { seed: town });
  return table;
}

/** Plays the evening out, with no question left open. */
export async function played(evening) {
  const table = await seat(evening);
  for (const { act, seed } of evening.moves) {
    await attempt(table, act, { seed });
    await settle(table, seed);
  }
  return table;
}
