import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { publint } from "publint";
import { build } from "vite";
import { afterAll, describe, expect, test } from "vitest";
import { openPage } from "../support/browser.ts";
import { installedProject } from "../support/installed.ts";
import { hostFolder } from "../support/offline.ts";

const read = (file) => readFileSync(file, "utf8");
const blocksOf = (file, language) =>
  [...read(file).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms"))].map(([, code]) => code);

const BIN = "node_modules/smallhours/dist/cli/smallhours.cjs";
const EXAMPLES = ["examples/fishing.mjs", "examples/mice.mjs"];
const SNIPPETS = blocksOf("docs/library.md", "ts");

const installed = await installedProject();

afterAll(() => rmSync(installed.folder, { recursive: true, force: true }));

describe("the packed package, in a project outside the checkout", () => {
  test("has nothing for publint to say", async () => {
    const tarball = new Uint8Array(readFileSync(installed.tarball)).buffer;
    expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
  });

  test("type-checks the examples and the library's page, whose code prints what it says", async () => {
    const { write, node } = installed;
    for (const [index, code] of SNIPPETS.entries()) write(`snippet-${index}.ts`, code);
    write("checked-names.ts", read("test/library/checked-names.ts"));
    const strict = { strict: true, noUncheckedIndexedAccess: true, checkJs: true };
    const compilerOptions = { ...strict, module: "NodeNext", lib: ["ES2023"], types: ["node"], outDir: "out" };
    write("tsconfig.json", JSON.stringify({ compilerOptions, include: ["*.ts", "*.mjs"] }));
    expect(await node(resolve("node_modules/typescript/bin/tsc"))).toBe("");

    expect(SNIPPETS.length).toBeGreaterThan(5);
    for (const [index, code] of SNIPPETS.entries()) {
      const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*\n)/g)].map(([, line]) => line);
      expect(await node(`out/snippet-${index}.js`)).toBe(promised.join(""));
    }
  });

  test("plays a night in twenty lines", async () => {
    expect(read("examples/night.mjs").trim().split("\n").length).toBeLessThanOrEqual(20);
    expect(await installed.node("night.mjs")).toMatch(/^A night out\n.*\nDay 2, 08:00:\nAda has \d+ luck/s);
  });

  test("plays that night in a browser after a Vite build, and keeps a campaign there", async () => {
    const { project, write } = installed;
    write("index.html", '<script type="module" src="night.mjs"></script><script type="module" src="keep.js"></script>');
    write(
      "keep.js",
      `import { createCampaign, openCampaign } from "smallhours";
      import { indexedDbShelf } from "smallhours/indexeddb";
      const shelf = indexedDbShelf();
      const campaign = await ((await shelf.current()) ? openCampaign({ shelf }) : createCampaign({ shelf }));
      await campaign.run("wait", { duration: "1h" });
      document.body.textContent = campaign.view().time + " " + (await campaign.odds("dice", { notation: "2d6" })).phrase;`,
    );
    await build({ root: project, configFile: false, logLevel: "error" });
    const logged = [];
    const { url } = await hostFolder(join(project, "dist"));
    const page = await openPage(url, undefined, (page) => page.on("console", (line) => logged.push(line.text())));
    await page.getByText("Day 1, 19:00 7 on average").waitFor();
    await expect.poll(() => logged.join("\n")).toMatch(/A night out\n.*\nAda has \d+ luck/s);
    await page.reload();
    await page.getByText("Day 1, 20:00").waitFor();
  });

  test("ships the offline file, within 1.2 MB, and the site", async () => {
    await installed.node(BIN, "offline");
    await installed.node(BIN, "site", "site");
    const { size } = statSync(join(installed.project, "smallhours.html"));
    expect(size > 100_000 && size <= 1_200_000, `${size} bytes`).toBe(true);
    expect(readdirSync(join(installed.project, "site"))).toContain("service-worker.js");
  });

  test("runs a chat bot", async () => {
    const chat = await installed.node("stand-in-chat.mjs");
    expect(chat).toMatch(/<player> !roll 2d6 \+ 1\n#tavern: .*2d6\+1/);
    expect(chat).toContain("<player> !sleep\n@player: Only the GM can");
    expect(chat).toMatch(/#tavern: A night in the dungeon\n.*#tavern: A night out\n/s);
  });

  test("puts a table behind a transport of its own, as the page about that shows", async () => {
    expect(await installed.node("tcp-table.mjs")).toBe("Ada rolls 9 on 2d6.\nnot-allowed\n");
    for (const excerpt of blocksOf("docs/transports.md", "js"))
      expect(read("examples/tcp-table.mjs")).toContain(excerpt);
  });

  test("loads no storage, server or command line with the library", async () => {
    const { write, node } = installed;
    const hooks = `import { writeSync } from "node:fs";
      export const load = (url, context, next) => (writeSync(1, url + "\\n"), next(url, context));`;
    write("hooks.js", hooks);
    write(
      "loads.js",
      '(await import("node:module")).register("./hooks.js", import.meta.url); await import("smallhours");',
    );
    const loaded = (await node("loads.js"))
      .trim()
      .split("\n")
      .map((url) => url.split("node_modules/").at(-1));
    expect(loaded).toContain("smallhours/dist/library/index.js");
    expect(loaded.filter((file) => /^node:|sql|idb|indexeddb|hono|commander|\/cli\//.test(file))).toEqual([]);
  });

  test("does what the guide to house rules shows", async () => {
    const guide = "docs/house-rules.md";
    for (const excerpt of blocksOf(guide, "js")) expect(EXAMPLES.map(read).join("")).toContain(excerpt);
    const steps = blocksOf(guide, "console").join("").split("$ smallhours ").slice(1);
    expect(steps.length).toBeGreaterThan(3);
    for (const [command, ...shown] of steps.map((step) => step.trim().split("\n"))) {
      const printed = await installed.node(BIN, ...command.split(" "));
      for (const line of shown) expect(printed).toContain(line);
    }
  });

  test.each([
    ["smallhours", "docs/library.md"],
    ["smallhours/host", "docs/transports.md"],
    ["smallhours/client", "docs/transports.md"],
    ["smallhours/system", "docs/house-rules.md"],
  ])("has every export of %s in %s", async (entry, page) => {
    const names = (
      await installed.node("-e", `import("${entry}").then((all) => console.log(...Object.keys(all)))`)
    ).trim();
    expect(names.split(" ").filter((name) => !read(page).includes(`\`${name}`))).toEqual([]);
  });
});
