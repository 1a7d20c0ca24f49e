import { expect, test } from "vitest";
import { LARGEST_MESSAGE } from "../../src/host/protocol.ts";
import { LIMITS } from "../../src/host/quotas/limits.ts";
import { connect, openTable } from "../support/page.ts";
import { serve } from "../support/server.ts";

test("a malformed message is refused in words, and the page plays on", async () => {
  const server = await serve();
  const { gm, join } = await openTable(server);
  const phone = await join("Ada");
  const requests = [
    ...["constructor", "__proto__", "act", "host", "odds"].flatMap((name) =>
      [null, 7, [], {}].map((args) => [name, args]),
    ),
    ["act", { act: { do: "run", command: "edit", input: { hero: { toString: 1 } } } }],
    ["act", { act: { do: "answer", value: {} }, options: "x" }],
    ["log", { count: -1 }],
    ["host", { do: "take-hero", hero: 4 }],
  ];
  for (const page of [gm, phone]) {
    await page.settle();
    const heard = page.heard.length;
    const junk = ["", "{", "null", "[]", '{"id":"x"}', "[".repeat(9000), Buffer.from([0xff, 0])];
    for (const each of junk) page.socket.send(each);
    await page.settle();
    expect(page.heard.slice(heard, -1).map((each) => JSON.parse(each).refused.code)).toEqual(
      junk.map(() => "bad-input"),
    );
    for (const [name, args] of requests)
      await expect(page.ask(name, args), JSON.stringify([name, args])).rejects.toMatchObject({ code: "bad-input" });
    await page.run("edit", { hero: "Ada", gold: page.heard.length });
  }
  expect(server.stderr).toBe("");
});

test("a player's large message closes that socket alone, while the GM may send megabytes", async () => {
  const { gm, join } = await openTable(await serve());
  const phone = await join("Ada");
  phone.socket.send("x".repeat(LARGEST_MESSAGE.player + 1));
  expect((await phone.closed).code).toBe(1009);
  await expect(gm.host({ do: "restore", backup: "x".repeat(8 << 20) })).rejects.toMatchObject({
    message: expect.stringContaining("not a Small Hours backup"),
  });
});

test("a flood is refused, and then cut off", async () => {
  const { gm, join } = await openTable(await serve());
  const phone = await join("Ada");
  for (let id = 0; id < 8 * LIMITS.messages.burst; id++) phone.socket.send(JSON.stringify({ id, name: "ping" }));
  expect(await phone.closed).toEqual({ final: false, reason: expect.stringContaining("too much at once") });
  expect(phone.heard.join()).toContain('"busy"');
  await gm.run("add", { name: "Cy" });
});

test("a full table turns a page away until there is room, and never the GM", async () => {
  const server = await serve();
  const { gm, watch } = await openTable(server);
  const [first] = await Promise.all(Array.from({ length: LIMITS.guests }, watch));
  expect((await (await watch()).closed).reason).toContain("full");
  expect((await connect(server, "gm", server.gmUrl)).state.view.name).toBe("Tuesdays");
  first.socket.close();
  await first.closed;
  await gm.settle();
  expect((await watch()).state.view.name).toBe("Tuesdays");
});
