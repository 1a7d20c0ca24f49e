import { expect, test } from "vitest";
import { forChat } from "../../src/formats/chat.ts";
import { askOf } from "../../src/requests/index.ts";
import { draft } from "../support/pastimes.ts";
import { sit } from "../support/table.ts";
import { bring, markdown } from "./reading.ts";

const recap = (table, args = {}, hero = undefined) => askOf(table.campaign, table.viewer(hero))("recap", args);

async function evening(omen = "The well is *poisoned*") {
  const table = await sit();
  await bring(
    table,
    markdown("Inn", "d1", "1 # {hero} wins &lt;b&gt; at darts.") + markdown("Omen", "d1", `1 ${omen}`),
  );
  await table.run("row-effect", { table: "Inn", roll: 1, gold: "3" });
  await table.run("roll", { table: "Inn", hero: "Ada" });
  await table.run("roll", { table: "Omen", secret: true });
  return table;
}

test("the recap is prose, with the GM's secrets marked and the bookkeeping summed up", async () => {
  expect((await recap(await evening())).markdown.split("\n\n")).toEqual([
    "# Test",
    "## The evening",
    "*Day 1, 18:00*",
    "\\# Ada wins &lt;b> at darts.",
    "> **GM only:** Omen: The well is poisoned",
    "*Ada: Gold from 0 to 3.*\n",
  ]);
});

const paragraphsOf = async (table) => (await recap(table)).chapters.at(-1).passages.map(({ text }) => text);

test("a night out is told by its events, without the score of the hazard dice or a plain roll", async () => {
  const table = await sit();
  await table.play("carouse", {}, [6, 6, 6, 12, 3]);
  await table.play("roll", { notation: "2d6" }, [4]);
  const { markdown: text } = await recap(table);
  expect(text).toMatch(/“Watch this,” says Ada.* For Ada, the rest of the night is a blur\.\n/);
  expect(text).not.toMatch(/hazard|busts|2d6/);
});

test("a round of drinks is one paragraph, and rounds that go alike are told once", async () => {
  const table = await sit({ heroes: { Ada: {}, Bo: {} } });
  await table.play("round", { drink: "ale", abv: 1 });
  await table.play("round", { drink: "ale", abv: 1 });
  expect(await paragraphsOf(table)).toEqual([
    "Ada has an ale, and it might as well be water. Bo has an ale, and it might as well be water. (2 times)",
  ]);
});

test("the players' recap is the same whatever the secrets are, and whoever asks", async () => {
  const theirs = await recap(await evening(), { players: true });
  expect(await recap(await evening("Nothing at all"), { players: false }, "Ada")).toEqual(theirs);
  expect(theirs.chat).toContain("Ada wins <b> at darts.");
});

test("a revealed secret joins the players' recap", async () => {
  const table = await evening();
  await table.run("reveal");
  expect((await recap(table, { players: true })).markdown).toContain("The well is poisoned");
});

test("a recap of the last evenings says that there are more", async () => {
  const table = await evening();
  await table.run("wait", { duration: "2d" });
  await table.play("revel", { duration: "1w" }, [5]);
  const [last, all] = [await recap(table, { evenings: 1 }), await recap(table)];
  expect([last.chapters.map(({ title }) => title), last.earlier]).toEqual([["A revel of 1 week"], true]);
  expect([all.chapters[0].title, all.earlier]).toEqual(["The evening", false]);
});

test("a turn with no words to read aloud is told by its bookkeeping, and leaves no bare heading", async () => {
  const table = await sit({ heroes: { Ada: { level: 2 }, Bo: {} } });
  const steps = [{ gold: 5 }, { if: "@level = 2", steps: [{ say: "{hero} bows." }] }];
  await table.run("save-pastime", { pastime: draft({ steps }) });
  await table.run("play", { pastime: "test" });
  expect((await paragraphsOf(table)).slice(0, 4)).toEqual([
    "Ada's turn",
    "Ada bows.",
    "Bo's turn",
    "Bo gains 5 gp, and has 5 gp.",
  ]);
});

test("text for chat has no secret, pings nobody and runs no command", () => {
  expect(forChat([{ text: "/ban @everyone" }, { text: "Hush", secret: true }])).toBe("\u2060/ban @\u2060everyone");
});
