import AxeBuilder from "@axe-core/playwright";
import { afterAll, expect, onTestFinished } from "vitest";
import { allowScripting, LAPTOP, launchChromium } from "../../scripts/chromium.mjs";

export { LAPTOP, PHONE, SMALL_PHONE, script, TV } from "../../scripts/chromium.mjs";

let launching: ReturnType<typeof launchChromium> | undefined;
afterAll(async () => (await launching)?.close());

/** The tests of a file share a browser. If it crashes, the next test has a new one. */
function browser() {
  launching ??= launchChromium().then((launched) =>
    launched.once("disconnected", () => {
      launching = undefined;
    }),
  );
  return launching;
}

/**
 * A device of its own, until the test ends. The test fails if the page throws, breaks its content security policy or
 * asks another site for anything. A test that fails prints what the page showed. `before` is given the page before it loads.
 */
export async function openPage(url, device = LAPTOP, before = (_page) => {}) {
  const context = await (await browser()).newContext({ reducedMotion: "reduce", ...device });
  const page = await context.newPage();
  const faults = [];
  page.setDefaultTimeout(15_000);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    if (/^http/.test(request.url()) && new URL(request.url()).origin !== new URL(url).origin)
      faults.push(request.url());
  });
  onTestFinished(async ({ task }) => {
    if (task.result?.state === "fail" && !page.isClosed())
      console.log(`${page.url()} showed`, JSON.stringify(await page.locator("dialog, .notice, main").allInnerTexts()));
    await context.close();
    expect(faults).toEqual([]);
  });
  await allowScripting(page);
  await before(page);
  await page.goto(url);
  return page;
}

/** Presses a button or follows a link by keyboard, by its whole name or a pattern. */
export async function press(within, name) {
  const named = { name, exact: true, disabled: false };
  await within.getByRole("button", named).or(within.getByRole("link", named)).first().press("Enter");
}

/** Waits until these words can be seen. The copy that is kept for screen readers does not count. */
export async function sees(page, words) {
  await page.locator("#app > :not([data-announcer])").getByText(words).filter({ visible: true }).first().waitFor();
}

async function violations(builder) {
  const { violations } = await builder.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

/** No axe violations in either theme, and no sideways scroll. Only colours differ between the themes. */
export async function expectAccessible(page) {
  const setTheme = (theme) => page.evaluate((to) => document.documentElement.setAttribute("data-theme", to), theme);
  expect(await violations(new AxeBuilder({ page }))).toEqual([]);
  await setTheme("light");
  expect(await violations(new AxeBuilder({ page }).withRules("color-contrast"))).toEqual([]);
  await setTheme("dark");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}
