// What happens at real tables: first runs, slips of the thumb, refusals and swapped phones.
import { expect, test } from "vitest";
import { openPage, PHONE, press, script, sees } from "../support/browser.ts";
import { serve } from "../support/server.ts";
import { breathe, dock, gather, joinAs, setTable, tap } from "./gathering.ts";

test("a new GM on one phone is rolling in four taps, and a double tap rolls once", async () => {
  const server = await serve();
  const gm = await openPage(server.gmUrl, PHONE);
  await tap(gm, "Start with the sample party");
  await sees(gm, "limp into town");
  await gm.getByRole("link", { name: /^Carouse Push/ }).tap();
  await tap(gm, "Start the night");
  await sees(gm, "Brannoch has the dice");
  await breathe();
  await script(gm, { dice: [8, 17] });
  await gm.getByRole("button", { name: "Roll for Brannoch" }).dblclick({ delay: 60 });
  await sees(gm, "8 becomes a hazard");
  expect(await gm.locator("[data-announcer][aria-live=polite]").textContent()).toContain("8 becomes a hazard");

  await press(gm, "Fix a die");
  await press(gm, "Brannoch · Hazard dice: 8");
  await press(gm.getByRole("dialog"), "9");
  await sees(gm, "9 becomes a hazard");
  const { stdout } = await server.cli.run("log");
  expect(stdout.match(/becomes a hazard|Seven!|worse luck|busts/g)).toHaveLength(1);
});

test("typed names are all that a party needs, and they stay text", async () => {
  const gm = await openPage((await serve()).gmUrl);
  await gm.getByLabel("Your heroes").fill("<img src=x onerror=alert(1)>, Bo,,");
  // As Enter does when it bounces.
  await gm
    .locator("form")
    .first()
    .evaluate((form) => [form.requestSubmit(), form.requestSubmit()]);
  await sees(gm, "Bo joins the party");
  expect(await gm.getByRole("alert").count()).toBe(0);
  expect(await gm.locator("aside strong").allTextContents()).toEqual(["<img src=x onerror=alert(1)>", "Bo"]);
  expect(await gm.locator("img").count()).toBe(0);
});

test("what is being typed outlasts a refusal and other people's changes", async () => {
  const { server, gm, ada, hero } = await gather("Sleep");
  await press(gm, "Add a hero");
  await gm.getByLabel("Name", { exact: true }).fill("ada");
  await gm.keyboard.press("Enter");
  await gm.getByRole("dialog").getByRole("alert").getByText("already a hero called Ada").waitFor();
  expect(await gm.getByLabel("Name", { exact: true }).inputValue()).toBe("ada");
  await gm.keyboard.press("Escape");

  await ada.getByLabel("Con of Ada").fill("140");
  await gm.getByLabel("HP now of Ada").fill("4");
  await gm.keyboard.press("Enter");
  await server.cli.json("edit", "Ada", "--gold", "7");
  await sees(ada, "Gold 7");
  await ada.keyboard.press("Enter");
  await sees(ada, "from 1 to 30");
  expect(await ada.getByLabel("Con of Ada").inputValue()).toBe("140");
  await ada.keyboard.press("Backspace");
  await ada.keyboard.press("Enter");
  await sees(ada, "Constitution 14");
  expect(await hero("Ada")).toMatchObject({ hp: 4, gold: 7, abilities: { con: 14 } });
});

test("a held hero changes phones on the GM's word, and a removed phone or a stale link says what to do", async () => {
  const { server } = await setTable();
  const [gm, old] = await Promise.all([openPage(server.gmUrl), joinAs(server.joinUrl, "Ada")]);
  const fresh = await joinAs(server.joinUrl, "Bo");
  await tap(fresh, "Sheet");
  await tap(fresh, "Play another hero too");
  await tap(fresh, /^Ada On another phone/);
  await sees(fresh, "Waiting for the GM to agree");
  await press(gm, "A player is asking");
  await press(gm, "Hand over");
  await sees(old, "Who are you?");
  await sees(fresh, "Stop playing Ada");
  await sees(fresh, "Stop playing Bo");

  await press(gm, "Invite");
  await press(gm, /^Remove /);
  await sees(fresh, "The GM has removed this device");
  await gm.getByText("Shut someone out").press("Enter");
  await press(gm, "Replace the players' link");
  await press(gm, "Replace it");
  await sees(old, "Scan the code on the GM's screen");
});

test("killing a hero takes a second, different button, and the keyboard keeps its place", async () => {
  const { server, behind, hero } = await setTable();
  await behind.run("add-effect", { hero: "Ada", effect: "dying" });
  for (const _ of [1, 2]) await behind.run("death-save", { hero: "Ada" }, { dice: [1] });
  const gm = await openPage(server.gmUrl, PHONE);
  const { x, y, height } = await gm.getByRole("button", { name: "Ada dies" }).boundingBox();
  await gm.touchscreen.tap(x + 20, y + height / 2);
  const confirming = await gm.getByRole("dialog").boundingBox();
  expect(confirming.y + confirming.height).toBeLessThan(y);
  await breathe();
  await gm.touchscreen.tap(x + 20, y + height / 2);
  await gm.getByRole("dialog").waitFor({ state: "detached" });
  expect((await hero("Ada")).dead).toBe(false);

  await press(gm, "Ada dies");
  await press(gm.getByRole("dialog"), "Ada dies");
  await sees(gm, "Ada is dead");
  await behind.run("carouse");
  await press(gm, "Carouse");
  await script(gm, { dice: [8, 17] });
  await press(gm, "Roll for Bo");
  await breathe();
  await script(gm, { dice: [7, 17] });
  await gm.keyboard.press("Enter");
  await dock(gm).getByText("call it a night").waitFor();
  await gm.keyboard.press("Tab");
  expect(await dock(gm).locator(":focus").count()).toBe(1);
});

test("a night longer than a view still ends with every change, after a reload", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: {} } });
  const dice = [...Array.from({ length: 25 }, () => [7, 17]).flat(), 8, 17, 7, 17];
  await behind.run("carouse", {}, { dice, choices: ["stop"], paced: false });
  const gm = await openPage(server.gmUrl);
  await press(gm, "Carouse");
  await sees(gm, /Luck 0\s+to\s+27/);
});

test("Enter gives the digits that were clicked on the pad", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: {} } });
  await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
  const gm = await openPage(server.gmUrl);
  for (const digits of ["7", "42"]) {
    await behind.run("revel", { duration: "1 day" });
    for (const name of digits) await dock(gm).getByRole("button", { name, exact: true }).click();
    await gm.keyboard.press("Enter");
    await behind.until(({ view }) => view.waiting.length === 0);
    expect(behind.state.view.fix.dice).toMatchObject([{ value: Number(digits) }]);
  }
});
