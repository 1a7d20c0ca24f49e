import { describe, expect, onTestFinished, test, vi } from "vitest";
import { memoryShelf, queue } from "../../src/campaign/index.ts";
import { FairQueue, turns } from "../../src/host/quotas/fairness.ts";
import { LIMITS } from "../../src/host/quotas/limits.ts";
import { hubOver } from "../support/hub.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const codeOf = (asking) => asking.then(() => "answered").catch(({ code }) => code);

describe("taking turns", () => {
  test("the first turn is given at once, light ones share a pass of the event loop, and a long one ends it", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const [deferred, had] = [[], []];
    const turn = turns((then) => deferred.push(then));
    for (const [name, takes] of Object.entries({ a: 0, b: 1, c: 1, d: 10, e: 10, f: 0, g: 0 }))
      void turn().then(() => had.push(name) && vi.advanceTimersByTime(takes));
    for (const expected of ["a", "abcd", "abcde", "abcdefg"]) {
      await new Promise(setImmediate);
      expect(had.join("")).toBe(expected);
      for (const then of deferred.splice(0)) await new Promise((done) => setImmediate(done, then()));
    }
    expect(deferred).toEqual([]);
  });

  test("groups alternate however much each has waiting, and a failure holds up nothing", async () => {
    const fair = new FairQueue(async () => {});
    const done = [];
    const piece = (name) => fair.run(name[0], async () => (name === "a2" ? Promise.reject() : done.push(name)));
    await Promise.allSettled(["a1", "a2", "a3", "a4", "b1", "b2", "c1"].map(piece));
    await piece("b3");
    expect(done.join(" ")).toBe("a1 b1 c1 b2 a3 a4 b3");
  });

  test("a queue keeps to its number at once, in order", async () => {
    const inTurn = queue(2);
    const [begun, running] = [[], new Set()];
    const piece = (index) =>
      inTurn(async () => {
        begun.push([index, running.add(index).size]);
        await new Promise(setImmediate);
        running.delete(index);
      });
    await Promise.all(times(4, piece));
    expect(begun.join(" ")).toBe("0,1 1,2 2,2 3,2");
  });

  test("many screens asking at once keep neither the GM, a player nor another table waiting", async () => {
    const { table } = hubOver();
    const [busy, other] = [await table("Mondays"), await table("Fridays")];
    const phone = await busy.join("Ada");
    const screens = times(30, busy.watch);
    await Promise.all(screens.map((screen) => screen.ask("view", {})));
    let read = 0;
    const reading = screens.flatMap((screen) => times(3, () => screen.ask("log", {}).then(() => read++)));
    const rolls = [busy.gm, phone, other.gm].map((page) => page.run("roll", { notation: "d6" }).then(() => read));
    expect(Math.max(...(await Promise.all(rolls)))).toBeLessThan(4);
    await Promise.all(reading);
  });

  test("a flood of odds is refused past its limit, and locks nobody out", async () => {
    const { table } = hubOver();
    const [busy, other] = [await table("Mondays"), await table("Fridays")];
    const [flooder, neighbour] = [await busy.join("Bo"), await busy.join("Ada")];
    const odds = (page, plus) => page.ask("odds", { question: "dice", input: { notation: `2d6+${plus}` } });
    let answered = 0;
    const flood = times(205, (plus) => codeOf(odds(flooder, plus).then(() => answered++)));
    const others = [busy.gm, neighbour, other.gm].map((page) => odds(page, 999));
    await Promise.all([...others, flooder.run("roll", { notation: "d6" })]);
    expect(answered).toBeLessThan(20);
    const { count } = LIMITS.unanswered;
    expect(await Promise.all(flood)).toEqual(times(205, (index) => (index < count ? "answered" : "busy")));
  });
});

describe("replies", () => {
  test.each([
    [300, "d1"],
    [150, times(45, () => "d2").join("+")],
  ])("the log of %i rolls comes in bounded pages, which join up", async (entries, notation) => {
    const { gm, watch } = await hubOver().table();
    for (let modifier = 0; modifier < entries; modifier++) await gm.run("roll", { notation, modifier });
    const screen = watch();
    const pages = [];
    do pages.unshift(await screen.ask("log", { count: 1e9, before: pages[0]?.[0].number }));
    while (pages[0][0].number > 1);
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flat().map(({ number }) => number)).toEqual(times(entries + 2, (index) => index + 1));
    expect(await screen.ask("log", { count: 25, before: 30 })).toEqual(pages.flat().slice(4, 29));
  });

  test("a guest's recap comes in pages that tell everything once, and the GM's whole", async () => {
    const run = (play) => play.say(`The bell gives ${play.count("tolls")}.`);
    const toll = { id: "toll", title: "", help: "", examples: [], who: "gm", input: {}, run };
    const { gm, watch } = await hubOver({ systems: [{ id: "bell", name: "", about: "", commands: [toll] }] }).table();
    for (let seed = 0; seed < 300; seed++) await gm.run("toll", {}, { seed });
    const screen = watch();
    const totals = ({ markdown }) => [...markdown.matchAll(/gives (\d+)/g)].map(([, total]) => Number(total));
    const latest = await screen.ask("recap", {});
    const earlier = await screen.ask("recap", { before: latest.before });
    expect([latest.earlier, earlier.earlier, earlier.before]).toEqual([true, false, undefined]);
    expect([...totals(earlier), ...totals(latest)]).toEqual(times(300, (index) => index + 1));
    expect(totals(await gm.ask("recap", {}))).toHaveLength(300);
  });

  test("odds come with their words and charts, and without a figure for each total", async () => {
    const { watch } = await hubOver().table();
    const odds = await watch().ask("odds", { question: "dice", input: { notation: "d10000" }, figures: true });
    expect([odds.phrase, odds.charts[0].rows.length, odds.figures]).toEqual(["5000.5 on average", 24, {}]);
  });
});

describe("what a player may add", () => {
  test("stops near its allowance on any device, comes back with time, and spares the others", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const shelf = memoryShelf();
    const { join } = await hubOver({ shelf }).table();
    const [ada, bo] = [await join("Ada"), await join("Bo")];
    const notation = times(45, () => "d2").join("+");
    const roll = (page, modifier) => codeOf(page.run("roll", { notation, modifier }));
    let rolls = 0;
    while (rolls < 300 && (await roll(ada, rolls)) === "answered") rolls++;
    const stored = JSON.stringify(await (await shelf.open("Tuesdays")).records(1, 1000)).length;
    expect(stored / LIMITS.writing.burst).toBeCloseTo(1, 0);
    await ada.host({ do: "leave-hero", hero: "Ada" });
    const again = await join("Ada");
    expect([await roll(again, 0), await roll(bo, 0)]).toEqual(["not-now", "answered"]);
    vi.advanceTimersByTime(20_000);
    expect(await roll(again, 0)).toBe("answered");
  });

  test("only so many rolls may wait for dice, and they can still be answered", async () => {
    const ada = await (await hubOver().table()).join("Ada");
    await ada.host({ do: "real-dice", who: ada.state.view.viewer.heroes, on: true });
    const roll = (modifier) => codeOf(ada.run("roll", { notation: "d6", hero: "Ada", modifier }));
    const begun = await Promise.all(times(LIMITS.waiting + 1, roll));
    expect(begun.slice(-2)).toEqual(["answered", "not-now"]);
    await ada.act({ do: "answer", value: 4 });
    expect(await roll(99)).toBe("answered");
  });
});
