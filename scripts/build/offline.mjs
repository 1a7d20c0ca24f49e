import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { build } from "vite";
import { forOldBrowsers, PRELUDE } from "./browsers.mjs";
import { LICENCES, licences, TYPEFACE } from "./licences.mjs";

const SOURCE = "src/web/offline";

const digestOf = (text, encoding) => createHash("sha256").update(text).digest(encoding);

/** One script and one style sheet, with the fonts inside. */
async function bundle(entry) {
  const { output } = await build({
    configFile: false,
    logLevel: "warn",
    plugins: [forOldBrowsers(), licences(TYPEFACE)],
    build: {
      write: false,
      cssCodeSplit: false,
      modulePreload: false,
      assetsInlineLimit: () => true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: `${SOURCE}/${entry}`,
        output: { codeSplitting: false },
        checks: { pluginTimings: false },
      },
    },
  });
  // Either of these would mislead the HTML parser. They can stand only in strings and patterns, where escapes work.
  const script = output[0].code.replaceAll("<!--", "<!\\x2d-").replace(/<\/(?=script)/gi, "<\\/");
  const asset = (ending) => output.find(({ fileName }) => fileName.endsWith(ending))?.source;
  return { script, style: asset(".css"), notices: asset(LICENCES).replace(/-{2,}/g, "-") };
}

const asModule = (script) => `<script type="module">${script}</script>`;

/** Its policy lets it run only its own scripts, and reach nothing but what `allow` adds. With an `unpacker`, the app is deflated. */
function page({ script, style, notices }, { head, allow, unpacker }) {
  const scripts = [PRELUDE, script, ...(unpacker ? [unpacker.script] : [])];
  const app = unpacker
    ? `<script type="text/plain" id="packed">${deflateRawSync(script).toString("base64")}</script>\n${asModule(unpacker.script)}`
    : asModule(script);
  const policy = [
    "default-src 'none'",
    `script-src ${scripts.map((each) => `'sha256-${digestOf(each, "base64")}'`).join(" ")}`,
    `style-src 'sha256-${digestOf(style, "base64")}'`,
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
    ...allow,
  ];
  const parts = {
    head: `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">\n${head}\n<style>${style}</style>`,
    script: `<script>${PRELUDE}</script>\n${app}\n<!--\n${notices}${unpacker?.notices ?? ""}-->`,
  };
  return readFileSync(`${SOURCE}/page.html`, "utf8").replace(/<!-- (\w+) -->/g, (_, name) => parts[name]);
}

export async function buildOffline() {
  const app = await bundle("main.tsx");
  const icon = readFileSync(`${SOURCE}/site/icon-192.png`, "base64");
  const file = page(app, {
    head: `<link rel="icon" href="data:image/png;base64,${icon}">`,
    allow: ["img-src data:"],
    unpacker: await bundle("unpack.ts"),
  });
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
