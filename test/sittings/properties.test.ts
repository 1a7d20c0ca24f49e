// Random play as the pages make it: a tap at a time, from the GM's page and the phones, on real dice or the app's.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { backUp, memoryShelf, openCampaign, restoreBackup } from "../../src/campaign/index.ts";
import { attempt, command, evening, NAMES, seat, seed } from "../support/random-play.ts";
import { Table } from "../support/table.ts";

const asSaved = (value) => JSON.parse(JSON.stringify(value));
const VIEWERS = [undefined, ...NAMES];

const correction = fc.record({
  do: fc.constant("run"),
  command: fc.constant("edit"),
  input: fc.record(
    { hero: fc.constantFrom(...NAMES), gold: fc.nat(50), con: fc.integer({ min: 8, max: 16 }), hp: fc.nat(20) },
    { requiredKeys: ["hero", "gold"] },
  ),
});
const pastime = fc.record({
  do: fc.constant("run"),
  command: fc.constant("play"),
  input: fc.record({ pastime: fc.constantFrom("gamble", "pit-fight", "mingle", "spree"), heroes: fc.subarray(NAMES) }),
});
const move = fc.record({
  act: fc.oneof(
    { weight: 12, arbitrary: fc.constant("go on") },
    { weight: 4, arbitrary: command },
    { weight: 2, arbitrary: correction },
    { weight: 2, arbitrary: fc.constantFrom("offered", "offered", "fix") },
    pastime,
  ),
  as: fc.constantFrom(...VIEWERS),
  realDice: fc.boolean(),
  seed,
});
const taps = fc.array(move, { minLength: 30, maxLength: 50 });

const offersIn = (view) => [...view.characters, ...view.panels].flatMap(({ actions }) => actions);
const asAct = ({ command, input, step }) => ({ do: "run", command, input, step });

/** What this move comes to just now, and who makes it. */
function actOf(table, { act, as, seed }) {
  if (typeof act !== "string")
    return { act, as: act.input.hero && act.command === "edit" ? act.input.hero : undefined };
  const mine = table.view(as);
  const offers = offersIn(mine);
  if (act === "offered" && offers.length > 0) return { act: asAct(offers[seed % offers.length]), as, offered: true };
  if (act === "fix" && mine.fix) return { act: { do: "fix", value: 2 + (seed % 3), target: mine.fix.target }, as };
  const who = mine.next || mine.waiting.some((each) => each.mine) ? as : undefined;
  const { waiting, next } = table.view(who);
  const question = waiting.find((each) => each.mine);
  if (question) {
    const { roll, options, id } = question;
    const value = roll ? roll.min + (seed % (roll.max - roll.min + 1)) : options[seed % options.length];
    return { act: { do: "answer", question: id, value }, as: who };
  }
  if (next) return { act: asAct(next), as: who, offered: true };
  return { act: { do: "run", command: ["carouse", "sleep", "round"][seed % 3], input: {} } };
}

/** `step` is given each move, and the function that makes it. */
const eachTap = (step) =>
  fc.assert(
    fc.asyncProperty(evening, taps, async (evening, taps) => {
      const table = await seat(evening);
      for (const tap of taps) {
        const { act, as, offered } = actOf(table, tap);
        const options = { as, paced: true, realDice: tap.realDice, seed: as ? undefined : tap.seed };
        await step({ table, act, as, offered, options }, () => attempt(table, act, options));
      }
    }),
    { numRuns: Number(process.env.RUNS ?? 15) },
  );

async function copyOf(table) {
  const shelf = memoryShelf();
  const name = await restoreBackup(shelf, (await backUp(table.campaign.store, table.campaign.head)).text);
  return new Table(await openCampaign(shelf, table.systems, name), table.systems);
}

const FIGURES = { HP: "hp", "Temporary HP": "tempHp", Gold: "gold", Luck: "luck", Boons: "boons", XP: "xp" };

describe("over random taps", () => {
  test("a sitting's changes, added to its starting sheets, give the present sheets", () => {
    let start = {};
    return eachTap(async ({ table, act }, make) => {
      const before = table.view();
      await make();
      const { sitting, characters, waiting } = table.view();
      if (!sitting) return;
      if (start.table !== table || start.id !== sitting.id)
        start = { table, id: sitting.id, sheets: act.do === "run" ? before.characters : [] };
      for (const hero of characters) {
        const corrected = act.do === "fix" || (act.command === "edit" && act.input.hero === hero.name);
        if (corrected) start.sheets = act.do === "fix" ? [] : start.sheets.filter(({ id }) => id !== hero.id);
        const was = start.sheets.find(({ id }) => id === hero.id);
        for (const [what, name] of Object.entries(FIGURES)) {
          const change = sitting.changes.find((each) => each.hero === hero.id && each.what === what);
          if (change) expect(change.to, what).toBe(hero[name]);
          if (was && waiting.length === 0) expect(change?.from ?? hero[name], what).toBe(was[name]);
        }
      }
    });
  });

  test("a correction is never a sitting's result, and untells nothing", () =>
    eachTap(async ({ table, act }, make) => {
      const before = table.view();
      if (!(await make()) || act.command !== "edit") return;
      const { story, unfinished, sitting, waiting } = table.view();
      const told = [...story, ...unfinished].flatMap(({ lines }) => lines.map(({ text }) => text));
      const { id, gold } = table.hero(act.input.hero, act.input.hero);
      expect(gold).toBe(act.input.gold);
      expect(told).toEqual(expect.arrayContaining(before.pending.map(({ text }) => text).filter(Boolean)));
      const won = ({ changes = [] } = {}) => {
        const { from = 0, to = 0 } = changes.find(({ hero, what }) => hero === id && what === "Gold") ?? {};
        return to - from;
      };
      const goesOn = sitting && !sitting.ended && sitting.id === before.sitting?.id;
      if (goesOn && won(before.sitting) <= gold) expect(won(sitting)).toBeCloseTo(won(before.sitting));
      if (before.waiting.length + waiting.length > 0) return;
      const gains = (view) =>
        view?.changes.map(({ hero, what, from, to }) => `${hero} ${what} ${Math.round(to - from)}`) ?? [];
      expect(gains(before.sitting)).toEqual(expect.arrayContaining(gains(sitting)));
    }));

  test("every line that a viewer is newly told is among the scenes that they are shown, under an id of its own", () =>
    eachTap(async ({ table, as, act }, make) => {
      const outcome = await make();
      const { story, unfinished, now } = table.view(as);
      const all = [...story, ...unfinished];
      const ids = all.flatMap(({ lines }) => lines.map(({ id }) => id));
      expect(new Set(ids).size).toBe(ids.length);
      const shown = all.filter(({ id }) => now.includes(id)).flatMap(({ lines }) => lines);
      if (outcome && act.do !== "fix") expect(shown).toEqual(expect.arrayContaining(outcome.lines));
    }));

  test("every action that is offered can be taken", () =>
    eachTap(async ({ table, as, options }, make) => {
      const offers = offersIn(table.view(as));
      const offer = offers[table.campaign.head.revision % offers.length];
      if (offer) await expect((await copyOf(table)).act(asAct(offer), options), offer.label).resolves.toBeDefined();
      await make();
    }));

  test("an action or an answer that is sent again, by anyone, at once or late, does not count again", () => {
    let sent = [];
    return eachTap(async ({ table, act, offered, options }, make) => {
      const asGm = offered ? { ...act, step: table.view().step } : act;
      if (!(await make())) return;
      // A fix puts questions again, under the ids that they had.
      sent = sent.filter((each) => each.table === table && act.do !== "fix");
      const edits = offered && table.campaign.world.rules.command(act.command).command.edits;
      if ((offered && !edits) || act.do === "answer") sent.push({ table, act, asGm, options });
      for (const late of [...sent.slice(-1), ...sent.slice(table.campaign.head.revision % sent.length).slice(0, 1)]) {
        expect(await attempt(table, late.act, late.options)).toBeUndefined();
        expect(await attempt(table, late.asGm, { ...late.options, as: undefined })).toBeUndefined();
      }
    });
  });

  test("undo and redo restore the whole of every view", () =>
    eachTap(async ({ table }, make) => {
      await make();
      const views = () => asSaved(VIEWERS.map((as) => table.view(as)));
      const before = views();
      await table.undo();
      if (!table.view().gm.redo) return;
      await table.redo();
      expect(views()).toEqual(before);
    }));
});
