import { describe, expect, test } from "vitest";
import * as surface from "../../src/system.ts";
import { SYSTEMS } from "../../src/systems/index.ts";
import { sit } from "../support/table.ts";

const { defineCommand, defineSystem, Ledger, meetNpc, OwnTables, Places, Roster, Townsfolk } = surface;

/** Plays a rule as an outside author's command. */
async function playing(...rules) {
  const commands = rules.map((run, at) =>
    defineCommand({ id: `rule-${at}`, title: "Rule", help: "", examples: [], who: "gm", input: {}, run }),
  );
  const table = await sit({ systems: [...SYSTEMS, defineSystem({ id: "own", name: "Own", about: "", commands })] });
  for (const { id } of commands) await table.run(id);
  return table;
}

function borrow(play) {
  const { id } = meetNpc(play, { name: "Marl", role: "ferryman", story: "" });
  new Ledger(play).owe(play.party()[0], 40, { person: id });
}

describe("a system of one's own keeps the campaign's records whole", () => {
  test("a debt has a timer and a creditor, who follow a new name", async () => {
    const table = await playing(borrow, (play) => {
      const folk = new Townsfolk(play);
      folk.change(folk.named("Marl").id, { name: "Old Marl" });
    });
    expect(table.hero("Ada", "Ada")).toMatchObject({
      debts: [{ to: "Old Marl", gp: 40 }],
      ties: [{ name: "Old Marl", tie: "creditor" }],
    });
    expect(table.state.timers.map(({ label }) => label)).toEqual(["A debt to Old Marl falls due"]);
  });

  test("a debt that is paid past 0 is settled, and leaves no timer or creditor", async () => {
    const table = await playing(borrow, (play) => {
      const ledger = new Ledger(play);
      ledger.changeDebt(ledger.debts()[0].id, { gp: -5 });
    });
    expect(table.hero("Ada")).toMatchObject({ debts: [], ties: [] });
    expect(table.state.timers).toEqual([]);
  });

  test("a reputation stays in the town where it was earned", async () => {
    const table = await playing((play) => {
      const places = new Places(play);
      places.setReputation(play.party()[0], places.travel({ name: "Oxby" }), 2);
      places.travel();
    });
    expect(table.hero("Ada").reputation).toBe(0);
    await table.run("town", { name: "oxby" });
    expect(table.hero("Ada").reputation).toBe(2);
  });

  test("a sheet takes only what its game has, and a name only once", async () => {
    const hire = (play) => new Roster(play).add("Bo", { level: 2, poison: "immune", fortitude: 15 });
    const { state } = await playing(hire);
    expect(state.heroes[1]).toMatchObject({ level: 2, poison: "immune" });
    expect(state.heroes[1].stats).toEqual({});
    await expect(playing(hire, hire)).rejects.toMatchObject({ code: "name-taken" });
  });

  test("a table that could only roll itself is refused", async () => {
    const loop = { name: "Echo", dice: "1d2", rows: [{ min: 1, max: 2, text: "[[Echo]]" }] };
    await expect(playing((play) => new OwnTables(play).save(loop))).rejects.toThrow("would never end");
  });
});
