// How results come onto the page.
import { expect, test } from "vitest";
import { openPage, press, sees, TV } from "../support/browser.ts";
import { dock, gmAt, joinAs, playOn, rollReal, seenBy, setTable } from "./gathering.ts";

test.for(["the app's", "real"])(
  "on %s dice, the morning comes a waking at a time, hangovers last, and keeps its place",
  async (kind) => {
    const { server, behind } = await setTable();
    await behind.run("carouse");
    for (const dice of [[8, 17], [8], [8, 17], [8]]) await playOn(behind, dice);
    const pages = await Promise.all([
      gmAt(server, "carouse"),
      joinAs(server.joinUrl, "Bo"),
      openPage(behind.state.invite.screenUrl, TV),
    ]);
    const [gm, bo] = pages;
    if (kind === "real") await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
    await playOn(behind, [11, 14]);
    const [first] = behind.state.view.story.at(-1).lines.filter(({ hero }) => hero === behind.hero("Ada").id);
    const keepsItsPlace = async (words) => {
      await gm.reload();
      await sees(gm, words);
      await press(gm, /^Notes/);
      await sees(gm, "To do");
      await press(gm, "Carouse");
      await sees(gm, words);
    };
    await seenBy(pages, first.text);
    await keepsItsPlace(first.text);
    for (const page of pages) expect(await page.locator("#app").innerText()).not.toMatch(/hangover|For your sheet/i);

    await dock(gm).getByRole("button").first().press("Enter");
    if (kind === "real") await rollReal(gm, /hangover/, 6);
    await seenBy(pages, /Bo has a hangover/);
    await gm
      .locator("aside")
      .getByText(/^Hangover/)
      .first()
      .waitFor();
    await press(gm, "+1 hour");
    await sees(gm, "Day 2, 09:00");
    await keepsItsPlace(first.text);
    await sees(gm, "For your sheets");
    await bo.reload();
    await sees(bo, first.text);
    await sees(bo, "Bo has a hangover");
  },
);

test("a board that was scrolled away comes back with the next result", async () => {
  const { server, behind } = await setTable({ heroes: { Ada: {} } });
  await behind.run("carouse");
  const [{ command, input }] = behind.state.view.panels[0].actions;
  for (const hazard of [4, 5, 6, 8]) await behind.run(command, input, { dice: [hazard, 20] });
  const gm = await openPage(server.gmUrl);
  await press(gm, "Carouse");
  await sees(gm, "8 becomes a hazard");
  await gm.evaluate(() => scrollBy(0, 250));
  await gm.waitForFunction(() => scrollY > 200);
  await behind.run(command, input, { dice: [8] });
  await gm.waitForFunction(() => scrollY === 0);
});

test("a result does not cover the next page, and a refusal goes when play moves on", async () => {
  const { server, behind } = await setTable();
  const gm = await gmAt(server, "settings");
  await press(gm, "+1 hour");
  // A notice that is touched stays until it is dismissed.
  await gm.locator(".notice.result").dispatchEvent("pointerdown");
  await press(gm, "Sleep");
  await gm.locator(".notice").waitFor({ state: "detached" });

  await gm.getByLabel("Con of Ada").fill("140");
  await gm.keyboard.press("Enter");
  await sees(gm, "from 1 to 30");
  await behind.run("wait", { duration: "1h" });
  await gm.locator(".notice").waitFor({ state: "detached" });
});

test("a pastime's page lists the to-dos that it left, and not older ones", async () => {
  const { server, behind } = await setTable();
  await behind.run("todo", { text: "Return the goat" });
  await behind.run("wait", { duration: "1h" });
  await behind.run("edit", { hero: "Ada", hp: "2" });
  await behind.run("sleep", { heroes: ["Ada"] }, { dice: [99] });
  await playOn(behind, [10]);
  const gm = await gmAt(server, "sleep");
  const todos = gm.getByRole("button", { name: /^Done: / });
  await todos.waitFor();
  expect(await todos.getAttribute("aria-label")).toContain("Choose a treasure room");
});
