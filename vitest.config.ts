import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

const IN_A_BROWSER = ["test/browser/**/*.test.ts", "test/offline/**/*.test.ts", "test/engines/**/*.test.ts"];

export default defineConfig({
  // The examples import the package by its name, and tests play them on the source.
  resolve: { alias: { "smallhours/system": resolve("src/system.ts") } },
  test: {
    setupFiles: ["test/support/seed.ts"],
    // Tests mostly wait for a browser or a process, so even two cores keep two busy.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      // Never retried: in a test of data loss, a rare failure is the bug.
      { extends: true, test: { name: "node", include: ["test/**/*.test.ts"], exclude: IN_A_BROWSER } },
      // A browser can lose a race on a busy machine.
      { extends: true, test: { name: "browser", include: IN_A_BROWSER, retry: process.env.CI ? 2 : 0 } },
    ],
  },
});
