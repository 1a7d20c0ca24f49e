// Seeded taps on whatever the foot of the page offers, from whichever page the GM or the player is on.
import fc from "fast-check";
import { expect, test } from "vitest";
import { openPage, press, SMALL_PHONE } from "../support/browser.ts";
import { dock, goTo, joinAs, setTable } from "./gathering.ts";

const GM_PAGES = ["table", "carouse", "revel", "bar", "sleep", "notes", "settings"];
const TABS = ["Now", "Bar", "Sheet"];
const OPENINGS = ["carouse", "sleep", "round", "contest"];
const TAPS = Number(process.env.RUNS ?? 40);

/** Fills `answers` with what the page's acts are answered. */
const listen = (answers) => (page) =>
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const { reply, refused } = JSON.parse(payload);
      if (reply?.leftover || refused?.code === "stale") answers.push(reply ?? { refused });
    }),
  );

test("every line that a tap tells is shown on the page that was tapped", {
  timeout: 60_000 + TAPS * 2000,
}, async () => {
  const { server, behind } = await setTable({ heroes: { Ada: { hp: "5/20", luck: 1 }, Bo: { hp: "5/20" } } });
  await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
  const answers = [];
  const gm = await openPage(server.gmUrl, SMALL_PHONE, listen(answers));
  const ada = await joinAs(server.joinUrl, "Ada", SMALL_PHONE, listen(answers));
  let heard = 0;
  for (const [place, key] of fc.sample(fc.tuple(fc.nat(999), fc.nat(999)), { numRuns: TAPS, unbiased: true })) {
    await behind.settle();
    const { waiting, next, sitting } = behind.state.view;
    const [question] = waiting;
    if (!question && !next) {
      await behind
        .run(OPENINGS[key % OPENINGS.length], {}, { seed: key })
        .catch(() => behind.run("rest", { length: "long" }));
      continue;
    }
    const page = (question ?? next).hero === behind.hero("Ada").id && place % 3 > 0 ? ada : gm;
    const pageOf = { carousing: "carouse", "dungeon-sleep": "sleep", bar: "bar" };
    if (page === ada) await press(ada.getByRole("navigation"), TABS[place % TABS.length]);
    else
      await goTo(
        gm,
        question || next.priority === "urgent" ? GM_PAGES[place % GM_PAGES.length] : pageOf[sitting.pastime],
      );
    await page.evaluate(() => new Promise(requestAnimationFrame));

    answers.length = 0;
    const keys = dock(page)
      .locator(":scope > .primary, .choices > :not(.danger), .pad:not(.digits) > button")
      .filter({ hasNotText: "Type it here" });
    const rollForThem = dock(page).getByRole("button", { name: /^Roll for (them|me)$/ });
    await keys.or(rollForThem).first().waitFor();
    const offered = await keys.count();
    await (offered > 0 ? keys.nth(key % offered) : rollForThem).press("Enter");
    await expect.poll(() => answers.length, { timeout: 15_000 }).toBe(1);
    const [{ refused, lines }] = answers;
    expect(refused).toBeUndefined();
    for (const { text } of lines.filter((line) => line.text !== "")) {
      await page.locator("main, .notice").getByText(text).first().waitFor();
      heard++;
    }
  }
  expect(heard).toBeGreaterThan(TAPS / 2);
});
