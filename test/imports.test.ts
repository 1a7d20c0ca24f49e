import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

/** The files whose values this one needs as it loads. */
function valueImports(file, text) {
  const { outputText } = ts.transpileModule(text, {
    fileName: file,
    compilerOptions: { module: ts.ModuleKind.ESNext, jsx: ts.JsxEmit.Preserve, target: ts.ScriptTarget.ESNext },
  });
  const named = outputText.matchAll(/^(?:import|export)\b[^;]*?"(\.[^"]+\.tsx?)";/gm);
  return [...named].map(([, path]) => join(dirname(file), path));
}

function circlesIn(texts) {
  const circles = [];
  const done = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    else if (!done.has(file)) {
      for (const next of valueImports(file, texts.get(file))) visit(next, [...path, file]);
      done.add(file);
    }
  };
  for (const file of texts.keys()) visit(file, []);
  return circles;
}

test("a circle of values is found, and one of types is not", () => {
  const pair = (back) =>
    new Map([
      ["a.ts", 'import { b } from "./b.ts";\nexport const a = b;'],
      ["b.ts", back],
    ]);
  expect(circlesIn(pair('import { a } from "./a.ts";\nexport const b = a;'))).toEqual(["a.ts → b.ts → a.ts"]);
  expect(circlesIn(pair('import type { A } from "./a.ts";\nexport const b: A = 1;'))).toEqual([]);
});

test("the source has no circle of value imports", () => {
  const files = readdirSync("src", { recursive: true }).filter((file) => /(?<!\.d)\.tsx?$/.test(file));
  const texts = new Map(files.map((file) => join("src", file)).map((file) => [file, readFileSync(file, "utf8")]));
  expect(circlesIn(texts)).toEqual([]);
});
