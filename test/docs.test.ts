import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { rulesPage } from "../scripts/rules-page.ts";
import { SYSTEMS } from "../src/systems/index.ts";

test('the rules page is what "npm run docs" would write', () => {
  expect(readFileSync("docs/rules.md", "utf8")).toBe(rulesPage());
});

test("every Ruling that a setting names exists", () => {
  for (const { settings = [], rulings = [] } of SYSTEMS) {
    for (const { ruling } of settings) if (ruling) expect(rulings.map(({ topic }) => topic)).toContain(ruling);
  }
});

test("the command line's page names every command", () => {
  const page = readFileSync("docs/cli.md", "utf8");
  const typed = SYSTEMS.flatMap(({ commands }) => commands).filter(({ examples }) => examples.length > 0);
  expect(typed.map(({ id }) => id).filter((id) => !new RegExp(`\`${id}[\` ]`).test(page))).toEqual([]);
});

const PAGES = readdirSync("docs")
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name));

const proseOf = (page) => readFileSync(page, "utf8").replace(/^```.*?^```$/gms, "");

/** As GitHub makes them. */
function anchorsOf(page) {
  return [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf(page) {
  const found = proseOf(page)
    .replace(/`[^`\n]*`/g, "")
    .matchAll(/(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)/g);
  return [...found].map(([, path, anchor]) => ({ page, file: path ? join(dirname(page), path) : page, anchor }));
}

const LINKS = ["README.md", "CHANGELOG.md", ...PAGES].flatMap(linksOf);

test("every link in the manual leads to a file, and to a heading that it has", () => {
  const leads = ({ file, anchor }) => existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
  expect(LINKS.filter((link) => !leads(link))).toEqual([]);
});

test("the README lists every page, and every picture is shown", () => {
  const listed = linksOf("README.md").map(({ file }) => file);
  expect(PAGES.filter((page) => !listed.includes(page))).toEqual([]);
  const pictures = readdirSync("docs/images").map((name) => join("docs/images", name));
  expect(pictures.filter((picture) => !LINKS.some(({ file }) => file === picture))).toEqual([]);
});

test("the changelog and the README have the package's version", () => {
  const { version } = JSON.parse(readFileSync("package.json", "utf8"));
  expect(proseOf("CHANGELOG.md")).toContain(`\n## ${version}\n`);
  expect(proseOf("README.md")).toContain(`smallhours-${version}.tgz`);
});
