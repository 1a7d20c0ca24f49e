import { expect } from "vitest";
import { Campaign, firstCommit, memoryStore } from "../../src/campaign/index.ts";
import { GM } from "../../src/kernel/index.ts";
import { SYSTEMS } from "../../src/systems/index.ts";

/**
 * A campaign in memory, for tests that read like the rulebook.
 * `heroes` maps names to what `add` takes. `settings` maps keys to values.
 */
export async function sit({ game = "5e", heroes = { Ada: {} }, settings = {}, systems = SYSTEMS } = {}) {
  const table = new Table(await Campaign.open(memoryStore(firstCommit("Test", game)), systems), systems);
  for (const [key, value] of Object.entries(settings)) await table.run("set", { key, value: String(value) });
  for (const [name, sheet] of Object.entries(heroes)) await table.run("add", { name, ...sheet });
  return table;
}

export class Table {
  constructor(campaign, systems) {
    this.campaign = campaign;
    this.systems = systems;
  }

  /** Runs a command on scripted dice and choices. It must use them all, and the app must roll none of its own. */
  async play(command, input = {}, dice = [], choices = []) {
    const outcome = await this.run(command, input, { dice, choices });
    expect(outcome.leftover, "dice or choices left over").toEqual([]);
    const unscripted = outcome.lines.flatMap((line) => line.rolls ?? []).filter((roll) => roll.faces);
    expect(unscripted, "dice that the script did not give").toEqual([]);
    return outcome;
  }

  /** Runs a command with any of `ActOptions`, and `as` for a hero's player. */
  run(command, input = {}, options = {}) {
    return this.act({ do: "run", command, input }, options);
  }

  /** Takes the one next action, as the page does. */
  tap(options = {}) {
    return this.take(this.view(options.as).next, options);
  }

  take({ command, input, step }, options = {}) {
    return this.act({ do: "run", command, input, step }, { paced: true, ...options });
  }

  answer(value, options = {}) {
    return this.act({ do: "answer", value }, options);
  }

  undo() {
    return this.act({ do: "undo" });
  }

  redo() {
    return this.act({ do: "redo" });
  }

  /** The outcome gains `text`: all that was said, as one string. */
  async act(act, { as, ...options } = {}) {
    const outcome = await this.campaign.act(act, options, this.viewer(as));
    return { ...outcome, text: outcome.lines.map((line) => line.text).join("\n") };
  }

  viewer(as) {
    return as ? { role: "player", heroes: [this.campaign.world.heroNamed(as).id] } : GM;
  }

  view(as) {
    return this.campaign.view(this.viewer(as));
  }

  hero(name, as) {
    return this.view(as).characters.find((hero) => hero.name === name);
  }

  effects(name, as) {
    return this.hero(name, as).effects.map((effect) => effect.id);
  }

  /** Minutes until the hero's effect ends: `null` if it has no end, and `undefined` if they lack it. */
  left(name, id) {
    const effect = this.hero(name).effects.find((each) => each.id === id);
    return effect && (effect.until === null ? null : effect.until - this.view().clock);
  }

  get state() {
    return this.campaign.world.state;
  }

  get elapsed() {
    return this.view().clock - 18 * 60;
  }

  get todos() {
    return this.view().gm.todos.map((todo) => todo.text);
  }

  /** The same campaign, read again from its store. */
  async reopened() {
    return new Table(await Campaign.open(this.campaign.store, this.systems), this.systems);
  }
}
