import { setTimeout as pause } from "node:timers/promises";
import { LAPTOP, openPage, PHONE, press, sees } from "../support/browser.ts";
import { connect } from "../support/page.ts";
import { serve } from "../support/server.ts";

export const dock = (page) => page.getByRole("region", { name: "What next" });

/** Long enough that the next tap is not the second half of a double one. */
export const breathe = () => pause(360);

const rested = new WeakMap();

export async function tap(within, name) {
  const button = within.getByRole("button", { name, exact: true, disabled: false });
  await rested.get(button.page());
  await button.tap();
  rested.set(button.page(), breathe());
}

export async function joinAs(url, name, device = PHONE, before = undefined) {
  const phone = await openPage(url, device, before);
  await tap(phone, name);
  await phone.getByRole("region", { name }).waitFor();
  return phone;
}

/** A served campaign, and `behind`, a GM's socket for setting the scene and checking the outcome. */
export async function setTable({ game = "5e", heroes = { Ada: {}, Bo: {} }, args = [] } = {}) {
  const server = await serve({ args });
  const behind = await connect(server, "gm", server.gmUrl);
  await behind.host({ do: "new-campaign", name: "Tuesdays", game });
  for (const [name, sheet] of Object.entries(heroes)) await behind.run("add", { name, ...sheet });
  const hero = async (name) => (await server.cli.json("status")).characters.find((each) => each.name === name);
  return { server, behind, hero };
}

/** The GM at a laptop, by keyboard. Ada's phone rolls real dice, and Bo's lets the app roll. */
export async function gather(page, options = {}) {
  const table = await setTable(options);
  const { gmUrl, joinUrl } = table.server;
  const [gm, ada, bo] = await Promise.all([openPage(gmUrl, LAPTOP), joinAs(joinUrl, "Ada"), joinAs(joinUrl, "Bo")]);
  await tap(ada, "Real dice");
  await ada.getByRole("button", { name: "Real dice", pressed: true }).waitFor();
  await press(gm, page);
  return { ...table, gm, ada, bo };
}

/** Takes the GM's next action on these dice, from behind the pages. */
export function playOn(behind, dice = []) {
  const { command, input } = behind.state.view.next;
  return behind.run(command, input, { dice });
}

export const seenBy = (pages, words) => Promise.all(pages.map((page) => sees(page, words)));

export const sheetOf = (page) => page.locator("section", { hasText: /^For your sheet/ }).innerText();

/** All that the page holds, without the party's cards. */
export const shown = (page) => page.locator("main").innerText();

/** A GM's page, opened at one of its addresses. */
export async function gmAt(server, hash, device = LAPTOP) {
  const gm = await openPage(server.gmUrl, device);
  await sees(gm, "What now?");
  await goTo(gm, hash);
  return gm;
}

/** The GM's main pages, each with words that show that it has been drawn. */
export const GM_PAGES = {
  table: "What now?",
  carouse: "Who is out?",
  revel: "1 year",
  bar: "75%",
  sleep: "How hurt",
  settings: "Event penalty",
  commands: "Last orders",
  campaigns: "On the shelf",
};

export const goTo = (page, hash) => page.evaluate((to) => location.assign(`#${to}`), hash);

/** Waits to be asked for a real die, and gives it. */
export async function rollReal(page, asked, result) {
  await dock(page).getByRole("heading", { name: asked }).waitFor();
  if (await dock(page).getByRole("textbox").isVisible())
    for (const key of [...String(result), "Enter"]) await press(dock(page), key);
  else await press(dock(page), String(result));
}

/** What a button puts on the clipboard. */
export async function copied(page, within = page, button = "Copy for chat") {
  await page.evaluate(() =>
    addEventListener("copy", () => Object.assign(window, { copied: document.querySelector("textarea").value })),
  );
  await press(within, button);
  return page.evaluate("copied");
}
