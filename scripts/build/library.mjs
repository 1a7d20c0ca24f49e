import { build } from "tsdown";

/** ES modules with their types. Code that entry points share is in one chunk, so a program holds one copy of it. */
export async function buildLibrary() {
  await build({
    config: false,
    entry: {
      index: "src/index.ts",
      system: "src/system.ts",
      host: "src/library/host.ts",
      client: "src/library/client.ts",
      sqlite: "src/library/sqlite.ts",
      indexeddb: "src/library/indexeddb.ts",
    },
    outDir: "dist/library",
    format: "esm",
    platform: "neutral",
    target: "es2023",
    dts: true,
    deps: { neverBundle: /^node:/, onlyBundle: [] },
    checks: { pluginTimings: false },
    logLevel: "warn",
  });
}
