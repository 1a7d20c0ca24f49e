import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect, vi } from "vitest";
import { onPath } from "../../scripts/on-path.mjs";
import { breathe } from "../browser/gathering.ts";
import type { Browser, Engine, Point, Size } from "./drivers/engine.ts";
import { fence } from "./drivers/fence.ts";
import { flaws, guardAim, reach, words } from "./in-page.ts";

type Name = string | RegExp;

const PATIENCE = { timeout: 20_000, interval: 40 };
const { SMALLHOURS_ENGINES, SMALLHOURS_PICTURES } = process.env;

const whole = (name: Name): RegExp =>
  typeof name === "string" ? new RegExp(`^${name.replace(/[^\w ]/g, "\\$&")}$`) : name;

/**
 * Somebody at one browser, for the tests of a `describe`. A test fails if a page throws or breaks its content security
 * policy. Where the engine is not installed they are left out and say so, or fail if `SMALLHOURS_ENGINES=required`.
 */
export function userOf(engine: Engine) {
  const lacking = engine.needs.filter((program) => !onPath(program));
  const faults: string[] = [];
  let browser: Browser;
  let launch: () => Promise<Browser>;
  let rested: Promise<unknown> | undefined;

  if (lacking.length > 0) {
    const why = `${engine.name} needs ${lacking.join(" and ")} on the PATH`;
    beforeAll(() => {
      if (SMALLHOURS_ENGINES === "required") throw new Error(why);
      process.stderr.write(`Left out, since ${why}: test/engines\n`);
    });
    beforeEach(({ skip }) => skip(why));
  } else {
    beforeAll(async () => {
      const [profile, proxy] = [mkdtempSync(join(tmpdir(), "smallhours-browser-")), await fence()];
      launch = () => engine.launch({ profile, proxyPort: proxy.port, onFault: (text) => faults.push(text) });
      browser = await launch();
      return () => {
        proxy.close();
        rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
      };
    });
    afterEach(async () => {
      await browser.goTo("about:blank");
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(() => browser?.close());
  }

  /** Waits until the control is there and uncovered, and tries again if it moves from under the click. */
  async function click(selector: string, name: Name): Promise<void> {
    await rested;
    await vi.waitFor(async () => {
      await browser.evaluate(`(${guardAim})()`);
      const found = await browser.evaluate<Point | string>(`(${reach})(${JSON.stringify(selector)}, ${whole(name)})`);
      if (typeof found === "string") throw new Error(found);
      await browser.click(found);
      await expect.poll(() => browser.evaluate("aim.clicked"), { timeout: 3000, message: `${name} moved` }).toBe(true);
    }, PATIENCE);
    rested = breathe();
  }

  const shown = () => browser.evaluate<string>(`(${words})()`);

  return {
    evaluate: <Value>(expression: string) => browser.evaluate<Value>(expression),
    async open(url: string, { viewport }: { viewport: Size }) {
      await browser.resize(viewport);
      await browser.goTo("about:blank");
      await browser.goTo(url);
      await expect.poll(() => browser.evaluate("innerWidth"), PATIENCE).toBe(viewport.width);
    },
    tap: (name: Name) => click("button, a, summary, label", name),
    /** Types over what a box holds. A line break is the Enter key. */
    async fill(name: Name, text: string) {
      await click("input, textarea", name);
      await browser.evaluate("document.activeElement.select()");
      await browser.type(text);
    },
    sees: (text: Name) => expect.poll(shown, PATIENCE).toMatch(text),
    seesNo: (text: Name) => expect.poll(shown, PATIENCE).not.toMatch(text),
    /** Checks the page for `flaws`. With `SMALLHOURS_PICTURES`, it also saves a picture in that folder. */
    async looksAt(what: string) {
      if (SMALLHOURS_PICTURES) {
        await breathe();
        mkdirSync(SMALLHOURS_PICTURES, { recursive: true });
        writeFileSync(join(SMALLHOURS_PICTURES, `${what}-${engine.name}.png`), await browser.screenshot());
      }
      expect.soft(await browser.evaluate(`(${flaws})()`), what).toEqual([]);
    },
    async expectsFault(fault: RegExp) {
      await expect.poll(() => faults, PATIENCE).toEqual([expect.stringMatching(fault)]);
      faults.length = 0;
    },
    async restartBrowser() {
      await browser.close();
      browser = await launch();
    },
  };
}
