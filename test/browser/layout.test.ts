// Words stay whole and in sight, on a small phone with large text and on a small TV.
import { expect, test } from "vitest";
import { openPage, SMALL_PHONE, sees } from "../support/browser.ts";
import { GM_PAGES, gmAt, goTo, joinAs, playOn, setTable, tap } from "./gathering.ts";

const NAMES = ["Bartholomew", "Brannoch", "Isolde", "Wren", "Pip", "Ögedei", "Seraphina", "Thorgrim"];
const heroes = Object.fromEntries(NAMES.map((name) => [name, { hp: "5/20" }]));

/** The words on the page that run over two lines. */
function brokenWords(page) {
  return page.evaluate(async () => {
    await document.fonts.ready;
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
      const text = texts.currentNode;
      if (!text.parentElement.checkVisibility()) continue;
      for (const { 0: word, index } of text.textContent.matchAll(/(?<![\p{L}.])\p{L}{2,}(?!\.?\p{L})/gu)) {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
      }
    }
    return broken;
  });
}

test.for([100, 150])("no word breaks at 360 px, with text at %d per cent", async (size) => {
  const { server, behind } = await setTable({ heroes });
  const [gm, phone] = await Promise.all([
    gmAt(server, "table", SMALL_PHONE),
    joinAs(server.joinUrl, NAMES[0], SMALL_PHONE),
  ]);
  const faults = {};
  const check = async (page, words) => {
    await page.evaluate((to) => document.documentElement.style.setProperty("font-size", `${to}%`), size);
    await sees(page, words);
    const broken = await brokenWords(page);
    if (await page.evaluate(() => document.documentElement.scrollWidth > 360)) broken.push("a sideways scroll");
    if (broken.length > 0) faults[words] = broken;
  };
  for (const [hash, words] of Object.entries(GM_PAGES)) {
    await goTo(gm, hash);
    await check(gm, words);
  }
  for (const [tab, words] of Object.entries({ Bar: "Tap a tankard", Sheet: "Correct a sheet", Now: "Roll a check" })) {
    await tap(phone, tab);
    await check(phone, words);
  }
  await goTo(gm, "carouse");
  await behind.run("carouse");
  for (const dice of [
    [8, 17],
    [7, 17],
  ])
    await playOn(behind, dice);
  for (const page of [gm, phone]) await check(page, "call it a night");
  await behind.act({ do: "answer", value: "stop" });
  await behind.run("last-orders");
  await playOn(behind);
  for (const page of [gm, phone]) await check(page, "For your sheet");
  expect(faults).toEqual({});
});

test("the shared screen cuts no line of eight heroes' nights, at 1280 × 720", async () => {
  const { behind } = await setTable({ heroes });
  const small = { viewport: { width: 1280, height: 720 } };
  const screen = await openPage(behind.state.invite.screenUrl, small, (page) => page.clock.install());
  /** For each line and each hero's card, whether the whole of it is in sight. */
  const inSight = () =>
    screen.locator(".lines > li, .tv-party > li").evaluateAll((items) =>
      items.map((item) => {
        const box = (item.closest(".fitted") ?? document.body).getBoundingClientRect();
        const { top, right, bottom, left } = item.getBoundingClientRect();
        return Math.min(top - box.top, box.right - right, box.bottom - bottom, left - box.left) > -2;
      }),
    );
  const check = async (pages = 1) => {
    const { text } = behind.state.view.story.at(-1).lines.findLast(({ secret, text }) => text && !secret);
    await sees(screen, text);
    await screen.evaluate(() => document.fonts.ready.then(() => {}));
    let seen = await inSight();
    for (let page = 1; page < pages; page++) {
      await screen.clock.fastForward(20_000);
      seen = (await inSight()).map((now, index) => now || seen[index]);
    }
    expect(seen).not.toContain(false);
  };
  await behind.run("sleep", {}, { dice: NAMES.map(() => 90) });
  await check();
  await behind.run("sleep-morning", {}, { dice: [2, 9, 17, 9, 12, 10, 11, 4, 15, 1, 20], seed: 1 });
  await check();
  await behind.run("round", { drink: "whiskey" }, { seed: 1 });
  await check();
  await behind.run("carouse");
  while (behind.state.view.next.command === "carouse-roll")
    for (const dice of [[8, 17], [8]]) await playOn(behind, dice);
  await behind.run("carouse-morning", { all: true }, { dice: [1, 3, 5, 6, 7, 8, 9], seed: 1 });
  await check(3);
});
