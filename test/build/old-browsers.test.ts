// The build lowers what it can. These look in every page's bundle for what it cannot.
import { readdirSync, readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { OLDEST, PRELUDE } from "../../scripts/build/browsers.mjs";

const read = (file) => readFileSync(file, "utf8");
const assets = (ending) =>
  readdirSync("dist/web/assets")
    .filter((file) => file.endsWith(ending))
    .map((file) => read(`dist/web/assets/${file}`));
const inline = (pattern) => ["dist/smallhours.html", "dist/site/index.html"].map((file) => pattern.exec(read(file))[1]);

/** A pattern that is only tried, with another to fall back on, does no harm. */
const TRIED = /try\{([\w$]+=RegExp\(`[^`]*`(,`\w*`)?\),?)+\}catch\{/g;

// The offline file holds the site's script, deflated.
const SCRIPTS = [...assets(".js"), ...inline(/<script type="module">(.*)<\/script>/s)].map((script) =>
  script.replace(TRIED, ""),
);
const STYLES = [...assets(".css"), ...inline(/<style>(.*?)<\/style>/s)];

/** Each use, with enough around it to find its source. */
function uses(texts, pattern) {
  const found = texts.flatMap((text) =>
    [...text.matchAll(pattern)].map(({ index }) => text.slice(Math.max(0, index - 30), index + 50)),
  );
  return [...new Set(found)];
}

describe("no page uses what the oldest browsers lack", () => {
  test.each([
    ["lookbehind", /\(\?<[=!]/g, "/(?<=a)b/"],
    [
      "a pattern's newer flags",
      /\(\?[ims]+(-[ims]+)?:|RegExp\(.{1,200}?,\s*["`][dgimsy]*v[dgimsy]*["`]\)/g,
      'RegExp("a","gv")',
    ],
    ["a class's static block", /\bstatic\s*\{/g, "class A{static{}}"],
    [
      "newer built-ins",
      /\b((Object|Map)\.groupBy|Promise\.(withResolvers|try)|Array\.fromAsync|Iterator\.from|RegExp\.escape|Intl\.(Segmenter|DurationFormat))\b|\.((is|to)WellFormed|isSubsetOf|symmetricDifference)\(/g,
      "Object.groupBy(a,b)",
    ],
    [
      "newer web APIs",
      /\b(AbortSignal\.(any|timeout)|URL\.(canParse|parse)|Response\.json|new ((De)?[cC]ompressionStream|OffscreenCanvas|CSSStyleSheet))\b|\b(requestIdleCallback|requestSubmit|checkVisibility|(show|hide|toggle)Popover|showPicker|startViewTransition)\(/g,
      "form.requestSubmit()",
    ],
  ])("in its script: %s", (_, pattern, example) => {
    expect(uses([example], pattern)).toHaveLength(1);
    expect(uses(SCRIPTS, pattern)).toEqual([]);
  });

  test.each([
    ["range queries", /@(media|container)[^{]*[<>]/g, "@media (width>=1em){}"],
    ["nesting", /[{};]\s*&/g, "a{&:hover{}}"],
    [
      "newer rules and values",
      /@scope|subgrid|light-dark\(|\(from |:nth-[\w-]+\([^)]* of |\d(r?lh|cq[whib])\b/g,
      "a{top:1lh}",
    ],
  ])("in its styles: %s", (_, pattern, example) => {
    expect(uses([example], pattern)).toHaveLength(1);
    expect(uses(STYLES, pattern)).toEqual([]);
  });

  test("colours are mixed only where the browser has said that it can", () => {
    const unguarded = STYLES.map((sheet) =>
      sheet.replace(/@supports \(color:color-mix[^{]*\{([^{}]*\{[^{}]*\})+\}/g, ""),
    );
    expect(uses(unguarded, /color-mix/g)).toEqual([]);
  });
});

test("the README names the browsers that the build is for", () => {
  for (const browser of Object.entries(OLDEST)) expect(read("README.md")).toContain(browser.join(" "));
});

test("the methods that the prelude supplies do as the real ones do", () => {
  const browser = () => ({ window: { HTMLDialogElement: {}, addEventListener() {} }, CSS: { supports: () => true } });
  const calls = `const list = [3, 10, 2];
    JSON.stringify([list.toSorted(), list.toSorted((a, b) => a - b), list.toReversed(), list.toSpliced(1), list.toSpliced(1, 1, 7, 8),
      list.with(0, 5), list.with(-1, 5), list, Object.keys(Array.prototype)])`;
  const forget = 'for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];';
  expect(runInNewContext(`${forget}\n${PRELUDE}\n${calls}`, browser())).toBe(runInNewContext(calls));
});
