import { expect, test } from "vitest";
import { figuresAt, STAGED, saveTable } from "../support/odds.ts";
import { sit } from "../support/table.ts";

const HAZARDS = [3, 4, 5, 6, 8, 9, 10, 11];
const chanceOf = (total) => (6 - Math.abs(total - 7)) / 36;

/** The luck to expect from a turn with the best play and no events, worked out from the rules alone. */
function modelled(cap, start) {
  const gain = (luck, amount) => Math.max(luck, Math.min(cap, luck + amount));
  const counts = Array.from({ length: Math.max(cap, start) + 1 }, (_, luck) => luck);
  const sets = Array.from({ length: 256 }, (_, set) => HAZARDS.map((_, at) => 1 << at).filter((bit) => set & bit));
  // By standing hazards, and at 256 before any has stood.
  const worth = Array.from({ length: 257 }, () => [...counts]);
  const pause = (set, luck) =>
    set === 256 ? worth[set][luck] : Math.max(gain(luck, sets[set].length), worth[set][luck]);
  for (let pass = 0; pass < 60; pass++) {
    for (let set = 256; set >= 0; set--) {
      for (const luck of counts) {
        const ways = [...sets[set & 255].map((bit) => pause(set - bit, luck)), ...(luck ? [pause(set, luck - 1)] : [])];
        const crabs = ways.length > 0 ? Math.max(...ways) : pause(set, luck);
        worth[set][luck] = HAZARDS.reduce(
          (sum, total, at) => sum + chanceOf(total) * (set & (1 << at) ? luck : worth[(set & 255) | (1 << at)][luck]),
          chanceOf(7) * pause(set, gain(luck, 1)) + 2 * chanceOf(2) * crabs,
        );
      }
    }
  }
  return worth[256][start] - start;
}

test.each([
  [1, 0],
  [3, 1],
  [3, 3],
  [2, 5],
  [2, 20],
  [14, 12],
])("under a ceiling of %d, the best play from %d luck is that of an independent model", async (cap, luck) => {
  const settings = { "luck.cap": cap, "carousing.eventPenalty": "none" };
  const table = await sit({ systems: STAGED, heroes: { Ada: { luck } }, settings });
  await saveTable(table, "carousing-events", "1d4", [[1, 4, "Nothing."]]);
  expect((await figuresAt(table, "carouse", { hero: "Ada" })).meanLuck).toBeCloseTo(modelled(cap, luck), 8);
});

test("the highest ceiling, far off, changes nothing", async () => {
  const table = await sit({ settings: { "luck.cap": 99 } });
  expect((await figuresAt(table, "carouse", { hero: "Ada" })).meanLuck).toBeCloseTo(2.1746819, 7);
});
