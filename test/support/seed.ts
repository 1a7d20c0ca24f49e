import fc from "fast-check";
import { beforeEach, vi } from "vitest";

// Properties are seeded, so that a failure repeats. SEED=7 RUNS=500 npm test tries others.
const seed = Number(process.env.SEED ?? 20260101);
fc.configureGlobal({ seed, numRuns: Number(process.env.RUNS ?? 40) });

// So are the dice that a test leaves to the app, such as those that pick words.
const { seededRandom } = await vi.importActual("../../src/dice/random.ts");
const unscripted = vi.hoisted(() => ({ roll: undefined }));
unscripted.roll = seededRandom(seed);
beforeEach(() => {
  unscripted.roll = seededRandom(seed);
});
vi.mock("../../src/dice/random.ts", async (original) => ({
  ...(await original()),
  fairRandom: (sides) => unscripted.roll(sides),
}));
