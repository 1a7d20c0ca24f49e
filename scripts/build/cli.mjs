import { build } from "tsdown";
import { licences } from "./licences.mjs";

/** One CommonJS bundle starts fastest. What only some commands need is split off, and loaded when they run. */
export async function buildCli() {
  await build({
    config: false,
    entry: { smallhours: "src/cli/smallhours.ts" },
    outDir: "dist/cli",
    format: "cjs",
    platform: "node",
    target: "node20",
    minify: true,
    plugins: [licences()],
    dts: false,
    deps: { alwaysBundle: () => true, onlyBundle: false },
    logLevel: "warn",
  });
}
