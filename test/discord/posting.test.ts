import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { postersIn } from "../../src/server/discord/index.ts";
import { messagesOf } from "../../src/server/discord/scene-text.ts";
import { scratchFolder } from "../support/command-line.ts";
import { FAULTS, standInDiscord, TOKEN, webhook } from "../support/discord.ts";
import { attempt, command, seed, settle } from "../support/random-play.ts";
import { sit } from "../support/table.ts";

const SCREEN = { role: "screen" };
const HOST = { lease: async () => ({ release() {} }), statusChanged() {} };
const SOON = { timeout: 20_000, interval: 5 };

/** Ada, Bo and Cy, whose story is posted from here on. */
async function posting({ patience = 10_000, url = webhook() } = {}) {
  const discord = await standInDiscord();
  const table = await sit({ heroes: { Ada: { gold: 500 }, Bo: { gold: 500 }, Cy: { gold: 500 } } });
  const open = postersIn(scratchFolder(), { api: discord.api, patience });
  const old = new Set((await table.campaign.log(SCREEN)).map(({ id }) => id));
  const story = async () => (await table.campaign.log(SCREEN, 1000)).filter(({ id }) => !old.has(id));
  const it = {
    discord,
    table,
    story,
    poster: await open("Test", table.campaign, HOST),
    roll: (face) => table.play("check", { hero: "Ada", what: "stealth" }, [face]),
    /** Waits until the channel holds the whole story, once and in order. */
    async whole() {
      const wanted = (await story()).flatMap(messagesOf).join("\n");
      await vi.waitFor(() => expect(discord.channel().join("\n")).toBe(wanted), SOON);
    },
    until: (state) => vi.waitUntil(() => it.poster.status.state === state, SOON),
    async restart(meanwhile = async () => {}) {
      await it.poster.close();
      await meanwhile();
      it.poster = await open("Test", table.campaign, HOST);
    },
  };
  onTestFinished(() => it.poster.close());
  await it.poster.use(url);
  return it;
}

async function night(table) {
  await table.run("carouse", {}, { seed: 3 });
  await settle(table, 3);
}

describe("the channel", () => {
  test("gets a whole night by scene, with every line and die of the shared screen's and none of the GM's", async () => {
    const { table, discord, story, whole } = await posting();
    await night(table);
    await table.run("sleep", {}, { seed: 5 });
    await settle(table, 5);
    await whole();
    const read = discord
      .channel()
      .join("\n")
      .replace(/\\(.)|\u2060/g, "$1");
    const lines = (await story()).flatMap((scene) => scene.lines);
    const rolls = lines.flatMap((line) => line.rolls ?? []);
    const secret = (await table.campaign.log(undefined, 1000)).flatMap((scene) => scene.lines).filter((l) => l.secret);
    expect(Math.min(discord.channel().length, rolls.length, secret.length)).toBeGreaterThan(0);
    expect(read.length).toBeGreaterThan(2000);
    for (const { text } of lines) expect(read).toContain(text);
    for (const { label, dice, sum, blank } of rolls)
      expect(read).toContain(`${blank ? "A detail" : label}, ${dice}: ${sum}`);
    for (const { text } of secret) expect(read).not.toContain(text);
  });

  test("loses a message to an undo, and has it again after a redo", async () => {
    const { table, discord, roll, whole } = await posting();
    for (const face of [7, 13]) await roll(face);
    await whole();
    const both = discord.channel();
    await table.undo();
    await whole();
    expect(discord.channel()).toEqual(both.slice(0, 1));
    await table.redo();
    await whole();
    expect(discord.requests.map(({ method }) => method)).toEqual(["POST", "POST", "DELETE", "POST"]);
  });

  test("has the plans for a downtime in one message, which an undo shortens", async () => {
    const { table, discord, roll, whole, restart } = await posting();
    const plan = (hero) => table.run("plan", { hero, pastime: "work", with: { days: 1 } });
    await table.run("downtime", { duration: "100d" });
    for (const hero of ["Ada", "Bo"]) await plan(hero);
    await whole();
    await restart(() => plan("Cy"));
    await whole();
    expect(discord.channel()).toEqual([expect.stringMatching(/100 days.*\n.*Ada plans.*\n.*Bo plans.*\n.*Cy plans/)]);
    await table.undo();
    await whole();
    expect(discord.channel()).toEqual([expect.stringMatching(/Bo plans.*$/)]);

    await roll(7);
    for (let day = 0; day < 50; day++) await plan("Ada");
    await whole();
    expect(discord.channel()).toHaveLength(4);
    discord.messages.clear();
    await plan("Cy");
    await vi.waitFor(() => expect(discord.channel()).toEqual([expect.stringMatching(/^-# Cy plans.*$/)]), SOON);
  });

  test("has a fixed die corrected where it stands", async () => {
    const { table, discord, roll, whole } = await posting();
    await roll(7);
    await whole();
    await table.act({ do: "fix", value: 17 });
    await whole();
    expect(discord.channel()).toEqual([expect.stringContaining("17, fixed from 7")]);
    expect(discord.requests.map(({ method }) => method)).toEqual(["POST", "PATCH"]);
  });

  test("catches up with what was played and undone while nothing was posting", async () => {
    const { table, discord, roll, whole, restart } = await posting();
    for (const face of [1, 2, 3]) await roll(face);
    await whole();
    await restart(async () => {
      for (const _ of [3, 2]) await table.undo();
      await roll(4);
    });
    await whole();
    expect(discord.requests.map(({ method }) => method).slice(3)).toEqual(["DELETE", "DELETE", "POST"]);
  });

  test("gets nothing that was played while posting was off", async () => {
    const { discord, poster, roll, whole } = await posting();
    await roll(1);
    await whole();
    await poster.use(undefined);
    await roll(2);
    await poster.use(webhook());
    await roll(3);
    const faces = () => discord.channel().map((content) => /d20: (\d+)/.exec(content)[1]);
    await vi.waitFor(() => expect(faces()).toEqual(["1", "3"]), SOON);
  });

  test("may be a thread", async () => {
    const { table, discord, roll, whole } = await posting({ url: `${webhook()}?thread_id=77` });
    await roll(1);
    await whole();
    await table.undo();
    await whole();
    expect(discord.requests.map(({ url }) => url.search)).toEqual(["?thread_id=77&wait=true", "?thread_id=77"]);
  });

  test("ends as the story does, whatever is played, undone and redone across restarts", async () => {
    const history = fc.constantFrom({ do: "undo" }, { do: "undo" }, { do: "redo" });
    const move = fc.record({ act: fc.oneof(command, history), seed, next: fc.constantFrom("", "", "wait", "restart") });
    const property = fc.asyncProperty(fc.array(move, { minLength: 4, maxLength: 12 }), async (moves) => {
      const { table, whole, restart } = await posting();
      for (const { act, seed, next } of moves) {
        await attempt(table, act, { seed });
        if (act.do === "run") await settle(table, seed);
        await (next === "wait" ? whole() : next === "restart" ? restart() : new Promise(setImmediate));
      }
      await whole();
    });
    await fc.assert(property);
  });
});

describe("trouble with Discord", () => {
  test.each([429, 500, "hang", "stall", "reset", "firewall"])(
    "%s loses nothing, and posts nothing twice",
    async (fault) => {
      const { table, discord, whole, until } = await posting({ patience: /hang|stall/.test(fault) ? 1500 : undefined });
      discord.faults.push(undefined, FAULTS[fault]);
      await night(table);
      await whole();
      discord.faults.push(FAULTS[fault]);
      await table.undo();
      await whole();
      await until("on");
      expect(discord.faults).toEqual([]);
    },
  );

  test("a 429 is waited out", async () => {
    const { discord, roll, whole } = await posting();
    discord.faults.push(FAULTS[429]);
    for (const face of [1, 2]) await roll(face);
    await whole();
    expect(discord.requests).toHaveLength(3);
    expect(discord.requests[1].at - discord.requests[0].at).toBeGreaterThanOrEqual(1000);
  });

  test("a limit that Discord announces is kept without a 429", async () => {
    const { discord, roll, whole } = await posting();
    const limit = { "x-ratelimit-bucket": "webhook", "x-ratelimit-limit": "2", "x-ratelimit-reset-after": "0.6" };
    const leaving = (left) => (answer, take) => {
      answer.writeHead(200, { ...limit, "x-ratelimit-remaining": left, "content-type": "application/json" });
      answer.end(JSON.stringify(take()[1]));
    };
    discord.faults.push(leaving(1), leaving(0));
    for (const face of [1, 2, 3]) await roll(face);
    await whole();
    expect(discord.requests[2].at - discord.requests[1].at).toBeGreaterThanOrEqual(600);
  });

  test("an outage is shown, play goes on, and what is undone meanwhile is never posted", async () => {
    const { table, discord, poster, roll, whole, until } = await posting();
    discord.faults.push(...Array(50).fill(FAULTS[500]));
    for (const face of [1, 2, 3]) await roll(face);
    await table.undo();
    await until("behind");
    expect(poster.status.text).toBe("Discord is in trouble, and answered 500. 2 scenes are waiting, and none is lost.");
    discord.faults.length = 0;
    await whole();
    expect(discord.requests.filter(({ method }) => method !== "POST")).toEqual([]);
  });

  test("a revoked webhook is shown and not tried again, and a new one gets all that was waiting", async () => {
    const it = await posting();
    const { discord, roll, whole } = it;
    await roll(1);
    await whole();
    discord.faults.push(FAULTS[404]);
    await roll(2);
    await it.until("stopped");
    await it.restart(() => roll(3));
    expect(it.poster.status.text).toMatch(/^The webhook was revoked.* Paste a new one\. 2 scenes are waiting\.$/);
    await it.poster.use(webhook(2));
    await whole();
    expect([discord.channel(1).length, discord.channel(2).length, discord.requests.length]).toEqual([1, 2, 4]);
  });

  test("a test that fails is marked where the status gives the same reason", async () => {
    const { discord, poster } = await posting();
    discord.faults.push(FAULTS[500]);
    await poster.test();
    expect([poster.status.state, poster.status.test]).toEqual(["on", { state: "failed", text: expect.any(String) }]);
    discord.faults.splice(0, 1, FAULTS[404]);
    await poster.test();
    const { text } = poster.status;
    expect(poster.status).toEqual({ state: "stopped", text, test: { state: "failed", text, repeats: true } });
  });

  test("a message that a moderator has deleted, or that a filter blocks, holds up no other", async () => {
    const { table, discord, poster, roll, whole } = await posting();
    await roll(1);
    await whole();
    discord.messages.clear();
    discord.faults.push(undefined, FAULTS.filtered);
    await table.undo();
    for (const face of [2, 3]) await roll(face);
    await vi.waitFor(() => expect(discord.channel()).toEqual([expect.stringContaining("d20: 3")]), SOON);
    expect(poster.status.text).toContain("blocked 1 message");
  });

  test("the one window: a message that Discord took and never confirmed is posted again", async () => {
    const { discord, roll, story } = await posting({ patience: 1500 });
    discord.faults.push(FAULTS.unanswered);
    for (const face of [1, 2]) await roll(face);
    const [first, second] = (await story()).flatMap(messagesOf);
    await vi.waitFor(() => expect(discord.channel()).toEqual([first, first, second]), SOON);
  });
});

test("a die within a row is posted without quoting the row again", async () => {
  const table = await sit({ heroes: { Ada: {} } });
  await table.run("roll", { table: "carousing-morning", hero: "Ada" }, { dice: [14, 2] });
  const [message] = messagesOf((await table.campaign.log(SCREEN, 1))[0]);
  expect(message).toContain("A detail, 1d6: 2");
  expect(message).not.toContain("blank");
});

test.each([
  "",
  "https://discord.com/channels/1/2",
  "https://discord.com/api/webhooks/1",
  `http://discord.com/api/webhooks/1/${TOKEN}`,
  `https://discord.com.table.test/api/webhooks/1/${TOKEN}`,
  `https://discord.com@table.test/api/webhooks/1/${TOKEN}`,
  `https://discord.com:8443/api/webhooks/1/${TOKEN}`,
  `https://discord.com/api/webhooks/1/${TOKEN}/../../../users`,
  `https://discord.com/api/webhooks/1/${TOKEN}?thread_id=x`,
])("%j is no webhook: the GM is told where to find one, and the last stays in use", async (pasted) => {
  const { poster, roll, whole } = await posting();
  const { message } = await poster.use(pasted).catch((error) => error);
  expect(message).toMatch(/^That is not a Discord webhook.*Copy Webhook URL\.$/);
  expect(message).not.toContain(TOKEN);
  await roll(1);
  await whole();
});
