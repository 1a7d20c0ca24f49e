import fc from "fast-check";
import { expect, test } from "vitest";
import { forChat, inPieces, LONGEST_MESSAGE } from "../../src/formats/chat.ts";

/** The invisible joiner is shown as a dot. */
const chat = (text) => forChat([{ text }]).replaceAll("\u2060", "·");

test.each([
  [
    "**Ada** _the_ ~~bold~~ ||hides|| `it` \\",
    "\\*\\*Ada\\*\\* \\_the\\_ \\~\\~bold\\~\\~ \\|\\|hides\\|\\| \\`it\\` \\\\",
  ],
  ["[free ale](https://table.test/a_b)", "\\[free ale](https://table.test/a_b)"],
  ["# Big\n> said\n- item\n-# small\n1. first", "\\# Big\n\\> said\n\\- item\n\\-# small\n1\\. first"],
  ["@everyone <@1> <@&2> <#3> <t:4> :ale:", "@·everyone <@·1> <@·&2> <·#3> <·t:4> :·ale:"],
  ["/ban Bo\n!roll\ns/a/b", "·/ban Bo\n·!roll\n·s/a/b"],
  ["Day 2, 06:00. Ada (-3 gp) is 1.5 hours late.", "Day 2, 06:00. Ada (-3 gp) is 1.5 hours late."],
])("chat shows %j as it is written", (text, sent) => {
  expect(chat(text)).toBe(sent);
});

test("any text comes whole, in pieces that each fit a message", () => {
  const bit = fc.constantFrom("ale ", "Done. ", "*", "\\", "_", "@x", "🍺", "\n", "# ", "x");
  const run = fc.tuple(bit, fc.integer({ min: 1, max: 1500 })).map(([text, times]) => text.repeat(times));
  const property = fc.property(fc.array(run, { maxLength: 8 }), (runs) => {
    const pieces = inPieces(forChat([{ text: runs.join("") }]));
    expect(pieces.filter((piece) => piece.length > LONGEST_MESSAGE || !piece.isWellFormed() || !piece)).toEqual([]);
    const read = pieces.map((piece) => piece.replace(/\\(.)/g, "$1")).join("");
    expect(read.replace(/[\s\u2060]/g, "")).toBe(runs.join("").replace(/\s/g, ""));
  });
  fc.assert(property);
});

test("a piece ends between paragraphs, and a long paragraph after a sentence", () => {
  const paragraph = "Ada drinks deep. ".repeat(70).trim();
  expect(inPieces(forChat([{ text: paragraph }, { text: paragraph }], "\n\n"))).toEqual([paragraph, paragraph]);
  expect(inPieces(forChat([{ text: `${paragraph} ${paragraph}` }])).map((piece) => piece.at(-1))).toEqual([".", "."]);
});
