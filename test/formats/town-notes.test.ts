import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { titler } from "../../src/formats/vault.ts";
import { askOf } from "../../src/requests/index.ts";
import { commandLine } from "../support/command-line.ts";
import { sit } from "../support/table.ts";

async function notesOf(table, args = {}) {
  const { notes } = await askOf(table.campaign, table.viewer())("town-notes", args);
  return Object.fromEntries(notes.map(({ path, text }) => [path, text]));
}

async function eastwater(secret = "cannot swim") {
  const table = await sit();
  await table.run("town", { name: "Eastwater" }, { seed: 1 });
  await table.run("npc", { name: "Old Marl", role: "ferryman", story: "# Rows *fast*.\n- Sings" });
  await table.run("person", { person: "Old Marl", secret, want: `that nobody knows he ${secret}` });
  await table.run("owe", { hero: "Ada", gp: 40, to: "Old Marl" });
  await table.run("promise", { hero: "Ada", label: `He ${secret}`, with: "Old Marl", due: "2d" });
  return table;
}

test("a person's note links to their town and their debtor, and the GM's words stay words", async () => {
  expect((await notesOf(await eastwater()))["People/Old Marl.md"].split("\n\n")).toEqual([
    "---\ntags: [person]\n---",
    "Old Marl (they/them), a ferryman.",
    "Of [[Eastwater]].",
    "\\# Rows \\*fast\\*.",
    "\\- Sings",
    "Wants that nobody knows he cannot swim.",
    "> [!warning]- In secret\n> Cannot swim.",
    "## Ties",
    "- [[Ada]]'s creditor",
    "## Debts",
    "- [[Ada]] owes [[Old Marl]] 40 gp, due on Day 31, 18:00.",
    "## What is coming",
    "- On Day 3, 18:00: He cannot swim. ([[Ada]], [[Old Marl]])\n",
  ]);
});

test("every link finds one note, and every note is linked to, whatever things are called", async () => {
  const table = await eastwater();
  for (const name of ["../Ada", "ada", "Eastwater", "a|b]] #c", "Gone"]) await table.run("npc", { name });
  await table.run("person", { person: "Eastwater", name: "Old Marl" });
  await table.run("owe", { hero: "Ada", gp: 5, to: "Gone" });
  await table.run("forget", { name: "Gone" });
  const notes = await notesOf(table);
  const titles = Object.keys(notes).map((path) => /^(?:\w+\/)?([^/]+)\.md$/.exec(path)[1]);
  const links = [
    ...Object.values(notes)
      .join()
      .matchAll(/\[\[(.*?)\]\]/g),
  ].map(([, title]) => title);
  expect([...new Set([...links, "Test"])].sort()).toEqual(titles.sort());
  expect(titles).toEqual(expect.arrayContaining(["Ada (3)", "Old Marl (2)", "A b c"]));
  expect(notes["Heroes/Ada.md"]).toContain("owes Gone 5 gp");
  expect(notes["People/Old Marl (2).md"]).not.toContain("owes");
});

test("titles differ, and are names that any system takes for a file", () => {
  const name = fc.oneof(fc.string({ unit: "binary", maxLength: 90 }), fc.constantFrom("a", "A", "a (2)", "CON", ".."));
  fc.assert(
    fc.property(fc.array(name), (names) => {
      const titles = names.map(titler());
      expect(new Set(titles.map((title) => title.toLowerCase())).size).toBe(names.length);
      for (const title of titles) {
        expect(title).not.toMatch(/[\p{Cc}\\/:*?"<>|#^[\]]|^[. ]|[. ]$|^$|^con$/iu);
        expect(Buffer.byteLength(`${title}.md`)).toBeLessThan(256);
      }
    }),
  );
});

test("the players' notes are the same whatever the secrets are, and only the GM exports", async () => {
  const [one, other] = [await eastwater(), await eastwater("is an eel")];
  await other.run("npc", { name: "The spy" });
  const notes = await notesOf(one, { players: true });
  expect(notes["People/Old Marl.md"]).toContain("[[Ada]] owes [[Old Marl]] 40 gp");
  expect(await notesOf(other, { players: true })).toEqual(notes);
  await expect(askOf(one.campaign, one.viewer("Ada"))("town-notes", {})).rejects.toMatchObject({ code: "not-allowed" });
});

test("the command line writes a folder, and over nothing unless forced", async () => {
  const cli = commandLine();
  await cli.json("new", "Tuesdays", "--party", "Ada");
  await cli.json("export-town");
  const folder = join(cli.folder, "tuesdays-town-gm");
  const own = join(folder, "Heroes", "Ada.md");
  writeFileSync(own, "My own notes");
  await cli.json("npc", "Old Marl");
  await expect(cli.json("export-town")).rejects.toThrow("already exists");
  expect([readFileSync(own, "utf8"), readdirSync(folder).sort()]).toEqual(["My own notes", ["Heroes", "Tuesdays.md"]]);
  await cli.json("export-town", "--force");
  expect(readdirSync(join(folder, "People"))).toEqual(["Old Marl.md"]);
});
