import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "vite";
import { forOldBrowsers, PRELUDE } from "./browsers.mjs";
import { licences, TYPEFACE } from "./licences.mjs";

const PAGES = ["gm", "open", "player", "screen"].map((role) => resolve(`src/web/${role}.html`).replaceAll("\\", "/"));

/** The pages differ only in their script, so each is page.html with its role filled in. */
const fromOneTemplate = {
  name: "from-one-template",
  enforce: "pre",
  resolveId: (id) => PAGES.find((page) => page === id),
  load: (id) =>
    PAGES.includes(id) ? readFileSync("src/web/page.html", "utf8").replace("ROLE", basename(id, ".html")) : undefined,
};

const PRELUDE_FILE = `assets/prelude-${createHash("sha256").update(PRELUDE).digest("hex").slice(0, 8)}.js`;

/** It stays out of the bundle, which an old browser cannot read. */
const prelude = {
  name: "prelude",
  transformIndexHtml: {
    order: "post",
    handler: (page) => page.replace("<script ", `<script defer src="/${PRELUDE_FILE}"></script>\n    <script `),
  },
  generateBundle() {
    this.emitFile({ type: "asset", fileName: PRELUDE_FILE, source: PRELUDE });
  },
};

/** Scripts, styles and fonts are all files of their own, for a strict content security policy. */
export async function buildWeb() {
  await build({
    configFile: false,
    root: "src/web",
    logLevel: "warn",
    plugins: [fromOneTemplate, prelude, forOldBrowsers(), licences(TYPEFACE)],
    build: {
      outDir: resolve("dist/web"),
      emptyOutDir: true,
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      rolldownOptions: { input: PAGES },
    },
  });
}
