import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/dice/index.ts";
import { checkPastimeText, readPastimeText, writePastimeText } from "../../src/formats/index.ts";
import { pastimeProblems } from "../../src/rules/index.ts";
import { SHIPPED } from "../../src/systems/pastimes/shipped/index.ts";
import { example, oddsOf, sitAt } from "../support/pastimes.ts";
import { everySequence, flattened } from "../support/play-out.ts";
import { randomPastimes } from "../support/random-pastimes.ts";
import { sit } from "../support/table.ts";

const { world } = (await sit()).campaign;
const { numRuns } = fc.readConfigureGlobal();
const SOUND = [
  ...SHIPPED.filter(({ tables }) => !tables),
  ...["idle-days", "twenty-one", "arm-wrestling", "vice"].map(example),
];
const isSound = (pastime) => pastimeProblems(pastime, world).length === 0;
const heroes = { Ada: { gold: 60, hp: "12" }, Bo: { gold: 60, luck: 1 } };

test("damaged text is read, or has mistakes on lines that it has", () => {
  const mark = fc.constantFrom(
    ..."\n\t:-#\"'{}[]&*!|>@,%? \u0000\ud800",
    "",
    "<<: ",
    "&a ",
    "*a",
    "\n---\n",
    "__proto__",
    "~",
    "1e999",
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), mark), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(...SOUND.map(writePastimeText)), edits, (whole, changes) => {
      const text = changes.reduce(
        (so, [at, cut, put]) => so.slice(0, at % so.length) + put + so.slice((at % so.length) + cut),
        whole,
      );
      const { document, problems } = checkPastimeText(text, world);
      for (const { line = 1, message } of problems) {
        expect(line).toBeLessThanOrEqual(text.split("\n").length);
        expect(message).toMatch(/^[^\n]{10,}[.?]$/);
      }
      if (problems.length === 0) expect(readPastimeText(writePastimeText(document), world)).toEqual(document);
    }),
    { numRuns: 10 * numRuns },
  );
});

test("any value in any place is checked without a crash", () => {
  const placesIn = (value) =>
    typeof value === "object" ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]) : [];
  const odd = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom("__proto__", "constructor", "@toString", "1d", "((", "@"),
  );
  fc.assert(
    fc.property(fc.constantFrom(...SOUND), fc.nat(), odd, (sound, at, value) => {
      const pastime = structuredClone(sound);
      const places = placesIn(pastime);
      const [holder, key] = places[at % places.length];
      holder[key] = value;
      for (const { message } of pastimeProblems(pastime, world)) expect(message).toMatch(/[.?]$/);
    }),
    { numRuns: 25 * numRuns },
  );
});

test("any pastime is written and read back, and plays to its end or is refused without a trace", async () => {
  const games = fc.constantFrom("5e", "4e", "osr", "shadowdark");
  await fc.assert(
    fc.asyncProperty(randomPastimes(false).filter(isSound), games, fc.nat(), async (pastime, game, seed) => {
      expect(readPastimeText(writePastimeText(pastime), world)).toEqual(pastime);
      const table = await sitAt(pastime, { game, heroes });
      const before = table.state;
      try {
        await table.run("play", { pastime: "test" }, { seed });
        for (let [open] = table.view().waiting; open; [open] = table.view().waiting)
          await table.answer(open.options[seed % open.options.length], { seed });
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        if (table.view().waiting.length === 0) expect(table.state).toEqual(before);
        return;
      }
      expect((await table.run("wait", { duration: "5w" }, { seed })).text).not.toMatch(/NaN|undefined|\[object/);
      for (const { dead, gold, xp, hp, luck } of table.state.heroes)
        expect([!dead, ...[gold, xp, hp, luck].map((figure) => figure >= 0 && figure < Infinity)]).not.toContain(false);
      expect((await table.reopened()).state).toEqual(table.state);
    }),
    { numRuns: 2 * numRuns },
  );
});

test("any small pastime's odds are those of every sequence of dice", async () => {
  const few = (pastime) => JSON.stringify(pastime.steps).match(/\dd\d|"check"|"repeat"|"choose"|"table"/g)?.length <= 3;
  await fc.assert(
    fc.asyncProperty(randomPastimes(true).filter(few).filter(isSound), async (pastime) => {
      const table = await sitAt(pastime, { heroes });
      const played = Object.entries(everySequence(table, "test", {})).filter(([name]) => name !== "outcome ");
      expect(flattened(await oddsOf(table, "test"))).toEqual(
        Object.fromEntries(played.map(([name, figure]) => [name, expect.closeTo(figure, 4)])),
      );
    }),
  );
});
