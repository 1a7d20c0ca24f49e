// What a finger does on a phone, touch by touch.
import { setTimeout as pause } from "node:timers/promises";
import { expect, test } from "vitest";
import { PHONE, press, SMALL_PHONE, script, sees } from "../support/browser.ts";
import { breathe, dock, gmAt, joinAs, setTable, tap } from "./gathering.ts";

const MOVING = { ...PHONE, reducedMotion: "no-preference" };

/** Notes each click that reaches the page, as the browser's or the page's own, and gives a hand to touch it with. */
async function handOn(page) {
  await breathe();
  await page.evaluate(() => {
    window.clicks = [];
    addEventListener("click", ({ isTrusted }) => window.clicks.push(isTrusted ? "browser" : "page"), true);
  });
  const session = await page.context().newCDPSession(page);
  const send = (type, ...points) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  return {
    down: (...points) => send("touchStart", ...points),
    move: (...points) => send("touchMove", ...points),
    cancel: () => send("touchCancel"),
    lift: () => send("touchEnd"),
    /** Those so far, once any that the browser still owes has come. */
    clicks: () => breathe().then(() => page.evaluate(() => window.clicks)),
  };
}

async function middleOf(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function atTheBar(device = PHONE) {
  const table = await setTable();
  const phone = await joinAs(table.server.joinUrl, "Ada", device);
  await tap(phone, "Bar");
  const tankard = phone.getByRole("button", { name: /^Serve/ });
  const [place, { step }] = [await middleOf(tankard), table.behind.state.view];
  return { ...table, phone, tankard, place, served: () => table.behind.state.view.step - step };
}

async function outForTheNight(device = PHONE) {
  const table = await setTable();
  const phone = await joinAs(table.server.joinUrl, "Ada", device);
  await table.behind.run("carouse", { heroes: ["Ada"] });
  await sees(phone, "Ada has the dice");
  await breathe();
  return { ...table, phone };
}

test("a tap acts once, as the finger lifts and not before", async () => {
  const { phone, tankard, place, served } = await atTheBar();
  const hand = await handOn(phone);
  await hand.down(place);
  expect(await phone.evaluate(() => window.clicks)).toEqual([]);
  await hand.lift();
  await sees(phone, /Ada has an ale/);
  expect(await hand.clicks()).toHaveLength(1);
  expect(served()).toBe(1);
  expect(await tankard.evaluate((button) => button.matches(":active"))).toBe(false);
});

test("no click of the browser's follows a throw, to land on what has taken the button's place", async () => {
  const { phone } = await outForTheNight();
  await script(phone, { dice: [7, 16] });
  const hand = await handOn(phone);
  await tap(dock(phone), "Roll for Ada");
  await sees(phone, "1 safe luck");
  expect(await hand.clicks()).toEqual(["page"]);
});

test("a button that throws no dice is the browser's to click", async () => {
  const { server } = await setTable();
  const gm = await gmAt(server, "bar", PHONE);
  const hand = await handOn(gm);
  await gm.getByRole("button", { name: "More", exact: true }).tap();
  expect(await hand.clicks()).toEqual(["browser"]);
  expect(await gm.getByRole("dialog", { name: "More" }).isVisible()).toBe(true);
});

test("a scroll that starts on a button does not act", async () => {
  const { phone, place, served } = await atTheBar({ ...SMALL_PHONE, viewport: { width: 360, height: 420 } });
  const hand = await handOn(phone);
  const before = await phone.evaluate(() => scrollY);
  await hand.down(place);
  for (const up of [10, 30, 60]) await hand.move({ ...place, y: place.y - up });
  await hand.lift();
  expect(await hand.clicks()).toEqual([]);
  expect(await phone.evaluate(() => scrollY)).toBeGreaterThan(before);
  expect(served()).toBe(0);
});

test.each([
  ["slides off and comes back", (hand, at) => hand.move({ ...at, x: at.x + 60 }).then(() => hand.move(at))],
  ["is joined by another", (hand, at) => hand.down(at, { ...at, x: at.x + 50 })],
])("a finger that %s does not act", async (_, meanwhile) => {
  const { phone, place, served } = await atTheBar();
  const hand = await handOn(phone);
  await hand.down(place);
  await meanwhile(hand, place);
  await hand.lift();
  expect(await hand.clicks()).toEqual([]);
  expect(served()).toBe(0);
});

test("a touch that the system takes over does not act", async () => {
  const { phone, place, served } = await atTheBar();
  const hand = await handOn(phone);
  await hand.down(place);
  await hand.cancel();
  expect(await hand.clicks()).toEqual([]);
  expect(served()).toBe(0);
});

test.each([
  ["a slow press", () => pause(350)],
  ["a touch on a page that is still scrolling", (phone) => phone.evaluate(() => dispatchEvent(new Event("scroll")))],
])("%s is the browser's to judge, and acts once", async (_, meanwhile) => {
  const { phone, place, served } = await atTheBar();
  const hand = await handOn(phone);
  await hand.down(place);
  await meanwhile(phone);
  await hand.lift();
  expect(await hand.clicks()).toEqual(["browser"]);
  await expect.poll(served).toBe(1);
});

test("a disabled button does not act", async () => {
  const { server } = await setTable({ heroes: {} });
  const gm = await gmAt(server, "bar", PHONE);
  const place = await middleOf(gm.getByRole("button", { name: /^A round of/, disabled: true }));
  const hand = await handOn(gm);
  await hand.down(place);
  await hand.lift();
  expect(await hand.clicks()).toEqual([]);
});

test("a tap takes the focus from a field, whose value is saved first", async () => {
  const { phone, tankard, hero, served } = await atTheBar();
  const field = phone.getByRole("textbox", { name: /^Con of Ada/ });
  await field.fill("17");
  await tankard.tap();
  await expect.poll(served).toBe(2);
  expect((await hero("Ada")).values.con).toBe(17);
  expect(await phone.evaluate(() => document.activeElement.localName)).not.toBe("input");
});

test("a tap takes the focus from where a keyboard left it", async () => {
  const { phone, tankard, served } = await atTheBar();
  await press(phone, /^wine/);
  await tankard.tap();
  await expect.poll(served).toBe(1);
  expect(await phone.locator(":focus-visible").count()).toBe(0);
});

test("after a drink, the tankard and the chart share one request for the odds", async () => {
  const { phone, tankard } = await atTheBar();
  await breathe();
  await phone.evaluate(() => {
    const { send } = WebSocket.prototype;
    window.asked = [];
    WebSocket.prototype.send = function (text) {
      window.asked.push(JSON.parse(text).name);
      send.call(this, text);
    };
  });
  await tankard.tap();
  await sees(phone, /Ada has an ale/);
  await expect.poll(() => phone.locator(".stale").count()).toBe(0);
  expect(await phone.evaluate(() => window.asked.filter((name) => name !== "ping"))).toEqual(["act", "odds"]);
});

test("a tap that is slow to get through says so until it is answered", async () => {
  const { phone, tankard } = await atTheBar();
  await breathe();
  await phone.evaluate(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      if (JSON.parse(text).name === "act") window.letThrough = () => send.call(this, text);
      else send.call(this, text);
    };
  });
  await tankard.tap();
  await sees(phone, "Still waiting");
  await phone.evaluate(() => window.letThrough());
  await sees(phone, /Ada has an ale/);
  expect(await phone.getByText("Still waiting").count()).toBe(0);
});

test("the dice start to move as the finger lifts, before the table has heard of it", async () => {
  const { phone } = await outForTheNight(MOVING);
  await phone.evaluate(() => {
    WebSocket.prototype.send = () => {};
    const moving = () => [...document.querySelectorAll(".big-dice .die")].map((die) => die.getAnimations().length);
    window.moving = new Promise((resolve) => addEventListener("touchend", () => setTimeout(() => resolve(moving()))));
  });
  await tap(dock(phone), "Roll for Ada");
  expect(await phone.evaluate(() => window.moving)).toEqual([1, 1]);
});

test.each([
  ["tumbles in", MOVING, ["die", "die", "line"]],
  ["keeps still for those who ask", PHONE, []],
])("each result %s, with its arithmetic folded, though it is like the last", async (_, device, moved) => {
  const { phone } = await outForTheNight(device);
  const first = phone.getByRole("region", { name: "Just now" }).getByRole("listitem").first();
  const roll = async (luck) => {
    await script(phone, { dice: [7, 16] });
    await tap(dock(phone), "Roll for Ada");
    await sees(phone, `${luck} safe luck`);
  };
  await roll(1);
  await first.locator("summary").press("Enter");
  await sees(phone, /Hazard dice/);
  await first.evaluate((line) => {
    const { play } = Animation.prototype;
    window.moved = [];
    Animation.prototype.play = function () {
      const { target } = this.effect;
      const rattles = this.effect.getTiming().iterations > 1;
      if (!rattles && (line.contains(target) || target.closest(".big-dice"))) window.moved.push(target.classList[0]);
      play.call(this);
    };
  });
  await roll(2);
  expect(await phone.evaluate(() => window.moved.sort())).toEqual(moved);
  expect(await first.locator("details").getAttribute("open")).toBe(null);
});
