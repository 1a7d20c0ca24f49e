import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { expectAccessible, LAPTOP, openPage, press, SMALL_PHONE, sees } from "../support/browser.ts";
import { joinAs, setTable, tap } from "./gathering.ts";

const card = (page, title) => page.locator("section").filter({ has: page.getByRole("heading", { name: title }) });
const person = (page, name) => page.getByRole("article", { name });

/** Ada's debt to Old Marl has fallen due, which leaves the GM a suggestion. */
async function eastwater() {
  const table = await setTable({ heroes: { Ada: { gold: 25 }, Bo: {} } });
  const { behind } = table;
  await behind.run("town", { name: "Eastwater" });
  await behind.run("npc", { name: "Old Marl", role: "ferryman", story: "Drowned a bishop." });
  await behind.run("npc", { name: "The Stranger" });
  await behind.run("person", { person: "Old Marl", secret: "is an eel", want: "the mayor's head" });
  await behind.run("owe", { hero: "Ada", gp: 40, to: "Old Marl", due: "1h" });
  await behind.run("promise", { hero: "Bo", label: "An ambush at the ford", with: "Old Marl", due: "3d" });
  await behind.run("wait", { duration: "2h" });
  return table;
}

async function gmAt(server, hash, device = LAPTOP) {
  const gm = await openPage(server.gmUrl, device);
  await gm.getByRole("navigation", { name: "Pages" }).waitFor();
  await gm.evaluate((to) => location.assign(to), hash);
  return gm;
}

async function fillIn(page, values) {
  const form = page.getByRole("dialog");
  for (const [label, value] of Object.entries(values)) await form.getByLabel(label, { exact: true }).fill(value);
  await form.locator("[type=submit]").press("Enter");
  await form.waitFor({ state: "detached" });
}

test("tonight's hooks come first, and a suggestion is rolled again and rewritten", async () => {
  const { server, behind, hero } = await eastwater();
  const gm = await gmAt(server, "#town", SMALL_PHONE);
  const hooks = card(gm, "Tonight's hooks");
  for (const words of ["comes to collect what Ada owes", "An ambush at the ford", "Ada owes Old Marl"])
    await hooks.getByText(words).waitFor();
  await expectAccessible(gm);

  const [{ text: first }] = behind.state.view.gm.todos;
  await press(hooks, "Roll again");
  await behind.until(({ view }) => view.gm.todos[0].text !== first);
  await hooks.getByText(behind.state.view.gm.todos[0].text).waitFor();
  await press(hooks, "Rewrite");
  await fillIn(gm, { "Your own words": "He brings a <b>goose</b>." });
  await hooks.getByText("what Ada owes. He brings a <b>goose</b>.").waitFor();

  await press(hooks, "Who?");
  await person(gm, "Old Marl").getByText("is an eel").waitFor();
  await gm.keyboard.press("Escape");
  await press(gm, "Change Ada's debt to Old Marl");
  await fillIn(gm, { Gold: "30" });
  expect((await hero("Ada")).debts).toMatchObject([{ gp: 30 }]);
  await press(card(gm, "What is coming"), "Drop it");
  await sees(gm, "Nothing has been promised");

  const [download] = await Promise.all([gm.waitForEvent("download"), press(gm, "With your secrets")]);
  const files = unzipSync(readFileSync(await download.path()));
  expect(strFromU8(files["tuesdays-town-gm/People/Old Marl.md"])).toContain("[[Ada]] owes [[Old Marl]] 30 gp");
});

test("people are added, found, changed, tied and forgotten, even where two share a name", async () => {
  const { server, behind, hero } = await eastwater();
  for (let number = 1; number <= 12; number++) await behind.run("npc", { name: `Guard ${number}` });
  const gm = await gmAt(server, "#people");
  await person(gm, "Guard 12").waitFor();
  await press(gm, "Earlier");
  await person(gm, "Old Marl").getByText("Ada's enemy").waitFor();
  await expectAccessible(gm);

  await press(gm, "Add a person");
  await fillIn(gm, { Name: "Young Marl", Role: "eel seller" });
  await gm.getByRole("searchbox").fill("marl");
  await sees(gm, "2 people");
  await press(gm, "Edit Young Marl");
  await fillIn(gm, { "New name": "Old Marl", "In secret": "is the real one" });
  const second = person(gm, "Old Marl").filter({ hasText: "is the real one" });
  await press(second, "Ties of Old Marl");
  for (const name of ["Bo", /^friend$/i]) await press(gm.getByRole("dialog"), name);
  await fillIn(gm, {});
  await second.getByText("Bo's friend").waitFor();
  await press(second, "Forget Old Marl");
  await press(gm, "Forget them");
  await sees(gm, "One person");
  expect([(await hero("Ada")).ties, (await hero("Bo")).ties]).toEqual([[{ name: "Old Marl", tie: "enemy" }], []]);
});

test("towns and taverns are made, changed and travelled between", async () => {
  const { server } = await eastwater();
  const gm = await gmAt(server, "#places", SMALL_PHONE);
  await press(gm, "Add a tavern in Eastwater");
  await fillIn(gm, { Tavern: "the Eel", Character: "It is damp." });
  await press(gm, "Change the Eel");
  await fillIn(gm, { "New name": "the Two Eels" });
  await card(gm, "Eastwater").getByRole("heading", { name: "The Two Eels" }).waitFor();
  await press(gm, "Go to a new town");
  await fillIn(gm, { Town: "Highgate" });
  await card(gm, "Highgate").getByText("The party is here").waitFor();
  await expectAccessible(gm);
  await press(gm, "Go to Eastwater");
  await card(gm, "Eastwater").getByText("The party is here").waitFor();
});

test("a player sees whom they know and pays what they owe, and is sent no secret", async () => {
  const { server, hero } = await eastwater();
  const heard = [];
  const ada = await joinAs(server.joinUrl, "Ada", SMALL_PHONE, (page) =>
    page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload))),
  );
  await tap(ada, "Town");
  await person(ada, "Old Marl").getByText("Ada's enemy").waitFor();
  await sees(ada, "Overdue since");
  await expectAccessible(ada);
  await tap(ada, "Pay 25 gp");
  await sees(ada, "Ada owes Old Marl 15 gp");
  expect(await hero("Ada")).toMatchObject({ gold: 0, debts: [{ gp: 15 }] });
  await ada.getByRole("searchbox").fill("bishop");
  await sees(ada, "Nobody fits that");
  expect(heard.join()).toContain("ferryman");
  expect(heard.join()).not.toMatch(/is an eel|mayor's head|Drowned|The Stranger|ambush|comes to collect/);
});

test("the menu has fewer than fourteen lines, and every old address still leads to its page", async () => {
  const gm = await gmAt((await setTable()).server, "#commands");
  const menu = gm.getByRole("navigation", { name: "Pages" });
  expect(await menu.getByRole("link").count()).toBeLessThan(14);
  await sees(gm, "Last orders");
  const cut = (all) => all.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth).length;
  expect(await gm.locator(".commands small").evaluateAll(cut)).toBe(0);
  for (const [page, line] of Object.entries({ Recap: "Story", Import: "Campaigns", Backup: "Campaigns" })) {
    await gm.evaluate((to) => location.assign(to), `#${page.toLowerCase()}`);
    await gm.getByRole("heading", { name: page, level: 1 }).waitFor();
    expect(await menu.locator("[aria-current=page]").innerText()).toBe(line);
  }
});
