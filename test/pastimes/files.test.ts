// A pastime as a file: written, read, imported and checked against its JSON Schema.
import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { pastimeJsonSchema } from "../../scripts/pastime-schema.ts";
import { readFile, readPastimeText, writePastimeText } from "../../src/formats/index.ts";
import { createCampaign } from "../../src/index.ts";
import { SHIPPED } from "../../src/systems/pastimes/shipped/index.ts";
import { draft, sitAt } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";

const { world } = (await sit()).campaign;
const fitsSchema = new Ajv().compile(pastimeJsonSchema());
const DARTS = "pastime: 1\nid: darts\nname: Darts\nsteps:\n  - say: Thunk.\n  - gold: 5\n";
const darts = draft({ id: "darts", name: "Darts", steps: [{ say: "Thunk." }, { gold: 5 }] });

const FILES = [
  ...SHIPPED.map((pastime) => [pastime.id, writePastimeText(pastime)]),
  ...readdirSync("examples/pastimes").map((name) => [name, readFileSync(`examples/pastimes/${name}`, "utf8")]),
];

test.each(SHIPPED.map((pastime) => [pastime.id, pastime]))("%s is read back as it was written", (_, pastime) => {
  expect(readPastimeText(writePastimeText(pastime), world)).toEqual(pastime);
});

test.each(FILES)("%s fits the JSON Schema", (_, text) => {
  fitsSchema(parse(text));
  expect(fitsSchema.errors).toBe(null);
});

test.each([{ pastime: 2 }, { id: "No good" }, { cost: { weekly: 1 } }, { steps: [{ if: 1, steps: [{ gould: 1 }] }] }])(
  "the JSON Schema turns away %j",
  (keys) => expect(fitsSchema(draft(keys))).toBe(false),
);

test.each([
  ["Windows' line ends and a byte-order mark", `\ufeff${DARTS.replaceAll("\n", "\r\n")}`],
  ["a chat's code fence", `\`\`\`yaml\n${DARTS}\`\`\``],
  [
    "a web page's indents",
    DARTS.replaceAll("  - ", "\u00a0\u00a0-\u00a0").replaceAll(": ", ":\u00a0").replace(/^/gm, "  "),
  ],
  ["comments and a document's marks", `# Darts\n---\n${DARTS.replace("5", "5 # a pot")}...\n`],
  ["a folded block", DARTS.replace("Thunk.", ">\n      Thunk.")],
  ["keys left empty", `${DARTS}about:\ntables:\n`],
  ["JSON", JSON.stringify(darts)],
  ["JSON with tabs", JSON.stringify(darts, null, "\t")],
])("it is known without a file's name, and read through %s", (_, text) => {
  expect(readFile(text).pastime).toEqual(darts);
});

test("an alias stands for its anchor", () => {
  const text = `${DARTS}  - { if: 1, steps: &win [{ xp: 1 }], else: *win }`;
  expect(readPastimeText(text, world).steps[2].else).toEqual([{ xp: 1 }]);
});

test("a table that speaks of pastimes is still a table", () => {
  expect(readFile("---\npastime: 1\n---\n# Darts\n1. Miss\n2. Two steps: back", "notes.md").tables).toHaveLength(1);
});

describe("importing", () => {
  const listed = async (campaign) =>
    (await campaign.run("pastimes")).result.pastimes
      .filter(({ origin }) => origin !== "shipped")
      .map(({ id, name }) => `${id} ${name}`);

  test("a pastime takes the campaign's tables along, with their credit, and touches none where it arrives", async () => {
    const [from, to] = [await createCampaign(), await createCampaign()];
    const prizes = {
      name: "Prizes",
      dice: "1d2",
      credit: "The fair",
      rows: [{ min: 1, max: 2, text: "A [[Colour]] pig.", effects: [{ kind: "gold", amount: "7" }] }],
    };
    await from.import("d2 Colour\n1-2 pink");
    await from.run("save-table", { table: prizes });
    await from.import(`${DARTS}  - table: Prizes\ncredit: The pub`);
    const { fileName, text, dropped } = await from.exportPastime("Darts");
    expect([fileName, dropped, parse(text).credit, parse(text).tables[0].credit]).toEqual([
      "darts.yaml",
      [],
      "The pub",
      "The fair",
    ]);

    await to.run("add", { name: "Ada" });
    await to.import("d2 Prizes\n1-2 Mine");
    await to.import(text);
    expect((await to.run("play", { pastime: "darts" })).lines.map((line) => line.text)).toContain("Ada: A pink pig.");
    expect([to.view().characters[0].gold, (await to.table("Prizes")).rows[0].text]).toEqual([12, "Mine"]);
  });

  test("one under a shipped id takes its place, until it is undone or removed", async () => {
    const campaign = await createCampaign();
    const { pastime } = await campaign.import(DARTS.replace("darts", "gamble"));
    expect([pastime.replaces, await listed(campaign)]).toEqual([true, ["gamble Darts"]]);
    await campaign.undo();
    expect(await listed(campaign)).toEqual([]);
    await campaign.redo();
    await campaign.run("remove-pastime", { pastime: "gamble" });
    expect(parse((await campaign.exportPastime("gamble")).text).name).toBe("Gambling");
  });

  test("the GM's own is replaced only on their word", async () => {
    const campaign = await createCampaign();
    const other = DARTS.replace("Darts", "Arrows");
    await campaign.import(DARTS);
    await campaign.import((await campaign.exportPastime("darts")).text);
    expect((await campaign.previewImport(other)).result.pastime.rival).toEqual({
      id: "darts",
      name: "Darts",
      own: true,
    });
    await expect(campaign.import(other)).rejects.toThrow("Replace it, or keep both");
    await campaign.import(other, { keepBoth: true });
    expect(await listed(campaign)).toEqual(["darts Darts", "darts-2 Arrows 2"]);
    await campaign.import(other, { replace: "Darts" });
    expect(await listed(campaign)).toEqual(["darts Arrows", "darts-2 Arrows 2"]);
  });

  test("a player can neither import nor export", async () => {
    const campaign = await createCampaign();
    await campaign.run("add", { name: "Ada" });
    await expect(campaign.player("Ada").run("import-pastime", { pastime: darts })).rejects.toThrow("GM");
    await expect(campaign.player("Ada").ask("export-pastime", { pastime: "gamble" })).rejects.toThrow("Only the GM");
  });
});

describe.each([
  ["edited", (table) => table.run("save-pastime", { pastime: draft({ name: "Changed", steps: [{ gold: 1000 }] }) })],
  ["removed", (table) => table.run("remove-pastime", { pastime: "test" })],
])("a pastime that is %s", (_, change) => {
  const rows = [
    {
      range: "1+",
      text: "{hero} wins a pig.",
      steps: [{ gold: "1d6" }, { later: "3 days", label: "The pig", steps: [{ table: "Pig" }] }],
    },
  ];
  const tables = [
    { name: "Prize", dice: "1d4", rows },
    { name: "Pig", dice: "1d4", rows: [{ range: "1+", text: "{hero}'s pig has piglets." }] },
  ];
  const pastime = draft({ takes: "a night", steps: [{ table: "Prize" }], tables });
  const story = async (table) =>
    (await table.campaign.log(table.viewer(), 100)).flatMap(({ lines }) => lines.map(({ text }) => text));

  test("plays on as it was, in the middle of a turn and for those still to come, and keeps its story and loose ends", async () => {
    const table = await sitAt(pastime, { heroes: { Ada: {}, Bo: {} } });
    await table.run("play", { pastime: "test" }, { paced: true });
    await table.tap({ realDice: true, dice: [1] });
    const told = await story(table);
    await change(table);
    await table.answer(4, { paced: true });
    await table.tap({ dice: [1, 6] });
    await table.tap();
    expect([table.hero("Ada").gold, table.hero("Bo").gold, table.elapsed]).toEqual([4, 6, 840]);
    expect(await story(await table.reopened())).toEqual(expect.arrayContaining([...told, "Test", "Bo wins a pig."]));
    expect((await table.run("wait", { duration: "3d" })).text).toContain("Ada's pig has piglets.");
  });
});
