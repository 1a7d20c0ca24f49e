import { describe, expect, test } from "vitest";
import { bring, markdown } from "../formats/reading.ts";
import { sit } from "../support/table.ts";

async function withRow(text, more = "") {
  const table = await sit({ heroes: { Ada: {}, Bo: {} } });
  await bring(table, markdown("Inn", "d1", `1 ${text}`) + more);
  return table;
}

describe("a row that is rolled for a hero", () => {
  test.each([
    ["A Bottle is gone.", [], "Bo: A Bottle is gone."],
    ["{hero} sings.", [], "Bo sings."],
    ["(1d2: 1={hero} sings; 2=All is quiet).", [2], "Bo: All is quiet."],
    ["Hark! [[Song]]", [1], "Hark! Bo sings."],
  ])("names them once: %s", async (row, dice, told) => {
    const table = await withRow(row, markdown("Song", "d1", "1 {hero} sings."));
    expect((await table.play("roll", { table: "Inn", hero: "Bo" }, [1, ...dice])).text).toBe(told);
  });

  test("names them to players where only its secret part does", async () => {
    const table = await withRow("Hark! [[Song]]", markdown("Song", "d1", "1 {hero} sings."));
    await table.run("secret-table", { table: "Song" });
    expect((await table.play("roll", { table: "Inn", hero: "Bo" }, [1, 1])).lines[0].text).toBe("Bo: Hark! …");
  });

  test("names them in the morning", async () => {
    const table = await withRow("A ditch.");
    await table.run("replace-table", { table: "The Morning After", yours: "Inn" });
    await table.run("carouse", { heroes: ["Bo"] }, { dice: [8, 8, 1, 8], seed: 1 });
    expect(table.view("Ada").story.flatMap(({ lines }) => lines.map(({ text }) => text))).toContain("Bo: A ditch.");
  });
});

describe("a real die inside a row", () => {
  const ask = async (table, dice = []) => {
    await table.run("roll", { table: "Inn", hero: "Ada" }, { dice: [1, ...dice], realDice: ["gm", "@1"] });
    return table.view().waiting[0].prompt;
  };

  test.each([
    ["{hero} finds [[2d6]] copper coins. Hooray.", [], "Fill the blank: Ada finds ___ copper coins"],
    ["It is dawn. {hero} stands accused of (1d2: 1=murder; 2=theft).", [], "Fill the blank: Ada stands accused of ___"],
    ["A (1d2: 1=man; 2=dog) with a tale of (1d2: 1=woe; 2=fleas).", [], "Fill the blank: A ___ with a tale of…"],
    ["A hat, (1d2: 1=red; 2=with [[1d4]] feathers)", [2], "Fill the blank: A hat, with ___ feathers"],
    ["(1d4: 1=a dog; 2=a hen; 3-4=a duck)", [], "Pick one: a dog, a hen…"],
    ["[[2d6]]", [], "A number for Inn"],
  ])("is asked for in the row's words: %s", async (row, dice, prompt) => {
    expect(await ask(await withRow(row), dice)).toBe(prompt);
  });

  test("gives away neither a secret row nor what a secret table added", async () => {
    const table = await withRow(
      "A [[Truth]] with [[2d6]] [[Truth]]",
      markdown("Truth", "d1", "1 mimic of [[1d4]] teeth"),
    );
    await table.run("secret-table", { table: "Truth" });
    expect(await ask(table, [1])).toBe("Fill the blank: mimic of ___ teeth");
    expect(JSON.stringify(table.view("Ada"))).not.toMatch(/mimic|teeth|Truth/);
    await table.answer(3, { realDice: ["gm", "@1"] });
    expect(table.view("Ada").waiting[0].prompt).toBe("Fill the blank: A … with ___");
    expect(JSON.stringify(table.view("Ada"))).not.toMatch(/mimic|teeth|Truth/);
  });
});
