// What every page's build shares, so that all of them run in the same oldest browsers.
import { readFileSync } from "node:fs";

/** The README names these. `test/offline/old-browsers.test.ts` looks for what cannot be lowered to them. */
export const OLDEST = { Safari: "15.4", Chrome: "108", Firefox: "115" };

const NAMED = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);

/** The script that runs before a page's own. */
export const PRELUDE = readFileSync("src/web/prelude.js", "utf8").replace("OLDEST", NAMED.join(", "));

const MIX = /color-mix\(in [\w ]+,\s*((?:[^,()]|\([^()]*\))+?)(?:\s+[\d.]+%)?,(?:[^()]|\([^()]*\))+\)/g;
const CAN_MIX = "(color: color-mix(in srgb, red, red))";

/** A mix of variables cannot be worked out in advance, so a browser that cannot mix gets its first colour. */
const mixFallback = {
  postcssPlugin: "mix-fallback",
  Once(sheet, { AtRule }) {
    const mixes = [];
    sheet.walkDecls((declaration) => void (declaration.value.includes("color-mix(") && mixes.push(declaration)));
    for (const mix of mixes) {
      mix.after(new AtRule({ name: "supports", params: CAN_MIX }).append(mix.clone()));
      mix.value = mix.value.replace(MIX, "$1");
    }
  },
};

/** The minifier writes these as ranges, and lowers only those of `@media`. */
const plainQueries = {
  name: "plain-queries",
  enforce: "post",
  generateBundle(_, bundle) {
    for (const sheet of Object.values(bundle).filter(({ fileName }) => fileName.endsWith(".css"))) {
      sheet.source = sheet.source.replace(
        /\(([\w-]+)([<>])=/g,
        (_, size, sign) => `(${sign === "<" ? "max" : "min"}-${size}:`,
      );
    }
  },
};

/** Sets up a Vite build for the oldest browsers. */
export function forOldBrowsers() {
  const target = [...NAMED, `iOS ${OLDEST.Safari}`].map((browser) => browser.replace(" ", "").toLowerCase());
  return [
    { name: "old-browsers", config: () => ({ build: { target }, css: { postcss: { plugins: [mixFallback] } } }) },
    plainQueries,
  ];
}
