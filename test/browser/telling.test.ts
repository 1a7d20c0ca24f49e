// How results come onto the page.
import { expect, test } from "vitest";
import { LAPTOP, openPage, PHONE, press, sees, TV } from "../support/browser.ts";
import { joinAs, rollReal, setTable } from "./gathering.ts";

const MOVING = { reducedMotion: "no-preference" };
const shown = (page) => page.locator("main").innerText();

/** Long timers wait for `elapse`, so that nothing here depends on how fast the test runs. */
function holdTimers(page) {
  return page.addInitScript(() => {
    const { setTimeout: set, clearTimeout: clear } = window;
    const held = new Map();
    window.setTimeout = (work, ms) => {
      if (!window.holding || !(ms >= 1500 && ms < 15_000)) return set(work, ms);
      const id = set(() => {});
      held.set(id, work);
      return id;
    };
    window.clearTimeout = (id) => held.delete(id) || clear(id);
    window.elapse = () => {
      for (const [id, work] of [...held]) if (held.delete(id)) work();
    };
  });
}

test.for(["the app's", "real"])(
  "on %s dice, the morning comes a waking at a time, and whole after a reload",
  async (kind) => {
    const { server, behind } = await setTable();
    await behind.run("carouse");
    const gm = await openPage(server.gmUrl, { ...LAPTOP, ...MOVING }, holdTimers);
    const bo = await joinAs(server.joinUrl, "Bo", { ...PHONE, ...MOVING }, holdTimers);
    const screen = await openPage(behind.state.invite.screenUrl, { ...TV, ...MOVING }, holdTimers);
    const pages = [gm, bo, screen];
    await press(gm, "Carouse");
    const playOn = (dice) => {
      const [{ command, input }] = behind.state.view.panels[0].actions;
      return behind.run(command, input, { dice });
    };
    for (const dice of [[8, 17], [8], [8, 17], [8]]) await playOn(dice);
    for (const page of pages) {
      await sees(page, "Bo busts");
      await page.evaluate(() => Object.assign(window, { holding: true }) && undefined);
    }
    if (kind === "real") await behind.host({ do: "real-dice", who: [behind.hero("Ada").id], on: true });
    await playOn([11, 14]);

    for (const page of pages) {
      await sees(page, "some explaining to do");
      expect(await shown(page)).not.toMatch(/wakes|For your sheet/);
      await page.evaluate(() => elapse());
      await sees(page, "Ada wakes");
      expect(await shown(page)).not.toContain("Bo wakes");
    }
    await press(gm, "Show the rest");
    await sees(gm, "Bo wakes");
    if (kind === "real") await rollReal(gm, /hangover/, 6);
    await sees(gm, "For your sheets");
    await screen.evaluate(() => elapse());
    await sees(screen, "Bo wakes");
    await bo.reload();
    await sees(bo, "some explaining to do");
    expect(await shown(bo)).toContain("Bo wakes");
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
  const gm = await openPage(server.gmUrl, LAPTOP, holdTimers);
  await gm.evaluate(() => Object.assign(window, { holding: true }) && undefined);
  await press(gm, "+1 hour");
  await gm.locator(".notice.result").waitFor();
  await press(gm, "Sleep");
  await gm.locator(".notice").waitFor({ state: "detached" });

  await gm.getByLabel("Con of Ada").fill("140");
  await gm.keyboard.press("Enter");
  await sees(gm, "from 1 to 30");
  await behind.run("wait", { duration: "1h" });
  await gm.locator(".notice").waitFor({ state: "detached" });
});
