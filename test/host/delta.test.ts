import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../../src/dice/index.ts";
import { applyDelta } from "../../src/host/delta.ts";
import { deltaOf as textOf } from "../../src/host/shown.ts";
import { hubOver } from "../support/hub.ts";
import { command, seed } from "../support/random-play.ts";

function deltaOf(before, after) {
  const text = textOf(before, after, new Map());
  return text && JSON.parse(text);
}

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, 2, "", true),
    fc.array(tie("value"), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom("a", "number", "__proto__", "constructor"), tie("value"), { noNullPrototype: true }),
  ),
}));

test("a delta, sent as JSON, turns any value into any other", () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const delta = deltaOf(before, after);
      const result = delta ? applyDelta(before, delta) : before;
      expect(deltaOf(result, after)).toBeUndefined();
      expect(JSON.stringify(result)).toHaveLength(JSON.stringify(after).length);
      expect(result).toEqual(after);
    }),
    { numRuns: 2000 },
  );
});

test("as the story moves on, or back, a page keeps the entries that it had", async () => {
  const { gm, watch } = await hubOver().table();
  const screen = watch();
  for (let modifier = 0; modifier < 30; modifier++) await gm.run("roll", { notation: "d6", modifier });
  const story = async () => {
    const { story: whole } = await screen.ask("view", {});
    expect(screen.state.view.story).toEqual(whole);
    return screen.state.view.story;
  };
  const first = await story();
  await gm.run("roll", { notation: "d8" });
  const second = await story();
  expect(second.filter((entry) => first.includes(entry))).toHaveLength(19);
  await gm.act({ do: "undo" });
  expect((await story()).filter((entry) => second.includes(entry))).toHaveLength(19);
});

test("a key that is undefined is a key that is absent, so neither tells of the other", () => {
  expect(deltaOf({ secret: undefined }, {})).toBeUndefined();
  expect(deltaOf({}, { secret: undefined })).toBeUndefined();
});

test("whatever is played, each page holds the view that it would be sent afresh", () => {
  const move = fc.oneof(
    { weight: 4, arbitrary: command },
    fc.constantFrom({ do: "undo" }, { do: "redo" }, { do: "answer", value: "roll" }),
  );
  const moves = fc.array(fc.tuple(move, seed, fc.boolean()), { minLength: 30, maxLength: 60 });
  return fc.assert(
    fc.asyncProperty(moves, async (moves) => {
      const { gm, join, watch } = await hubOver().table();
      await gm.run("add", { name: "Cy" });
      const pages = [gm, await join("Ada"), await join("Bo", "Cy"), watch()];
      for (const [act, seed, realDice] of moves) {
        await gm.act(act, { seed, realDice }).catch((error) => expect(error).toBeInstanceOf(Refusal));
        for (const page of pages) expect(await page.ask("view", {})).toEqual(page.state.view);
      }
    }),
    { numRuns: 4 },
  );
});
