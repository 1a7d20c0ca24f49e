import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { expectAccessible, openPage, press, SMALL_PHONE, sees } from "../support/browser.ts";
import { anotherTab, downloaded, openFile, startCampaign } from "../support/offline.ts";
import { joinAs, rollReal, setTable, tap } from "./gathering.ts";

const item = (page, name) => page.getByRole("listitem", { name, exact: true });
const blank = (within, name) => within.getByRole("textbox", { name, exact: true }).first();
const pick = (within, name, label) => within.getByRole("combobox", { name, exact: true }).selectOption({ label });
const choose = (page, name) => press(page.getByRole("dialog"), new RegExp(`^${name}( |$)`));

async function addStep(page, kind, button = "Add a step") {
  await press(page, button);
  await choose(page, kind);
}

async function openBuilder(device = undefined, options = undefined) {
  const table = await setTable(options);
  const page = await openPage(table.server.gmUrl, device);
  await press(page, "Make a pastime");
  const saved = async (pastime) => (await table.behind.run("show-pastime", { pastime })).result.pastime;
  return { ...table, page, saved };
}

test("the manual's pit fight is built from a blank page, played from a phone, and carried to the offline file", async () => {
  const { page, server, behind, hero } = await openBuilder(undefined, { heroes: { Ada: { gold: 200 }, Bo: {} } });
  await press(page, /^A blank page/);
  await blank(page, "Name").fill("The pit");
  await pick(page, "Time", "some days:");
  await addStep(page, "Check");
  await pick(page, "Check", "Athletics");
  await blank(page, "DC").fill("2d10 + 5");
  for (const [index, skill] of ["Acrobatics", "Constitution"].entries()) {
    await press(page, `More for step ${index + 1}`);
    await choose(page, "Duplicate");
    await pick(item(page, `Step ${index + 2}`), "Check", skill);
  }
  await addStep(page, "Gold");
  await blank(page, "Gold").fill("50 *");
  await press(page, "Pick for Gold");
  await choose(page, "Checks and saves passed so far");
  await sees(page, "+39 gp on average");
  await addStep(page, "Outcome");
  await blank(page, "Outcome").fill("{@successes} won");
  await addStep(page, "If");
  await addStep(page, "Table", "Then: step 6");
  await blank(page, /^From a PDF/).fill(
    "d4 Ringside trouble\n1-3 {hero} is asked to lose the next one.\n4 The bookmaker wants a word. Lose 20 gp.",
  );
  await page.getByRole("checkbox", { name: /^Row 4/ }).check();
  await expectAccessible(page);
  await press(page, "Use this table");
  await sees(page, "+38.5 gp on average");
  await press(page, "Try it");
  await sees(page, /Athletics check \d+ against/);
  await press(page, "Close");
  expect((await hero("Ada")).gold).toBe(200);
  await expectAccessible(page);

  const phone = await joinAs(server.joinUrl, "Ada");
  await tap(phone, "Real dice");
  await press(page, "Save the pastime");
  await press(phone, /^Pastimes/);
  await sees(phone, "Gambling");
  expect(await phone.getByText("The pit").count()).toBe(0);
  await press(phone, "Close");
  await press(page, "Offer it to the players");
  await sees(page, "Play it");
  await press(phone, "Pastimes");
  await press(phone, /^The pit/);
  await press(phone, "Ask the GM's leave");
  await behind.host({ do: "real-dice", who: ["gm"], on: true });
  await press(page, "Let 5 days pass");
  for (const [skill, d20] of [
    ["Athletics", 12],
    ["Acrobatics", 11],
    ["Constitution", 20],
  ]) {
    await rollReal(page, new RegExp(`DC of the ${skill}`), 7);
    await rollReal(phone, new RegExp(skill), d20);
  }
  await rollReal(phone, /1d10/, 1);
  await rollReal(phone, /Ringside trouble/, 4);
  await sees(phone, "The bookmaker wants a word.");
  expect((await hero("Ada")).gold).toBe(200 + 100 - 20);

  await page.evaluate(() => location.assign("#build/the-pit"));
  const file = await downloaded(page, "Export");
  const [, shown] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/pastimes.md", "utf8"));
  expect(file.name).toBe("the-pit.yaml");
  expect(parse(file.text)).toMatchObject({ ...parse(shown), tables: [{ dice: "1d4" }] });

  const { page: offline } = await openFile();
  await startCampaign(offline);
  await offline.evaluate(() => location.assign("#import"));
  await offline
    .locator("input[type=file]")
    .setInputFiles({ name: file.name, mimeType: "", buffer: Buffer.from(file.text) });
  await press(offline, "Import 1 pastime");
  await offline.waitForURL(/#table$/);
  await offline.evaluate(() => location.assign("#build/the-pit"));
  await sees(offline, /gp on average/);
  expect((await downloaded(offline, "Export")).text).toBe(file.text);
}, 120_000);

test("on a small phone, a mistake is marked where it is, and a new name is followed by its uses", async () => {
  const { page, saved } = await openBuilder(SMALL_PHONE);
  await expectAccessible(page);
  await press(page, /^A wager/);
  await blank(page, "What is asked for").fill("Table money");
  await blank(page, "What is asked for").blur();
  const won = item(page, "Step 2, band 3, step 2");
  expect(await blank(won, "Gold").inputValue()).toBe("2 * @tableMoney");
  await blank(won, "Gold").fill("2 * @tabelMoney");
  await won.getByText(/@tableMoney/).waitFor();
  await press(page, "Show the mistake");
  expect(await blank(won, "Gold").evaluate((box) => box === document.activeElement)).toBe(true);
  await expectAccessible(page);
  await press(page, "Take back the last edit");
  await pick(won, "Gold: gains or loses", "loses");
  await press(page, "More for step 1");
  await choose(page, "Cut");
  await item(page, "Step 1")
    .getByText(/"@throw"/)
    .waitFor();
  await press(page, "Take back the last edit");
  await press(page, "Save the pastime");
  await sees(page, "Offer it to the players");
  const { cost, steps } = await saved("a-wager");
  expect([cost.each, steps[1].bands[2].steps[1]]).toEqual(["@tableMoney", { gold: "-2 * @tableMoney" }]);
});

test("a draft outlasts a reload and another campaign, is the same in two tabs, and writes over nothing unasked", async () => {
  const { page, behind, saved } = await openBuilder();
  await press(page, "Change Recuperating");
  await blank(page, "DC").fill("12 +");
  await page.reload();
  expect(await blank(page, "DC").inputValue()).toBe("12 +");

  const tab = await anotherTab(page);
  await blank(tab, "DC").fill("12");
  await expect.poll(() => blank(page, "DC").inputValue()).toBe("12");
  await tab.close();

  await press(page, "Campaigns");
  await page.getByLabel("The campaign's name").fill("Fridays");
  await press(page, /^Start with/);
  await expect.poll(() => page.title()).toContain("Fridays");
  await page.evaluate(() => location.assign("#build"));
  await sees(page, "Move Recuperating here from Tuesdays");
  await press(page, "Campaigns");
  await press(page, "Open Tuesdays");
  await expect.poll(() => page.title()).toContain("Tuesdays");
  await page.evaluate(() => location.assign("#build"));
  await press(page, "Go on with Recuperating");

  await behind.run("save-pastime", { pastime: { ...(await saved("recuperate")), takes: "9 days" } });
  await press(page, "Keep both");
  await page.waitForURL(/#build\/recuperate-2$/);
  expect(await saved("recuperate")).toMatchObject({ takes: "9 days" });
  expect(JSON.stringify(await saved("recuperate-2"))).toMatch(/"3 days".*"dc":12/);
  await press(page, "All pastimes");
  await sees(page, "Recuperating 2");
  expect(await page.getByText("Not saved yet").count()).toBe(0);

  await press(page, /^A wager/);
  await press(page, "Campaigns");
  await press(page, "Open Fridays");
  await expect.poll(() => page.title()).toContain("Fridays");
  await page.evaluate(() => location.assign("#build"));
  await press(page, "Move A wager here from Tuesdays");
  await press(page, "Drop the draft");
  await press(page, "Drop it");
  await sees(page, "Start from a shape");
  expect(await page.getByText("Not saved yet").count()).toBe(0);
});

test("the text form and the sentences are one draft, and text that cannot be read is kept", async () => {
  const { page } = await openBuilder();
  const yaml = blank(page, "The pastime as YAML");
  await press(page, /^Several checks/);
  await press(page, "Text form");
  const text = await yaml.inputValue();
  await yaml.fill(text.replace("check: dex", "chek: dex"));
  await sees(page, new RegExp(`^\\s*Line ${text.split("check: dex")[0].split("\n").length}: .*chek`));
  await press(page, "Show the mistake");
  expect(await yaml.evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd))).toContain("chek: dex");
  await expectAccessible(page);
  await page.reload();
  expect(await yaml.inputValue()).toContain("chek: dex");
  await yaml.fill(text.replace("check: dex", "check: stealth"));
  await press(page, "Text form");
  expect(await item(page, "Step 2").getByRole("combobox").inputValue()).toBe("stealth");
});

test("each pastime that ships is drawn whole, and a file's words stay words", async () => {
  const { page, behind, saved } = await openBuilder();
  const strings = (value) => (typeof value === "object" ? Object.values(value).flatMap(strings) : value);
  for (const { id, name } of (await behind.run("pastimes")).result.pastimes) {
    await press(page, `Change ${name}`);
    await sees(page, `${name} for Ada`);
    for (const button of await page.getByRole("button", { name: /^Show its/ }).elementHandles())
      await button.press("Enter");
    await press(page, "Show the fine print");
    await sees(page, "In the odds, a player chooses");
    const shown = await page
      .locator("main :is(input, textarea)")
      .evaluateAll((boxes) => boxes.map(({ value }) => value));
    const sentences = strings(await saved(id)).filter((each) => /^[^@(]+ .*\.$/.test(each));
    expect(sentences.filter((each) => !shown.includes(each))).toEqual([]);
    await press(page, "All pastimes");
  }
  const markup = "<img src=x onerror=alert(1)>";
  const buffer = Buffer.from(`pastime: 1\nid: gamble\nname: ${markup}\nsteps: [{ say: "${markup}" }]`);
  await page.locator("input[type=file]").setInputFiles({ name: "odd.yaml", mimeType: "", buffer });
  await press(page, "Try it");
  await page.getByRole("dialog").getByText(markup, { exact: true }).waitFor();
  await press(page, "Close");
  await press(page, "Save the pastime");
  await page.waitForURL(/#build\/gamble-2$/);
  expect((await saved("gamble")).name).toBe("Gambling");
}, 120_000);

test("tiers, a rival and a change to one that ships are built in a browser that will keep nothing", async () => {
  const { page, saved } = await openBuilder();
  const rename = async (name, to) => {
    await blank(page, name).fill(to);
    await blank(page, name).press("Enter");
  };
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await press(page, "Change Recuperating");
  await addStep(page, "A tier", "Ask the player something");
  await sees(page, "This browser will not keep the draft.");
  await blank(page, "Cost for each hero").fill("@price");
  await rename("Name of value 1", "Bed and board");
  await pick(page, "By default", "Grand");
  await blank(item(page, "Ask 1, tier 2"), "Tier").fill("Palatial");
  await blank(item(page, "Ask 1, tier 2"), "Its bedAndBoard").fill("1,000");
  await sees(page, /−1,?000 gp on average/);
  await addStep(page, "A rival", "Ask the player something");
  await press(page, "More for step 1");
  await choose(page, "Add a step above");
  await choose(page, "Check");
  await press(page, "More for step 1");
  await choose(page, "Against a rival");
  await expectAccessible(page);
  await press(page, "Save the pastime");
  await sees(page, "Back to the original");
  const { asks, cost, steps } = await saved("recuperate");
  expect(asks[0]).toMatchObject({
    default: "Palatial",
    tiers: [{}, { id: "Palatial", values: { bedAndBoard: 1000 } }],
  });
  expect([cost, steps[0]]).toEqual([{ each: "@bedAndBoard" }, { check: "cha", against: "@rival" }]);
  await press(page, "Back to the original");
  await item(page, "Ask 1").waitFor({ state: "detached" });
  expect((await saved("recuperate")).asks).toBeUndefined();
});

test("a row that was not drawn again loses no edit of another, and offers what has been named since", async () => {
  const { page, saved } = await openBuilder();
  await press(page, /^Pay and roll on a table/);
  await page.getByRole("textbox", { name: "Words", exact: true }).last().fill("Edited");
  await addStep(page, "Check");
  await press(page, "More for step 3");
  await choose(page, "With advantage");
  await press(page, "More for step 3");
  await choose(page, "A name for its die,");
  await press(page, "Pick for Words");
  await sees(page, "{@natural}");
  await press(page, "Close");
  await press(page, /^More for .*row 1$/);
  await choose(page, "Duplicate");
  await press(page, "Save the pastime");
  await sees(page, "Offer it to the players");
  const { steps, tables } = await saved("a-night-of-it");
  expect(steps[2]).toMatchObject({ advantage: true, natural: "natural" });
  expect(tables[0].rows[2].text).toBe("Edited");
});
