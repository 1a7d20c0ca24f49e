import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { build } from "vite";
import { forOldBrowsers, PRELUDE } from "./browsers.mjs";
import { LICENCES, licences, TYPEFACE } from "./licences.mjs";

const SOURCE = "src/web/offline";

const digestOf = (text, encoding) => createHash("sha256").update(text).digest(encoding);

/** The whole app as one script and one style sheet, with the fonts inside. */
async function bundle() {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [forOldBrowsers(), licences(TYPEFACE)],
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: `${SOURCE}/main.tsx`,
        output: { codeSplitting: false },
        checks: { pluginTimings: false },
      },
    },
  });
  // Either of these would mislead the HTML parser. They can stand only in strings and patterns, where escapes work.
  const script = output[0].code.replaceAll("<!--", "<!\\x2d-").replace(/<\/(?=script)/gi, "<\\/");
  const asset = (ending) => output.find(({ fileName }) => fileName.endsWith(ending)).source;
  return { script, style: asset(".css"), notices: asset(LICENCES).replace(/-{2,}/g, "-") };
}

/** Its policy lets it run only its own script, and reach nothing but what `allow` adds. */
function page({ script, style, notices }, { head = "", allow = [] } = {}) {
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digestOf(PRELUDE, "base64")}' 'sha256-${digestOf(script, "base64")}'`,
    `style-src 'sha256-${digestOf(style, "base64")}'`,
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...allow,
  ];
  const parts = {
    head: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">\n${head}\n<style>${style}</style>`,
    script: `<script>${PRELUDE}</script>\n<script type="module">${script}</script>\n<!--\n${notices}-->`,
  };
  return readFileSync(`${SOURCE}/page.html`, "utf8").replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);
}

export async function buildOffline() {
  const app = await bundle();
  const icon = readFileSync(`${SOURCE}/site/icon-192.png`, "base64");
  const file = page(app, { head: `<link rel="icon" href="data:image/png;base64,${icon}">`, allow: ["img-src data:"] });
  writeFileSync("dist/smallhours.html", file);

  const statics = readdirSync(`${SOURCE}/site`);
  const version = digestOf(
    [file, ...statics.map((name) => readFileSync(`${SOURCE}/site/${name}`))].join(),
    "hex",
  ).slice(0, 16);
  const head = `<meta name="version" content="${version}">
<link rel="manifest" href="manifest.webmanifest">
<link rel="icon" href="icon-192.png">
<link rel="apple-touch-icon" href="icon-192.png">`;
  const allow = ["img-src 'self' data:", "manifest-src 'self'", "worker-src 'self'"];
  const worker = "service-worker.js";
  const kept = ["./", "smallhours.html", ...statics.filter((name) => name !== worker)];
  cpSync(`${SOURCE}/site`, "dist/site", { recursive: true });
  writeFileSync("dist/site/index.html", page(app, { head, allow }));
  writeFileSync("dist/site/smallhours.html", file);
  writeFileSync(
    `dist/site/${worker}`,
    `const VERSION = "${version}";\nconst FILES = ${JSON.stringify(kept)};\n${readFileSync(`${SOURCE}/site/${worker}`)}`,
  );
}
