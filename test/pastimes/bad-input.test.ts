// A document comes from strangers.
import { expect, test } from "vitest";
import { createCampaign } from "../../src/index.ts";
import { draft, oddsOf, sitAt } from "../support/pastimes.ts";

const HEAD = "pastime: 1\nid: darts\nname: Darts\nsteps:\n";
/** Its steps start on line 5. */
const steps = (...lines) => HEAD + lines.map((line) => `  ${line}\n`).join("");
const table = (row) => `${steps("- table: Board")}tables:\n  - name: Board\n    dice: d6\n    rows:\n      - ${row}\n`;
const nested = (depth) => (depth === 0 ? "[]" : `[{ if: 1, steps: ${nested(depth - 1)} }]`);
const BOMB = [..."abcdefghi"]
  .map((name, at) => `${name}: &${name} [${Array(9).fill(at ? `*${"abcdefghi"[at - 1]}` : "x")}]\n`)
  .join("");

test.each([
  ["an unknown value", steps("- xp: 1", '- gold: "@levle"'), /^Line 6: In step 2: .*"@levle". Did you mean @level\?/],
  ["an unknown step", steps("- gould: 1"), /^Line 5: In step 1: .*Did you mean gold\?/],
  ["an unknown key", `${steps("- xp: 1")}costs: 5`, /^Line 6: .*Did you mean cost\?/],
  ["an unknown skill", steps("- check: atheltics"), /^Line 5: In step 1: .*Did you mean athletics\?/],
  ["an unknown function", steps("- gold: eval(1)"), /^Line 5: .*no function called "eval"/],
  ["a row's dice outside it", steps('- gold: "@roll1"'), /^Line 5: .*Only a row's own steps can read @roll1/],
  ["code", steps("- gold: process.exit(1)"), /^Line 5: .*bare word "process"/],
  ["a tag that asks for code", steps("- say: !!js/function x"), /^Line 5: .*double quotes/],
  ["words for a number", steps('- gold: "@townSize"'), /^Line 5: .*gives words, where a number is needed/],
  ["a list for a number", steps("- gold: [1]"), /^Line 5: .*"gold" must be a number or a formula/],
  ["a number that is none", steps("- gold: .inf"), /^Line 5: .*"gold" must be a number/],
  ["a missing key", steps("- xp: 1", "- set: pot"), /^Line 6: In step 2: "to" is missing. Add it./],
  ["a division by zero", steps("- gold: 10 / (2 - 2)"), /^Line 5: .*divides by zero. Change the divisor/],
  ["a repeat with no limit", steps("- while: 1", "  steps: []"), /^Line 5: .*no step called "while".*repeat/],
  ["too many repeats", steps("- repeat: 361", "  steps: []"), /^Line 5: .*stops at 360 times. Lower it/],
  [
    "repeats of repeats",
    steps("- repeat: 300", "  steps:", "    - { repeat: 300, steps: [] }"),
    /^Line 7: In step 1, step 1: .*10,000/,
  ],
  [
    "a table that rolls itself",
    table('{ range: 1+, text: "Again: [[Board]]" }'),
    /^Line 7: In table 1: Board would roll on for ever. Give it a row that ends/,
  ],
  ["a missing table", steps("- table: Bored"), /^Line 5: In step 1: There is no table called "Bored"/],
  [
    "a mistake in a row",
    table("{ range: some, text: Miss }"),
    /^Line 10: In table 1, row 1: "some" is not a range. Write 7/,
  ],
  ["a YAML bomb", HEAD + BOMB, /aliases repeat too much/],
  ["too many aliases", steps("- &a { xp: 1 }", ...Array(101).fill("- *a")), /^Line 106: .*stop at 100/],
  ["a step that holds itself", steps("- &a { if: 1, steps: [*a] }"), /at most 12 deep/],
  ["steps too deep", HEAD.replace(/\n$/, ` ${nested(13)}`), /^Line 4: .*at most 12 deep. Flatten it/],
  ["brackets too deep", steps(`- say: ${"[".repeat(20_000)}`), /nested too deeply/],
  ["too much text", steps(...Array(101).fill(`- say: ${"a".repeat(2000)}`)), /stops at 200,000 characters. Shorten it/],
  ["too large a file", steps(`# ${"a".repeat(1_000_000)}`), /stops at 1 MB/],
  ["a newer version", `${HEAD.replace("1", "2")}  - teleport: 1`, /^Line 1: It is of version 2.*Update/],
  ["a terminal's codes", steps('- say: "\\e[2J"'), /^Line 5: .*control character/],
  ["another encoding", steps("- say: caf\ufffd"), /^Line 5: .*save it as UTF-8/],
  ["a number for words", steps("- effect: 13"), /^Line 5: .*must be text. Put the whole value in "double quotes"/],
  ["a quoted number", steps("- xp: 1").replace("1", '"1"'), /^Line 1: .*Take its quotes off/],
  ["a tab", `${HEAD}\t- xp: 1`, /^Line 5: It is indented with a tab. Use spaces/],
  ["a bare @", steps("- gold: @level"), /^Line 5: .*double quotes/],
  ["a bare blank", steps("- say: {hero} wins"), /^Line 5: This value starts with a \{blank\}/],
  ["a lone blank", steps("- say: {hero}"), /^Line 5: .*double quotes/],
  ["a bare colon", steps("- say: Result: a win"), /^Line 5: This value has a colon in it/],
  ["a bare #", steps("- say: Room #3 is free"), /^Line 5: YAML drops everything after a #/],
  ["a bare comma", steps("- { say: Well, well }"), /^Line 5: .*words with a comma need quotes/],
  ["an open quote", steps('- say: "Well', "- xp: 1"), /^Line 5: A quote is opened and never closed/],
  ["a bad indent", steps("- set: pot", " to: 1"), /^Line 6: It does not line up/],
  ["a key twice", steps("- xp: 1", "  xp: 2"), /^Line 6: "xp" is given twice/],
  ["two in one file", `${steps("- xp: 1")}---\n${HEAD}`, /^Line 6: A file holds one pastime/],
  ["somebody else's YAML", "name: CI\non: push\n", /not a pastime/],
])("%s is refused, and changes nothing", async (_, text, message) => {
  const campaign = await createCampaign();
  const before = (await campaign.backup()).text;
  await expect(campaign.import(text, { fileName: "darts.yaml" })).rejects.toThrow(message);
  expect((await campaign.backup()).text).toBe(before);
});

const rarelyEnds = {
  name: "Again",
  dice: "1d6",
  rows: [
    { range: "1-6", text: "Again.", steps: [{ table: "Again" }] },
    { range: 7, text: "Done." },
  ],
};

test.each([
  ["divides by zero", { steps: [{ gold: "10 / @luck" }] }, /"10 \/ @luck": It divides by zero. Guard/],
  ["rolls a die that is none", { steps: [{ gold: "1d(@gold * 9999)" }] }, /step with "1d\(@gold.*10,000 sides/],
  ["never ends", { steps: [{ table: "Again" }], tables: [rarelyEnds] }, /past 10,000 steps.*more rows that end/],
  [
    "grows without bound",
    {
      steps: [
        { set: "n", to: 9 },
        { repeat: 9, steps: [{ set: "n", to: "@n * @n" }] },
      ],
    },
    /"@n \* @n".*Use smaller numbers/,
  ],
])("one that %s only in play is refused then, with its cost and its days given back", async (_, keys, message) => {
  const table = await sitAt(draft({ cost: { each: 5 }, takes: "2 days", ...keys }), { heroes: { Ada: { gold: 9 } } });
  const before = table.state;
  await expect(table.run("play", { pastime: "test" })).rejects.toThrow(message);
  expect(table.state).toEqual(before);
});

const again = { later: "1 minute", label: "More", steps: [{ table: "More" }] };

test.each([
  [
    "divides by zero",
    { steps: [{ later: "1 day", label: "Rent", steps: [{ gold: "1 / @luck" }] }] },
    /^Rent\. Finish this by hand.*divides by zero/,
  ],
  [
    "breeds",
    {
      steps: [again],
      tables: [{ name: "More", dice: "d2", rows: [{ range: "1+", text: "More.", steps: [again, again] }] }],
    },
    /at most 12 times/,
  ],
])("a loose end that %s leaves the GM a to-do, and the clock free", async (_, keys, message) => {
  const table = await sitAt(draft(keys));
  await table.run("play", { pastime: "test" });
  await table.run("wait", { duration: "1y" });
  expect([table.todos, table.state.timers]).toEqual([[expect.stringMatching(message)], []]);
});

test("a mistyped answer to a loose end's question is still refused", async () => {
  const options = ["Pay", "Run"].map((label) => ({ label, steps: [] }));
  const table = await sitAt(
    draft({ steps: [{ later: "1 day", label: "Rent", steps: [{ choose: "Well?", options }] }] }),
  );
  await table.run("play", { pastime: "test" });
  await expect(table.run("wait", { duration: "2d" }, { choices: ["hide"] })).rejects.toThrow("Answer pay or run");
});

test("one whose odds pass a limit says why it has none, and still plays", async () => {
  const table = await sitAt(draft({ steps: [{ gold: "1d1000 * 1d1000" }] }));
  await expect(oddsOf(table, "test")).rejects.toThrow(/too much to work out exactly: it passed the limit of/);
  await table.play("play", { pastime: "test" }, [30, 20]);
  expect(table.hero("Ada").gold).toBe(600);
});

test("words that are typed for it stay words", async () => {
  const topic = "{hero} [[1d6]] {@gold} <b>";
  const table = await sitAt(
    draft({ asks: [{ name: "topic", kind: "words" }], steps: [{ say: "On {@topic}." }, { todo: "{@topic}" }] }),
  );
  expect((await table.play("play", { pastime: "test", with: { topic } })).text).toContain(`On ${topic}.`);
  expect(table.todos).toEqual([topic]);
});

test.each(["5e", "5e-2024", "4e", "osr", "shadowdark"])("no pastime kills in %s", async (game) => {
  const blows = [
    { hp: -9999 },
    { hp: -9999 },
    { effect: "Dead" },
    { later: "1 day", label: "Again", steps: [{ hp: -9999 }] },
  ];
  const table = await sitAt(draft({ takes: "a night", steps: blows }), { game });
  await table.run("play", { pastime: "test" });
  await table.run("wait", { duration: "2d" });
  expect(table.state.heroes[0].dead).toBeFalsy();
  await table.run("save-pastime", { pastime: draft({ steps: [{ effect: "Dying" }] }) });
  await table.run("play", { pastime: "test" });
  for (const face of [1, 1]) await table.run("death-save", { hero: "Ada" }, { dice: [face] });
  expect([!!table.state.heroes[0].dead, table.view().waiting[0].prompt]).toEqual([
    false,
    expect.stringMatching("Does Ada die"),
  ]);
  const ruled = { name: "T", dice: "d2", rows: [{ range: 1, text: "Hm.", rule: "death" }] };
  await expect(table.run("save-pastime", { pastime: draft({ tables: [ruled] }) })).rejects.toThrow(
    '"rule" means nothing',
  );
});
